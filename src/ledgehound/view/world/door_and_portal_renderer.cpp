#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/door_and_portal_renderer.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// Collision changes instantly, so the animation must be short.
constexpr double doorSlideSeconds = 0.18;
/// The number of frames in the slide animation.
constexpr double doorSlideFrames = 12;
constexpr Color portalColor = Color::fromHex(0xc9a0ff);

/// A portcullis that hangs from y = 0, `length` long when it is shut.
void paintGate(Canvas& canvas, double width, double length, double closedFraction) {
    const double half = width / 2;
    const double foot = -std::max(length * closedFraction, std::min(length, 0.3));
    const Color iron = darken(palette::steel, 0.45);
    const Color dark = darken(palette::steel, 0.72);
    canvas.fillBox({{-half, -length}, {half, 0}}, withOpacity(palette::nearBlack, 0.22));
    canvas.fillBox({{-half, foot}, {half, 0}}, withOpacity(palette::nearBlack, 0.8));
    const int bars = std::max(2, static_cast<int>(width * 4));
    const auto barAt = [&](int bar) { return -half + (bar + 0.5) * width / bars; };
    for (int bar = 0; bar < bars; ++bar) {
        canvas.fillBox({{barAt(bar) - 0.06, foot}, {barAt(bar) + 0.06, 0}}, dark);
        canvas.fillBox({{barAt(bar) + 0.01, foot}, {barAt(bar) + 0.05, 0}}, iron);
    }
    const auto band = [&](double bottom, double top, double reach) {
        canvas.fillBox(Box{{-reach, bottom}, {reach, top}}.expanded(0.025), palette::nearBlack, 0.04);
        canvas.fillGradientPolygon(boxToPolygon({{-reach, bottom}, {reach, top}}), {0, bottom}, dark, {0, top}, iron);
        for (int bar = 0; bar < bars; ++bar) canvas.fillCircle({barAt(bar), (bottom + top) / 2}, 0.028, palette::steel);
    };
    for (int rail = 1; foot + rail * 0.8 < -0.4; ++rail) band(foot + rail * 0.8, foot + rail * 0.8 + 0.15, half);
    band(-0.2, 0.04, half + 0.1);
    canvas.fillBox({{-half, foot}, {half, foot + 0.14}}, palette::warning, 0.03);
    for (int bar = 0; bar < bars; ++bar)
        canvas.strokePolyline({{barAt(bar) - 0.04, foot + 0.03}, {barAt(bar) + 0.04, foot + 0.11}}, 0.06,
                              palette::nearBlack);
}

/// The origin is the middle of its bottom edge. A tall door slides up, and a flat one slides left.
SpriteTexture paintDoor(const DrawContext& screen, Vec2 size, double closedFraction) {
    Canvas canvas(Box::fromFeet({}, size).expanded(0.15), screen.pixelsPerTile());
    // A huge door gets thicker bars, to limit how many are painted.
    constexpr double largestArea = 400;
    const double zoom = std::max(1.0, std::sqrt(size.x * size.y / largestArea));
    const auto paint = [&] {
        paintGate(canvas, std::min(size.x, size.y) / zoom, std::max(size.x, size.y) / zoom, closedFraction);
    };
    if (size.y >= size.x)
        canvas.withTransform({0, size.y}, 0, {zoom, zoom}, paint);
    else
        canvas.withTransform({-size.x / 2, size.y / 2}, 90, {zoom, zoom}, paint);
    return screen.createTexture(canvas);
}

SpriteTexture paintLever(const DrawContext& screen, double closedFraction) {
    Canvas canvas({{-0.9, -0.1}, {0.9, 1.2}}, screen.pixelsPerTile());
    const Vec2 knob = Vec2{0, 0.1} + unitVectorFromDegrees(55 + 70 * closedFraction) * 0.65;
    const Color light = lerpColor(palette::mossLight, palette::warning, closedFraction);
    canvas.strokePolyline({{0, 0.1}, knob}, 0.08, darken(palette::steel, 0.2));
    canvas.fillCircle(knob, 0.13, light);
    for (int tooth = 0; tooth < 5; ++tooth)
        canvas.strokePolyline(
            {{0, 0.1}, Vec2{0, 0.1} + unitVectorFromDegrees(10 + 36 * tooth + 16 * closedFraction) * 0.26}, 0.09,
            palette::wood);
    canvas.fillCircle({0, 0.13}, 0.21, lighten(palette::wood, 0.25));
    canvas.fillPolygon({{-0.38, -0.06}, {0.38, -0.06}, {0.28, 0.16}, {-0.28, 0.16}}, darken(palette::steel, 0.55));
    canvas.fillCircle({0, 0.16}, 0.06, palette::steel);
    canvas.outlineAllDrawn(screen.pixelsPerTile() / 30, palette::nearBlack);
    canvas.drawRadialGlow(knob, 0.42, withOpacity(light, 0.45));
    canvas.fillCircle(knob + Vec2{0.04, 0.04}, 0.04, palette::cream);
    return screen.createTexture(canvas);
}

/// An exit-only portal has no bright core.
SpriteTexture paintPortal(const DrawContext& screen, bool entrance) {
    Canvas canvas({{-1.2, -0.4}, {1.2, 2}}, screen.pixelsPerTile());
    canvas.drawRadialGlow({0, 0.8}, 1.15, withOpacity(portalColor, entrance ? 0.55 : 0.25));
    canvas.fillEllipse({0, 0.8}, {0.5, 0.76}, withOpacity(portalColor, entrance ? 1 : 0.55));
    canvas.fillEllipse({0, 0.8}, {0.42, 0.68}, darken(portalColor, 0.75));
    for (int arm = 0; entrance && arm < 3; ++arm) {
        Canvas::Points swirl;
        for (int step = 0; step < 14; ++step) {
            const Vec2 out = unitVectorFromDegrees(120 * arm + 22 * step) * (step / 14.0);
            swirl.push_back({out.x * 0.42, 0.8 + out.y * 0.68});
        }
        canvas.strokePolyline(swirl, 0.05, withOpacity(portalColor, 0.6));
    }
    if (entrance) canvas.drawRadialGlow({0, 0.8}, 0.42, lighten(portalColor, 0.6));
    for (int rune = 0; rune < 7; ++rune) {
        const Vec2 out = unitVectorFromDegrees(-30 + 40 * rune);
        canvas.withTransform({out.x * 0.66, 0.8 + out.y * 0.93}, angleInDegrees(out), [&] {
            canvas.fillBox(Box::fromCentre({}, {0.17, 0.26}), darken(palette::steel, 0.65), 0.04);
            canvas.fillCircle({}, 0.035, lighten(portalColor, 0.4));
        });
    }
    canvas.fillBox({{-0.6, 0}, {0.6, 0.12}}, darken(palette::steel, 0.45), 0.05);
    return screen.createTexture(canvas);
}

} // namespace

void DoorAndPortalRenderer::animateDoors(const Simulation& simulation, double seconds) {
    const std::size_t count = simulation.content().room().doors.size();
    const double step = doorClosedFractions_.size() == count ? seconds / doorSlideSeconds : 1;
    doorClosedFractions_.resize(count);
    for (std::size_t index = 0; index < count; ++index)
        doorClosedFractions_[index] = moveToward(
            doorClosedFractions_[index], simulation.state().closedDoors.has(DoorId::at(index)) ? 1.0 : 0.0, step);
}

void DoorAndPortalRenderer::draw(const DrawContext& screen, const Simulation& simulation) {
    // The room may have changed since the last slide.
    animateDoors(simulation, 0);
    const RoomDef& room = simulation.content().room();
    for (const TeleportLinkDef& teleport : room.terrain.teleports) {
        drawPortal(screen, teleport.from, true, simulation.state().tick);
        drawPortal(screen, teleport.to, teleport.bothWays, simulation.state().tick);
    }
    for (std::size_t index = 0; index < room.doors.size(); ++index) {
        const DoorDef& door = room.doors[index];
        const double closedFraction = std::round(doorClosedFractions_[index] * doorSlideFrames) / doorSlideFrames;
        if (screen.isVisible(door.box().expanded(0.2)))
            screen.drawTextureInWorld(doorTextures_.get(screen, {door.size.x, door.size.y, closedFraction},
                                                        [&] { return paintDoor(screen, door.size, closedFraction); }),
                                      door.at);
        for (const Vec2 lever : door.switchPositions)
            screen.drawTextureInWorld(
                leverTextures_.get(screen, closedFraction, [&] { return paintLever(screen, closedFraction); }), lever);
    }
}

void DoorAndPortalRenderer::drawPortal(const DrawContext& screen, Vec2 feet, bool entrance, Tick now) {
    if (!screen.isVisible(Box::fromCentre(feet, {3, 5}))) return;
    screen.drawTextureInWorld(portalTextures_.get(screen, entrance, [&] { return paintPortal(screen, entrance); }),
                              feet);
    constexpr int particleCount = 5;
    for (int particle = 0; particle < particleCount; ++particle) {
        const double risen = std::fmod(secondsIn(now) / 2 + 1.0 * particle / particleCount, 1);
        screen.fillWorldRect(
            Box::fromCentre(feet + Vec2{0.45 * std::sin(particle * 2.4 + risen * 4), 0.1 + 1.8 * risen}, {0.07, 0.07}),
            withOpacity(palette::cream, 1 - risen));
    }
}

std::vector<SignDef> makeLeverPromptSigns(const Simulation& simulation) {
    const Player& player = simulation.state().player;
    const std::vector<DoorDef>& doors = simulation.content().room().doors;
    std::vector<SignDef> prompts;
    for (std::size_t index = 0; index < doors.size() && player.alive(); ++index)
        for (const Vec2 lever : doors[index].switchPositions) {
            if (distance(lever, player.body.position) > simulation.content().data().player.move.useRadius) continue;
            const bool closed = simulation.state().closedDoors.has(DoorId::at(index));
            // One lever may control several doors.
            const double height = 1.7 + 0.7 * static_cast<double>(prompts.size());
            prompts.push_back({fmt::format("{{interact}} {} {}", closed ? "Open" : "Close",
                                           doors[index].name.empty() ? "the door" : doors[index].name),
                               lever + Vec2{0, height}});
        }
    return prompts;
}

} // namespace ledgehound
