#include <ledgehound/scenario/scenario.hpp>

namespace ledgehound {

FieldTable describeSpawn(EnemyPlacement& spawn) {
    FieldTable table;
    table.add("name", spawn.name, {.help = "The name that expectations refer to."});
    table.add("id", spawn.id, {.help = "The id of the enemy type.", .required = true});
    table.add("at", spawn.at, {"tiles", -1e5, 1e5, "Position of its feet (bottom centre).", true});
    table.add("facing", spawn.facing, {.help = "The direction it faces at the start."});
    return table;
}

FieldTable describe(ScenarioDef& scenario) {
    constexpr std::size_t mostItems = 10'000;
    FieldTable table;
    table.add("name", scenario.name,
              {.help = "What the scenario tests. By default the file name without its extension."});
    table.add(
        "room", scenario.room,
        {.help = "A path relative to this file, a room in the data, a grid, or a `[room]` table.", .required = true});
    table.add("level", scenario.level, {.help = "One level of an LDtk project."});
    table.add("hero", scenario.hero, {.help = "The same as `--hero`, and used in place of it."});
    table.add("seconds", scenario.seconds, {"s", 0.01, maxScenarioSeconds, "How long it runs."});
    table.add("seed", scenario.seed, {"", 0, 1e15, "A whole number. The same seed gives the same run."});
    table.add("difficulty", scenario.difficulty, {.help = "The same as `--difficulty`."});
    table.add("god", scenario.god, {.help = "The player takes no damage and no knockback."});
    table.add("placed", scenario.placed, {.help = "The room's own enemies are included."});
    table.add("input", scenario.input, {.help = "An input script. Without one the player stands still."});
    table.add("input_file", scenario.inputFile, {.help = "An input script file, as a path relative to this file."});
    table.lists = {makeTableList("spawn", "", mostItems, scenario.spawns, describeSpawn),
                   makeTableList("expect", "", mostItems, scenario.expectations, describeExpectation)};
    return table;
}

} // namespace ledgehound
