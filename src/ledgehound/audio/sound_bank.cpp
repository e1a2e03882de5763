#include <ledgehound/audio/sound_bank.hpp>

#include <SDL_mixer.h>
#include <SDL_thread.h>
#include <fmt/format.h>

namespace ledgehound {

namespace fs = std::filesystem;

bool SoundBank::has(std::string_view name) { return loadSound(name).fileFound; }

Mix_Chunk* SoundBank::nextSoundVariation(std::string_view name) {
    Sound& known = loadSound(name);
    if (!known.fileFound) assets_->findOrWarn(folder_ / fmt::format("{}.wav", name));
    return known.variations.empty() ? nullptr
                                    : known.variations[known.playCount++ % known.variations.size()].chunk.get();
}

MusicPlayer::TrackFuture SoundBank::loadMusicAsync(std::string_view name) {
    auto file = find(name, ".ogg");
    if (!file) file = assets_->findOrWarn(folder_ / fmt::format("{}.ogg", name));
    if (!file) return {};
    MusicPlayer::TrackFuture& track = musicTracksByPath_[*file];
    if (!track.valid())
        track = std::async(std::launch::async, [path = *file] {
            auto buffer = readSoundFile(path);
            // SDL frees thread-local storage by itself only for threads that it started.
            SDL_TLSCleanup();
            return buffer;
        });
    return track;
}

void SoundBank::reportMusicErrors() {
    for (const auto& [file, track] : musicTracksByPath_)
        if (MusicPlayer::isLoaded(track) && track.get().samples.empty()) warn(file, track.get());
}

SoundBank::Sound& SoundBank::loadSound(std::string_view name) {
    if (const auto known = sounds_.find(name); known != sounds_.end()) return known->second;
    Sound& sound = sounds_[std::string(name)];
    auto file = find(name, ".wav");
    if (!file) return sound;
    sound.fileFound = true;
    // All variations must come from one folder, so that a replaced sound does not alternate with built-in ones.
    const fs::path home = file->parent_path();
    for (int number = 2; file && file->parent_path() == home; ++number) {
        Variation variation{readSoundFile(*file)};
        if (const std::span<std::int16_t> samples = variation.buffer.samples; samples.empty()) {
            warn(*file, variation.buffer);
        } else {
            // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): SDL takes samples as bytes.
            auto* const bytes = reinterpret_cast<Uint8*>(samples.data());
            variation.chunk.reset(Mix_QuickLoad_RAW(bytes, static_cast<Uint32>(samples.size_bytes())), Mix_FreeChunk);
            sound.variations.push_back(std::move(variation));
        }
        file = find(fmt::format("{}-{}", name, number), ".wav");
    }
    return sound;
}

std::optional<fs::path> SoundBank::find(std::string_view name, std::string_view usualExtension) const {
    const auto as = [&](std::string_view extension) {
        return assets_->find(folder_ / fmt::format("{}{}", name, extension));
    };
    // Built-in files have the usual extension, so a file with the other one is the user's replacement.
    const auto other = as(usualExtension == ".wav" ? ".ogg" : ".wav");
    return other ? other : as(usualExtension);
}

void SoundBank::warn(const fs::path& file, const SoundBuffer& buffer) {
    assets_->warn({file.string()}, "cannot play this sound: " + buffer.error);
}

} // namespace ledgehound
