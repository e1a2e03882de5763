#pragma once

#include <ledgehound/ai/brain.hpp>
#include <ledgehound/sim/content.hpp>
#include <ledgehound/sim/state.hpp>

namespace ledgehound {

/// What one thread needs to work on enemies: caches, scratch space, and somewhere to report.
struct Desk {
    explicit Desk(const Atlas& atlas);
    void setAtlas(const Atlas& atlas);
    void reserveFor(std::size_t enemies);

    Navigator navigator;
    Surroundings around;
    SightBatch sight;
    /// Not yet taken.
    std::vector<Event> events;
    /// Those of the last tick, in the order of their actors.
    std::vector<Decision> decisions;
};

/// All that the systems of a tick work on. Only `state` and `content` decide what happens: the rest is scratch space
/// and caches, kept so that a steady tick allocates nothing. It is the desk of the thread that runs the tick.
struct World : Desk {
    World(Content initial, State start);

    State state;
    Content content;
    /// The room with its doors as the state has them.
    std::shared_ptr<const Atlas> atlas;
    /// The events that were last taken.
    std::vector<Event> taken;
    std::vector<Stander> standers;
    /// Indices of enemies, each with a number to sort it by.
    std::vector<std::pair<double, std::size_t>> ranking;

    void setContent(Content next);
    /// Call when the doors have changed.
    void refreshAtlas();
    /// Makes room in the scratch space for all that the present enemies can need.
    void reserve();

    Tick now() const { return state.tick; }
    const Data& data() const { return content.data(); }
    const Terrain& terrain() const { return atlas->terrain(); }
    const Kind& kindOf(const Enemy& enemy) const { return content.kind(enemy.kind); }
    /// It does not step aside for others.
    bool isRooted(const Enemy& enemy) const {
        return enemy.arsenal.cast || enemy.reeling() || enemy.paused() || kindOf(enemy).still() ||
               enemy.id == state.control.actor;
    }
    const Profile& playerProfile() const { return playerProfile_; }
    const Gait& playerGait() const { return playerProfile_.gait; }

    Reporter reporter(ActorId actor) { return {events, now(), actor}; }
    Caster playerCaster() { return {state.player.arsenal, data().player.abilities, {}, reporter(playerId)}; }
    Quarry quarry() const;
    Brain brainOf(Enemy& enemy) { return brainOf(enemy, *this); }
    Brain brainOf(Enemy& enemy, Desk& desk) const;
    /// One for each of so many threads, ready for this tick.
    std::span<Desk> desksFor(std::size_t threads);

private:
    std::vector<Desk> desks_;
    Profile playerProfile_;
};

} // namespace ledgehound
