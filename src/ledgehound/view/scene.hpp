#pragma once

#include <ledgehound/physics/debris.hpp>
#include <ledgehound/view/actors.hpp>
#include <ledgehound/view/assets.hpp>
#include <ledgehound/view/backdrop.hpp>
#include <ledgehound/view/boss_bar.hpp>
#include <ledgehound/view/crowd/highlights.hpp>
#include <ledgehound/view/fixtures.hpp>
#include <ledgehound/view/follow.hpp>
#include <ledgehound/view/ground.hpp>
#include <ledgehound/view/hud.hpp>
#include <ledgehound/view/jolt.hpp>
#include <ledgehound/view/landmarks.hpp>
#include <ledgehound/view/presentation.hpp>
#include <ledgehound/view/scenery.hpp>
#include <ledgehound/view/soundtrack.hpp>
#include <ledgehound/view/sparks.hpp>

namespace ledgehound {

/// The picture of a run. It only reads the simulation, and must not outlive its renderer.
class Scene {
public:
    /// Without `assets`, which must outlive it, everything is drawn as plain shapes.
    explicit Scene(SDL_Renderer* renderer, Assets* assets = nullptr) : renderer_(renderer), assets_(assets) {}

    void setComfort(Comfort comfort) { comfort_ = comfort; }
    void setPrompts(Prompts prompts) { prompts_ = std::move(prompts); }

    /// Call after each tick, with that tick's events.
    void observe(const Simulation& simulation, std::span<const Event> events);
    /// Plays the tick that was last observed.
    void hear(Speaker& speaker, const Simulation& simulation, std::span<const Event> events) const;
    /// Forgets the run so far.
    void restart();
    /// Reads its pictures again.
    void reloadArt();
    void setRoomTitles(std::map<std::string, std::string> titles) { hud_.setRoomTitles(std::move(titles)); }
    void showControls(bool shown) { hud_.showControls(shown); }

    /// Moves the camera and the doors on by `seconds` of real time.
    void follow(const Simulation& simulation, const Box& viewport, double blend, double seconds);
    /// Draws the moment `blend` of the way from the tick before to the last one.
    void draw(const Simulation& simulation, double blend, const std::string& notice = {});

    void lookThrough(const Camera& camera) { camera_ = camera; }
    const Camera& camera() const { return camera_; }
    /// Of the last `draw`.
    int drawCalls() const { return drawCalls_; }
    const Debris& debris() const { return debris_; }

private:
    void noticeRoom(const Simulation& simulation);
    void burst(const Simulation& simulation, const Event& event, const Died& died);

    SDL_Renderer* renderer_;
    Assets* assets_;
    Comfort comfort_;
    Prompts prompts_;
    /// Keeps the room that was last seen alive, so that no other can be given its address.
    std::optional<Content> seen_;
    Follow follow_;
    Camera camera_;
    /// The sky and the HUD keep its scale, whatever the zoom.
    Camera followed_;
    Backdrop backdrop_;
    Ground ground_;
    SceneryPainter scenery_;
    Fixtures fixtures_;
    Debris debris_;
    Actors actors_;
    /// Of the tick that was last observed. It points into `actors_`.
    std::span<const AnimationEvent> animated_;
    mutable Highlights highlights_;
    Landmarks landmarks_;
    Sparks sparks_;
    Jolt jolt_;
    Hud hud_;
    BossBar bossBar_;
    int drawCalls_ = 0;
};

} // namespace ledgehound
