#include <ledgehound/core/counted.hpp>
#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/overlay/sentences.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// The words for an enum's value, out of those for each in order.
template <NamedEnum Enum, class... Words> std::string wordsFor(Enum value, Words... words) {
    static_assert(sizeof...(Words) == enumNames<Enum>.size());
    return std::string{names(words...)[static_cast<std::size_t>(value)]};
}

std::string place(Vec2 at) { return fmt::format("{:.1f}, {:.1f}", at.x, at.y); }

std::string goods(const Haul& haul) {
    if (haul.coins == 0) return haul.item.valid() ? "an item" : "nothing";
    return counted(haul.coins, "coin") + (haul.item.valid() ? " and an item" : "");
}

std::string deed(const Spawned& event) { return "appears at " + place(event.at); }
std::string deed(const StateChanged& event) {
    return fmt::format("goes {} → {}: {}", nameOf(event.from), nameOf(event.to), nameOf(event.reason));
}
std::string deed(const Linked& event) {
    return wordsFor(event.part, "starts a ", "finishes a ", "misses a ") +
           wordsFor(event.kind, "jump", "fall", "drop", "climb", "ride", "teleport");
}
std::string deed(const PathFailed& /*event*/) { return "finds no path"; }
std::string deed(const Guarded& /*event*/) { return "blocks a blow"; }
std::string deed(const Afflicted& event) {
    return fmt::format("suffers {} for {:.1f} s", nameOf(event.status), event.seconds);
}
std::string deed(const Teleported& event) { return "teleports to " + place(event.to); }
std::string deed(const Died& /*event*/) { return "dies"; }
std::string deed(const Moved& event) { return wordsFor(event.feat, "jumps", "lands", "dashes", "bounces", "respawns"); }
std::string deed(const ShotEnded& event) {
    return fmt::format("has a shot {} at {}", event.blast > 0 ? "burst" : "end", place(event.at));
}
std::string deed(const DoorMoved& event) {
    return fmt::format("{} door {}", event.open ? "opens" : "closes", event.door.value + 1);
}
std::string deed(const Looted& event) { return "drops " + goods(event.haul); }
std::string deed(const PickedUp& event) { return "picks up " + goods(event.haul); }
std::string deed(const ShadeChanged& event) {
    return wordsFor(event.part, "leaves", "recovers", "loses") + " a shade with " + counted(event.coins, "coin");
}
std::string deed(const CheckpointReached& event) { return "reaches the checkpoint at " + place(event.at); }
std::string deed(const Exited& event) { return fmt::format("takes exit {}", event.exit.value + 1); }
std::string deed(const Woke& event) { return event.emerges ? "comes up from the ground" : "wakes"; }
std::string deed(const Telegraphed& event) { return "telegraphs at " + place(event.at); }
std::string deed(const FightStarted& /*event*/) { return "starts its fight"; }
std::string deed(const PhaseChanged& event) { return fmt::format("enters phase {}", event.phase); }
std::string deed(const FightEnded& event) { return event.won ? "loses its fight" : "wins its fight"; }

} // namespace

void Roster::learn(const Simulation& simulation) {
    // Both are in the order of the ids, so thousands need no search.
    auto known = enemies_.begin();
    for (const Enemy& enemy : simulation.state().enemies) {
        while (known != enemies_.end() && known->first < enemy.id) ++known;
        if (known == enemies_.end() || known->first != enemy.id) known = enemies_.try_emplace(known, enemy.id);
        if (const std::string& kind = simulation.defOf(enemy).id; known->second != kind) known->second = kind;
    }
}

void Roster::learn(const History::Entry& entry) {
    if (entry.event.actor > playerId && !entry.kind.empty()) enemies_[entry.event.actor] = entry.kind;
}

std::vector<ActorId> Roster::actors() const {
    std::vector<ActorId> actors;
    actors.reserve(enemies_.size());
    for (const auto& [actor, kind] : enemies_) actors.push_back(actor);
    return actors;
}

std::string_view Roster::kindOf(ActorId actor) const {
    if (actor == playerId) return playerKind;
    const auto found = enemies_.find(actor);
    return found == enemies_.end() ? std::string_view{} : found->second;
}

std::string Roster::nameOf(ActorId actor) const {
    if (!actor.valid()) return "room";
    if (actor == playerId) return std::string{playerKind};
    const std::string_view kind = kindOf(actor);
    return fmt::format("{} {}", kind.empty() ? "enemy" : kind, actor.value);
}

History::Entry entryOf(const Event& event, const Data& data) {
    History::Entry entry{event, {}, {}};
    const auto name = [&](const auto& what) {
        if constexpr (requires { data.enemy(what.kind); })
            if (what.kind.valid()) entry.kind = data.enemy(what.kind).id;
    };
    std::visit(name, event.what);
    if (const auto* const attack = event.as<Attacked>()) {
        const auto& abilities = data.abilitiesOf(attack->kind);
        entry.ability = abilities[attack->ability.index()].id;
    }
    return entry;
}

std::string deedOf(const History::Entry& entry, const Roster& roster) {
    const auto attacked = [&](const Attacked& event) {
        return wordsFor(event.part, "winds up ", "strikes with ", "recovers from ", "is done with ",
                        "is interrupted in ") +
               entry.ability;
    };
    const auto damaged = [&](const Damaged& event) {
        const std::string type = event.type == DamageType::Physical ? "" : fmt::format("{} ", nameOf(event.type));
        return fmt::format("takes {:.3g} {}damage from {}, {:.4g} hp left", event.amount, type,
                           event.source.valid() ? roster.nameOf(event.source) : "the terrain", event.hp);
    };
    return std::visit(Overloaded{attacked, damaged, [](const auto& event) { return deed(event); }}, entry.event.what);
}

std::string sentenceOf(const History::Entry& entry, const Roster& roster) {
    return roster.nameOf(entry.event.actor) + ' ' + deedOf(entry, roster);
}

} // namespace ledgehound
