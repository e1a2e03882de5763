#include "support/blocks.hpp"
#include "support/paths.hpp"

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/lab/duel/difficulty_curve.hpp>

#include <set>

namespace ledgehound::group_duel_test {
namespace {

using testing::IsSupersetOf;

Content arenaWith(const Data& data, std::initializer_list<std::string_view> ids) {
    DuelEnemies kinds;
    for (const std::string_view id : ids) kinds.push_back(data.findEnemy(id));
    return {data, makeDuelArena(data, kinds)};
}

DuelSeriesResult fightEverybody(const Content& content, const DuelOptions& options) {
    LabJob job;
    return runDuels(content, listHostileKinds(content), options, job).value();
}

TEST(GroupDuel, IsWonOnlyWhenAllAreDeadAndEachAttackHasItsRow) {
    const DuelSeriesResult duels = fightEverybody(arenaWith(testData(), {"hunter", "shooter", "hunter"}), {.runs = 30});
    const Recording& win = duels.evidenceReplays.at(0).recording;
    Simulation simulation = win.begin();
    EXPECT_EQ(simulation.state().enemies.size(), 3U);
    while (simulation.state().tick < win.length()) win.replayTick(simulation);
    EXPECT_TRUE(std::ranges::none_of(simulation.state().enemies, &Enemy::alive));
    for (const std::string_view row : {"hunter spit", "shooter shot"})
        EXPECT_GT(std::ranges::find(duels.stats.attacks, row, &DuelStats::AttackStats::ability)->hits, 0) << row;
}

TEST(GroupDuel, ACurveRisesWithTheEnemiesAndRestsInAnEmptyRoom) {
    const std::vector rooms{arenaWith(testData(), {"walker"}), arenaWith(testData(), {}),
                            arenaWith(testData(), {"hunter", "hunter", "guard", "bomber"})};
    LabJob job;
    const DifficultyCurve curve =
        measureDifficultyCurve(rooms, {}, {.runs = 20, .skill = BotSkill::Novice}, job).value();
    EXPECT_EQ(job.progress(), 1);
    EXPECT_GT(curve.rooms.at(2).stats.damagePerRun(), curve.rooms.at(0).stats.damagePerRun() + 1);
    EXPECT_GT(curve.rooms.at(2).deathsPerClear().value_or(1), 0);
    EXPECT_EQ(curve.rooms.at(1).stats.damagePerRun(), 0);
    EXPECT_EQ(curve.rooms.at(1).deathsPerClear(), 0);
}

/// The abilities that the bot starts in its evidence replays against a warden.
std::set<std::string> abilitiesUsedBy(const std::string& hero) {
    const UseShippedData useShippedData;
    Diagnostics diagnostics;
    const Data data = loadData({.hero = hero}, diagnostics).value();
    std::set<std::string> used;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const Recording recording =
            fightEverybody(arenaWith(data, {"warden"}), {.runs = 1, .seed = seed}).evidenceReplays.at(0).recording;
        for (Simulation simulation = recording.begin(); simulation.state().tick < recording.length();) {
            recording.replayTick(simulation);
            for (const Event& event : simulation.takeEvents())
                if (const auto* const attack = event.as<AttackPhaseChanged>();
                    attack && event.actor == playerId && attack->part == AttackPhase::Active)
                    used.insert(data.player.abilities[attack->ability.index()].id);
        }
    }
    return used;
}

TEST(GroupDuel, TheBotUsesEachHerosOwnMoves) {
    EXPECT_THAT(abilitiesUsedBy("nimble"), IsSupersetOf({"slash", "spell", "heal"}));
    EXPECT_THAT(abilitiesUsedBy("heavy"), IsSupersetOf({"slash", "parry"}));
    EXPECT_THAT(abilitiesUsedBy("shooter"), IsSupersetOf({"shoot", "grenade"}));
}

} // namespace
} // namespace ledgehound::group_duel_test
