#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/overlay/gizmos/strokes.hpp>
#include <ledgehound/overlay/tools/handle_drawing.hpp>

#include <fmt/format.h>

#include <cmath>

namespace ledgehound {
namespace {

using Part = EditHandle::Part;
using HandlePickShape = EditHandle::PickShape;

constexpr Color handleWhite = Color::fromHex(0xffffff);
constexpr GizmoStroke hoveredHandleStroke{handleWhite, 2.5F, 0, 0.12};
constexpr GizmoStroke selectedRangeStroke{withScaledAlpha(ui_colors::accent, 0.8), 1.5F};
constexpr GizmoStroke idleHitBoxStroke{strokes::windupHitBox.color, 1, 0, 0.05};
/// In points. Smaller tiles get no grid, and no knobs, which would hide what they belong to.
constexpr double minDetailTileSize = 10;

bool isZoomedIn(const GizmoPainter& painter) { return 1 / painter.tilesPerUiPoint() >= minDetailTileSize; }

Color knobColor(Part part) {
    if (part == Part::PlayerStart || part == Part::AttackRangeCentre) return ui_colors::accent;
    return part == Part::HitBoxCorner ? strokes::windupHitBox.color : strokes::patrol.color;
}

void drawKnob(const GizmoPainter& painter, const EditHandle& handle) {
    const Color color = knobColor(handle.part);
    const bool hollow = handle.part == Part::PatrolInsertPoint;
    if (!hollow) painter.line(handle.anchorPosition, handle.knobPosition(), {withScaledAlpha(color, 0.7), 1});
    painter.dot(handle.knobPosition(), hollow ? color : ui_colors::panel, hollow ? 4 : 4.5F);
    painter.dot(handle.knobPosition(), hollow ? ui_colors::panel : color, hollow ? 2.5F : 3.2F);
}

ImGuiMouseCursor resizeCursorFor(Vec2 direction) {
    if (std::abs(direction.x) > 2 * std::abs(direction.y)) return ImGuiMouseCursor_ResizeEW;
    if (std::abs(direction.y) > 2 * std::abs(direction.x)) return ImGuiMouseCursor_ResizeNS;
    return direction.x * direction.y > 0 ? ImGuiMouseCursor_ResizeNESW : ImGuiMouseCursor_ResizeNWSE;
}

std::string handleTooltipText(const AbilityDef& ability, Part part) {
    const AbilityParams& params = ability.params;
    const std::vector<HitboxTrack>& own = ability.tracks.of<HitboxTrack>();
    const auto pair = [&](std::string_view key, Vec2 value) {
        return fmt::format("{}: {} [{:g}, {:g}]", ability.id, key, value.x, value.y);
    };
    switch (part) {
    case Part::AttackRange: return fmt::format("{}: range_radius {:g}", ability.id, params.triggerRange.radius);
    case Part::AttackMinRange: return fmt::format("{}: min_range {:g}", ability.id, params.triggerRange.minRange);
    case Part::AttackRangeCentre: return pair("range_offset", params.triggerRange.offset);
    case Part::HitBox:
        return own.empty() ? pair("hit_offset", params.hitOffset) : pair("hitbox offset", own.front().offset);
    default:
        if (!own.empty() && own.front().size != Vec2{}) return pair("hitbox size", own.front().size);
        return params.hitSize == Vec2{} ? ability.id + ": drag to give it a hit box" : pair("hit_size", params.hitSize);
    }
}

void drawTileOutline(const GizmoPainter& painter, Vec2 cell, Tile tile, const GizmoStroke& stroke) {
    const Vec2 right = cell + Vec2{1, 0};
    switch (tile) {
    case Tile::SlopeUp: return painter.path(std::array{cell, right, cell + Vec2{1, 1}, cell}, stroke);
    case Tile::SlopeDown: return painter.path(std::array{cell, right, cell + Vec2{0, 1}, cell}, stroke);
    case Tile::OneWay: return painter.box({cell + Vec2{0, 0.75}, cell + Vec2{1, 1}}, stroke);
    case Tile::Ladder: return painter.box({cell + Vec2{0.2, 0}, cell + Vec2{0.8, 1}}, stroke);
    case Tile::Spikes: return painter.box({cell, cell + Vec2{1, 0.5}}, stroke);
    default: return painter.box({cell, cell + Vec2{1, 1}}, stroke);
    }
}

} // namespace

void drawHandles(const GizmoPainter& painter, const Simulation& simulation, std::span<const EditHandle> handles,
                 AbilityId selectedAbility) {
    for (const EditHandle& handle : handles) {
        if (handle.ability != selectedAbility || !selectedAbility.valid()) continue;
        const Enemy* const enemy = simulation.state().find(handle.actor);
        if (!enemy) continue;
        const EnemyDef& def = simulation.getEnemyDef(*enemy);
        const AbilityDef& ability = def.abilities[selectedAbility.index()];
        if (handle.part == Part::AttackRange) painter.circle(handle.anchorPosition, handle.radius, selectedRangeStroke);
        if (handle.part == Part::AttackMinRange)
            painter.circle(handle.anchorPosition, handle.radius, strokes::minRange);
        if (handle.part == Part::AttackRange && hasTooManyAttacksToShowAll(def) &&
            !enemy->abilityState.running(selectedAbility))
            painter.label(handle.anchorPosition - Vec2{0, handle.radius + 0.3}, ability.id, ui_colors::text);
        if (handle.part == Part::HitBoxCorner && handle.anchorPosition == handle.box.min)
            painter.box(handle.box, idleHitBoxStroke);
    }
    for (const EditHandle& handle : handles)
        if (handle.pickShape == HandlePickShape::Knob && isZoomedIn(painter)) drawKnob(painter, handle);
}

void highlightHandle(const GizmoPainter& painter, const EditHandle& handle) {
    ImGuiMouseCursor cursor = ImGuiMouseCursor_ResizeAll;
    if (handle.pickShape == HandlePickShape::Circle) {
        painter.circle(handle.anchorPosition, handle.radius, {handleWhite, hoveredHandleStroke.width});
        cursor = resizeCursorFor(painter.mouseWorldPosition().value_or(handle.anchorPosition) - handle.anchorPosition);
    } else if (handle.pickShape == HandlePickShape::Knob) {
        painter.dot(handle.knobPosition(), handleWhite, 6);
    } else {
        painter.box(handle.box, hoveredHandleStroke);
    }
    if (handle.part == Part::HitBoxCorner) {
        const Vec2 outward = handle.anchorPosition - handle.box.centre();
        cursor = resizeCursorFor({sign(outward.x), sign(outward.y)});
    }
    ImGui::SetMouseCursor(cursor);
}

std::string handleTooltipText(const Simulation& simulation, const EditHandle& handle) {
    const Enemy* const enemy = simulation.state().find(handle.actor);
    if (!enemy) return handle.part == Part::PlayerStart ? "where the player starts" : "the player";
    const EnemyDef& def = simulation.getEnemyDef(*enemy);
    switch (handle.part) {
    case Part::Actor: return fmt::format("{} {}: right-click for more", def.id, enemy->id.value);
    case Part::ChaseRadius: return fmt::format("chase_radius {:g}", handle.radius);
    case Part::VisionRadius: return fmt::format("vision_radius {:g}", handle.radius);
    case Part::LoseTargetRadius: return fmt::format("lose_radius {:g}", handle.radius);
    case Part::LeashRadius: return fmt::format("leash_radius {:g}", handle.radius);
    case Part::PatrolPoint: return fmt::format("patrol point {}", handle.index + 1);
    case Part::PatrolInsertPoint: return "drag to add a patrol point";
    default: return handleTooltipText(def.abilities[handle.ability.index()], handle.part);
    }
}

void drawCursorTooltip(const std::string& words) {
    if (words.empty()) return;
    ImGui::BeginTooltip();
    drawUiText(words);
    ImGui::EndTooltip();
}

void drawPaintCursor(const GizmoPainter& painter, const RoomDef& room, Vec2 pointer, Tile tile) {
    const TerrainDef& terrain = room.terrain;
    const Box whole{{}, {static_cast<double>(terrain.width), static_cast<double>(terrain.height)}};
    painter.box(whole, {withScaledAlpha(handleWhite, 0.4), 1});
    if (isZoomedIn(painter)) {
        const Box seen{whole.clamp(painter.camera().visibleArea().min),
                       whole.clamp(painter.camera().visibleArea().max)};
        const GizmoStroke rule{withScaledAlpha(handleWhite, 0.1), 1};
        for (int x = static_cast<int>(seen.min.x); x < seen.max.x; ++x)
            painter.line({x + 0.0, seen.min.y}, {x + 0.0, seen.max.y}, rule);
        for (int y = static_cast<int>(seen.min.y); y < seen.max.y; ++y) {
            painter.line({seen.min.x, y + 0.0}, {seen.max.x, y + 0.0}, rule);
            for (int x = static_cast<int>(seen.min.x); room.scenery && x < seen.max.x; ++x)
                if (terrain.at(x, y) != Tile::Empty)
                    drawTileOutline(painter, {x + 0.0, y + 0.0}, terrain.at(x, y),
                                    {withScaledAlpha(ui_colors::accent, 0.5), 1, 0, 0.4});
        }
    }
    const GizmoStroke stroke{tile == Tile::Empty ? ui_colors::error : handleWhite, 2, 0, 0.25};
    if (pointer.x >= 0 && pointer.y >= 0)
        drawTileOutline(painter, {std::floor(pointer.x), std::floor(pointer.y)}, tile, stroke);
}

} // namespace ledgehound
