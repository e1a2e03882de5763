#include "support/environment.hpp"
#include "support/paths.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/app/game/game.hpp>
#include <ledgehound/io/data/input_script_playback.hpp>

#include <SDL.h>
#include <gmock/gmock.h>

namespace ledgehound::live_game_test {
namespace {

/// A whole game as a person plays it, on SDL's dummy drivers and with user's folders of the test's own.
struct LiveGame : testing::Test {
    TempFolder tempFolder;
    std::optional<PreparedLaunch> launch;
    std::optional<CampaignSession> campaign;
    std::optional<Window> window;
    std::optional<Game> game;

    void start(const LaunchOptions& options) {
        for (const char* const name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"})
            setEnvironmentVariable(name, tempFolder.path().string());
        for (const char* const name : {"SDL_VIDEODRIVER", "SDL_AUDIODRIVER"}) SDL_setenv(name, "dummy", 1);
        Diagnostics diagnostics;
        launch = prepareLaunch(options, diagnostics).value();
        campaign.emplace(Journey{launch->roomFile, launch->roomOptions}, SaveSlot{{.file = saveFile()}, false});
        window.emplace("test", false, Vec2{640, 360});
        game.emplace(*window, launch->content, launch->setup, true);
        game->startCampaign(*launch, *campaign);
        game->frame(FrameClock::maxFrameSeconds);
    }
    std::filesystem::path saveFile() const { return tempFolder.path() / "save.toml"; }
    std::filesystem::path field() const {
        return tempFolder.write("field.txt", "........\n........\n.P......\n########\n");
    }
    const State& state() { return game->session().simulation().state(); }
    MenuController& menus() { return game->frontend().menus(); }

    static void send(SDL_EventType type, SDL_Scancode key) {
        SDL_Event event{.type = type};
        event.key.keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)};
        SDL_PushEvent(&event);
    }
    static void tap(SDL_Scancode key) {
        send(SDL_KEYDOWN, key);
        send(SDL_KEYUP, key);
    }
    void choose(std::initializer_list<const char*> labels) {
        if (!menus().isOpen()) tap(SDL_SCANCODE_ESCAPE);
        game->frame(0);
        for (const char* const label : labels) {
            const MenuPanelContent card = menus().menuPanel();
            const auto row = std::ranges::find(card.rows, label, &MenuRow::label);
            ASSERT_NE(row, card.rows.end()) << label;
            menus().scroll(static_cast<int>(row - card.rows.begin()) - card.selected);
            tap(SDL_SCANCODE_SPACE);
            game->frame(0);
        }
    }
    /// Slashes until the first enemy is hit, and returns straight after that tick.
    void landAHit() {
        const double hp = state().enemies.front().healthState.hp;
        tap(SDL_SCANCODE_X);
        for (int frame = 0; frame < 30 && state().enemies.front().healthState.hp == hp; ++frame)
            game->frame(secondsPerTick);
        ASSERT_LT(state().enemies.front().healthState.hp, hp);
    }
};

TEST_F(LiveGame, ATapShowsInTheNextFrameHoweverShortThatIs) {
    start({.room = field()});
    tap(SDL_SCANCODE_SPACE);
    game->frame(0.001);
    EXPECT_GT(state().player.body.position.y, 1);
}

TEST_F(LiveGame, ATapDuringHitStopIsAnsweredAsThatEnds) {
    start({.room = field(), .spawns = {"hunter@2.5,1"}, .god = true});
    landAHit();
    const Tick hitTick = state().tick;
    tap(SDL_SCANCODE_C);
    game->frame(secondsPerTick);
    EXPECT_EQ(state().tick, hitTick);
    for (int frame = 0; frame < 30 && state().tick == hitTick; ++frame) game->frame(secondsPerTick);
    EXPECT_TRUE(state().player.dashing(state().tick));
}

TEST_F(LiveGame, ReachesTheHashOfASimulationWithTheSameInput) {
    start({.inputScriptFile = tempFolder.write("keys", "0 right run\n20 right jump attack\n40 attack\n"), .god = true});
    for (int frame = 0; frame < 40; ++frame) game->frame(0.01 * (frame % 9));
    Simulation alone{launch->content, launch->setup};
    const auto apply = [&](const Command& command) { alone.apply(command); };
    while (alone.state().tick < state().tick)
        alone.step(applyInputScriptTick(*launch->script, alone.state().tick, apply));
    EXPECT_GT(state().tick, 60);
    EXPECT_EQ(computeHash(state()), computeHash(alone.state()));
}

TEST_F(LiveGame, TheMenuHoldsTheRunAndThePressThatClosesItDoesNotJump) {
    start({.room = field()});
    const Tick paused = state().tick;
    tap(SDL_SCANCODE_ESCAPE);
    game->frame(0.1);
    EXPECT_EQ(state().tick, paused);
    send(SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    game->frame(0.1);
    EXPECT_GT(state().tick, paused);
    EXPECT_TRUE(state().player.body.grounded());
    choose({"Quit"});
    EXPECT_TRUE(game->isQuitting());
}

TEST_F(LiveGame, DifficultyIsRecordedAndKeepsProgressAndEdits) {
    start({.room = tempFolder.write("duel.txt", "........\n........\n.Ph.....\n########\n"), .god = true});
    landAHit();
    const double hp = state().enemies.front().healthState.hp;
    game->session().draft().player.move.jumpHeight = 5;
    game->session().commit();
    choose({"Difficulty", "Hard"});
    EXPECT_EQ(state().playerProgress.difficulty, Difficulty::Hard);
    EXPECT_EQ(game->session().history().recording().setup.difficulty, Difficulty::Hard);
    EXPECT_EQ(state().enemies.front().healthState.hp, hp);
    EXPECT_EQ(game->session().committedContent().data().player.move.jumpHeight, 5);
}

TEST_F(LiveGame, ContinuesASavedPlaythroughAndKeepsItWhenTheRunBegins) {
    Diagnostics diagnostics;
    writeSave(saveFile(), {.room = "arena", .at = {4.5, 2}, .wallet = {.coins = 12}}, diagnostics);
    start({.room = field()});
    choose({"Continue"});
    EXPECT_EQ(state().playerProgress.wallet.coins, 12);
    EXPECT_EQ(state().player.body.position.x, 4.5);
    choose({"Begin the run"});
    EXPECT_EQ(state().playerProgress.wallet.coins, 0);
    ASSERT_TRUE(game->quit());
    EXPECT_EQ(readSave(saveFile(), diagnostics).value().room, firstCampaignRoom);
    EXPECT_EQ(readSave(tempFolder.path() / "save.1.toml", diagnostics).value().wallet.coins, 12);
}

TEST_F(LiveGame, ABossIsPractisedWithAHeroWhileThePlaythroughWaits) {
    const UseShippedData useShippedData;
    start({.room = field()});
    choose({"Practise a boss", "Warden", "Heavy"});
    EXPECT_EQ(game->session().committedContent().data().player.sheet, "heavy");
    send(SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
    for (int frame = 0; frame < 90; ++frame) game->frame(secondsPerTick);
    send(SDL_KEYUP, SDL_SCANCODE_RIGHT);
    EXPECT_TRUE(state().bossFights.at(0).isInProgress());

    choose({"Leave practice"});
    EXPECT_EQ(game->session().committedContent().data().player.sheet, "player");
    EXPECT_THAT(state().playerProgress.grantedMoves, testing::IsEmpty());
    ASSERT_TRUE(game->quit());
    Diagnostics diagnostics;
    EXPECT_EQ(readSave(saveFile(), diagnostics).value().rooms.size(), 1U);
}

TEST_F(LiveGame, DrawsTheSamePictureAfterTheRenderDeviceIsLost) {
    start({.room = field()});
    choose({});
    const auto picture = [&](const std::string& name) {
        game->frame(0);
        EXPECT_TRUE(window->savePng(tempFolder.path() / name));
        return tempFolder.read(name);
    };
    const std::string before = picture("before.png");
    SDL_Event lost{.type = SDL_RENDER_DEVICE_RESET};
    SDL_PushEvent(&lost);
    EXPECT_TRUE(picture("after.png") == before);
}

TEST_F(LiveGame, TimeDeathsAndHitsOutlastAResetAndAreSaved) {
    start({.room = tempFolder.write("pit.txt", "........\n........\n.Ph.....\n########\n")});
    Tick ticks = state().tick;
    for (; state().player.alive() && ticks < secondsToTicks(60); ++ticks) game->frame(secondsPerTick);
    const double hp = state().player.fullHp;
    const Tick played = state().tick;
    game->session().reset();
    ASSERT_TRUE(game->quit());
    Diagnostics diagnostics;
    const CampaignStats stats = readSave(saveFile(), diagnostics).value().stats;
    EXPECT_NEAR(stats.ticks, played, 1);
    EXPECT_EQ(stats.deaths, 1);
    EXPECT_EQ(stats.hitsTaken, hp);
}

} // namespace
} // namespace ledgehound::live_game_test
