#pragma once

#include <ledgehound/editor/debug/log_index.hpp>
#include <ledgehound/editor/selection.hpp>

#include <array>

namespace ledgehound {

/// The recorded events as sentences. A click on one goes to it.
class LogPanel {
public:
    /// Draws into the current ImGui window.
    void draw(EditorSession& session, EditorSelection& selection);

private:
    void drawActorCombo(const EditorSelection& selection);
    void drawFilter(const EditorSelection& selection);
    /// Returns the event that was clicked.
    std::optional<Event> drawEventRows(const History& history);
    void autoScroll(const History& history, float lineHeight);

    FilteredEventIndex filteredEvents_;
    LogFilter filter_;
    bool filterByInspected_ = false;
    std::array<char, 64> searchBuffer_{};
    /// The shown tick and the count of lines before it, when it last scrolled to them.
    std::pair<Tick, std::size_t> lastScrollTarget_;
    /// Frames for which it still scrolls there: ImGui learns a list's length a frame late.
    int scrollFramesLeft_ = 0;
};

} // namespace ledgehound
