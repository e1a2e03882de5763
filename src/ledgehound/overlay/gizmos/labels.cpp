#include <ledgehound/overlay/gizmos/gizmos.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

void drawBrackets(const Pen& pen, const Box& body, Color color) {
    const Box frame = body.grown(0.18);
    constexpr double arm = 0.25;
    for (const double x : {frame.min.x, frame.max.x})
        for (const double y : {frame.min.y, frame.max.y}) {
            const Vec2 inward{sign(frame.centre().x - x) * arm, sign(frame.centre().y - y) * arm};
            pen.path(std::array<Vec2, 3>{{{x + inward.x, y}, {x, y}, {x, y + inward.y}}}, {color, 2});
        }
}

} // namespace

void drawState(const Pen& pen, const Subject& subject, const Enemy& enemy) {
    const Body body = subject.bodyOf(enemy);
    std::string words{nameOf(enemy.mind.state)};
    if (const std::optional<Cast>& cast = enemy.arsenal.cast) {
        const AbilityDef& ability = subject.simulation.defOf(enemy).abilities[cast->ability.index()];
        words += fmt::format(": {} {}", ability.id, nameOf(cast->part));
    }
    if (!enemy.active) words += " (asleep)";
    // The game draws an enemy's health and alarm just above its head.
    pen.label(body.position + Vec2{0, body.size.y + 0.95}, words, colorOf(enemy.mind.state));
}

void drawSelection(const Pen& pen, const Subject& subject) {
    if (const std::optional<Vec2> pointer = pen.pointer())
        if (const Enemy* const enemy = enemyAt(subject.state(), *pointer)) {
            drawBrackets(pen, subject.bodyOf(*enemy).box(), thinned(ink::text, 0.5));
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        }
    if (const Enemy* const enemy = subject.state().find(subject.focus.actor))
        drawBrackets(pen, subject.bodyOf(*enemy).box(), ink::text);
}

} // namespace ledgehound
