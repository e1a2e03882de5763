#include <ledgehound/io/levels/tile_data.hpp>
#include <ledgehound/io/levels/tiled_brushes.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace ledgehound::levels {
namespace {

/// The objects that others point at. A line among them is a route to follow, not ground.
void findTargets(const Value& value, std::set<std::string>& ids) {
    if (value["type"].text == "object" && value["value"].exists()) ids.insert(value["value"].text);
    for (const Value& item : value.items) findTargets(item, ids);
}

class TiledReader {
public:
    explicit TiledReader(const Value& map) : map_(map), brushes_(map, level_) { findTargets(map["layers"], targets_); }

    Level read() {
        constexpr int largestTile = 65'536;
        level_.written = map_.place();
        level_.cell = {static_cast<double>(map_["tilewidth"].whole(1, largestTile, 1)),
                       static_cast<double>(map_["tileheight"].whole(1, largestTile, 1))};
        level_.background = colorOf(map_["backgroundcolor"]);
        if (!map_["infinite"].flag()) {
            const Vec2 size = map_.pair("width", "height");
            cellsIn(size, map_);
            level_.bounds = Box{{}, timesEach(size, level_.cell)};
        }
        readGroup(map_, {}, {.scrolling = {.origin = map_.pair("parallaxoriginx", "parallaxoriginy")}});
        return std::move(level_);
    }

private:
    /// An empty layer with what `written` says of itself, and what it has from its group.
    Layer layerOf(const Value& written, const Layer& group) {
        Layer layer{.name = written["name"].text, .labels = labelsOf(written)};
        layer.labels.push_back({layer.name});
        layer.labels.insert(layer.labels.end(), group.labels.begin(), group.labels.end());
        layer.visible = group.visible && written["visible"].flag(true);
        layer.tint = multiplied(multiplied(group.tint, colorOf(written["tintcolor"]).value_or(Color{})),
                                opacityTint(written["opacity"].number(1)));
        layer.scrolling = group.scrolling;
        layer.scrolling.parallax =
            timesEach(group.scrolling.parallax, {written["parallaxx"].number(1), written["parallaxy"].number(1)});
        constexpr double fastest = 1000;
        layer.scrolling.parallax = Box{}.grown(fastest).clamp(layer.scrolling.parallax);
        if (const Value& mode = written["mode"]; layer.visible && !mode.text.empty() && mode.text != "normal")
            level_.undrawn.try_emplace("blend modes", written.place());
        return layer;
    }

    void readGroup(const Value& group, Vec2 offset, const Layer& inherited) {
        for (const Value& child : group["layers"].items) {
            const std::string& type = child["type"].text;
            const Vec2 origin = offset + child.pair("offsetx", "offsety");
            Layer layer = layerOf(child, inherited);
            allowed_.layers.spend(1, child);
            allowed_.spendOn(layer.labels, child);
            if (type == "group") readGroup(child, origin, layer);
            if (type == "tilelayer") readTiles(child, origin, layer);
            if (type == "objectgroup") readObjects(child, origin, layer);
            if (type == "imagelayer") readImage(child, origin, layer);
            if (!layer.dabs.empty()) level_.layers.push_back(std::move(layer));
        }
    }

    void readTiles(const Value& written, Vec2 origin, Layer& layer) {
        const std::string& order = map_["renderorder"].text;
        layer.kind = LayerKind::Tiles;
        layer.drawOrder = {order.starts_with("left") ? -1.0 : 1.0, order.ends_with("up") ? -1.0 : 1.0};
        std::unordered_map<std::uint32_t, std::size_t> known;
        const auto readChunk = [&](const Value& chunk) {
            const Vec2 size = chunk.pair("width", "height");
            const std::size_t count = cellsIn(size, written);
            allowed_.cells.spend(count, written);
            const std::vector<std::uint32_t> ids = tileIdsOf(chunk["data"], written, count);
            allowed_.tiles.spend(count - static_cast<std::size_t>(std::ranges::count(ids, 0U)), written);
            const Vec2 first = chunk.pair("x", "y");
            const auto width = static_cast<std::size_t>(size.x);
            for (std::size_t index = 0; index < count; ++index) {
                if (ids[index] == 0) continue;
                const auto [brush, fresh] = known.try_emplace(ids[index], layer.brushes.size());
                if (fresh) allowed_.spendOn(layer.brushes.emplace_back(brushes_.tile(ids[index], written)), written);
                const std::size_t row = index / width;
                const Vec2 cell = first + Vec2{static_cast<double>(index % width), static_cast<double>(row + 1)};
                layer.dabs.push_back({origin + timesEach(cell, level_.cell), brush->second});
            }
        };
        const bool chunked = written["chunks"].exists() || map_["infinite"].text == "1";
        if (!chunked) readChunk(written);
        for (const Value& chunk : written["chunks"].items) readChunk(chunk);
    }

    void readObjects(const Value& written, Vec2 origin, Layer& layer) {
        layer.kind = LayerKind::Objects;
        layer.drawOrder = {0, written["draworder"].text == "index" ? 0.0 : 1.0};
        for (const Value& object : written["objects"].items) {
            Brush brush = brushes_.object(object);
            allowed_.spendOn(brush, object);
            const bool line = !brush.tileObject && !brush.colliders.empty() && !brush.colliders[0].shape.closed;
            if (line && targets_.contains(object["id"].text)) continue;
            if (layer.visible && object["text"].exists()) level_.undrawn.try_emplace("text objects", object.place());
            brush.written = object.place();
            layer.dabs.push_back({origin + object.pair("x", "y"), layer.brushes.size()});
            layer.brushes.push_back(std::move(brush));
        }
    }

    void readImage(const Value& written, Vec2 origin, Layer& layer) {
        layer.kind = LayerKind::Image;
        layer.scrolling.repeatX = written["repeatx"].flag();
        layer.scrolling.repeatY = written["repeaty"].flag();
        const auto frame = brushes_.wholeImage(written);
        if (!frame) return;
        const Vec2 size = frame->source.size();
        layer.brushes.push_back({.area = frame->source, .sprites = {{{{*frame}, size}, size / 2}}});
        // Before Tiled 0.15, x and y were the offset.
        const bool hasOffset = written["offsetx"].exists() || written["offsety"].exists();
        layer.dabs.push_back({hasOffset ? origin : origin + written.pair("x", "y"), 0});
    }

    const Value& map_;
    Level level_;
    TiledBrushes brushes_;
    std::set<std::string> targets_;
    Allowances allowed_;
};

} // namespace

Level readTiled(const Value& map) {
    if (const Value& orientation = map["orientation"]; orientation.exists() && orientation.text != "orthogonal")
        orientation.refuse(fmt::format("this map is {}, and only an orthogonal map has a side view", orientation.text));
    return TiledReader{map}.read();
}

} // namespace ledgehound::levels
