#include <ledgehound/combat/ability_runner.hpp>

namespace ledgehound {
namespace {

/// The streams of `numbersOfTrack` from 0 up belong to a track's own values and its repeats.
constexpr int timingStream = -1;

AttackPhase nextAttackPhase(AttackPhase part) {
    if (part == AttackPhase::Windup) return AttackPhase::Active;
    return part == AttackPhase::Active ? AttackPhase::Recovery : AttackPhase::Done;
}

/// The first three values of both enums agree.
AbilityPhase currentPhase(const AbilityCast& cast) { return static_cast<AbilityPhase>(cast.part); }

/// What a track asks of its phase, if it gives no duration.
struct NaturalLength {
    /// With 0, it runs until the phase ends.
    Tick ticks = 0;
    /// It must run for at least one tick of each repeat.
    bool needsTick = false;
};

NaturalLength naturalLengthOf(const MoveTrack& track, const TrackProgress& progress) {
    const double distance = std::abs(progress.distance);
    const double speed = std::abs(progress.speed);
    const bool waits = track.timing.until != TrackEvent::None || !track.timing.whileCondition.empty();
    switch (track.kind) {
    case AbilityMoveKind::Step: return {waits ? maxOpenMoveTicks : 0, distance > 0};
    case AbilityMoveKind::Teleport: return {0, true};
    case AbilityMoveKind::Fly:
        return {waits || distance > 0 || track.heading == Heading::Home ? maxOpenMoveTicks : 0, true};
    case AbilityMoveKind::Leap: return {maxOpenMoveTicks};
    case AbilityMoveKind::Charge: break;
    }
    if (distance == 0 || speed == 0 || !track.motion.acceleration.isAlwaysZero()) return {maxOpenMoveTicks};
    constexpr double tickSlack = 1e-9;
    constexpr Range possibleTicks{1, 1e6};
    return {static_cast<Tick>(std::ceil(possibleTicks.clamp(distance / speed * ticksPerSecond - tickSlack)))};
}

template <class Track> NaturalLength naturalLengthOf(const Track& /*track*/, const TrackProgress& /*progress*/) {
    return {0, std::is_same_v<Track, HitboxTrack> || std::is_same_v<Track, EmitTrack>};
}

/// Sets the times of a track that starts its delay at `age`.
template <class Track>
TrackProgress scheduleTrack(const Track& track, Tick age, double speedScale, NumberSource timingDraw,
                            [[maybe_unused]] NumberSource ownDraw) {
    const TrackTiming& timing = track.timing;
    const auto ticksOf = [&](const Number& number) {
        const double seconds = timingDraw(number);
        return seconds > 0 ? std::max(1, secondsToTicks(seconds / speedScale)) : 0;
    };
    TrackProgress progress{
        .from = age + ticksOf(timing.start), .interval = ticksOf(timing.interval), .status = TrackStatus::Scheduled};
    const int repeats = timingDraw.whole(timing.repeat);
    progress.repeatCount =
        static_cast<std::int16_t>(progress.interval > 0 && repeats == 1 && timing.repeat.isConstant() ? 0 : repeats);

    if constexpr (std::is_same_v<Track, MoveTrack>) {
        progress.distance = ownDraw(track.distance);
        progress.speed = ownDraw(track.motion.speed);
    }
    const NaturalLength natural = naturalLengthOf(track, progress);
    Tick length = ticksOf(timing.duration);
    if (length == 0) length = std::max(natural.ticks, progress.repeatCount * progress.interval);
    progress.hasOwnEnd = length > 0;
    progress.until = progress.from + std::max(length, progress.hasOwnEnd || natural.needsTick ? repeats : 0);
    progress.holdsPhaseUntil =
        std::is_same_v<Track, AimTrack> || std::is_same_v<Track, CancelTrack> ? 0 : progress.until;
    return progress;
}

/// A flight through walls may end inside one.
void endFlight(const CombatContext& context) {
    Actor& self = context.self;
    const bool staysInWalls = context.moveset().bodyMotion.ignoresTerrain();
    if (!staysInWalls && !context.terrain.fits(self.body.box()))
        self.body.position =
            context.terrain.findNearestFit(self.body.position, self.body.size).value_or(self.body.position);
    self.motion.reset();
}

/// One pass over the tracks of a cast, which brings them up to its age.
class TrackUpdate {
public:
    explicit TrackUpdate(const CombatContext& context) : context_(context) {}

    void run() {
        cast_.activity = {};
        const bool wasFlying = cast_.isFlying();
        cast_.movement.kind.reset();
        context_.self.modifiers = context_.self.blocks.lastingModifiers;
        const Tracks& tracks = cast_.definition(context_.movesets).tracks;
        tracks.forEach([&](const auto& track, std::size_t index) { updateStatus(track, index); });
        cast_.duration = std::max(cast_.minDuration, holdUntil_ - (cast_.age - cast_.elapsed));
        tracks.forEach([&](const auto& track, std::size_t index) {
            TrackProgress& progress = cast_.tracks[index];
            if (progress.status != TrackStatus::Running) return;
            if (!progress.hasOwnEnd) progress.until = expectedEndOf(track.timing.lastPhase());
            const bool repeats = tryBeginRepeat(progress);
            play(track, progress, repeats);
        });
        if (wasFlying && !cast_.isFlying()) endFlight(context_);
    }

private:
    /// `stopped` is about the moves that come before a track, and all moves come before the other kinds that can wait.
    bool hasHappened(TrackEvent event) const {
        return event == TrackEvent::Stopped ? !isAnyMoveLeft_ : cast_.events.has(event);
    }

    template <class Track> void updateStatus(const Track& track, std::size_t index) {
        const TrackTiming& timing = track.timing;
        TrackProgress& progress = cast_.tracks[index];
        if (progress.status == TrackStatus::Over || phase_ < timing.firstPhase()) return;
        if (phase_ > timing.lastPhase()) progress.end(cast_.age);
        if (progress.status == TrackStatus::Waiting &&
            (timing.after == TrackEvent::None || hasHappened(timing.after))) {
            progress = scheduleTrack(track, cast_.age, cast_.speedScale, context_.numbersOfTrack(index, timingStream),
                                     context_.numbersOfTrack(index));
            if (timing.after != TrackEvent::None && !progress.hasOwnEnd)
                cast_.minDuration =
                    std::max(cast_.minDuration, cast_.elapsed + cast_.phaseTicks[static_cast<std::size_t>(phase_)]);
        }
        if (progress.status == TrackStatus::Scheduled && cast_.age >= progress.from) {
            progress.status =
                context_.numbersOfTrack(index).holds(timing.condition) ? TrackStatus::Running : TrackStatus::Over;
            // The tracks after a new move wait for its own landing or wall.
            if (std::is_same_v<Track, MoveTrack> && timing.after == TrackEvent::None && progress.isRunning() &&
                progress.hasOwnEnd)
                cast_.events = cast_.events.without({TrackEvent::Landed, TrackEvent::Wall});
        }
        const bool timeIsUp = progress.hasOwnEnd && cast_.age >= progress.until;
        const bool movesAreOver = timing.until == TrackEvent::Stopped && hasHappened(TrackEvent::Stopped);
        if (progress.isRunning() &&
            (timeIsUp || movesAreOver || !context_.numbersOfTrack(index).holds(timing.whileCondition)))
            progress.end(cast_.age);
        if constexpr (std::is_same_v<Track, MoveTrack>) noteMove(track, progress);
        if (progress.status != TrackStatus::Over && timing.lastPhase() == phase_)
            holdUntil_ = std::max(holdUntil_, progress.holdsPhaseUntil);
    }

    void noteMove(const MoveTrack& track, TrackProgress& progress) {
        // Once it has acted, a teleport is in no later move's way.
        const bool isDone = progress.status == TrackStatus::Over || (track.kind == AbilityMoveKind::Teleport &&
                                                                     progress.isRunning() && cast_.age > progress.from);
        isAnyMoveLeft_ |= !isDone && track.timing.firstPhase() == phase_;
        if (isDone && track.kind == AbilityMoveKind::Leap && progress.underWay) cast_.events.set(TrackEvent::Landed);
    }

    Tick expectedEndOf(AbilityPhase last) const {
        Tick end = cast_.age - cast_.elapsed + cast_.duration;
        for (auto later = static_cast<std::size_t>(phase_) + 1; later <= static_cast<std::size_t>(last); ++later)
            end += cast_.phaseTicks[later];
        return end;
    }

    bool tryBeginRepeat(TrackProgress& progress) const {
        const std::int64_t ticks = cast_.age - progress.from;
        const std::int64_t due = progress.interval > 0
                                     ? ticks / progress.interval
                                     : ticks * progress.repeatCount / std::max(1, progress.until - progress.from);
        const std::int64_t last =
            (progress.repeatCount > 0 ? progress.repeatCount : std::numeric_limits<std::int16_t>::max()) - 1;
        if (std::min(due, last) <= progress.repeatIndex) return false;
        progress.repeatIndex = static_cast<std::int16_t>(std::min(due, last));
        progress.repeatFrom = cast_.age;
        return true;
    }

    void beginSwing(const TrackProgress& progress) {
        if (cast_.swing.until > 0 && cast_.swing.from != cast_.age)
            cast_.swingId = ++context_.self.abilityState.castCount;
        cast_.swing = {cast_.age, progress.repeatUntil()};
        cast_.hasHitTarget = false;
    }

    void noteSpawnOrTeleport(const TrackProgress& progress, bool repeats) {
        cast_.activity.spawnsOrTeleports |= progress.repeatFrom == cast_.age;
        if (repeats) beginSwing(progress);
    }

    // What each kind of track does while it runs. `repeats` is true once, as each of its repeats begins.

    void play(const AimTrack& /*track*/, const TrackProgress& /*progress*/, bool /*repeats*/) {
        cast_.activity.aims = true;
    }

    void play(const MoveTrack& track, const TrackProgress& progress, bool repeats) {
        cast_.movement.hasBegun = true;
        if (track.kind == AbilityMoveKind::Teleport) return noteSpawnOrTeleport(progress, repeats);
        if (track.kind == AbilityMoveKind::Step || cast_.movement.kind) return;
        cast_.movement.kind = track.kind;
        cast_.movement.stopsDead = track.kind != AbilityMoveKind::Leap;
    }

    void play(const HitboxTrack& track, const TrackProgress& progress, bool repeats) {
        cast_.activity.hits = true;
        cast_.activity.strikesDown |= track.push == PushDirection::Down;
        cast_.activity.strikesShots |= track.struckShots != ShotStrikeResult::Nothing;
        if (repeats) beginSwing(progress);
    }

    void play(const EmitTrack& /*track*/, const TrackProgress& progress, bool repeats) {
        noteSpawnOrTeleport(progress, repeats);
    }

    void play(const ModifierTrack& track, const TrackProgress& /*progress*/, bool /*repeats*/) {
        context_.self.modifiers.combineWith(track.modifiers);
    }

    void play(const CueTrack& track, const TrackProgress& /*progress*/, bool repeats) {
        if (repeats) context_.report(CuePlayed{track.look, track.sound, context_.self.body.position});
    }

    void play(const CancelTrack& track, const TrackProgress& /*progress*/, bool /*repeats*/) {
        cast_.activity.cancelButtons = cast_.activity.cancelButtons | track.buttons;
    }

    const CombatContext& context_;
    AbilityCast& cast_ = *context_.self.abilityState.cast;
    AbilityPhase phase_ = currentPhase(cast_);
    Tick holdUntil_ = 0;
    bool isAnyMoveLeft_ = false;
};

/// Whether the phase of its last hitbox is over, and none has hit.
bool hasJustMissed(const AbilityCast& cast, std::span<const HitboxTrack> hitboxes, AttackPhase entered) {
    const bool hitsInRecovery = std::ranges::any_of(
        hitboxes, [](const HitboxTrack& track) { return track.timing.lastPhase() == AbilityPhase::Recovery; });
    return entered == (hitsInRecovery ? AttackPhase::Done : AttackPhase::Recovery) && !hitboxes.empty() &&
           !cast.events.has(TrackEvent::Hit) && !cast.hasPendingHit;
}

/// Ends the running tracks that were to run until this.
void recordTrackEvent(const CombatContext& context, TrackEvent event) {
    AbilityCast& cast = *context.self.abilityState.cast;
    cast.events.set(event);
    cast.definition(context.movesets).tracks.forEach([&](const auto& track, std::size_t index) {
        if (track.timing.until == event && cast.tracks[index].isRunning()) cast.tracks[index].end(cast.age);
    });
}

} // namespace

void AbilityRunner::begin(AbilityId ability, const CastAim& aim, WindupMode windup) const {
    interrupt();
    Actor& self = context.self;
    AbilityState& state = self.abilityState;
    state.consecutiveUseCount = state.lastUsedAbility == ability ? state.consecutiveUseCount + 1 : 1;
    state.lastUsedAbility = ability;
    state.followUpCount = 0;

    AbilityCast& cast = state.cast.emplace(AbilityCast{.ability = ability,
                                                       .moveset = currentMovesetId(self.kind),
                                                       .abilityInMoveset = ability,
                                                       .startTick = context.now(),
                                                       .speedScale = Range{0.1, 10}.clamp(self.modifiers.attackSpeed),
                                                       .swingId = ++state.castCount,
                                                       .aim = aim});
    // It takes nothing from the actor's stream, so an ability with a range changes no other choice.
    cast.seed = mixBits(self.random.state + static_cast<std::uint64_t>(cast.swingId));
    const AbilityDef& def = cast.definition(context.movesets);
    NumberSource draw = context.numbersOfTrack(maxTracks);
    const auto ticksOf = [&](const Number& seconds) { return secondsToTicks(draw(seconds) / cast.speedScale); };
    cast.phaseTicks = {ticksOf(def.params.windup), ticksOf(def.params.active), ticksOf(def.params.recovery)};
    cast.cooldownTicks = ticksOf(def.params.cooldown);
    def.tracks.forEach([&](const auto& track, std::size_t) {
        const bool skipped = track.timing.phases.empty() ||
                             (windup == WindupMode::Skip && track.timing.lastPhase() == AbilityPhase::Windup);
        cast.tracks.push({.status = skipped ? TrackStatus::Over : TrackStatus::Waiting});
    });
    if (windup == WindupMode::Skip) cast.phaseTicks[0] = 0;
    enterPhase(AttackPhase::Windup);
}

void AbilityRunner::advance() const {
    if (!context.self.abilityState.cast) return;
    AbilityCast& cast = *context.self.abilityState.cast;
    ++cast.age;
    ++cast.elapsed;
    if (std::exchange(cast.hasPendingHit, false)) recordTrackEvent(context, TrackEvent::Hit);
    updateTracks();
    if (cast.elapsed >= cast.duration) enterPhase(nextAttackPhase(cast.part));
}

void AbilityRunner::interrupt() const { enterPhase(AttackPhase::Interrupted); }

void AbilityRunner::endPhase() const { enterPhase(nextAttackPhase(context.self.abilityState.cast->part)); }

void AbilityRunner::signal(TrackEvent event) const {
    if (!context.self.abilityState.cast) return;
    recordTrackEvent(context, event);
    updateTracks();
}

void AbilityRunner::stopMove(std::size_t track) const {
    AbilityCast& cast = *context.self.abilityState.cast;
    cast.tracks[track].end(cast.age);
    updateTracks();
    if (cast.elapsed >= cast.duration) enterPhase(nextAttackPhase(cast.part));
}

void AbilityRunner::setLeapTicks(std::size_t track, Tick ticks) const {
    AbilityCast& cast = *context.self.abilityState.cast;
    TrackProgress& progress = cast.tracks[track];
    progress.underWay = true;
    progress.until = progress.holdsPhaseUntil = cast.age + ticks;
    const Tick afterLanding = std::max(cast.phaseTicks[static_cast<std::size_t>(cast.part)], 1);
    cast.minDuration = std::max(cast.minDuration, cast.elapsed + ticks + (cast.active() ? afterLanding : 0));
    if (ticks > 0) cast.events.set(TrackEvent::Landed, false);
    updateTracks();
}

void AbilityRunner::refreshModifiers() const {
    context.self.modifiers = context.self.blocks.lastingModifiers;
    if (context.self.abilityState.cast) updateTracks();
}

void AbilityRunner::updateTracks() const { TrackUpdate{context}.run(); }

void AbilityRunner::enterPhase(AttackPhase part) const {
    Actor& self = context.self;
    // A phase of zero length is reported, and ends at once.
    for (; self.abilityState.cast; part = nextAttackPhase(part)) {
        AbilityCast& cast = *self.abilityState.cast;
        context.report(AttackPhaseChanged{self.kind, cast.ability, part});
        if (hasJustMissed(cast, cast.definition(context.movesets).tracks.of<HitboxTrack>(), part))
            context.trigger(ReactionTrigger::Miss);
        if (part == AttackPhase::Done) context.trigger(ReactionTrigger::Done);
        if (part == AttackPhase::Done || part == AttackPhase::Interrupted) {
            if (cast.isFlying()) endFlight(context);
            self.abilityState.endCast(context.moveset().abilities, context.now());
            return refreshModifiers();
        }
        cast.part = part;
        cast.elapsed = 0;
        cast.minDuration = cast.phaseTicks[static_cast<std::size_t>(part)];
        updateTracks();
        if (cast.active()) cast.duration = std::max(cast.duration, 1);
        if (cast.duration > 0) return;
    }
}

Tick estimatePhaseTicks(AbilityPhase phase, const AbilityDef& expanded) {
    const AbilityParams& params = expanded.params;
    const Number& seconds = phase == AbilityPhase::Windup   ? params.windup
                            : phase == AbilityPhase::Active ? params.active
                                                            : params.recovery;
    Tick ticks = std::max(secondsToTicks(seconds.typical()), phase == AbilityPhase::Active ? 1 : 0);
    expanded.tracks.forEach([&](const auto& track, std::size_t) {
        if (track.timing.firstPhase() != phase || track.timing.lastPhase() != phase) return;
        const TrackProgress progress = scheduleTrack(track, 0, 1, {}, {});
        if (progress.until - progress.from != maxOpenMoveTicks) ticks = std::max(ticks, progress.holdsPhaseUntil);
    });
    return ticks;
}

} // namespace ledgehound
