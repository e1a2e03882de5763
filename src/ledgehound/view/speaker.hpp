#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/view/assets.hpp>
#include <ledgehound/view/presentation.hpp>

#include <filesystem>
#include <memory>

namespace ledgehound {

/// Each has voices of its own, so that footsteps cannot crowd out a blow, nor blows a death.
enum class Urgency : std::uint8_t { Ambient, Ordinary, Vital };

/// Plays WAV and Ogg files by their stems. A sound belongs to nobody once begun, so it plays to its end.
/// With no audio device it is silent, and a file that is missing or damaged gets one warning.
class Speaker {
public:
    /// Plays the sounds/ of `assets`, which must outlive it and is given the warnings.
    explicit Speaker(Assets& assets);
    /// Plays the files of one folder, and keeps the warnings.
    explicit Speaker(std::filesystem::path folder);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    void setVolumes(Volumes volumes);
    /// The music is quieter while the game is paused.
    void setPaused(bool paused);

    /// `pan` runs from -1 on the left to 1 on the right, and `volume` from 0 to 1.
    void play(std::string_view name, double pan = 0, double volume = 1, Urgency urgency = Urgency::Ordinary);
    /// Fades over to this, and loops it until another is asked for. No name means silence.
    void loop(std::string_view name);

    /// Whether it has a file of this name, and a device to play it on.
    bool has(std::string_view name);
    /// How many sounds are playing, the loop aside.
    int playing() const;
    const std::string& looping() const { return looping_; }
    Diagnostics takeWarnings();

private:
    class Device;

    void open(Assets& assets, const std::filesystem::path& folder);
    void applyVolumes();

    Assets ownAssets_;
    /// Null if there is none.
    std::unique_ptr<Device> device_;
    Volumes volumes_;
    bool paused_ = false;
    std::string looping_;
};

} // namespace ledgehound
