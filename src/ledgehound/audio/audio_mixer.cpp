#include <ledgehound/audio/audio_mixer.hpp>
#include <ledgehound/audio/sound_bank.hpp>

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace ledgehound {
namespace {

constexpr int audioBufferSamples = 512;
/// The first voice of each SoundPriority, followed by the total number of voices.
constexpr std::array firstVoiceByPriority{0, 6, 20, 28};
/// Copies of a sound that start within this time would sound like one loud copy, so they are limited.
constexpr Uint64 duplicateSoundWindowMs = 60;
constexpr int maxDuplicateSounds = 2;
/// Once more voices than this are busy, each new one is quieter.
constexpr double fullVolumeVoiceCount = 5;
constexpr double pausedMusicVolume = 0.35;

Uint8 toSdlVolume(double fraction) { return static_cast<Uint8>(255 * std::clamp(fraction, 0.0, 1.0)); }

void mixMusicCallback(void* musicPlayer, Uint8* bytes, int size) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): SDL hands samples over as bytes.
    auto* const samples = reinterpret_cast<std::int16_t*>(bytes);
    static_cast<MusicPlayer*>(musicPlayer)->mixInto({samples, static_cast<std::size_t>(size) / sizeof(std::int16_t)});
}

} // namespace

/// SDL_mixer's channels and the music. SDL_mixer must stay open while this object exists.
class AudioMixer::Device {
public:
    Device(AssetLocator& assets, const std::filesystem::path& folder) : bank_(assets, folder) {
        Mix_AllocateChannels(firstVoiceByPriority.back());
        Mix_HookMusic(mixMusicCallback, &musicPlayer_);
    }
    ~Device() { Mix_HookMusic(nullptr, nullptr); }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    SoundBank& bank() { return bank_; }
    MusicPlayer& musicPlayer() { return musicPlayer_; }

    /// If no voice is free, the new sound is dropped. A sound that is playing is never cut off.
    void play(std::string_view name, double pan, double volume, SoundPriority priority) {
        Mix_Chunk* const sound = bank_.nextSoundVariation(name);
        const Uint64 now = SDL_GetTicks64();
        const auto duplicates = std::ranges::count_if(voices_, [&](const Voice& voice) {
            return voice.name == name && now - voice.startedAtMs < duplicateSoundWindowMs;
        });
        const auto channel = findFreeVoice(priority);
        if (sound == nullptr || !channel || duplicates >= maxDuplicateSounds) return;

        volume /= static_cast<double>(1 + duplicates);
        if (priority != SoundPriority::High) volume *= std::min(1.0, fullVolumeVoiceCount / (1 + Mix_Playing(-1)));
        Mix_SetPanning(*channel, toSdlVolume(volume * std::min(1.0, 1 - pan)),
                       toSdlVolume(volume * std::min(1.0, 1 + pan)));
        Mix_PlayChannel(*channel, sound, 0);
        voices_[static_cast<std::size_t>(*channel)] = {std::string(name), now};
    }

private:
    struct Voice {
        std::string name;
        Uint64 startedAtMs = 0;
    };

    static std::optional<int> findFreeVoice(SoundPriority priority) {
        const auto group = static_cast<std::size_t>(priority);
        for (int channel = firstVoiceByPriority[group]; channel < firstVoiceByPriority[group + 1]; ++channel)
            if (Mix_Playing(channel) == 0) return channel;
        return std::nullopt;
    }

    SoundBank bank_;
    MusicPlayer musicPlayer_;
    std::array<Voice, firstVoiceByPriority.back()> voices_;
};

AudioMixer::AudioMixer(AssetLocator& assets)
    : assets_(assets), folder_("sounds"), isSdlAudioInitialized_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    openDevice();
}

AudioMixer::AudioMixer(std::filesystem::path folder)
    : ownedAssetLocator_(std::vector{std::move(folder)}), assets_(ownedAssetLocator_),
      isSdlAudioInitialized_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    openDevice();
}

AudioMixer::~AudioMixer() {
    closeDevice();
    if (isSdlAudioInitialized_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioMixer::openDevice() {
    // No change of format is allowed: SDL converts to whatever the device wants.
    if (device_ || !isSdlAudioInitialized_ ||
        Mix_OpenAudioDevice(SoundBuffer::sampleRate, AUDIO_S16SYS, SoundBuffer::channels, audioBufferSamples, nullptr,
                            0) != 0)
        return;
    device_ = std::make_unique<Device>(assets_, folder_);
    applyVolumes();
}

void AudioMixer::closeDevice() {
    if (!device_) return;
    device_.reset();
    currentMusic_.clear();
    Mix_CloseAudio();
}

void AudioMixer::setVolumes(VolumeSettings volumes) {
    if (std::exchange(volumes_, volumes) != volumes) applyVolumes();
}

void AudioMixer::setPaused(bool paused) {
    if (std::exchange(paused_, paused) != paused) applyVolumes();
}

void AudioMixer::applyVolumes() {
    if (!device_) return;
    const auto fraction = [&](double volume) { return std::clamp(volumes_.master * volume, 0.0, 1.0); };
    Mix_Volume(-1, static_cast<int>(std::ceil(MIX_MAX_VOLUME * fraction(volumes_.effects))));
    device_->musicPlayer().setVolume(fraction(volumes_.music) * (paused_ ? pausedMusicVolume : 1));
}

void AudioMixer::play(std::string_view name, double pan, double volume, SoundPriority priority) {
    if (device_ && !name.empty()) device_->play(name, pan, volume, priority);
}

void AudioMixer::playMusic(std::string_view name) {
    if (!device_) return;
    device_->bank().reportMusicErrors();
    if (name == currentMusic_) return;
    currentMusic_ = name;
    device_->musicPlayer().play(name.empty() ? MusicPlayer::TrackFuture{} : device_->bank().loadMusicAsync(name));
}

bool AudioMixer::has(std::string_view name) { return device_ && device_->bank().has(name); }

int AudioMixer::activeVoiceCount() const { return device_ ? Mix_Playing(-1) : 0; }

Diagnostics AudioMixer::takeWarnings() {
    if (device_) device_->bank().reportMusicErrors();
    return ownedAssetLocator_.takeWarnings();
}

} // namespace ledgehound
