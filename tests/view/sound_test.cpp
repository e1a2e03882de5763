#include "support/scratch.hpp"
#include "support/stage.hpp"

#include <ledgehound/io/folders.hpp>
#include <ledgehound/view/jukebox.hpp>
#include <ledgehound/view/soundtrack.hpp>

#include <SDL_stdinc.h>
#include <SDL_timer.h>

#include <bit>
#include <fstream>
#include <set>

namespace ledgehound::sound_test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

Speaker speakerOn(const char* driver, const std::filesystem::path& folder = builtInAssets() / "sounds") {
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    return Speaker{folder};
}

/// How much sound the left and the right ear get of what `play` plays, through SDL's disk driver.
template <class Play> std::array<double, 2> heard(Play play) {
    Scratch scratch;
    const std::filesystem::path tape = scratch.path() / "tape.raw";
    SDL_setenv("SDL_DISKAUDIOFILE", tape.string().c_str(), 1);
    {
        Speaker speaker = speakerOn("disk");
        play(speaker);
        while (speaker.playing() > 0) SDL_Delay(5);
    }
    std::array<double, 2> ears{};
    std::ifstream file(tape, std::ios::binary);
    for (std::array<char, 4> frame{}; file.read(frame.data(), frame.size());) {
        const auto samples = std::bit_cast<std::array<std::int16_t, 2>>(frame);
        ears = {ears[0] + std::abs(samples[0]), ears[1] + std::abs(samples[1])};
    }
    return ears;
}

Jukebox::Piece steady(std::int16_t left, std::int16_t right) {
    std::promise<Waveform> piece;
    piece.set_value({{left, right}});
    return piece.get_future();
}

/// The last left and right samples of the next `seconds`.
std::array<std::int16_t, 2> after(double seconds, Jukebox& jukebox) {
    std::vector<std::int16_t> out(2 * static_cast<std::size_t>(seconds * Waveform::rate));
    jukebox.mixInto(out);
    return {out[out.size() - 2], out.back()};
}

TEST(Sound, IsPannedAndAttenuatedByPosition) {
    Stage stage{".P.\n###"};
    const auto from = [&](double x) {
        const Event hit{0, firstEnemy, Damaged{.at = stage.state().player.body.position + Vec2{x, 0}}};
        return heard([&](Speaker& speaker) {
            speaker.setVolumes({.music = 0});
            playTick(speaker, stage.simulation(), std::span{&hit, 1});
        });
    };
    const auto nearLeft = from(-6);
    const auto farRight = from(15);
    EXPECT_GT(nearLeft[0], 1.4 * nearLeft[1]);
    EXPECT_GT(farRight[1], 3 * farRight[0]);
    EXPECT_GT(nearLeft[0], 1.5 * farRight[1]);
    EXPECT_THAT(from(40), testing::Each(0));
}

TEST(Sound, ACrowdCannotKeepADeathFromBeingHeard) {
    Speaker speaker = speakerOn("dummy");
    for (const char* name : {"roar", "victory", "defeat", "blast", "door", "checkpoint", "rumble", "item", "chime"})
        for (int copy = 0; copy < 50; ++copy) speaker.play(name);
    EXPECT_LE(speaker.playing(), 14);
    const int before = speaker.playing();
    speaker.play("death", 0, 1, Urgency::Vital);
    EXPECT_GT(speaker.playing(), before);
}

TEST(Sound, AUsersFilesGoOverOursInEitherFormat) {
    Scratch scratch;
    scratch.write("sounds/hit.ogg", "not a sound");
    scratch.write("sounds/dusk.wav", "not music");
    Assets assets{{builtInAssets(), scratch.path()}};
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Speaker speaker{assets};
    for (int take = 0; take < 3; ++take) speaker.play("hit");
    EXPECT_EQ(speaker.playing(), 0);
    EXPECT_THAT(assets.takeWarnings().all(),
                testing::ElementsAre(testing::Property(&Diagnostic::text, HasSubstr("hit.ogg"))));

    Diagnostics warnings;
    for (int tries = 0; tries < 2000 && warnings.all().empty(); ++tries) {
        speaker.loop("dusk");
        SDL_Delay(5);
        warnings = assets.takeWarnings();
    }
    EXPECT_THAT(warnings.all(), testing::ElementsAre(testing::Property(&Diagnostic::text, HasSubstr("dusk.wav"))));
}

TEST(Sound, AnAnimationEventNeedNotHaveOne) {
    Speaker speaker = speakerOn("dummy");
    Stage stage{".P.\n###"};
    const std::array events{AnimationEvent{"sparkle", playerId}, AnimationEvent{"stomp", playerId}};
    playAnimationEvents(speaker, stage.simulation(), events);
    EXPECT_EQ(speaker.playing(), 1);
    EXPECT_THAT(speaker.takeWarnings().all(), IsEmpty());
    speaker.play("sparkle");
    EXPECT_EQ(speaker.takeWarnings().all().size(), 1);
}

TEST(Sound, EveryBiomeAndKindOfAttackHasItsFile) {
    Speaker speaker = speakerOn("dummy");
    for (const std::string_view name : enumNames<Biome>) EXPECT_TRUE(speaker.has(name)) << name;
    Data data = testData();
    std::set<std::string_view> windups;
    for (const std::string_view effect : enumNames<Effect>) {
        enemyIn(data, "walker").abilities[0].technique = {.effect = enumNamed<Effect>(effect).value()};
        const auto soundAt = [&](AttackPart part) {
            return soundOf({0, firstEnemy, Attacked{data.findEnemy("walker"), AbilityId{0}, part}}, data);
        };
        windups.insert(soundAt(AttackPart::Windup));
        speaker.play(soundAt(AttackPart::Windup));
        speaker.play(soundAt(AttackPart::Active));
    }
    EXPECT_EQ(windups.size(), enumNames<Effect>.size());
    EXPECT_THAT(speaker.takeWarnings().all(), IsEmpty());
}

TEST(Jukebox, PlaysOnUntilTheNextPieceIsReadAndThenCrossFades) {
    using testing::ElementsAre;
    const auto near = [](int level) { return testing::AllOf(testing::Gt(level - 5), testing::Lt(level + 5)); };
    Jukebox jukebox;
    jukebox.setVolume(1);
    jukebox.play(steady(1000, 0));
    EXPECT_THAT(after(Jukebox::fadeSeconds, jukebox), ElementsAre(near(1000), 0));
    std::promise<Waveform> next;
    jukebox.play(next.get_future());
    EXPECT_THAT(after(Jukebox::fadeSeconds, jukebox), ElementsAre(near(1000), 0));
    next.set_value({{0, 1000}});
    EXPECT_THAT(after(Jukebox::fadeSeconds / 2, jukebox), ElementsAre(near(707), near(707)));
    jukebox.setVolume(0.5);
    EXPECT_THAT(after(Jukebox::fadeSeconds, jukebox), ElementsAre(0, near(500)));
}

TEST(Sound, ADeathSoundOutlivesTheCorpse) {
    Speaker speaker = speakerOn("dummy");
    Stage stage{".w.P.\n#.###"};
    ASSERT_TRUE(stage.runUntil(any<Died>()));
    const auto death = std::ranges::find_if(stage.events(), any<Died>());
    ASSERT_EQ(soundOf(*death, testData()), "death");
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
        speaker.play(soundOf({0, playerId, Moved{enumNamed<Feat>(name).value()}}, testData()));
    EXPECT_THAT(speaker.takeWarnings().all(), IsEmpty());
    EXPECT_GT(speaker.playing(), 0);
}

TEST(Sound, AWindupPlaysItsTelegraph) {
    Data data = testData();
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
} // namespace ledgehound::sound_test
