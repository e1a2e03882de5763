#pragma once

#include <ledgehound/core/function_ref.hpp>
#include <ledgehound/nav/ground/jump_envelope.hpp>
#include <ledgehound/nav/ground/link_validator.hpp>

#include <deque>

namespace ledgehound {

/// Finds the links that need air jumps, walls or a dash, to the surfaces that no simpler link leads to.
///
/// Each mid-air move begins a *stage*, which has an envelope of its own. An air jump or a dash starts from wherever the
/// stage before it can be at a few chosen moments. A wall jump starts from where the real motor touched the wall, so
/// errors do not add up in a tall shaft. It reuses its buffers, so each thread needs its own.
class MidAirLinkSearch {
public:
    MidAirLinkSearch(const SurfaceMap& map, JumpObstacleCache& obstacleCache, LinkValidator& validator);

    /// `takeOffs` are the envelopes of the region's simple links. No link is made to a surface that `isSkipped`.
    void addLinks(BakeRegion& region, std::span<const JumpEnvelope> takeOffs, FunctionRef<bool(SurfaceId)> isSkipped);

private:
    /// A body that the motor has brought to a wall, and how.
    struct WallContact {
        NavLink link;
        ActiveTraversal progress;
        Body body;
    };
    struct Stage {
        const JumpEnvelope* envelope = nullptr;
        /// Null for a take-off.
        const Stage* previous = nullptr;
        /// Ticks from take-off to its start.
        Tick startTick = 0;
        int airJumpsLeft = 0;
        bool canDash = false;
        /// The latest wall that it has jumped off, if any.
        const WallContact* wall = nullptr;
    };
    struct WallVisit {
        const Stage* stage = nullptr;
        JumpWallHit hit;
    };

    JumpEnvelope& takeEnvelope();
    bool isReached(SurfaceId surface) const;
    /// Adds the links of a stage, and of the air jumps and dashes after it, and notes the walls that they touch.
    void explore(const Stage& stage, std::optional<std::size_t> timing);
    void addAirMoves(const Stage& stage, std::optional<std::size_t> timing);
    void linkSurfaceHits(const Stage& stage);
    void addIfValid(NavLink proposal, SurfaceId to, bool hasFixedStart);
    NavLink propose(const Stage& last, Tick ticks, double x, double aimX,
                    std::optional<SteeringKeyframe> lastKeyframe = {}) const;

    SurfaceId findFloorOnTop(const JumpWallHit& hit) const;
    bool isWorthVisiting(const WallVisit& visit) const;
    void visitWall(const WallVisit& visit);
    std::optional<WallContact> flyToWall(const NavLink& link, const WallVisit& visit);
    void climbWall(const WallContact& contact, const JumpWallHit& hit);
    bool leadsToBetterTakeOff(const Stage& stage, const JumpWallHit& hit) const;

    const SurfaceMap& surfaceMap_;
    const AgentParams& profile_;
    JumpObstacleCache& obstacleCache_;
    LinkValidator& validator_;
    CollisionQuery collision_;

    /// Of the present search.
    BakeRegion* region_ = nullptr;
    const FunctionRef<bool(SurfaceId)>* isSkipped_ = nullptr;
    std::optional<Range> deepExploredXs_;
    std::deque<JumpEnvelope> envelopes_;
    std::size_t usedEnvelopeCount_ = 0;
    std::deque<Stage> stages_;
    std::deque<WallContact> wallContacts_;
    std::vector<WallVisit> pendingWalls_;
    std::vector<WallVisit> visitedWalls_;
};

} // namespace ledgehound
