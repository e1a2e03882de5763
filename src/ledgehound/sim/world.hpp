#pragma once

#include <ledgehound/ai/ai_context.hpp>
#include <ledgehound/sim/content.hpp>
#include <ledgehound/sim/state.hpp>

namespace ledgehound {

/// One thread's caches, scratch memory and output buffers.
struct WorkerContext {
    explicit WorkerContext(const NavWorld& navWorld);
    void setNavWorld(const NavWorld& navWorld);
    void reserveFor(std::size_t enemies);

    Navigator navigator;
    CollisionQuery collision;
    SightRayBatch sightRays;
    /// Not yet taken.
    std::vector<Event> events;
    /// Those of the last tick, in the order of their actors.
    std::vector<AttackDecision> attackDecisions;
};

/// Buffers that one function fills and uses. They are kept only so that their memory is reused.
struct ScratchBuffers {
    /// Indices of enemies, each after the number to sort it by.
    using SortedEnemies = std::vector<std::pair<double, std::size_t>>;

    SortedEnemies enemiesByActivationPriority;
    SortedEnemies immovableEnemiesByX;
    std::vector<CrowdAgent> crowdAgents;
    /// What `Simulation::takeEvents` last returned.
    std::vector<Event> takenEvents;
};

/// Everything that the systems of a tick use. Only `state` and `content` decide what happens: the rest is scratch
/// memory and caches, kept so that a steady tick allocates nothing.
struct World {
    World(Content initial, State start);

    /// The context of the thread that runs the tick. The other threads' events and decisions are merged into it.
    WorkerContext mainWorker;
    State state;
    Content content;
    /// The room with its doors as the state has them.
    std::shared_ptr<const NavWorld> navWorld;
    ScratchBuffers scratch;

    void setContent(Content next);
    /// Call when the doors have changed.
    void refreshNavWorld();
    /// Makes room in the scratch space for all that the present enemies can need.
    void reserve();

    Tick now() const { return state.tick; }
    const Data& data() const { return content.data(); }
    const Terrain& terrain() const { return navWorld->terrain(); }
    const Archetype& archetypeOf(const Enemy& enemy) const { return content.kind(enemy.kind); }
    /// It does not step aside for others.
    bool isImmovable(const Enemy& enemy) const {
        return enemy.abilityState.cast || enemy.isHurtOrStaggered() || enemy.paused() ||
               archetypeOf(enemy).isStationary() || enemy.id == state.possession.actor;
    }
    const AgentParams& playerAgentParams() const { return playerAgentParams_; }
    const MotorParams& playerMotorParams() const { return playerAgentParams_.motorParams; }

    EventSink eventSink(ActorId actor) { return {mainWorker.events, now(), actor}; }
    AbilityCaster playerCaster() {
        return {state.player.abilityState, data().player.abilities, {}, eventSink(playerId)};
    }
    AiTarget target() const;
    AiContext makeAiContext(Enemy& enemy) { return makeAiContext(enemy, mainWorker); }
    AiContext makeAiContext(Enemy& enemy, WorkerContext& worker) const;
    /// One context for each thread, ready for this tick.
    std::span<WorkerContext> prepareWorkers(std::size_t threads);

private:
    std::vector<WorkerContext> workers_;
    AgentParams playerAgentParams_;
};

} // namespace ledgehound
