#include <ledgehound/io/levels/tile_data.hpp>
#include <ledgehound/io/levels/tiled_brushes.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace ledgehound::levels {
namespace {

bool shown(const Value& thing) { return thing["visible"].text != "false" && thing["visible"].text != "0"; }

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
        // An infinite map's own size means nothing: it is as large as what is in it.
        const bool infinite = map_["infinite"].text == "1" || map_["infinite"].text == "true";
        const Vec2 size = map_.pair("width", "height");
        if (!infinite) cellsIn(size, map_);
        readGroup(map_, {}, {});
        level_.bounds = infinite && filled_ ? *filled_ : Box{{}, {size.x * level_.cell.x, size.y * level_.cell.y}};
        return std::move(level_);
    }

private:
    void readGroup(const Value& group, Vec2 offset, const Layer& inherited) {
        for (const Value& child : group["layers"].items) {
            const std::string& type = child["type"].text;
            const Vec2 origin = offset + child.pair("offsetx", "offsety");
            Layer layer{child["name"].text, type == "objectgroup" ? LayerKind::Objects : LayerKind::Tiles,
                        labelsOf(child), inherited.visible && shown(child)};
            layer.labels.push_back({layer.name});
            layer.labels.insert(layer.labels.end(), inherited.labels.begin(), inherited.labels.end());
            allowed_.layers.spend(1, child);
            allowed_.spendOn(layer.labels, child);
            if (type == "group") readGroup(child, origin, layer);
            if (type == "tilelayer") readTiles(child, origin, layer);
            if (type == "objectgroup") readObjects(child, origin, layer);
            if (!layer.dabs.empty()) level_.layers.push_back(std::move(layer));
        }
    }

    void readTiles(const Value& written, Vec2 origin, Layer& layer) {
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
                if (fresh)
                    allowed_.spendOn(layer.brushes.emplace_back(brushes_.tile(ids[index], written)), layer, written);
                const std::size_t row = index / width;
                const Vec2 cell = first + Vec2{static_cast<double>(index % width), static_cast<double>(row + 1)};
                const Vec2 foot{cell.x * level_.cell.x, cell.y * level_.cell.y};
                const Box area = Box::spanning(foot, foot + Vec2{level_.cell.x, -level_.cell.y});
                filled_ = filled_.value_or(area).including(area);
                layer.dabs.push_back({origin + foot, brush->second});
            }
        };
        const bool chunked = written["chunks"].exists() || map_["infinite"].text == "1";
        if (!chunked) readChunk(written);
        for (const Value& chunk : written["chunks"].items) readChunk(chunk);
    }

    void readObjects(const Value& written, Vec2 origin, Layer& layer) {
        for (const Value& object : written["objects"].items) {
            Brush brush = brushes_.object(object);
            allowed_.spendOn(brush, layer, object);
            if (object["polyline"].exists() && targets_.contains(object["id"].text)) continue;
            if (!shown(object)) brush.picture.reset();
            brush.written = object.place();
            layer.dabs.push_back({origin, layer.brushes.size()});
            layer.brushes.push_back(std::move(brush));
        }
    }

    const Value& map_;
    Level level_;
    TiledBrushes brushes_;
    std::set<std::string> targets_;
    std::optional<Box> filled_;
    Allowances allowed_;
};

} // namespace

Level readTiled(const Value& map) {
    if (const Value& orientation = map["orientation"]; orientation.exists() && orientation.text != "orthogonal")
        orientation.refuse(fmt::format("this map is {}, and only an orthogonal map has a side view", orientation.text));
    return TiledReader{map}.read();
}

} // namespace ledgehound::levels
