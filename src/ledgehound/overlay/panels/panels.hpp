#pragma once

#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/journal.hpp>

/// The panels that remember nothing of their own. Each fills the area that the Layout gives it.
namespace ledgehound {

/// Pause, steps either way, slow motion and reset, by buttons and by keys.
void drawTransport(const Box& area, Bench& bench, Focus& focus);
/// A toggle for each gizmo, and what its lines mean.
void drawLegend(const Box& area, GizmoSet& shown, const Subject& subject);
/// One enemy: its state, how it got there, and what the selector makes of each attack.
void drawInspector(const Box& area, const Simulation& simulation, const Journal& journal, Focus& focus);

} // namespace ledgehound
