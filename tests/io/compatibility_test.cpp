#include "support/paths.hpp"
#include "support/temp_dir.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/room_file.hpp>
#include <ledgehound/lab/results/results_file.hpp>
#include <ledgehound/scenario/scenario_file.hpp>

/// The fixtures are files as a release stored them, and are never edited. Saves and replays have theirs beside their
/// other tests.
namespace ledgehound::compatibility_test {
namespace {

using testing::IsEmpty;

struct Compatibility : testing::Test {
    const std::filesystem::path fixtures = sourcePath("tests/io/fixtures");
    const DataOptions options{{fixtures / "data_format_1"}};
    Diagnostics diagnostics;
};

TEST_F(Compatibility, DataOfFormatOneOpensWhole) {
    Data data = loadData(options, diagnostics).value();
    const RoomDef room = loadRoom("old_workshop", {options}, diagnostics).value();
    EXPECT_TRUE(loadScenario(options.folders[0] / "scenarios" / "gap.toml", options, diagnostics));
    EXPECT_THAT(diagnostics.all(), IsEmpty());
    EXPECT_EQ(enemyById(data, "old_warden").health.hp, 48);
    EXPECT_EQ(enemyById(data, "old_warden").boss.phases.size(), 3U);
    EXPECT_NE(data.findTree("old_tree"), nullptr);
    EXPECT_EQ(room.name, "Workshop");
    EXPECT_FALSE(room.doors.empty() || room.terrain.platforms.empty());
}

TEST_F(Compatibility, AnEnemyWithItsOwnShapeDoesNotInheritASheet) {
    const TempFolder tempFolder;
    tempFolder.write("enemies/dressed.toml", "extends = 'walker'\nlook = { shape = 'bat', sheet = 'walker' }\n");
    tempFolder.write("enemies/heir.toml", "extends = 'walker'\n");
    Data data = loadData({{options.folders[0], tempFolder.path()}, {"guard.look.shape=imp"}}, diagnostics).value();
    EXPECT_EQ(enemyById(data, "lancer").look.sheet, "");
    EXPECT_EQ(enemyById(data, "guard").look.sheet, "");
    EXPECT_EQ(enemyById(data, "dressed").look.sheet, "walker");
    EXPECT_EQ(enemyById(data, "heir").look.sheet, "walker");
}

TEST_F(Compatibility, LabResultsOfFormatOneOpen) {
    const Findings findings = loadLabResults(fixtures / "results_format_1.json", diagnostics).value();
    EXPECT_EQ(findings.fairnessResult.value().attacks.at(0).ability, "swipe");
    EXPECT_EQ(findings.balanceResult.value().points.at(0).stats.runs, 4);
}

} // namespace
} // namespace ledgehound::compatibility_test
