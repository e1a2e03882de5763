#pragma once

#include <ledgehound/editor/attack/attack_edit_session.hpp>
#include <ledgehound/overlay/editor_context.hpp>

namespace ledgehound {

/// A ruler in frames, the three phases and a row for each track. The ruler scrubs, and the bars can be dragged.
class AttackTimeline {
public:
    /// Fills the current window. `attack` must have a preview. True if a track was right-clicked.
    bool draw(const EditorContext& context, AttackEditSession& attack);

    /// An index into the attack's rows.
    std::optional<std::size_t> findSelectedRow(const EditorSelection& selection, AttackEditSession& attack) const;
    void selectRow(const EditorContext& context, const AbilityEditor& editor, const TrackRow& row);

private:
    enum class Grip : std::uint8_t { PhaseEnd, TrackStart, TrackEnd, WholeTrack };
    struct Drag {
        Grip grip = Grip::WholeTrack;
        /// Of the phase, or of the row.
        std::size_t index = 0;
        double startX = 0;
        Tick frames = 0;
    };
    /// One row's part of the time axis.
    struct Strip;

    Strip addStrip(const char* id) const;
    void drawRuler(const EditorContext& context, const AttackPreview& preview) const;
    void drawPhases(const EditorContext& context, AttackEditSession& attack);
    bool drawTrack(const EditorContext& context, AttackEditSession& attack, std::size_t row);
    void offerDrag(const EditorContext& context, AttackEditSession& attack, Grip grip, std::size_t index);
    void updateDrag(const EditorContext& context, AttackEditSession& attack);

    /// In the window's points. They hold still during a drag.
    double left_ = 0;
    double frameWidth_ = 1;
    std::optional<Drag> drag_;
    /// Tracks that are not written out have no path of their own, so this tells them apart.
    std::optional<TrackRow> clickedRow_;
};

} // namespace ledgehound
