#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

/// Where each part of a TOML text begins and ends, and how it is written, which a parsed document no longer knows.
namespace ledgehound::editing {

/// A key, or an index into an array.
using KeyPathStep = std::variant<std::string, std::size_t>;

struct KeyPath {
    std::vector<KeyPathStep> steps;

    bool operator==(const KeyPath&) const = default;
    KeyPath operator/(std::string_view key) const { return appended(std::string{key}); }
    KeyPath operator/(std::size_t index) const { return appended(index); }

    std::size_t size() const { return steps.size(); }
    KeyPath first(std::size_t count) const {
        return {{steps.begin(), steps.begin() + static_cast<std::ptrdiff_t>(count)}};
    }
    KeyPath parent() const { return first(size() - 1); }
    /// How many first steps the two have in common.
    std::size_t commonPrefixLength(const KeyPath& other) const {
        return static_cast<std::size_t>(std::ranges::mismatch(steps, other.steps).in1 - steps.begin());
    }
    bool startsWith(const KeyPath& other) const { return commonPrefixLength(other) == other.size(); }

private:
    KeyPath appended(KeyPathStep step) const {
        KeyPath longer = *this;
        longer.steps.push_back(std::move(step));
        return longer;
    }
};

/// A [header], a `key = value` or an item of an array. Its places are offsets into the text.
struct TomlElement {
    enum class Kind : std::uint8_t { Header, Pair, Item };

    Kind kind = Kind::Pair;
    KeyPath path;
    /// The path of the header, inline table or array that it is written in.
    KeyPath containerPath;
    /// It is in an inline table or an array, where commas separate the elements.
    bool inBrackets = false;
    std::size_t begin = 0;
    std::size_t keyEnd = 0;
    std::size_t valueBegin = 0;
    std::size_t end = 0;
};

/// In the order in which they begin. `text` must be normalized and valid.
std::vector<TomlElement> scanTomlLayout(std::string_view text);

} // namespace ledgehound::editing
