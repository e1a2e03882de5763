#include "lab/fair/lab_fixtures.hpp"
#include "support/paths.hpp"

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/lab/fair/fairness_evidence.hpp>
#include <ledgehound/lab/fair/opening_analysis.hpp>

#include <fmt/format.h>

#include <cstdlib>
#include <iostream>
#include <map>

namespace ledgehound::judge_property_test {
namespace {

constexpr int randomSequences = 3000;

/// Writes an enemy whose one attack is made of random blocks.
class RandomAttackWriter {
public:
    explicit RandomAttackWriter(std::uint64_t seed) : random_(Random::fromSeedAndStream(19, seed)) {}

    std::string write() {
        const std::string kind = oneOf({"ground", "ground", "still", "air"});
        std::string text = fmt::format("move.kind = '{}'\n[[ability]]\nid = 'a'\ncooldown = 6\n", kind);
        text += line("range_radius", 1.5, 9) + line("windup", 0.1, 0.9);
        text += line("active", 0.05, 0.6);
        text += sometimes(0.5, "armour = true\n");
        const bool emits = random_.chance(0.55);
        if (!emits || random_.chance(0.25)) text += fmt::format("hitbox = [{{ {} }}]\n", hitbox());
        if (kind != "still" && random_.chance(0.4)) text += fmt::format("move = [{{ {} }}]\n", move(kind == "ground"));
        text += sometimes(0.15, "aim = [{ during = ['windup', 'active'], turn_rate = 90 }]\n");
        text += sometimes(0.15, "modifier = [{ during = ['windup', 'active'], intangible = true }]\n");
        if (emits) text += fmt::format("emit = [{{ shot = 's', {} }}]\n", emitter());
        if (emits) text += "[[shot]]\nid = 's'\n" + shot();
        return text +
               sometimes(0.15, "[[part]]\nid = 'spike'\noffset = [0.5, 0]\ncontact_damage = 1\nwhen = 'in_active'\n");
    }

private:
    std::string number(double least, double most) { return fmt::format("{:.2f}", random_.between(least, most)); }
    std::string line(std::string_view key, double least, double most) {
        return fmt::format("{} = {}\n", key, number(least, most));
    }
    std::string sometimes(double chance, const std::string& text) { return random_.chance(chance) ? text : ""; }
    std::string oneOf(const std::vector<std::string>& choices) { return choices[random_.next() % choices.size()]; }

    std::string hitbox() {
        const std::string shape =
            oneOf({"margin = [0.2, 0.2]", "radius = " + number(0.8, 4), "length = 14, aimed = true",
                   "length = 9, angle = -20, sweep = 100", "offset = [1, 0], size = [3, " + number(0.4, 5) + "]",
                   "offset = [0, -0.2], size = [40, " + number(0.4, 2) + "]"});
        return shape + oneOf({"", "", ", repeat = 2", ", launch = 2", ", hold = 1", ", status = 'burn'"});
    }

    std::string move(bool walks) {
        return oneOf({"kind = 'step', distance = " + number(0.5, 3),
                      "kind = 'charge', distance = 7, speed = " + number(6, 20),
                      "kind = 'teleport', destination = 'behind', distance = 1.2",
                      "kind = 'fly', distance = 6, speed = " + number(6, 16),
                      walks ? "kind = 'leap', leap_height = " + number(1, 4) : "kind = 'step', distance = 1"});
    }

    std::string emitter() {
        return oneOf({"count = 1", "count = 1", "count = 3, spread = " + number(20, 70), "count = 10, spread = 360",
                      "repeat = 3, interval = " + number(0.1, 0.5), "heading = 'forward', both_ways = true",
                      "at = 'aim', snap = 'floor', heading = 'up', marker = " + number(0.1, 0.6)});
    }

    std::string shot() {
        std::string text = line("speed", 4, 22);
        text += line("radius", 0.1, 0.7);
        text += line("lifetime", 0.6, 2.5);
        text += oneOf({"", "", "homing = 120\n", "gravity = 20\nterrain = 'bounce'\n", "arc_height = 2.5\n",
                       "returns = true\ndistance = 6\npierce = true\n", "terrain = 'follow'\n", "wave_amplitude = 1\n",
                       "gravity = 30\nterrain = 'rigid'\n"});
        return text + oneOf({"", "", "", line("blast_radius", 0.8, 3), "struck = 'reflect'\n"});
    }

    Random random_;
};

Data loadHeroWith(const std::string& hero, const std::string& enemyText) {
    static const std::map<std::string, Data> heroes = [] {
        const UseShippedData useShippedData;
        Diagnostics diagnostics;
        std::map<std::string, Data> all;
        for (const char* const name : {"", "nimble", "heavy", "shooter"})
            all[name] = loadData({.hero = name}, diagnostics).value();
        return all;
    }();
    Data data = heroes.at(hero);
    withFileTexts({toughEnemy(enemyText)})(data);
    return data;
}

/// Any buttons at all, changed at random ticks. It shares nothing with the lab's search.
bool doesRandomPlayEscape(const FairnessTrial& trial, Tick earliestTick) {
    FairnessTrialRun run{trial};
    Random random{7};
    for (int count = 0; count < randomSequences; ++count) {
        const double changeChance = random.between(0.03, 0.3);
        Buttons held;
        for (run.restore(trial.start); !run.isPlayerHarmed() && !run.isOver(); run.step(held))
            if (run.now() == earliestTick || (run.now() > earliestTick && random.chance(changeChance)))
                for (std::size_t index = 0; index < enumNames<Button>.size(); ++index) {
                    const auto button = static_cast<Button>(index);
                    held.set(button, random.chance(button == Button::Run                               ? 0.8
                                                   : button <= Button::Right || button == Button::Jump ? 0.45
                                                                                                       : 0.2));
                }
        if (!run.isPlayerHarmed()) return true;
    }
    return false;
}

struct JudgeTally {
    std::map<FairnessVerdict, int> verdicts;
    int replayedEscapes = 0;
    int checkedProofs = 0;
};

void checkPlace(const PlaceAnalysis& place, JudgeTally& tally) {
    if (place.fightEscape) {
        Recording recording = place.setup.record();
        FairnessTrialRun{place.fight, &recording}.finish(*place.fightEscape);
        EXPECT_EQ(firstHarmOnTrial(recording), std::nullopt);
        EXPECT_EQ(findFirstDesyncTick(recording), std::nullopt);
        ++tally.replayedEscapes;
    }
    const Tick afterReaction = place.alone.firstAnswerTick + secondsToTicks(fewPlaces.humanReactionSeconds);
    if (place.isTooQuick) {
        EXPECT_FALSE(
            doesRandomPlayEscape(place.alone, place.isInescapable ? place.alone.firstAnswerTick : afterReaction));
        ++tally.checkedProofs;
    }
}

void checkRandomAttack(int seed, JudgeTally& tally) {
    const std::string hero = std::array{"", "nimble", "heavy", "shooter"}[static_cast<std::size_t>(seed % 4)];
    const std::string text = RandomAttackWriter{static_cast<std::uint64_t>(seed)}.write();
    SCOPED_TRACE(fmt::format("seed {}, hero '{}':\n{}", seed, hero, text));
    LabJob job;
    const FairnessStage stage = makeFairnessStage(loadHeroWith(hero, text), {}, "e");
    const std::array attack{HarmSource{stage.enemy}};
    std::optional<FairnessVerdict> verdict;
    for (const AttackOpening& opening : findAttackOpenings(stage, attack, 1, job)) {
        if (opening.first != attack[0]) continue;
        OpeningAnalysis analysis{stage, opening, GridRows::All, fewPlaces};
        analysis.run(job);
        for (const PlaceAnalysis& place : analysis.places()) {
            checkPlace(place, tally);
            verdict = std::max(verdict, std::optional{judgePlace(place)});
        }
    }
    ++tally.verdicts[verdict.value_or(FairnessVerdict::Unknown)];
}

/// LEDGEHOUND_RANDOM_ATTACKS sets how many are made.
TEST(FairJudge, EveryEscapeReplaysAndRandomPlayFindsNoneWhereThereIsSaidToBeNone) {
    const char* const wanted = std::getenv("LEDGEHOUND_RANDOM_ATTACKS"); // NOLINT(concurrency-mt-unsafe)
    const int count = wanted != nullptr ? std::stoi(wanted) : 12;
    JudgeTally tally;
    for (int seed = 0; seed < count; ++seed) checkRandomAttack(seed, tally);
    for (const auto& [verdict, number] : tally.verdicts) std::cout << number << ' ' << nameOf(verdict) << '\n';
    std::cout << tally.replayedEscapes << " escapes replayed, " << tally.checkedProofs
              << " places with no escape played at random\n";
    EXPECT_GT(tally.replayedEscapes, count);
    EXPECT_GT(tally.checkedProofs, 0);
    EXPECT_LE(tally.verdicts[FairnessVerdict::Unknown], count / 20);
}

} // namespace
} // namespace ledgehound::judge_property_test
