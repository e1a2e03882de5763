#include <ledgehound/core/math.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/levels/tiled_brushes.hpp>

#include <fmt/format.h>

#include <utility>

namespace ledgehound::levels {
namespace {

constexpr std::uint32_t flipsX = 1U << 31U;
constexpr std::uint32_t flipsY = 1U << 30U;
constexpr std::uint32_t transposes = 1U << 29U;
constexpr std::uint32_t idBits = (1U << 28U) - 1;

std::uint32_t idOf(const Value& value) {
    return static_cast<std::uint32_t>(std::clamp(value.number(), 0.0, 4294967295.0));
}

Vec2 turned(Vec2 point, double degrees) {
    const Vec2 axis{math::cos(radians(degrees)), math::sin(radians(degrees))};
    return {point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x};
}

template <class Move> void transform(std::vector<Collider>& colliders, Move move) {
    for (Collider& collider : colliders)
        std::ranges::transform(collider.shape.points, collider.shape.points.begin(), move);
}

/// A box of this size whose corners are quarters of an ellipse with these radii.
Shape rounded(Vec2 size, Vec2 radii) {
    constexpr int sidesInQuarter = 4;
    Shape shape;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 centre{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                          quarter < 2 ? size.y - radii.y : radii.y};
        for (int side = 0; side <= sidesInQuarter; ++side) {
            const Vec2 point = centre + timesEach(turned({1, 0}, 90.0 * quarter + 90.0 * side / sidesInQuarter), radii);
            const auto differs = [&](Vec2 other) { return distance(point, other) > 1e-9; };
            if (shape.points.empty() || (differs(shape.points.back()) && differs(shape.points.front())))
                shape.points.push_back(point);
        }
    }
    return shape;
}

/// An object's own outline, before it is turned and placed; none for a point or for text.
template <class Get> std::optional<Shape> outlineOf(Get get) {
    for (const std::string_view kind : {"polygon", "polyline"})
        if (get(kind).exists()) {
            Shape shape{.closed = kind == "polygon"};
            for (const Value& point : get(kind).items) shape.points.push_back(point.pair("x", "y"));
            return shape;
        }
    const Vec2 size{get("width").number(), get("height").number()};
    if (size == Vec2{} || get("text").exists() || get("point").flag()) return std::nullopt;
    if (get("ellipse").flag()) return rounded(size, size / 2);
    if (get("capsule").flag()) return rounded(size, Vec2{1, 1} * std::min(size.x, size.y) / 2);
    return Shape::box(Material::Solid, {{}, size});
}

/// A property whose type is a class has members, which count as properties too.
void addProperties(Labels& labels, const Value& properties) {
    for (const Value& property : properties.items) {
        // Old maps keep their properties as a dictionary, and so does a class in JSON.
        const bool keyed = !property.key.empty();
        const Value& value = keyed ? property : property["value"];
        const Value& members = property["properties"].exists() && !keyed ? property["properties"] : value;
        addProperties(labels, members);
        addProperty(labels, keyed ? property.key : property["name"].text, value.text);
    }
}

void addNames(Labels& labels, std::initializer_list<const Value*> names) {
    for (const Value* name : names)
        if (!name->text.empty()) labels.push_back({name->text});
}

/// In pixels from the top left of the tile.
std::vector<Collider> collidersOf(const Value& tile) {
    const Value& group = tile["objectgroup"];
    const Labels shared = labelsOf(group);
    Allowance labelCount{limits::details, "properties on the shapes of one tile"};
    std::vector<Collider> colliders;
    for (const Value& part : group["objects"].items) {
        auto shape = outlineOf([&](std::string_view key) -> const Value& { return part[key]; });
        if (!shape) continue;
        for (Vec2& point : shape->points) point = turned(point, part["rotation"].number()) + part.pair("x", "y");
        Labels labels = labelsOf(part);
        addNames(labels, {&part["name"], &part["type"]});
        labelCount.spend(shared.size(), part);
        labels.insert(labels.end(), shared.begin(), shared.end());
        colliders.push_back({std::move(*shape), std::move(labels)});
    }
    return colliders;
}

std::uint32_t localId(const Value& entry, std::uint32_t id) { return (id & idBits) - idOf(entry["firstgid"]); }

/// Where a tile object's place lies in its picture, as shares of its size from the bottom left, with y downward.
Vec2 anchorOf(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("bottom") ? 0
            : alignment.starts_with("top")  ? -1
                                            : -0.5};
}

const Value& entryFor(const Value& map, std::uint32_t id, const Value& user) {
    const Value* owner = nullptr;
    for (const Value& entry : map["tilesets"].items)
        if (const auto first = idOf(entry["firstgid"]);
            first <= (id & idBits) && (!owner || first > idOf((*owner)["firstgid"])))
            owner = &entry;
    if (!owner) user.refuse(fmt::format("tile {} is in no tileset", id & idBits));
    return *owner;
}

} // namespace

Labels labelsOf(const Value& thing) {
    Labels labels;
    addNames(labels, {&thing["class"]});
    addProperties(labels, thing["properties"]);
    return labels;
}

TiledBrushes::TiledBrushes(const Value& map, Level& level) : map_(map), level_(level) {
    Allowance{limits::layers, "tilesets"}.spend(map["tilesets"].items.size(), map["tilesets"]);
    for (const Value& entry : map["tilesets"].items) tilesetOf(entry);
}

const Value& TiledBrushes::external(const Value& name) {
    const std::filesystem::path path = name.path();
    if (path == name.file->path.lexically_normal()) name.refuse("this file includes itself");
    const auto known = files_.find(path);
    return known != files_.end() ? known->second : files_.emplace(path, readDocument(path, &name)).first->second;
}

const Value& TiledBrushes::tilesetOf(const Value& entry) {
    if (!entry["source"].exists()) return entry;
    const Value& tileset = external(entry["source"]);
    if (!tileset["tilewidth"].exists() || tileset["layers"].exists())
        entry["source"].refuse(fmt::format("'{}' is not a tileset", entry["source"].text));
    return tileset;
}

const Value& TiledBrushes::listedTile(const Value& tileset, std::uint32_t local) {
    static const Value unlisted;
    const auto [tiles, fresh] = listed_.try_emplace(&tileset);
    if (fresh)
        for (const Value& tile : tileset["tiles"].items)
            tiles->second.emplace(tile.key.empty() ? tile["id"].text : tile.key, &tile);
    const auto found = tiles->second.find(std::to_string(local));
    return found != tiles->second.end() ? *found->second : unlisted;
}

std::optional<Scenery::Frame> TiledBrushes::imageOf(const Value& owner) {
    if (owner["imagedata"].exists()) level_.undrawn.try_emplace("images that are stored inside the map", owner.place());
    if (owner["image"].text.empty()) return std::nullopt;
    const std::size_t image = level_.images.add(owner["image"]);
    const Vec2 size = level_.images.sizeOf(image).value_or(owner.pair("imagewidth", "imageheight"));
    return Scenery::Frame{image, colorOf(owner["transparentcolor"]), {{}, size}};
}

std::optional<Scenery::Frame> TiledBrushes::wholeImage(const Value& owner) {
    const auto frame = imageOf(owner);
    if (frame && frame->source.size().x <= 0 && isPresent(owner["image"].path()))
        level_.undrawn.try_emplace("images of unknown size", owner.place());
    return frame;
}

std::optional<Scenery::Frame> TiledBrushes::frameOf(const Value& tileset, std::uint32_t local) {
    const Value& tile = listedTile(tileset, local);
    if (auto frame = imageOf(tile)) {
        frame->source = Box{{}, sizeOf(tileset, local)}.moved(tile.pair("x", "y"));
        return frame;
    }
    auto frame = imageOf(tileset);
    if (!frame) return std::nullopt;
    const Vec2 size = tileset.pair("tilewidth", "tileheight");
    const double margin = tileset["margin"].number();
    const Vec2 pitch = size + Vec2{1, 1} * tileset["spacing"].number();
    // The ids were given out for the image as it was when the map was saved.
    const double width = tileset["imagewidth"].number() > 0 ? tileset["imagewidth"].number() : frame->source.size().x;
    const double across = std::floor((width - margin + pitch.x - size.x) / std::max(1.0, pitch.x));
    const double columns = std::max(1.0, tileset["columns"].number() > 0 ? tileset["columns"].number() : across);
    const Vec2 corner =
        Vec2{margin, margin} + timesEach({std::fmod(local, columns), std::floor(local / columns)}, pitch);
    frame->source = {corner, corner + size};
    return frame;
}

std::vector<Scenery::Frame> TiledBrushes::framesOf(const Value& tileset, std::uint32_t local) {
    std::vector<Scenery::Frame> frames;
    double milliseconds = 0;
    for (const Value& step : listedTile(tileset, local)["animation"].items)
        if (auto frame = frameOf(tileset, idOf(step["tileid"]))) {
            milliseconds += std::max(0.0, step["duration"].number());
            frame->end = milliseconds / 1000;
            frames.push_back(*frame);
        }
    if (const auto still = frames.empty() ? frameOf(tileset, local) : std::nullopt) frames.push_back(*still);
    return frames;
}

Vec2 TiledBrushes::sizeOf(const Value& tileset, std::uint32_t local) {
    const Value& tile = listedTile(tileset, local);
    Vec2 size = tileset.pair("tilewidth", "tileheight");
    if (!tile["image"].exists()) return size;
    const auto image = imageOf(tile);
    if (const Vec2 whole = image ? image->source.size() : tile.pair("imagewidth", "imageheight"); whole.x > 0)
        size = whole;
    return {tile["width"].number(size.x), tile["height"].number(size.y)};
}

Brush TiledBrushes::tileIn(const Box& target, const Value& entry, std::uint32_t id) {
    const Value& tileset = tilesetOf(entry);
    const std::uint32_t local = localId(entry, id);
    const Value& tile = listedTile(tileset, local);
    Brush brush{.labels = labelsOf(tile), .colliders = collidersOf(tile)};
    addNames(brush.labels, {&tile["type"]});
    addProperties(brush.labels, tileset["tileproperties"][std::to_string(local)]);
    brush.shapedTile = !brush.colliders.empty();

    const Vec2 natural = sizeOf(tileset, local);
    const auto ratio = [](double wanted, double own) { return own > 0 ? wanted / own : 1; };
    Vec2 scale{ratio(target.size().x, natural.x), ratio(target.size().y, natural.y)};
    if (tileset["fillmode"].text == "preserve-aspect-fit") scale = Vec2{1, 1} * std::min(scale.x, scale.y);
    const bool swapped = (id & transposes) != 0;
    const bool flipX = (id & flipsX) != 0;
    const bool flipY = (id & flipsY) != 0;
    const auto flipped = [&](Vec2 point) {
        if (swapped) std::swap(point.x, point.y);
        return Vec2{flipX ? -point.x : point.x, flipY ? -point.y : point.y};
    };
    // A tile on its side keeps its bottom left corner.
    const double shift = swapped ? (target.size().y - target.size().x) / 2 : 0;
    const Vec2 centre = target.centre() + timesEach(tileset["tileoffset"].pair("x", "y"), scale) + Vec2{shift, shift};
    const auto put = [&](Vec2 point) { return centre + flipped(timesEach(point - natural / 2, scale)); };

    transform(brush.colliders, put);
    brush.area = Box::spanning(put({}), put(natural));
    brush.down = flipped(brush.down);
    // A transposition is a flip and a quarter turn.
    if (auto frames = framesOf(tileset, local); !frames.empty())
        brush.sprites = {{{std::move(frames), timesEach(natural, scale), swapped ? flipY : flipX,
                           swapped ? !flipX : flipY, swapped ? 90.0 : 0.0},
                          centre}};
    return brush;
}

Brush TiledBrushes::tile(std::uint32_t id, const Value& user) {
    const Value& entry = entryFor(map_, id, user);
    const Value& tileset = tilesetOf(entry);
    const Vec2 size = tileset["tilerendersize"].text == "grid" ? level_.cell : sizeOf(tileset, localId(entry, id));
    return tileIn({{0, -size.y}, {size.x, 0}}, entry, id);
}

Brush TiledBrushes::object(const Value& placed) {
    const Value& pattern = placed["template"].exists() ? external(placed["template"]) : placed["template"];
    if (pattern.exists() && (!pattern["object"].exists() || pattern["object"]["template"].exists()))
        placed["template"].refuse(fmt::format("'{}' is not a template of one plain object", placed["template"].text));
    const auto get = [&](std::string_view key) -> const Value& {
        return placed[key].exists() ? placed[key] : pattern["object"][key];
    };

    Brush brush;
    if (const std::uint32_t id = idOf(get("gid")); (id & idBits) != 0) {
        const Value& entry = placed["gid"].exists() ? entryFor(map_, id, placed) : pattern["tileset"];
        const Vec2 natural = sizeOf(tilesetOf(entry), localId(entry, id));
        const Vec2 size{get("width").number() > 0 ? get("width").number() : natural.x,
                        get("height").number() > 0 ? get("height").number() : natural.y};
        const Vec2 anchor = timesEach(anchorOf(tilesetOf(entry)["objectalignment"].text), size);
        brush = tileIn(Box{{0, -size.y}, {size.x, 0}}.moved(-anchor), entry, id);
        brush.tileObject = true;
        if (brush.colliders.empty()) brush.colliders = {{Shape::box(Material::Solid, brush.area)}};
    } else if (auto outline = outlineOf(get)) {
        for (const Vec2 point : outline->points) brush.area = brush.area.including(point);
        brush.colliders = {{std::move(*outline)}};
    }

    const double degrees = get("rotation").number();
    const auto put = [&](Vec2 point) { return turned(point, degrees); };
    transform(brush.colliders, put);
    const Box upright = std::exchange(brush.area, {put(brush.area.min), put(brush.area.min)});
    for (const Vec2 corner : upright.corners()) brush.area = brush.area.including(put(corner));
    if (!get("visible").flag(true)) brush.sprites.clear();
    for (auto& [sprite, centre] : brush.sprites) {
        centre = put(centre);
        sprite.degrees += degrees;
        sprite.tint = opacityTint(get("opacity").number(1));
    }

    // Its own labels come first, and so overrule its template's and its tile's.
    Labels labels;
    addNames(labels, {&get("class")});
    addProperties(labels, placed["properties"]);
    addProperties(labels, pattern["object"]["properties"]);
    labels.insert(labels.end(), brush.labels.begin(), brush.labels.end());
    addNames(labels, {&get("name"), &get("type")});
    brush.labels = std::move(labels);
    return brush;
}

} // namespace ledgehound::levels
