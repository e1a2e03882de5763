#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/io/editing/edit_grid.hpp>
#include <ledgehound/io/editing/edit_room.hpp>
#include <ledgehound/io/editing/edit_table.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/toml/text_lines.hpp>
#include <ledgehound/io/toml/toml_document.hpp>

#include <fmt/format.h>

#include <array>
#include <span>

namespace ledgehound::editing {
namespace {

bool isSameActor(const EnemyPlacement& one, const EnemyPlacement& other) {
    EnemyPlacement moved = one;
    moved.source = other.source;
    return moved == other;
}

/// For each of `old`, the one of `wanted` that it has become, which is taken out of that list.
std::vector<std::optional<EnemyPlacement>> matchOldActorsToNew(std::span<const EnemyPlacement> old,
                                                               std::vector<EnemyPlacement>& wanted) {
    using ActorMatcher = bool (*)(const EnemyPlacement&, const EnemyPlacement&);
    // The most reliable matcher is first. The last is for a room whose sources predate an earlier save.
    const std::array<ActorMatcher, 5> matchers{
        isSameActor,
        [](const EnemyPlacement& one, const EnemyPlacement& other) {
            return !one.name.empty() && one.name == other.name;
        },
        [](const EnemyPlacement& one, const EnemyPlacement& other) {
            return one.id == other.id && one.source == other.source;
        },
        [](const EnemyPlacement& one, const EnemyPlacement& other) { return one.id == other.id && one.at == other.at; },
        [](const EnemyPlacement& one, const EnemyPlacement& other) {
            return one.id == other.id && one.name == other.name;
        }};
    std::vector<std::optional<EnemyPlacement>> successors(old.size());
    for (const ActorMatcher alike : matchers)
        for (std::size_t index = 0; index < old.size(); ++index) {
            if (successors[index]) continue;
            const auto found =
                std::ranges::find_if(wanted, [&](const EnemyPlacement& one) { return alike(old[index], one); });
            if (found == wanted.end()) continue;
            successors[index] = std::move(*found);
            wanted.erase(found);
        }
    return successors;
}

/// Draws the actors that can be letters, cuts the [[actor]] of each that has gone, and leaves in the two lists those
/// that have an [[actor]], and those that should.
void assignActorsToGridOrTables(TomlEditor& file, AsciiGridBuilder& gridLayout, std::vector<EnemyPlacement>& from,
                                std::vector<EnemyPlacement>& to) {
    const KeyPath list = KeyPath{} / "actor";
    const std::size_t letters = from.size() - file.itemCount(list);
    auto successors = matchOldActorsToNew(from, to);
    std::vector<EnemyPlacement> loose;
    for (std::size_t index = 0; index < letters; ++index)
        if (successors[index]) loose.push_back(*successors[index]);
    loose.insert(loose.end(), to.begin(), to.end());
    to.clear();
    for (std::size_t index = from.size(); index-- > 0;) {
        if (index >= letters && successors[index]) {
            to.insert(to.begin(), *successors[index]);
            continue;
        }
        if (index >= letters) file.remove(list / (index - letters));
        from.erase(from.begin() + static_cast<std::ptrdiff_t>(index));
    }
    for (const EnemyPlacement& actor : loose)
        if (!gridLayout.place(actor)) to.push_back(actor);
}

/// Items keep their order, so one that differs while there are too many is taken to have gone.
void editUnnamedList(TomlEditor& file, const FieldTableList& from, const FieldTableList& to) {
    const KeyPath list = KeyPath{} / to.key;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < from.size(); ++index) {
        const bool spare = from.size() - index > to.size() - kept;
        if (spare && (kept == to.size() || !haveSameFields(from.at(index), to.at(kept)))) {
            file.remove(list / kept);
        } else {
            editTomlFields(file, list / kept, from.at(index), to.at(kept));
            ++kept;
        }
    }
    for (; kept < to.size(); ++kept) {
        const KeyPath path = file.appendTable(list);
        const FieldTable item = to.at(kept);
        for (const Field& field : item.fields)
            if (field.info.required) file.set(path / field.key, formatFieldValueSpaced(field));
        from.resize(from.size() + 1);
        editTomlFields(file, path, from.at(from.size() - 1), item);
    }
}

GridLegend readGridLegend(const TomlEditor& file) {
    GridLegend legend = defaultGridLegend();
    Diagnostics ignored;
    const TomlNode document = parseToml(file.text().normalizedText(), {}, ignored).value_or(TomlNode{});
    if (const TomlNode* const own = document.find("legend"))
        for (const TomlMember& member : *own->as<TomlNode::Members>())
            legend[member.key] = member.node.as<TomlNode::Text>()->text;
    return legend;
}

bool isSameSize(const TerrainDef& one, const TerrainDef& other) {
    return one.width == other.width && one.height == other.height;
}

/// Whether each character between the quotes is a cell or a line end, but for doubled backslashes.
bool isGridEditableInPlace(std::string_view value) {
    if (!value.starts_with(R"(""")")) return value.starts_with("'''");
    for (auto at = value.find('\\'); at != std::string_view::npos; at = value.find('\\', at + 2))
        if (value[at + 1] != '\\') return false;
    return true;
}

void editGridInPlace(TomlEditor& file, const AsciiGridBuilder& gridLayout) {
    constexpr std::size_t quotes = 3;
    const TomlElement element = *file.find(KeyPath{} / "grid");
    const std::string_view text = file.text().normalizedText();
    const BackslashStyle backslashes =
        text[element.valueBegin] == '"' ? BackslashStyle::Doubled : BackslashStyle::Single;
    std::size_t begin = element.valueBegin + quotes;
    if (const std::size_t end = lineEnd(text, begin); trimBlanks(text.substr(begin, end - begin)).empty())
        begin = end + 1;
    for (const TextEdit& textEdit :
         gridLayout.computeTextEdits(text.substr(begin, element.end - quotes - begin), backslashes))
        file.replace(begin + textEdit.begin, begin + textEdit.end, textEdit.text);
}

} // namespace

void editRoomToml(TomlEditor& file, RoomDef from, RoomDef to) {
    const KeyPath grid = KeyPath{} / "grid";
    const KeyPath start = KeyPath{} / "player_at";
    AsciiGridBuilder gridLayout{to.terrain, readGridLegend(file)};
    if (!to.playerStart)
        file.remove(start);
    else if (file.has(start) || !gridLayout.placePlayer(*to.playerStart))
        file.set(start, formatFieldValueSpaced({"player_at", *to.playerStart, {}}));
    assignActorsToGridOrTables(file, gridLayout, from.actors, to.actors);

    if (isSameSize(from.terrain, to.terrain) && isGridEditableInPlace(file.valueAt(grid)))
        editGridInPlace(file, gridLayout);
    else if (!isSameSize(from.terrain, to.terrain) ||
             !gridLayout.computeTextEdits(file.stringAt(grid).value_or(""), BackslashStyle::Single).empty())
        file.set(grid, fmt::format("'''\n{}'''", gridLayout.text()));

    const FieldTable old = describe(from);
    const FieldTable table = describe(to);
    editTomlFields(file, {}, old, table);
    for (std::size_t index = 0; index < table.lists.size(); ++index)
        editUnnamedList(file, old.lists[index], table.lists[index]);
}

void editGridText(EditableText& file, const RoomDef& from, const RoomDef& to) {
    AsciiGridBuilder gridLayout{to.terrain, defaultGridLegend()};
    if (to.playerStart) gridLayout.placePlayer(*to.playerStart);
    for (const EnemyPlacement& actor : to.actors) gridLayout.place(actor);
    if (!isSameSize(from.terrain, to.terrain)) return file.replace(0, file.normalizedText().size(), gridLayout.text());
    for (const TextEdit& textEdit : gridLayout.computeTextEdits(file.normalizedText(), BackslashStyle::Single))
        file.replace(textEdit.begin, textEdit.end, textEdit.text);
}

bool isSameRoom(RoomDef one, RoomDef other) {
    if (!std::ranges::is_permutation(one.actors, other.actors, isSameActor)) return false;
    for (RoomDef* const room : {&one, &other}) {
        room->actors.clear();
        room->forgetImportedLevel();
    }
    return withoutSourceLocations(std::move(one)) == withoutSourceLocations(std::move(other));
}

} // namespace ledgehound::editing
