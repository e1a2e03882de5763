#pragma once

#include <ledgehound/overlay/focus.hpp>
#include <ledgehound/overlay/log_index.hpp>

#include <array>

namespace ledgehound {

/// The recorded events as sentences. A click on one goes to it.
class LogPanel {
public:
    /// Into the window that is open.
    void draw(Bench& bench, Focus& focus);

private:
    void drawActorChoice(const Focus& focus);
    void drawFilter(const Focus& focus);
    /// Returns the event that was clicked.
    std::optional<Event> drawLines(const History& history);
    void follow(const History& history, float lineHeight);

    LogIndex index_;
    LogFilter filter_;
    bool followsInspected_ = false;
    std::array<char, 64> words_{};
    /// The shown tick and the count of lines before it, when it last scrolled to them.
    std::pair<Tick, std::size_t> followed_;
    /// Frames for which it still scrolls there: ImGui learns a list's length a frame late.
    int catchingUp_ = 0;
};

} // namespace ledgehound
