#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/sim/boss.hpp>
#include <ledgehound/view/soundtrack.hpp>

namespace ledgehound {
namespace {

/// How far away a sound fades to nothing.
constexpr double earshot = 24;

template <class Enum> std::string_view unlessNone(Enum value) { return value == Enum::None ? "" : nameOf(value); }

std::string_view soundOf(const Attacked& attack, const Data& data) {
    if (attack.part == AttackPart::Active) return "swing";
    if (attack.part != AttackPart::Windup || !attack.kind.valid()) return {};
    return unlessNone(data.enemy(attack.kind).abilities[attack.ability.index()].technique.telegraph.sound);
}

} // namespace

std::string_view soundOf(const Event& event, const Data& data) {
    using Name = std::string_view;
    return std::visit(
        Overloaded{[&](const Attacked& attack) { return soundOf(attack, data); },
                   [&](const Damaged&) -> Name { return event.actor == playerId ? "hurt" : "hit"; },
                   [](const Moved& move) -> Name { return move.feat == Feat::Respawn ? "chime" : nameOf(move.feat); },
                   [](const Telegraphed& telegraph) { return unlessNone(telegraph.cue); },
                   [](const PhaseChanged&) -> Name { return "rumble"; },
                   [](const Teleported&) -> Name { return "dash"; },
                   [](const ShotEnded& shot) -> Name { return shot.blast > 0 ? "door" : ""; },
                   [](const Died&) -> Name { return "death"; }, [](const Guarded&) -> Name { return "land"; },
                   [](const DoorMoved&) -> Name { return "door"; }, [](const PickedUp&) -> Name { return "pickup"; },
                   [](const CheckpointReached&) -> Name { return "chime"; }, [](const auto&) { return Name{}; }},
        event.what);
}

void playTick(Speaker& speaker, const Simulation& simulation, std::span<const Event> events) {
    const State& state = simulation.state();
    const Data& data = simulation.content().data();
    for (const Event& event : events) {
        const Enemy* const enemy = state.find(event.actor);
        const Vec2 offset = enemy ? enemy->body.position - state.player.body.position : Vec2{};
        if (length(offset) < earshot)
            speaker.play(soundOf(event, data), offset.x / earshot, 1 - length(offset) / earshot);
    }
    speaker.loop(unlessNone(themeOf(state, data)));
}

void playAnimationEvents(Speaker& speaker, const Simulation& simulation, std::span<const AnimationEvent> events) {
    for (const AnimationEvent& event : events) {
        const Vec2 offset = event.at - simulation.state().player.body.position;
        if (length(offset) < earshot && speaker.has(event.name))
            speaker.play(event.name, offset.x / earshot, 1 - length(offset) / earshot, Urgency::Ambient);
    }
}

} // namespace ledgehound
