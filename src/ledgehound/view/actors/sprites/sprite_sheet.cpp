#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/import/json_node.hpp>
#include <ledgehound/view/actors/sprites/aseprite_frame_names.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <sstream>

namespace ledgehound {
namespace {

using levels::JsonNode;

constexpr std::size_t maxSheetFrames = 4096;
constexpr std::size_t maxSheetTags = 512;
constexpr std::size_t maxClipSteps = 4 * maxSheetFrames;
constexpr int maxFrameSide = 2048;
/// Aseprite's own limit, and its default.
constexpr int maxFrameMilliseconds = 65535;
constexpr int defaultFrameMilliseconds = 100;

enum class AsepriteDirection : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };
constexpr auto enumValueNames(AsepriteDirection) { return names("forward", "reverse", "pingpong", "pingpong_reverse"); }

std::string lowercaseTag(std::string text) {
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return text;
}

const JsonNode& requireJsonKey(const JsonNode& parent, std::string_view key) {
    if (!parent[key].exists()) parent.throwError(fmt::format("'{}' is missing", key));
    return parent[key];
}

Vec2 readIntPair(const JsonNode& parent, std::string_view x, std::string_view y, int least, int most) {
    return {1.0 * requireJsonKey(parent, x).asInt(least, most, least),
            1.0 * requireJsonKey(parent, y).asInt(least, most, least)};
}

JsonNode readAsepriteJson(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    auto text = readText(file, diagnostics);
    if (!text) throw levels::ImportError{diagnostics.all().front().source, diagnostics.all().front().cause};
    if (const std::size_t first = text->find_first_not_of(" \t\n"); first == std::string::npos || (*text)[first] != '{')
        throw levels::ImportError{{file.string()}, "this is not the JSON that Aseprite exports"};
    return levels::parseJson(std::make_shared<const levels::SourceFile>(levels::SourceFile{file, std::move(*text)}));
}

/// Aseprite may write the whole path that the image had on the artist's machine, so only its name counts.
RunLengthBitmap readSheetImage(const JsonNode& meta, std::filesystem::path file) {
    if (meta["image"].text.empty())
        file.replace_extension(".png");
    else
        file.replace_filename(meta["image"].path().filename());
    Diagnostics diagnostics;
    auto image = readPng(file, diagnostics);
    if (!image) throw levels::ImportError{diagnostics.all().front().source, diagnostics.all().front().cause};
    return std::move(*image);
}

SheetFrame::Cel readCel(const JsonNode& value, const RunLengthBitmap& image) {
    const JsonNode& place = requireJsonKey(value, "frame");
    const Vec2 corner = readIntPair(place, "x", "y", 0, Bitmap::maxSidePixels);
    const Vec2 size = readIntPair(place, "w", "h", 0, maxFrameSide);
    const bool rotated = value["rotated"].asBool();
    const auto packed = [&](Vec2 pair) { return rotated ? Vec2{pair.y, pair.x} : pair; };
    SheetFrame::Cel cel{.sourceRect = {corner, corner + packed(size)}, .rotated = rotated};
    if (cel.sourceRect.max.x > image.width() || cel.sourceRect.max.y > image.height())
        place.throwError(
            fmt::format("this frame lies outside the image, which is {} × {}", image.width(), image.height()));
    const JsonNode& kept = value["spriteSourceSize"];
    if (!kept.exists()) return cel;
    cel.offset = readIntPair(kept, "x", "y", -maxFrameSide, maxFrameSide);
    // Inner padding makes `frame` larger than the trimmed image, equally on each side.
    const auto padding = [&](std::string_view side, double whole) {
        return std::floor(std::max(0.0, whole - kept[side].asInt(0, maxFrameSide, maxFrameSide)) / 2);
    };
    cel.sourceRect = cel.sourceRect.expanded(-packed({padding("w", size.x), padding("h", size.y)}));
    return cel;
}

void addCel(const JsonNode& entry, const RunLengthBitmap& image, SheetFrame& frame) {
    const Box area = frame.cels.emplace_back(readCel(entry, image)).area();
    frame.area = frame.cels.size() == 1 ? area : frame.area.expandedToInclude(area);
    frame.durationSeconds = entry["duration"].asInt(1, maxFrameMilliseconds, defaultFrameMilliseconds) / 1000.0;
}

/// Maps the sheet's frames to the frames of the Aseprite file that it was exported from.
struct SheetFrameMapping {
    /// For each frame of the sheet, its number in the Aseprite file. Cels and slices use that number.
    std::vector<int> sourceFrames;
    /// For each tag that was exported by itself, its frames of the sheet.
    std::map<std::string, std::vector<std::size_t>> splitTags;
    /// Whether frames of the sprite may have been left out.
    bool partial = false;
};

/// The z-index of each cel that has one, by its layer's name and its frame.
std::map<std::pair<std::string, int>, int> readCelZIndices(const JsonNode& layers) {
    std::map<std::pair<std::string, int>, int> indices;
    for (const JsonNode& layer : layers.items)
        for (const JsonNode& cel : layer["cels"].items)
            if (cel["zIndex"].exists())
                indices[{layer["name"].text, cel["frame"].asInt(0, INT16_MAX)}] =
                    cel["zIndex"].asInt(INT16_MIN, INT16_MAX);
    return indices;
}

/// For layers or tags that were exported apart: entries with one tag and number are the cels of one frame.
SheetFrameMapping readSplitFrames(const JsonNode& entries, std::span<const AsepriteFrameName> names,
                                  const JsonNode& meta, SpriteSheet& sheet) {
    std::map<std::string, int> firstOfTag;
    for (const JsonNode& tag : meta["frameTags"].items)
        firstOfTag.emplace(tag["name"].text, tag["from"].asInt(0, INT16_MAX));
    const auto zIndices = readCelZIndices(meta["layers"]);
    std::map<std::string, int> layerOrder;
    for (const JsonNode& layer : meta["layers"].items)
        layerOrder.emplace(layer["name"].text, static_cast<int>(layerOrder.size()));
    std::map<std::string, std::map<int, std::vector<std::size_t>>> sequences;
    for (std::size_t index = 0; index < names.size(); ++index) {
        sequences[names[index].tag][names[index].frameIndexInTag].push_back(index);
        layerOrder.emplace(names[index].layer, static_cast<int>(layerOrder.size()));
    }

    SheetFrameMapping mapping{.partial = true};
    for (auto& [tag, sequence] : sequences)
        for (int number = 0; number <= sequence.rbegin()->first; ++number) {
            if (sheet.frames.size() == maxSheetFrames)
                entries.throwError(fmt::format("there are more than {} frames", maxSheetFrames));
            const int original = firstOfTag[tag] + number;
            if (!tag.empty()) mapping.splitTags[tag].push_back(sheet.frames.size());
            mapping.sourceFrames.push_back(original);
            std::vector<std::size_t>& cels = sequence[number];
            std::ranges::stable_sort(cels, {}, [&](std::size_t index) {
                const auto found = zIndices.find({names[index].layer, original});
                const int z = found == zIndices.end() ? 0 : found->second;
                return std::pair{layerOrder[names[index].layer] + z, z};
            });
            // A frame that was left out for being empty stays empty.
            SheetFrame& frame =
                sheet.frames.emplace_back(SheetFrame{.durationSeconds = defaultFrameMilliseconds / 1000.0});
            for (const std::size_t index : cels) addCel(entries.items[index], sheet.image, frame);
        }
    return mapping;
}

SheetFrameMapping readSheetFrames(const JsonNode& entries, const JsonNode& meta, SpriteSheet& sheet) {
    std::vector<std::string_view> written;
    for (const JsonNode& entry : entries.items)
        written.emplace_back(entry.key.empty() ? entry["filename"].text : entry.key);
    const std::vector<AsepriteFrameName> names = parseAsepriteFrameNames(written);
    const bool split = std::ranges::any_of(
        names, [&](const AsepriteFrameName& name) { return !name.tag.empty() || name.layer != names.front().layer; });
    if (split) return readSplitFrames(entries, names, meta, sheet);

    // Where empty frames were left out, the numbers in the names skip.
    const bool rising =
        std::ranges::adjacent_find(names, std::greater_equal{}, &AsepriteFrameName::frameIndexInTag) == names.end();
    SheetFrameMapping mapping{.partial =
                                  !names.empty() && rising &&
                                  names.back().frameIndexInTag - names.front().frameIndexInTag >= std::ssize(names)};
    for (std::size_t index = 0; index < entries.items.size(); ++index) {
        addCel(entries.items[index], sheet.image, sheet.frames.emplace_back());
        mapping.sourceFrames.push_back(mapping.partial ? names[index].frameIndexInTag : static_cast<int>(index));
    }
    return mapping;
}

/// With `repeat` 0, one cycle of a loop. Otherwise that many passes; each direction of a ping-pong is one pass.
SheetClip buildSheetClip(const std::vector<SheetFrame>& frames, std::vector<std::size_t> pass,
                         AsepriteDirection direction = AsepriteDirection::Forward, int repeat = 0) {
    const bool bounces =
        (direction == AsepriteDirection::PingPong || direction == AsepriteDirection::PingPongReverse) &&
        pass.size() > 1;
    if (direction == AsepriteDirection::Reverse || direction == AsepriteDirection::PingPongReverse)
        std::ranges::reverse(pass);
    std::vector<std::size_t> order = pass;
    for (int count = 1; count < (repeat == 0 && bounces ? 2 : repeat); ++count) {
        // The frame at which it turns does not show twice in a row.
        if (bounces) std::ranges::reverse(pass);
        order.insert(order.end(), pass.begin() + (bounces ? 1 : 0), pass.end());
    }
    if (repeat == 0 && bounces) order.pop_back();
    SheetClip clip{.loops = repeat == 0};
    double end = 0;
    for (const std::size_t frame : order) clip.steps.push_back({frame, end += frames[frame].durationSeconds});
    return clip;
}

std::vector<std::size_t> frameIndexRange(int from, int to) {
    std::vector<std::size_t> frames;
    for (int frame = from; frame <= to; ++frame) frames.push_back(static_cast<std::size_t>(frame));
    return frames;
}

/// None if the tag was not exported, or has only empty frames that were left out.
std::vector<std::size_t> findTagFrames(const JsonNode& tag, const SheetFrameMapping& mapping, bool byOriginals) {
    if (!mapping.splitTags.empty()) {
        const auto found = mapping.splitTags.find(tag["name"].text);
        return found == mapping.splitTags.end() ? std::vector<std::size_t>{} : found->second;
    }
    const int count = static_cast<int>(mapping.sourceFrames.size());
    const int end = byOriginals ? INT16_MAX : count;
    const int from = requireJsonKey(tag, "from").asInt(0, end);
    const int to = requireJsonKey(tag, "to").asInt(from - 1, end - 1, from);
    if (!byOriginals) return frameIndexRange(from, to);
    const auto indexOf = [&](int original) {
        return static_cast<int>(std::ranges::lower_bound(mapping.sourceFrames, original) -
                                mapping.sourceFrames.begin());
    };
    return frameIndexRange(indexOf(from), indexOf(to + 1) - 1);
}

void readSheetTags(const JsonNode& tags, const SheetFrameMapping& mapping, SpriteSheet& sheet) {
    if (tags.items.size() > maxSheetTags) tags.throwError(fmt::format("there are more than {} tags", maxSheetTags));
    const int last = static_cast<int>(sheet.frames.size()) - 1;
    // Aseprite renumbers its tags when it leaves out empty frames, but its older versions did not.
    const bool byOriginals = mapping.partial && std::ranges::any_of(tags.items, [&](const JsonNode& tag) {
                                 return tag["to"].asNumber() > last;
                             });
    for (const JsonNode& tag : tags.items) {
        std::vector<std::size_t> frames = findTagFrames(tag, mapping, byOriginals);
        if (frames.empty()) continue;
        const JsonNode& way = tag["direction"];
        const auto direction = way.exists() ? parseEnum<AsepriteDirection>(way.text) : AsepriteDirection::Forward;
        if (!direction) way.throwError(fmt::format("there is no direction '{:.40}'", way.text));
        const int repeat = tag["repeat"].asInt(0, static_cast<int>(maxClipSteps / frames.size()));
        sheet.clips.try_emplace(lowercaseTag(requireJsonKey(tag, "name").text),
                                buildSheetClip(sheet.frames, std::move(frames), *direction, repeat));
    }
    for (const auto& [name, frames] : mapping.splitTags)
        sheet.clips.try_emplace(lowercaseTag(name), buildSheetClip(sheet.frames, frames));
    const SheetClip* const hovering = sheet.clip("fly");
    sheet.clips.try_emplace(
        "idle",
        hovering ? *hovering : buildSheetClip(sheet.frames, frameIndexRange(0, sheet.clips.empty() ? last : 0)));
}

void readFrameEvents(const JsonNode& layers, const SheetFrameMapping& mapping, std::vector<SheetFrame>& frames) {
    constexpr std::size_t mostEvents = 16;
    std::map<int, std::vector<std::string>> byOriginal;
    for (const JsonNode& layer : layers.items) {
        for (const JsonNode& cel : layer["cels"].items) {
            if (cel["data"].text.empty()) continue;
            const int last = mapping.partial ? INT16_MAX : static_cast<int>(frames.size()) - 1;
            std::vector<std::string>& events = byOriginal[requireJsonKey(cel, "frame").asInt(0, last)];
            std::istringstream words{cel["data"].text};
            for (std::string name; words >> name;) {
                if (std::ranges::count(events, name) == 0) events.push_back(name);
                if (events.size() > mostEvents)
                    cel.throwError(fmt::format("a frame has more than {} events", mostEvents));
            }
        }
    }
    for (std::size_t index = 0; index < frames.size(); ++index)
        frames[index].events = byOriginal[mapping.sourceFrames[index]];
}

/// Parses "#rrggbb". Other user data is ignored.
std::optional<Color> parseSliceColor(std::string_view text) {
    std::uint32_t rgb = 0;
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    const char* const end = text.data() + text.size();
    return std::from_chars(text.data() + 1, end, rgb, 16).ptr == end ? std::optional{Color::fromHex(rgb)}
                                                                     : std::nullopt;
}

const JsonNode* findSlice(const JsonNode& slices, std::string_view name) {
    const auto found = std::ranges::find_if(slices.items, [&](const JsonNode& slice) {
        return lowercaseTag(slice["name"].text) == name && !slice["keys"].items.empty();
    });
    return found == slices.items.end() ? nullptr : &*found;
}

Box readSliceKeyBounds(const JsonNode& key) {
    const JsonNode& bounds = requireJsonKey(key, "bounds");
    const Vec2 corner = readIntPair(bounds, "x", "y", -maxFrameSide, maxFrameSide);
    return {corner, corner + readIntPair(bounds, "w", "h", 1, maxFrameSide)};
}

/// A key's pivot, or else the middle of its bottom edge, applies from its frame until the next key.
void readFramePivots(const JsonNode& slice, const SheetFrameMapping& mapping, std::vector<SheetFrame>& frames) {
    std::map<int, Vec2> feet;
    for (const JsonNode& key : slice["keys"].items) {
        // Aseprite ends a slice with an empty key.
        if (!feet.empty() && key["bounds"]["w"].asNumber() == 0) continue;
        const Box bounds = readSliceKeyBounds(key);
        feet[key["frame"].asInt(0, INT16_MAX)] =
            key["pivot"].exists() ? bounds.min + readIntPair(key["pivot"], "x", "y", -maxFrameSide, maxFrameSide)
                                  : Vec2{bounds.centre().x, bounds.max.y};
    }
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const auto next = feet.upper_bound(mapping.sourceFrames[index]);
        frames[index].feetPivot = (next == feet.begin() ? next : std::prev(next))->second;
    }
}

void readBodySlice(const JsonNode& slices, const JsonNode& firstFrame, const SheetFrameMapping& mapping,
                   SpriteSheet& sheet) {
    const JsonNode& whole = firstFrame[firstFrame["sourceSize"].exists() ? "sourceSize" : "frame"];
    sheet.bodyBoundsPixels = {{}, readIntPair(whole, "w", "h", 1, maxFrameSide)};
    for (SheetFrame& frame : sheet.frames)
        frame.feetPivot = {sheet.bodyBoundsPixels.centre().x, sheet.bodyBoundsPixels.max.y};
    const JsonNode* const body = findSlice(slices, "body");
    if (const JsonNode* const pivot = findSlice(slices, "pivot"); pivot || body)
        readFramePivots(pivot ? *pivot : *body, mapping, sheet.frames);
    if (!body) return;
    const JsonNode& key = (*body)["keys"].items.front();
    sheet.bodyBoundsPixels = readSliceKeyBounds(key);
    sheet.baseColor = parseSliceColor(trimBlanks((*body)["data"].text));
    constexpr int mostBodies = 32;
    for (const SheetFrame& frame : sheet.frames)
        if (frame.area.size().y > mostBodies * sheet.bodyBoundsPixels.size().y)
            key["bounds"].throwError(fmt::format("a frame is over {} times as high as this body", mostBodies));
}

/// Aseprite blends the layers itself, unless they are exported apart.
void warnOfBlendModes(const JsonNode& layers, const SpriteSheet& sheet, AssetLocator& assets) {
    if (std::ranges::none_of(sheet.frames, [](const SheetFrame& frame) { return frame.cels.size() > 1; })) return;
    for (const JsonNode& layer : layers.items)
        if (const JsonNode& mode = layer["blendMode"]; mode.exists() && mode.text != "normal")
            return assets.warn(mode.source(),
                               "blend modes are not drawn; export the sheet without splitting its layers");
}

/// `front` over `back`.
Color alphaComposite(Color front, Color back) {
    if (back.alpha == 0) return front;
    const double behind = back.alpha * (255 - front.alpha) / 255.0;
    const double alpha = front.alpha + behind;
    const auto channel = [&](std::uint8_t over, std::uint8_t under) {
        return static_cast<std::uint8_t>(std::lround((over * front.alpha + under * behind) / alpha));
    };
    return {channel(front.red, back.red), channel(front.green, back.green), channel(front.blue, back.blue),
            static_cast<std::uint8_t>(std::lround(alpha))};
}

SpriteSheet parseSpriteSheet(const std::filesystem::path& file, AssetLocator& assets) {
    const JsonNode document = readAsepriteJson(file);
    // An array and a hash are read the same way, as JsonNode keeps its members in file order.
    const JsonNode& frames = requireJsonKey(document, "frames");
    if (frames.items.empty() || frames.items.size() > maxSheetFrames)
        frames.throwError(fmt::format("there must be from 1 to {} frames", maxSheetFrames));
    const JsonNode& meta = document["meta"];
    SpriteSheet sheet{.image = readSheetImage(meta, file)};
    const SheetFrameMapping mapping = readSheetFrames(frames, meta, sheet);
    readSheetTags(meta["frameTags"], mapping, sheet);
    readFrameEvents(meta["layers"], mapping, sheet.frames);
    readBodySlice(meta["slices"], frames.items.front(), mapping, sheet);
    warnOfBlendModes(meta["layers"], sheet, assets);
    return sheet;
}

} // namespace

const SheetClip* SpriteSheet::clip(std::string tag) const {
    const auto found = clips.find(lowercaseTag(std::move(tag)));
    return found == clips.end() ? nullptr : &found->second;
}

Bitmap SpriteSheet::composeFrame(const SheetFrame& frame) const {
    if (frame.cels.size() == 1 && !frame.cels.front().rotated) return image.crop(frame.cels.front().sourceRect);
    const auto whole = [](double pixels) { return static_cast<std::size_t>(pixels); };
    const Vec2 size = frame.area.size();
    Bitmap picture{static_cast<int>(size.x), static_cast<int>(size.y),
                   std::vector<std::uint32_t>(whole(size.x * size.y))};
    for (const SheetFrame::Cel& cel : frame.cels) {
        const Bitmap part = image.crop(cel.sourceRect);
        const Vec2 corner = cel.offset - frame.area.min;
        auto pixel = part.pixels.begin();
        for (int y = 0; y < part.height; ++y)
            for (int x = 0; x < part.width; ++x) {
                const Vec2 at = corner + (cel.rotated ? Vec2{1.0 * y, part.width - 1.0 - x} : Vec2{1.0 * x, 1.0 * y});
                std::uint32_t& target = picture.pixels[whole(at.y * size.x + at.x)];
                target = colorToPixel(alphaComposite(pixelToColor(*pixel++), pixelToColor(target)));
            }
    }
    return picture;
}

std::optional<SpriteSheet> readSpriteSheet(const std::filesystem::path& file, AssetLocator& assets) {
    try {
        return parseSpriteSheet(file, assets);
    } catch (const levels::ImportError& importError) {
        assets.warn(importError.source, fmt::format("{}; a plain shape is drawn instead", importError.what()));
        return std::nullopt;
    }
}

} // namespace ledgehound
