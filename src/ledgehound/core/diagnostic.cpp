#include <ledgehound/core/diagnostic.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <numeric>
#include <utility>

namespace ledgehound {
namespace {

int toLowerCase(char letter) { return std::tolower(static_cast<unsigned char>(letter)); }

/// The fewest letters that must be added, dropped, replaced or swapped with a neighbour. Case does not count.
std::size_t editDistance(std::string_view a, std::string_view b) {
    // No real name is this long, and the time grows with the product of the two lengths.
    constexpr std::size_t longest = 100;
    a = a.substr(0, longest);
    b = b.substr(0, longest);
    const auto same = [&](std::size_t i, std::size_t j) { return toLowerCase(a[i - 1]) == toLowerCase(b[j - 1]); };
    std::array<std::array<std::size_t, longest + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j - 1] + (same(i, j) ? 0U : 1U), above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a.size() % 3][b.size()];
}

std::string_view popFirstSegment(std::string_view& path) {
    const std::string_view part = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(path.size(), part.size() + 1));
    return part;
}

/// At most a third of the name is mistyped, or it is the first or the last words of the other, as "speed" is of
/// "run_speed".
bool isSimilarName(std::string_view word, std::string_view name) {
    const std::size_t distance = editDistance(word, name);
    if (3 * distance <= std::max(word.size(), name.size())) return true;
    return name.starts_with(std::string{word} + '_') || name.ends_with('_' + std::string{word});
}

/// Compares each part of a dotted path separately, so that a long shared prefix does not count as similar.
bool isSimilarPath(std::string_view word, std::string_view path) {
    if (editDistance(word, path) <= 1 && word.size() > 1) return true;
    while (!word.empty() && !path.empty())
        if (!isSimilarName(popFirstSegment(word), popFirstSegment(path))) return false;
    return word.empty() && path.empty();
}

/// Whether it is `path` with a part or more left out, as "hunter.bite.windup" is of "hunter.ability.bite.windup".
bool isAbbreviatedPath(std::string_view word, std::string_view path) {
    if (word.find('.') == std::string_view::npos) return false;
    while (!word.empty() && !path.empty())
        if (std::string_view rest = word; popFirstSegment(rest) == popFirstSegment(path)) word = rest;
    return word.empty() && path.empty();
}

} // namespace

std::string Diagnostic::text() const {
    return fmt::format("{}:{}:{}: {}: {}", source.file, source.line, source.column, nameOf(severity), cause);
}

void Diagnostics::add(Diagnostic diagnostic) {
    const SourceLocation& source = diagnostic.source;
    if (!seenKeys_.emplace(source.line, source.column, source.file, diagnostic.cause).second) return;
    if (diagnostic.severity == Severity::Error) ++errorCount_;
    diagnostics_.push_back(std::move(diagnostic));
}

void Diagnostics::addAll(const Diagnostics& others) {
    for (const Diagnostic& diagnostic : others.all()) add(diagnostic);
}

std::size_t Diagnostics::errorCount() const { return errorCount_; }

std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates) {
    std::vector<std::string_view> near;
    for (const std::string_view name : candidates)
        if (isAbbreviatedPath(word, name) || isSimilarPath(word, name)) near.push_back(name);
    if (near.empty()) return {};
    const auto nearest = std::ranges::min_element(near, {}, [&](std::string_view name) {
        return std::pair{!isAbbreviatedPath(word, name), editDistance(word, name)};
    });
    return fmt::format("; did you mean '{}'?", *nearest);
}

} // namespace ledgehound
