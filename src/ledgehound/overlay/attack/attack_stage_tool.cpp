#include <ledgehound/overlay/attack/attack_stage_tool.hpp>
#include <ledgehound/overlay/gizmos/strokes.hpp>
#include <ledgehound/overlay/tools/handle_drawing.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr GizmoStroke attackerPathStroke{Color::fromHex(0x3fe0c5), 1.5F, 4};
constexpr GizmoStroke shotPathStroke{Color::fromHex(0xffa35c)};
constexpr std::size_t maxTracedShots = 24;

void drawAttackPaths(const GizmoPainter& painter, const AttackPreview& preview) {
    std::vector<Vec2> path;
    for (const State& state : preview.states) {
        if (const Enemy* const enemy = state.find(preview.attacker)) path.push_back(enemy->body.centre());
        for (const Projectile& shot :
             std::span{state.projectiles}.first(std::min(state.projectiles.size(), maxTracedShots)))
            if (state.tick % 2 == 0)
                painter.line(shot.previousPosition, shot.position, shotPathStroke.withOpacityScaledBy(0.7));
    }
    painter.path(path, attackerPathStroke);
}

Color attackHandleColor(AttackHandle::Kind kind) {
    if (kind == AttackHandle::Kind::Move) return attackerPathStroke.color;
    if (kind == AttackHandle::Kind::Emitter) return shotPathStroke.color;
    return kind == AttackHandle::Kind::Part ? strokes::hurtBox.color : ui_colors::text;
}

/// A knob wins over an area.
const AttackHandle* pickAttackHandle(std::span<const AttackHandle> handles, Vec2 pointer, double tolerance) {
    const auto nearest =
        std::ranges::min_element(handles, {}, [&](const AttackHandle& handle) { return distance(handle.at, pointer); });
    if (nearest != handles.end() && distance(nearest->at, pointer) <= tolerance) return &*nearest;
    const auto inside = std::ranges::find_if(
        handles, [&](const AttackHandle& handle) { return handle.area && handle.area->contains(pointer); });
    return inside == handles.end() ? nullptr : &*inside;
}

} // namespace

void AttackStageTool::update(const GizmoPainter& painter, const EditorContext& context, AttackEditSession& attack) {
    const AttackPreview& preview = *attack.preview();
    drawAttackPaths(painter, preview);
    const std::vector<AttackHandle> handles = collectAttackHandles(
        attack.editor(), preview, preview.frameAt(context.preview->now()), context.selection.selectedItem);
    for (const AttackHandle& handle : handles) {
        if (handle.area) painter.box(*handle.area, {attackHandleColor(handle.kind), 1});
        painter.dot(handle.at, ui_colors::panel, 5.5F);
        painter.dot(handle.at, attackHandleColor(handle.kind), 4);
    }
    if (drag_) return updateDrag(painter, context, attack);

    const auto pointer = painter.mouseWorldPosition();
    const AttackHandle* const pointed =
        pointer ? pickAttackHandle(handles, *pointer, em(0.6F) * painter.tilesPerUiPoint()) : nullptr;
    if (!pointed) return;
    painter.dot(pointed->at, ui_colors::accent, 6);
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    drawCursorTooltip(fmt::format("Drag its {}", pointed->key));
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
    context.preview->session().setPaused(true);
    context.selectEnemy(attack.enemy()->id, pointed->item);
    drag_ = {*pointed, *pointer};
    attack.beginEdit(context.session);
}

void AttackStageTool::updateDrag(const GizmoPainter& painter, const EditorContext& context, AttackEditSession& attack) {
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        attack.endEdit(context.session);
        return drag_.reset();
    }
    if (const auto pointer = painter.mouseWorldPosition();
        pointer && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.2F)))
        attack.applyEdit(context.session, [&](const AbilityEditor& editor, const AttackPreview&) {
            drag_->handle.drag(editor, *pointer - drag_->from);
        });
}

} // namespace ledgehound
