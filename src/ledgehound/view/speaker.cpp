#include <ledgehound/view/speaker.hpp>

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

constexpr int sampleRate = 44'100;
constexpr int bufferSamples = 512;
constexpr int channels = 32;
constexpr int loopChannel = 0;
constexpr int fadeMilliseconds = 600;

Uint8 levelOf(double share) { return static_cast<Uint8>(255 * std::clamp(share, 0.0, 1.0)); }

} // namespace

Speaker::Speaker(std::filesystem::path folder) : folder_(std::move(folder)) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    open_ = Mix_OpenAudio(sampleRate, AUDIO_S16SYS, 2, bufferSamples) == 0;
    if (!open_) return;
    Mix_AllocateChannels(channels);
    Mix_ReserveChannels(loopChannel + 1);
    Mix_Volume(loopChannel, MIX_MAX_VOLUME / 2);
}

Speaker::~Speaker() {
    chunks_.clear();
    if (open_) Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Mix_Chunk* Speaker::chunk(std::string_view name) {
    if (!open_ || name.empty()) return nullptr;
    auto known = chunks_.find(name);
    if (known == chunks_.end()) {
        const std::string file = (folder_ / fmt::format("{}.wav", name)).string();
        known = chunks_.emplace(name, std::shared_ptr<Mix_Chunk>{Mix_LoadWAV(file.c_str()), Mix_FreeChunk}).first;
        if (!known->second) warnings_.warn({file}, fmt::format("cannot play this sound: {}", SDL_GetError()));
    }
    return known->second.get();
}

void Speaker::play(std::string_view name, double pan, double volume) {
    Mix_Chunk* const sound = chunk(name);
    // With every channel busy it is the new sound that is dropped, never one that has begun.
    const int channel = sound ? Mix_PlayChannel(-1, sound, 0) : -1;
    if (channel >= 0)
        Mix_SetPanning(channel, levelOf(volume * std::min(1.0, 1 - pan)), levelOf(volume * std::min(1.0, 1 + pan)));
}

void Speaker::loop(std::string_view name) {
    if (!open_ || name == looping_) return;
    looping_ = name;
    if (Mix_Chunk* const music = chunk(name))
        Mix_FadeInChannel(loopChannel, music, -1, fadeMilliseconds);
    else
        Mix_FadeOutChannel(loopChannel, fadeMilliseconds);
}

int Speaker::playing() const { return open_ ? Mix_Playing(-1) - Mix_Playing(loopChannel) : 0; }

Diagnostics Speaker::takeWarnings() { return std::exchange(warnings_, {}); }

} // namespace ledgehound
