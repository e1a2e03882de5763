#pragma once

#include <ledgehound/nav/agent_params.hpp>

namespace ledgehound {

using SurfaceId = Id<struct SurfaceTag>;

/// A `PlatformStop` is a moving platform at one of its stops.
enum class SurfaceKind : std::uint8_t { Floor, Ladder, PlatformStop };
constexpr auto enumValueNames(SurfaceKind) { return names("floor", "ladder", "deck"); }

/// Everywhere that the middle of a body's feet can go without leaving its footing. A body stands while any of its
/// width is over ground, so a floor reaches half a body past a ledge and stops half a body short of a wall.
struct Surface {
    SurfaceKind kind = SurfaceKind::Floor;
    /// From left to right, or up a ladder.
    std::vector<Vec2> points;
    /// Whether walking on past the first point, and past the last, is a fall.
    std::array<bool, 2> endIsLedge{};
    PlatformId platform;
    std::size_t platformStopIndex = 0;

    bool operator==(const Surface&) const = default;
    /// The coordinate that runs along it: x, or y on a ladder.
    double along(Vec2 point) const { return kind == SurfaceKind::Ladder ? point.y : point.x; }
    Range extent() const { return {along(points.front()), along(points.back())}; }
    /// Its point at this coordinate, or its nearer end.
    Vec2 at(double coordinate) const;
    /// Its extent, less the parts where the middle of the feet would hang over a ledge.
    Range standableRange(const AgentParams& profile) const;
    /// Its point that is nearest to `point`, within `standableRange`.
    Vec2 nearest(Vec2 point, const AgentParams& profile) const {
        return at(standableRange(profile).clamp(along(point)));
    }
    Box bounds() const;
};

/// Seconds for each tile along a surface of this kind.
double secondsPerTile(SurfaceKind kind, const AgentParams& profile);

std::vector<Surface> findSurfaces(const Terrain& terrain, const AgentParams& profile);

/// What routes keep out of, and by how much to either side.
inline constexpr TerrainMaterials avoidedMaterials{TerrainMaterial::Hazard, TerrainMaterial::Forbidden};
inline constexpr double hazardMargin = 0.05;

/// A body cannot stand reliably this close to the edge of a ledge.
inline constexpr double ledgeEdgeStandingMargin = 0.01;
/// How far inside a ledge a link starts, so that the body also stands there without its safety margin.
inline double takeOffLedgeInset(const AgentParams& profile) { return ledgeEdgeStandingMargin + profile.widthMargin; }

/// A place on a surface.
struct SurfacePoint {
    SurfaceId surface;
    Vec2 at;
};

} // namespace ledgehound
