#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/scenario/formats/key_reference.hpp>
#include <ledgehound/scenario/scenario.hpp>

#include <fmt/format.h>

#include <map>

namespace ledgehound {
namespace {

std::string formatAllowedValues(const Field& field) {
    const FieldInfo& info = field.info;
    const std::string range =
        fmt::format("{:.10g} to {:.10g}{}{}", info.min, info.max, info.unit.empty() ? "" : " ", info.unit);
    return std::visit(
        Overloaded{
            [&](Number*) { return (info.whole ? "whole, " : "") + range + " †"; },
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

/// A page of Markdown. A row that a list's table shares with an earlier one is only named.
struct ReferencePage {
    std::string text;
    std::map<std::string, std::string> headingByRow;
};

void writeReferenceRows(ReferencePage& page, const FieldTable& table, const std::string& heading) {
    std::string rows;
    std::map<std::string, std::vector<std::string_view>> sharedKeysByHeading;
    for (const Field& field : table.fields) {
        std::string row = fmt::format("| `{}` | {} | {} | {} |\n", field.key, formatDefaultValue(field, heading),
                                      formatAllowedValues(field), field.info.help);
        const auto [first, isNew] = page.headingByRow.emplace(row, heading);
        if (isNew || !heading.starts_with("[["))
            rows += row;
        else
            sharedKeysByHeading[first->second].push_back(field.key);
    }
    if (!heading.empty()) page.text += fmt::format("\n### `{}`\n", heading);
    if (!rows.empty()) page.text += "\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n" + rows;
    for (const auto& [earlier, keys] : sharedKeysByHeading)
        page.text += fmt::format("\nAs in `{}` above: `{}`.\n", earlier, fmt::join(keys, "`, `"));
}

void writeReferenceTable(ReferencePage& page, const FieldTable& table, const std::string& heading,
                         const std::string& prefix) {
    if (!table.fields.empty()) writeReferenceRows(page, table, heading);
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

template <class Def> void writeReferenceSection(ReferencePage& page, std::string_view title, Def defaults = {}) {
    page.text += fmt::format("\n## {}\n", title);
    writeReferenceTable(page, describe(defaults), {}, {});
}

void writeTreeNodeReference(ReferencePage& page) {
    page.text +=
        "\n## Tree nodes: `trees/ID.toml`\n\nNodes that take no keys are left out; [trees](trees.md) lists them all.\n";
    for (std::size_t index = 0; index < enumNames<TreeNodeKind>.size(); ++index) {
        TreeNodeDef nodeDef = makeDefaultTreeNode(static_cast<TreeNodeKind>(index));
        writeReferenceTable(page, describeTreeNode(nodeDef), std::string{nameOf(nodeDef.nodeKind)}, {});
    }
}

} // namespace

std::string generateKeyReference() {
    ReferencePage page;
    page.text = "# Every key\n\nGenerated from the declarations that parse these keys, by `ledgehound reference "
                "> docs/reference.md`.\n"
                "[Files](files.md) covers `format`, `extends`, and a room's `grid`, `legend` and `player_at`.\n"
                "[Scenarios](scenarios.md) covers their `set` and `player_at`.\n\n"
                "A time in seconds may also be given in frames, such as `\"12f\"`. A number marked † may also be a "
                "range to draw\n"
                "from, such as `[1, 3]`, or a [formula](blocks.md#numbers-and-conditions).\n";
    writeReferenceSection<EnemyDef>(page, "Enemies: `enemies/ID.toml`");
    writeTreeNodeReference(page);
    writeReferenceSection<EnemyDef>(page, "Props: `props/ID.toml`", {propKindId("")});
    writeReferenceSection<RoomDef>(page, "Rooms: `rooms/NAME.toml`");
    writeReferenceSection<PlayerDef>(page, "The player: `player.toml` and `heroes/NAME.toml`");
    writeReferenceSection<GameDef>(page, "The game: `game.toml`");
    writeReferenceSection<ScenarioDef>(page, "Scenarios: `scenarios/NAME.toml`");
    return page.text;
}

} // namespace ledgehound
