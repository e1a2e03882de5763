#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/nav/query/route_diagnosis.hpp>
#include <ledgehound/nav/query/route_summary.hpp>

#include <memory>

namespace ledgehound {

/// Finds a route for an enemy kind, or the reason why there is none. The route is found at once. The diagnosis needs
/// many searches, so it runs on another thread.
class ReachabilityQuery {
public:
    ReachabilityQuery();
    ~ReachabilityQuery();
    ReachabilityQuery(const ReachabilityQuery&) = delete;
    ReachabilityQuery& operator=(const ReachabilityQuery&) = delete;

    /// Call each frame. It never waits for the other thread. `kind` must be one that moves.
    void update(const Simulation& simulation, ArchetypeId kind, Vec2 from, Vec2 to);

    /// The result of the last query. Both are empty while the diagnosis is running.
    const std::optional<RouteSummary>& route() const { return route_; }
    const std::optional<RouteDiagnosis>& diagnosis() const { return diagnosis_; }
    /// Whether there is a fix that needs no edit of the room file.
    bool canApplyFix() const;
    /// Opens or closes doors, and changes the session's draft. The caller must commit it.
    void applyFix(EditorSession& session) const;

private:
    /// Everything that a diagnosis depends on. It stays the same while the enemy moves within its navmesh island.
    struct DiagnosisCacheKey {
        std::shared_ptr<const NavWorld> navWorld;
        LocomotionKind locomotion{};
        AgentParams profile;
        /// A name, not an index: the shown tick may have other enemy kinds than the draft.
        std::string enemy;
        std::int32_t startIslandIndex = -1;
        SurfaceId goal;
        /// Only for a goal that is on no surface.
        Vec2 point;

        bool operator==(const DiagnosisCacheKey&) const = default;
    };

    DiagnosisCacheKey diagnosisCacheKey_;
    std::optional<RouteSummary> route_;
    std::optional<RouteDiagnosis> diagnosis_;
    /// Defined in the source file, to keep <future> out of this header.
    struct Worker;
    std::unique_ptr<Worker> worker_;
};

/// The surface, for a point that is only just below it. Grass and other art is drawn there.
Vec2 liftOutOfGround(Vec2 point, const Terrain& terrain);

} // namespace ledgehound
