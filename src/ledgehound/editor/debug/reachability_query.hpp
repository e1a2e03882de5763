#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/nav/query/route_diagnosis.hpp>

#include <future>

namespace ledgehound {

/// Can this kind of enemy get from here to there, and if not, why not? It knows no window.
/// A route is found at once. A cause takes many bakes, and is found on another thread.
class ReachabilityQuery {
public:
    ReachabilityQuery() = default;
    ~ReachabilityQuery() { stopSource_.request_stop(); }
    ReachabilityQuery(const ReachabilityQuery&) = delete;
    ReachabilityQuery& operator=(const ReachabilityQuery&) = delete;

    /// Call each frame. It never waits for the other thread. `kind` must be one that walks.
    void update(const Simulation& simulation, ArchetypeId kind, Vec2 from, Vec2 to);

    /// The answer to the last question. Both are empty while the cause is being looked for.
    const std::optional<Route>& route() const { return route_; }
    const std::optional<RouteDiagnosis>& diagnosis() const { return diagnosis_; }
    /// The feet's path along the route.
    std::span<const Vec2> path() const { return path_; }

    /// Whether there is a cure that needs no edit of the room's file.
    bool canApplyFix() const;
    /// Works the doors, and changes the bench's draft, which is then to be committed.
    void applyFix(EditorSession& session) const;

private:
    /// All that a cause depends on. An enemy that paces about its island does not change it.
    struct QueryKey {
        std::shared_ptr<const NavMesh> mesh;
        /// By name, since the tick that is shown need not have the draft's enemies.
        std::string enemy;
        std::int32_t island = -1;
        SurfaceId goal;
        /// Only for a goal that is on no surface.
        Vec2 point;

        bool operator==(const QueryKey&) const = default;
    };

    QueryKey key_;
    std::optional<Route> route_;
    std::vector<Vec2> path_;
    std::optional<RouteDiagnosis> diagnosis_;
    std::stop_source stopSource_;
    std::future<RouteDiagnosis> pendingDiagnosis_;
};

} // namespace ledgehound
