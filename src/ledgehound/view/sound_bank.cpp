#include <ledgehound/view/sound_bank.hpp>

#include <SDL_mixer.h>
#include <SDL_thread.h>
#include <fmt/format.h>

namespace ledgehound {

namespace fs = std::filesystem;

bool SoundBank::has(std::string_view name) { return sound(name).found; }

Mix_Chunk* SoundBank::nextTake(std::string_view name) {
    Sound& known = sound(name);
    if (!known.found) assets_->need(folder_ / fmt::format("{}.wav", name));
    return known.takes.empty() ? nullptr : known.takes[known.played++ % known.takes.size()].chunk.get();
}

Jukebox::Piece SoundBank::music(std::string_view name) {
    auto file = find(name, ".ogg");
    if (!file) file = assets_->need(folder_ / fmt::format("{}.ogg", name));
    if (!file) return {};
    Jukebox::Piece& piece = music_[*file];
    if (!piece.valid())
        piece = std::async(std::launch::async, [path = *file] {
            auto waveform = readWaveform(path);
            // SDL frees what it keeps for a thread only if it started that thread.
            SDL_TLSCleanup();
            return waveform;
        });
    return piece;
}

void SoundBank::checkMusic() {
    for (const auto& [file, piece] : music_)
        if (Jukebox::ready(piece) && piece.get().samples.empty()) warn(file, piece.get());
}

SoundBank::Sound& SoundBank::sound(std::string_view name) {
    if (const auto known = sounds_.find(name); known != sounds_.end()) return known->second;
    Sound& sound = sounds_[std::string(name)];
    auto file = find(name, ".wav");
    if (!file) return sound;
    sound.found = true;
    // A sound that has been replaced must not take turns with the takes of the one that it replaced.
    const fs::path home = file->parent_path();
    for (int number = 2; file && file->parent_path() == home; ++number) {
        Take take{readWaveform(*file)};
        if (const std::span<std::int16_t> samples = take.waveform.samples; samples.empty()) {
            warn(*file, take.waveform);
        } else {
            // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): SDL takes samples as bytes.
            auto* const bytes = reinterpret_cast<Uint8*>(samples.data());
            take.chunk.reset(Mix_QuickLoad_RAW(bytes, static_cast<Uint32>(samples.size_bytes())), Mix_FreeChunk);
            sound.takes.push_back(std::move(take));
        }
        file = find(fmt::format("{}-{}", name, number), ".wav");
    }
    return sound;
}

std::optional<fs::path> SoundBank::find(std::string_view name, std::string_view usualExtension) const {
    const auto as = [&](std::string_view extension) {
        return assets_->find(folder_ / fmt::format("{}{}", name, extension));
    };
    // The built-in file is of the usual kind, so one of the other kind is there to replace it.
    const auto other = as(usualExtension == ".wav" ? ".ogg" : ".wav");
    return other ? other : as(usualExtension);
}

void SoundBank::warn(const fs::path& file, const Waveform& waveform) {
    assets_->warn({file.string()}, "cannot play this sound: " + waveform.fault);
}

} // namespace ledgehound
