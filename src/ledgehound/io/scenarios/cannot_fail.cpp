#include <ledgehound/ai/chart.hpp>
#include <ledgehound/io/scenarios/cannot_fail.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound {
namespace {

using Explanation = std::optional<std::string_view>;

constexpr std::string_view godModeExplanation = "with god = true nothing hurts the player";
constexpr auto eventsOfHarm = names(Damaged::name, Died::name, Afflicted::name);
constexpr auto eventsOfPlayerAlone =
    names(Moved::name, PickedUp::name, ShadeChanged::name, CheckpointReached::name, Exited::name, DoorMoved::name);
constexpr auto eventsOfEnemiesAlone =
    names(StateChanged::name, Linked::name, PathFailed::name, Guarded::name, Teleported::name, Looted::name, Woke::name,
          Telegraphed::name, FightStarted::name, PhaseChanged::name, FightEnded::name);

bool namesEnemy(std::string_view name) { return name != word::player && name != word::any && name != word::terrain; }

class CertaintyCheck {
public:
    explicit CertaintyCheck(const Scenario& scenario)
        : scenario_(scenario), terrain_(scenario.content.atlas().terrain()) {
        const Data& data = scenario.content.data();
        for (const EnemyDef& enemy : data.enemies) fullHp_[enemy.id] = enemy.health.hp;
        if (scenario.setup.placed) placed_ = scenario.content.room().actors;
        placed_.insert(placed_.end(), scenario.setup.spawns.begin(), scenario.setup.spawns.end());
        for (const auto* const actors : {&scenario.content.room().actors, &scenario.setup.spawns})
            for (const Placement& actor : *actors)
                fullHp_[actor.name] = std::max(fullHp_[actor.name], fullHp_[actor.id]);
        for (const Placement& actor : placed_)
            for (const std::string* const name : {&actor.id, &actor.name})
                kinds_[*name].insert(data.findEnemy(actor.id));
        fullHp_[word::player] = data.player.health.hp;
        fullHp_[word::any] =
            std::ranges::max_element(fullHp_, {}, [](const auto& entry) { return entry.second; })->second;

        // A jump may leave by an open top, and a fall by a pit.
        constexpr double beyondAnyJump = 20;
        const TerrainDef& def = scenario.content.room().terrain;
        const auto isClosed = [&](int y) {
            for (int x = 0; x < def.width; ++x)
                if (def.at(x, y) != Tile::Solid) return false;
            return true;
        };
        reachable_ = {{0, isClosed(0) ? 1 : -beyondAnyJump},
                      {terrain_.size().x, def.height + (isClosed(def.height - 1) ? -1 : beyondAnyJump)}};
    }

    /// Why nothing could break it, if that is so.
    Explanation whyItHolds(const Expectation& wanted) const {
        if (!wanted.counts()) return whyItAlwaysHolds(wanted);
        if (wanted.fewest() > 0) return whyItAlwaysHappens(wanted);
        const double actors = wanted.who == word::player ? 1 : 1.0 * static_cast<double>(placed_.size() + 1);
        if (scenario_.content.room().crowds.empty() && wanted.most() >= actors * scenario_.def.length())
            return "at_most is more than once in each tick";
        if (const Explanation cause = whyTheRoomRulesItOut(wanted)) return cause;
        if (const Explanation cause = whyItsKindRulesItOut(wanted)) return cause;
        return whyItNeverHappens(wanted);
    }

private:
    bool isGod(std::string_view name) const { return scenario_.setup.god && name == word::player; }

    Explanation whyItAlwaysHolds(const Expectation& wanted) const {
        const double full = fullHp_.at(wanted.who);
        const bool allowsFull =
            wanted.verb == Verb::EndsWithHp && Range{wanted.finalHp.x, wanted.finalHp.y}.contains(full);
        if (isGod(wanted.who) && (allowsFull || (wanted.verb == Verb::KeepsHp && wanted.leastHp <= full)))
            return godModeExplanation;
        if (allowsFull && wanted.finalHp.x == 0) return "that range holds any health from none to full";
        if (wanted.verb == Verb::StaysIn && wanted.area().contains(reachable_.min) &&
            wanted.area().contains(reachable_.max))
            return "that area holds the whole room";
        return std::nullopt;
    }

    Explanation whyItAlwaysHappens(const Expectation& wanted) const {
        if (wanted.who != word::player || wanted.after > 0 || wanted.fewest() > 1 ||
            wanted.most() != Expectation::noLimit)
            return std::nullopt;
        if (wanted.verb == Verb::Emits && wanted.object == Spawned::name) return "the player always spawns";
        const auto start = scenario_.setup.playerAt ? scenario_.setup.playerAt : scenario_.content.room().playerStart;
        if (wanted.verb == Verb::Reaches && start && wanted.area().grown({-0.5, 0}).contains(*start))
            return "the player starts there";
        return std::nullopt;
    }

    Explanation whyTheRoomRulesItOut(const Expectation& wanted) const {
        const RoomDef& room = scenario_.content.room();
        const std::string_view event = wanted.verb == Verb::Emits ? std::string_view{wanted.object} : "";
        if ((event == DoorMoved::name && room.doors.empty()) || (event == Exited::name && room.exits.empty()) ||
            (event == CheckpointReached::name && room.checkpoints.empty()))
            return "the room has none";
        return std::nullopt;
    }

    Explanation whyItsKindRulesItOut(const Expectation& wanted) const {
        const auto kinds = kinds_.find(wanted.who);
        if (kinds == kinds_.end() || (wanted.verb != Verb::Takes && wanted.verb != Verb::Enters)) return std::nullopt;
        const auto canDoIt = [&](KindId id) {
            const Kind& kind = scenario_.content.kind(id);
            if (wanted.verb == Verb::Takes) return kind.walks() || (kind.crawls() && wanted.link != LinkKind::Jump);
            if (!kind.def->brain.tree.empty() || !kind.def->boss.phases.empty()) return true;
            return std::ranges::any_of(chartOf(kind, scenario_.content.data()).arrows, [&](const Arrow& arrow) {
                return wanted.state.value_or(arrow.to) == arrow.to &&
                       wanted.reason.value_or(arrow.reason) == arrow.reason;
            });
        };
        if (std::ranges::any_of(kinds->second, canDoIt)) return std::nullopt;
        return wanted.verb == Verb::Takes ? "it does not move by such links" : "its state machine has no such change";
    }

    Explanation whyItNeverHappens(const Expectation& wanted) const {
        if (wanted.hasOtherParty()) {
            const std::string_view victim = wanted.verb == Verb::Damages ? wanted.object : wanted.who;
            const std::string_view attacker = wanted.verb == Verb::Damages ? wanted.who : wanted.object;
            if (namesEnemy(attacker) && namesEnemy(victim)) return "enemies do not hurt each other";
            if (attacker == word::player && victim == word::player) return "the player does not hurt itself";
            // An enemy's only target is the player.
            if (isGod(victim) || (scenario_.setup.god && namesEnemy(attacker))) return godModeExplanation;
        }
        const auto emits = [&](std::span<const std::string_view> events) {
            return wanted.verb == Verb::Emits && std::ranges::count(events, wanted.object) > 0;
        };
        if (isGod(wanted.who) && (wanted.verb == Verb::Dies || emits(eventsOfHarm))) return godModeExplanation;
        if (wanted.who == word::player && emits(eventsOfEnemiesAlone)) return "only enemies have that event";
        if (namesEnemy(wanted.who) && emits(eventsOfPlayerAlone)) return "only the player has that event";
        if (wanted.verb != Verb::Reaches) return std::nullopt;
        const Box area = wanted.area().grown(Expectation::areaSlack);
        if (!area.overlaps(reachable_)) return "that area is outside the room";
        std::vector<Edge> edges;
        terrain_.gather(area, edges);
        if (terrain_.contains(Material::Solid, area.centre()) &&
            std::ranges::none_of(edges, [&](const Edge& edge) { return overlaps(area, edge); }))
            return "that area is inside a wall";
        return std::nullopt;
    }

    const Scenario& scenario_;
    const Terrain& terrain_;
    /// The most that anybody who answers to a name has.
    std::map<std::string_view, double> fullHp_;
    /// Where feet can be.
    Box reachable_;
    std::vector<Placement> placed_;
    /// Of those who are placed, by each name that they answer to.
    std::map<std::string_view, std::set<KindId>> kinds_;
};

} // namespace

void checkThatItCanFail(const Scenario& scenario, Diagnostics& diagnostics) {
    const CertaintyCheck check{scenario};
    std::vector<Diagnostic> certain;
    for (const Expectation& wanted : scenario.def.expectations)
        if (const Explanation cause = check.whyItHolds(wanted))
            certain.push_back({Severity::Warning, wanted.source,
                               fmt::format("'{}' could never fail: {}", sentenceOf(wanted), *cause)});
    for (Diagnostic& diagnostic : certain) {
        if (certain.size() == scenario.def.expectations.size()) diagnostic.severity = Severity::Error;
        diagnostics.add(diagnostic);
    }
}

} // namespace ledgehound
