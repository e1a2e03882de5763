#pragma once

#include <ledgehound/editor/tools/room_edits.hpp>
#include <ledgehound/editor/tools/room_items.hpp>

namespace ledgehound {

enum class Tool : std::uint8_t { Select, Paint, Place };

/// What a click on the stage does.
struct ToolChoice {
    Tool tool = Tool::Select;
    Tile tile = Tile::Solid;
    PaintShape shape = PaintShape::Line;
    /// What is placed: a fixture or, without one, this enemy or prop.
    std::optional<FixtureKind> fixture;
    std::string enemyId;
};

/// Indexed by Tile, and by PaintShape.
inline constexpr std::array paintTileLabels{"Erase", "Solid", "One-way", "Ladder", "Spikes", "Slope up", "Slope down"};
inline constexpr std::array paintShapeLabels{"Brush", "Rectangle", "Fill"};

} // namespace ledgehound
