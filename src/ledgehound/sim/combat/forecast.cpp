#include <ledgehound/ai/enemy_movement.hpp>
#include <ledgehound/sim/combat/ability_actions.hpp>
#include <ledgehound/sim/combat/emission.hpp>
#include <ledgehound/sim/combat/forecast.hpp>

namespace ledgehound {
namespace {

constexpr Tick maxForecastTicks = 10 * ticksPerSecond;
constexpr std::size_t maxForecastShots = 256;
/// A moving hitbox is one shape for this many ticks.
constexpr Tick ticksPerMovingShape = 4;

/// Collects what a copy of an actor threatens in each tick.
class ForecastRecorder {
public:
    ForecastRecorder(World& world, Actor& copy) : world_(world), self_(copy) {}

    Forecast take() { return std::move(forecast_); }

    /// Whether any track that threatens is still to end.
    bool hasMoreToCome() const {
        const std::optional<AbilityCast>& cast = self_.abilityState.cast;
        bool more = false;
        if (!cast) return more;
        cast->definition(world_.movesets()).tracks.forEach([&]<class Track>(const Track&, std::size_t index) {
            if constexpr (std::is_same_v<Track, HitboxTrack> || std::is_same_v<Track, EmitTrack> ||
                          std::is_same_v<Track, MoveTrack>)
                more |= cast->tracks[index].status != TrackStatus::Over;
        });
        return more;
    }

    void recordActions(const CombatContext& context, Tick ahead) {
        const std::optional<AbilityCast>& cast = self_.abilityState.cast;
        if (!cast) return;
        if (cast->isLeaping() || cast->isFlying()) forecast_.flightPath.push_back(self_.body.centre());
        if (!cast->activity.spawnsOrTeleports) return;
        const Tracks& tracks = cast->definition(context.movesets).tracks;
        tracks.forEachOf<MoveTrack>([&](const MoveTrack& track, std::size_t index) {
            if (track.kind != AbilityMoveKind::Teleport || !cast->startsRepeat(index)) return;
            self_.previousPosition = self_.body.position =
                findTeleportEnd(world_, self_, track, index).value_or(self_.body.position);
            if (const Target& target = context.findTarget(cast->aim.target); target.present && !self_.isPlayer())
                self_.facing = facingFromDirection(target.feet.x - self_.body.position.x, self_.facing);
            forecast_.arrivals.push_back({self_.body.box(), ahead});
        });
        tracks.forEachOf<EmitTrack>([&](const EmitTrack& track, std::size_t index) {
            if (cast->startsRepeat(index)) recordEmitter(context, track.emit, index, ahead);
        });
    }

    void recordHitboxes(const CombatContext& context, Tick ahead) {
        forEachOpenHitbox(context, [&](const OpenHitbox& open) {
            const AbilityCast& cast = *self_.abilityState.cast;
            const ForecastHit hit{open.shape,
                                  {ahead, ahead + 1},
                                  &open.track,
                                  cast.tracks[open.trackIndex].repeatIndex,
                                  cast.isCharging()};
            std::optional<std::size_t>& last = lastHitOfTrack_[open.trackIndex];
            if (last && tryExtend(forecast_.hits[*last], hit)) return;
            last = forecast_.hits.size();
            forecast_.hits.push_back(hit);
        });
    }

private:
    static bool tryExtend(ForecastHit& earlier, const ForecastHit& later) {
        if (earlier.repeatIndex != later.repeatIndex) return false;
        const bool isShort = later.ticks.from - earlier.ticks.from < ticksPerMovingShape;
        if (earlier.shape != later.shape) {
            if (!isShort || later.track->turns() || later.shape.radius > 0) return false;
            earlier.shape.coreBox = earlier.shape.coreBox.expandedToInclude(later.shape.coreBox);
        }
        earlier.ticks.until = later.ticks.until;
        return true;
    }

    void recordEmitter(const CombatContext& context, const EmitDef& emit, std::size_t track, Tick ahead) {
        const EmitSite site = makeEmitSite(context, track);
        const NumberSource draw = context.numbersOfTrack(track, site.repeatIndex + 1);
        const bool isLaterVolley = hasEmitted_.has(static_cast<std::int32_t>(track));
        hasEmitted_.set(static_cast<std::int32_t>(track));
        if (const ArchetypeId prop =
                emit.propName.empty() ? ArchetypeId{} : world_.data().findEnemy(emit.spawnedKindId());
            prop.valid()) {
            forEachEmittedProp(emit, site, context.terrain, draw, [&](Vec2 centre, Vec2) {
                if (forecast_.arrivals.size() < maxForecastShots)
                    forecast_.arrivals.push_back({Box::fromCentre(centre, world_.data().enemy(prop).body.size), ahead});
            });
        } else if (emit.shotId.empty()) {
            if (isLaterVolley && emit.offsetPerRepeat == Vec2{}) return;
            for (const Vec2 feet : findSpawnPositions(world_, emit, site, draw))
                forecast_.arrivals.push_back(
                    {Box::fromFeet(feet, world_.data().enemy(world_.data().findEnemy(emit.enemyId)).body.size), ahead});
        } else if (forecast_.shots.size() < maxForecastShots) {
            forEachEmittedShot(
                emit, site, context.movesets, context.terrain, draw, [&](const Projectile& shot, bool blocked) {
                    if (!blocked)
                        forecast_.shots.push_back({shot, ahead, isLaterVolley && emit.offsetPerRepeat == Vec2{}});
                });
        }
    }

    World& world_;
    Actor& self_;
    Forecast forecast_;
    std::array<std::optional<std::size_t>, maxTracks> lastHitOfTrack_;
    BlockSet hasEmitted_;
};

/// `move` moves the copy through the tick that it is given.
Forecast runAhead(World& world, Actor& copy, FunctionRef<void(Tick)> move) {
    WorkerContext& worker = world.mainWorker;
    const std::size_t eventCount = worker.events.size();
    const std::optional<Tick> collisionTick = worker.collision.tick();
    ForecastRecorder recorder{world, copy};
    CombatContext context = world.combatContext(copy);
    // The state's tick is the one that runs next.
    --context.report.tick;
    recorder.recordHitboxes(context, 0);
    for (Tick ahead = 1; ahead <= maxForecastTicks && recorder.hasMoreToCome(); ++ahead) {
        worker.collision.setTick(++context.report.tick);
        AbilityRunner{context}.advance();
        copy.previousPosition = copy.body.position;
        if (copy.abilityState.cast) move(context.now());
        recorder.recordActions(context, ahead);
        recorder.recordHitboxes(context, ahead);
    }
    worker.events.resize(eventCount);
    worker.collision.setTick(collisionTick);
    return recorder.take();
}

} // namespace

Forecast forecastAbility(World& world, ActorId actor) {
    const Actor* const found = world.state.findActor(actor);
    if (!found || !found->abilityState.cast) return {};
    if (found->isPlayer()) {
        Actor copy = *found;
        return runAhead(world, copy, [](Tick) {});
    }
    Enemy copy = *world.state.find(actor);
    // Where other bodies will be is not known.
    copy.abilityState.cast->movement.xRangeClearOfBodies = CastMovement{}.xRangeClearOfBodies;
    AiContext ai = world.makeAiContext(copy);
    return runAhead(world, copy, [&](Tick now) {
        const bool standsStill = copy.body.grounded() && !copy.body.platform.valid() &&
                                 !copy.abilityState.cast->movement.hasBegun && !ai.kind.hasBodyMotion &&
                                 !copy.healthState.isKnockedBack(now);
        ai.report.tick = now;
        if (!standsStill) updateEnemyMovement(ai, world.mainWorker.collision);
    });
}

std::vector<RecentHitbox> findRecentHitboxes(World& world, Actor actor, Tick ticks) {
    std::vector<RecentHitbox> recent;
    if (!actor.abilityState.cast) return recent;
    const CombatContext context = world.combatContext(actor);
    const AbilityCast& cast = *actor.abilityState.cast;
    cast.definition(context.movesets).tracks.forEachOf<HitboxTrack>([&](const HitboxTrack& track, std::size_t index) {
        const TrackProgress& progress = cast.tracks[index];
        const Tick sinceClosed = progress.isRunning() ? 0 : cast.age - progress.until + 1;
        const auto placement = placeHitbox(track, context);
        if (progress.repeatIndex < 0 || sinceClosed > ticks || !placement) return;
        const double whole = TickSpan{progress.from, progress.until}.progress(cast.age + 1);
        recent.push_back({&track,
                          computeHitShape(track, *placement, whole, context.numbersOfTrack(index), &context.terrain),
                          TickSpan{progress.repeatFrom, progress.repeatUntil()}.progress(cast.age), sinceClosed});
    });
    return recent;
}

} // namespace ledgehound
