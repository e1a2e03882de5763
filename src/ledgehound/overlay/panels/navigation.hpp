#pragma once

#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/inquiry.hpp>

namespace ledgehound {

/// The "Why not?" tool, and the room's doors.
class NavigationPanel {
public:
    /// Makes `point` the goal until the next pin; with none, the goal follows the mouse.
    void pin(std::optional<Vec2> point) { pinned_ = point; }
    /// Asks about the goal, and draws the answer on the stage.
    void probe(const Pen& pen, const Subject& subject);
    /// True if it has changed the bench's draft.
    bool draw(const Box& area, Bench& bench, const Subject& subject);

private:
    bool drawAnswer(Bench& bench, const Subject& subject);

    Inquiry inquiry_;
    std::optional<Vec2> pinned_;
    /// The last place asked about, which stays while the mouse is off the stage.
    std::optional<Vec2> goal_;
    bool asked_ = false;
};

} // namespace ledgehound
