#include <ledgehound/scenario/scenario.hpp>

namespace ledgehound {

FieldTable describeSpawn(EnemyPlacement& spawn) {
    FieldTable table;
    table.add("name", spawn.name, {.help = "What the expectations call it."});
    table.add("id", spawn.id, {.help = "Which enemy it is.", .required = true});
    table.add("at", spawn.at, {"tiles", -1e5, 1e5, "The middle of its feet.", true});
    table.add("facing", spawn.facing, {.help = "Where it looks at first."});
    return table;
}

FieldTable describe(ScenarioDef& scenario) {
    constexpr std::size_t mostItems = 10'000;
    FieldTable table;
    table.add("name", scenario.name, {.help = "What it shows. By default the file's stem."});
    table.add(
        "room", scenario.room,
        {.help = "A path from this file, one of the data's rooms, a grid, or a `[room]` table.", .required = true});
    table.add("level", scenario.level, {.help = "One level of an LDtk project."});
    table.add("seconds", scenario.seconds, {"s", 0.01, maxScenarioSeconds, "How long it runs."});
    table.add("seed", scenario.seed, {"", 0, 1e15, "A whole number. The same seed gives the same run."});
    table.add("difficulty", scenario.difficulty, {.help = "As `--difficulty`."});
    table.add("god", scenario.god, {.help = "The player takes no damage and no knockback."});
    table.add("placed", scenario.placed, {.help = "The room's own enemies take part."});
    table.add("input", scenario.input, {.help = "An input script. Without one the player stands still."});
    table.add("input_file", scenario.inputFile, {.help = "The same, as a path from this file."});
    table.lists = {makeTableList("spawn", "", mostItems, scenario.spawns, describeSpawn),
                   makeTableList("expect", "", mostItems, scenario.expectations, describeExpectation)};
    return table;
}

} // namespace ledgehound
