#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/io/assets/asset_locator.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

namespace ledgehound {

/// Each from 0 to 1.
struct VolumeSettings {
    double master = 0.8;
    double music = 0.7;
    double effects = 1;

    bool operator==(const VolumeSettings&) const = default;
};

/// Each priority has its own voices, so footsteps cannot block a hit, and hits cannot block a death.
enum class SoundPriority : std::uint8_t { Low, Normal, High };

/// Plays WAV and Ogg files, named without their extension. A sound always plays to its end.
/// With no audio device it is silent. A missing or damaged file gets one warning.
class AudioMixer {
public:
    /// Plays the files in sounds/ of `assets`, which must outlive the mixer and receives the warnings.
    explicit AudioMixer(AssetLocator& assets);
    /// Plays the files of one folder, and keeps the warnings.
    explicit AudioMixer(std::filesystem::path folder);
    ~AudioMixer();
    AudioMixer(const AudioMixer&) = delete;
    AudioMixer& operator=(const AudioMixer&) = delete;

    /// Opens the system's default device, unless one is open. The music starts again at the next `playMusic`.
    void openDevice();
    void closeDevice();

    void setVolumes(VolumeSettings volumes);
    /// The music is quieter while the game is paused.
    void setPaused(bool paused);

    /// `pan` runs from -1 on the left to 1 on the right, and `volume` from 0 to 1.
    void play(std::string_view name, double pan = 0, double volume = 1, SoundPriority priority = SoundPriority::Normal);
    /// Crossfades to this track and loops it. An empty name means silence.
    void playMusic(std::string_view name);

    /// Whether it has a file of this name, and a device to play it on.
    bool has(std::string_view name);
    /// The number of sounds that are playing, not counting the music.
    int activeVoiceCount() const;
    const std::string& currentMusic() const { return currentMusic_; }
    Diagnostics takeWarnings();

private:
    class Device;

    void applyVolumes();

    AssetLocator ownedAssetLocator_;
    AssetLocator& assets_;
    std::filesystem::path folder_;
    /// SDL's audio stays initialised without a device, so that it reports one that arrives.
    bool isSdlAudioInitialized_;
    /// Null if there is no audio device.
    std::unique_ptr<Device> device_;
    VolumeSettings volumes_;
    bool paused_ = false;
    std::string currentMusic_;
};

} // namespace ledgehound
