#include <ledgehound/sim/actors/anim_state.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/sim/room/spawn_slots.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr Tick landingAnimTicks = 12;
constexpr Tick airJumpAnimTicks = 18;

/// The direction along the surface in which a right-facing crawler looks.
Vec2 surfaceTangent(const SegmentFollowState& segment) { return {segment.surfaceNormal.y, -segment.surfaceNormal.x}; }

/// An animation that starts at tick `from` and ends at tick `until`.
AnimState timedAnim(AnimId animId, PlaybackMode playbackMode, Tick from, Tick until, Tick now) {
    return {animId, playbackMode, secondsIn(now - from), secondsIn(std::max(1, until - from)), from};
}

AnimState openEndedAnim(AnimId animId, PlaybackMode playbackMode, Tick from, Tick now) {
    return {.animId = animId,
            .playbackMode = playbackMode,
            .elapsedSeconds = secondsIn(now - from),
            .playbackInstanceId = from};
}

AnimState loopedAnim(AnimId animId, double seconds) { return {.animId = animId, .elapsedSeconds = seconds}; }

/// The clip advances by distance: it plays at normal rate at the usual speed, and feet do not slide when slowed.
AnimState distanceDrivenAnim(AnimId animId, double tiles, double usualSpeed) {
    return loopedAnim(animId, tiles / std::max(usualSpeed, minWalkAnimSpeed));
}

template <class Move> AnimState walkOrRunAnim(const Move& move, double tiles, double speed, Facing facing) {
    const bool runs = move.runSpeed > move.walkSpeed && speed > (move.walkSpeed + move.runSpeed) / 2;
    AnimState anim = distanceDrivenAnim(runs ? AnimId::Run : AnimId::Walk, tiles * sign(facing),
                                        runs ? move.runSpeed : move.walkSpeed);
    anim.playbackInstanceId = static_cast<std::int32_t>(facing);
    return anim;
}

AnimState abilityAnim(const AbilityCast& cast, const Body& body, std::span<const AbilityDef> abilities) {
    AnimId animId = cast.part == AttackPhase::Windup ? AnimId::Windup : AnimId::Recovery;
    Tick from = 0;
    Tick until = cast.duration;
    if (cast.isLeaping()) {
        animId = body.velocity.y > 0 || cast.elapsed == 0 ? AnimId::Jump : AnimId::Fall;
    } else if (cast.active()) {
        animId = AnimId::Attack;
        // Once for each swing.
        if (const Tick phaseStart = cast.age - cast.elapsed;
            cast.swing.from >= phaseStart && cast.swing.until > cast.swing.from) {
            from = cast.swing.from - phaseStart;
            until = cast.swing.until - phaseStart;
        }
    }
    AnimState anim = timedAnim(animId, cast.isLeaping() ? PlaybackMode::Once : PlaybackMode::Stretched, from, until,
                               cast.elapsed + 1);
    anim.playbackInstanceId = cast.swingId;
    if (cast.ability.index() < abilities.size()) {
        const AbilityDef& ability = abilities[cast.ability.index()];
        anim.abilityTagPrefix = ability.clip.empty() ? ability.id : ability.clip;
    }
    return anim;
}

/// For an actor that is free to move.
template <class Move>
AnimState movementAnim(const Actor& actor, const Move& move, const AnimTriggerTicks& history, Tick now,
                       double animTimeSeconds) {
    const Body& body = actor.body;
    if (body.climbing()) return distanceDrivenAnim(AnimId::Climb, body.position.y, move.climbSpeed);
    if (body.wallGrip == WallGrip::Sliding) return loopedAnim(AnimId::WallSlide, animTimeSeconds);
    if (body.wallGrip == WallGrip::Climbing) return loopedAnim(AnimId::WallClimb, animTimeSeconds);
    if (!body.grounded())
        return body.velocity.y > 0 ? openEndedAnim(AnimId::Jump, PlaybackMode::Once, history.takeOffTick, now)
                                   : loopedAnim(AnimId::Fall, animTimeSeconds);
    if (const double speed = std::abs(body.velocity.x); speed >= minWalkAnimSpeed)
        return walkOrRunAnim(move, body.position.x, speed, actor.facing);
    if (now - history.landingTick <= landingAnimTicks)
        return timedAnim(AnimId::Land, PlaybackMode::Once, history.landingTick, history.landingTick + landingAnimTicks,
                         now);
    return loopedAnim(AnimId::Idle, animTimeSeconds);
}

AnimState behaviorTreeAnimState(const TelegraphState& telegraphState, Tick now) {
    return timedAnim(AnimId::Windup, PlaybackMode::Stretched, telegraphState.tickSpan.from,
                     telegraphState.tickSpan.until, now);
}

AnimState behaviorTreeAnimState(const AnimRequest& animRequest, Tick now) {
    const auto& [from, until] = animRequest.tickSpan;
    switch (animRequest.animation) {
    case TreeNodeAnimation::Crouch: return timedAnim(AnimId::Crouch, PlaybackMode::Once, from, until - 1, now);
    case TreeNodeAnimation::Swing: return timedAnim(AnimId::Swing, PlaybackMode::Stretched, from, until - 1, now);
    case TreeNodeAnimation::Slump: return timedAnim(AnimId::Slump, PlaybackMode::Stretched, from, until - 1, now);
    case TreeNodeAnimation::Roar: break;
    }
    return timedAnim(AnimId::Roar, PlaybackMode::Stretched, from, until - 1, now);
}

AnimState enemyMovementAnim(const Enemy& enemy, const MoveDef& move, const AnimTriggerTicks& history, Tick now) {
    const double animTimeSeconds = staggeredAnimSeconds(enemy.id, now);
    if (move.kind == LocomotionKind::Air) return loopedAnim(AnimId::Fly, animTimeSeconds);
    if (move.kind == LocomotionKind::Still) return loopedAnim(AnimId::Idle, animTimeSeconds);
    if (const auto& link = enemy.agent.followState.activeTraversal)
        if (const MidAirMove* const midAir = link->currentMidAirMove(); midAir && midAir->kind == LinkKind::AirJump)
            if (const Tick from = now - 1 - (link->ticksAirborne - midAir->tick); now <= from + airJumpAnimTicks)
                return timedAnim(AnimId::AirJump, PlaybackMode::Stretched, from, from + airJumpAnimTicks, now);
    if (!enemy.agent.clinging()) return movementAnim(enemy, move, history, now, animTimeSeconds);
    const double speed = length(enemy.body.velocity);
    if (speed < minWalkAnimSpeed) return loopedAnim(AnimId::Idle, animTimeSeconds);
    return walkOrRunAnim(move, positionAlongSurface(enemy), speed, facingAlongSurface(enemy));
}

} // namespace

Facing facingAlongSurface(const Enemy& enemy) {
    const SegmentFollowState& segment = enemy.agent.followState.segment;
    const bool onWall = std::abs(segment.surfaceNormal.x) > std::abs(segment.surfaceNormal.y);
    return facingFromDirection(dot(onWall ? segment.heading : Vec2{sign(enemy.facing), 0}, surfaceTangent(segment)),
                               enemy.facing);
}

double positionAlongSurface(const Enemy& enemy) {
    return dot(enemy.body.position, surfaceTangent(enemy.agent.followState.segment));
}

std::optional<BehaviorTreeAnimation> findBehaviorTreeAnimation(const Simulation& simulation, const Enemy& enemy) {
    const State& state = simulation.state();
    const Tick now = state.tick;
    const TreeInstance* const run = state.findTreeInstance(enemy.id);
    if (!run) return std::nullopt;
    if (const BossFight* const fight = state.findBossFight(enemy.id); fight && fight->transition.isActive(now)) {
        const PhaseDef* const phase = currentBossPhase(*fight, state, simulation.content().data());
        if (phase && phase->transition != PhaseTransitionEffect::None)
            return AnimRequest{fight->transition, TreeNodeAnimation::Roar};
    }
    // A tree acts in the tick after its time is up, and the wind-up must last until then.
    if (const TelegraphState* const telegraph = run->findActiveTelegraph(now - 1)) return *telegraph;
    if (run->animRequest.tickSpan.isActive(now)) return run->animRequest;
    return std::nullopt;
}

AnimState computeAnimState(const Simulation& simulation, const Player& player, const AnimTriggerTicks& history) {
    const PlayerDef& def = simulation.content().data().player;
    const PlayerTimers& timers = player.timers;
    const Tick now = simulation.state().tick;
    if (!player.alive())
        return timedAnim(AnimId::Death, PlaybackMode::Once, player.healthState.lastHitTick, timers.respawnTick, now);
    if (now < timers.hurtUntil)
        return timedAnim(AnimId::Hurt, PlaybackMode::Once, player.healthState.lastHitTick, timers.hurtUntil - 1, now);
    if (player.abilityState.cast) return abilityAnim(*player.abilityState.cast, player.body, def.abilities);
    if (player.dashing(now))
        return timedAnim(AnimId::Dash, PlaybackMode::Stretched, timers.dashUntil - secondsToTicks(def.dash.duration),
                         timers.dashUntil - 1, now);
    const Body& body = player.body;
    if (body.size.y < def.size.y && !simulation.state().host.controlsPlayer)
        return std::abs(body.velocity.x) < minWalkAnimSpeed
                   ? loopedAnim(AnimId::Duck, staggeredAnimSeconds(playerId, now))
                   : distanceDrivenAnim(AnimId::Crawl, body.position.x * sign(player.facing), def.move.crouchSpeed);
    if (now <= timers.airJumpTick + airJumpAnimTicks && body.groundContact == GroundContact::Air &&
        body.wallGrip == WallGrip::None)
        return timedAnim(AnimId::AirJump, PlaybackMode::Stretched, timers.airJumpTick,
                         timers.airJumpTick + airJumpAnimTicks, now);
    return movementAnim(player, def.move, history, now, staggeredAnimSeconds(playerId, now));
}

AnimState computeAnimState(const Simulation& simulation, const Enemy& enemy, const AnimTriggerTicks& history) {
    const State& state = simulation.state();
    const EnemyDef& def = simulation.getEnemyDef(enemy);
    const FsmState& fsm = enemy.fsm;
    const Tick now = state.tick;
    if (!enemy.alive())
        return timedAnim(AnimId::Death, PlaybackMode::Once, fsm.stateEnteredTick,
                         fsm.stateEnteredTick + secondsToTicks(def.health.corpseTime), now);
    if (getSpawnState(state, enemy) == SpawnState::Emerging) {
        const Tick from = state.spawnSlots[enemy.placement.index()].since;
        const double seconds = simulation.content().room().actors[enemy.placement.index()].emergeTime;
        return timedAnim(AnimId::Emerge, PlaybackMode::Stretched, from, from + secondsToTicks(seconds), now);
    }
    if (fsm.state == AiStateId::Hurt)
        return timedAnim(AnimId::Hurt, PlaybackMode::Once, fsm.stateEnteredTick, fsm.waitUntil, now);
    if (fsm.state == AiStateId::Stagger)
        return openEndedAnim(AnimId::Stagger, PlaybackMode::Looped, fsm.stateEnteredTick, now);
    if (enemy.abilityState.cast) return abilityAnim(*enemy.abilityState.cast, enemy.body, def.abilities);
    if (const auto treeDriven = findBehaviorTreeAnimation(simulation, enemy))
        return std::visit([&](const auto& shown) { return behaviorTreeAnimState(shown, now); }, *treeDriven);

    AnimState anim = enemyMovementAnim(enemy, def.move, history, now);
    for (const auto& [ref, until] : enemy.blocks.appliedModifiers)
        if (const std::string& clip = simulation.movesets()[ref.moveset].blocks.modifiers[ref.modifier.index()].clip;
            !clip.empty())
            anim.abilityTagPrefix = clip;
    const bool watching = fsm.state == AiStateId::Alert && anim.animId == AnimId::Idle;
    return watching ? openEndedAnim(AnimId::Alert, PlaybackMode::Once, fsm.stateEnteredTick, now) : anim;
}

} // namespace ledgehound
