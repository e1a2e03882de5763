#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/io/data_files.hpp>

/// Unsaved edits, written down so that they outlive a crash.
namespace ledgehound {

/// The version of the recovery files that this program writes, and the newest that it reads.
inline constexpr int recoveryFormatVersion = 1;

struct UnsavedRoomEdit {
    std::filesystem::path file;
    LevelImportOptions importOptions;
    RoomDef beforeEdits;
    RoomDef afterEdits;
};

/// Includes the original values, because the files may change before the edits are restored.
struct UnsavedEdits {
    Data beforeEdits;
    Data afterEdits;
    std::vector<UnsavedRoomEdit> rooms;
    /// The hero that the player's edits belong to.
    std::string hero;
    /// `afterEdits` with the values that were typed and refused, if there are any.
    std::optional<Data> withRefusedValues;
};

/// TOML, with only the definitions that differ.
std::string formatRecoveryFile(UnsavedEdits edits);

/// The definitions that were not edited are those of `rest`. Reports an error and returns nothing if it is damaged or
/// too new.
std::optional<UnsavedEdits> readRecoveryFile(const std::filesystem::path& file, const Data& rest,
                                             Diagnostics& diagnostics);

} // namespace ledgehound
