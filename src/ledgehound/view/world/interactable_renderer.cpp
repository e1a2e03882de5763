#include <ledgehound/sim/room/spawn_slots.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/interactable_renderer.hpp>

namespace ledgehound {
namespace {

constexpr Color propStoneColor = Color::fromHex(0x7d7599);
/// The maximum bounds of a marker, relative to its base.
constexpr Box propBounds{{-1.2, -0.5}, {1.2, 2.6}};

/// A pointed arch that reaches `half` to each side.
Canvas::Points archPolygon(double half) {
    Canvas::Points points{{half, -0.3}};
    for (int step = 0; step <= 6; ++step)
        points.push_back(Vec2{-0.4 * half, 1.2} + unitVectorFromDegrees(step * 12.2) * (1.4 * half));
    for (std::size_t index = points.size(); index-- > 0;) points.push_back({-points[index].x, points[index].y});
    return points;
}

void paintExit(Canvas& canvas) {
    canvas.fillPolygon(archPolygon(0.87), palette::nearBlack);
    canvas.fillGradientPolygon(archPolygon(0.83), {-0.8, 0}, darken(propStoneColor, 0.5), {0.6, 2}, propStoneColor);
    const Canvas::Points outer = archPolygon(0.83);
    const Canvas::Points inner = archPolygon(0.58);
    for (std::size_t joint = 1; joint + 1 < outer.size(); joint += 2)
        canvas.strokePolyline({inner[joint], outer[joint]}, 0.03, darken(propStoneColor, 0.7));
    for (const double y : {0.4, 0.8}) canvas.strokePolyline({{-0.82, y}, {0.82, y}}, 0.03, darken(propStoneColor, 0.7));
    canvas.fillPolygon(inner, palette::nearBlack);
    // Nested arches look like a passage with a light at its end.
    for (int depth = 0; depth < 5; ++depth)
        canvas.withTransform({}, 0, Vec2{0.92 - 0.14 * depth, 0.97 - 0.11 * depth}, [&] {
            canvas.fillPolygon(
                inner, lerpColor(Color::fromHex(0x4a2c3c), Color::fromHex(0xffe0a8), std::pow(depth / 4.0, 1.3)));
        });
    canvas.drawRadialGlow({0, 0.55}, 1.15, withOpacity(palette::woodLight, 0.4));
    canvas.fillPolygon({{-0.1, 1.92}, {0.1, 1.92}, {0.17, 2.4}, {-0.17, 2.4}}, lighten(propStoneColor, 0.25));
    canvas.fillPolygon({{0, 2.06}, {0.06, 2.18}, {0, 2.3}, {-0.06, 2.18}}, palette::cream);
}

/// A shrine, whose bowl holds a flame once the player has passed.
void paintCheckpoint(Canvas& canvas, bool burning) {
    canvas.fillBox({{-0.36, -0.2}, {0.36, 0.16}}, darken(propStoneColor, 0.25), 0.04);
    canvas.fillGradientPolygon({{-0.2, 0.16}, {0.2, 0.16}, {0.12, 0.95}, {-0.12, 0.95}}, {-0.2, 0},
                               darken(propStoneColor, 0.45), {0.2, 0}, propStoneColor);
    canvas.fillPolygon({{-0.14, 0.88}, {0.14, 0.88}, {0.36, 1.08}, {-0.36, 1.08}}, propStoneColor);
    for (const double side : {-1, 1})
        canvas.strokePolyline({{side * 0.3, 1.08}, {side * 0.36, 1.4}, {side * 0.24, 1.72}, {0, 1.92}}, 0.06,
                              lighten(propStoneColor, 0.15));
    canvas.outlineAllDrawn(canvas.width() / canvas.area().size().x / 40, palette::nearBlack);
    canvas.fillPolygon({{0, 0.38}, {0.07, 0.54}, {0, 0.7}, {-0.07, 0.54}},
                       burning ? palette::player : palette::nearBlack);
    canvas.drawRadialGlow({0, 1.3}, burning ? 1.15 : 0.35, withOpacity(palette::player, 0.5));
    if (!burning) return canvas.fillCircle({0, 1.14}, 0.06, darken(palette::player, 0.3));
    for (const auto& [size, color] : {std::pair{1.0, palette::player}, {0.58, palette::cream}})
        canvas.withTransform({0, 1.08}, 0, {size, size}, [&, color = color] {
            canvas.fillRoundedPolygon(
                {{-0.2, 0}, {-0.22, 0.28}, {0.04, 0.64}, {0.04, 0.64}, {0.08, 0.38}, {0.24, 0.22}, {0.18, 0}}, color);
        });
}

void paintBurrowMound(Canvas& canvas) {
    const Canvas::Points heap{{-0.6, 0}, {-0.6, 0}, {-0.25, 0.3}, {0.2, 0.26}, {0.6, 0}, {0.6, 0}};
    canvas.fillRoundedPolygon(heap, lighten(palette::wood, 0.3));
    canvas.withTransform({}, 0, {0.97, 0.85}, [&] { canvas.fillRoundedPolygon(heap, darken(palette::wood, 0.25)); });
    for (const Vec2 pebble : {Vec2{-0.22, 0.1}, Vec2{0.05, 0.16}, Vec2{0.28, 0.07}})
        canvas.fillEllipse(pebble, {0.055, 0.035}, palette::woodLight);
}

void paintSleepIcon(Canvas& canvas) {
    canvas.strokePolyline({{-0.1, 0.2}, {0.08, 0.2}, {-0.1, 0}, {0.08, 0}}, 0.05, palette::cream);
    canvas.strokePolyline({{0.18, 0.5}, {0.42, 0.5}, {0.18, 0.24}, {0.42, 0.24}}, 0.06, palette::cream);
}

SpriteTexture paintWingedMedal(const DrawContext& screen, Color color) {
    Canvas canvas(Box{}.expanded(0.95), screen.pixelsPerTile());
    for (const double side : {-1, 1})
        for (const auto& [degrees, length] : {std::pair{-16.0, 0.2}, {8.0, 0.27}, {32.0, 0.33}})
            canvas.withTransform({}, side * degrees, {side, 1}, [&, length = length] {
                canvas.fillEllipse({0.12 + length, 0}, {length, 0.085}, darken(palette::cream, 0.35));
                canvas.fillEllipse({0.12 + length, 0.02}, {length - 0.02, 0.06}, palette::cream);
            });
    canvas.fillCircle({}, 0.27, darken(palette::warning, 0.25));
    canvas.fillCircle({}, 0.2, color);
    canvas.fillCircle({-0.07, 0.07}, 0.05, palette::white);
    canvas.outlineAllDrawn(screen.pixelsPerTile() / 30, palette::nearBlack);
    canvas.drawBehindExisting([&] { canvas.drawRadialGlow({}, 0.95, withOpacity(color, 0.7)); });
    return screen.createTexture(canvas);
}

/// An item that grants a move is a winged medal, a healing item is a heart, and any other item is a gem.
SpriteTexture paintItem(const DrawContext& screen, const ItemDef& item) {
    if (!item.grantedMove.empty()) return paintWingedMedal(screen, item.color);
    Canvas canvas(Box{}.expanded(0.6), screen.pixelsPerTile());
    canvas.drawRadialGlow({}, 0.6, withOpacity(item.color, 0.55));
    const auto shape = [&](double size, Color color) {
        canvas.withTransform({}, 0, {size, size}, [&] {
            if (item.healAmount > 0) {
                for (const double side : {-0.1, 0.1}) canvas.fillCircle({side, 0.07}, 0.12, color);
                canvas.fillPolygon({{-0.2, 0}, {0, -0.21}, {0.2, 0}, {0, 0.08}}, color);
            } else {
                canvas.fillPolygon({{-0.21, 0.06}, {0, -0.22}, {0.21, 0.06}, {0.11, 0.19}, {-0.11, 0.19}}, color);
            }
        });
    };
    shape(1.2, palette::nearBlack);
    shape(1, item.color);
    canvas.fillPolygon({{0, 0.05}, {0, -0.21}, {0.2, 0.03}}, darken(item.color, 0.25));
    canvas.fillCircle({-0.09, 0.09}, 0.04, palette::cream);
    return screen.createTexture(canvas);
}

/// From -1 to 1 and back, every two seconds.
double bobOffset(Tick now) { return std::sin(radians(180 * secondsIn(now))); }

} // namespace

void paintCoin(Canvas& canvas, double radius) {
    canvas.fillCircle({}, radius, darken(palette::warning, 0.3));
    canvas.fillCircle({}, 0.76 * radius, palette::warning);
    canvas.strokePolyline({{0, -0.35 * radius}, {0, 0.35 * radius}}, 0.24 * radius, palette::cream);
}

void InteractableRenderer::drawBehindTerrain(const DrawContext& screen, const Simulation& simulation) {
    const RoomDef& room = simulation.content().room();
    const State& state = simulation.state();
    for (const ExitDef& exit : room.exits) drawProp(screen, PropSprite::Exit, exit.at);
    for (const CheckpointDef& checkpoint : room.checkpoints)
        drawProp(screen,
                 checkpoint.at == state.player.respawnPosition ? PropSprite::ActiveCheckpoint : PropSprite::Checkpoint,
                 checkpoint.at);
}

void InteractableRenderer::draw(const DrawContext& screen, const Simulation& simulation, double blend) {
    const State& state = simulation.state();
    for (std::size_t index = 0; index < state.spawnSlots.size(); ++index)
        if (const SpawnState spawnState = state.spawnSlots[index].spawnState;
            spawnState == SpawnState::WaitingForPlayer || spawnState == SpawnState::Emerging)
            drawProp(screen, PropSprite::BurrowMound, simulation.content().room().actors[index].at);
    const auto sleeps = [&](const Enemy& enemy) { return getSpawnState(state, enemy) == SpawnState::Asleep; };
    if (std::ranges::count(state.spawnSlots, SpawnState::Asleep, &SpawnSlot::spawnState) > 0)
        for (const Enemy* const enemy : nearestSleepingEnemies_.pick(state, screen.camera().centre, sleeps))
            drawProp(screen, PropSprite::SleepIcon,
                     enemy->body.position + Vec2{0.1, enemy->body.size.y + 0.3 + 0.08 * bobOffset(state.tick)}, 0.8);
    if (const auto& shade = state.playerProgress.droppedCoins)
        drawProp(screen, PropSprite::DeathGhostGlow, shade->at + Vec2{0, 0.2});
    for (const Pickup& pickup : state.pickups) drawPickup(screen, simulation, pickup, blend);
    for (const PickupPlacement& placed : simulation.content().room().pickups) {
        const ItemId item = simulation.content().data().game.lootRules.findItem(placed.item);
        if (!item.valid() || state.playerProgress.hasCollected(placed)) continue;
        const Vec2 at = placed.at - Vec2{0, 0.16};
        drawPickup(screen, simulation, {{0, item}, {.position = at}, at}, blend);
    }
}

void InteractableRenderer::drawPickup(const DrawContext& screen, const Simulation& simulation, const Pickup& pickup,
                                      double blend) {
    const Vec2 at = lerp(pickup.previousPosition, pickup.body.position, blend) + Vec2{0, pickup.body.size.y / 2};
    if (!pickup.lootDrop.item.valid()) return drawProp(screen, PropSprite::Coin, at);
    if (!screen.isVisible(propBounds.translated(at))) return;
    const ItemDef& item = simulation.content().data().game.lootRules.items[pickup.lootDrop.item.index()];
    const auto paint = [&] { return paintItem(screen, item); };
    screen.drawTextureInWorld(itemTextures_.get(screen,
                                                {item.color.red, item.color.green, item.color.blue, item.healAmount > 0,
                                                 item.grantedMove.empty()},
                                                paint),
                              at + Vec2{0, 0.16 + 0.05 * bobOffset(simulation.state().tick)});
}

void InteractableRenderer::drawProp(const DrawContext& screen, PropSprite prop, Vec2 at, double opacity) {
    if (!screen.isVisible(propBounds.translated(at))) return;
    const auto paint = [&] {
        Canvas canvas(prop == PropSprite::Coin ? Box{}.expanded(0.35) : propBounds, screen.pixelsPerTile());
        switch (prop) {
        case PropSprite::Exit: paintExit(canvas); break;
        case PropSprite::Checkpoint: paintCheckpoint(canvas, false); break;
        case PropSprite::ActiveCheckpoint: paintCheckpoint(canvas, true); break;
        case PropSprite::BurrowMound: paintBurrowMound(canvas); break;
        case PropSprite::SleepIcon: paintSleepIcon(canvas); break;
        case PropSprite::DeathGhostGlow: canvas.drawRadialGlow({0, 0.5}, 1, withOpacity(palette::shade, 0.7)); break;
        case PropSprite::Coin:
            canvas.drawRadialGlow({}, 0.35, withOpacity(palette::warning, 0.45));
            canvas.fillCircle({}, 0.175, palette::nearBlack);
            paintCoin(canvas, 0.15);
            break;
        }
        return screen.createTexture(canvas);
    };
    screen.drawTextureInWorld(propTextures_.get(screen, prop, paint), at, withOpacity(palette::white, opacity));
}

} // namespace ledgehound
