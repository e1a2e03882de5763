#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/folder_move.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/save/save_file.hpp>
#include <ledgehound/io/toml/read_table.hpp>
#include <ledgehound/io/toml/write_toml.hpp>
#include <ledgehound/sim/room/pickup_state.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

// The keys, declared once for reading and for writing.

constexpr std::size_t maxSaveRecords = 1'000'000;
constexpr FieldInfo savePositionInfo{"tiles", -1e6, 1e6};
constexpr FieldInfo saveAmountInfo{"", 0, maxCoinsOrPoints};
constexpr FieldInfo saveHealthInfo{"hp", 0, 1e9};
constexpr auto saveFileKeys = names("format", "end");

FieldTable describeEnemyRecord(EnemyRecord& enemy) {
    return {.fields = {{"name", enemy.name, {}},
                       {"id", enemy.id, {.required = true}},
                       {"at", enemy.at, savePositionInfo},
                       {"fate", enemy.outcome, {}},
                       {"hp", enemy.hp, saveHealthInfo}}};
}

FieldTable describePickupRecord(PickupRecord& pickup) {
    return {.fields = {{"at", pickup.at, savePositionInfo},
                       {"coins", pickup.coins, saveAmountInfo},
                       {"item", pickup.item, {}}}};
}

FieldTable describeVisitedRoom(VisitedRoom& room) {
    FieldTable table = describe(room.record);
    table.fields.insert(table.fields.begin(), {"id", room.id, {.required = true}});
    return table;
}

/// `folder` is where the file was when it was written.
FieldTable describeSave(SaveGame& save, std::string& folder) {
    const FieldTable player{"player",
                            {{"room", save.room, {}},
                             {"at", save.at, savePositionInfo},
                             {"hp", save.hp, saveHealthInfo},
                             {"coins", save.wallet.coins, saveAmountInfo},
                             {"points", save.wallet.points, saveAmountInfo},
                             {"moves", save.grantedMoves, {}},
                             {"meter", save.meter, {"", -1, 1e6}},
                             {"extra_hp", save.extraHp, saveHealthInfo}}};
    const FieldTable stats{"stats",
                           {{"ticks", save.stats.ticks, saveAmountInfo},
                            {"deaths", save.stats.deaths, saveAmountInfo},
                            {"hits", save.stats.hitsTaken, saveAmountInfo}}};
    const FieldTable shade{"shade",
                           {{"room", save.shadeRoom, {}},
                            {"at", save.shade.at, savePositionInfo},
                            {"coins", save.shade.coins, saveAmountInfo}}};
    LevelImportOptions& how = save.levelImportOptions;
    const FieldTable level{
        "import",
        {{"level", how.levelName, {}},
         {"scale", how.cellsPerTile, {"", LevelImportOptions::minCellsPerTile, LevelImportOptions::maxCellsPerTile}},
         {"solid", how.solidLabels, {}},
         {"one_way", how.oneWayLabels, {}},
         {"ladder", how.ladderLabels, {}},
         {"hazard", how.hazardLabels, {}}}};
    return {.fields = {{"folder", folder, {}}, {"difficulty", save.difficulty, {}}},
            .tables = {player, shade, level, stats},
            .lists = {makeTableList("room", "", maxSaveRecords, save.rooms, describeVisitedRoom)}};
}

/// The ids in it that are files' paths.
std::vector<std::string*> collectRoomPaths(SaveGame& save) {
    std::vector<std::string*> ids{&save.room, &save.shadeRoom};
    for (VisitedRoom& room : save.rooms) ids.push_back(&room.id);
    std::erase_if(ids, [](const std::string* id) { return !fs::path{*id}.has_root_directory(); });
    return ids;
}

// Reading.

/// A save of format 1 does not say where it was written, so that is told from a room that is now near it.
std::optional<FolderMove> inferSaveFolderMove(SaveGame& save, const fs::path& file, Diagnostics& diagnostics) {
    for (const std::string* const room : collectRoomPaths(save))
        if (const auto move = inferFolderMove(*room, canonicalPath(file).parent_path())) {
            diagnostics.warn({file.string()}, fmt::format("{} is gone, so the folder is taken to have moved to {}",
                                                          *room, move->to.string()));
            return move;
        }
    return std::nullopt;
}

bool checkSaveHeaderAndEnd(const TomlNode& document, Diagnostics& diagnostics) {
    const TomlNode* const format = document.find("format");
    const double* const version = format != nullptr ? format->as<double>() : nullptr;
    if (version != nullptr && *version > saveFormatVersion)
        diagnostics.error(format->source,
                          fmt::format("this save has format {}, newer than the {} that this program reads", *version,
                                      saveFormatVersion));
    else if (version == nullptr || (*version != 1 && *version != saveFormatVersion))
        diagnostics.error(document.source,
                          fmt::format("this is not a save: it has no 'format = {}'", saveFormatVersion));
    else if (document.find("end") == nullptr)
        diagnostics.error(document.source, "this is not a whole save: it stops before [end]");
    return !diagnostics.failed();
}

SaveGame readAndValidateSave(const fs::path& file, Diagnostics& diagnostics) {
    SaveGame save;
    const auto text = readText(file, diagnostics);
    const auto document = text ? parseToml(*text, file.string(), diagnostics) : std::nullopt;
    if (!document || !checkSaveHeaderAndEnd(*document, diagnostics)) return save;

    SourceMap origins;
    std::string folder;
    TomlTableReader{"save", saveFileKeys, origins, diagnostics}.read(describeSave(save, folder), *document);
    checkRanges(describeSave(save, folder), "save", origins, diagnostics);
    if (save.room.empty())
        diagnostics.error(findSourceLocation(origins, "save.player.room"), "the player is in no room");

    const auto move = folder.empty() ? inferSaveFolderMove(save, file, diagnostics)
                                     : FolderMove{folder, canonicalPath(file).parent_path()};
    if (move)
        for (std::string* const room : collectRoomPaths(save)) *room = move->remapPath(*room).string();
    return save;
}

} // namespace

FieldTable describe(RoomRecord& record) {
    return {.fields = {{"switched_doors", record.toggledDoorKeys, {}},
                       {"broken_props", record.brokenPropKeys, {}},
                       {"collected", record.collectedPickupPlaces, savePositionInfo}},
            .lists = {makeTableList("enemy", "", maxSaveRecords, record.enemies, describeEnemyRecord),
                      makeTableList("pickup", "", maxPickups, record.pickups, describePickupRecord)}};
}

std::optional<SaveGame> readSave(const fs::path& file, Diagnostics& diagnostics) {
    Diagnostics found;
    SaveGame save = readAndValidateSave(file, found);
    diagnostics.addAll(found);
    if (found.failed()) return std::nullopt;
    return save;
}

bool writeSave(const fs::path& file, SaveGame save, Diagnostics& diagnostics) {
    std::string text = fmt::format("# A Ledgehound save.\nformat = {}\n", saveFormatVersion);
    std::string folder = collectRoomPaths(save).empty() ? "" : canonicalPath(file).parent_path().string();
    text += toToml(describeSave(save, folder));
    // A truncated TOML file is often valid TOML, so a missing marker is how truncation is detected.
    text += "\n[end]\n";
    return writeAtomically(file, text, diagnostics);
}

std::optional<fs::path> makeBackupCopy(const fs::path& file, Diagnostics& diagnostics) {
    for (int number = 1;; ++number) {
        fs::path copy = file;
        copy.replace_extension(fmt::format(".{}{}", number, file.extension().string()));
        // A copy that fails is removed, so the name must not be that of an earlier one.
        if (pathExists(copy)) continue;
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
