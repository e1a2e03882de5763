#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/import/import_level.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/toml/read_field.hpp>
#include <ledgehound/io/toml/read_table.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr auto roomFileKeys = names("format", "grid", "legend", "player_at");

GridLegend readLegend(const TomlNode& document, const RoomOptions& options, Diagnostics& diagnostics) {
    GridLegend legend;
    const TomlNode* const table = document.find("legend");
    if (!table) return legend;
    if (!table->as<TomlNode::Members>()) {
        diagnostics.error(table->source, "legend must be a table, not " + table->describeForError());
        return legend;
    }
    for (const auto& [letter, source, node] : *table->as<TomlNode::Members>()) {
        if (limits::stopIfTooManyErrors(source, diagnostics)) break;
        if (letter.empty() || firstUtf8Character(letter) != letter)
            diagnostics.error(source, fmt::format("a key under [legend] is one letter, not '{}'", letter));
        else if (isReservedGridCharacter(letter))
            diagnostics.error(source,
                              fmt::format("'{}' already has a meaning in a grid; choose another letter", letter));
        else if (readField({letter, legend[letter], {}}, node, "legend." + letter, diagnostics))
            checkEnemyId(legend[letter], node.source, options, diagnostics);
    }
    return legend;
}

std::optional<RoomDef> readGrid(const TomlNode& document, const GridLegend& legend, Diagnostics& diagnostics) {
    const TomlNode* const grid = document.find("grid");
    if (const auto* const text = grid ? grid->as<TomlNode::Text>() : nullptr)
        return parseGrid(text->text, legend, text->start, diagnostics);
    diagnostics.error(grid ? grid->source : document.source, "a room needs a grid, as text between ''' and '''");
    return std::nullopt;
}

void readPlayerStart(RoomDef& room, const TomlNode& document, Diagnostics& diagnostics) {
    const TomlNode* const node = document.find("player_at");
    Vec2 feet;
    const Field field{"player_at", feet, {"tiles", -1e5, 1e5}};
    if (!node || !readField(field, *node, field.key, diagnostics)) return;
    if (const auto fault = findRangeError(field)) diagnostics.error(node->source, "player_at " + *fault);
    if (room.playerStart)
        diagnostics.error(node->source,
                          fmt::format("the grid already has a P, on line {}", room.playerStartSourceLocation.line));
    room.playerStart = feet;
    room.playerStartSourceLocation = node->source;
}

std::optional<RoomDef> readRoom(const fs::path& file, const RoomOptions& options, Diagnostics& diagnostics) {
    const std::string extension = lowercaseExtension(file);
    if (hasLevelExtension(file)) return importLevel(file, options, diagnostics);
    warnAboutUnusedImportOptions(options.data.importOptions, diagnostics);
    if (extension == ".toml") {
        const auto document = readVersionedTomlFile(file, diagnostics);
        return document ? std::optional{readTomlRoom(*document, options, diagnostics)} : std::nullopt;
    }
    if (!extension.empty() && extension != ".txt") {
        diagnostics.error(
            {file.string()},
            fmt::format("a room is a .txt grid or a .toml, .tmx, .tmj, .json or .ldtk file, not {}", extension));
        return std::nullopt;
    }
    const auto text = readText(file, diagnostics);
    return text ? parseGrid(*text, {file.string()}, diagnostics) : std::nullopt;
}

} // namespace

RoomDef withoutSourceLocations(RoomDef room) {
    room.playerStartSourceLocation = {};
    for (EnemyPlacement& actor : room.actors) actor.source = {};
    for (CheckpointDef& checkpoint : room.checkpoints) checkpoint.source = {};
    for (ExitDef& exit : room.exits) exit.source = {};
    for (ArenaDef& arena : room.arenas) arena.source = {};
    return room;
}

RoomDef readTomlRoom(const TomlNode& document, const RoomOptions& options, Diagnostics& diagnostics) {
    const auto grid = readGrid(document, readLegend(document, options, diagnostics), diagnostics);

    // The grid's enemies are set aside, so that "actor.1" is the first [[actor]].
    RoomDef room = grid.value_or(RoomDef{});
    const std::vector<EnemyPlacement> lettered = std::exchange(room.actors, {});
    readPlayerStart(room, document, diagnostics);
    SourceMap origins;
    TomlTableReader{"room", roomFileKeys, origins, diagnostics}.read(describe(room), document);
    checkRoom(room, origins, options, diagnostics);
    room.actors.insert(room.actors.begin(), lettered.begin(), lettered.end());
    if (room.actors.size() > limits::maxRoomActors)
        diagnostics.error(document.source, fmt::format("a room has at most {} actors", limits::maxRoomActors));
    return room;
}

std::map<std::string, std::filesystem::path> findRoomFiles(const DataOptions& data) {
    Diagnostics ignored;
    std::map<std::string, std::filesystem::path> files;
    for (const std::filesystem::path& folder : data.allDataFolders())
        for (const std::filesystem::path& file : listFolder(folder / "rooms", ignored))
            if (isRoomFile(file)) files[file.stem().string()] = file;
    return files;
}

bool isRoomFile(const fs::path& file) {
    if (limits::isPipeOrDevice(file)) return false;
    const std::string extension = lowercaseExtension(file);
    if (extension != ".json") return extension == ".toml" || extension == ".txt" || hasLevelExtension(file);
    Diagnostics ignored;
    return readText(file, ignored).value_or("").find(R"("layers")") != std::string::npos;
}

std::optional<fs::path> findRoom(const fs::path& room, const RoomOptions& options, Diagnostics& diagnostics) {
    if (pathExists(room) && !isFolder(room)) return room;
    return findDataRoom(room, options, diagnostics);
}

std::optional<fs::path> findDataRoom(const fs::path& room, const RoomOptions& options, Diagnostics& diagnostics) {
    std::optional<fs::path> found;
    std::vector<std::string> stems;
    for (const fs::path& folder : options.data.allDataFolders())
        for (const fs::path& file : listFolder(folder / "rooms", diagnostics)) {
            if (!isRoomFile(file)) continue;
            stems.push_back(file.stem().string());
            if (room == file.stem() || room == file.filename() || room == "data" / ("rooms" / file.filename()))
                found = file;
        }
    if (found) return found;

    const std::vector<std::string_view> known{stems.begin(), stems.end()};
    const bool bare = room == room.stem();
    const std::string hint = pathExists(fs::path{"rooms"} / (room.string() + ".toml"))
                                 ? "; to use this folder's rooms, add --data ."
                                 : didYouMean(room.string(), known);
    diagnostics.error({room.string()}, isFolder(room) ? "this is a folder, not a room"
                                       : bare         ? "there is no such file or room" + hint
                                                      : "there is no such file");
    return std::nullopt;
}

std::optional<RoomDef> loadRoom(const fs::path& room, const RoomOptions& options, Diagnostics& diagnostics) {
    Diagnostics found;
    const auto file = findRoom(room, options, found);
    auto def = file ? readRoom(*file, options, found) : std::nullopt;
    diagnostics.addAll(found);
    if (!file || !def || found.failed()) return std::nullopt;
    if (def->name.empty()) def->name = file->stem().string();
    return def;
}

std::size_t loadEachRoom(const fs::path& room, const RoomOptions& options, Diagnostics& diagnostics,
                         const std::function<void(RoomDef)>& take) {
    const auto file = findRoom(room, options, diagnostics);
    if (file && hasLevelExtension(*file)) return importEachLevel(*file, options, diagnostics, take);
    if (auto def = file ? loadRoom(*file, options, diagnostics) : std::nullopt) take(std::move(*def));
    return 1;
}

} // namespace ledgehound
