#include <ledgehound/io/levels/level.hpp>

#include <fmt/format.h>

#include <map>

namespace ledgehound::levels {
namespace {

const Value& withUid(const Value& list, const Value& uid) {
    const auto found =
        std::ranges::find_if(list.items, [&](const Value& one) { return uid.exists() && one["uid"].text == uid.text; });
    return found == list.items.end() ? list["none"] : *found;
}

const Value& levelNamed(const Value& project, std::string_view name) {
    std::vector<const Value*> levels;
    for (const Value& level : project["levels"].items) levels.push_back(&level);
    for (const Value& world : project["worlds"].items)
        for (const Value& level : world["levels"].items) levels.push_back(&level);
    std::vector<std::string_view> known;
    for (const Value* level : levels) {
        if (name.empty() || (*level)["identifier"].text == name) return *level;
        known.emplace_back((*level)["identifier"].text);
    }
    if (known.empty()) project.refuse("this project has no level");
    project.refuse(fmt::format("there is no level '{}'; --level can be {}", name, fmt::join(known, ", ")));
}

void readValues(const Value& written, const Value& definition, Vec2 origin, Layer& layer, Allowances& allowed) {
    const double grid = written["__gridSize"].number();
    const auto width = static_cast<std::size_t>(written["__cWid"].whole(1, longestSide, 1));
    const std::vector<double>& values = written["intGridCsv"].numbers;
    if (values.size() != cellsIn(written.pair("__cWid", "__cHei"), written))
        written.refuse(fmt::format("this layer has {} values, which is not what its size needs", values.size()));
    std::map<double, std::size_t> known;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (values[index] == 0) continue;
        const auto [brush, fresh] = known.try_emplace(values[index], layer.brushes.size());
        allowed.tiles.spend(1, written);
        if (fresh) {
            Labels labels{{fmt::to_string(values[index])}};
            for (const Value& value : definition["intGridValues"].items)
                if (value["value"].number() == values[index] && value["identifier"].exists())
                    labels.push_back({value["identifier"].text});
            allowed.spendOn(layer.brushes.emplace_back(Brush{labels, {{}, {grid, grid}}}), layer, written);
        }
        const std::size_t row = index / width;
        layer.dabs.push_back(
            {origin + Vec2{static_cast<double>(index % width), static_cast<double>(row)} * grid, brush->second});
    }
}

void readTiles(const Value& written, const Value& tileset, Vec2 origin, Layer& layer, Level& level,
               Allowances& allowed) {
    const double grid = tileset["tileGridSize"].number(written["__gridSize"].number());
    std::map<std::pair<double, int>, std::size_t> known;
    for (const std::string_view list : {"autoLayerTiles", "gridTiles"})
        for (const Value& tile : written[list].items) {
            const double id = tile["t"].number();
            const int flips = tile["f"].whole(0, 3);
            const auto [index, fresh] = known.try_emplace({id, flips}, layer.brushes.size());
            layer.dabs.push_back({origin + tile["px"].pair(), index->second});
            if (!fresh) continue;
            Brush& brush = layer.brushes.emplace_back(Brush{.area = {{}, {grid, grid}}});
            for (const Value& tag : tileset["enumTags"].items)
                if (std::ranges::count(tag["tileIds"].numbers, id) > 0)
                    brush.labels.push_back({tag["enumValueId"].text});
            allowed.spendOn(brush, layer, tile);
            if (tileset["relPath"].exists())
                brush.picture = {level.imageAt(tileset["relPath"].path()), brush.area.moved(tile["src"].pair()),
                                 brush.area, flips % 2 == 1, flips >= 2};
        }
}

void readEntities(const Value& written, Vec2 origin, Layer& layer, Allowances& allowed) {
    for (const Value& entity : written["entityInstances"].items) {
        const Vec2 size = entity.pair("width", "height");
        const Vec2 pivot = entity["__pivot"].pair();
        const Box area = Box{{}, size}.moved(entity["px"].pair() - Vec2{pivot.x * size.x, pivot.y * size.y});
        Brush brush{{{entity["__identifier"].text}}, area, {Shape::box(Material::Solid, area)}};
        for (const Value& tag : entity["__tags"].items) brush.labels.push_back({tag.text});
        for (const Value& field : entity["fieldInstances"].items)
            if (field["__type"].text == "Bool")
                brush.labels.push_back({field["__identifier"].text, field["__value"].text == "true", true});
        allowed.spendOn(brush, layer, entity);
        brush.written = entity.place();
        layer.dabs.push_back({origin, layer.brushes.size()});
        layer.brushes.push_back(std::move(brush));
    }
}

} // namespace

Level readLdtk(const Value& project, std::string_view name) {
    const Value& listed = levelNamed(project, name);
    const Value& path = listed["externalRelPath"];
    const bool external = !listed["layerInstances"].exists() && path.exists();
    const Value separate = external ? readDocument(path.path(), &path) : Value{};
    const Value& layers = (external ? separate : listed)["layerInstances"];
    if (!layers.exists()) listed.refuse("this level has no layers, here or in a file of its own");

    Level level{listed["identifier"].text, listed.place(), {}, {{}, listed.pair("pxWid", "pxHei")}};
    double grid = project["defaultGridSize"].number(16);
    Allowances allowed;
    allowed.layers.spend(layers.items.size(), layers);
    // LDtk lists layers from the front.
    for (auto written = layers.items.rbegin(); written != layers.items.rend(); ++written) {
        const std::string& title = (*written)["__identifier"].text;
        const Vec2 origin = written->pair("__pxTotalOffsetX", "__pxTotalOffsetY");
        Layer values{title, LayerKind::Values, {{title}}};
        Layer entities{title, LayerKind::Objects, {{title}}};
        // Tiles that rules derive from an IntGrid only dress it, so they do not share its name.
        const bool intGrid = (*written)["__type"].text == "IntGrid";
        Layer tiles{title + (intGrid ? " tiles" : ""), LayerKind::Tiles, intGrid ? Labels{} : values.labels,
                    (*written)["visible"].text != "false"};
        if (intGrid)
            readValues(*written, withUid(project["defs"]["layers"], (*written)["layerDefUid"]), origin, values,
                       allowed);
        if (!values.dabs.empty())
            level.cell.x = std::min(level.cell.x > 0 ? level.cell.x : 1e9, (*written)["__gridSize"].number(grid));
        readTiles(*written, withUid(project["defs"]["tilesets"], (*written)["__tilesetDefUid"]), origin, tiles, level,
                  allowed);
        readEntities(*written, origin, entities, allowed);
        for (Layer* layer : {&values, &tiles, &entities})
            if (!layer->dabs.empty()) level.layers.push_back(std::move(*layer));
    }
    grid = std::max(1.0, level.cell.x > 0 ? level.cell.x : grid);
    level.cell = {grid, grid};
    return level;
}

} // namespace ledgehound::levels
