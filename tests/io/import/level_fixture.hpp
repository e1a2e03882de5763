#pragma once

#include "support/temp_dir.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

namespace ledgehound {

struct LevelImportTest : testing::Test {
    TempFolder tempFolder;
    RoomOptions options;
    Diagnostics diagnostics;

    LevelImportTest() { options.setKnownEnemies(testData()); }

    std::optional<RoomDef> open(const std::string& name, std::string_view text) {
        diagnostics = {};
        tempFolder.write(name, text);
        return loadRoom(tempFolder.path() / name, options, diagnostics);
    }
    /// Its grid, or else its first error.
    std::string read(const std::string& name, std::string_view text) {
        const auto room = open(name, text);
        return room ? formatGrid(room->terrain) : diagnostics.all().back().text();
    }
};

/// Three tiles by two, 16 pixels each. Tile 2 is a spike, and tile 3 a slope that rises to the right.
inline std::string tmx(std::string_view layers, std::string_view attributes = R"(width="3" height="2")") {
    return fmt::format(R"(<map {} tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16">
<tile id="1"><properties><property name="isSpike" value="true"/></properties></tile>
<tile id="2"><objectgroup><object x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile>
</tileset>
{}</map>)",
                       attributes, layers);
}

inline std::string layer(std::string_view name, std::string_view data,
                         std::string_view attributes = R"(encoding="csv")") {
    return fmt::format(R"(<layer name="{}" width="3" height="2"><data {}>{}</data></layer>)", name, attributes, data);
}

} // namespace ledgehound
