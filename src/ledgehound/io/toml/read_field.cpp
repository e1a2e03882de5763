#include <ledgehound/io/toml/read_field.hpp>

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
    return Color::fromHex(rgb);
}

/// One `read` for each type that a field can have.
struct FieldValueReader {
    std::string_view name;
    const FieldInfo& info;
    Diagnostics& diagnostics;

    bool reportWrongType(const TomlNode& node, std::string_view expected, std::string_view hint = {}) const {
        diagnostics.error(node.source,
                          fmt::format("{} must be {}, not {}{}", name, expected, node.describeForError(), hint));
        return false;
    }

    bool read(const TomlNode& node, bool* value) const {
        if (!node.as<bool>()) return reportWrongType(node, "true or false");
        *value = *node.as<bool>();
        return true;
    }

    std::optional<double> readFrames(const TomlNode& node) const {
        const auto* const text = node.as<TomlNode::Text>();
        return text && info.unit == "s" ? parseFramesAsSeconds(text->text) : std::nullopt;
    }

    bool read(const TomlNode& node, double* value) const {
        if (const auto seconds = readFrames(node)) {
            *value = *seconds;
            return true;
        }
        const auto* const number = node.as<double>();
        if (!number) return reportWrongType(node, "a number");
        if (!std::isfinite(*number)) return reportWrongType(node, "a finite number");
        *value = *number;
        return true;
    }

    bool read(const TomlNode& node, int* value) const {
        const auto* const number = node.as<double>();
        if (!number || *number != std::floor(*number)) return reportWrongType(node, "a whole number");
        if (std::abs(*number) > std::numeric_limits<int>::max()) return reportWrongType(node, "a smaller number");
        *value = static_cast<int>(*number);
        return true;
    }

    bool read(const TomlNode& node, Vec2* value) const {
        const auto* const pair = node.as<TomlNode::Array>();
        if (!pair || pair->size() != 2) return reportWrongType(node, "two numbers, such as [1, 2]");
        Vec2 point;
        if (!read(pair->front(), &point.x) || !read(pair->back(), &point.y)) return false;
        *value = point;
        return true;
    }

    bool read(const TomlNode& node, Number* value) const {
        const auto* const text = node.as<TomlNode::Text>();
        if (text && !readFrames(node) && !text->text.empty()) {
            *value = Number{text->text};
            return true;
        }
        Vec2 range;
        if (node.as<TomlNode::Array>() ? !read(node, &range) : !read(node, &range.x)) return false;
        *value = node.as<TomlNode::Array>() ? Number{range.x, range.y} : Number{range.x};
        return true;
    }

    bool read(const TomlNode& node, std::string* value) const {
        if (!node.as<TomlNode::Text>()) return reportWrongType(node, "text in quotes");
        *value = node.as<TomlNode::Text>()->text;
        return true;
    }

    bool read(const TomlNode& node, Color* value) const {
        const auto* const text = node.as<TomlNode::Text>();
        const auto color = text ? parseColor(text->text) : std::nullopt;
        if (!color) return reportWrongType(node, "a colour, such as \"#e8604f\"");
        *value = *color;
        return true;
    }

    template <class Item> bool read(const TomlNode& node, std::vector<Item>* value) const {
        const auto* const list = node.as<TomlNode::Array>();
        if (!list) return reportWrongType(node, "a list");
        std::vector<Item> items;
        for (const TomlNode& item : *list) {
            if (std::is_same_v<Item, Vec2> && !item.as<TomlNode::Array>())
                return reportWrongType(item, "a list of points, such as [[1, 2], [5, 2]]");
            if (!read(item, &items.emplace_back())) return false;
        }
        *value = std::move(items);
        return true;
    }

    std::optional<std::size_t> readChoiceIndex(const TomlNode& node, std::span<const std::string_view> among) const {
        const auto* const text = node.as<TomlNode::Text>();
        const auto found = text ? std::ranges::find(among, text->text) : among.end();
        if (found != among.end()) return static_cast<std::size_t>(found - among.begin());
        reportWrongType(node, fmt::format("one of \"{}\"", fmt::join(among, "\", \"")),
                        text ? didYouMean(text->text, among) : "");
        return std::nullopt;
    }

    bool read(const TomlNode& node, const EnumFieldRef& choice) const {
        const auto index = readChoiceIndex(node, choice.names);
        if (index) choice.set(*index);
        return index.has_value();
    }

    bool read(const TomlNode& node, const EnumSetFieldRef& choices) const {
        const auto* const list = node.as<TomlNode::Array>();
        if (!list && !node.as<TomlNode::Text>())
            return reportWrongType(node, fmt::format("a list, such as [\"{}\"]", choices.names.front()));
        std::uint32_t bits = 0;
        // One name needs no brackets.
        for (const TomlNode& item : list ? std::span{*list} : std::span{&node, 1}) {
            const auto index = readChoiceIndex(item, choices.names);
            if (!index) return false;
            bits |= 1U << *index;
        }
        choices.set(bits);
        return true;
    }
};

} // namespace

bool readField(const Field& field, const TomlNode& node, std::string_view name, Diagnostics& diagnostics) {
    return std::visit(
        [&](const auto& ref) {
            return FieldValueReader{name, field.info, diagnostics}.read(node, ref);
        },
        field.ref);
}

} // namespace ledgehound
