#pragma once

#include <ledgehound/ai/ai_context.hpp>
#include <ledgehound/combat/hitboxes.hpp>
#include <ledgehound/physics/box_tree.hpp>
#include <ledgehound/sim/combat/lunge_limits.hpp>
#include <ledgehound/sim/combat/team_box_index.hpp>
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

/// An open hitbox that may destroy or reflect shots.
struct ShotStriker {
    ActorId actor;
    const HitboxTrack* track = nullptr;
    HitShape shape;
};

/// A shot, as it was at a moment at which it emits.
struct ShotEmission {
    Projectile shot;
    ShotMoment moment{};
};

/// Buffers that one function fills and uses. They are kept only so that their memory is reused.
struct ScratchBuffers {
    /// Indices of enemies, each after the number to sort it by.
    using SortedEnemies = std::vector<std::pair<double, std::size_t>>;

    SortedEnemies enemiesByActivationPriority;
    SortedEnemies immovableEnemiesByX;
    /// Both have a place for each enemy.
    std::vector<ImmovableBody> immovableBodies;
    std::vector<CrowdAgent> crowdAgents;
    /// The living actors by their ids, if `isActorIndexFresh`. Use `indexActors`.
    TeamBoxIndex actorIndex;
    bool isActorIndexFresh = false;
    std::vector<ActorId> reachedActors;
    /// The actors whose abilities spawn, teleport or hit in this tick, in the order of their ids.
    std::vector<ActorId> actingActors;
    /// The enemies that have a reaction to `ally_death`.
    std::vector<ActorId> allyDeathListeners;
    std::vector<ShotStriker> shotStrikers;
    TeamBoxIndex shotStrikerIndex;
    std::vector<ShotEmission> shotEmissions;
    std::vector<std::int32_t> foundPropKeys;
    std::vector<Prop*> foundProps;
    std::vector<ActorId> activePropIds;
    /// The tops of the props that the player may stand on.
    std::vector<Edge> propTops;
    std::vector<RigidBody> rigidBodies;
    std::vector<RigidImpact> rigidImpacts;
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
    /// Each prop with its chain, by its id.
    BoxTree propIndex;
    /// Those of the last tick.
    std::vector<TargetHit> targetHits;

    void setContent(Content next);
    /// Call when the doors have changed.
    void refreshNavWorld();
    /// Call when the player has been granted a move.
    void refreshPlayerMoves();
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
    const PlayerMoves& playerMoves() const { return playerMoves_; }
    const AgentParams& playerAgentParams() const { return playerAgentParams_; }
    const MotorParams& playerMotorParams() const { return playerAgentParams_.motorParams; }

    EventSink eventSink(ActorId actor) { return {mainWorker.events, now(), actor}; }
    Movesets movesets() const { return {content.movesets(), state.retiredMovesets}; }
    const EnemyDef& definitionOf(const Prop& prop) const { return data().enemy(prop.kind); }
    const CombatBlocks& blocksOf(const Actor& actor) const { return content.moveset(actor.kind).blocks; }
    CombatContext combatContext(Actor& actor) {
        return {actor, movesets(), state.interactions.targets, terrain(), eventSink(actor.id)};
    }
    AbilityRunner abilityRunner(Actor& actor) { return {combatContext(actor)}; }
    /// The player, as enemies know it now.
    Target playerAsTarget() const;
    /// Whoever the enemy fights or follows. Any thread may ask.
    Target targetOf(const Enemy& enemy) const;
    AiContext makeAiContext(Enemy& enemy) { return makeAiContext(enemy, mainWorker); }
    AiContext makeAiContext(Enemy& enemy, WorkerContext& worker) const;
    /// One context for each thread, ready for this tick.
    std::span<WorkerContext> prepareWorkers(std::size_t threads);

private:
    std::vector<WorkerContext> workers_;
    AgentParams playerAgentParams_;
    PlayerMoves playerMoves_;
};

} // namespace ledgehound
