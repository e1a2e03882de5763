#include "support/paths.hpp"
#include "support/stage.hpp"

#include <ledgehound/io/reference.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/text.hpp>

namespace ledgehound::manual_test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

const std::filesystem::path docs = inSource("docs");

std::string pageAt(std::string_view name) {
    Diagnostics diagnostics;
    return readText(docs / name, diagnostics).value();
}

TEST(Manual, TheReferenceIsWhatTheDeclarationsSay) {
    EXPECT_TRUE(pageAt("reference.md") == keyReference()) << "run: build/ledgehound reference > docs/reference.md";
}

TEST(Manual, TheGuideShowsItsFilesAsTheyAre) {
    EXPECT_THAT(pageAt("make-an-enemy.md"), HasSubstr(pageAt("guide/enemies/lancer.toml")));
    EXPECT_THAT(pageAt("make-an-enemy.md"), HasSubstr(pageAt("guide/rooms/yard.toml")));
}

TEST(Manual, TheGuidesLancerJumpsTheGapAndThrusts) {
    const UseShippedData useShippedData;
    const DataOptions options{{docs / "guide"}};
    Diagnostics diagnostics;
    const auto data = loadData(options, diagnostics);
    const auto room = loadRoom("yard", {options}, diagnostics);
    ASSERT_THAT(diagnostics.all(), IsEmpty());

    Stage stage{room.value(), [&](Data& shipped) { shipped = data.value(); }};
    ASSERT_TRUE(stage.runUntil(of(playerId, any<Damaged>())));
    EXPECT_THAT(stage.linksTaken(), Contains(LinkKind::Jump));
    EXPECT_THAT(stage.attacksBegun(), Contains("thrust"));
}

} // namespace
} // namespace ledgehound::manual_test
