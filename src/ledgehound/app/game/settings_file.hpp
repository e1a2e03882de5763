#pragma once

#include <ledgehound/app/game/window.hpp>
#include <ledgehound/app/input/player_input.hpp>
#include <ledgehound/audio/audio_mixer.hpp>
#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/view/accessibility_options.hpp>

#include <filesystem>

namespace ledgehound {

/// The user's preferences. None of them is part of a run.
struct UserSettings {
    VolumeSettings volumes;
    AccessibilityOptions accessibility;
    ControlScheme controls;
    bool fullScreen = false;
    /// In points.
    Vec2 windowSizeInPoints = Window::defaultSize;

    bool operator==(const UserSettings&) const = default;
};

/// Stores the settings between launches. Every failure is only a warning.
class SettingsFile {
public:
    /// Has the defaults, and stores nothing.
    SettingsFile() = default;
    SettingsFile(std::filesystem::path file, Diagnostics& diagnostics);

    const UserSettings& savedSettings() const { return savedSettings_; }
    /// Writes only what differs from `savedSettings`. A file that was damaged is first copied aside.
    void store(const UserSettings& settings, Diagnostics& diagnostics);

private:
    std::optional<std::filesystem::path> file_;
    UserSettings savedSettings_;
    bool fileWasCorrupt_ = false;
};

} // namespace ledgehound
