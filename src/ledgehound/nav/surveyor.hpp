#pragma once

#include <ledgehound/nav/prover.hpp>
#include <ledgehound/nav/region.hpp>
#include <ledgehound/nav/wave.hpp>

namespace ledgehound {

/// Finds the links that leave a stretch: it sends out waves, and has the quickest of what they meet proven.
/// It keeps its buffers from one stretch to the next, so each thread needs its own.
class Surveyor {
public:
    Surveyor(const Terrain& terrain, const SurfaceMap& map, const Profile& profile);

    Region survey(const Stretch& stretch);

private:
    /// A place on the stretch and one on a target, between which there should be a quick way.
    struct Anchor {
        double from = 0;
        double to = 0;
    };
    struct Candidate {
        const Wave* wave = nullptr;
        const Sighting* sighting = nullptr;
        Vec2 landing;
        double seconds = 0;
        /// Where it was last flown to in vain.
        std::optional<Vec2> failedAt;
    };

    std::vector<double> jumpHeights(const Stretch& stretch);
    std::vector<Liftoff> launchesFrom(const Stretch& stretch);
    std::vector<Anchor> anchorsFor(const Stretch& stretch, const Surface& target) const;
    void rank(std::span<Candidate> candidates, Anchor anchor) const;
    Link propose(const Candidate& candidate, const Stretch& stretch) const;
    double secondsVia(const Link& link, Anchor anchor) const;
    void linkTo(std::span<Candidate> candidates, Region& region);

    const Terrain& terrain_;
    const SurfaceMap& map_;
    const Profile& profile_;
    Airspace airspace_;
    Prover prover_;
    std::vector<Wave> waves_;
    std::vector<Candidate> candidates_;
    std::vector<Edge> edges_;
};

} // namespace ledgehound
