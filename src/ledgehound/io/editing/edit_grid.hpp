#pragma once

#include <ledgehound/io/data/ascii_grid.hpp>

namespace ledgehound::editing {

/// One part of a text, and what takes its place.
struct TextEdit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// In text between """ and """, a backslash is written twice.
enum class BackslashStyle : std::uint8_t { Single, Doubled };

/// What each cell of a grid should show.
class AsciiGridBuilder {
public:
    /// `legend` has every letter that the grid may use.
    AsciiGridBuilder(const TerrainDef& terrain, GridLegend legend);

    /// Returns false and places nothing unless a letter can express the placement and its cell is free.
    bool placePlayer(Vec2 feet) { return place("P", feet); }
    bool place(const EnemyPlacement& actor);

    std::string text() const;
    /// What makes a written grid of the same size into this one, from the end of the text to its start.
    std::vector<TextEdit> computeTextEdits(std::string_view grid, BackslashStyle backslashes) const;

private:
    bool place(std::string_view letter, Vec2 feet);
    bool areEquivalentCells(std::string_view one, std::string_view other) const;

    GridLegend legend_;
    /// The top one first.
    std::vector<std::vector<std::string>> rows_;
};

} // namespace ledgehound::editing
