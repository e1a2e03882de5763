#pragma once

#include "support/paths.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/io/replay/replay_file.hpp>

#include <gmock/gmock.h>
#include <ledgehound.h>

#include <memory>

namespace ledgehound {

/// A game with 16 units to a tile and y downward, whose terrain begins at (-160, 320). It uses only the C interface.
class TestHost {
public:
    static constexpr float tile = 16;
    static constexpr lh_vec2 origin{-160, 320};

    /// `rows` is drawn as on the screen, with # = H ^ for solid, one-way, ladder and spikes.
    explicit TestHost(const std::vector<std::string>& rows, const std::string& dataFolder = "",
                      std::span<const lh_door> doors = {}) {
        for (const std::string& row : rows)
            for (const char letter : row)
                tiles.push_back(static_cast<std::uint8_t>(std::string_view{".#=H^"}.find(letter)));
        terrain = {.width = static_cast<std::int32_t>(rows.front().size()),
                   .height = static_cast<std::int32_t>(rows.size()),
                   .tiles = tiles.data(),
                   .doors = doors.data(),
                   .door_count = static_cast<std::int32_t>(doors.size())};
        const std::string base = sourcePath("tests/data").string();
        const lh_options options{dataFolder.c_str(), base.c_str(), nullptr, 1, tile, 1, origin, 1};
        expectOk(lh_open_terrain(world(), &options, &terrain));
    }
    /// Its world is not open.
    TestHost() = default;

    lh_world* world() const { return world_.get(); }
    std::string message() const { return lh_message(world()); }
    void expectOk(lh_result result) const { EXPECT_EQ(result, LH_OK) << message(); }

    /// From a column and a row of the drawing.
    static lh_vec2 at(float column, float row) { return {origin.x + column * tile, origin.y + row * tile}; }
    static lh_target targetAt(lh_vec2 feet, lh_id id = LH_PLAYER) {
        return {.id = id, .box = {{feet.x - 5, feet.y - 22}, {feet.x + 5, feet.y}}};
    }

    lh_id spawn(const char* kind, lh_vec2 feet, int facing = -1) const {
        lh_id id = LH_NOBODY;
        expectOk(lh_spawn(world(), kind, feet, facing, &id));
        return id;
    }

    /// Keeps every hit and event.
    void run(double seconds, int framesPerSecond = 60) {
        for (long frame = 0; frame < std::lround(seconds * framesPerSecond); ++frame) {
            expectOk(
                lh_update(world(), targets.data(), static_cast<std::int32_t>(targets.size()), 1.0 / framesPerSecond));
            std::ranges::copy(list(lh_get_hits), std::back_inserter(hits));
            std::ranges::copy(list(lh_get_events), std::back_inserter(events));
        }
    }

    template <class Item>
    std::vector<Item> list(lh_result (*get)(lh_world*, Item*, std::int32_t, std::int32_t*)) const {
        std::int32_t count = 0;
        get(world(), nullptr, 0, &count);
        std::vector<Item> items(static_cast<std::size_t>(count));
        expectOk(get(world(), items.data(), count, &count));
        return items;
    }

    lh_actor enemy(std::size_t index = 0) const { return list(lh_get_enemies).at(index); }
    std::ptrdiff_t countEvents(lh_event_kind kind) const { return std::ranges::count(events, kind, &lh_event::kind); }

    /// Saves the run, and expects the workbench's simulation to repeat it. Returns it.
    Recording expectReplayToVerify() const {
        const TempFolder folder;
        const std::filesystem::path file = folder.path() / "host.replay";
        expectOk(lh_save_replay(world(), file.string().c_str()));
        Diagnostics diagnostics;
        const auto replay = loadReplay(file, diagnostics);
        for (const Diagnostic& diagnostic : diagnostics.all()) ADD_FAILURE() << diagnostic.text();
        EXPECT_EQ(findFirstDesyncTick(replay.value().runs.at(0)), std::nullopt);
        return replay->runs[0];
    }

    std::vector<std::uint8_t> tiles;
    lh_terrain terrain{};
    std::vector<lh_target> targets;
    std::vector<lh_hit> hits;
    std::vector<lh_event> events;

private:
    static lh_world* createWorld() {
        lh_world* world = nullptr;
        EXPECT_EQ(lh_create(LH_INTERFACE_VERSION, &world), LH_OK);
        return world;
    }

    std::unique_ptr<lh_world, void (*)(lh_world*)> world_{createWorld(), lh_destroy};
};

/// Both have their floor at the top of row 5.
inline const std::vector<std::string> flatHostRows{"........................", "........................",
                                                   "........................", "........................",
                                                   "........................", "########################"};
inline const std::vector<std::string> gapHostRows{"........................", "........................",
                                                  "........................", "........................",
                                                  "........................", "##########...###########"};

} // namespace ledgehound
