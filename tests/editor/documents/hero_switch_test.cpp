#include "editor/documents/data_folder_fixture.hpp"

#include <ledgehound/editor/documents/document_sync.hpp>
#include <ledgehound/io/journey.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/sim/actors/player_meter.hpp>

namespace ledgehound::hero_switch_test {
namespace {

using testing::HasSubstr;

struct HeroFiles : data_folder_fixture::DataFolderTest {
    HeroFiles() {
        write("player.toml", "[health]\nhp = 7\n");
        write("heroes/monk.toml",
              "# A monk\nlocked = ['air_jump']\n[move]\nair_jumps = 2\n[meter]\nmax = 9\nregen = 1\n");
    }
    static void setJumpHeight(EditorSession& session, double height) {
        session.draft().player.move.jumpHeight = height;
        session.commit();
        session.endUndoStep();
    }

    Diagnostics diagnostics;
};

TEST_F(HeroFiles, AHeroLiesOverThePlayerAndUnderSet) {
    const PlayerDef player =
        loadData({.folders = {data.path()}, .settings = {"player.meter.max=4"}, .hero = "monk"}, diagnostics)
            .value()
            .player;
    EXPECT_EQ(player.health.hp, 7);
    EXPECT_EQ(player.move.air.airJumps, 2);
    EXPECT_EQ(player.meter.max, 4);
    EXPECT_FALSE(loadData({.folders = {data.path()}, .hero = "mnok"}, diagnostics));
    EXPECT_THAT(diagnostics.all().back().text(), HasSubstr("unknown hero 'mnok'"));
}

TEST_F(HeroFiles, EditsStayWithTheirHero) {
    const ProjectPaths paths = placeOf("rooms/hall.toml");
    EditorSession session{load(paths), {}};
    DocumentSync sync{paths, session};
    ASSERT_TRUE(sync.switchHero("monk", diagnostics));
    EXPECT_EQ(session.simulation().content().data().player.move.air.airJumps, 2);
    EXPECT_EQ(sync.unsavedCount(), 0U);
    EXPECT_FALSE(session.canUndo());

    setJumpHeight(session, 5);
    Diagnostics refusal;
    EXPECT_FALSE(sync.switchHero("", refusal));
    const std::filesystem::path recovery = data.write("recovery.toml", formatRecoveryFile(sync.unsavedEdits()));

    EditorSession later{load(paths), {}};
    DocumentSync laterSync{paths, later};
    laterSync.restore(readRecoveryFile(recovery, later.committedContent().data(), diagnostics).value());
    ASSERT_TRUE(laterSync.save(diagnostics));
    EXPECT_THAT(data.read("heroes/monk.toml"), testing::AllOf(HasSubstr("# A monk"), HasSubstr("jump_height = 5")));
    EXPECT_EQ(data.read("player.toml"), "[health]\nhp = 7\n");
    ASSERT_TRUE(laterSync.switchHero("", diagnostics));
    EXPECT_NE(later.committedContent().data().player.move.jumpHeight, 5);
}

TEST_F(HeroFiles, ASaveAndAReplayKeepAGrantedMoveAndTheMeter) {
    write("rooms/hall.toml",
          data_folder_fixture::roomFile("........", "[[pickup]]\nitem = 'wings'\nat = [1.5, 1.5]\n"));
    write("game.toml", "[[loot.item]]\nid = 'wings'\ngrants = 'air_jump'\n");
    ProjectPaths paths = placeOf("rooms/hall.toml");
    paths.options.data.hero = "monk";
    const Content content = load(paths);
    Simulation first{content, ledgehound::Setup{.god = true}};
    for (Tick tick = 0; tick < 2 * ticksPerSecond; ++tick) first.step();
    ASSERT_TRUE(writeSave(data.path() / "save.toml", Journey{paths.roomFile, paths.options}.save(first), diagnostics));

    const Journey continued{paths.roomFile, paths.options, readSave(data.path() / "save.toml", diagnostics)};
    const History history{content, continued.applySavedProgress(content, {})};
    ASSERT_TRUE(writeReplay(data.path() / "a.replay", {{history.recording()}}, diagnostics));
    const Simulation replayed{content, loadReplay(data.path() / "a.replay", diagnostics).value().runs.at(0).setup};
    EXPECT_THAT(replayed.state().playerProgress.grantedMoves, testing::ElementsAre("air_jump"));
    EXPECT_TRUE(replayed.state().playerProgress.hasCollected(content.room().pickups.at(0)));
    EXPECT_NEAR(readMeter(replayed.state(), content), 2, 1e-6);
}

} // namespace
} // namespace ledgehound::hero_switch_test
