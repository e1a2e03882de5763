#include "support/scratch.hpp"
#include "support/stage.hpp"

#include <ledgehound/io/folders.hpp>
#include <ledgehound/view/soundtrack.hpp>

#include <SDL_stdinc.h>

namespace ledgehound {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

Speaker speakerOn(const char* driver, const std::filesystem::path& folder = builtInAssets() / "sounds") {
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    return Speaker{folder};
}

TEST(Sound, ADeathSoundOutlivesTheCorpse) {
    Speaker speaker = speakerOn("dummy");
    Stage stage{".w.P.\n#.###"};
    ASSERT_TRUE(stage.runUntil(any<Died>()));
    const auto death = std::ranges::find_if(stage.events(), any<Died>());
    ASSERT_EQ(soundOf(*death, shippedData()), "death");
    const Event died = *death;
    // The ticks run first, so that no real time passes between the start of the sound and the question.
    ASSERT_TRUE(stage.runUntil([&] { return stage.state().enemies.empty(); }));
    playTick(speaker, stage.simulation(), std::span{&died, 1});
    playTick(speaker, stage.simulation(), {});
    EXPECT_EQ(speaker.playing(), 1);
}

TEST(Sound, EveryCueThemeAndFeatHasItsFile) {
    Speaker speaker = speakerOn("dummy");
    for (const std::string_view name : std::span{enumNames<Cue>}.subspan(1)) speaker.play(name);
    for (const std::string_view name : std::span{enumNames<Theme>}.subspan(1)) speaker.play(name);
    for (const std::string_view name : enumNames<Feat>)
        speaker.play(soundOf({0, playerId, Moved{enumNamed<Feat>(name).value()}}, shippedData()));
    EXPECT_THAT(speaker.takeWarnings().all(), IsEmpty());
    EXPECT_GT(speaker.playing(), 0);
}

TEST(Sound, AWindupPlaysItsTelegraph) {
    Data data = shippedData();
    enemyIn(data, "walker").abilities[0].technique.telegraph.sound = Cue::Hiss;
    const Attacked windup{data.findEnemy("walker"), AbilityId{0}, AttackPart::Windup};
    EXPECT_EQ(soundOf({0, firstEnemy, windup}, data), "hiss");
}

TEST(Sound, ADamagedFileIsNamedOnce) {
    Scratch scratch;
    scratch.write("hit.wav", "not a sound");
    Speaker speaker = speakerOn("dummy", scratch.path());
    speaker.play("hit");
    const Diagnostics warnings = speaker.takeWarnings();
    ASSERT_EQ(warnings.all().size(), 1);
    EXPECT_THAT(warnings.all()[0].text(), HasSubstr("hit.wav"));
    speaker.play("hit");
    EXPECT_THAT(speaker.takeWarnings().all(), IsEmpty());
}

TEST(Sound, WithNoDeviceItIsSilent) {
    Speaker speaker = speakerOn("none at all");
    speaker.play("hit");
    speaker.loop("dread");
    EXPECT_EQ(speaker.playing(), 0);
}

} // namespace
} // namespace ledgehound
