#include <ledgehound/io/read_field.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>

namespace ledgehound {
namespace {

std::optional<Color> parseColor(std::string_view text) {
    if (text.size() != 7 || !text.starts_with('#')) return std::nullopt;
    std::uint32_t rgb = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) return std::nullopt;
    return Color::hex(rgb);
}

/// One `read` for each type that a field can have.
struct ValueReader {
    std::string_view name;
    Diagnostics& diagnostics;

    bool refuse(const Node& node, std::string_view expected, std::string_view hint = {}) const {
        diagnostics.error(node.source, fmt::format("{} must be {}, not {}{}", name, expected, node.summary(), hint));
        return false;
    }

    bool read(const Node& node, bool* value) const {
        if (!node.as<bool>()) return refuse(node, "true or false");
        *value = *node.as<bool>();
        return true;
    }

    bool read(const Node& node, double* value) const {
        const auto* const number = node.as<double>();
        if (!number) return refuse(node, "a number");
        if (!std::isfinite(*number)) return refuse(node, "a finite number");
        *value = *number;
        return true;
    }

    bool read(const Node& node, int* value) const {
        const auto* const number = node.as<double>();
        if (!number || *number != std::floor(*number)) return refuse(node, "a whole number");
        if (std::abs(*number) > std::numeric_limits<int>::max()) return refuse(node, "a smaller number");
        *value = static_cast<int>(*number);
        return true;
    }

    bool read(const Node& node, Vec2* value) const {
        const auto* const pair = node.as<Node::Array>();
        if (!pair || pair->size() != 2) return refuse(node, "two numbers, such as [1, 2]");
        Vec2 point;
        if (!read(pair->front(), &point.x) || !read(pair->back(), &point.y)) return false;
        *value = point;
        return true;
    }

    bool read(const Node& node, std::string* value) const {
        if (!node.as<Node::Text>()) return refuse(node, "text in quotes");
        *value = node.as<Node::Text>()->text;
        return true;
    }

    bool read(const Node& node, Color* value) const {
        const auto* const text = node.as<Node::Text>();
        const auto color = text ? parseColor(text->text) : std::nullopt;
        if (!color) return refuse(node, "a colour, such as \"#e8604f\"");
        *value = *color;
        return true;
    }

    template <class Item> bool read(const Node& node, std::vector<Item>* value) const {
        const auto* const list = node.as<Node::Array>();
        if (!list) return refuse(node, "a list");
        std::vector<Item> items;
        for (const Node& item : *list) {
            if (std::is_same_v<Item, Vec2> && !item.as<Node::Array>())
                return refuse(item, "a list of points, such as [[1, 2], [5, 2]]");
            if (!read(item, &items.emplace_back())) return false;
        }
        *value = std::move(items);
        return true;
    }

    std::optional<std::size_t> choose(const Node& node, std::span<const std::string_view> among) const {
        const auto* const text = node.as<Node::Text>();
        const auto found = text ? std::ranges::find(among, text->text) : among.end();
        if (found != among.end()) return static_cast<std::size_t>(found - among.begin());
        refuse(node, fmt::format("one of \"{}\"", fmt::join(among, "\", \"")),
               text ? didYouMean(text->text, among) : "");
        return std::nullopt;
    }

    bool read(const Node& node, const Choice& choice) const {
        const auto index = choose(node, choice.names);
        if (index) choice.set(*index);
        return index.has_value();
    }

    bool read(const Node& node, const Choices& choices) const {
        const auto* const list = node.as<Node::Array>();
        if (!list) return refuse(node, fmt::format("a list, such as [\"{}\"]", choices.names.front()));
        std::uint32_t bits = 0;
        for (const Node& item : *list) {
            const auto index = choose(item, choices.names);
            if (!index) return false;
            bits |= 1U << *index;
        }
        choices.set(bits);
        return true;
    }
};

} // namespace

bool readField(const Field& field, const Node& node, std::string_view name, Diagnostics& diagnostics) {
    return std::visit([&](const auto& ref) { return ValueReader{name, diagnostics}.read(node, ref); }, field.ref);
}

} // namespace ledgehound
