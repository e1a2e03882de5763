#pragma once

#include <ledgehound/editor/attack/attack_edit_session.hpp>
#include <ledgehound/editor/attack/attack_handles.hpp>
#include <ledgehound/overlay/editor_context.hpp>
#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>

namespace ledgehound {

/// The attack on the stage: the paths of the attacker and its shots, and the handles of the frame that is shown.
class AttackStageTool {
public:
    /// `attack` must be on the stage.
    void update(const GizmoPainter& painter, const EditorContext& context, AttackEditSession& attack);

private:
    struct Drag {
        AttackHandle handle;
        Vec2 from;
    };

    void updateDrag(const GizmoPainter& painter, const EditorContext& context, AttackEditSession& attack);

    std::optional<Drag> drag_;
};

} // namespace ledgehound
