#pragma once

#include <ledgehound/editor/debug/transition_log.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>

/// Panels with no state of their own. Each fills the area that `PanelLayout` gives it.
namespace ledgehound {

/// Pause, steps either way, slow motion and reset, by buttons and by keys.
void drawPlaybackBar(const Box& area, EditorSession& session, EditorSelection& selection);
/// A toggle for each gizmo, and what its lines mean.
void drawGizmoLegend(const Box& area, GizmoSet& shown, const GizmoContext& context);
/// One enemy: its state, its last transitions, and whether each attack can be chosen.
void drawInspector(const Box& area, const Simulation& simulation, const TransitionLog& transitionLog,
                   EditorSelection& selection);

} // namespace ledgehound
