#pragma once

#include <ledgehound/view/assets.hpp>
#include <ledgehound/view/jukebox.hpp>

#include <map>
#include <memory>

struct Mix_Chunk;

namespace ledgehound {

/// Finds sounds by their stems, reads each once, and warns of those that it cannot.
class SoundBank {
public:
    /// The sounds are in `folder` of `assets`, which must outlive it.
    SoundBank(Assets& assets, std::filesystem::path folder) : assets_(&assets), folder_(std::move(folder)) {}

    /// Whether there is such a file. It gives no warning.
    bool has(std::string_view name);
    /// Each of a sound's takes by turns: NAME, NAME-2, NAME-3 and so on. Null if there is none.
    Mix_Chunk* nextTake(std::string_view name);
    /// Returns at once, and reads the file meanwhile. Not valid if there is none.
    Jukebox::Piece music(std::string_view name);
    /// Warns of any music that has turned out to be damaged.
    void checkMusic();

private:
    struct Take {
        Waveform waveform;
        /// Points into `waveform`.
        std::shared_ptr<Mix_Chunk> chunk;
    };
    struct Sound {
        bool found = false;
        std::vector<Take> takes;
        std::size_t played = 0;
    };

    Sound& sound(std::string_view name);
    std::optional<std::filesystem::path> find(std::string_view name, std::string_view usualExtension) const;
    void warn(const std::filesystem::path& file, const Waveform& waveform);

    Assets* assets_;
    std::filesystem::path folder_;
    std::map<std::string, Sound, std::less<>> sounds_;
    std::map<std::filesystem::path, Jukebox::Piece> music_;
};

} // namespace ledgehound
