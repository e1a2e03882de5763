#pragma once

#include <ledgehound/nav/ground/bake_region.hpp>
#include <ledgehound/nav/ground/jump_envelope.hpp>
#include <ledgehound/nav/ground/link_validator.hpp>
#include <ledgehound/nav/ground/mid_air_search.hpp>

namespace ledgehound {

/// Finds the links that leave a take-off span: it computes jump envelopes, and validates the quickest candidates. It
/// reuses its buffers, so each thread needs its own.
class LinkBuilder {
public:
    LinkBuilder(const Terrain& terrain, const SurfaceMap& map, const AgentParams& profile);

    BakeRegion buildRegion(const TakeOffSpan& takeOffSpan);
    /// Much quicker: only one link to each surface that is not `skipped`, with no window.
    std::vector<NavLink> findFirstLinks(const TakeOffSpan& takeOffSpan, const std::vector<bool>& skipped);

private:
    /// A point on the span and one on a target surface, between which there should be a quick link.
    struct StartGoalSamplePair {
        double from = 0;
        double to = 0;
    };
    struct Candidate {
        const JumpEnvelope* envelope = nullptr;
        const JumpSurfaceHit* surfaceHit = nullptr;
        Vec2 landing;
        double seconds = 0;
        /// The landing point of the last failed validation.
        std::optional<Vec2> lastFailedLanding;
    };

    std::vector<double> chooseJumpHeights(const TakeOffSpan& takeOffSpan);
    std::vector<JumpLaunch> listLaunches(const TakeOffSpan& takeOffSpan);
    std::vector<StartGoalSamplePair> makeSamplePairs(const TakeOffSpan& takeOffSpan, const Surface& target) const;
    void rankCandidates(std::span<Candidate> candidates, StartGoalSamplePair samplePair) const;
    NavLink proposeLink(const Candidate& candidate, const TakeOffSpan& takeOffSpan) const;
    double travelSecondsViaLink(const NavLink& link, StartGoalSamplePair samplePair) const;
    void addLinksToSurface(std::span<Candidate> candidates, BakeRegion& region);

    const Terrain& terrain_;
    const SurfaceMap& surfaceMap_;
    const AgentParams& profile_;
    JumpObstacleCache obstacleCache_;
    LinkValidator validator_;
    MidAirLinkSearch midAirSearch_;
    /// Null except in `findFirstLinks`.
    const std::vector<bool>* skippedSurfaces_ = nullptr;
    std::vector<JumpEnvelope> envelopes_;
    std::vector<Candidate> candidates_;
    std::vector<Edge> edges_;
};

} // namespace ledgehound
