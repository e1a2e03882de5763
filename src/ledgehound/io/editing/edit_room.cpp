#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/editing/edit_grid.hpp>
#include <ledgehound/io/editing/edit_room.hpp>
#include <ledgehound/io/editing/edit_table.hpp>
#include <ledgehound/io/editing/lines.hpp>
#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

#include <array>
#include <span>

namespace ledgehound::editing {
namespace {

bool isSameActor(const Placement& one, const Placement& other) {
    Placement moved = one;
    moved.source = other.source;
    return moved == other;
}

/// For each of `old`, the one of `wanted` that it has become, which is taken out of that list.
std::vector<std::optional<Placement>> takeSuccessors(std::span<const Placement> old, std::vector<Placement>& wanted) {
    using Likeness = bool (*)(const Placement&, const Placement&);
    // The surest first. The last is for a room whose sources are from before an earlier save.
    const std::array<Likeness, 5> likenesses{
        isSameActor,
        [](const Placement& one, const Placement& other) { return !one.name.empty() && one.name == other.name; },
        [](const Placement& one, const Placement& other) { return one.id == other.id && one.source == other.source; },
        [](const Placement& one, const Placement& other) { return one.id == other.id && one.at == other.at; },
        [](const Placement& one, const Placement& other) { return one.id == other.id && one.name == other.name; }};
    std::vector<std::optional<Placement>> successors(old.size());
    for (const Likeness alike : likenesses)
        for (std::size_t index = 0; index < old.size(); ++index) {
            if (successors[index]) continue;
            const auto found =
                std::ranges::find_if(wanted, [&](const Placement& one) { return alike(old[index], one); });
            if (found == wanted.end()) continue;
            successors[index] = std::move(*found);
            wanted.erase(found);
        }
    return successors;
}

/// Draws the actors that can be letters, cuts the [[actor]] of each that has gone, and leaves in the two lists those
/// that have an [[actor]], and those that should.
void sortOutActors(TomlEditor& file, Picture& picture, std::vector<Placement>& from, std::vector<Placement>& to) {
    const KeyPath list = KeyPath{} / "actor";
    const std::size_t letters = from.size() - file.itemCount(list);
    auto successors = takeSuccessors(from, to);
    std::vector<Placement> loose;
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
    for (const Placement& actor : loose)
        if (!picture.place(actor)) to.push_back(actor);
}

/// Items keep their order, so one that differs while there are too many is taken to have gone.
void editNumbered(TomlEditor& file, const List& from, const List& to) {
    const KeyPath list = KeyPath{} / to.key;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < from.size(); ++index) {
        const bool spare = from.size() - index > to.size() - kept;
        if (spare && (kept == to.size() || !haveSameFields(from.at(index), to.at(kept)))) {
            file.remove(list / kept);
        } else {
            editFields(file, list / kept, from.at(index), to.at(kept));
            ++kept;
        }
    }
    for (; kept < to.size(); ++kept) {
        const KeyPath path = file.appendTable(list);
        const Table item = to.at(kept);
        for (const Field& field : item.fields)
            if (field.about.required) file.set(path / field.key, spacedTextOf(field));
        from.resize(from.size() + 1);
        editFields(file, path, from.at(from.size() - 1), item);
    }
}

Legend legendOf(const TomlEditor& file) {
    Legend legend = standardLegend();
    Diagnostics ignored;
    const Node document = parseToml(file.text().clean(), {}, ignored).value_or(Node{});
    if (const Node* const own = document.find("legend"))
        for (const Member& member : *own->as<Node::Members>()) legend[member.key] = member.node.as<Node::Text>()->text;
    return legend;
}

bool isSameSize(const TerrainDef& one, const TerrainDef& other) {
    return one.width == other.width && one.height == other.height;
}

/// Whether each character between the quotes is a cell or a line end, but for doubled backslashes.
bool isDrawnPlainly(std::string_view value) {
    if (!value.starts_with(R"(""")")) return value.starts_with("'''");
    for (auto at = value.find('\\'); at != std::string_view::npos; at = value.find('\\', at + 2))
        if (value[at + 1] != '\\') return false;
    return true;
}

void redraw(TomlEditor& file, const Picture& picture) {
    constexpr std::size_t quotes = 3;
    const Spot spot = *file.find(KeyPath{} / "grid");
    const std::string_view text = file.text().clean();
    const Backslashes backslashes = text[spot.valueBegin] == '"' ? Backslashes::Doubled : Backslashes::Single;
    std::size_t begin = spot.valueBegin + quotes;
    if (const std::size_t end = lineEnd(text, begin); trimmed(text.substr(begin, end - begin)).empty()) begin = end + 1;
    for (const Splice& splice : picture.splicesFor(text.substr(begin, spot.end - quotes - begin), backslashes))
        file.replace(begin + splice.begin, begin + splice.end, splice.text);
}

} // namespace

void editRoom(TomlEditor& file, RoomDef from, RoomDef to) {
    const KeyPath grid = KeyPath{} / "grid";
    const KeyPath start = KeyPath{} / "player_at";
    Picture picture{to.terrain, legendOf(file)};
    if (!to.playerStart)
        file.remove(start);
    else if (file.has(start) || !picture.placePlayer(*to.playerStart))
        file.set(start, spacedTextOf({"player_at", *to.playerStart, {}}));
    sortOutActors(file, picture, from.actors, to.actors);

    if (isSameSize(from.terrain, to.terrain) && isDrawnPlainly(file.valueAt(grid)))
        redraw(file, picture);
    else if (!isSameSize(from.terrain, to.terrain) ||
             !picture.splicesFor(file.stringAt(grid).value_or(""), Backslashes::Single).empty())
        file.set(grid, fmt::format("'''\n{}'''", picture.text()));

    const Table old = describe(from);
    const Table table = describe(to);
    editFields(file, {}, old, table);
    for (std::size_t index = 0; index < table.lists.size(); ++index)
        editNumbered(file, old.lists[index], table.lists[index]);
}

void editGrid(EditedText& file, const RoomDef& from, const RoomDef& to) {
    Picture picture{to.terrain, standardLegend()};
    if (to.playerStart) picture.placePlayer(*to.playerStart);
    for (const Placement& actor : to.actors) picture.place(actor);
    if (!isSameSize(from.terrain, to.terrain)) return file.replace(0, file.clean().size(), picture.text());
    for (const Splice& splice : picture.splicesFor(file.clean(), Backslashes::Single))
        file.replace(splice.begin, splice.end, splice.text);
}

bool isSameRoom(RoomDef one, RoomDef other) {
    if (!std::ranges::is_permutation(one.actors, other.actors, isSameActor)) return false;
    for (RoomDef* const room : {&one, &other}) {
        room->actors.clear();
        room->scenery = nullptr;
    }
    return withoutSources(std::move(one)) == withoutSources(std::move(other));
}

} // namespace ledgehound::editing
