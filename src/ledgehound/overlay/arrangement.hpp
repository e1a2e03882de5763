#pragma once

#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/layout.hpp>
#include <ledgehound/overlay/panels/shelf.hpp>

namespace ledgehound {

/// How a designer has arranged the overlay. It is remembered from one run to the next.
struct Arrangement {
    Panes panes;
    GizmoSet gizmos = defaultGizmos;
    Shelf shelf = Shelf::Inspector;

    bool operator==(const Arrangement&) const = default;
};

Table describe(Arrangement& arrangement);

/// Lets the borders between the panels be dragged.
void drawSplitters(const Layout& layout, Panes& panes);

} // namespace ledgehound
