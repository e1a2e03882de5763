#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/io/export/event_json_lines_writer.hpp>
#include <ledgehound/io/export/nav_json.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// A prop is no `actor` to a reader of the log, so its events have names of their own.
constexpr std::string_view propEventPrefix = "prop_";

template <class... Values> void append(std::string& text, fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(text), format, std::forward<Values>(values)...);
}

/// With five decimals. A trace is mostly coordinates, and integers print several times faster than doubles.
void appendCoordinate(std::string& text, double value) {
    constexpr long long scale = 100'000;
    const long long units = std::llround(std::abs(value) * scale);
    if (value < 0 && units > 0) text += '-';
    text += fmt::format_int{units / scale}.c_str();
    const std::size_t point = text.size();
    // The leading 1 keeps the fraction's zeros, and is then replaced by the decimal point.
    text += fmt::format_int{scale + units % scale}.c_str();
    text[point] = '.';
}

void appendPoint(std::string& text, Vec2 point) {
    text += R"(,"x":)";
    appendCoordinate(text, point.x);
    text += R"(,"y":)";
    appendCoordinate(text, point.y);
}

std::string formatSource(ActorId source) {
    return source.valid() && !isPropId(source) ? std::to_string(source.value) : "null";
}

void beginEventLine(std::string& text, Tick tick, std::string_view name, ActorId actor) {
    text.append(R"({"tick":)").append(fmt::format_int{tick}.c_str());
    text.append(R"(,"event":")").append(isPropId(actor) ? propEventPrefix : "").append(name);
    if (isPropId(actor)) return append(text, R"(","prop":{})", propNumber(actor));
    text.append(R"(","actor":)").append(actor.valid() ? fmt::format_int{actor.value}.c_str() : "null");
}

} // namespace

EventJsonLinesWriter::QuotedNames::QuotedNames(std::string_view owner, std::span<const AbilityDef> defs)
    : id(toJsonString(owner)) {
    for (const AbilityDef& ability : defs) abilities.push_back(toJsonString(ability.id));
}

EventJsonLinesWriter::EventJsonLinesWriter(const Data& data, const RoomDef& room)
    : playerNames_("player", data.player.abilities) {
    for (const EnemyDef& enemy : data.enemies)
        enemyNames_.emplace_back(enemy.id.substr(enemy.isProp() ? propIdPrefix.size() : 0), enemy.abilities);
    for (const ItemDef& item : data.game.lootRules.items) quotedItemIds_.push_back(toJsonString(item.id));
    for (const ExitDef& exit : room.exits) quotedExitTargets_.push_back(toJsonString(exit.to));
}

std::vector<std::string_view> EventJsonLinesWriter::allEventNames() {
    std::vector<std::string_view> all = eventNames();
    all.insert(all.end(), {positionEventName, endEventName});
    return all;
}

void EventJsonLinesWriter::writeProgressFields(const EventPayload& what) {
    const auto nameAt = [](const std::vector<std::string>& all, auto id) {
        return id.index() < all.size() ? all[id.index()].c_str() : "null";
    };
    const auto looted = [&](const LootDropped& event) {
        append(text_, R"(,"coins":{},"item":{},"points":{})", event.lootDrop.coins,
               nameAt(quotedItemIds_, event.lootDrop.item), event.points);
    };
    const auto pickedUp = [&](const LootPickedUp& event) {
        append(text_, R"(,"coins":{},"item":{},"carried":{})", event.lootDrop.coins,
               nameAt(quotedItemIds_, event.lootDrop.item), event.totalCoins);
    };
    const auto shade = [&](const DroppedCoinsChanged& event) {
        append(text_, R"(,"part":"{}","coins":{})", nameOf(event.part), event.coins);
        appendPoint(text_, event.at);
    };
    const auto checkpoint = [&](const CheckpointReached& event) { appendPoint(text_, event.at); };
    const auto exited = [&](const ExitRequested& event) {
        append(text_, R"(,"exit":{},"to":{})", event.exit.value + 1, nameAt(quotedExitTargets_, event.exit));
    };
    const auto woke = [&](const EnemyWoke& event) { append(text_, R"(,"emerges":{})", event.emergesFromGround); };
    std::visit(Overloaded{looted, pickedUp, shade, checkpoint, exited, woke, [](const auto&) {}}, what);
}

void EventJsonLinesWriter::writeBlockFields(const EventPayload& what) {
    const auto healed = [&](const ActorHealed& event) {
        append(text_, R"(,"source":{},"amount":{},"hp":{})", formatSource(event.source), event.amount, event.hp);
    };
    const auto modified = [&](const ModifierApplied& event) {
        append(text_, R"(,"modifier":{})", toJsonString(toText(event.modifier)));
    };
    const auto part = [&](const PartDamaged& event) {
        append(text_, R"(,"part":{},"hp":{})", toJsonString(toText(event.part)), event.hp);
    };
    const auto reacted = [&](const ReactionFired& event) {
        append(text_, R"(,"reaction":{},"on":"{}")", event.reactionNumber, nameOf(event.trigger));
    };
    const auto seized = [&](const ActorSeized& event) { append(text_, R"(,"holder":{})", event.holder.value); };
    const auto escaped = [&](const ActorEscaped& event) { append(text_, R"(,"holder":{})", event.holder.value); };
    const auto struck = [&](const ShotStruck& event) {
        append(text_, R"(,"result":"{}")", nameOf(event.result));
        appendPoint(text_, event.at);
    };
    const auto cue = [&](const CuePlayed& event) {
        append(text_, R"(,"look":"{}","sound":"{}")", nameOf(event.look), nameOf(event.sound));
    };
    const auto limit = [&](const SpawnLimitReached& event) { append(text_, R"(,"limit":"{}")", nameOf(event.limit)); };
    const auto collided = [&](const PropCollided& event) { appendPoint(text_, event.at); };
    const auto cut = [&](const ChainCut& event) { appendPoint(text_, event.at); };
    std::visit(Overloaded{collided, cut, healed, modified, part, reacted, seized, escaped, struck, cue, limit,
                          [&](const auto&) { writeProgressFields(what); }},
               what);
}

void EventJsonLinesWriter::writeFields(const EventPayload& what) {
    const auto spawned = [&](const ActorSpawned& event) {
        append(text_, R"(,"id":{})", quotedNamesFor(event.kind).id);
        appendPoint(text_, event.at);
    };
    const auto changed = [&](const AiStateChanged& event) {
        append(text_, R"(,"from":"{}","to":"{}","reason":"{}")", nameOf(event.from), nameOf(event.to),
               nameOf(event.reason));
    };
    const auto attacked = [&](const AttackPhaseChanged& event) {
        append(text_, R"(,"ability":{},"part":"{}")", quotedNamesFor(event.kind).abilities.at(event.ability.index()),
               nameOf(event.part));
    };
    const auto linked = [&](const Linked& event) {
        append(text_, R"(,"kind":"{}","part":"{}")", nameOf(event.kind), nameOf(event.part));
    };
    const auto damaged = [&](const ActorDamaged& event) {
        append(text_, R"(,"source":{},"amount":{},"hp":{},"type":"{}")", formatSource(event.source), event.amount,
               event.hp, nameOf(event.type));
    };
    const auto guarded = [&](const HitGuarded& event) { appendPoint(text_, event.at); };
    const auto afflicted = [&](const StatusApplied& event) {
        append(text_, R"(,"status":"{}","seconds":{})", nameOf(event.status), event.seconds);
    };
    const auto teleported = [&](const ActorTeleported& event) { appendPoint(text_, event.to); };
    const auto moved = [&](const PlayerMoveEvent& event) {
        append(text_, R"(,"feat":"{}")", nameOf(event.moveKind));
        appendPoint(text_, event.at);
    };
    const auto died = [&](const ActorDied& event) { appendPoint(text_, event.at); };
    const auto shotEnded = [&](const ProjectileEnded& event) { appendPoint(text_, event.at); };
    const auto door = [&](const DoorToggled& event) {
        append(text_, R"(,"door":{},"open":{})", event.door.value + 1, event.open);
    };
    const auto telegraphed = [&](const TelegraphStarted& event) { appendPoint(text_, event.at); };
    const auto phase = [&](const BossPhaseChanged& event) { append(text_, R"(,"phase":{})", event.phase); };
    const auto fightEnded = [&](const BossFightEnded& event) { append(text_, R"(,"won":{})", event.won); };
    std::visit(Overloaded{spawned, telegraphed, phase, fightEnded, [](const BossFightStarted&) {}, changed, attacked,
                          linked, damaged, guarded, afflicted, teleported, moved, died, shotEnded, door,
                          [&](const auto&) { writeBlockFields(what); }},
               what);
}

void EventJsonLinesWriter::write(const Event& event) {
    beginEventLine(text_, event.tick, event.name(), event.actor);
    writeFields(event.payload);
    text_ += "}\n";
}

void EventJsonLinesWriter::writePositions(const State& state) {
    const auto line = [&](ActorId actor, const Body& body) {
        beginEventLine(text_, state.tick - 1, positionEventName, actor);
        appendPoint(text_, body.position);
        text_ += "}\n";
    };
    if (state.player.alive()) line(playerId, state.player.body);
    for (const Enemy& enemy : state.enemies)
        if (enemy.alive()) line(enemy.id, enemy.body);
    for (const Prop& prop : state.props.all) {
        beginEventLine(text_, state.tick - 1, positionEventName, prop.id);
        appendPoint(text_, prop.rigidMotion.position);
        text_ += R"(,"angle":)";
        appendCoordinate(text_, prop.rigidMotion.angle / radians(1));
        text_ += "}\n";
    }
}

void EventJsonLinesWriter::writeEnd(const State& state) {
    const auto entry = [&](ActorId actor, ArchetypeId kind, const Body& body, const HealthState& healthState,
                           AiStateId now) {
        append(text_, R"({{"actor":{},"id":{})", actor.value, quotedNamesFor(kind).id);
        appendPoint(text_, body.position);
        append(text_, R"(,"hp":{},"state":"{}"}})", healthState.hp, nameOf(now));
    };
    append(text_, R"({{"tick":{},"event":"{}","hash":"{}","actors":[)", state.tick, endEventName, computeHash(state));
    entry(playerId, {}, state.player.body, state.player.healthState, playerStateId(state.player, state.tick));
    for (const Enemy& enemy : state.enemies) {
        text_ += ',';
        entry(enemy.id, enemy.kind, enemy.body, enemy.healthState, enemy.fsm.state);
    }
    text_ += "]}\n";
}

} // namespace ledgehound
