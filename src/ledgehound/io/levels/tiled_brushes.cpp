#include <ledgehound/io/levels/tiled_brushes.hpp>

#include <fmt/format.h>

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
    const Vec2 axis{std::cos(radians(degrees)), std::sin(radians(degrees))};
    return {point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x};
}

template <class Move> void transform(std::vector<Shape>& shapes, Move move) {
    for (Shape& shape : shapes) std::ranges::transform(shape.points, shape.points.begin(), move);
}

/// An object's own outline, before it is turned and placed; none for a point or for text.
template <class Get> std::vector<Shape> outlineOf(Get get) {
    for (const std::string_view kind : {"polygon", "polyline"})
        if (get(kind).exists()) {
            Shape shape{.closed = kind == "polygon"};
            for (const Value& point : get(kind).items) shape.points.push_back(point.pair("x", "y"));
            return {shape};
        }
    const Vec2 size{get("width").number(), get("height").number()};
    if (size == Vec2{} || get("text").exists()) return {};
    if (get("ellipse").text != "true") return {Shape::box(Material::Solid, {{}, size})};
    constexpr int sides = 16;
    Shape ellipse;
    for (int side = 0; side < sides; ++side) {
        const Vec2 rim = turned({0.5, 0}, 360.0 * side / sides) + Vec2{0.5, 0.5};
        ellipse.points.push_back({rim.x * size.x, rim.y * size.y});
    }
    return {ellipse};
}

void addProperty(Labels& labels, const std::string& name, const std::string& value) {
    const bool off = value == "false" || value == "0" || value == "no";
    labels.push_back({name, !off, true});
    // Some properties say it by their value, as "bodyType = static" and "Class = Player" do.
    if (!value.empty() && !off && value != "true") labels.push_back({fmt::format("{}={}", name, value), true, true});
    if (name == "Class" || name == "class" || name == "type") labels.push_back({value});
}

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
    if (!thing["class"].text.empty()) labels.push_back({thing["class"].text});
    // Old maps keep their properties as a dictionary.
    for (const Value& property : thing["properties"].items) {
        if (!property.key.empty())
            addProperty(labels, property.key, property.text);
        else
            addProperty(labels, property["name"].text, property["value"].text);
    }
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

const Value& TiledBrushes::listedTile(const Value& tileset, const std::string& id) {
    const auto [tiles, fresh] = listed_.try_emplace(&tileset);
    if (fresh)
        for (const Value& tile : tileset["tiles"].items)
            tiles->second.emplace(tile.key.empty() ? tile["id"].text : tile.key, &tile);
    const auto found = tiles->second.find(id);
    return found != tiles->second.end() ? *found->second : tileset[id];
}

Brush TiledBrushes::tileOf(const Value& entry, std::uint32_t id) {
    const Value& tileset = tilesetOf(entry);
    const std::string local = std::to_string((id & idBits) - idOf(entry["firstgid"]));
    const Value& tile = listedTile(tileset, local);

    Brush brush{labelsOf(tile)};
    if (!tile["type"].text.empty()) brush.labels.push_back({tile["type"].text});
    for (const Value& property : tileset["tileproperties"][local].items)
        addProperty(brush.labels, property.key, property.text);

    Vec2 size = tileset.pair("tilewidth", "tileheight");
    if (tile["image"].exists()) {
        size = {tile["width"].number(tile["imagewidth"].number(size.x)),
                tile["height"].number(tile["imageheight"].number(size.y))};
        brush.picture = {level_.imageAt(tile["image"].path()), Box{{}, size}.moved(tile.pair("x", "y"))};
    } else if (!tileset["image"].text.empty()) {
        const double margin = tileset["margin"].number();
        const Vec2 pitch = size + Vec2{1, 1} * tileset["spacing"].number();
        const double across =
            std::floor((tileset["imagewidth"].number() - 2 * margin + pitch.x - size.x) / std::max(1.0, pitch.x));
        const double columns = std::max(1.0, tileset["columns"].number(across));
        const double index = std::stod(local);
        const Vec2 corner{margin + std::fmod(index, columns) * pitch.x, margin + std::floor(index / columns) * pitch.y};
        brush.picture = {level_.imageAt(tileset["image"].path()), {corner, corner + size}};
    }

    for (const Value& part : tile["objectgroup"]["objects"].items) {
        std::vector<Shape> shapes = outlineOf([&](std::string_view key) -> const Value& { return part[key]; });
        transform(shapes, [&](Vec2 point) { return turned(point, part["rotation"].number()) + part.pair("x", "y"); });
        brush.shapes.insert(brush.shapes.end(), shapes.begin(), shapes.end());
    }
    brush.shapedTile = !brush.shapes.empty();

    const bool swapped = (id & transposes) != 0;
    const bool flipX = (id & flipsX) != 0;
    const bool flipY = (id & flipsY) != 0;
    const Vec2 shown = swapped ? Vec2{size.y, size.x} : size;
    const Vec2 origin = tileset["tileoffset"].pair("x", "y") - Vec2{0, shown.y};
    brush.area = {origin, origin + shown};
    transform(brush.shapes, [&](Vec2 point) {
        if (swapped) std::swap(point.x, point.y);
        return origin + Vec2{flipX ? shown.x - point.x : point.x, flipY ? shown.y - point.y : point.y};
    });
    // A transposition is a flip and a quarter turn.
    if (brush.picture)
        brush.picture = {brush.picture->image,    brush.picture->source,    Box::around(brush.area.centre(), size),
                         swapped ? flipY : flipX, swapped ? !flipX : flipY, swapped ? 90.0 : 0.0};
    return brush;
}

Brush TiledBrushes::tile(std::uint32_t id, const Value& user) { return tileOf(entryFor(map_, id, user), id); }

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
        brush = tileOf(entry, id);
        const Vec2 natural = brush.area.size();
        const Vec2 size{get("width").number() > 0 ? get("width").number() : natural.x,
                        get("height").number() > 0 ? get("height").number() : natural.y};
        const Vec2 anchor = anchorOf(tilesetOf(entry)["objectalignment"].text);
        const auto fitted = [&](Vec2 point) {
            return Vec2{(point.x / std::max(1.0, natural.x) - anchor.x) * size.x,
                        (point.y / std::max(1.0, natural.y) - anchor.y) * size.y};
        };
        if (brush.shapes.empty()) brush.shapes = {Shape::box(Material::Solid, brush.area)};
        transform(brush.shapes, fitted);
        brush.area = {fitted(brush.area.min), fitted(brush.area.max)};
    } else {
        brush.shapes = outlineOf(get);
        for (const Shape& shape : brush.shapes)
            for (const Vec2 point : shape.points) brush.area = brush.area.including(point);
    }

    const double degrees = get("rotation").number();
    const auto put = [&](Vec2 point) { return turned(point, degrees) + placed.pair("x", "y"); };
    transform(brush.shapes, put);
    brush.area = Box::around(put(brush.area.centre()), brush.area.size());
    if (brush.picture) {
        brush.picture->area = brush.area;
        brush.picture->degrees += degrees;
    }

    // Its own labels come first, and so overrule its template's and its tile's.
    Labels labels = labelsOf(placed);
    for (const Labels& more : {labelsOf(pattern["object"]), brush.labels})
        labels.insert(labels.end(), more.begin(), more.end());
    for (const std::string_view key : {"name", "type"})
        if (!get(key).text.empty()) labels.push_back({get(key).text});
    brush.labels = std::move(labels);
    return brush;
}

} // namespace ledgehound::levels
