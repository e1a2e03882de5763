#pragma once

#include <ledgehound/nav/why_not.hpp>
#include <ledgehound/overlay/bench.hpp>

#include <future>

namespace ledgehound {

/// Can this kind of enemy get from here to there, and if not, why not? It knows no window.
/// A route is found at once. A cause takes many bakes, and is found on another thread.
class Inquiry {
public:
    Inquiry() = default;
    ~Inquiry() { stop_.request_stop(); }
    Inquiry(const Inquiry&) = delete;
    Inquiry& operator=(const Inquiry&) = delete;

    /// Call each frame. It never waits for the other thread. `kind` must be one that walks.
    void ask(const Simulation& simulation, KindId kind, Vec2 from, Vec2 to);

    /// The answer to the last question. Both are empty while the cause is being looked for.
    const std::optional<Route>& route() const { return route_; }
    const std::optional<Diagnosis>& diagnosis() const { return diagnosis_; }
    /// The feet's path along the route.
    std::span<const Vec2> path() const { return path_; }

    /// Whether there is a cure that needs no edit of the room's file.
    bool canApply() const;
    /// Works the doors, and changes the bench's draft, which is then to be committed.
    void apply(Bench& bench) const;

private:
    /// All that a cause depends on. An enemy that paces about its island does not change it.
    struct Question {
        std::shared_ptr<const NavMesh> mesh;
        /// By name, since the tick that is shown need not have the draft's enemies.
        std::string enemy;
        std::int32_t island = -1;
        SurfaceId goal;
        /// Only for a goal that is on no surface.
        Vec2 point;

        bool operator==(const Question&) const = default;
    };

    Question question_;
    std::optional<Route> route_;
    std::vector<Vec2> path_;
    std::optional<Diagnosis> diagnosis_;
    std::stop_source stop_;
    std::future<Diagnosis> search_;
};

} // namespace ledgehound
