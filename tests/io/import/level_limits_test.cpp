#include "support/resource_limits.hpp"

#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound::level_limits_test {
namespace {

/// `part` is a second file, for the level to name.
void refusesLevel(const std::string& text, const std::string& cause, const std::string& part = "") {
    expectExitWithResourceLimits(2, ":[0-9]+:[0-9]+: error: .*" + cause,
                                 [&](const TempFolder& tempFolder, Diagnostics& diagnostics) {
                                     tempFolder.write("part", part);
                                     loadRoom(tempFolder.write("level.json", text), {}, diagnostics);
                                 });
}

std::string mapOf(std::size_t side, const std::string& inside) {
    return fmt::format(R"(<map width="{0}" height="{0}" tilewidth="1" tileheight="1">{1}</map>)", side, inside);
}

std::string base64Of(std::string bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (held += 8; held >= 6; held -= 6) text += digits[bits >> (held - 6) & 63U];
    }
    return held == 0 ? text : text + digits[bits << (6 - held) & 63U];
}

/// A square layer, as zstd's blocks of one repeated byte.
std::string packedLayer(std::size_t side, std::size_t bytes, char byte) {
    constexpr std::size_t largestBlock = 1U << 17U;
    std::string frame{"\x28\xb5\x2f\xfd\x00\x38", 6};
    while (bytes > 0) {
        const std::size_t size = std::min(bytes, largestBlock);
        bytes -= size;
        const std::size_t header = size << 3U | 2U | (bytes == 0 ? 1U : 0U);
        frame += {static_cast<char>(header), static_cast<char>(header >> 8U), static_cast<char>(header >> 16U), byte};
    }
    return fmt::format(R"(<layer name="Ground" width="{0}" height="{0}">
        <data encoding="base64" compression="zstd">{1}</data></layer>)",
                       side, base64Of(frame));
}

std::string packedLayer(std::size_t side, char byte) { return packedLayer(side, 4 * side * side, byte); }

const std::string tileset = R"(<tileset firstgid="1" tilewidth="1" tileheight="1"/>)";

TEST(LevelLimits, ADocumentHasFewAndShallowValues) {
    refusesLevel(mapOf(1, repeatText("<group>", 100'000) + repeatText("</group>", 100'000)), "nests more than 64");
    refusesLevel("{\"a\":" + repeatText("[", 100'000), "nests more than 64");
    refusesLevel(mapOf(1, repeatText("<a/>", 6'000'000)), "more than 5000000 values");
    refusesLevel("{\"a\":[" + repeatText("{},", 6'000'000) + "{}]}", "more than 5000000 values");
    refusesLevel("<map " + repeatNumbered("a{0}='' ", 100'000) + "/>", "more than 256 attributes");
    refusesLevel(mapOf(1, repeatText("<group/>", 1001)), "more than 1000 layers");
    refusesLevel(mapOf(1, repeatText(tileset, 1001)), "more than 1000 tilesets");
}

TEST(LevelLimits, CompressionCannotHideAHugeLevel) {
    refusesLevel(mapOf(2, tileset + packedLayer(2, std::size_t{8} << 30U, 0)), "does not unpack to its 4 tiles");
    refusesLevel(mapOf(4900, tileset + packedLayer(1000, 1) + packedLayer(4900, 1)), "more than 25000000 tiles");
    refusesLevel(mapOf(2000, tileset + repeatText(packedLayer(2000, 0), 900)), "more than 100000000 cells");
}

TEST(LevelLimits, TemplatesAndTilesCannotMultiplyWithoutEnd) {
    const std::string polygon =
        R"(<object><polygon points=")" + repeatNumbered("0.{0},0.{1} ", 20'000) + R"("/></object>)";
    const std::string uses = "<objectgroup>" + repeatText(R"(<object template="part"/>)", 20'000) + "</objectgroup>";
    refusesLevel(mapOf(9, uses), "more than 2000000 objects", "<template>" + polygon + "</template>");
    refusesLevel(mapOf(9, uses), "more than 2000000 objects",
                 R"(<template><object name=")" + repeatText("n", 100'000) + R"("/></template>)");
    refusesLevel(mapOf(300, R"(<tileset firstgid="16843009"><tile id="0"><objectgroup>)" + polygon +
                                "</objectgroup></tile></tileset>" + packedLayer(300, 1)),
                 "more than 2000000 corners");
    refusesLevel(mapOf(5000, R"(<objectgroup name="Collision">)" +
                                 repeatText(R"(<object width="5000" height="5000"/>)", 10'000) + "</objectgroup>"),
                 "more than 100000000 cells under");
}

TEST(LevelLimits, APlaceIsNeverSoFarThatItsSumsOverflow) {
    refusesLevel(R"({"defs":{},"levels":[{"pxWid":16,"pxHei":16,"layerInstances":[{"__identifier":"Collision",
        "entityInstances":[{"px":[1e308,0],"__pivot":[1e308,0],"width":-8,"height":8}]}]}]})",
                 "is too far away");
}

} // namespace
} // namespace ledgehound::level_limits_test
