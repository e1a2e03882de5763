#include "support/temp_dir.hpp"
#include "support/test_world.hpp"

#include <ledgehound/audio/event_sounds.hpp>
#include <ledgehound/audio/music_player.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <SDL_stdinc.h>
#include <SDL_timer.h>

#include <bit>
#include <fstream>
#include <set>

namespace ledgehound::sound_test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

AudioMixer mixerOn(const char* driver, const std::filesystem::path& folder = builtInAssetsFolder() / "sounds") {
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    return AudioMixer{folder};
}

/// How much sound the left and the right ear get of what `play` plays, through SDL's disk driver.
template <class Play> std::array<double, 2> recordedLevels(Play play) {
    TempFolder tempFolder;
    const std::filesystem::path recording = tempFolder.path() / "recording.raw";
    SDL_setenv("SDL_DISKAUDIOFILE", recording.string().c_str(), 1);
    {
        AudioMixer mixer = mixerOn("disk");
        play(mixer);
        while (mixer.activeVoiceCount() > 0) SDL_Delay(5);
    }
    std::array<double, 2> ears{};
    std::ifstream file(recording, std::ios::binary);
    for (std::array<char, 4> frame{}; file.read(frame.data(), frame.size());) {
        const auto samples = std::bit_cast<std::array<std::int16_t, 2>>(frame);
        ears = {ears[0] + std::abs(samples[0]), ears[1] + std::abs(samples[1])};
    }
    return ears;
}

MusicPlayer::TrackFuture constantTrack(std::int16_t left, std::int16_t right) {
    std::promise<SoundBuffer> track;
    track.set_value({{left, right}});
    return track.get_future();
}

/// The last left and right samples of the next `seconds`.
std::array<std::int16_t, 2> samplesAfter(double seconds, MusicPlayer& musicPlayer) {
    std::vector<std::int16_t> out(2 * static_cast<std::size_t>(seconds * SoundBuffer::sampleRate));
    musicPlayer.mixInto(out);
    return {out[out.size() - 2], out.back()};
}

TEST(Sound, IsPannedAndAttenuatedByPosition) {
    TestWorld world{".P.\n###"};
    const auto from = [&](double x) {
        const Event hit{0, firstEnemyId, ActorDamaged{.at = world.state().player.body.position + Vec2{x, 0}}};
        return recordedLevels([&](AudioMixer& mixer) {
            mixer.setVolumes({.music = 0});
            playTickSounds(mixer, world.simulation(), std::span{&hit, 1});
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
    AudioMixer mixer = mixerOn("dummy");
    for (const char* name : {"roar", "victory", "defeat", "blast", "door", "checkpoint", "rumble", "item", "chime"})
        for (int copy = 0; copy < 50; ++copy) mixer.play(name);
    EXPECT_LE(mixer.activeVoiceCount(), 14);
    const int before = mixer.activeVoiceCount();
    mixer.play("death", 0, 1, SoundPriority::High);
    EXPECT_GT(mixer.activeVoiceCount(), before);
}

TEST(Sound, PlaysAgainWhenADeviceComesAfterOneHasGone) {
    AudioMixer mixer = mixerOn("dummy");
    mixer.playMusic("dusk");
    mixer.closeDevice();
    mixer.play("hit");
    EXPECT_EQ(mixer.activeVoiceCount(), 0);
    EXPECT_EQ(mixer.currentMusic(), "");

    mixer.openDevice();
    mixer.play("hit");
    EXPECT_EQ(mixer.activeVoiceCount(), 1);
}

TEST(Sound, AUsersFilesReplaceBuiltInOnesInEitherFormat) {
    TempFolder tempFolder;
    tempFolder.write("sounds/hit.ogg", "not a sound");
    tempFolder.write("sounds/dusk.wav", "not music");
    AssetLocator assets{{builtInAssetsFolder(), tempFolder.path()}};
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    AudioMixer mixer{assets};
    for (int count = 0; count < 3; ++count) mixer.play("hit");
    EXPECT_EQ(mixer.activeVoiceCount(), 0);
    EXPECT_THAT(assets.takeWarnings().all(),
                testing::ElementsAre(testing::Property(&Diagnostic::text, HasSubstr("hit.ogg"))));

    Diagnostics warnings;
    for (int tries = 0; tries < 2000 && warnings.all().empty(); ++tries) {
        mixer.playMusic("dusk");
        SDL_Delay(5);
        warnings = assets.takeWarnings();
    }
    EXPECT_THAT(warnings.all(), testing::ElementsAre(testing::Property(&Diagnostic::text, HasSubstr("dusk.wav"))));
}

TEST(Sound, IsOptionalForAnAnimationEvent) {
    AudioMixer mixer = mixerOn("dummy");
    TestWorld world{".P.\n###"};
    const std::array events{AnimationEvent{"sparkle", playerId}, AnimationEvent{"stomp", playerId}};
    playAnimationSounds(mixer, world.simulation(), events);
    EXPECT_EQ(mixer.activeVoiceCount(), 1);
    EXPECT_THAT(mixer.takeWarnings().all(), IsEmpty());
    mixer.play("sparkle");
    EXPECT_EQ(mixer.takeWarnings().all().size(), 1);
}

TEST(Sound, EveryBiomeAndKindOfAttackHasItsFile) {
    AudioMixer mixer = mixerOn("dummy");
    for (const std::string_view name : enumNames<Biome>) EXPECT_TRUE(mixer.has(name)) << name;
    Data data = testData();
    std::set<std::string_view> windups;
    for (const std::string_view effect : enumNames<AbilityEffect>) {
        enemyById(data, "walker").abilities[0].params = {.effect = parseEnum<AbilityEffect>(effect).value()};
        const auto soundAt = [&](AttackPhase part) {
            return eventSoundName({0, firstEnemyId, AttackPhaseChanged{data.findEnemy("walker"), AbilityId{0}, part}},
                                  data);
        };
        windups.insert(soundAt(AttackPhase::Windup));
        mixer.play(soundAt(AttackPhase::Windup));
        mixer.play(soundAt(AttackPhase::Active));
    }
    EXPECT_EQ(windups.size(), enumNames<AbilityEffect>.size() - 1) << "\"auto\" sounds like what it stands for";
    EXPECT_THAT(mixer.takeWarnings().all(), IsEmpty());
}

TEST(MusicPlayer, ContinuesUntilTheNextTrackLoadsAndThenCrossfades) {
    using testing::ElementsAre;
    const auto near = [](int level) { return testing::AllOf(testing::Gt(level - 5), testing::Lt(level + 5)); };
    MusicPlayer musicPlayer;
    musicPlayer.setVolume(1);
    musicPlayer.play(constantTrack(1000, 0));
    EXPECT_THAT(samplesAfter(MusicPlayer::fadeSeconds, musicPlayer), ElementsAre(near(1000), 0));
    std::promise<SoundBuffer> next;
    musicPlayer.play(next.get_future());
    EXPECT_THAT(samplesAfter(MusicPlayer::fadeSeconds, musicPlayer), ElementsAre(near(1000), 0));
    next.set_value({{0, 1000}});
    EXPECT_THAT(samplesAfter(MusicPlayer::fadeSeconds / 2, musicPlayer), ElementsAre(near(707), near(707)));
    musicPlayer.setVolume(0.5);
    EXPECT_THAT(samplesAfter(MusicPlayer::fadeSeconds, musicPlayer), ElementsAre(0, near(500)));
}

TEST(Sound, ADeathSoundOutlivesTheCorpse) {
    AudioMixer mixer = mixerOn("dummy");
    TestWorld world{".w.P.\n#.###"};
    ASSERT_TRUE(world.runUntil(anyEvent<ActorDied>()));
    const auto death = std::ranges::find_if(world.events(), anyEvent<ActorDied>());
    ASSERT_EQ(eventSoundName(*death, testData()), "death");
    const Event died = *death;
    // The ticks run first, so that no real time passes between the start of the sound and the question.
    ASSERT_TRUE(world.runUntil([&] { return world.state().enemies.empty(); }));
    playTickSounds(mixer, world.simulation(), std::span{&died, 1});
    playTickSounds(mixer, world.simulation(), {});
    EXPECT_EQ(mixer.activeVoiceCount(), 1);
}

TEST(Sound, EveryCueThemeAndMoveEventHasItsFile) {
    AudioMixer mixer = mixerOn("dummy");
    for (const std::string_view name : std::span{enumNames<SoundCue>}.subspan(1)) mixer.play(name);
    for (const std::string_view name : std::span{enumNames<MusicTheme>}.subspan(1)) mixer.play(name);
    for (const std::string_view name : enumNames<MoveEventKind>)
        mixer.play(eventSoundName({0, playerId, PlayerMoveEvent{parseEnum<MoveEventKind>(name).value()}}, testData()));
    EXPECT_THAT(mixer.takeWarnings().all(), IsEmpty());
    EXPECT_GT(mixer.activeVoiceCount(), 0);
}

TEST(Sound, AWindupPlaysItsTelegraph) {
    Data data = testData();
    enemyById(data, "walker").abilities[0].params.telegraph.sound = SoundCue::Hiss;
    const AttackPhaseChanged windup{data.findEnemy("walker"), AbilityId{0}, AttackPhase::Windup};
    EXPECT_EQ(eventSoundName({0, firstEnemyId, windup}, data), "hiss");
}

TEST(Sound, ADamagedFileIsNamedOnce) {
    TempFolder tempFolder;
    tempFolder.write("hit.wav", "not a sound");
    AudioMixer mixer = mixerOn("dummy", tempFolder.path());
    mixer.play("hit");
    const Diagnostics warnings = mixer.takeWarnings();
    ASSERT_EQ(warnings.all().size(), 1);
    EXPECT_THAT(warnings.all()[0].text(), HasSubstr("hit.wav"));
    mixer.play("hit");
    EXPECT_THAT(mixer.takeWarnings().all(), IsEmpty());
}

TEST(Sound, WithNoDeviceItIsSilent) {
    AudioMixer mixer = mixerOn("none at all");
    mixer.play("hit");
    mixer.playMusic("dread");
    EXPECT_EQ(mixer.activeVoiceCount(), 0);
}

} // namespace
} // namespace ledgehound::sound_test
