#include "support/test_world.hpp"

#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/view/world/hidden_terrain.hpp>

namespace ledgehound::hidden_terrain_test {
namespace {

std::string hiddenUnder(const std::vector<ScenerySpriteCoverage>& pictures) {
    const TerrainDef def = roomFromGrid("......\n...#.=\n...#..\n######").terrain;
    return formatGrid(findTerrainWithoutArt(def, Terrain{def}, pictures));
}

TEST(HiddenTerrain, IsWhatNoPictureShows) {
    const ScenerySpriteCoverage floor{{Box{{0, 0}, {6, 1}}}};
    EXPECT_EQ(hiddenUnder({floor}), "......\n...#.=\n...#..\n......\n");
    EXPECT_EQ(hiddenUnder({floor, {{Box{{3, 1}, {4, 3}}, Box{{5, 2}, {6, 3}}}}}), "......\n......\n......\n......\n");
}

TEST(HiddenTerrain, IsNotShownByASkyBehindIt) {
    EXPECT_EQ(hiddenUnder({{{Box{{0, 0}, {6, 4}}}}}), "......\n...#.=\n...#..\n######\n");
}

} // namespace
} // namespace ledgehound::hidden_terrain_test
