#include <ledgehound/overlay/gizmos/gizmos.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

void drawBrackets(const GizmoPainter& painter, const Box& body, Color color) {
    const Box frame = body.expanded(0.18);
    constexpr double arm = 0.25;
    for (const double x : {frame.min.x, frame.max.x})
        for (const double y : {frame.min.y, frame.max.y}) {
            const Vec2 inward{sign(frame.centre().x - x) * arm, sign(frame.centre().y - y) * arm};
            painter.path(std::array<Vec2, 3>{{{x + inward.x, y}, {x, y}, {x, y + inward.y}}}, {color, 2});
        }
}

} // namespace

void drawStateLabel(const GizmoPainter& painter, const GizmoContext& context, const Enemy& enemy) {
    const Body body = context.interpolatedBody(enemy);
    std::string words{nameOf(enemy.fsm.state)};
    if (const std::optional<AbilityCast>& cast = enemy.abilityState.cast) {
        const AbilityDef& ability = context.simulation.getEnemyDef(enemy).abilities[cast->ability.index()];
        words += fmt::format(": {} {}", ability.id, nameOf(cast->part));
    }
    if (!enemy.active) words += " (asleep)";
    // The game draws an enemy's health and alarm just above its head.
    painter.label(body.position + Vec2{0, body.size.y + 0.95}, words,
                  enemy.abilityState.cast ? attackPhaseColor(enemy.abilityState.cast->part)
                                          : aiStateColor(enemy.fsm.state));
}

void drawSelectionBrackets(const GizmoPainter& painter, const GizmoContext& context) {
    if (const std::optional<Vec2> pointer = painter.mouseWorldPosition())
        if (const Enemy* const enemy = pickEnemyAt(context.state(), *pointer)) {
            drawBrackets(painter, context.interpolatedBody(*enemy).box(), withScaledAlpha(ui_colors::text, 0.5));
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        }
    if (const Enemy* const enemy = context.state().find(context.selection.inspectedActor))
        drawBrackets(painter, context.interpolatedBody(*enemy).box(), ui_colors::text);
}

} // namespace ledgehound
