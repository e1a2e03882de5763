#pragma once

#include <ledgehound/audio/audio_mixer.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/view/scene_renderer.hpp>

namespace ledgehound {

/// Finds and reloads the game's art and sounds. It owns the scene renderer and the mixer, which cache them.
class GameAssets {
public:
    explicit GameAssets(SDL_Renderer* renderer)
        : locator_({builtInAssetsFolder()}), scene_(std::make_unique<SceneRenderer>(renderer, &locator_)) {}
    GameAssets(const GameAssets&) = delete;
    GameAssets& operator=(const GameAssets&) = delete;

    void enableSound() { mixer_.emplace(locator_); }
    /// Uses the assets/ of each data folder as well as the built-in assets.
    void setDataFolders(std::span<const std::filesystem::path> dataFolders) {
        std::vector<std::filesystem::path> folders{builtInAssetsFolder()};
        for (const std::filesystem::path& folder : dataFolders) folders.push_back(folder / "assets");
        locator_ = AssetLocator{std::move(folders)};
        if (!dataFolders.empty()) reload();
    }
    void reload() {
        locator_.resetWarnings();
        scene_->reloadArt();
        if (mixer_) mixer_.emplace(locator_);
    }
    /// For a renderer that has lost its textures.
    void recreateScene(SDL_Renderer* renderer) { scene_ = std::make_unique<SceneRenderer>(renderer, &locator_); }
    Diagnostics takeWarnings() { return locator_.takeWarnings(); }

    SceneRenderer& scene() { return *scene_; }
    /// Null unless sound is enabled.
    AudioMixer* mixer() { return mixer_ ? &*mixer_ : nullptr; }

private:
    AssetLocator locator_;
    std::unique_ptr<SceneRenderer> scene_;
    std::optional<AudioMixer> mixer_;
};

} // namespace ledgehound
