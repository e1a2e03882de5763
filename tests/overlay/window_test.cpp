#include "overlay/background_process.hpp"
#include "support/paths.hpp"

#include <ledgehound/editor/panel_layout.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>

namespace ledgehound::window_test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

/// The real program in a real window, on an X server of its own.
class WindowTest : public testing::Test {
protected:
    void SetUp() override {
        std::string pattern = fs::temp_directory_path() / "ledgehound-window-XXXXXX";
        ASSERT_NE(mkdtemp(pattern.data()), nullptr);
        folder_ = pattern;
        server_.emplace(Words{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"},
                        folder_ / "server");
        waitUntil([&] { return server_->output().ends_with('\n') || server_->status(); });
        const std::string number = server_->output();
        ASSERT_TRUE(number.ends_with('\n')) << "Xvfb did not start. Is it installed?\n" << server_->errors();
        display_ = "DISPLAY=:" + number.substr(0, number.size() - 1);
    }

    void TearDown() override {
        game_.reset();
        server_.reset();
        fs::remove_all(folder_);
    }

    void play(std::string_view grid, const Words& options) {
        std::ofstream{folder_ / "room.txt"} << grid;
        Words command{"env", display_, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy", "SPDLOG_LEVEL=debug",
                      // X11's graphics drivers leak, and are unloaded before they can be told from the game.
                      "ASAN_OPTIONS=detect_leaks=0", "XDG_STATE_HOME=" + (folder_ / "state").string(),
                      "XDG_CONFIG_HOME=" + (folder_ / "config").string(),
                      "XDG_DATA_HOME=" + (folder_ / "share").string(), programPath(), "play", folder_ / "room.txt"};
        command.insert(command.end(), options.begin(), options.end());
        game_.emplace(command, folder_ / "game");
        const Words selection{"search", "--onlyvisible", "--name", "Ledgehound", "windowmove", "0", "0", "windowfocus"};
        waitUntil([&] { return game_->status() || xdotool(selection); });
        ASSERT_EQ(game_->status(), std::nullopt) << log();
    }

    bool xdotool(Words words) const {
        words.insert(words.begin(), {"env", display_, "xdotool"});
        BackgroundProcess tool{words, folder_ / "xdotool"};
        waitUntil([&] { return tool.status().has_value(); });
        return tool.status() == 0;
    }
    void pointAt(Vec2 point) const {
        xdotool({"mousemove", fmt::format("{:.0f}", point.x), fmt::format("{:.0f}", point.y)});
    }
    void typeAt(Vec2 point, const std::string& text) const {
        pointAt(point);
        xdotool({"click", "1", "type", text});
        xdotool({"key", "Return"});
    }
    void dragFrom(Vec2 point, int dx) const {
        pointAt(point);
        // A press and a move within one slow frame are a click, which opens the box for typing. Return shuts it.
        xdotool({"key", "Return", "sleep", "0.4", "mousedown", "1", "sleep", "0.4", "mousemove_relative", "--",
                 std::to_string(dx), "0", "sleep", "0.4", "mouseup", "1"});
    }

    /// Asks the game to terminate, and gives its exit status.
    std::optional<int> quit() {
        game_->terminate();
        waitUntil([&] { return game_->status().has_value(); });
        return game_->status();
    }

    /// Runs a command from the palette, again and again until the log has these words.
    bool runCommand(const std::string& name, std::string_view words, const std::string& answer = "") const {
        return repeatUntilLogged(words, [&] {
            xdotool({"key", "ctrl+p"});
            for (const std::string& line : {name, answer})
                if (!line.empty() && xdotool({"type", line})) xdotool({"key", "Return"});
        });
    }

    const fs::path& folder() const { return folder_; }
    std::string log() const { return game_->errors(); }
    bool logged(std::string_view words) const { return log().find(words) != std::string::npos; }
    /// A window that is still opening drops input, so the input is repeated until the log shows that it arrived.
    bool repeatUntilLogged(std::string_view words, const std::function<void()>& gesture) const {
        return waitUntil([&] {
            gesture();
            return waitUntil([&] { return logged(words); }, 15);
        });
    }

private:
    fs::path folder_;
    std::string display_;
    std::optional<BackgroundProcess> server_;
    std::optional<BackgroundProcess> game_;
};

TEST_F(WindowTest, AValueChangedInTheOverlayChangesWhatTheEnemyDoes) {
    ASSERT_NO_FATAL_FAILURE(
        play(".P..............h.\n"
             "##################\n",
             {"--overlay", "--god", "--set", "hunter.brain.rest=idle", "--set", "hunter.senses.chase_radius=2", "--set",
              "hunter.senses.vision_radius=0", "--set", "hunter.senses.lose_radius=0"}));
    const Vec2 panel = PanelLayout{{1280, 720}}.tuningPanelRect.min;
    const Vec2 searchBox = panel + Vec2{180, 17};
    const Vec2 firstResult = panel + Vec2{180, 68};

    ASSERT_TRUE(repeatUntilLogged("edit hunter.senses.chase_radius=40\n", [&] {
        typeAt(searchBox, "chase_radius");
        typeAt(firstResult, "40");
    })) << log();
    ASSERT_TRUE(waitUntil([&] { return logged("inChaseZone"); })) << log();
    EXPECT_LT(log().find("chase_radius=40"), log().find("inChaseZone")) << log();
    EXPECT_FALSE(logged("leftAllZones")) << log();

    ASSERT_TRUE(repeatUntilLogged("edit hunter.senses.chase_radius=0\n", [&] { dragFrom(firstResult, -400); }))
        << log();
    EXPECT_TRUE(waitUntil([&] { return logged("leftAllZones"); })) << log();

    // In a small window the panels shrink, and still work.
    ASSERT_TRUE(xdotool({"search", "--onlyvisible", "--name", "Ledgehound", "windowsize", "800", "500"}));
    const PanelLayout small{{800, 500}};
    EXPECT_TRUE(repeatUntilLogged("edit hunter.senses.chase_radius=7\n", [&] {
        typeAt(small.tuningPanelRect.min + (firstResult - panel) * small.scale, "7");
    })) << log();
}

TEST_F(WindowTest, GetHitRewindLengthenTheWindupSeeTheWhatIfSaveAndReload) {
    const fs::path file = folder() / "data" / "enemies" / "猎犬.toml";
    const auto textWith = [](std::string_view windup) {
        return fmt::format("# 快\r\n[brain]\r\nengagement = 'approach_attack'\r\n[[ability]]\r\nid = 'nip'\r\n"
                           "range_radius = 2\r\ncooldown = 600\r\nwindup = {}  # 秒\r\n",
                           windup);
    };
    fs::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << textWith("0.5");
    const Words options{"--overlay", "--data", folder() / "data", "--spawn", "猎犬@3,1", "--record", folder() / "run"};
    const auto alley = ".P......\n########\n";
    ASSERT_NO_FATAL_FAILURE(play(alley, options));
    ASSERT_TRUE(waitUntil([&] { return logged("attackDone"); })) << log();

    const PanelLayout layout{{1280, 720}};
    ASSERT_TRUE(repeatUntilLogged("where a hit on the player begins", [&] {
        pointAt(layout.playbackBarRect.min + Vec2{30, 16});
        xdotool({"click", "1"});
    })) << log();
    ASSERT_TRUE(repeatUntilLogged("edit 猎犬.ability.nip.windup=1.5\n", [&] {
        typeAt(layout.tuningPanelRect.min + Vec2{180, 17}, "nip.windup");
        typeAt(layout.tuningPanelRect.min + Vec2{180, 68}, "1.5");
    })) << log();
    EXPECT_TRUE(waitUntil([&] { return logged("takes 1, from +1.50 s; before, it takes 1, from +0.50 s"); })) << log();

    const std::size_t before = log().size();
    xdotool({"key", "p"});
    ASSERT_TRUE(waitUntil([&] { return log().find("attackDone", before) != std::string::npos; })) << log();
    ASSERT_TRUE(repeatUntilLogged("saved ", [&] { xdotool({"key", "ctrl+s"}); })) << log();
    ASSERT_EQ(quit(), 0) << log();
    std::ifstream saved{file, std::ios::binary};
    EXPECT_EQ(std::string(std::istreambuf_iterator<char>{saved}, {}), textWith("1.5"));

    BackgroundProcess verify{{programPath(), "replay", "--verify", folder() / "run"}, folder() / "verify"};
    waitUntil([&] { return verify.status().has_value(); });
    EXPECT_EQ(verify.status(), 0) << verify.errors();

    // The attack begins in tick 1, and with its recovery lasts 1.8 s.
    ASSERT_NO_FATAL_FAILURE(play(alley, options));
    EXPECT_TRUE(waitUntil([&] { return logged("tick 109: 猎犬 1: Attack -> Approach"); })) << log();
}

TEST_F(WindowTest, DeleteRemovesAnEnemyOnlyWhileThePointerIsInTheViewport) {
    ASSERT_NO_FATAL_FAILURE(play(".P....h.\n########\n", {"--overlay", "--god"}));
    const PanelLayout layout{{1280, 720}};
    const auto setRadius = [&](const std::string& value) {
        return repeatUntilLogged("chase_radius=" + value + '\n', [&] {
            typeAt(layout.tuningPanelRect.min + Vec2{180, 17}, "chase_radius");
            typeAt(layout.tuningPanelRect.min + Vec2{180, 68}, value);
        });
    };
    const auto deleteAt = [&](Vec2 point) {
        pointAt(point);
        xdotool({"sleep", "0.3", "key", "Delete"});
    };
    ASSERT_TRUE(setRadius("41")) << log();
    for (const Box& panel : {layout.bottomPanelRect, layout.timelineRect, layout.tuningPanelRect})
        deleteAt(panel.centre());
    ASSERT_TRUE(setRadius("42")) << log();
    EXPECT_FALSE(logged("remove ")) << log();
    EXPECT_TRUE(repeatUntilLogged("remove ", [&] { deleteAt(layout.viewport.centre()); })) << log();
}

TEST_F(WindowTest, AnEnemyWithATrackAndATreeIsMadeAndSavedWithNoTextEditor) {
    fs::create_directory(folder() / "data");
    ASSERT_NO_FATAL_FAILURE(
        play(".P..............\n################\n", {"--overlay", "--god", "--data", folder() / "data"}));
    ASSERT_TRUE(runCommand("new enemy", "new enemy ogre", "ogre")) << log();
    xdotool({"key", "ctrl+2"});
    ASSERT_TRUE(runCommand("add move track", "Add ogre.ability.swing.move.1")) << log();
    ASSERT_TRUE(runCommand("new tree", "new tree brute", "brute")) << log();
    ASSERT_TRUE(repeatUntilLogged("brute.toml", [&] { xdotool({"key", "ctrl+s"}); })) << log();
    ASSERT_EQ(quit(), 0) << log();

    std::string enemy;
    std::getline(std::ifstream{folder() / "data" / "enemies" / "ogre.toml"}, enemy, '\0');
    EXPECT_NE(enemy.find("tree = \"brute\""), std::string::npos) << enemy;
    EXPECT_NE(enemy.find("[[ability.move]]"), std::string::npos) << enemy;
}

TEST_F(WindowTest, AnInterruptAsksNothingAndKeepsTheUnsavedEdits) {
    ASSERT_NO_FATAL_FAILURE(play(".P....h.\n########\n", {"--overlay", "--god"}));
    const Vec2 panel = PanelLayout{{1280, 720}}.tuningPanelRect.min;
    ASSERT_TRUE(repeatUntilLogged("edit hunter.senses.chase_radius=41\n", [&] {
        typeAt(panel + Vec2{180, 17}, "chase_radius");
        typeAt(panel + Vec2{180, 68}, "41");
    })) << log();
    ASSERT_EQ(quit(), 0) << log();
    EXPECT_TRUE(logged("keeping the unsaved edits")) << log();
    std::string kept;
    for (const auto& entry : fs::recursive_directory_iterator{folder() / "state" / "ledgehound" / "recovery"})
        if (std::ifstream file{entry.path()}; entry.path().extension() == ".toml") std::getline(file, kept, '\0');
    EXPECT_NE(kept.find("chase_radius = 41"), std::string::npos) << kept;
}

} // namespace
} // namespace ledgehound::window_test
