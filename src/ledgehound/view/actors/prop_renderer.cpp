#include <ledgehound/core/rotation.hpp>
#include <ledgehound/view/actors/prop_renderer.hpp>
#include <ledgehound/view/fx/attack_effects.hpp>
#include <ledgehound/view/fx/shot_paint.hpp>
#include <ledgehound/view/gfx/overdraw_budget.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {
namespace {

constexpr int propDegreesPerPicture = 3;
constexpr int propWearSteps = 3;
constexpr Tick propFlashTicks = 4;
constexpr Color propIron = Color::fromHex(0x4a4d6b);

// Each of these paints within a square from -1 to 1.

void paintCrate(Canvas& canvas, Color color) {
    const Box all{{-1, -1}, {1, 1}};
    canvas.fillBox(all, darken(color, 0.3), 0.1);
    for (const double y : {-0.27, 0.27}) canvas.strokePolyline({{-0.9, y}, {0.9, y}}, 0.05, darken(color, 0.6));
    canvas.strokePolyline({{-0.75, -0.75}, {0.75, 0.75}}, 0.36, darken(color, 0.55));
    canvas.strokePolyline({{-0.75, -0.75}, {0.75, 0.75}}, 0.26, color);
    canvas.strokeBox(all.expanded(-0.19), 0.02, 0.36, darken(color, 0.55));
    canvas.strokeBox(all.expanded(-0.15), 0.04, 0.28, color);
    canvas.strokePolyline({{-0.88, 0.93}, {0.88, 0.93}}, 0.08, lighten(color, 0.4));
    for (const Vec2 corner : all.corners()) canvas.fillCircle(corner * 0.84, 0.07, propIron);
}

/// Seen from its end, with a flame on the lid as a warning.
void paintBarrel(Canvas& canvas, Color color) {
    canvas.fillCircle({}, 1, propIron);
    canvas.fillCircle({}, 0.85, darken(color, 0.45));
    canvas.fillCircle({}, 0.77, color);
    for (const double x : {-0.4, 0.0, 0.4}) canvas.strokePolyline({{x, -0.64}, {x, 0.64}}, 0.045, darken(color, 0.35));
    for (int degrees = 0; degrees < 360; degrees += 60)
        canvas.fillCircle(unitVectorFromDegrees(degrees) * 0.925, 0.05, palette::steel);
    for (const auto& [scale, flame] :
         {std::pair{1.25, palette::nearBlack}, {1.0, palette::warning}, {0.5, palette::cream}})
        canvas.withTransform({0, -0.12}, 0, {scale, scale}, [&, flame = flame] {
            canvas.fillRoundedPolygon({{0, 0.6}, {0, 0.6}, {0.42, 0}, {0.25, -0.32}, {-0.25, -0.32}, {-0.42, 0}},
                                      flame);
        });
}

void paintPot(Canvas& canvas, Color color) {
    canvas.fillRoundedPolygon({{-0.55, -1},
                               {-0.55, -1},
                               {0.55, -1},
                               {0.55, -1},
                               {1.25, 0.1},
                               {0.4, 0.7},
                               {0.4, 0.7},
                               {-0.4, 0.7},
                               {-0.4, 0.7},
                               {-1.25, 0.1}},
                              color);
    canvas.setAlphaLock(true);
    canvas.fillEllipse({0.95, -0.35}, {0.5, 1}, withOpacity(palette::nearBlack, 0.25));
    canvas.strokePolyline({{-1, 0}, {-0.6, 0.2}, {-0.2, -0.05}, {0.2, 0.2}, {0.6, -0.05}, {1, 0.2}}, 0.13,
                          lighten(color, 0.6));
    canvas.setAlphaLock(false);
    canvas.fillBox({{-0.65, 0.66}, {0.65, 1}}, lighten(color, 0.2), 0.15);
}

void paintBoulder(Canvas& canvas, Color color) {
    Canvas::Points outline;
    for (int corner = 0; corner < 11; ++corner)
        outline.push_back(unitVectorFromDegrees(360.0 * corner / 11) * (corner % 3 == 0 ? 1.04 : 0.98));
    canvas.fillPolygon(outline, color);
    canvas.fillPolygon({outline[2], outline[3], outline[4], outline[5], {-0.3, 0.1}, {0.25, 0.35}},
                       lighten(color, 0.25));
    canvas.fillPolygon({outline[7], outline[8], outline[9], outline[10], outline[0], {0.4, -0.2}, {-0.15, -0.45}},
                       darken(color, 0.3));
    canvas.strokePolyline({{0.25, 0.35}, {0.4, -0.2}, {-0.15, -0.45}, {-0.3, 0.1}}, 0.035, darken(color, 0.5));
}

void paintLamp(Canvas& canvas, Color color) {
    canvas.fillPolygon({{-0.6, -0.8}, {0.6, -0.8}, {0.85, 0.45}, {-0.85, 0.45}}, color);
    canvas.fillEllipse({0, -0.2}, {0.3, 0.45}, palette::cream);
    for (const double side : {-1, 1}) canvas.strokePolyline({{0.62 * side, -0.8}, {0.85 * side, 0.45}}, 0.16, propIron);
    canvas.fillPolygon({{-1, 0.4}, {1, 0.4}, {0.25, 1}, {-0.25, 1}}, propIron);
    canvas.fillBox({{-0.75, -1}, {0.75, -0.75}}, propIron, 0.1);
}

void paintCracks(Canvas& canvas, int wear) {
    canvas.setAlphaLock(true);
    if (wear > 0)
        canvas.strokePolyline({{-0.3, 1}, {-0.1, 0.55}, {-0.35, 0.3}, {-0.15, -0.05}}, 0.08, palette::nearBlack);
    if (wear > 1) canvas.strokePolyline({{1, -0.35}, {0.55, -0.2}, {0.4, -0.5}, {0, -0.4}}, 0.08, palette::nearBlack);
    canvas.setAlphaLock(false);
}

/// A `wear` below 0 paints the flash of a hit.
SpriteTexture paintProp(const DrawContext& screen, PropLook look, Vec2 half, Color color, int wear, int degrees) {
    const double glowRadius = look == PropLook::Lamp ? length(half) + 0.8 : 0;
    Canvas canvas(Box{}.expanded(std::max(1.1 * length(half), glowRadius) + 0.1), screen.pixelsPerTile());
    canvas.withTransform({}, degrees, half, [&] {
        switch (look) {
        case PropLook::Crate: paintCrate(canvas, color); break;
        case PropLook::Barrel: paintBarrel(canvas, color); break;
        case PropLook::Pot: paintPot(canvas, color); break;
        case PropLook::Boulder: paintBoulder(canvas, color); break;
        case PropLook::Lamp: paintLamp(canvas, color); break;
        case PropLook::SpikedBall: paintSpikedBall(canvas, {}, 0.9, color); break;
        }
        paintCracks(canvas, wear);
    });
    if (wear < 0) canvas.tintAllDrawn(withOpacity(palette::cream, 0.6));
    canvas.outlineAllDrawn(std::max(1.0, 0.025 * screen.pixelsPerTile()), palette::nearBlack);
    if (glowRadius > 0)
        canvas.drawBehindExisting([&] { canvas.drawRadialGlow({}, glowRadius, withOpacity(color, 0.55)); });
    return screen.createTexture(canvas);
}

} // namespace

void PropRenderer::draw(const DrawContext& screen, const Simulation& simulation, double blend) {
    OverdrawBudget overdraw{screen, 4};
    for (const Prop& prop : simulation.state().props.all) {
        if (!screen.isVisible(prop.body.box().expanded(1 + (prop.chain ? prop.chain->length : 0))) ||
            prop.modifiers.hidden || !overdraw.trySpend(prop.body.box()))
            continue;
        const EnemyDef& def = simulation.content().data().enemy(prop.kind);
        const RigidMotion& motion = prop.rigidMotion;
        const double lag = prop.stillTicks == 0 ? 1 - blend : 0;
        const Vec2 centre = lerp(motion.position, prop.previousBounds.centre(), lag);
        const double degrees =
            (motion.angle - lag * std::remainder(motion.angle - prop.previousAngle, radians(360))) / radians(1);
        if (prop.chain) {
            drawChain(screen, prop.chain->anchor, motion.links,
                      centre + rotate(prop.chain->attachment, unitVectorFromDegrees(degrees)));
            screen.fillWorldRect(Box::fromCentre(prop.chain->anchor, {0.3, 0.16}), propIron);
        }
        const Vec2 half = (def.prop.shape == RigidShape::Circle ? prop.body.size : def.body.size) / 2;
        const bool flashes = simulation.state().tick - prop.healthState.lastHitTick <= propFlashTicks;
        const int wear = flashes ? -1 : static_cast<int>(std::lround((1 - prop.hpRatio()) * propWearSteps));
        const int turn =
            (static_cast<int>(std::lround(degrees / propDegreesPerPicture)) * propDegreesPerPicture + 720) % 360;
        screen.drawTextureInWorld(
            textures_.get(screen,
                          {def.prop.look, half.x, half.y, std::bit_cast<std::uint32_t>(def.look.color), wear, turn},
                          [&] { return paintProp(screen, def.prop.look, half, def.look.color, wear, turn); }),
            centre);
    }
}

} // namespace ledgehound
