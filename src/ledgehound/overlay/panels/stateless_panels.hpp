#pragma once

#include <ledgehound/editor/debug/transition_log.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/stage_preview.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>

/// Panels with no state of their own. Each fills the area that `PanelLayout` gives it.
namespace ledgehound {

/// Pause, steps either way, slow motion and reset, by buttons and by keys.
void drawPlaybackBar(const Box& area, EditorSession& session, EditorSelection& selection);
/// The same for a preview, with a slider. True if the user asks to go back to the run.
bool drawPreviewBar(const Box& area, StagePreview& preview);
/// One enemy: its state, its last transitions, and whether each attack can be chosen.
void drawInspector(const Box& area, const Simulation& simulation, const TransitionLog& transitionLog,
                   EditorSelection& selection);

} // namespace ledgehound
