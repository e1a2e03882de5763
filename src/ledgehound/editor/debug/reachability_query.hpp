#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/nav/query/route_diagnosis.hpp>

#include <memory>

namespace ledgehound {

/// Finds a route for an enemy kind, or the reason why there is none. The route is found at once. The diagnosis needs
/// many navmesh bakes, so it runs on another thread.
class ReachabilityQuery {
public:
    ReachabilityQuery();
    ~ReachabilityQuery();
    ReachabilityQuery(const ReachabilityQuery&) = delete;
    ReachabilityQuery& operator=(const ReachabilityQuery&) = delete;

    /// Call each frame. It never waits for the other thread. `kind` must be one that walks.
    void update(const Simulation& simulation, ArchetypeId kind, Vec2 from, Vec2 to);

    /// The result of the last query. Both are empty while the diagnosis is running.
    const std::optional<Route>& route() const { return route_; }
    const std::optional<RouteDiagnosis>& diagnosis() const { return diagnosis_; }
    /// The feet's path along the route.
    std::span<const Vec2> path() const { return routePoints_; }

    /// Whether there is a fix that needs no edit of the room file.
    bool canApplyFix() const;
    /// Opens or closes doors, and changes the session's draft. The caller must commit it.
    void applyFix(EditorSession& session) const;

private:
    /// Everything that a diagnosis depends on. It stays the same while the enemy moves within its navmesh island.
    struct DiagnosisCacheKey {
        std::shared_ptr<const NavMesh> mesh;
        /// A name, not an index: the shown tick may have other enemy kinds than the draft.
        std::string enemy;
        std::int32_t startIslandIndex = -1;
        SurfaceId goal;
        /// Only for a goal that is on no surface.
        Vec2 point;

        bool operator==(const DiagnosisCacheKey&) const = default;
    };

    DiagnosisCacheKey diagnosisCacheKey_;
    std::optional<Route> route_;
    std::vector<Vec2> routePoints_;
    std::optional<RouteDiagnosis> diagnosis_;
    /// Defined in the source file, to keep <future> out of this header.
    struct Worker;
    std::unique_ptr<Worker> worker_;
};

} // namespace ledgehound
