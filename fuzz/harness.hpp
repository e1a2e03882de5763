#pragma once

#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/setup.hpp>

#include <filesystem>
#include <string_view>

/// Each reader is given bytes. What it accepts is then simulated briefly, because bad values fail there.
namespace ledgehound::fuzz {

void readGrid(std::string_view bytes);
void readRoom(std::string_view bytes);
void readEnemy(std::string_view bytes);
void readTree(std::string_view bytes);
void readTiled(std::string_view bytes);
void readLdtk(std::string_view bytes);
void readScript(std::string_view bytes);
void readScenario(std::string_view bytes);
void readSave(std::string_view bytes);
void readReplay(std::string_view bytes);
/// The bytes choose calls of the C interface, and their arguments.
void makeHostCalls(std::string_view bytes);

/// Reports a fuzzing failure unless `kept` is true.
void require(bool kept, std::string_view promise);
/// A reader gives nothing exactly when it reports an error, and each report has a place and a cause.
void requireConsistentDiagnostics(bool accepted, const Diagnostics& diagnostics);

/// Writes a file in this process's scratch folder.
std::filesystem::path writeTempFile(const std::string& name, std::string_view bytes);

const Data& shippedData();
/// The same with one enemy and no tree, which is far quicker to copy and to validate.
Data dataWithOnlyEnemy(const EnemyDef& enemy);
bool isValid(const Data& data);

/// Loads a room of any kind, and plays it if it is small.
void loadAndPlayRoom(const std::filesystem::path& file);
/// A few tiles with every kind of terrain, and no enemy.
const Content& smallTestContent();
/// Whether it bakes and runs in moments.
bool isSmallRoom(const RoomDef& room);
/// Runs a busy player for a while, unless `check` refuses the setup.
void simulateBriefly(const Content& content, const Setup& setup = {}, Tick ticks = 40);
/// Runs a fight between the player and the first enemy of `data`, in the small test room.
void simulateFight(const Data& data);

} // namespace ledgehound::fuzz
