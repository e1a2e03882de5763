#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/scenario/formats/key_reference.hpp>
#include <ledgehound/scenario/scenario.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::string formatAllowedValues(const Field& field) {
    const FieldInfo& info = field.info;
    const std::string range =
        fmt::format("{:.10g} to {:.10g}{}{}", info.min, info.max, info.unit.empty() ? "" : " ", info.unit);
    return std::visit(
        Overloaded{
            [](bool*) -> std::string { return "`true`, `false`"; }, [&](int*) { return "whole, " + range; },
            [&](double*) { return std::string{range}; }, [&](Vec2*) { return "a pair, " + range; },
            [](Color*) -> std::string { return "a colour"; }, [](std::string*) -> std::string { return "text"; },
            [](std::vector<Vec2>*) -> std::string { return "a list of points"; },
            [](std::vector<std::string>*) -> std::string { return "a list of names"; },
            [](const EnumFieldRef& one) { return fmt::format("`{}`", fmt::join(one.names, "`, `")); },
            [](const EnumSetFieldRef& some) { return fmt::format("a list from `{}`", fmt::join(some.names, "`, `")); }},
        field.ref);
}

std::string formatDefaultValue(const Field& field, std::string_view heading) {
    if (heading == "[[expect]]" && parseEnum<ExpectationVerb>(field.key)) return "one verb";
    return field.info.required ? "required" : '`' + formatFieldValue(field) + '`';
}

void writeReferenceTable(std::string& page, const FieldTable& table, const std::string& heading,
                         const std::string& prefix) {
    if (!table.fields.empty()) {
        if (!heading.empty()) page += fmt::format("\n### `{}`\n", heading);
        page += "\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
    }
    for (const Field& field : table.fields)
        page += fmt::format("| `{}` | {} | {} | {} |\n", field.key, formatDefaultValue(field, heading),
                            formatAllowedValues(field), field.info.help);
    for (const FieldTable& child : table.tables) {
        const std::string path = prefix + std::string{child.key};
        writeReferenceTable(page, child, '[' + path + ']', path + '.');
    }
    for (const FieldTableList& list : table.lists) {
        const std::string path = prefix + std::string{list.key};
        list.resize(1);
        writeReferenceTable(page, list.at(0), "[[" + path + "]]", path + '.');
    }
}

template <class Def> void writeReferenceSection(std::string& page, std::string_view title) {
    Def defaults;
    page += fmt::format("\n## {}\n", title);
    writeReferenceTable(page, describe(defaults), {}, {});
}

void writeTreeNodeReference(std::string& page) {
    page +=
        "\n## Tree nodes: `trees/ID.toml`\n\nNodes that take no keys are left out; [trees](trees.md) lists them all.\n";
    for (std::size_t index = 0; index < enumNames<TreeNodeKind>.size(); ++index) {
        TreeNodeDef nodeDef = makeDefaultTreeNode(static_cast<TreeNodeKind>(index));
        writeReferenceTable(page, describeTreeNode(nodeDef), std::string{nameOf(nodeDef.nodeKind)}, {});
    }
}

} // namespace

std::string generateKeyReference() {
    std::string page = "# Every key\n\nGenerated from the declarations that parse these keys, by `ledgehound reference "
                       "> docs/reference.md`.\n"
                       "[Files](files.md) covers `format`, `extends`, and a room's `grid`, `legend` and `player_at`.\n"
                       "[Scenarios](scenarios.md) covers their `set` and `player_at`.\n";
    writeReferenceSection<EnemyDef>(page, "Enemies: `enemies/ID.toml`");
    writeTreeNodeReference(page);
    writeReferenceSection<RoomDef>(page, "Rooms: `rooms/NAME.toml`");
    writeReferenceSection<PlayerDef>(page, "The player: `player.toml`");
    writeReferenceSection<GameDef>(page, "The game: `game.toml`");
    writeReferenceSection<ScenarioDef>(page, "Scenarios: `scenarios/NAME.toml`");
    return page;
}

} // namespace ledgehound
