#pragma once

#include <ledgehound/audio/music_player.hpp>
#include <ledgehound/io/assets/asset_locator.hpp>

#include <map>
#include <memory>

struct Mix_Chunk;

namespace ledgehound {

/// Finds sounds by name, loads each once, and warns about those that fail to load.
class SoundBank {
public:
    /// The sounds are in `folder` of `assets`, which must outlive it.
    SoundBank(AssetLocator& assets, std::filesystem::path folder) : assets_(&assets), folder_(std::move(folder)) {}

    /// Whether there is such a file. It gives no warning.
    bool has(std::string_view name);
    /// Cycles through a sound's variations: NAME, NAME-2, NAME-3 and so on. Null if there is none.
    Mix_Chunk* nextSoundVariation(std::string_view name);
    /// Loads the file on another thread. The future is invalid if there is no such file.
    MusicPlayer::TrackFuture loadMusicAsync(std::string_view name);
    /// Warns about each track that has failed to load.
    void reportMusicErrors();

private:
    struct Variation {
        SoundBuffer buffer;
        /// Points into `buffer`.
        std::shared_ptr<Mix_Chunk> chunk;
    };
    struct Sound {
        bool fileFound = false;
        std::vector<Variation> variations;
        std::size_t playCount = 0;
    };

    Sound& loadSound(std::string_view name);
    std::optional<std::filesystem::path> find(std::string_view name, std::string_view usualExtension) const;
    void warn(const std::filesystem::path& file, const SoundBuffer& buffer);

    AssetLocator* assets_;
    std::filesystem::path folder_;
    std::map<std::string, Sound, std::less<>> sounds_;
    std::map<std::filesystem::path, MusicPlayer::TrackFuture> musicTracksByPath_;
};

} // namespace ledgehound
