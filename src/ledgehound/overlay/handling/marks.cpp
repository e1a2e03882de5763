#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/overlay/gizmos/strokes.hpp>
#include <ledgehound/overlay/handling/marks.hpp>

#include <fmt/format.h>

#include <cmath>

namespace ledgehound {
namespace {

using Part = Handle::Part;
using HandleForm = Handle::Form;

constexpr Color white = Color::hex(0xffffff);
constexpr Stroke highlighted{white, 2.5F, 0, 0.12};
constexpr Stroke inHandCircle{strokes::eligible.color, 2};
constexpr Stroke restingHit{strokes::comingHit.color, 1, 0, 0.05};
/// In points. Smaller tiles get no grid, and no knobs, which would hide what they belong to.
constexpr double smallestTile = 10;

bool closeUp(const Pen& pen) { return 1 / pen.tilesPerPoint() >= smallestTile; }

Color colorOf(Part part) {
    if (part == Part::Start) return ink::accent;
    if (part == Part::RangeCentre) return strokes::eligible.color;
    return part == Part::HitCorner ? strokes::comingHit.color : strokes::patrol.color;
}

void drawKnob(const Pen& pen, const Handle& handle) {
    const Color color = colorOf(handle.part);
    const bool hollow = handle.part == Part::PatrolGap;
    if (!hollow) pen.line(handle.at, handle.knob(), {thinned(color, 0.7), 1});
    pen.dot(handle.knob(), hollow ? color : ink::panel, hollow ? 4 : 4.5F);
    pen.dot(handle.knob(), hollow ? ink::panel : color, hollow ? 2.5F : 3.2F);
}

ImGuiMouseCursor cursorAlong(Vec2 way) {
    if (std::abs(way.x) > 2 * std::abs(way.y)) return ImGuiMouseCursor_ResizeEW;
    if (std::abs(way.y) > 2 * std::abs(way.x)) return ImGuiMouseCursor_ResizeNS;
    return way.x * way.y > 0 ? ImGuiMouseCursor_ResizeNESW : ImGuiMouseCursor_ResizeNWSE;
}

std::string captionOf(const AbilityDef& ability, Part part) {
    const Technique& technique = ability.technique;
    const auto pair = [&](std::string_view key, Vec2 value) {
        return fmt::format("{}: {} [{:g}, {:g}]", ability.id, key, value.x, value.y);
    };
    switch (part) {
    case Part::Range: return fmt::format("{}: range_radius {:g}", ability.id, technique.trigger.radius);
    case Part::MinRange: return fmt::format("{}: min_range {:g}", ability.id, technique.trigger.minRange);
    case Part::RangeCentre: return pair("range_offset", technique.trigger.offset);
    case Part::HitBox: return pair("hit_offset", technique.hitOffset);
    default:
        return technique.hitSize == Vec2{} ? ability.id + ": drag to give it a hit box"
                                           : pair("hit_size", technique.hitSize);
    }
}

void drawCell(const Pen& pen, Vec2 cell, Tile tile, const Stroke& stroke) {
    const Vec2 right = cell + Vec2{1, 0};
    switch (tile) {
    case Tile::SlopeUp: return pen.path(std::array{cell, right, cell + Vec2{1, 1}, cell}, stroke);
    case Tile::SlopeDown: return pen.path(std::array{cell, right, cell + Vec2{0, 1}, cell}, stroke);
    case Tile::OneWay: return pen.box({cell + Vec2{0, 0.75}, cell + Vec2{1, 1}}, stroke);
    case Tile::Ladder: return pen.box({cell + Vec2{0.2, 0}, cell + Vec2{0.8, 1}}, stroke);
    case Tile::Spikes: return pen.box({cell, cell + Vec2{1, 0.5}}, stroke);
    default: return pen.box({cell, cell + Vec2{1, 1}}, stroke);
    }
}

} // namespace

void drawHandles(const Pen& pen, const Simulation& simulation, std::span<const Handle> handles, AbilityId inHand) {
    for (const Handle& handle : handles) {
        if (handle.ability != inHand || !inHand.valid()) continue;
        const Enemy* const enemy = simulation.state().find(handle.actor);
        if (!enemy) continue;
        const EnemyDef& def = simulation.defOf(*enemy);
        const AbilityDef& ability = def.abilities[inHand.index()];
        if (handle.part == Part::Range) pen.circle(handle.at, handle.radius, inHandCircle);
        if (handle.part == Part::MinRange) pen.circle(handle.at, handle.radius, strokes::minRange);
        if (handle.part == Part::Range && hasManyAttacks(def) && !enemy->arsenal.running(inHand))
            pen.label(handle.at - Vec2{0, handle.radius + 0.3}, ability.id, ink::text);
        if (handle.part == Part::HitCorner && handle.at == handle.box.min) pen.box(handle.box, restingHit);
    }
    for (const Handle& handle : handles)
        if (handle.form == HandleForm::Knob && closeUp(pen)) drawKnob(pen, handle);
}

void highlight(const Pen& pen, const Handle& handle) {
    ImGuiMouseCursor cursor = ImGuiMouseCursor_ResizeAll;
    if (handle.form == HandleForm::Rim) {
        pen.circle(handle.at, handle.radius, {white, highlighted.width});
        cursor = cursorAlong(pen.pointer().value_or(handle.at) - handle.at);
    } else if (handle.form == HandleForm::Knob) {
        pen.dot(handle.knob(), white, 6);
    } else {
        pen.box(handle.box, highlighted);
    }
    if (handle.part == Part::HitCorner) {
        const Vec2 outward = handle.at - handle.box.centre();
        cursor = cursorAlong({sign(outward.x), sign(outward.y)});
    }
    ImGui::SetMouseCursor(cursor);
}

std::string captionOf(const Simulation& simulation, const Handle& handle) {
    const Enemy* const enemy = simulation.state().find(handle.actor);
    if (!enemy) return handle.part == Part::Start ? "where the player starts" : "the player";
    const EnemyDef& def = simulation.defOf(*enemy);
    switch (handle.part) {
    case Part::Actor: return fmt::format("{} {}: right-click for more", def.id, enemy->id.value);
    case Part::Chase: return fmt::format("chase_radius {:g}", handle.radius);
    case Part::Vision: return fmt::format("vision_radius {:g}", handle.radius);
    case Part::Lose: return fmt::format("lose_radius {:g}", handle.radius);
    case Part::Leash: return fmt::format("leash_radius {:g}", handle.radius);
    case Part::PatrolPoint: return fmt::format("patrol point {}", handle.index + 1);
    case Part::PatrolGap: return "drag to add a patrol point";
    default: return captionOf(def.abilities[handle.ability.index()], handle.part);
    }
}

void caption(const std::string& words) {
    if (words.empty()) return;
    ImGui::BeginTooltip();
    write(words);
    ImGui::EndTooltip();
}

void drawBrush(const Pen& pen, const RoomDef& room, Vec2 pointer, Tile tile) {
    const TerrainDef& terrain = room.terrain;
    const Box whole{{}, {static_cast<double>(terrain.width), static_cast<double>(terrain.height)}};
    pen.box(whole, {thinned(white, 0.4), 1});
    if (closeUp(pen)) {
        const Box seen{whole.clamp(pen.camera().visible().min), whole.clamp(pen.camera().visible().max)};
        const Stroke rule{thinned(white, 0.1), 1};
        for (int x = static_cast<int>(seen.min.x); x < seen.max.x; ++x)
            pen.line({x + 0.0, seen.min.y}, {x + 0.0, seen.max.y}, rule);
        for (int y = static_cast<int>(seen.min.y); y < seen.max.y; ++y) {
            pen.line({seen.min.x, y + 0.0}, {seen.max.x, y + 0.0}, rule);
            for (int x = static_cast<int>(seen.min.x); room.scenery && x < seen.max.x; ++x)
                if (terrain.at(x, y) != Tile::Empty)
                    drawCell(pen, {x + 0.0, y + 0.0}, terrain.at(x, y), {thinned(ink::accent, 0.5), 1, 0, 0.4});
        }
    }
    const Stroke stroke{tile == Tile::Empty ? ink::error : white, 2, 0, 0.25};
    if (whole.contains(pointer)) drawCell(pen, {std::floor(pointer.x), std::floor(pointer.y)}, tile, stroke);
}

} // namespace ledgehound
