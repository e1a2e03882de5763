#pragma once

#include <ledgehound/audio/animation_event.hpp>
#include <ledgehound/audio/event_culler.hpp>
#include <ledgehound/audio/event_sounds.hpp>
#include <ledgehound/io/assets/asset_locator.hpp>
#include <ledgehound/physics/debris.hpp>
#include <ledgehound/view/accessibility_options.hpp>
#include <ledgehound/view/actors/actor_renderer.hpp>
#include <ledgehound/view/actors/prop_renderer.hpp>
#include <ledgehound/view/camera/follow_camera.hpp>
#include <ledgehound/view/camera/screen_shake.hpp>
#include <ledgehound/view/fx/particle_effects.hpp>
#include <ledgehound/view/hud/boss_health_bar.hpp>
#include <ledgehound/view/hud/hud.hpp>
#include <ledgehound/view/world/background_renderer.hpp>
#include <ledgehound/view/world/door_and_portal_renderer.hpp>
#include <ledgehound/view/world/interactable_renderer.hpp>
#include <ledgehound/view/world/scenery_renderer.hpp>
#include <ledgehound/view/world/terrain_renderer.hpp>

namespace ledgehound {

/// Draws the game. It only reads the simulation, and must not outlive its renderer.
class SceneRenderer {
public:
    /// Without `assets`, which must outlive it, everything is drawn as plain shapes.
    explicit SceneRenderer(SDL_Renderer* renderer, AssetLocator* assets = nullptr)
        : renderer_(renderer), assets_(assets) {}

    void setAccessibility(AccessibilityOptions accessibility) { accessibility_ = accessibility; }
    void setPrompts(ButtonPrompts prompts) { prompts_ = std::move(prompts); }

    /// Call after each tick, with that tick's events.
    void observe(const Simulation& simulation, std::span<const Event> events);
    /// Plays the sounds of the last observed tick.
    void playSounds(AudioMixer& mixer, const Simulation& simulation, std::span<const Event> events) const;
    /// Clears everything that was kept from earlier ticks.
    void restart();
    /// Reloads the image files.
    void reloadArt();
    void setRoomTitles(std::map<std::string, std::string> titles) { hud_.setRoomTitles(std::move(titles)); }
    void setControlHintsVisible(bool shown) { hud_.setControlHintsVisible(shown); }
    /// Darkens all that is behind the actors, so that they and the gizmos stand out.
    void setBackgroundDimmed(bool dimmed) { isBackgroundDimmed_ = dimmed; }
    /// Other ticks of the run, whose enemies the next `draw` shows faintly: earlier ones blue, and later ones orange.
    /// They must last until then.
    void setOnionSkins(std::span<const State> states) { onionSkins_ = states; }

    /// Moves the camera and the doors on by `seconds` of real time.
    void updateCamera(const Simulation& simulation, const Box& viewport, double blend, double seconds);
    /// Draws the moment `blend` of the way from the tick before to the last one.
    void draw(const Simulation& simulation, double blend, const std::string& notice = {});

    void setCamera(const Camera& camera) { camera_ = camera; }
    const Camera& camera() const { return camera_; }
    /// Of the last `draw`.
    int drawCallCount() const { return drawCallCount_; }
    const Debris& debris() const { return debris_; }

private:
    void resetIfRoomChanged(const Simulation& simulation);
    void spawnDeathDebris(const Simulation& simulation, const Event& event, const ActorDied& died);

    SDL_Renderer* renderer_;
    AssetLocator* assets_;
    AccessibilityOptions accessibility_;
    ButtonPrompts prompts_;
    /// Keeps the last room alive, so that a new room cannot get the same address.
    std::optional<Content> lastContent_;
    FollowCamera followCamera_;
    Camera camera_;
    /// The sky and the HUD keep its scale, whatever the zoom.
    Camera unzoomedCamera_;
    BackgroundRenderer backgroundRenderer_;
    TerrainRenderer terrainRenderer_;
    SceneryRenderer sceneryRenderer_;
    DoorAndPortalRenderer doorAndPortalRenderer_;
    Debris debris_;
    ActorRenderer actorRenderer_;
    PropRenderer propRenderer_;
    /// Of the tick that was last observed. It points into `actorRenderer_`.
    std::span<const AnimationEvent> lastTickAnimationEvents_;
    mutable EventCuller eventCuller_;
    InteractableRenderer interactableRenderer_;
    ParticleEffects particleEffects_;
    ScreenShake screenShake_;
    Hud hud_;
    BossHealthBar bossHealthBar_;
    int drawCallCount_ = 0;
    bool isBackgroundDimmed_ = false;
    std::span<const State> onionSkins_;
};

} // namespace ledgehound
