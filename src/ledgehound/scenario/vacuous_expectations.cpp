#include <ledgehound/ai/machine/fsm_graph.hpp>
#include <ledgehound/scenario/vacuous_expectations.hpp>
#include <ledgehound/sim/history/used_data.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound {
namespace {

using VacuousReason = std::optional<std::string_view>;

constexpr std::string_view godModeExplanation = "with god = true nothing hurts the player";
constexpr auto damageEventNames = names(ActorDamaged::eventName, ActorDied::eventName, StatusApplied::eventName);
constexpr auto playerOnlyEventNames =
    names(PlayerMoveEvent::eventName, LootPickedUp::eventName, DroppedCoinsChanged::eventName,
          CheckpointReached::eventName, ExitRequested::eventName, DoorToggled::eventName);
constexpr auto enemyOnlyEventNames = names(
    AiStateChanged::eventName, Linked::eventName, PathFailed::eventName, LootDropped::eventName, EnemyWoke::eventName,
    TelegraphStarted::eventName, BossFightStarted::eventName, BossPhaseChanged::eventName, BossFightEnded::eventName);

bool isEnemyName(std::string_view name) {
    return name != keyword::player && name != keyword::any && name != keyword::terrain;
}

class VacuousExpectationCheck {
public:
    explicit VacuousExpectationCheck(const Scenario& scenario)
        : scenario_(scenario), terrain_(scenario.content.atlas().terrain()) {
        const Data& data = scenario.content.data();
        const Data used = filterToUsedData(data, scenario.content.room(), scenario.setup);
        isPlain_ = isPlainPlayer(used.player) && std::ranges::all_of(used.enemies, isPlainEnemy);
        for (const EnemyDef& enemy : data.enemies) fullHp_[enemy.id] = enemy.health.hp;
        if (scenario.setup.placed) placed_ = scenario.content.room().actors;
        placed_.insert(placed_.end(), scenario.setup.spawns.begin(), scenario.setup.spawns.end());
        for (const auto* const actors : {&scenario.content.room().actors, &scenario.setup.spawns})
            for (const EnemyPlacement& actor : *actors)
                fullHp_[actor.name] = std::max(fullHp_[actor.name], fullHp_[actor.id]);
        for (const EnemyPlacement& actor : placed_)
            for (const std::string* const name : {&actor.id, &actor.name})
                kinds_[*name].insert(data.findEnemy(actor.id));
        fullHp_[keyword::player] = data.player.health.hp;
        fullHp_[keyword::any] =
            std::ranges::max_element(fullHp_, {}, [](const auto& entry) { return entry.second; })->second;

        // A jump may leave by an open top, and a fall by a pit.
        constexpr double beyondAnyJump = 20;
        const TerrainDef& def = scenario.content.room().terrain;
        const auto isClosed = [&](int y) {
            for (int x = 0; x < def.width; ++x)
                if (def.at(x, y) != Tile::Solid) return false;
            return true;
        };
        reachableArea_ = {{0, isClosed(0) ? 1 : -beyondAnyJump},
                          {terrain_.size().x, def.height + (isClosed(def.height - 1) ? -1 : beyondAnyJump)}};
    }

    /// Why nothing could break it, if that is so.
    VacuousReason findVacuousReason(const Expectation& wanted) const {
        if (!wanted.countsOccurrences()) return reasonAlwaysHolds(wanted);
        if (wanted.minCount() > 0) return reasonAlwaysHappens(wanted);
        const double actors = wanted.who == keyword::player ? 1 : 1.0 * static_cast<double>(placed_.size() + 1);
        if (scenario_.content.room().crowds.empty() && wanted.maxCount() >= actors * scenario_.def.length())
            return "at_most is more than once in each tick";
        if (const VacuousReason cause = reasonImpossibleInRoom(wanted)) return cause;
        if (const VacuousReason cause = reasonImpossibleForArchetype(wanted)) return cause;
        return reasonNeverHappens(wanted);
    }

private:
    bool isGod(std::string_view name) const { return scenario_.setup.god && name == keyword::player; }

    VacuousReason reasonAlwaysHolds(const Expectation& wanted) const {
        const double full = fullHp_.at(wanted.who);
        const bool allowsFull = wanted.verb == ExpectationVerb::EndsWithHp &&
                                Range{wanted.finalHpRange.x, wanted.finalHpRange.y}.contains(full);
        if (isGod(wanted.who) && (allowsFull || (wanted.verb == ExpectationVerb::KeepsHp && wanted.minHp <= full)))
            return godModeExplanation;
        if (allowsFull && wanted.finalHpRange.x == 0) return "that range holds any health from none to full";
        if (wanted.verb == ExpectationVerb::StaysInArea && wanted.area().contains(reachableArea_.min) &&
            wanted.area().contains(reachableArea_.max))
            return "that area holds the whole room";
        return std::nullopt;
    }

    VacuousReason reasonAlwaysHappens(const Expectation& wanted) const {
        if (wanted.who != keyword::player || wanted.after > 0 || wanted.minCount() > 1 ||
            wanted.maxCount() != Expectation::noLimit)
            return std::nullopt;
        if (wanted.verb == ExpectationVerb::EmitsEvent && wanted.objectName == ActorSpawned::eventName)
            return "the player always spawns";
        const auto start = scenario_.setup.playerAt ? scenario_.setup.playerAt : scenario_.content.room().playerStart;
        if (wanted.verb == ExpectationVerb::ReachesArea && start && wanted.area().expanded({-0.5, 0}).contains(*start))
            return "the player starts there";
        return std::nullopt;
    }

    VacuousReason reasonImpossibleInRoom(const Expectation& wanted) const {
        const RoomDef& room = scenario_.content.room();
        const std::string_view event =
            wanted.verb == ExpectationVerb::EmitsEvent ? std::string_view{wanted.objectName} : "";
        if ((event == DoorToggled::eventName && room.doors.empty()) ||
            (event == ExitRequested::eventName && room.exits.empty()) ||
            (event == CheckpointReached::eventName && room.checkpoints.empty()))
            return "the room has none";
        return std::nullopt;
    }

    VacuousReason reasonImpossibleForArchetype(const Expectation& wanted) const {
        const auto kinds = kinds_.find(wanted.who);
        if (kinds == kinds_.end() ||
            (wanted.verb != ExpectationVerb::TakesLink && wanted.verb != ExpectationVerb::EntersState))
            return std::nullopt;
        const auto canDoIt = [&](ArchetypeId id) {
            const Archetype& kind = scenario_.content.kind(id);
            if (wanted.verb == ExpectationVerb::TakesLink)
                return kind.walks() ||
                       (kind.crawls() && wanted.link != LinkKind::Jump && !(wanted.link && isMidAirMove(*wanted.link)));
            if (!isPlain_ || !kind.def->brain.treeName.empty() || !kind.def->boss.phases.empty()) return true;
            return std::ranges::any_of(buildFsmGraph(kind, scenario_.content.data()).transitions,
                                       [&](const FsmTransitionInfo& transition) {
                                           return wanted.state.value_or(transition.to) == transition.to &&
                                                  wanted.reason.value_or(transition.reason) == transition.reason;
                                       });
        };
        if (std::ranges::any_of(kinds->second, canDoIt)) return std::nullopt;
        return wanted.verb == ExpectationVerb::TakesLink ? "it does not move by such links"
                                                         : "its state machine has no such change";
    }

    VacuousReason reasonNeverHappens(const Expectation& wanted) const {
        if (wanted.namesSecondActor()) {
            const std::string_view victim = wanted.verb == ExpectationVerb::Damages ? wanted.objectName : wanted.who;
            const std::string_view attacker = wanted.verb == ExpectationVerb::Damages ? wanted.who : wanted.objectName;
            if (isPlain_ && isEnemyName(attacker) && isEnemyName(victim)) return "enemies do not hurt each other";
            if (isPlain_ && attacker == keyword::player && victim == keyword::player)
                return "the player does not hurt itself";
            // A plain enemy's only target is the player.
            if (isGod(victim) || (isPlain_ && scenario_.setup.god && isEnemyName(attacker))) return godModeExplanation;
        }
        const auto emits = [&](std::span<const std::string_view> events) {
            return wanted.verb == ExpectationVerb::EmitsEvent && std::ranges::count(events, wanted.objectName) > 0;
        };
        if (isGod(wanted.who) && (wanted.verb == ExpectationVerb::Dies || emits(damageEventNames)))
            return godModeExplanation;
        if (wanted.who == keyword::player &&
            (emits(enemyOnlyEventNames) ||
             (isPlain_ && emits(names(HitGuarded::eventName, ActorTeleported::eventName)))))
            return "only enemies have that event";
        if (isEnemyName(wanted.who) && emits(playerOnlyEventNames)) return "only the player has that event";
        if (wanted.verb != ExpectationVerb::ReachesArea) return std::nullopt;
        const Box area = wanted.area().expanded(Expectation::areaTolerance);
        if (!area.overlaps(reachableArea_)) return "that area is outside the room";
        std::vector<Edge> edges;
        terrain_.appendEdgesInArea(area, edges);
        if (isPlain_ && terrain_.contains(TerrainMaterial::Solid, area.centre()) &&
            std::ranges::none_of(edges, [&](const Edge& edge) { return overlaps(area, edge); }))
            return "that area is inside a wall";
        return std::nullopt;
    }

    const Scenario& scenario_;
    const Terrain& terrain_;
    /// No one in it has blocks, which can do almost anything.
    bool isPlain_ = false;
    /// The highest full hp among the actors that match each name.
    std::map<std::string_view, double> fullHp_;
    /// Where feet can be.
    Box reachableArea_;
    std::vector<EnemyPlacement> placed_;
    /// The archetypes of the placed enemies, by each name that matches them.
    std::map<std::string_view, std::set<ArchetypeId>> kinds_;
};

} // namespace

void reportVacuousExpectations(const Scenario& scenario, Diagnostics& diagnostics) {
    const VacuousExpectationCheck check{scenario};
    std::vector<Diagnostic> certain;
    for (const Expectation& wanted : scenario.def.expectations)
        if (const VacuousReason cause = check.findVacuousReason(wanted))
            certain.push_back({Severity::Warning, wanted.source,
                               fmt::format("'{}' could never fail: {}", expectationToString(wanted), *cause)});
    for (Diagnostic& diagnostic : certain) {
        if (certain.size() == scenario.def.expectations.size()) diagnostic.severity = Severity::Error;
        diagnostics.add(diagnostic);
    }
}

} // namespace ledgehound
