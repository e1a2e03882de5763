#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/core/pluralize.hpp>
#include <ledgehound/editor/debug/event_text.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// Picks the text for `value`. `words` has one text for each enum value, in order.
template <NamedEnum Enum, class... Words> std::string selectLabelForEnum(Enum value, Words... words) {
    static_assert(sizeof...(Words) == enumNames<Enum>.size());
    return std::string{names(words...)[static_cast<std::size_t>(value)]};
}

std::string formatEventPosition(Vec2 at) { return fmt::format("{:.1f}, {:.1f}", at.x, at.y); }

std::string formatLoot(const LootDrop& lootDrop) {
    if (lootDrop.coins == 0) return lootDrop.item.valid() ? "an item" : "nothing";
    return formatCount(lootDrop.coins, "coin") + (lootDrop.item.valid() ? " and an item" : "");
}

std::string formatAction(const ActorSpawned& event) { return "appears at " + formatEventPosition(event.at); }
std::string formatAction(const AiStateChanged& event) {
    return fmt::format("goes {} → {}: {}", nameOf(event.from), nameOf(event.to),
                       describeTransitionReason(event.reason));
}
std::string formatAction(const Linked& event) {
    return selectLabelForEnum(event.part, "starts a ", "finishes a ", "misses a ") +
           selectLabelForEnum(event.kind, "jump", "fall", "drop", "climb", "ride", "teleport", "double jump",
                              "wall jump", "wall climb", "dash");
}
std::string formatAction(const PathFailed& /*event*/) { return "finds no path"; }
std::string formatAction(const HitGuarded& /*event*/) { return "blocks a hit"; }
std::string formatAction(const StatusApplied& event) {
    return fmt::format("suffers {} for {:.1f} s", nameOf(event.status), event.seconds);
}
std::string formatAction(const ActorTeleported& event) { return "teleports to " + formatEventPosition(event.to); }
std::string formatAction(const ActorDied& /*event*/) { return "dies"; }
std::string formatAction(const PlayerMoveEvent& event) {
    return selectLabelForEnum(event.moveKind, "jumps", "lands", "dashes", "bounces", "respawns", "jumps in the air",
                              "jumps off a wall", "grabs a wall", "crouches", "is charged", "lacks the meter for it");
}
std::string formatAction(const ProjectileEnded& event) {
    return fmt::format("has a shot {} at {}", event.blastRadius > 0 ? "burst" : "end", formatEventPosition(event.at));
}
std::string formatAction(const DoorToggled& event) {
    return fmt::format("{} door {}", event.open ? "opens" : "closes", event.door.value + 1);
}
std::string formatAction(const LootDropped& event) { return "drops " + formatLoot(event.lootDrop); }
std::string formatAction(const LootPickedUp& event) { return "picks up " + formatLoot(event.lootDrop); }
std::string formatAction(const DroppedCoinsChanged& event) {
    return selectLabelForEnum(event.part, "leaves", "recovers", "loses") + " a shade with " +
           formatCount(event.coins, "coin");
}
std::string formatAction(const CheckpointReached& event) {
    return "reaches the checkpoint at " + formatEventPosition(event.at);
}
std::string formatAction(const ExitRequested& event) { return fmt::format("takes exit {}", event.exit.value + 1); }
std::string formatAction(const EnemyWoke& event) {
    return event.emergesFromGround ? "comes up from the ground" : "wakes";
}
std::string formatAction(const TelegraphStarted& event) { return "telegraphs at " + formatEventPosition(event.at); }
std::string formatAction(const BossFightStarted& /*event*/) { return "starts its fight"; }
std::string formatAction(const BossPhaseChanged& event) { return fmt::format("enters phase {}", event.phase); }
std::string formatAction(const BossFightEnded& event) { return event.won ? "loses its fight" : "wins its fight"; }
std::string formatAction(const ActorHealed& event) {
    return fmt::format("heals by {:g} to {:g} hp", event.amount, event.hp);
}
std::string formatAction(const ModifierApplied& event) { return fmt::format("gains {}", toText(event.modifier)); }
std::string formatAction(const PartDamaged& event) {
    return event.hp > 0 ? fmt::format("has its {} hit, down to {:g} hp", toText(event.part), event.hp)
                        : fmt::format("loses its {}", toText(event.part));
}
std::string formatAction(const ReactionFired& event) {
    return fmt::format("reacts to {} (reaction {})", nameOf(event.trigger), event.reactionNumber);
}
std::string formatAction(const ActorSeized& /*event*/) { return "is seized"; }
std::string formatAction(const ActorEscaped& /*event*/) { return "gets free"; }
std::string formatAction(const ShotStruck& event) {
    return event.result == ShotStrikeResult::Reflect ? "sends a shot back" : "destroys a shot";
}
std::string formatAction(const PropCollided& /*collided*/) { return "collides"; }
std::string formatAction(const ChainCut& /*cut*/) { return "has its chain cut"; }
std::string formatAction(const CuePlayed& event) {
    return fmt::format("gives the cue {}", event.look == CueLook::None ? nameOf(event.sound) : nameOf(event.look));
}
std::string formatAction(const SpawnLimitReached& event) {
    return fmt::format("reaches the limit on {}", nameOf(event.limit));
}

} // namespace

std::string describeTransitionReason(TransitionReason reason) {
    return selectLabelForEnum(reason, "player in chase range", "player seen", "player out of sight", "attack in range",
                              "attack over", "player lost", "no way there", "too far from home", "dash over",
                              "home again", "hit", "poise broken", "stunned", "recovered", "died", "its tree",
                              "an edit", "a reaction");
}

std::string describeAttackRating(const AttackRating& rating) {
    const std::string_view why = nameOf(rating.eligibility);
    switch (rating.eligibility) {
    case AttackEligibility::OutOfRange:
    case AttackEligibility::HeightGapTooLarge:
        return fmt::format("{}: {:.1f} > {:g}", why, rating.distance, rating.limit);
    case AttackEligibility::TooClose: return fmt::format("{}: {:.1f} < {:g}", why, rating.distance, rating.limit);
    default: return std::string{why};
    }
}

void ActorNameRegistry::registerActors(const Simulation& simulation) {
    // Both lists are sorted by id, so one pass is enough.
    auto known = enemyKindByActor_.begin();
    for (const Enemy& enemy : simulation.state().enemies) {
        while (known != enemyKindByActor_.end() && known->first < enemy.id) ++known;
        if (known == enemyKindByActor_.end() || known->first != enemy.id)
            known = enemyKindByActor_.try_emplace(known, enemy.id);
        if (const std::string& kind = simulation.getEnemyDef(enemy).id; known->second != kind) known->second = kind;
    }
}

void ActorNameRegistry::registerActors(const History::Entry& entry) {
    if (entry.event.actor > playerId && !isPropId(entry.event.actor) && !entry.kind.empty())
        enemyKindByActor_[entry.event.actor] = entry.kind;
}

std::vector<ActorId> ActorNameRegistry::actors() const {
    std::vector<ActorId> actors;
    actors.reserve(enemyKindByActor_.size());
    for (const auto& [actor, kind] : enemyKindByActor_) actors.push_back(actor);
    return actors;
}

std::string_view ActorNameRegistry::kindOf(ActorId actor) const {
    if (actor == playerId) return playerKind;
    const auto found = enemyKindByActor_.find(actor);
    return found == enemyKindByActor_.end() ? std::string_view{} : found->second;
}

std::string ActorNameRegistry::nameOf(ActorId actor) const {
    if (!actor.valid()) return "room";
    if (actor == playerId) return std::string{playerKind};
    if (isPropId(actor)) return fmt::format("prop {}", propNumber(actor));
    if (isExtraTargetId(actor)) return fmt::format("target {}", toTargetId(actor).value + 1);
    const std::string_view kind = kindOf(actor);
    return fmt::format("{} {}", kind.empty() ? "enemy" : kind, actor.value);
}

History::Entry makeHistoryEntry(const Event& event, const Data& data) {
    History::Entry entry{event, {}, {}};
    const auto name = [&](const auto& what) {
        if constexpr (requires { data.enemy(what.kind); })
            if (what.kind.valid()) entry.kind = data.enemy(what.kind).id;
    };
    std::visit(name, event.payload);
    if (const auto* const attack = event.as<AttackPhaseChanged>()) {
        const auto& abilities = data.abilitiesForOwner(attack->kind);
        entry.ability = abilities[attack->ability.index()].id;
    }
    return entry;
}

std::string formatEventAction(const History::Entry& entry, const ActorNameRegistry& actorRegistry) {
    const auto attacked = [&](const AttackPhaseChanged& event) {
        return selectLabelForEnum(event.part, "winds up ", "strikes with ", "recovers from ", "is done with ",
                                  "is interrupted in ") +
               entry.ability;
    };
    const auto damaged = [&](const ActorDamaged& event) {
        const std::string type = event.type == DamageType::Physical ? "" : fmt::format("{} ", nameOf(event.type));
        return fmt::format("takes {:.3g} {}damage from {}, {:.4g} hp left", event.amount, type,
                           event.source.valid() ? actorRegistry.nameOf(event.source) : "the terrain", event.hp);
    };
    return std::visit(Overloaded{attacked, damaged, [](const auto& event) { return formatAction(event); }},
                      entry.event.payload);
}

std::string formatEventSentence(const History::Entry& entry, const ActorNameRegistry& actorRegistry) {
    return actorRegistry.nameOf(entry.event.actor) + ' ' + formatEventAction(entry, actorRegistry);
}

} // namespace ledgehound
