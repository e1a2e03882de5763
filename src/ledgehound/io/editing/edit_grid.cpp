#include <ledgehound/io/editing/edit_grid.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/string_utils.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound::editing {
namespace {

bool isBlankCell(std::string_view cell) {
    return cell.empty() || cell == "." || cell == " " || cell == "\t" || cell == noBreakSpace;
}

/// An edit that touches the previous one is merged into it.
void appendOrMergeEdit(std::vector<TextEdit>& textEdits, TextEdit next) {
    if (textEdits.empty() || textEdits.back().end != next.begin) return textEdits.push_back(std::move(next));
    textEdits.back().end = next.end;
    textEdits.back().text += next.text;
}

} // namespace

AsciiGridBuilder::AsciiGridBuilder(const TerrainDef& terrain, GridLegend legend) : legend_(std::move(legend)) {
    const std::string tiles = formatGrid({terrain.width, terrain.height, terrain.tiles});
    for (const std::string_view line : splitLines(tiles)) {
        std::vector<std::string>& row = rows_.emplace_back();
        for (const char tile : line) row.emplace_back(1, tile);
    }
}

bool AsciiGridBuilder::place(std::string_view letter, Vec2 feet) {
    const Vec2 corner{std::floor(feet.x), std::floor(feet.y)};
    if (feet != Vec2{corner.x + 0.5, corner.y} || corner.y < 0 || corner.y >= static_cast<double>(rows_.size()))
        return false;
    std::vector<std::string>& row = rows_[rows_.size() - 1 - static_cast<std::size_t>(corner.y)];
    if (corner.x < 0 || corner.x >= static_cast<double>(row.size())) return false;
    std::string& cell = row[static_cast<std::size_t>(corner.x)];
    if (!isBlankCell(cell)) return false;
    cell = letter;
    return true;
}

bool AsciiGridBuilder::place(const EnemyPlacement& actor) {
    const auto letter = std::ranges::find(legend_, actor.id, &GridLegend::value_type::second);
    const bool plain = actor == EnemyPlacement{.id = actor.id, .at = actor.at, .source = actor.source};
    return plain && letter != legend_.end() && place(letter->first, actor.at);
}

std::string AsciiGridBuilder::text() const {
    std::string text;
    for (const auto& row : rows_) text += fmt::format("{}\n", fmt::join(row, ""));
    return text;
}

bool AsciiGridBuilder::areEquivalentCells(std::string_view one, std::string_view other) const {
    if (one == other || (isBlankCell(one) && isBlankCell(other))) return true;
    const auto first = legend_.find(one);
    const auto second = legend_.find(other);
    return first != legend_.end() && second != legend_.end() && first->second == second->second;
}

std::vector<TextEdit> AsciiGridBuilder::computeTextEdits(std::string_view grid, BackslashStyle backslashes) const {
    const std::string_view slope = backslashes == BackslashStyle::Doubled ? R"(\\)" : R"(\)";
    const std::string_view air =
        grid.find('.') == std::string_view::npos && grid.find(' ') != std::string_view::npos ? " " : ".";
    std::vector<TextEdit> textEdits;
    std::size_t lineBegin = 0;
    for (const std::vector<std::string>& row : rows_) {
        std::string_view rest = grid.substr(std::min(lineBegin, grid.size()));
        rest = rest.substr(0, rest.find('\n'));
        const std::size_t lineEnd = lineBegin + rest.size();
        // A row is padded only up to its last cell that is not empty.
        const auto shown =
            static_cast<std::size_t>(row.rend() - std::find_if_not(row.rbegin(), row.rend(), isBlankCell));
        for (std::size_t x = 0; x < row.size(); ++x) {
            const std::string_view old = rest.starts_with(slope) ? slope : firstUtf8Character(rest);
            const std::size_t begin = lineEnd - rest.size();
            rest.remove_prefix(old.size());
            // Blanks at the edge would let the room shrink.
            const std::string_view empty = x + 1 == row.size() || &row == &rows_.back() ? "." : air;
            const std::string_view cell = isBlankCell(row[x]) ? empty : row[x] == "\\" ? slope : row[x];
            if (!areEquivalentCells(old, cell) || (x < shown && (old.empty() || old == "\t")))
                appendOrMergeEdit(textEdits, {begin, begin + old.size(), std::string{cell}});
        }
        lineBegin = lineEnd + 1;
    }
    std::ranges::reverse(textEdits);
    return textEdits;
}

} // namespace ledgehound::editing
