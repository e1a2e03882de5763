#include <ledgehound/view/sound_bank.hpp>
#include <ledgehound/view/speaker.hpp>

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace ledgehound {
namespace {

constexpr int bufferSamples = 512;
/// The first voice of each Urgency, and then the number of voices.
constexpr std::array firstVoice{0, 6, 20, 28};
/// Copies of one sound that begin closer together than this add up to one loud one.
constexpr Uint64 unisonMilliseconds = 60;
constexpr int mostInUnison = 2;
/// Once more voices than this are busy, each new one is quieter.
constexpr double roomyVoices = 5;
constexpr double pausedMusic = 0.35;

Uint8 levelOf(double share) { return static_cast<Uint8>(255 * std::clamp(share, 0.0, 1.0)); }

void mixMusic(void* jukebox, Uint8* bytes, int size) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): SDL hands samples over as bytes.
    auto* const samples = reinterpret_cast<std::int16_t*>(bytes);
    static_cast<Jukebox*>(jukebox)->mixInto({samples, static_cast<std::size_t>(size) / sizeof(std::int16_t)});
}

} // namespace

/// The mixer's voices and its music. The mixer must be open for as long as this lives.
class Speaker::Device {
public:
    Device(Assets& assets, const std::filesystem::path& folder) : bank_(assets, folder) {
        Mix_AllocateChannels(firstVoice.back());
        Mix_HookMusic(mixMusic, &jukebox_);
    }
    ~Device() { Mix_HookMusic(nullptr, nullptr); }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    SoundBank& bank() { return bank_; }
    Jukebox& jukebox() { return jukebox_; }

    /// With no voice to spare it is the new sound that is dropped, never one that has begun.
    void play(std::string_view name, double pan, double volume, Urgency urgency) {
        Mix_Chunk* const sound = bank_.nextTake(name);
        const Uint64 now = SDL_GetTicks64();
        const auto unison = std::ranges::count_if(
            voices_, [&](const Voice& voice) { return voice.name == name && now - voice.begun < unisonMilliseconds; });
        const auto channel = freeVoice(urgency);
        if (sound == nullptr || !channel || unison >= mostInUnison) return;

        volume /= static_cast<double>(1 + unison);
        if (urgency != Urgency::Vital) volume *= std::min(1.0, roomyVoices / (1 + Mix_Playing(-1)));
        Mix_SetPanning(*channel, levelOf(volume * std::min(1.0, 1 - pan)), levelOf(volume * std::min(1.0, 1 + pan)));
        Mix_PlayChannel(*channel, sound, 0);
        voices_[static_cast<std::size_t>(*channel)] = {std::string(name), now};
    }

private:
    struct Voice {
        std::string name;
        Uint64 begun = 0;
    };

    static std::optional<int> freeVoice(Urgency urgency) {
        const auto group = static_cast<std::size_t>(urgency);
        for (int channel = firstVoice[group]; channel < firstVoice[group + 1]; ++channel)
            if (Mix_Playing(channel) == 0) return channel;
        return std::nullopt;
    }

    SoundBank bank_;
    Jukebox jukebox_;
    std::array<Voice, firstVoice.back()> voices_;
};

Speaker::Speaker(Assets& assets) { open(assets, "sounds"); }

Speaker::Speaker(std::filesystem::path folder) : ownAssets_(std::vector{std::move(folder)}) { open(ownAssets_, {}); }

Speaker::~Speaker() {
    if (!device_) return;
    device_.reset();
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::open(Assets& assets, const std::filesystem::path& folder) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    // No change of format is allowed: SDL converts to whatever the device wants.
    if (Mix_OpenAudioDevice(Waveform::rate, AUDIO_S16SYS, Waveform::channels, bufferSamples, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    device_ = std::make_unique<Device>(assets, folder);
    applyVolumes();
}

void Speaker::setVolumes(Volumes volumes) {
    if (std::exchange(volumes_, volumes) != volumes) applyVolumes();
}

void Speaker::setPaused(bool paused) {
    if (std::exchange(paused_, paused) != paused) applyVolumes();
}

void Speaker::applyVolumes() {
    if (!device_) return;
    const auto share = [&](double volume) { return std::clamp(volumes_.master * volume, 0.0, 1.0); };
    Mix_Volume(-1, static_cast<int>(std::ceil(MIX_MAX_VOLUME * share(volumes_.effects))));
    device_->jukebox().setVolume(share(volumes_.music) * (paused_ ? pausedMusic : 1));
}

void Speaker::play(std::string_view name, double pan, double volume, Urgency urgency) {
    if (device_ && !name.empty()) device_->play(name, pan, volume, urgency);
}

void Speaker::loop(std::string_view name) {
    if (!device_) return;
    device_->bank().checkMusic();
    if (name == looping_) return;
    looping_ = name;
    device_->jukebox().play(name.empty() ? Jukebox::Piece{} : device_->bank().music(name));
}

bool Speaker::has(std::string_view name) { return device_ && device_->bank().has(name); }

int Speaker::playing() const { return device_ ? Mix_Playing(-1) : 0; }

Diagnostics Speaker::takeWarnings() {
    if (device_) device_->bank().checkMusic();
    return ownAssets_.takeWarnings();
}

} // namespace ledgehound
