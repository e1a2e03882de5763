#include <ledgehound/core/math.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/import/tiled_tile_types.hpp>

#include <fmt/format.h>

#include <utility>

namespace ledgehound::levels {
namespace {

constexpr std::uint32_t flipXBit = 1U << 31U;
constexpr std::uint32_t flipYBit = 1U << 30U;
constexpr std::uint32_t flipDiagonalBit = 1U << 29U;
constexpr std::uint32_t tileIdMask = (1U << 28U) - 1;

std::uint32_t parseTileId(const JsonNode& value) {
    return static_cast<std::uint32_t>(std::clamp(value.asNumber(), 0.0, 4294967295.0));
}

Vec2 rotatedByDegrees(Vec2 point, double degrees) {
    const Vec2 axis{math::cos(radians(degrees)), math::sin(radians(degrees))};
    return {point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x};
}

template <class Move> void transform(std::vector<ImportedCollider>& colliders, Move move) {
    for (ImportedCollider& collider : colliders)
        std::ranges::transform(collider.shape.points, collider.shape.points.begin(), move);
}

/// A box of this size whose corners are quarters of an ellipse with these radii.
TerrainShape makeRoundedBox(Vec2 size, Vec2 radii) {
    constexpr int sidesInQuarter = 4;
    TerrainShape shape;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 centre{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                          quarter < 2 ? size.y - radii.y : radii.y};
        for (int side = 0; side <= sidesInQuarter; ++side) {
            const Vec2 point =
                centre +
                multiplyComponents(rotatedByDegrees({1, 0}, 90.0 * quarter + 90.0 * side / sidesInQuarter), radii);
            const auto differs = [&](Vec2 other) { return distance(point, other) > 1e-9; };
            if (shape.points.empty() || (differs(shape.points.back()) && differs(shape.points.front())))
                shape.points.push_back(point);
        }
    }
    return shape;
}

/// An object's own outline, before it is turned and placed; none for a point or for text.
template <class Get> std::optional<TerrainShape> readObjectOutline(Get get) {
    for (const std::string_view kind : {"polygon", "polyline"})
        if (get(kind).exists()) {
            TerrainShape shape{.closed = kind == "polygon"};
            for (const JsonNode& point : get(kind).items) shape.points.push_back(point.asVec2("x", "y"));
            return shape;
        }
    const Vec2 size{get("width").asNumber(), get("height").asNumber()};
    if (size == Vec2{} || get("text").exists() || get("point").asBool()) return std::nullopt;
    if (get("ellipse").asBool()) return makeRoundedBox(size, size / 2);
    if (get("capsule").asBool()) return makeRoundedBox(size, Vec2{1, 1} * std::min(size.x, size.y) / 2);
    return TerrainShape::box(TerrainMaterial::Solid, {{}, size});
}

/// A property whose type is a class has members, which count as properties too.
void addProperties(ImportLabels& labels, const JsonNode& properties) {
    for (const JsonNode& property : properties.items) {
        // Old maps keep their properties as a dictionary, and so does a class in JSON.
        const bool keyed = !property.key.empty();
        const JsonNode& value = keyed ? property : property["value"];
        const JsonNode& members = property["properties"].exists() && !keyed ? property["properties"] : value;
        addProperties(labels, members);
        addPropertyLabels(labels, keyed ? property.key : property["name"].text, value.text);
    }
}

void addNameLabels(ImportLabels& labels, std::initializer_list<const JsonNode*> names) {
    for (const JsonNode* name : names)
        if (!name->text.empty()) labels.push_back({name->text});
}

/// In pixels from the top left of the tile.
std::vector<ImportedCollider> readTileColliders(const JsonNode& tile) {
    const JsonNode& group = tile["objectgroup"];
    const ImportLabels shared = readTiledLabels(group);
    ImportLimitCounter labelCount{limits::maxLevelDetailItems, "properties on the shapes of one tile"};
    std::vector<ImportedCollider> colliders;
    for (const JsonNode& part : group["objects"].items) {
        auto shape = readObjectOutline([&](std::string_view key) -> const JsonNode& { return part[key]; });
        if (!shape) continue;
        for (Vec2& point : shape->points)
            point = rotatedByDegrees(point, part["rotation"].asNumber()) + part.asVec2("x", "y");
        ImportLabels labels = readTiledLabels(part);
        addNameLabels(labels, {&part["name"], &part["type"]});
        labelCount.consume(shared.size(), part);
        labels.insert(labels.end(), shared.begin(), shared.end());
        colliders.push_back({std::move(*shape), std::move(labels)});
    }
    return colliders;
}

std::uint32_t localTileId(const JsonNode& entry, std::uint32_t id) {
    return (id & tileIdMask) - parseTileId(entry["firstgid"]);
}

/// Where a tile object's place lies in its picture, as fractions of its size from the bottom left, with y downward.
Vec2 anchorForAlignment(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("bottom") ? 0
            : alignment.starts_with("top")  ? -1
                                            : -0.5};
}

const JsonNode& findTilesetEntry(const JsonNode& map, std::uint32_t id, const JsonNode& user) {
    const JsonNode* owner = nullptr;
    for (const JsonNode& entry : map["tilesets"].items)
        if (const auto first = parseTileId(entry["firstgid"]);
            first <= (id & tileIdMask) && (!owner || first > parseTileId((*owner)["firstgid"])))
            owner = &entry;
    if (!owner) user.throwError(fmt::format("tile {} is in no tileset", id & tileIdMask));
    return *owner;
}

} // namespace

ImportLabels readTiledLabels(const JsonNode& thing) {
    ImportLabels labels;
    addNameLabels(labels, {&thing["class"]});
    addProperties(labels, thing["properties"]);
    return labels;
}

TiledTileTypeReader::TiledTileTypeReader(const JsonNode& map, ImportedLevel& level) : map_(map), level_(level) {
    ImportLimitCounter{limits::maxLevelLayers, "tilesets"}.consume(map["tilesets"].items.size(), map["tilesets"]);
    for (const JsonNode& entry : map["tilesets"].items) resolveTileset(entry);
}

const JsonNode& TiledTileTypeReader::loadExternalFile(const JsonNode& name) {
    const std::filesystem::path path = name.path();
    if (path == name.file->path.lexically_normal()) name.throwError("this file includes itself");
    const auto known = externalFileCache_.find(path);
    return known != externalFileCache_.end()
               ? known->second
               : externalFileCache_.emplace(path, readJsonOrXml(path, &name)).first->second;
}

const JsonNode& TiledTileTypeReader::resolveTileset(const JsonNode& entry) {
    if (!entry["source"].exists()) return entry;
    const JsonNode& tileset = loadExternalFile(entry["source"]);
    if (!tileset["tilewidth"].exists() || tileset["layers"].exists())
        entry["source"].throwError(fmt::format("'{}' is not a tileset", entry["source"].text));
    return tileset;
}

const JsonNode& TiledTileTypeReader::findTileEntry(const JsonNode& tileset, std::uint32_t local) {
    static const JsonNode unlisted;
    const auto [tiles, fresh] = tileEntries_.try_emplace(&tileset);
    if (fresh)
        for (const JsonNode& tile : tileset["tiles"].items)
            tiles->second.emplace(tile.key.empty() ? tile["id"].text : tile.key, &tile);
    const auto found = tiles->second.find(std::to_string(local));
    return found != tiles->second.end() ? *found->second : unlisted;
}

std::optional<Scenery::Frame> TiledTileTypeReader::readImage(const JsonNode& owner) {
    if (owner["imagedata"].exists())
        level_.unsupportedEffects.try_emplace("images that are stored inside the map", owner.copyLocationOnly());
    if (owner["image"].text.empty()) return std::nullopt;
    const std::size_t image = level_.images.add(owner["image"]);
    const Vec2 size = level_.images.sizeInPixels(image).value_or(owner.asVec2("imagewidth", "imageheight"));
    return Scenery::Frame{image, parseHexColor(owner["transparentcolor"]), {{}, size}};
}

std::optional<Scenery::Frame> TiledTileTypeReader::readLayerImage(const JsonNode& owner) {
    const auto frame = readImage(owner);
    if (frame && frame->source.size().x <= 0 && pathExists(owner["image"].path()))
        level_.unsupportedEffects.try_emplace("images of unknown size", owner.copyLocationOnly());
    return frame;
}

std::optional<Scenery::Frame> TiledTileTypeReader::readTileFrame(const JsonNode& tileset, std::uint32_t local) {
    const JsonNode& tile = findTileEntry(tileset, local);
    if (auto frame = readImage(tile)) {
        frame->source = Box{{}, sizeInPixels(tileset, local)}.translated(tile.asVec2("x", "y"));
        return frame;
    }
    auto frame = readImage(tileset);
    if (!frame) return std::nullopt;
    const Vec2 size = tileset.asVec2("tilewidth", "tileheight");
    const double margin = tileset["margin"].asNumber();
    const Vec2 pitch = size + Vec2{1, 1} * tileset["spacing"].asNumber();
    // The ids were given out for the image as it was when the map was saved.
    const double width =
        tileset["imagewidth"].asNumber() > 0 ? tileset["imagewidth"].asNumber() : frame->source.size().x;
    const double across = std::floor((width - margin + pitch.x - size.x) / std::max(1.0, pitch.x));
    const double columns = std::max(1.0, tileset["columns"].asNumber() > 0 ? tileset["columns"].asNumber() : across);
    const Vec2 corner =
        Vec2{margin, margin} + multiplyComponents({std::fmod(local, columns), std::floor(local / columns)}, pitch);
    frame->source = {corner, corner + size};
    return frame;
}

std::vector<Scenery::Frame> TiledTileTypeReader::readTileAnimation(const JsonNode& tileset, std::uint32_t local) {
    std::vector<Scenery::Frame> frames;
    double milliseconds = 0;
    for (const JsonNode& step : findTileEntry(tileset, local)["animation"].items)
        if (auto frame = readTileFrame(tileset, parseTileId(step["tileid"]))) {
            milliseconds += std::max(0.0, step["duration"].asNumber());
            frame->end = milliseconds / 1000;
            frames.push_back(*frame);
        }
    if (const auto still = frames.empty() ? readTileFrame(tileset, local) : std::nullopt) frames.push_back(*still);
    return frames;
}

Vec2 TiledTileTypeReader::sizeInPixels(const JsonNode& tileset, std::uint32_t local) {
    const JsonNode& tile = findTileEntry(tileset, local);
    Vec2 size = tileset.asVec2("tilewidth", "tileheight");
    if (!tile["image"].exists()) return size;
    const auto image = readImage(tile);
    if (const Vec2 whole = image ? image->source.size() : tile.asVec2("imagewidth", "imageheight"); whole.x > 0)
        size = whole;
    return {tile["width"].asNumber(size.x), tile["height"].asNumber(size.y)};
}

ImportedTileType TiledTileTypeReader::makeTileType(const Box& target, const JsonNode& entry, std::uint32_t id) {
    const JsonNode& tileset = resolveTileset(entry);
    const std::uint32_t local = localTileId(entry, id);
    const JsonNode& tile = findTileEntry(tileset, local);
    ImportedTileType tileType{.labels = readTiledLabels(tile), .colliders = readTileColliders(tile)};
    addNameLabels(tileType.labels, {&tile["type"]});
    addProperties(tileType.labels, tileset["tileproperties"][std::to_string(local)]);
    tileType.hasTilesetColliders = !tileType.colliders.empty();

    const Vec2 natural = sizeInPixels(tileset, local);
    const auto ratio = [](double wanted, double own) { return own > 0 ? wanted / own : 1; };
    Vec2 scale{ratio(target.size().x, natural.x), ratio(target.size().y, natural.y)};
    if (tileset["fillmode"].text == "preserve-aspect-fit") scale = Vec2{1, 1} * std::min(scale.x, scale.y);
    const bool swapped = (id & flipDiagonalBit) != 0;
    const bool flipX = (id & flipXBit) != 0;
    const bool flipY = (id & flipYBit) != 0;
    const auto flipped = [&](Vec2 point) {
        if (swapped) std::swap(point.x, point.y);
        return Vec2{flipX ? -point.x : point.x, flipY ? -point.y : point.y};
    };
    // A tile on its side keeps its bottom left corner.
    const double shift = swapped ? (target.size().y - target.size().x) / 2 : 0;
    const Vec2 centre =
        target.centre() + multiplyComponents(tileset["tileoffset"].asVec2("x", "y"), scale) + Vec2{shift, shift};
    const auto put = [&](Vec2 point) { return centre + flipped(multiplyComponents(point - natural / 2, scale)); };

    transform(tileType.colliders, put);
    tileType.area = Box::fromCorners(put({}), put(natural));
    tileType.bottomEdgeDirection = flipped(tileType.bottomEdgeDirection);
    // A transposition is a flip and a quarter turn.
    if (auto frames = readTileAnimation(tileset, local); !frames.empty())
        tileType.sprites = {{{std::move(frames), multiplyComponents(natural, scale), swapped ? flipY : flipX,
                              swapped ? !flipX : flipY, swapped ? 90.0 : 0.0},
                             centre}};
    return tileType;
}

ImportedTileType TiledTileTypeReader::readTile(std::uint32_t id, const JsonNode& user) {
    const JsonNode& entry = findTilesetEntry(map_, id, user);
    const JsonNode& tileset = resolveTileset(entry);
    const Vec2 size = tileset["tilerendersize"].text == "grid" ? level_.cellSizeInPixels
                                                               : sizeInPixels(tileset, localTileId(entry, id));
    return makeTileType({{0, -size.y}, {size.x, 0}}, entry, id);
}

ImportedTileType TiledTileTypeReader::readPlacedObject(const JsonNode& placed) {
    const JsonNode& pattern = placed["template"].exists() ? loadExternalFile(placed["template"]) : placed["template"];
    if (pattern.exists() && (!pattern["object"].exists() || pattern["object"]["template"].exists()))
        placed["template"].throwError(
            fmt::format("'{}' is not a template of one plain object", placed["template"].text));
    const auto get = [&](std::string_view key) -> const JsonNode& {
        return placed[key].exists() ? placed[key] : pattern["object"][key];
    };

    ImportedTileType tileType;
    if (const std::uint32_t id = parseTileId(get("gid")); (id & tileIdMask) != 0) {
        const JsonNode& entry = placed["gid"].exists() ? findTilesetEntry(map_, id, placed) : pattern["tileset"];
        const Vec2 natural = sizeInPixels(resolveTileset(entry), localTileId(entry, id));
        const Vec2 size{get("width").asNumber() > 0 ? get("width").asNumber() : natural.x,
                        get("height").asNumber() > 0 ? get("height").asNumber() : natural.y};
        const Vec2 anchor = multiplyComponents(anchorForAlignment(resolveTileset(entry)["objectalignment"].text), size);
        tileType = makeTileType(Box{{0, -size.y}, {size.x, 0}}.translated(-anchor), entry, id);
        tileType.isTileObject = true;
        if (tileType.colliders.empty())
            tileType.colliders = {{TerrainShape::box(TerrainMaterial::Solid, tileType.area)}};
    } else if (auto outline = readObjectOutline(get)) {
        for (const Vec2 point : outline->points) tileType.area = tileType.area.expandedToInclude(point);
        tileType.colliders = {{std::move(*outline)}};
    }

    const double degrees = get("rotation").asNumber();
    const auto put = [&](Vec2 point) { return rotatedByDegrees(point, degrees); };
    transform(tileType.colliders, put);
    const Box upright = std::exchange(tileType.area, {put(tileType.area.min), put(tileType.area.min)});
    for (const Vec2 corner : upright.corners()) tileType.area = tileType.area.expandedToInclude(put(corner));
    if (!get("visible").asBool(true)) tileType.sprites.clear();
    for (auto& [sprite, centre] : tileType.sprites) {
        centre = put(centre);
        sprite.rotationDegrees += degrees;
        sprite.tint = whiteWithOpacity(get("opacity").asNumber(1));
    }

    // Its own labels come first, and so overrule its template's and its tile's.
    ImportLabels labels;
    addNameLabels(labels, {&get("class")});
    addProperties(labels, placed["properties"]);
    addProperties(labels, pattern["object"]["properties"]);
    labels.insert(labels.end(), tileType.labels.begin(), tileType.labels.end());
    addNameLabels(labels, {&get("name"), &get("type")});
    tileType.labels = std::move(labels);
    return tileType;
}

} // namespace ledgehound::levels
