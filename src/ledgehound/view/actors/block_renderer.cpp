#include <ledgehound/combat/parts.hpp>
#include <ledgehound/view/actors/block_renderer.hpp>
#include <ledgehound/view/fx/attack_effects.hpp>
#include <ledgehound/view/fx/shot_paint.hpp>
#include <ledgehound/view/fx/status_effects.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {
namespace {

void paintPlate(Canvas& canvas, const Box& box, Color color, double wear) {
    const double unit = std::min(box.size().x, box.size().y);
    canvas.fillBox(box.expanded(0.03), palette::nearBlack, 0.35 * unit);
    canvas.fillBox(box, darken(color, 0.35), 0.3 * unit);
    canvas.fillBox(box.expanded(-0.14 * unit), color, 0.2 * unit);
    canvas.fillCircle(box.centre(), 0.13 * unit, darken(color, 0.45));
    if (wear <= 0) return;
    const Vec2 top{box.centre().x, box.max.y};
    const double depth = box.size().y * wear;
    canvas.strokePolyline({top, top + Vec2{0.2 * unit, -0.4 * depth}, top + Vec2{-0.15 * unit, -0.7 * depth},
                           top + Vec2{0.1 * unit, -depth}},
                          0.05, palette::nearBlack);
}

void paintWeakPoint(Canvas& canvas, const Box& box, Tick now) {
    const Vec2 centre = box.centre();
    const Vec2 half = box.size() / 2;
    canvas.drawRadialGlow(centre, std::min(half.x, half.y) + 0.3,
                          withOpacity(palette::warning, 0.75 + 0.25 * std::sin(8 * secondsIn(now))));
    for (const auto& [scale, color] :
         {std::pair{1.0, palette::nearBlack}, {0.85, palette::warning}, {0.4, palette::white}})
        canvas.fillPolygon({centre + Vec2{half.x * scale, 0}, centre + Vec2{0, half.y * scale},
                            centre - Vec2{half.x * scale, 0}, centre - Vec2{0, half.y * scale}},
                           color);
}

void drawPart(const DrawContext& screen, const PartDef& part, const Box& box, double damage, const Body& body,
              Tick now) {
    if (!box.overlaps(body.box().expanded(0.3)) && part.contactDamageSpec.damage > 0)
        drawChain(screen, body.centre(), {}, box.centre());
    screen.drawWithCanvas(box.expanded(0.3 + std::max(part.size.x, part.size.y) / 4), [&](Canvas& canvas) {
        if (part.contactDamageSpec.damage > 0)
            return paintSpikedBall(canvas, box.centre(), std::min(part.size.x, part.size.y) / 2, palette::danger);
        if (part.hp > 0) return paintPlate(canvas, box, palette::woodLight, damage / part.hp);
        if (part.damageTaken < 1) return paintPlate(canvas, box, palette::steel, 0);
        paintWeakPoint(canvas, box, now);
    });
}

} // namespace

void drawModifierGlows(const DrawContext& screen, const Simulation& simulation, const Actor& actor,
                       const Body& drawnBody) {
    const Vec2 centre = drawnBody.centre();
    const double radius = 0.75 * length(drawnBody.size) + 0.06 * std::sin(6 * secondsIn(simulation.state().tick));
    for (const auto& [ref, until] : actor.blocks.appliedModifiers) {
        const ModifierDef& modifier = simulation.movesets()[ref.moveset].blocks.modifiers[ref.modifier.index()];
        if (!modifier.glows) continue;
        screen.drawWithCanvas(Box{centre, centre}.expanded(radius),
                              [&](Canvas& canvas) { canvas.drawRadialGlow(centre, radius, modifier.color); });
    }
}

void drawPartsAndGuard(const DrawContext& screen, const Simulation& simulation, const Actor& actor,
                       const Body& drawnBody) {
    const Tick now = simulation.state().tick - 1;
    const std::vector<PartDef>& parts = simulation.content().moveset(actor.kind).blocks.parts;
    // The first part is struck first, so it is drawn on top.
    for (std::size_t index = parts.size(); index-- > 0;)
        if (actor.blocks.presentParts.has(PartId::at(index).value))
            drawPart(screen, parts[index], computePartBox(parts[index], drawnBody, actor.facing, now),
                     actor.blocks.partDamage[index], drawnBody, now);
    const double arc = actor.modifiers.damageTaken == 0 ? 360 : actor.modifiers.guardArc;
    if (arc > 0) drawShieldArc(screen, drawnBody.box(), actor.facing, arc);
}

} // namespace ledgehound
