#pragma once

#include <ledgehound/io/input_script.hpp>
#include <ledgehound/io/scenarios/expectation.hpp>
#include <ledgehound/io/workplace.hpp>
#include <ledgehound/sim/setup.hpp>

namespace ledgehound {

/// In seconds.
inline constexpr double longestScenario = 4 * 3600;

/// The keys of a scenario's file. `format`, `set`, `player_at` and a room that is written out belong to its reader.
struct ScenarioDef {
    std::string name;
    std::string room;
    std::string level;
    double seconds = 10;
    double seed = 1;
    Difficulty difficulty = Difficulty::Normal;
    bool god = false;
    bool placed = true;
    std::string input;
    std::string inputFile;
    std::vector<Placement> spawns;
    std::vector<Expectation> expectations;

    Tick length() const { return ticksIn(seconds); }
};

Table describe(ScenarioDef& scenario);
Table describeSpawn(Placement& spawn);

/// A scenario that has been read and checked, and is ready to run.
struct Scenario {
    std::filesystem::path file;
    ScenarioDef def;
    Content content;
    Setup setup;
    InputScript script;
    /// Its settings include the scenario's. It has no room file if the room is written in the scenario.
    Workplace workplace;
    Origins origins;
};

} // namespace ledgehound
