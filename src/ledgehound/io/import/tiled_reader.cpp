#include <ledgehound/io/import/tiled_layer_data.hpp>
#include <ledgehound/io/import/tiled_tile_types.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace ledgehound::levels {
namespace {

/// The objects that others point at. A line among them is a route to follow, not ground.
void collectReferencedObjectIds(const JsonNode& value, std::set<std::string>& ids) {
    if (value["type"].text == "object" && value["value"].exists()) ids.insert(value["value"].text);
    for (const JsonNode& item : value.items) collectReferencedObjectIds(item, ids);
}

class TiledReader {
public:
    explicit TiledReader(const JsonNode& map) : map_(map), tileTypeReader_(map, level_) {
        collectReferencedObjectIds(map["layers"], referencedObjectIds_);
    }

    ImportedLevel read() {
        constexpr int largestTile = 65'536;
        level_.sourceNode = map_.copyLocationOnly();
        level_.cellSizeInPixels = {static_cast<double>(map_["tilewidth"].asInt(1, largestTile, 1)),
                                   static_cast<double>(map_["tileheight"].asInt(1, largestTile, 1))};
        level_.backgroundColor = parseHexColor(map_["backgroundcolor"]);
        if (!map_["infinite"].asBool()) {
            const Vec2 size = map_.asVec2("width", "height");
            validateAndCountCells(size, map_);
            level_.bounds = Box{{}, multiplyComponents(size, level_.cellSizeInPixels)};
        }
        readGroup(map_, {}, {.scrolling = {.origin = map_.asVec2("parallaxoriginx", "parallaxoriginy")}});
        return std::move(level_);
    }

private:
    /// An empty layer with what `sourceNode` says of itself, and what it has from its group.
    ImportedLayer makeEmptyLayer(const JsonNode& sourceNode, const ImportedLayer& group) {
        ImportedLayer layer{.name = sourceNode["name"].text, .labels = readTiledLabels(sourceNode)};
        layer.labels.push_back({layer.name});
        layer.labels.insert(layer.labels.end(), group.labels.begin(), group.labels.end());
        layer.visible = group.visible && sourceNode["visible"].asBool(true);
        layer.tint =
            multiplyColors(multiplyColors(group.tint, parseHexColor(sourceNode["tintcolor"]).value_or(Color{})),
                           whiteWithOpacity(sourceNode["opacity"].asNumber(1)));
        layer.scrolling = group.scrolling;
        layer.scrolling.parallax = multiplyComponents(
            group.scrolling.parallax, {sourceNode["parallaxx"].asNumber(1), sourceNode["parallaxy"].asNumber(1)});
        constexpr double fastest = 1000;
        layer.scrolling.parallax = Box{}.expanded(fastest).clamp(layer.scrolling.parallax);
        if (const JsonNode& mode = sourceNode["mode"]; layer.visible && !mode.text.empty() && mode.text != "normal")
            level_.unsupportedEffects.try_emplace("blend modes", sourceNode.copyLocationOnly());
        return layer;
    }

    void readGroup(const JsonNode& group, Vec2 offset, const ImportedLayer& inherited) {
        for (const JsonNode& child : group["layers"].items) {
            const std::string& type = child["type"].text;
            const Vec2 origin = offset + child.asVec2("offsetx", "offsety");
            ImportedLayer layer = makeEmptyLayer(child, inherited);
            importLimits_.layerLimit.consume(1, child);
            importLimits_.countAgainstLimits(layer.labels, child);
            if (type == "group") readGroup(child, origin, layer);
            if (type == "tilelayer") readTiles(child, origin, layer);
            if (type == "objectgroup") readObjects(child, origin, layer);
            if (type == "imagelayer") readImage(child, origin, layer);
            if (!layer.instances.empty()) level_.layers.push_back(std::move(layer));
        }
    }

    void readTiles(const JsonNode& sourceNode, Vec2 origin, ImportedLayer& layer) {
        const std::string& order = map_["renderorder"].text;
        layer.kind = ImportedLayerKind::Tiles;
        layer.drawOrderSigns = {order.starts_with("left") ? -1.0 : 1.0, order.ends_with("up") ? -1.0 : 1.0};
        std::unordered_map<std::uint32_t, std::size_t> known;
        const auto readChunk = [&](const JsonNode& chunk) {
            const Vec2 size = chunk.asVec2("width", "height");
            const std::size_t count = validateAndCountCells(size, sourceNode);
            importLimits_.cellLimit.consume(count, sourceNode);
            const std::vector<std::uint32_t> ids = decodeTileIds(chunk["data"], sourceNode, count);
            importLimits_.tileLimit.consume(count - static_cast<std::size_t>(std::ranges::count(ids, 0U)), sourceNode);
            const Vec2 first = chunk.asVec2("x", "y");
            const auto width = static_cast<std::size_t>(size.x);
            for (std::size_t index = 0; index < count; ++index) {
                if (ids[index] == 0) continue;
                const auto [tileType, fresh] = known.try_emplace(ids[index], layer.tileTypes.size());
                if (fresh)
                    importLimits_.countAgainstLimits(
                        layer.tileTypes.emplace_back(tileTypeReader_.readTile(ids[index], sourceNode)), sourceNode);
                const std::size_t row = index / width;
                const Vec2 cell = first + Vec2{static_cast<double>(index % width), static_cast<double>(row + 1)};
                layer.instances.push_back(
                    {origin + multiplyComponents(cell, level_.cellSizeInPixels), tileType->second});
            }
        };
        const bool chunked = sourceNode["chunks"].exists() || map_["infinite"].text == "1";
        if (!chunked) readChunk(sourceNode);
        for (const JsonNode& chunk : sourceNode["chunks"].items) readChunk(chunk);
    }

    void readObjects(const JsonNode& sourceNode, Vec2 origin, ImportedLayer& layer) {
        layer.kind = ImportedLayerKind::Objects;
        layer.drawOrderSigns = {0, sourceNode["draworder"].text == "index" ? 0.0 : 1.0};
        for (const JsonNode& object : sourceNode["objects"].items) {
            ImportedTileType tileType = tileTypeReader_.readPlacedObject(object);
            importLimits_.countAgainstLimits(tileType, object);
            const bool line =
                !tileType.isTileObject && !tileType.colliders.empty() && !tileType.colliders[0].shape.closed;
            if (line && referencedObjectIds_.contains(object["id"].text)) continue;
            if (layer.visible && object["text"].exists())
                level_.unsupportedEffects.try_emplace("text objects", object.copyLocationOnly());
            tileType.sourceNode = object.copyLocationOnly();
            layer.instances.push_back({origin + object.asVec2("x", "y"), layer.tileTypes.size()});
            layer.tileTypes.push_back(std::move(tileType));
        }
    }

    void readImage(const JsonNode& sourceNode, Vec2 origin, ImportedLayer& layer) {
        layer.kind = ImportedLayerKind::Image;
        layer.scrolling.repeatX = sourceNode["repeatx"].asBool();
        layer.scrolling.repeatY = sourceNode["repeaty"].asBool();
        const auto frame = tileTypeReader_.readLayerImage(sourceNode);
        if (!frame) return;
        const Vec2 size = frame->source.size();
        layer.tileTypes.push_back({.area = frame->source, .sprites = {{{{*frame}, size}, size / 2}}});
        // Before Tiled 0.15, x and y were the offset.
        const bool hasOffset = sourceNode["offsetx"].exists() || sourceNode["offsety"].exists();
        layer.instances.push_back({hasOffset ? origin : origin + sourceNode.asVec2("x", "y"), 0});
    }

    const JsonNode& map_;
    ImportedLevel level_;
    TiledTileTypeReader tileTypeReader_;
    std::set<std::string> referencedObjectIds_;
    LevelImportLimits importLimits_;
};

} // namespace

ImportedLevel readTiledMap(const JsonNode& map) {
    if (const JsonNode& orientation = map["orientation"]; orientation.exists() && orientation.text != "orthogonal")
        orientation.throwError(
            fmt::format("this map is {}, and only an orthogonal map has a side view", orientation.text));
    return TiledReader{map}.read();
}

} // namespace ledgehound::levels
