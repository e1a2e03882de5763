#include <ledgehound/editor/attack/attack_preview.hpp>
#include <ledgehound/lab/walled_terrain.hpp>
#include <ledgehound/sim/history/used_data.hpp>

namespace ledgehound {
namespace {

constexpr Vec2 previewRoomSize{64, 18};
constexpr double previewAttackerX = 24;
constexpr double previewLeadSeconds = 0.6;
constexpr Tick maxPreviewTicks = 30 * ticksPerSecond;
/// It goes on for a moment after the ability, and longer while there are shots.
constexpr TickSpan previewTailTicks{20, 2 * ticksPerSecond};
constexpr Tick dummyJumpLeadTicks = 14;

void useOnlyOnce(EnemyDef& enemy, const std::string& abilityId) {
    enemy.brain = {.engagement = EngagementMode::ApproachAttack, .holdsPost = true};
    enemy.senses = {.chaseRadius = length(previewRoomSize)};
    enemy.boss = {};
    for (AbilityDef& ability : enemy.abilities) ability.condition = "0";
    std::vector<ReactionDef>& reactions = enemy.blocks.reactions;
    std::erase_if(reactions, [](const ReactionDef& reaction) {
        return reaction.trigger == ReactionTrigger::Timer && !reaction.usedAbilityId.empty();
    });
    reactions.resize(std::min(reactions.size(), maxReactions - 1));
    reactions.push_back(
        {.trigger = ReactionTrigger::Timer, .period = previewLeadSeconds, .once = true, .usedAbilityId = abilityId});
}

/// Relative to the dummy's feet, the attacker's are at minus x, and up by y.
Vec2 chooseAttackerOffset(const EnemyDef& enemy, const AbilityTriggerRange& range, Vec2 dummySize) {
    constexpr double flyingHeight = 1.5;
    constexpr double farthest = 7;
    const bool strikesDown = range.offset.y < -enemy.body.size.y;
    const double height = strikesDown                              ? -range.offset.y
                          : enemy.move.kind == LocomotionKind::Air ? std::min(flyingHeight, range.radius / 2)
                                                                   : 0;
    const double touching = (enemy.body.size.x + dummySize.x) / 2 + 0.1;
    const double ahead =
        range.offset.x + std::max(std::min(std::lerp(range.minRange, range.radius, 0.75), farthest), range.minRange);
    return {strikesDown ? range.offset.x : std::max(ahead, touching), std::min(height, previewRoomSize.y / 2)};
}

class AttackPreviewRecorder {
public:
    AttackPreviewRecorder(AttackPreview start, AbilityId ability) : preview_(std::move(start)), ability_(ability) {}

    std::optional<AttackPreview> run(const Recording& input) {
        Simulation simulation{preview_.content, preview_.recording.setup};
        const State& state = simulation.state();
        preview_.attacker = state.enemies.at(0).id;
        while (state.tick < maxPreviewTicks && !isOver(state)) {
            preview_.recording.step(simulation, input.heldAt(state.tick));
            for (const Event& event : simulation.takeEvents()) observeEvent(event);
            if (hasBegun_) observeFrame(state);
        }
        if (!hasBegun_) return std::nullopt;
        for (; nextPhase_ < preview_.phaseStarts.size(); ++nextPhase_)
            preview_.phaseStarts[nextPhase_] = state.tick - preview_.startTick;
        preview_.frameAdvantage =
            dummyFreeFrame_.value_or(preview_.phaseStarts[static_cast<std::size_t>(AbilityPhase::Recovery)]) -
            preview_.frameCount();
        return std::move(preview_);
    }

private:
    bool hasEnded() const { return nextPhase_ == preview_.phaseStarts.size(); }
    bool isOver(const State& state) const {
        return hasEnded() &&
               state.tick >= preview_.startTick + preview_.frameCount() +
                                 (state.projectiles.empty() ? previewTailTicks.from : previewTailTicks.until);
    }

    void observeEvent(const Event& event) {
        if (const auto* const attack = event.as<AttackPhaseChanged>();
            attack && event.actor == preview_.attacker && attack->ability == ability_) {
            if (!std::exchange(hasBegun_, true)) preview_.startTick = event.tick;
            for (; !hasEnded() && nextPhase_ <= static_cast<std::size_t>(attack->part); ++nextPhase_)
                preview_.phaseStarts[nextPhase_] = event.tick - preview_.startTick;
        }
        if (!hasBegun_ || event.actor != playerId ||
            !(event.as<ActorDamaged>() || event.as<HitGuarded>() || event.as<ActorSeized>()))
            return;
        const Tick frame = event.tick - preview_.startTick;
        preview_.contactFrame = preview_.contactFrame.value_or(frame);
        preview_.wasBlocked |= preview_.contactFrame == frame && event.as<HitGuarded>() != nullptr;
        dummyFreeFrame_ = frame + 1;
    }

    void observeFrame(const State& state) {
        const Tick now = state.tick - 1;
        const Tick frame = now - preview_.startTick;
        preview_.states.push_back(state);
        const Player& dummy = state.player;
        if (dummyFreeFrame_ && (now < dummy.timers.hurtUntil || dummy.healthState.isHeld() ||
                                dummy.healthState.has(StatusKind::Stun, now)))
            dummyFreeFrame_ = frame + 1;
        const Enemy* const enemy = state.find(preview_.attacker);
        if (hasEnded() || !enemy || !enemy->abilityState.cast) return;
        const AbilityCast& cast = *enemy->abilityState.cast;
        for (std::size_t index = 0; index < cast.tracks.size() && cast.ability == ability_; ++index) {
            if (!cast.tracks[index].isRunning()) continue;
            AttackPreview::TrackRun& run = preview_.tracks[index];
            run.frames = {run.frames.until == 0 ? frame : run.frames.from, frame + 1};
            if (cast.startsRepeat(index)) run.repeatFrames.push_back(frame);
        }
    }

    AttackPreview preview_;
    AbilityId ability_;
    bool hasBegun_ = false;
    std::size_t nextPhase_ = 0;
    std::optional<Tick> dummyFreeFrame_;
};

} // namespace

Box AttackPreview::computeBounds() const {
    Box bounds = states.front().player.body.box();
    Simulation simulation{content, states.front()};
    for (Tick frame = 0; frame < frameCount(); ++frame) {
        simulation.restore(content, stateAt(frame));
        const Enemy* const enemy = simulation.state().find(attacker);
        if (!enemy) continue;
        bounds = bounds.expandedToInclude(enemy->body.box());
        constexpr double farthestHit = 8;
        const Box near = enemy->body.box().expanded(farthestHit);
        for (const RecentHitbox& hitbox : simulation.getRecentHitboxes(*enemy, 0))
            bounds = bounds.expandedToInclude(
                Box{near.clamp(hitbox.shape.bounds().min), near.clamp(hitbox.shape.bounds().max)});
    }
    return bounds;
}

std::optional<AttackPreview> previewAttack(const Data& data, const std::string& enemyId, const std::string& abilityId,
                                           const DummyOptions& dummy) {
    Data used = filterToUsedData(data, {enemyId});
    const ArchetypeId kind = used.findEnemy(enemyId);
    const AbilityId ability = kind.valid() ? findAbility(used.enemy(kind).abilities, abilityId) : AbilityId{};
    if (!ability.valid()) return std::nullopt;
    EnemyDef& enemy = used.enemies[kind.index()];
    Vec2 offset = chooseAttackerOffset(enemy, enemy.abilities[ability.index()].params.triggerRange, used.player.size);
    offset.x = Range{0, previewRoomSize.x / 2}.clamp(dummy.distance.value_or(offset.x));
    useOnlyOnce(enemy, abilityId);
    if (std::vector<ModifierDef>& modifiers = used.player.blocks.modifiers;
        dummy.behavior == DummyBehavior::Block && modifiers.size() < maxModifierDefs)
        modifiers.push_back({.id = "dummy_guard", .condition = "1", .modifiers = {.guardArc = 360}, .glows = false});

    const Content content{
        std::move(used),
        {.terrain = makeWalledTerrain(static_cast<int>(previewRoomSize.x), static_cast<int>(previewRoomSize.y)),
         .playerStart = Vec2{previewAttackerX + offset.x, 1},
         .actors = {{.id = enemyId, .at = {previewAttackerX, 1 + offset.y}, .facing = Facing::Right}}}};
    AttackPreview start{.content = content, .recording = {ContentVersion{content}, {}}, .dummyDistance = offset.x};
    start.tracks.resize(content.moveset(kind).abilities[ability.index()].tracks.size());
    // The dummy turns to face the attacker.
    Recording input = start.recording;
    input.inputChanges = {{0, {Button::Left}}, {1, {}}};
    if (dummy.behavior == DummyBehavior::Repeat && !dummy.recordedInput.empty())
        input.inputChanges = dummy.recordedInput;
    auto preview = AttackPreviewRecorder{start, ability}.run(input);
    if (!preview || dummy.behavior != DummyBehavior::Jump) return preview;
    const Tick threatFrame =
        preview->contactFrame.value_or(preview->phaseStarts[static_cast<std::size_t>(AbilityPhase::Active)]);
    input.inputChanges.push_back({std::max(2, preview->startTick + threatFrame - dummyJumpLeadTicks), {Button::Jump}});
    return AttackPreviewRecorder{start, ability}.run(input);
}

} // namespace ledgehound
