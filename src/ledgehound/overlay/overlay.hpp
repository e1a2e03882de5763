#pragma once

#include <ledgehound/io/origins.hpp>
#include <ledgehound/overlay/bench.hpp>

struct SDL_Renderer;
struct SDL_Window;
union SDL_Event;

namespace ledgehound {

struct Camera;
class Debris;

/// The panels and gizmos over the game. It starts hidden. Only one may exist at a time, and not beyond its renderer.
class Overlay {
public:
    Overlay(SDL_Window* window, SDL_Renderer* renderer);
    ~Overlay();
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;

    /// Give it every event. True if the game should ignore it: keys only while a text box is active, and never a
    /// release.
    bool handle(const SDL_Event& event);
    /// Where the values that it shows were written.
    void setOrigins(Origins origins);
    void toggle();
    bool visible() const;
    /// The part of the window that is left for the game, in the units of `windowSize`, with y downward.
    Box stage(Vec2 windowSize) const;

    /// Give it each tick's events, also while it is hidden.
    void observe(const Simulation& simulation, std::span<const Event> events);
    /// Call once a frame, after the game is drawn and before it is presented. It may edit, pause or reset `bench`.
    void draw(Bench& bench, const Camera& camera, const Debris& debris, double blend);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace ledgehound
