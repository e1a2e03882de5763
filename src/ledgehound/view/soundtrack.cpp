#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/sim/boss.hpp>
#include <ledgehound/view/crowd/highlights.hpp>
#include <ledgehound/view/crowd/nearest.hpp>
#include <ledgehound/view/soundtrack.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

using Name = std::string_view;

/// How far away a sound fades to nothing, and how far to one side it is panned the most.
constexpr double earshot = 24;
constexpr double stageWidth = 12;
/// Nothing is heard in one ear alone.
constexpr double widestPan = 0.8;

template <class Enum> Name unlessNone(Enum value) { return value == Enum::None ? "" : nameOf(value); }

struct AttackSounds {
    /// For an ability that names no cue of its own.
    Name windup;
    Name active;
};

AttackSounds soundsOf(Effect effect) {
    switch (effect) {
    case Effect::Melee: break;
    case Effect::Projectile: return {"windup_shot", "shoot"};
    case Effect::Charge: return {"windup_charge", "dash"};
    case Effect::Leap: return {"windup_leap", "swing"};
    case Effect::Shockwave: return {"rumble", "blast"};
    case Effect::Teleport: return {"hiss", ""};
    case Effect::Summon: return {"chime", "teleport"};
    }
    return {"windup_melee", "swing"};
}

Name soundOf(const Attacked& attack, const Data& data) {
    if (attack.part != AttackPart::Windup && attack.part != AttackPart::Active) return {};
    if (!attack.kind.valid()) return attack.part == AttackPart::Active ? "swing" : "";
    const Technique& technique = data.enemy(attack.kind).abilities[attack.ability.index()].technique;
    if (attack.part == AttackPart::Active) return soundsOf(technique.effect).active;
    return technique.telegraph.sound == Cue::None ? soundsOf(technique.effect).windup
                                                  : nameOf(technique.telegraph.sound);
}

Name soundOf(const StateChanged& change) {
    if (change.to == StateId::Alert) return "alert";
    return change.to == StateId::Stagger ? "stagger" : "";
}

Name soundOf(const ShadeChanged& shade) { return shade.part == ShadePart::Recovered ? "item" : ""; }

Urgency urgencyOf(const Event& event) {
    if (event.as<Died>() || event.as<PhaseChanged>() || event.as<FightStarted>() || event.as<FightEnded>() ||
        (event.actor == playerId && event.as<Damaged>()))
        return Urgency::Vital;
    return event.as<Linked>() || event.as<Looted>() ? Urgency::Ambient : Urgency::Ordinary;
}

void playFrom(Speaker& speaker, Name name, Vec2 offset, Urgency urgency) {
    const double nearness = 1 - length(offset) / earshot;
    if (nearness <= 0) return;
    speaker.play(name, widestPan * std::clamp(offset.x / stageWidth, -1.0, 1.0),
                 urgency == Urgency::Ambient ? nearness * nearness : nearness, urgency);
}

} // namespace

std::string_view soundOf(const Event& event, const Data& data) {
    return std::visit(
        Overloaded{[&](const Attacked& attack) { return soundOf(attack, data); },
                   [](const StateChanged& change) { return soundOf(change); },
                   [](const ShadeChanged& shade) { return soundOf(shade); },
                   [&](const Damaged&) -> Name { return event.actor == playerId ? "hurt" : "hit"; },
                   [](const Moved& move) -> Name { return move.feat == Feat::Respawn ? "chime" : nameOf(move.feat); },
                   [](const Linked& link) -> Name {
                       return link.kind == LinkKind::Jump && link.part == LinkPart::Start ? "flap" : "";
                   },
                   [](const Telegraphed& telegraph) { return unlessNone(telegraph.cue); },
                   [](const Afflicted& affliction) -> Name { return affliction.status == Status::Burn ? "hiss" : ""; },
                   [](const FightStarted&) -> Name { return "roar"; },
                   [](const PhaseChanged& change) -> Name { return change.phase > 1 ? "roar" : ""; },
                   [](const FightEnded& end) -> Name { return end.won ? "blast" : ""; },
                   [](const Teleported&) -> Name { return "teleport"; },
                   [](const ShotEnded& shot) -> Name { return shot.blast > 0 ? "blast" : ""; },
                   [](const Died&) -> Name { return "death"; },
                   [](const Guarded&) -> Name { return "guard"; },
                   [](const DoorMoved&) -> Name { return "door"; },
                   [](const Looted& loot) -> Name { return loot.haul.coins > 0 ? "glint" : ""; },
                   [](const PickedUp& pickup) -> Name { return pickup.haul.item.valid() ? "item" : "pickup"; },
                   [](const Woke& woke) -> Name { return woke.emerges ? "rumble" : "growl"; },
                   [](const Exited&) -> Name { return "teleport"; },
                   [](const CheckpointReached&) -> Name { return "checkpoint"; },
                   [](const auto&) { return Name{}; }},
        event.what);
}

void playTick(Speaker& speaker, const Simulation& simulation, std::span<const Event> events) {
    const State& state = simulation.state();
    const Data& data = simulation.content().data();
    for (const Event& event : events)
        playFrom(speaker, soundOf(event, data), placeOf(event, state) - centreOfAttention(state), urgencyOf(event));
    const Theme theme = themeOf(state, data);
    speaker.loop(theme == Theme::None ? nameOf(simulation.content().room().biome) : nameOf(theme));
}

void playAnimationEvents(Speaker& speaker, const Simulation& simulation, std::span<const AnimationEvent> events) {
    for (const AnimationEvent& event : events)
        if (speaker.has(event.name))
            playFrom(speaker, event.name, event.at - centreOfAttention(simulation.state()), Urgency::Ambient);
}

} // namespace ledgehound
