#include "harness.hpp"

namespace ledgehound::fuzz {

namespace {

/// What follows the line "--part--" is a second file, `part`: a tileset, a template or a level.
void loadAndPlayLevel(const std::string& name, std::string_view bytes) {
    constexpr std::string_view divider = "--part--\n";
    const std::size_t end = bytes.find(divider);
    writeTempFile("part", end == std::string_view::npos ? "" : bytes.substr(end + divider.size()));
    writeTempFile("art.png", "");
    loadAndPlayRoom(writeTempFile(name, bytes.substr(0, end)));
}

} // namespace

void readGrid(std::string_view bytes) { loadAndPlayRoom(writeTempFile("room.txt", bytes)); }
void readRoom(std::string_view bytes) { loadAndPlayRoom(writeTempFile("room.toml", bytes)); }
/// In XML or in JSON, whatever the file's name.
void readTiled(std::string_view bytes) { loadAndPlayLevel("map.tmx", bytes); }
void readLdtk(std::string_view bytes) { loadAndPlayLevel("world.ldtk", bytes); }

} // namespace ledgehound::fuzz
