#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folder_move.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/read_table.hpp>
#include <ledgehound/io/save_file.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

// The keys, declared once for reading and for writing.

constexpr std::size_t mostRecords = 1'000'000;
constexpr About place{"tiles", -1e6, 1e6};
constexpr About owned{"", 0, mostOwned};
constexpr About health{"hp", 0, 1e9};
constexpr auto saveOwnKeys = names("format", "end");

Table describeEnemy(EnemyRecord& enemy) {
    return {.fields = {{"name", enemy.name, {}},
                       {"id", enemy.id, {.required = true}},
                       {"at", enemy.at, place},
                       {"fate", enemy.fate, {}},
                       {"hp", enemy.hp, health}}};
}

Table describePickup(PickupRecord& pickup) {
    return {.fields = {{"at", pickup.at, place}, {"coins", pickup.coins, owned}, {"item", pickup.item, {}}}};
}

Table describeRoom(VisitedRoom& room) {
    Table table = describe(room.record);
    table.fields.insert(table.fields.begin(), {"id", room.id, {.required = true}});
    return table;
}

/// `folder` is where the file was when it was written.
Table describeSave(Save& save, std::string& folder) {
    const Table player{"player",
                       {{"room", save.room, {}},
                        {"at", save.at, place},
                        {"hp", save.hp, health},
                        {"coins", save.purse.coins, owned},
                        {"points", save.purse.points, owned}}};
    const Table shade{"shade",
                      {{"room", save.shadeRoom, {}}, {"at", save.shade.at, place}, {"coins", save.shade.coins, owned}}};
    LevelOptions& how = save.levelOptions;
    const Table level{"import",
                      {{"level", how.level, {}},
                       {"scale", how.scale, {"", LevelOptions::leastScale, LevelOptions::mostScale}},
                       {"solid", how.solid, {}},
                       {"one_way", how.oneWay, {}},
                       {"ladder", how.ladder, {}},
                       {"hazard", how.hazard, {}}}};
    return {.fields = {{"folder", folder, {}}, {"difficulty", save.difficulty, {}}},
            .tables = {player, shade, level},
            .lists = {listOf("room", "", mostRecords, save.rooms, describeRoom)}};
}

/// The ids in it that are files' paths.
std::vector<std::string*> pathsIn(Save& save) {
    std::vector<std::string*> ids{&save.room, &save.shadeRoom};
    for (VisitedRoom& room : save.rooms) ids.push_back(&room.id);
    std::erase_if(ids, [](const std::string* id) { return !fs::path{*id}.is_absolute(); });
    return ids;
}

// Reading.

/// A save of format 1 does not say where it was written, so that is told from a room that is now near it.
std::optional<FolderMove> inferredMove(Save& save, const fs::path& file, Diagnostics& diagnostics) {
    for (const std::string* const room : pathsIn(save))
        if (const auto move = inferMove(*room, resolved(file).parent_path())) {
            diagnostics.warn({file.string()}, fmt::format("{} is gone, so the folder is taken to have moved to {}",
                                                          *room, move->to.string()));
            return move;
        }
    return std::nullopt;
}

bool checkFrame(const Node& document, Diagnostics& diagnostics) {
    const Node* const format = document.find("format");
    const double* const version = format != nullptr ? format->as<double>() : nullptr;
    if (version != nullptr && *version > saveFormat)
        diagnostics.error(
            format->source,
            fmt::format("this save has format {}, newer than the {} that this program reads", *version, saveFormat));
    else if (version == nullptr || (*version != 1 && *version != saveFormat))
        diagnostics.error(document.source, fmt::format("this is not a save: it has no 'format = {}'", saveFormat));
    else if (document.find("end") == nullptr)
        diagnostics.error(document.source, "this is not a whole save: it stops before [end]");
    return !diagnostics.failed();
}

Save readChecked(const fs::path& file, Diagnostics& diagnostics) {
    Save save;
    const auto text = readText(file, diagnostics);
    const auto document = text ? parseToml(*text, file.string(), diagnostics) : std::nullopt;
    if (!document || !checkFrame(*document, diagnostics)) return save;

    Origins origins;
    std::string folder;
    TableReader{"save", saveOwnKeys, origins, diagnostics}.read(describeSave(save, folder), *document);
    checkRanges(describeSave(save, folder), "save", origins, diagnostics);
    if (save.room.empty()) diagnostics.error(originOf(origins, "save.player.room"), "the player is in no room");

    const auto move =
        folder.empty() ? inferredMove(save, file, diagnostics) : FolderMove{folder, resolved(file).parent_path()};
    if (move)
        for (std::string* const room : pathsIn(save)) *room = move->follow(*room).string();
    return save;
}

} // namespace

Table describe(RoomRecord& record) {
    return {.fields = {{"switched_doors", record.switchedDoors, {}}},
            .lists = {listOf("enemy", "", mostRecords, record.enemies, describeEnemy),
                      listOf("pickup", "", maxPickups, record.pickups, describePickup)}};
}

std::optional<Save> readSave(const fs::path& file, Diagnostics& diagnostics) {
    Diagnostics found;
    Save save = readChecked(file, found);
    diagnostics.addAll(found);
    if (found.failed()) return std::nullopt;
    return save;
}

bool writeSave(const fs::path& file, Save save, Diagnostics& diagnostics) {
    std::string text = fmt::format("# A Ledgehound save.\nformat = {}\n", saveFormat);
    std::string folder = pathsIn(save).empty() ? "" : resolved(file).parent_path().string();
    text += tomlOf(describeSave(save, folder));
    // Half a TOML file is often good TOML, so a copy that was cut short is known by the lack of this.
    text += "\n[end]\n";
    return writeAtomically(file, text, diagnostics);
}

std::optional<fs::path> keepCopyOf(const fs::path& file, Diagnostics& diagnostics) {
    for (int number = 1;; ++number) {
        fs::path copy = file;
        copy.replace_extension(fmt::format(".{}{}", number, file.extension().string()));
        // A copy that fails is removed, so the name must not be that of an earlier one.
        if (isPresent(copy)) continue;
        std::error_code error;
        if (fs::copy_file(file, copy, error)) return copy;
        if (error == std::errc::file_exists) continue;
        std::error_code ignored;
        fs::remove(copy, ignored);
        diagnostics.error({file.string()}, "cannot keep a copy of this save, so it stays as it is: " + error.message());
        return std::nullopt;
    }
}

} // namespace ledgehound
