#pragma once

#include <ledgehound/nav/air_mesh.hpp>
#include <ledgehound/nav/profile.hpp>

namespace ledgehound {

/// How far a crawler reaches for a surface to take hold of.
inline constexpr double grasp = 0.5;

/// A straight piece of the path of a crawler's feet, between two junctions. The surface is to its right.
struct Strand {
    std::size_t from = 0;
    std::size_t to = 0;
    /// Out of the surface.
    Vec2 up;
    bool oneWay = false;
};
using StrandId = Id<Strand>;

/// A way out of a junction: along a strand, either way, or with none by letting go.
struct Branch {
    std::size_t to = 0;
    StrandId strand;
    double seconds = 0;
};

struct Junction {
    Vec2 at;
    std::vector<Branch> branches;
};

struct CrawlSpot {
    StrandId strand;
    Vec2 at;
};

/// Where a body can cling: the rim of its free space wherever that is a wall, and the tops of one-way platforms, with
/// the drops between them. It never changes, so threads may share it.
class CrawlMesh {
public:
    CrawlMesh(std::shared_ptr<const Terrain> terrain, const Profile& profile);

    const Terrain& terrain() const { return *terrain_; }
    const Profile& profile() const { return profile_; }
    /// The same for meshes with the same junctions.
    std::uint64_t stamp() const { return stamp_; }
    std::span<const Junction> junctions() const { return junctions_; }
    std::span<const Strand> strands() const { return strands_; }
    const Strand& strand(StrandId id) const { return strands_[id.index()]; }
    std::array<Vec2, 2> endsOf(const Strand& piece) const {
        return {junctions_[piece.from].at, junctions_[piece.to].at};
    }
    double secondsOver(double tiles) const { return tiles / std::max(profile_.speed, 1e-3); }

    /// The nearest spot within `radius` with no wall between.
    std::optional<CrawlSpot> nearest(Vec2 feet, double radius) const;
    /// Where it comes to after so many tiles along its outline, which on a floor is to the right, or at its end.
    Vec2 along(CrawlSpot from, double tiles) const;
    /// The xs that it can crawl to level, as far as `limit` each way.
    Range level(CrawlSpot from, double limit) const;

private:
    template <class Accept> Vec2 follow(CrawlSpot from, double tiles, Accept accept) const;

    std::shared_ptr<const Terrain> terrain_;
    Profile profile_;
    std::uint64_t stamp_ = 0;
    std::vector<Junction> junctions_;
    std::vector<Strand> strands_;
    GridIndex grid_;
};

/// The first tick of a drop, which takes the feet just past any one-way platform that they are on.
inline constexpr Intent lettingGo{.velocity = {0, -0.1}, .fly = true, .instant = true};

/// Lets go at `feet` with the motor, and returns the drop if that comes straight down, unharmed, on firm ground.
std::optional<VoyageStep> proveDrop(Vec2 feet, const Profile& profile, Surroundings& around);

/// The quickest way between two points, each of which counts as on the surface next to it.
std::variant<Voyage, NoWay> findRoute(const CrawlMesh& mesh, Vec2 from, Vec2 to);

} // namespace ledgehound
