#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/io/reference.hpp>
#include <ledgehound/io/scenarios/scenario.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::string valuesOf(const Field& field) {
    const About& about = field.about;
    const std::string range =
        fmt::format("{:.10g} to {:.10g}{}{}", about.min, about.max, about.unit.empty() ? "" : " ", about.unit);
    return std::visit(
        Overloaded{[](bool*) -> std::string { return "`true`, `false`"; }, [&](int*) { return "whole, " + range; },
                   [&](double*) { return std::string{range}; }, [&](Vec2*) { return "a pair, " + range; },
                   [](Color*) -> std::string { return "a colour"; }, [](std::string*) -> std::string { return "text"; },
                   [](std::vector<Vec2>*) -> std::string { return "a list of points"; },
                   [](std::vector<std::string>*) -> std::string { return "a list of names"; },
                   [](const Choice& one) { return fmt::format("`{}`", fmt::join(one.names, "`, `")); },
                   [](const Choices& some) { return fmt::format("a list from `{}`", fmt::join(some.names, "`, `")); }},
        field.ref);
}

std::string defaultOf(const Field& field, std::string_view heading) {
    if (heading == "[[expect]]" && enumNamed<Verb>(field.key)) return "one verb";
    return field.about.required ? "required" : '`' + textOf(field) + '`';
}

void writeTable(std::string& page, const Table& table, const std::string& heading, const std::string& prefix) {
    if (!table.fields.empty()) {
        if (!heading.empty()) page += fmt::format("\n### `{}`\n", heading);
        page += "\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
    }
    for (const Field& field : table.fields)
        page += fmt::format("| `{}` | {} | {} | {} |\n", field.key, defaultOf(field, heading), valuesOf(field),
                            field.about.help);
    for (const Table& child : table.tables) {
        const std::string path = prefix + std::string{child.key};
        writeTable(page, child, '[' + path + ']', path + '.');
    }
    for (const List& list : table.lists) {
        const std::string path = prefix + std::string{list.key};
        list.resize(1);
        writeTable(page, list.at(0), "[[" + path + "]]", path + '.');
    }
}

template <class Def> void writeFile(std::string& page, std::string_view title) {
    Def defaults;
    page += fmt::format("\n## {}\n", title);
    writeTable(page, describe(defaults), {}, {});
}

void writeTasks(std::string& page) {
    page +=
        "\n## Tree nodes: `trees/ID.toml`\n\nNodes that take no keys are left out; [trees](trees.md) lists them all.\n";
    for (std::size_t index = 0; index < enumNames<Task>.size(); ++index) {
        TaskDef task = defaultTask(static_cast<Task>(index));
        writeTable(page, describeTask(task), std::string{nameOf(task.task)}, {});
    }
}

} // namespace

std::string keyReference() {
    std::string page = "# Every key\n\nGenerated from the declarations that parse these keys, by `ledgehound reference "
                       "> docs/reference.md`.\n"
                       "[Files](files.md) covers `format`, `extends`, and a room's `grid`, `legend` and `player_at`.\n"
                       "[Scenarios](scenarios.md) covers their `set` and `player_at`.\n";
    writeFile<EnemyDef>(page, "Enemies: `enemies/ID.toml`");
    writeTasks(page);
    writeFile<RoomDef>(page, "Rooms: `rooms/NAME.toml`");
    writeFile<PlayerDef>(page, "The player: `player.toml`");
    writeFile<GameDef>(page, "The game: `game.toml`");
    writeFile<ScenarioDef>(page, "Scenarios: `scenarios/NAME.toml`");
    return page;
}

} // namespace ledgehound
