#include "editor/documents/data_folder_fixture.hpp"

#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>

#include <SDL_events.h>

namespace ledgehound::save_ui_test {
namespace {

using namespace data_folder_fixture;
using testing::IsEmpty;
using testing::SizeIs;

class SaveUiTest : public DataFolderTest {
protected:
    /// One run of the game. Its end is a crash unless it has quit.
    struct Game {
        Game(const ProjectPaths& paths, std::optional<fs::path> stateFolder)
            : session(load(paths), {}), saveUi(session, std::move(stateFolder)) {
            saveUi.attach(paths);
        }
        void runFor(double seconds) {
            for (const double end = now + seconds; now < end; now += 1.0 / 60) saveUi.update(now);
        }
        bool press(SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
            return saveUi.handleEvent({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
        }

        EditorSession session;
        SaveUi saveUi;
        double now = 0;
    };

    Game start() const { return {placeOf("rooms/hall.toml"), state.path()}; }
    std::vector<fs::path> stateFiles() const {
        std::vector<fs::path> files;
        for (const auto& entry : fs::recursive_directory_iterator{state.path()})
            if (entry.is_regular_file()) files.push_back(entry.path());
        std::ranges::sort(files, {}, &fs::path::extension);
        return files;
    }

    TempFolder state;
};

TEST_F(SaveUiTest, AnExternalEditAppliesWithinHalfASecond) {
    Game game = start();
    game.runFor(0.02);
    write("enemies/imp.toml", impFile(6));
    game.runFor(0.4);
    EXPECT_EQ(running(game.session).move.runSpeed, 6);
}

TEST_F(SaveUiTest, EveryKindOfEditOutlivesACrash) {
    Data edited;
    {
        Game game = start();
        draftOf(game.session).abilities = {{.id = "咬 \"it\"", .weight = 1.0 / 3}};
        game.session.draft().enemies.push_back({.id = "zombie"});
        game.session.draft().game.gravity = 33;
        game.session.draft().player.size.x = 0.6;
        for (const Tunable& tunable : listTunables(game.session.draft()))
            if (auto* const* number = std::get_if<double*>(&tunable.field.ref);
                number && tunable.path.starts_with("tree."))
                **number *= 0.5;
        paint(game.session, 0);
        edited = game.session.committedContent().data();
        game.runFor(0.6);
        EXPECT_THAT(stateFiles(), SizeIs(2)) << "written while it runs, beside its lock";
        EXPECT_FALSE(start().saveUi.hasRecoveryOffer()) << "a running game's edits are its own";
    }
    Game game{placeOf("rooms/cellar.toml"), state.path()};
    ASSERT_TRUE(game.saveUi.hasRecoveryOffer());
    game.saveUi.answerRecoveryOffer(true);
    EXPECT_TRUE(game.session.committedContent().data() == edited);
    ASSERT_THAT(game.saveUi.documentSync()->rooms(), SizeIs(2));
    EXPECT_EQ(game.saveUi.documentSync()->rooms()[1].editedRoom().terrain.at(0, 3), Tile::Solid);
    EXPECT_FALSE(game.saveUi.hasNotices());
    EXPECT_THAT(stateFiles(), SizeIs(2));
}

TEST_F(SaveUiTest, RecoveredEditsConflictWithWhatTheFilesHaveSinceGained) {
    {
        Game game = start();
        setSpeed(game.session, 9);
        paint(game.session, 7);
    }
    write("enemies/imp.toml", impFile(2, 4));
    write("rooms/hall.toml", roomFile("#......."));
    Game game = start();
    game.saveUi.answerRecoveryOffer(true);
    EXPECT_THAT(game.saveUi.documentSync()->data().conflicts(), SizeIs(1));
    EXPECT_TRUE(game.saveUi.documentSync()->rooms()[0].inConflict());
    EXPECT_EQ(running(game.session).health.hp, 4);
    EXPECT_EQ(running(game.session).move.runSpeed, 9);
}

TEST_F(SaveUiTest, ARecoveryFileOfTheFirstFormatIsReadAndANewerOneIsLeftAlone) {
    {
        Game game = start();
        setSpeed(game.session, 9);
    }
    const std::string file = stateFiles().back().string();
    state.write(file, "format = 99\n");
    EXPECT_FALSE(start().saveUi.hasRecoveryOffer());
    EXPECT_EQ(state.read(file), "format = 99\n");

    state.write(file, "format = 1\n[[data]]\nowner = \"ant\"\n[data.now.health]\nhp = 7\n");
    Game game = start();
    game.saveUi.answerRecoveryOffer(true);
    EXPECT_EQ(running(game.session, "ant").health.hp, 7);
}

TEST_F(SaveUiTest, QuittingAsksFirstAndEachAnswerLeavesNothingBehind) {
    EXPECT_TRUE(start().saveUi.requestQuit());
    {
        Game game = start();
        setSpeed(game.session, 8);
        EXPECT_FALSE(game.saveUi.requestQuit());
        EXPECT_TRUE(game.press(SDLK_ESCAPE));
        EXPECT_FALSE(game.saveUi.quitting() || game.session.paused());
        EXPECT_FALSE(game.saveUi.requestQuit());
        game.saveUi.discardAndQuit();
    }
    EXPECT_THAT(stateFiles(), IsEmpty());
    {
        Game game = start();
        setSpeed(game.session, 9);
        EXPECT_FALSE(game.saveUi.requestQuit());
        game.press(SDLK_RETURN);
        EXPECT_TRUE(game.saveUi.quitting());
    }
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(9));
    EXPECT_THAT(stateFiles(), IsEmpty());
}

TEST_F(SaveUiTest, TheKeysUndoRedoAndSave) {
    Game game = start();
    setSpeed(game.session, 9);
    EXPECT_FALSE(game.press(SDLK_z));
    game.press(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(running(game.session).move.runSpeed, 5);
    game.press(SDLK_z, KMOD_LCTRL | KMOD_LSHIFT);
    game.press(SDLK_s, KMOD_LCTRL);
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(9));
}

TEST_F(SaveUiTest, WithoutAStateFolderNoFileIsWatched) {
    Game game{placeOf("rooms/hall.toml"), std::nullopt};
    write("enemies/imp.toml", impFile(6));
    game.runFor(1);
    EXPECT_EQ(running(game.session).move.runSpeed, 5);
}

} // namespace
} // namespace ledgehound::save_ui_test
