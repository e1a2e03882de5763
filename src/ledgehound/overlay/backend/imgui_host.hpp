#pragma once

#include <ledgehound/core/vec2.hpp>

#include <SDL.h>

#include <array>
#include <deque>
#include <optional>

namespace ledgehound {

/// Dear ImGui on one SDL window: its context, font and input.
class ImGuiHost {
public:
    ImGuiHost(SDL_Window* window, SDL_Renderer* renderer);
    ~ImGuiHost();
    ImGuiHost(const ImGuiHost&) = delete;
    ImGuiHost& operator=(const ImGuiHost&) = delete;

    /// In points.
    Vec2 windowSize() const;
    /// Queues an event. True if it is meant for the panels and not for the game.
    bool queueEvent(const SDL_Event& event);
    /// Releases every key, button and widget.
    void releaseAllInputs();

    void beginFrame(double scale);
    /// Draws the frame: through SDL, or on the software renderer by a quicker way.
    void finishFrame() const;

private:
    /// Called as SDL queues an event, so that text that is typed in the same frame as a click is not lost.
    static int startTextInputEarly(void* host, SDL_Event* event);
    bool mayBeTyping() const;
    void rebuildStyleAndFonts(float scale, float density);
    void flushEventQueue();
    /// True if ImGui must run a frame before it gets the next event.
    bool forwardEvent(const SDL_Event& event);

    SDL_Window* window_;
    float uiScale_ = 0;
    float pixelDensity_ = 1;
    /// ImGui samples input once a frame, so a click or a key that came and went within a slow one would be lost.
    /// Events wait here, and each press and release gets a frame of its own.
    std::deque<SDL_Event> eventQueue_;
    std::optional<Vec2> mousePosition_;
    std::array<bool, 3> mouseButtons_{};
    Uint16 keyModifiers_ = KMOD_NONE;
    /// Frames until it is known whether the last click has opened a text box.
    int textFocusWaitFrames_ = 0;
    bool isShown_ = false;
};

} // namespace ledgehound
