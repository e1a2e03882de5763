#pragma once

#include <ledgehound/defs/room.hpp>
#include <ledgehound/io/data_files.hpp>

namespace ledgehound {

struct RoomOptions {
    /// A bare name is looked for in the rooms/ of these folders.
    DataOptions data;
    /// If there are any, an enemy that is not among them is reported where its id is written.
    std::vector<std::string> enemyIds;

    void expectEnemiesOf(const Data& known) {
        for (const EnemyDef& enemy : known.enemies) enemyIds.push_back(enemy.id);
    }
};

/// Whether its extension is one that `loadRoom` knows.
bool isRoomFile(const std::filesystem::path& file);

/// The file that `room` means: itself if it is there, or else one of the data's rooms by name, such as "test_room".
std::optional<std::filesystem::path> findRoom(const std::filesystem::path& room, const RoomOptions& options,
                                              Diagnostics& diagnostics);

/// A TOML room, or a bare grid. The grid's enemies come first, then each [[actor]].
std::optional<RoomDef> loadRoom(const std::filesystem::path& room, const RoomOptions& options,
                                Diagnostics& diagnostics);

} // namespace ledgehound
