#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/io/data_files.hpp>

namespace ledgehound {

struct TomlNode;

struct RoomOptions {
    /// A bare name is looked for in the rooms/ of these folders.
    DataOptions data;
    /// If there are any, an enemy that is not among them is reported where its id is written.
    std::vector<std::string> enemyIds;
    /// An imported level's actors and props are moved to where bodies of these sizes fit.
    std::map<std::string, Vec2> enemySizesById;
    Vec2 playerSize = PlayerDef{}.size;
    /// Set when it was a file that named the room, and not the user. A room that is neither in this folder nor in the
    /// data's is then saved as a copy.
    std::optional<std::filesystem::path> allowedWriteFolder;

    void setKnownEnemies(const Data& known) {
        for (const EnemyDef& enemy : known.enemies) {
            if (!enemy.isProp()) enemyIds.push_back(enemy.id);
            enemySizesById[enemy.id] = enemy.body.size;
        }
        playerSize = known.player.size;
    }
};

/// Whether its extension is one that `loadRoom` knows. A .json file, which may be anything, must also look like a map.
bool isRoomFile(const std::filesystem::path& file);

/// The rooms of the data's folders, by their ids.
std::map<std::string, std::filesystem::path> findRoomFiles(const DataOptions& data);

/// The file that `room` means: itself if it is there, or else one of the data's rooms by name, such as "test_room".
std::optional<std::filesystem::path> findRoom(const std::filesystem::path& room, const RoomOptions& options,
                                              Diagnostics& diagnostics);

/// The same, among the data's rooms alone.
std::optional<std::filesystem::path> findDataRoom(const std::filesystem::path& room, const RoomOptions& options,
                                                  Diagnostics& diagnostics);

/// Reports an id that is not among the options' enemies, if they list any.
void checkEnemyId(const std::string& id, const SourceLocation& source, const RoomOptions& options,
                  Diagnostics& diagnostics);

/// Reports values out of range and unknown names, and sets each item's source. The paths of `origins`
/// begin with "room".
void checkRoom(RoomDef& room, const SourceMap& origins, const RoomOptions& options, Diagnostics& diagnostics);

/// For comparing rooms, wherever they were written.
RoomDef withoutSourceLocations(RoomDef room);

/// The room that a parsed TOML table describes. It is fit to use only if no error was reported.
RoomDef readTomlRoom(const TomlNode& document, const RoomOptions& options, Diagnostics& diagnostics);

/// A TOML room, a bare grid, a Tiled map or an LDtk project. The grid's enemies come first, then each [[actor]].
std::optional<RoomDef> loadRoom(const std::filesystem::path& room, const RoomOptions& options,
                                Diagnostics& diagnostics);

/// The same for each level of an LDtk project, unless the options name one. Returns how many rooms it tried.
std::size_t loadEachRoom(const std::filesystem::path& room, const RoomOptions& options, Diagnostics& diagnostics,
                         const std::function<void(RoomDef)>& take);

} // namespace ledgehound
