#include <ledgehound/view/actors/sprites/aseprite_frame_names.hpp>

#include <charconv>
#include <cstdint>
#include <optional>

namespace ledgehound {
namespace {

std::optional<AsepriteFrameName> parseAsepriteFrameName(std::string_view text) {
    constexpr auto none = std::string_view::npos;
    const std::size_t dot = text.rfind('.');
    if (dot == none) return std::nullopt;
    text = text.substr(0, dot);

    AsepriteFrameName name;
    if (const std::size_t space = text.find_last_not_of("0123456789"); space != none && text[space] == ' ') {
        std::int16_t number = 0;
        if (std::from_chars(text.data() + space + 1, text.data() + text.size(), number).ec != std::errc{})
            return std::nullopt;
        name.frameIndexInTag = number;
        text = text.substr(0, space);
    }
    if (const std::size_t hash = text.rfind(" #"); hash != none && !text.ends_with(')')) {
        name.tag = text.substr(hash + 2);
        text = text.substr(0, hash);
    }
    if (const std::size_t open = text.find(" ("); open != none && text.ends_with(')')) {
        name.layer = text.substr(open + 2, text.size() - open - 3);
        text = text.substr(0, open);
    }
    name.title = text;
    return name;
}

} // namespace

std::vector<AsepriteFrameName> parseAsepriteFrameNames(std::span<const std::string_view> names) {
    std::vector<AsepriteFrameName> parsed;
    for (const std::string_view text : names) {
        auto name = parseAsepriteFrameName(text);
        if (!name || (!parsed.empty() && name->title != parsed.front().title)) return {};
        parsed.push_back(std::move(*name));
    }
    return parsed;
}

} // namespace ledgehound
