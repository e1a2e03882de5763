#include <ledgehound/io/levels/document.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/view/sprites/frame_names.hpp>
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
constexpr std::size_t mostSteps = 4 * mostFrames;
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

SheetFrame::Cel celOf(const Value& value, const Bitmap& image) {
    const Value& place = needed(value, "frame");
    const Vec2 corner = wholePair(place, "x", "y", 0, Bitmap::longestSide);
    const Vec2 size = wholePair(place, "w", "h", 0, longestFrameSide);
    const bool rotated = value["rotated"].flag();
    const auto packed = [&](Vec2 pair) { return rotated ? Vec2{pair.y, pair.x} : pair; };
    SheetFrame::Cel cel{.source = {corner, corner + packed(size)}, .rotated = rotated};
    if (cel.source.max.x > image.width || cel.source.max.y > image.height)
        place.refuse(fmt::format("this frame lies outside the image, which is {} × {}", image.width, image.height));
    const Value& kept = value["spriteSourceSize"];
    if (!kept.exists()) return cel;
    cel.offset = wholePair(kept, "x", "y", -longestFrameSide, longestFrameSide);
    // Inner padding makes `frame` larger than what was kept, by as much on each side.
    const auto padding = [&](std::string_view side, double whole) {
        return std::floor(std::max(0.0, whole - kept[side].whole(0, longestFrameSide, longestFrameSide)) / 2);
    };
    cel.source = cel.source.grown(-packed({padding("w", size.x), padding("h", size.y)}));
    return cel;
}

void addCel(const Value& entry, const Bitmap& image, SheetFrame& frame) {
    const Box area = frame.cels.emplace_back(celOf(entry, image)).area();
    frame.area = frame.cels.size() == 1 ? area : frame.area.including(area);
    frame.seconds = entry["duration"].whole(1, mostMilliseconds, usualMilliseconds) / 1000.0;
}

/// Which frames of the sheet are which frames of the sprite that it was exported from.
struct Timeline {
    /// For each frame of the sheet, the sprite's, by which cels and slices go.
    std::vector<int> originals;
    /// For each tag that was exported by itself, its frames of the sheet.
    std::map<std::string, std::vector<std::size_t>> splitTags;
    /// Whether frames of the sprite may have been left out.
    bool partial = false;
};

/// The z-index of each cel that has one, by its layer's name and its frame.
std::map<std::pair<std::string, int>, int> zIndicesOf(const Value& layers) {
    std::map<std::pair<std::string, int>, int> indices;
    for (const Value& layer : layers.items)
        for (const Value& cel : layer["cels"].items)
            if (cel["zIndex"].exists())
                indices[{layer["name"].text, cel["frame"].whole(0, INT16_MAX)}] =
                    cel["zIndex"].whole(INT16_MIN, INT16_MAX);
    return indices;
}

/// For layers or tags that were exported apart: entries with one tag and number are the cels of one frame.
Timeline readSplitFrames(const Value& entries, std::span<const FrameName> names, const Value& meta,
                         SpriteSheet& sheet) {
    std::map<std::string, int> firstOfTag;
    for (const Value& tag : meta["frameTags"].items)
        firstOfTag.emplace(tag["name"].text, tag["from"].whole(0, INT16_MAX));
    const auto zIndices = zIndicesOf(meta["layers"]);
    std::map<std::string, int> layerOrder;
    for (const Value& layer : meta["layers"].items)
        layerOrder.emplace(layer["name"].text, static_cast<int>(layerOrder.size()));
    std::map<std::string, std::map<int, std::vector<std::size_t>>> sequences;
    for (std::size_t index = 0; index < names.size(); ++index) {
        sequences[names[index].tag][names[index].number].push_back(index);
        layerOrder.emplace(names[index].layer, static_cast<int>(layerOrder.size()));
    }

    Timeline timeline{.partial = true};
    for (auto& [tag, sequence] : sequences)
        for (int number = 0; number <= sequence.rbegin()->first; ++number) {
            if (sheet.frames.size() == mostFrames)
                entries.refuse(fmt::format("there are more than {} frames", mostFrames));
            const int original = firstOfTag[tag] + number;
            if (!tag.empty()) timeline.splitTags[tag].push_back(sheet.frames.size());
            timeline.originals.push_back(original);
            std::vector<std::size_t>& cels = sequence[number];
            std::ranges::stable_sort(cels, {}, [&](std::size_t index) {
                const auto found = zIndices.find({names[index].layer, original});
                const int z = found == zIndices.end() ? 0 : found->second;
                return std::pair{layerOrder[names[index].layer] + z, z};
            });
            // A frame that was left out for being empty stays empty.
            SheetFrame& frame = sheet.frames.emplace_back(SheetFrame{.seconds = usualMilliseconds / 1000.0});
            for (const std::size_t index : cels) addCel(entries.items[index], sheet.image, frame);
        }
    return timeline;
}

Timeline readFrames(const Value& entries, const Value& meta, SpriteSheet& sheet) {
    std::vector<std::string_view> written;
    for (const Value& entry : entries.items)
        written.emplace_back(entry.key.empty() ? entry["filename"].text : entry.key);
    const std::vector<FrameName> names = parseFrameNames(written);
    const bool split = std::ranges::any_of(
        names, [&](const FrameName& name) { return !name.tag.empty() || name.layer != names.front().layer; });
    if (split) return readSplitFrames(entries, names, meta, sheet);

    // Where empty frames were left out, the numbers in the names skip.
    const bool rising = std::ranges::adjacent_find(names, std::greater_equal{}, &FrameName::number) == names.end();
    Timeline timeline{.partial =
                          !names.empty() && rising && names.back().number - names.front().number >= std::ssize(names)};
    for (std::size_t index = 0; index < entries.items.size(); ++index) {
        addCel(entries.items[index], sheet.image, sheet.frames.emplace_back());
        timeline.originals.push_back(timeline.partial ? names[index].number : static_cast<int>(index));
    }
    return timeline;
}

/// With `repeat` 0 it is one lap of a loop. Otherwise it is so many passes, and each way of a ping-pong is one.
SheetClip clipOf(const std::vector<SheetFrame>& frames, std::vector<std::size_t> pass,
                 Direction direction = Direction::Forward, int repeat = 0) {
    const bool bounces =
        (direction == Direction::PingPong || direction == Direction::PingPongReverse) && pass.size() > 1;
    if (direction == Direction::Reverse || direction == Direction::PingPongReverse) std::ranges::reverse(pass);
    std::vector<std::size_t> order = pass;
    for (int count = 1; count < (repeat == 0 && bounces ? 2 : repeat); ++count) {
        // The frame at which it turns does not show twice in a row.
        if (bounces) std::ranges::reverse(pass);
        order.insert(order.end(), pass.begin() + (bounces ? 1 : 0), pass.end());
    }
    if (repeat == 0 && bounces) order.pop_back();
    SheetClip clip{.loops = repeat == 0};
    double end = 0;
    for (const std::size_t frame : order) clip.steps.push_back({frame, end += frames[frame].seconds});
    return clip;
}

std::vector<std::size_t> framesBetween(int from, int to) {
    std::vector<std::size_t> frames;
    for (int frame = from; frame <= to; ++frame) frames.push_back(static_cast<std::size_t>(frame));
    return frames;
}

/// None if the tag was not exported, or has only empty frames that were left out.
std::vector<std::size_t> framesOfTag(const Value& tag, const Timeline& timeline, bool byOriginals) {
    if (!timeline.splitTags.empty()) {
        const auto found = timeline.splitTags.find(tag["name"].text);
        return found == timeline.splitTags.end() ? std::vector<std::size_t>{} : found->second;
    }
    const int count = static_cast<int>(timeline.originals.size());
    const int end = byOriginals ? INT16_MAX : count;
    const int from = needed(tag, "from").whole(0, end);
    const int to = needed(tag, "to").whole(from - 1, end - 1, from);
    if (!byOriginals) return framesBetween(from, to);
    const auto indexOf = [&](int original) {
        return static_cast<int>(std::ranges::lower_bound(timeline.originals, original) - timeline.originals.begin());
    };
    return framesBetween(indexOf(from), indexOf(to + 1) - 1);
}

void readTags(const Value& tags, const Timeline& timeline, SpriteSheet& sheet) {
    if (tags.items.size() > mostTags) tags.refuse(fmt::format("there are more than {} tags", mostTags));
    const int last = static_cast<int>(sheet.frames.size()) - 1;
    // Aseprite renumbers its tags when it leaves out empty frames, but its older versions did not.
    const bool byOriginals = timeline.partial && std::ranges::any_of(tags.items, [&](const Value& tag) {
                                 return tag["to"].number() > last;
                             });
    for (const Value& tag : tags.items) {
        std::vector<std::size_t> frames = framesOfTag(tag, timeline, byOriginals);
        if (frames.empty()) continue;
        const Value& way = tag["direction"];
        const auto direction = way.exists() ? enumNamed<Direction>(way.text) : Direction::Forward;
        if (!direction) way.refuse(fmt::format("there is no direction '{:.40}'", way.text));
        const int repeat = tag["repeat"].whole(0, static_cast<int>(mostSteps / frames.size()));
        sheet.clips.try_emplace(lowered(needed(tag, "name").text),
                                clipOf(sheet.frames, std::move(frames), *direction, repeat));
    }
    for (const auto& [name, frames] : timeline.splitTags)
        sheet.clips.try_emplace(lowered(name), clipOf(sheet.frames, frames));
    const SheetClip* const hovering = sheet.clip("fly");
    sheet.clips.try_emplace("idle", hovering ? *hovering
                                             : clipOf(sheet.frames, framesBetween(0, sheet.clips.empty() ? last : 0)));
}

void readEvents(const Value& layers, const Timeline& timeline, std::vector<SheetFrame>& frames) {
    constexpr std::size_t mostEvents = 16;
    std::map<int, std::vector<std::string>> byOriginal;
    for (const Value& layer : layers.items) {
        for (const Value& cel : layer["cels"].items) {
            if (cel["data"].text.empty()) continue;
            const int last = timeline.partial ? INT16_MAX : static_cast<int>(frames.size()) - 1;
            std::vector<std::string>& events = byOriginal[needed(cel, "frame").whole(0, last)];
            std::istringstream words{cel["data"].text};
            for (std::string name; words >> name;) {
                if (std::ranges::count(events, name) == 0) events.push_back(name);
                if (events.size() > mostEvents) cel.refuse(fmt::format("a frame has more than {} events", mostEvents));
            }
        }
    }
    for (std::size_t index = 0; index < frames.size(); ++index)
        frames[index].events = byOriginal[timeline.originals[index]];
}

/// Of "#rrggbb". Other user data is the artist's own business.
std::optional<Color> colorIn(std::string_view text) {
    std::uint32_t rgb = 0;
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    const char* const end = text.data() + text.size();
    return std::from_chars(text.data() + 1, end, rgb, 16).ptr == end ? std::optional{Color::hex(rgb)} : std::nullopt;
}

const Value* sliceNamed(const Value& slices, std::string_view name) {
    const auto found = std::ranges::find_if(slices.items, [&](const Value& slice) {
        return lowered(slice["name"].text) == name && !slice["keys"].items.empty();
    });
    return found == slices.items.end() ? nullptr : &*found;
}

Box boundsOfKey(const Value& key) {
    const Value& bounds = needed(key, "bounds");
    const Vec2 corner = wholePair(bounds, "x", "y", -longestFrameSide, longestFrameSide);
    return {corner, corner + wholePair(bounds, "w", "h", 1, longestFrameSide)};
}

/// A key's pivot, or else the middle of its bottom edge, holds from its frame until the next key's.
void placeFeet(const Value& slice, const Timeline& timeline, std::vector<SheetFrame>& frames) {
    std::map<int, Vec2> feet;
    for (const Value& key : slice["keys"].items) {
        // Aseprite ends a slice with an empty key.
        if (!feet.empty() && key["bounds"]["w"].number() == 0) continue;
        const Box bounds = boundsOfKey(key);
        feet[key["frame"].whole(0, INT16_MAX)] =
            key["pivot"].exists() ? bounds.min + wholePair(key["pivot"], "x", "y", -longestFrameSide, longestFrameSide)
                                  : Vec2{bounds.centre().x, bounds.max.y};
    }
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const auto next = feet.upper_bound(timeline.originals[index]);
        frames[index].feet = (next == feet.begin() ? next : std::prev(next))->second;
    }
}

void readBody(const Value& slices, const Value& firstFrame, const Timeline& timeline, SpriteSheet& sheet) {
    const Value& whole = firstFrame[firstFrame["sourceSize"].exists() ? "sourceSize" : "frame"];
    sheet.body = {{}, wholePair(whole, "w", "h", 1, longestFrameSide)};
    for (SheetFrame& frame : sheet.frames) frame.feet = {sheet.body.centre().x, sheet.body.max.y};
    const Value* const body = sliceNamed(slices, "body");
    if (const Value* const pivot = sliceNamed(slices, "pivot"); pivot || body)
        placeFeet(pivot ? *pivot : *body, timeline, sheet.frames);
    if (!body) return;
    const Value& key = (*body)["keys"].items.front();
    sheet.body = boundsOfKey(key);
    sheet.drawnFor = colorIn(trimmed((*body)["data"].text));
    constexpr int mostBodies = 32;
    for (const SheetFrame& frame : sheet.frames)
        if (frame.area.size().y > mostBodies * sheet.body.size().y)
            key["bounds"].refuse(fmt::format("a frame is over {} times as high as this body", mostBodies));
}

/// Aseprite blends the layers itself, unless they are exported apart.
void warnOfBlendModes(const Value& layers, const SpriteSheet& sheet, Assets& assets) {
    if (std::ranges::none_of(sheet.frames, [](const SheetFrame& frame) { return frame.cels.size() > 1; })) return;
    for (const Value& layer : layers.items)
        if (const Value& mode = layer["blendMode"]; mode.exists() && mode.text != "normal")
            return assets.warn(mode.source(),
                               "blend modes are not drawn; export the sheet without splitting its layers");
}

/// `front` over `back`.
Color composited(Color front, Color back) {
    if (back.alpha == 0) return front;
    const double behind = back.alpha * (255 - front.alpha) / 255.0;
    const double alpha = front.alpha + behind;
    const auto channel = [&](std::uint8_t over, std::uint8_t under) {
        return static_cast<std::uint8_t>(std::lround((over * front.alpha + under * behind) / alpha));
    };
    return {channel(front.red, back.red), channel(front.green, back.green), channel(front.blue, back.blue),
            static_cast<std::uint8_t>(std::lround(alpha))};
}

SpriteSheet sheetIn(const std::filesystem::path& file, Assets& assets) {
    const Value document = documentIn(file);
    // An array and a hash read alike, as a Value keeps its members in their order.
    const Value& frames = needed(document, "frames");
    if (frames.items.empty() || frames.items.size() > mostFrames)
        frames.refuse(fmt::format("there must be from 1 to {} frames", mostFrames));
    const Value& meta = document["meta"];
    SpriteSheet sheet{.image = imageOf(meta, file)};
    const Timeline timeline = readFrames(frames, meta, sheet);
    readTags(meta["frameTags"], timeline, sheet);
    readEvents(meta["layers"], timeline, sheet.frames);
    readBody(meta["slices"], frames.items.front(), timeline, sheet);
    warnOfBlendModes(meta["layers"], sheet, assets);
    return sheet;
}

} // namespace

const SheetClip* SpriteSheet::clip(std::string tag) const {
    const auto found = clips.find(lowered(std::move(tag)));
    return found == clips.end() ? nullptr : &found->second;
}

Bitmap SpriteSheet::pictureOf(const SheetFrame& frame) const {
    const auto whole = [](double pixels) { return static_cast<std::size_t>(pixels); };
    const Vec2 size = frame.area.size();
    Bitmap picture{static_cast<int>(size.x), static_cast<int>(size.y),
                   std::vector<Color>(whole(size.x * size.y), {0, 0, 0, 0})};
    for (const SheetFrame::Cel& cel : frame.cels) {
        const Bitmap part = image.cut(cel.source);
        const Vec2 corner = cel.offset - frame.area.min;
        auto pixel = part.pixels.begin();
        for (int y = 0; y < part.height; ++y)
            for (int x = 0; x < part.width; ++x) {
                const Vec2 at = corner + (cel.rotated ? Vec2{1.0 * y, part.width - 1.0 - x} : Vec2{1.0 * x, 1.0 * y});
                Color& target = picture.pixels[whole(at.y * size.x + at.x)];
                target = composited(*pixel++, target);
            }
    }
    return picture;
}

std::optional<SpriteSheet> readSheet(const std::filesystem::path& file, Assets& assets) {
    try {
        return sheetIn(file, assets);
    } catch (const levels::Refusal& refusal) {
        assets.warn(refusal.source, fmt::format("{}; a plain shape is drawn instead", refusal.what()));
        return std::nullopt;
    }
}

} // namespace ledgehound
