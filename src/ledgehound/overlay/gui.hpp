#pragma once

#include <ledgehound/core/vec2.hpp>

#include <SDL.h>

#include <array>
#include <deque>
#include <optional>

namespace ledgehound {

/// Dear ImGui on one SDL window: its context, font and input.
class Gui {
public:
    Gui(SDL_Window* window, SDL_Renderer* renderer);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// In points.
    Vec2 windowSize() const;
    /// Queues an event. True if it is meant for the panels and not for the game.
    bool take(const SDL_Event& event);
    /// Lets go of every key, button and widget.
    void release();

    void beginFrame(double scale);
    /// Draws the frame: through SDL, or on the software renderer by a quicker way.
    void finishFrame() const;

private:
    void restyle(float scale, float density);
    void feedInput();
    /// True if ImGui must see a frame of it before the next.
    bool feed(const SDL_Event& event);

    SDL_Window* window_;
    float scale_ = 0;
    float density_ = 1;
    /// ImGui samples input once a frame, so a click or a key that came and went within a slow one would be lost.
    /// Events wait here, and each press and release gets a frame of its own.
    std::deque<SDL_Event> queue_;
    std::optional<Vec2> mouse_;
    std::array<bool, 3> buttons_{};
    Uint16 modifiers_ = KMOD_NONE;
    /// Frames until it is known whether the last click has opened a text box.
    int unsettled_ = 0;
};

} // namespace ledgehound
