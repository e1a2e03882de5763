#include "support/paths.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/scenario/formats/key_reference.hpp>

namespace ledgehound::examples_test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

const std::filesystem::path docs = sourcePath("docs");

std::string pageAt(std::string_view name) {
    Diagnostics diagnostics;
    return readText(docs / name, diagnostics).value();
}

TEST(Manual, TheReferenceIsWhatTheDeclarationsSay) {
    EXPECT_TRUE(pageAt("reference.md") == generateKeyReference())
        << "run: build/ledgehound reference > docs/reference.md";
}

TEST(Manual, TheGuideShowsItsFilesAsTheyAre) {
    EXPECT_THAT(pageAt("make-an-enemy.md"), HasSubstr(pageAt("guide/enemies/lancer.toml")));
    EXPECT_THAT(pageAt("make-an-enemy.md"), HasSubstr(pageAt("guide/rooms/yard.toml")));
}

TEST(Manual, TheGodotPageShowsTheScriptThatIsTested) {
    EXPECT_THAT(pageAt("godot.md"), HasSubstr(pageAt("../godot/tests/ten_lines.gd")));
}

TEST(Manual, TheGuidesLancerJumpsTheGapAndThrusts) {
    const UseShippedData useShippedData;
    const DataOptions options{{docs / "guide"}};
    Diagnostics diagnostics;
    const auto data = loadData(options, diagnostics);
    const auto room = loadRoom("yard", {options}, diagnostics);
    ASSERT_THAT(diagnostics.all(), IsEmpty());

    TestWorld world{room.value(), [&](Data& shipped) { shipped = data.value(); }};
    ASSERT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>())));
    EXPECT_THAT(world.completedLinks(), Contains(LinkKind::Jump));
    EXPECT_THAT(world.startedAttacks(), Contains("thrust"));
}

} // namespace
} // namespace ledgehound::examples_test
