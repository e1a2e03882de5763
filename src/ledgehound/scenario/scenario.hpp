#pragma once

#include <ledgehound/io/data/input_script.hpp>
#include <ledgehound/io/data/project_paths.hpp>
#include <ledgehound/scenario/expectation.hpp>
#include <ledgehound/sim/setup.hpp>

namespace ledgehound {

/// In seconds.
inline constexpr double maxScenarioSeconds = 4 * 3600;

/// The keys of a scenario's file. `format`, `set`, `player_at` and a room that is written out belong to its reader.
struct ScenarioDef {
    std::string name;
    std::string room;
    std::string level;
    std::string hero;
    double seconds = 10;
    double seed = 1;
    Difficulty difficulty = Difficulty::Normal;
    bool god = false;
    bool placed = true;
    std::string input;
    std::string inputFile;
    std::vector<EnemyPlacement> spawns;
    std::vector<Expectation> expectations;

    Tick length() const { return secondsToTicks(seconds); }
};

FieldTable describe(ScenarioDef& scenario);
FieldTable describeSpawn(EnemyPlacement& spawn);

/// A scenario that has been read and checked, and is ready to run.
struct Scenario {
    std::filesystem::path file;
    ScenarioDef def;
    Content content;
    Setup setup;
    InputScript script;
    /// Its settings include the scenario's. It has no room file if the room is written in the scenario.
    ProjectPaths projectPaths;
    SourceMap origins;
};

} // namespace ledgehound
