#include <ledgehound/core/diagnostic.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

namespace ledgehound {
namespace {

int folded(char letter) { return std::tolower(static_cast<unsigned char>(letter)); }

std::size_t editDistance(std::string_view a, std::string_view b) {
    // No name is as long, and the time goes with the product.
    constexpr std::size_t longest = 100;
    a = a.substr(0, longest);
    b = b.substr(0, longest);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (folded(letter) == folded(b[j - 1]) ? 0U : 1U);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

/// Whether it is `path` with a part or more left out, as "hunter.bite.windup" is of "hunter.ability.bite.windup".
bool shortens(std::string_view word, std::string_view path) {
    const auto firstPart = [](std::string_view text) { return text.substr(0, text.find('.')); };
    const auto dropFirstPart = [&](std::string_view& text) {
        text.remove_prefix(std::min(text.size(), firstPart(text).size() + 1));
    };
    if (word.find('.') == std::string_view::npos) return false;
    for (; !word.empty() && !path.empty(); dropFirstPart(path))
        if (firstPart(word) == firstPart(path)) dropFirstPart(word);
    return word.empty() && path.empty();
}

} // namespace

std::string Diagnostic::text() const {
    return fmt::format("{}:{}:{}: {}: {}", source.file, source.line, source.column, nameOf(severity), cause);
}

void Diagnostics::add(Diagnostic diagnostic) {
    const Source& source = diagnostic.source;
    if (!known_.emplace(source.line, source.column, source.file, diagnostic.cause).second) return;
    if (diagnostic.severity == Severity::Error) ++errors_;
    all_.push_back(std::move(diagnostic));
}

void Diagnostics::addAll(const Diagnostics& others) {
    for (const Diagnostic& diagnostic : others.all()) add(diagnostic);
}

std::size_t Diagnostics::errorCount() const { return errors_; }

std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates) {
    if (candidates.empty()) return {};
    const auto nearest = std::ranges::min_element(candidates, {}, [&](std::string_view name) {
        return std::pair{!shortens(word, name), editDistance(word, name)};
    });
    return fmt::format("; did you mean '{}'?", *nearest);
}

} // namespace ledgehound
