#include <ledgehound/audio/event_culler.hpp>
#include <ledgehound/audio/event_sounds.hpp>
#include <ledgehound/audio/nearest_enemies.hpp>
#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/ability/moveset.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

using SoundName = std::string_view;

/// In tiles: where a sound becomes silent, and where it reaches the maximum pan.
constexpr double maxHearingDistance = 24;
constexpr double fullPanDistance = 12;
/// Less than 1, so that no sound plays in only one ear.
constexpr double maxStereoPan = 0.8;

template <class Enum> SoundName enumNameOrEmpty(Enum value) { return value == Enum::None ? "" : nameOf(value); }

struct AttackSounds {
    /// Used if the ability does not set its own sound cue.
    SoundName windup;
    SoundName active;
};

AttackSounds defaultAttackSounds(AbilityEffect effect) {
    switch (effect) {
    case AbilityEffect::Melee:
    case AbilityEffect::Auto: break;
    case AbilityEffect::None: return {"clank", ""};
    case AbilityEffect::Projectile: return {"windup_shot", "shoot"};
    case AbilityEffect::Charge: return {"windup_charge", "dash"};
    case AbilityEffect::Leap: return {"windup_leap", "swing"};
    case AbilityEffect::Shockwave: return {"rumble", "blast"};
    case AbilityEffect::Teleport: return {"hiss", ""};
    case AbilityEffect::Summon: return {"chime", "teleport"};
    }
    return {"windup_melee", "swing"};
}

SoundName eventSoundName(const AttackPhaseChanged& attack, const Data& data) {
    if (attack.part != AttackPhase::Windup && attack.part != AttackPhase::Active) return {};
    const AbilityDef& ability = data.abilitiesForOwner(attack.kind)[attack.ability.index()];
    // The player needs no warning, and a heal is no swing.
    const auto isSupportive = [](const HitboxTrack& hitbox) { return hitbox.payload.isSupportive(); };
    if (!attack.kind.valid() &&
        (attack.part == AttackPhase::Windup || std::ranges::any_of(ability.tracks.of<HitboxTrack>(), isSupportive)))
        return {};
    const AttackSounds sounds = defaultAttackSounds(findMainEffect(ability));
    if (attack.part == AttackPhase::Active) return sounds.active;
    return ability.params.telegraph.sound == SoundCue::None ? sounds.windup : nameOf(ability.params.telegraph.sound);
}

SoundName eventSoundName(const AiStateChanged& change) {
    if (change.to == AiStateId::Alert) return "alert";
    return change.to == AiStateId::Stagger ? "stagger" : "";
}

SoundName eventSoundName(const DroppedCoinsChanged& shade) {
    return shade.part == DroppedCoinsEventKind::Recovered ? "item" : "";
}

SoundPriority eventSoundPriority(const Event& event) {
    if (event.as<ActorDied>() || event.as<BossPhaseChanged>() || event.as<BossFightStarted>() ||
        event.as<BossFightEnded>() || (event.actor == playerId && event.as<ActorDamaged>()))
        return SoundPriority::High;
    return event.as<Linked>() || event.as<LootDropped>() ? SoundPriority::Low : SoundPriority::Normal;
}

void playPositionalSound(AudioMixer& mixer, SoundName name, Vec2 offset, SoundPriority priority) {
    const double nearness = 1 - length(offset) / maxHearingDistance;
    if (nearness <= 0) return;
    mixer.play(name, maxStereoPan * std::clamp(offset.x / fullPanDistance, -1.0, 1.0),
               priority == SoundPriority::Low ? nearness * nearness : nearness, priority);
}

} // namespace

std::string_view eventSoundName(const Event& event, const Data& data) {
    return std::visit(
        Overloaded{
            [&](const AttackPhaseChanged& attack) { return eventSoundName(attack, data); },
            [](const AiStateChanged& change) { return eventSoundName(change); },
            [](const DroppedCoinsChanged& shade) { return eventSoundName(shade); },
            [&](const ActorDamaged&) -> SoundName { return event.actor == playerId ? "hurt" : "hit"; },
            [](const PlayerMoveEvent& move) -> SoundName {
                return move.moveKind == MoveEventKind::Respawn ? "chime" : nameOf(move.moveKind);
            },
            [](const Linked& link) -> SoundName {
                return (link.kind == LinkKind::Jump || isMidAirMove(link.kind)) && link.part == LinkPhase::Start
                           ? "flap"
                           : "";
            },
            [](const TelegraphStarted& telegraph) { return enumNameOrEmpty(telegraph.cue); },
            [](const StatusApplied& applied) -> SoundName { return applied.status == StatusKind::Burn ? "hiss" : ""; },
            [](const BossFightStarted&) -> SoundName { return "roar"; },
            [](const BossPhaseChanged& change) -> SoundName { return change.phase > 1 ? "roar" : ""; },
            [](const BossFightEnded& end) -> SoundName { return end.won ? "blast" : ""; },
            [](const ActorTeleported&) -> SoundName { return "teleport"; },
            [](const ProjectileEnded& shot) -> SoundName { return shot.blastRadius > 0 ? "blast" : ""; },
            [&](const ActorDied&) -> SoundName { return isPropId(event.actor) ? "stomp" : "death"; },
            [](const PropCollided&) -> SoundName { return "thud"; },
            [](const ChainCut&) -> SoundName { return "clank"; },
            [](const HitGuarded&) -> SoundName { return "guard"; },
            [](const DoorToggled&) -> SoundName { return "door"; },
            [](const LootDropped& loot) -> SoundName { return loot.lootDrop.coins > 0 ? "glint" : ""; },
            [](const LootPickedUp& pickup) -> SoundName { return pickup.lootDrop.item.valid() ? "item" : "pickup"; },
            [](const EnemyWoke& woke) -> SoundName { return woke.emergesFromGround ? "rumble" : "growl"; },
            [](const ExitRequested&) -> SoundName { return "teleport"; },
            [](const CheckpointReached&) -> SoundName { return "checkpoint"; },
            [](const ActorHealed&) -> SoundName { return "chime"; },
            [](const ModifierApplied&) -> SoundName { return "glint"; },
            [](const PartDamaged& part) -> SoundName { return part.hp > 0 ? "clank" : "stagger"; },
            [](const ActorSeized&) -> SoundName { return "thud"; },
            [](const ShotStruck&) -> SoundName { return "guard"; },
            [](const CuePlayed& cue) { return enumNameOrEmpty(cue.sound); },
            [](const auto&) { return SoundName{}; }},
        event.payload);
}

void playTickSounds(AudioMixer& mixer, const Simulation& simulation, std::span<const Event> events) {
    const State& state = simulation.state();
    const Data& data = simulation.content().data();
    for (const Event& event : events)
        playPositionalSound(mixer, eventSoundName(event, data),
                            eventPosition(event, state) - controlledActorPosition(state), eventSoundPriority(event));
    const MusicTheme theme = currentBossMusic(state, data);
    mixer.playMusic(theme == MusicTheme::None ? nameOf(simulation.content().room().biome) : nameOf(theme));
}

void playAnimationSounds(AudioMixer& mixer, const Simulation& simulation, std::span<const AnimationEvent> events) {
    for (const AnimationEvent& event : events)
        if (mixer.has(event.name))
            playPositionalSound(mixer, event.name, event.at - controlledActorPosition(simulation.state()),
                                SoundPriority::Low);
}

} // namespace ledgehound
