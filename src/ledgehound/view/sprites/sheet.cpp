#include <ledgehound/io/levels/document.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/view/sprites/sheet.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <sstream>

namespace ledgehound {
namespace {

using levels::Value;

constexpr std::size_t mostFrames = 4096;
constexpr std::size_t mostTags = 512;
constexpr int longestFrameSide = 2048;
/// Aseprite's own limit, and its default.
constexpr int mostMilliseconds = 65535;
constexpr int usualMilliseconds = 100;

enum class Direction : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };
constexpr auto namesOf(Direction) { return names("forward", "reverse", "pingpong", "pingpong_reverse"); }

std::string lowered(std::string text) {
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return text;
}

const Value& needed(const Value& parent, std::string_view key) {
    if (!parent[key].exists()) parent.refuse(fmt::format("'{}' is missing", key));
    return parent[key];
}

Vec2 wholePair(const Value& parent, std::string_view x, std::string_view y, int least, int most) {
    return {1.0 * needed(parent, x).whole(least, most, least), 1.0 * needed(parent, y).whole(least, most, least)};
}

Value documentIn(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    auto text = readText(file, diagnostics);
    if (!text) throw levels::Refusal{diagnostics.all().front().source, diagnostics.all().front().cause};
    if (const std::size_t first = text->find_first_not_of(" \t\n"); first == std::string::npos || (*text)[first] != '{')
        throw levels::Refusal{{file.string()}, "this is not the JSON that Aseprite exports"};
    return levels::parseJson(std::make_shared<const levels::File>(levels::File{file, std::move(*text)}));
}

/// Aseprite may write the whole path that the image had on the artist's machine, so only its name counts.
Bitmap imageOf(const Value& meta, std::filesystem::path file) {
    if (meta["image"].text.empty())
        file.replace_extension(".png");
    else
        file.replace_filename(meta["image"].path().filename());
    Diagnostics diagnostics;
    auto image = readPng(file, diagnostics);
    if (!image) throw levels::Refusal{diagnostics.all().front().source, diagnostics.all().front().cause};
    return std::move(*image);
}

SheetFrame frameOf(const Value& value, const Bitmap& image) {
    const Value& place = needed(value, "frame");
    const Vec2 corner = wholePair(place, "x", "y", 0, Bitmap::longestSide);
    SheetFrame frame{.source = {corner, corner + wholePair(place, "w", "h", 0, longestFrameSide)}};
    if (frame.source.max.x > image.width || frame.source.max.y > image.height)
        place.refuse(fmt::format("this frame lies outside the image, which is {} × {}", image.width, image.height));
    if (value["rotated"].text == "true") value.refuse("a frame must not be packed rotated");
    if (const Value& kept = value["spriteSourceSize"]; kept.exists())
        frame.offset = wholePair(kept, "x", "y", -longestFrameSide, longestFrameSide);
    frame.seconds = value["duration"].whole(1, mostMilliseconds, usualMilliseconds) / 1000.0;
    return frame;
}

SheetClip clipOf(const std::vector<SheetFrame>& frames, std::size_t from, std::size_t to, Direction direction) {
    std::vector<std::size_t> order;
    for (std::size_t frame = from; frame <= to; ++frame) order.push_back(frame);
    if (direction == Direction::Reverse || direction == Direction::PingPongReverse) std::ranges::reverse(order);
    // The way back leaves out both ends, which would otherwise show twice in a row.
    if (direction == Direction::PingPong || direction == Direction::PingPongReverse)
        for (std::size_t index = to - from; index > 1; --index) order.push_back(order[index - 1]);
    SheetClip clip;
    double end = 0;
    for (const std::size_t frame : order) clip.steps.push_back({frame, end += frames[frame].seconds});
    return clip;
}

void readTags(const Value& tags, SpriteSheet& sheet) {
    if (tags.items.size() > mostTags) tags.refuse(fmt::format("there are more than {} tags", mostTags));
    const int last = static_cast<int>(sheet.frames.size()) - 1;
    for (const Value& tag : tags.items) {
        const int from = needed(tag, "from").whole(0, last);
        const int to = needed(tag, "to").whole(from, last, from);
        const Value& way = tag["direction"];
        const auto direction = way.exists() ? enumNamed<Direction>(way.text) : Direction::Forward;
        if (!direction) way.refuse(fmt::format("there is no direction '{:.40}'", way.text));
        sheet.clips.try_emplace(lowered(needed(tag, "name").text), clipOf(sheet.frames, static_cast<std::size_t>(from),
                                                                          static_cast<std::size_t>(to), *direction));
    }
    const std::size_t idleEnd = tags.items.empty() ? sheet.frames.size() - 1 : 0;
    const SheetClip* const hovering = sheet.clip("fly");
    sheet.clips.try_emplace("idle", hovering ? *hovering : clipOf(sheet.frames, 0, idleEnd, Direction::Forward));
}

void readEvents(const Value& layers, std::vector<SheetFrame>& frames) {
    constexpr std::size_t mostEvents = 16;
    for (const Value& layer : layers.items) {
        for (const Value& cel : layer["cels"].items) {
            if (cel["data"].text.empty()) continue;
            const int frame = needed(cel, "frame").whole(0, static_cast<int>(frames.size()) - 1);
            std::vector<std::string>& events = frames[static_cast<std::size_t>(frame)].events;
            std::istringstream words{cel["data"].text};
            for (std::string name; words >> name;) {
                if (std::ranges::count(events, name) == 0) events.push_back(name);
                if (events.size() > mostEvents) cel.refuse(fmt::format("a frame has more than {} events", mostEvents));
            }
        }
    }
}

/// Of "#rrggbb". Other user data is the artist's own business.
std::optional<Color> colorIn(std::string_view text) {
    std::uint32_t rgb = 0;
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    const char* const end = text.data() + text.size();
    return std::from_chars(text.data() + 1, end, rgb, 16).ptr == end ? std::optional{Color::hex(rgb)} : std::nullopt;
}

void readBody(const Value& slices, const Value& firstFrame, SpriteSheet& sheet) {
    const Value& whole = firstFrame[firstFrame["sourceSize"].exists() ? "sourceSize" : "frame"];
    sheet.body = {{}, wholePair(whole, "w", "h", 1, longestFrameSide)};
    for (const Value& slice : slices.items) {
        if (lowered(slice["name"].text) != "body" || slice["keys"].items.empty()) continue;
        const Value& bounds = needed(slice["keys"].items.front(), "bounds");
        const Vec2 corner = wholePair(bounds, "x", "y", -longestFrameSide, longestFrameSide);
        sheet.body = {corner, corner + wholePair(bounds, "w", "h", 1, longestFrameSide)};
        sheet.drawnFor = colorIn(trimmed(slice["data"].text));
        constexpr int mostBodies = 32;
        for (const SheetFrame& frame : sheet.frames)
            if (frame.source.size().y > mostBodies * sheet.body.size().y)
                bounds.refuse(fmt::format("a frame is over {} times as high as this body", mostBodies));
        return;
    }
}

SpriteSheet sheetIn(const std::filesystem::path& file) {
    const Value document = documentIn(file);
    // An array and a hash read alike, as a Value keeps its members in their order.
    const Value& frames = needed(document, "frames");
    if (frames.items.empty() || frames.items.size() > mostFrames)
        frames.refuse(fmt::format("there must be from 1 to {} frames", mostFrames));
    const Value& meta = document["meta"];
    SpriteSheet sheet{.image = imageOf(meta, file)};
    for (const Value& frame : frames.items) sheet.frames.push_back(frameOf(frame, sheet.image));
    readTags(meta["frameTags"], sheet);
    readEvents(meta["layers"], sheet.frames);
    readBody(meta["slices"], frames.items.front(), sheet);
    return sheet;
}

} // namespace

const SheetClip* SpriteSheet::clip(std::string tag) const {
    const auto found = clips.find(lowered(std::move(tag)));
    return found == clips.end() ? nullptr : &found->second;
}

std::optional<SpriteSheet> readSheet(const std::filesystem::path& file, Assets& assets) {
    try {
        return sheetIn(file);
    } catch (const levels::Refusal& refusal) {
        assets.warn(refusal.source, fmt::format("{}; a plain shape is drawn instead", refusal.what()));
        return std::nullopt;
    }
}

} // namespace ledgehound
