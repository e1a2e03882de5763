#include <ledgehound/io/levels/ldtk_tile_fit.hpp>

#include <fmt/format.h>

#include <map>

namespace ledgehound::levels {
namespace {

/// The items of a list, by the text of one of their members.
class ItemIndex {
public:
    ItemIndex(const Value& list, std::string_view key) {
        for (const Value& item : list.items)
            if (item[key].exists()) items_.emplace(item[key].text, &item);
    }
    const Value& operator[](const Value& id) const {
        static const Value unlisted;
        const auto found = items_.find(id.text);
        return found == items_.end() ? unlisted : *found->second;
    }

private:
    std::map<std::string_view, const Value*> items_;
};

/// The names of each value of an IntGrid layer: its own, and its group's.
std::map<double, Labels> valueNamesOf(const Value& definition, Allowances& allowed) {
    const ItemIndex groups{definition["intGridValuesGroups"], "uid"};
    std::map<double, Labels> names;
    double position = 0;
    for (const Value& value : definition["intGridValues"].items) {
        // Before LDtk 0.8, a value was its position in this list.
        Labels& labels = names[value["value"].number(++position)];
        for (const Value* name : {&value["identifier"], &groups[value["groupUid"]]["identifier"]})
            if (name->exists()) labels.push_back({name->text});
        allowed.spendOn(labels, value);
    }
    return names;
}

/// Row by row from the top. Before LDtk 0.8, only the cells with a value were listed, and values began at 0.
std::vector<double> valuesOf(const Value& written, std::size_t count) {
    if (written["intGridCsv"].exists() || !written["intGrid"].exists()) return written["intGridCsv"].numbers;
    std::vector<double> values(count);
    for (const Value& cell : written["intGrid"].items)
        values[static_cast<std::size_t>(cell["coordId"].whole(0, static_cast<int>(count) - 1))] =
            cell["v"].number() + 1;
    return values;
}

/// A tileset's enum tags for each tile, and its custom data where that is one plain name.
std::map<double, Labels> tileNamesOf(const Value& tileset, Allowances& allowed) {
    std::map<double, Labels> names;
    const auto add = [&](double id, const Value& name) {
        allowed.spendOn({{name.text}}, name);
        names[id].push_back({name.text});
    };
    for (const Value& tag : tileset["enumTags"].items)
        for (const double id : tag["tileIds"].numbers) add(id, tag["enumValueId"]);
    for (const Value& note : tileset["customData"].items)
        if (note["data"].text.find_first_of("=:\n") == std::string::npos) add(note["tileId"].number(), note["data"]);
    return names;
}

class LdtkReader {
public:
    LdtkReader(const Value& project, const Value& listed)
        : listed_(listed), layers_(project["defs"]["layers"], "uid"), tilesets_(project["defs"]["tilesets"], "uid"),
          entities_(project["defs"]["entities"], "uid"),
          level_{.name = listed["identifier"].text,
                 .written = listed.place(),
                 .cell = Vec2{1, 1} * std::max(1.0, project["defaultGridSize"].number(16)),
                 .bounds = Box{{}, listed.pair("pxWid", "pxHei")},
                 .background = colorOf(listed["__bgColor"])} {}

    Level read(const Value& instances) {
        allowed_.layers.spend(instances.items.size(), instances);
        readBackground();
        // LDtk lists layers from the front.
        for (auto written = instances.items.rbegin(); written != instances.items.rend(); ++written) readLayer(*written);
        return std::move(level_);
    }

private:
    void readBackground() {
        const Value& place = listed_["__bgPos"];
        const std::vector<double>& crop = place["cropRect"].numbers;
        if (listed_["bgRelPath"].text.empty() || crop.size() != 4) return;
        const Box anyImage{{}, {1e6, 1e6}};
        const std::size_t image = level_.images.add(listed_["bgRelPath"]);
        Box source = Box{{}, anyImage.clamp({crop[2], crop[3]})}.moved(anyImage.clamp({crop[0], crop[1]}));
        Brush brush{.area = Box{{}, timesEach(source.size(), place["scale"].pair())}.moved(place["topLeftPx"].pair())};
        if (const auto size = level_.images.sizeOf(image); size && listed_["bgPos"].text == "Repeat")
            brush.sprites = spritesFor({image, {}, {{}, *size}}, *level_.bounds,
                                       {TileRenderMode::Repeat, listed_.pair("bgPivotX", "bgPivotY")}, allowed_, place);
        else
            brush.sprites = {{{{{image, {}, source}}, brush.area.size()}, brush.area.centre()}};
        level_.layers.push_back({.kind = LayerKind::Image, .brushes = {brush}, .dabs = {Dab{}}});
    }

    /// An empty layer that is drawn as `written` is.
    Layer layerLike(const Value& written, const Value& definition, LayerKind kind) const {
        const std::string& title = written["__identifier"].text;
        Layer layer{.name = title, .kind = kind, .labels = {{title}}, .visible = written["visible"].flag(true)};
        if (kind != LayerKind::Objects) layer.grid = written["__gridSize"].number(level_.cell.x);
        layer.tint = opacityTint(written["__opacity"].number(1));
        const Vec2 lag = Box{}.grown(1).clamp(definition.pair("parallaxFactorX", "parallaxFactorY"));
        const bool scales = definition["parallaxScaling"].flag(true);
        layer.scrolling = {Vec2{1, 1} - lag, scales ? Vec2{} : level_.bounds->centre()};
        layer.zoom = scales ? std::max(0.01, 1 - lag.x) : 1;
        return layer;
    }

    void readLayer(const Value& written) {
        const Value& definition = layers_[written["layerDefUid"]];
        const Vec2 own = written.pair("pxOffsetX", "pxOffsetY") + definition.pair("pxOffsetX", "pxOffsetY");
        const Vec2 origin{written["__pxTotalOffsetX"].number(own.x), written["__pxTotalOffsetY"].number(own.y)};
        Layer values = layerLike(written, definition, LayerKind::Values);
        Layer tiles = layerLike(written, definition, LayerKind::Tiles);
        Layer entities = layerLike(written, definition, LayerKind::Objects);
        if (written["__type"].text == "IntGrid") {
            readValues(written, definition, origin, values);
            // Tiles that rules derive from an IntGrid only show it, so they do not share its name.
            tiles.name += " tiles";
            tiles.labels.clear();
        }
        readTiles(written, definition, origin, tiles);
        for (const Value& entity : written["entityInstances"].items) {
            entities.dabs.push_back({origin, entities.brushes.size()});
            allowed_.spendOn(entities.brushes.emplace_back(brushOf(entity)), entity);
        }
        for (Layer* layer : {&values, &tiles, &entities})
            if (!layer->dabs.empty()) level_.layers.push_back(std::move(*layer));
    }

    void readValues(const Value& written, const Value& definition, Vec2 origin, Layer& layer) {
        const double grid = *layer.grid;
        const auto width = static_cast<std::size_t>(written["__cWid"].whole(1, longestSide, 1));
        const std::size_t count = cellsIn(written.pair("__cWid", "__cHei"), written);
        allowed_.cells.spend(count, written);
        const std::vector<double> values = valuesOf(written, count);
        if (values.size() != count)
            written.refuse(fmt::format("this layer has {} values, which is not what its size needs", values.size()));
        std::map<double, Labels> names = valueNamesOf(definition, allowed_);
        std::map<double, std::size_t> known;
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index] == 0) continue;
            const auto [brush, fresh] = known.try_emplace(values[index], layer.brushes.size());
            allowed_.tiles.spend(1, written);
            if (fresh) {
                Labels labels = names[values[index]];
                labels.insert(labels.begin(), Label{fmt::to_string(values[index])});
                allowed_.spendOn(layer.brushes.emplace_back(Brush{labels, {{}, {grid, grid}}}), written);
            }
            const std::size_t row = index / width;
            layer.dabs.push_back(
                {origin + Vec2{static_cast<double>(index % width), static_cast<double>(row)} * grid, brush->second});
        }
    }

    std::optional<std::size_t> imageOf(const Value& tileset) {
        if (tileset["embedAtlas"].exists()) level_.undrawn.try_emplace("LDtk's built-in icons", tileset.place());
        return tileset["relPath"].text.empty() ? std::nullopt : std::optional{level_.images.add(tileset["relPath"])};
    }

    void readTiles(const Value& written, const Value& definition, Vec2 origin, Layer& layer) {
        const Value& tileset =
            tilesets_[written[written["__tilesetDefUid"].exists() ? "__tilesetDefUid" : "overrideTilesetUid"]];
        const auto [names, unread] = tileNames_.try_emplace(&tileset);
        if (unread) names->second = tileNamesOf(tileset, allowed_);
        const double side = tileset["tileGridSize"].number(*layer.grid);
        const Box square{{}, {side, side}};
        // The pivot lines up a tile that is not the size of the layer's cells.
        const Box area = square.moved(definition.pair("tilePivotX", "tilePivotY") * (*layer.grid - side));
        std::map<std::tuple<double, double, double, int, std::uint8_t>, std::size_t> known;
        for (const std::string_view list : {"autoLayerTiles", "gridTiles"})
            for (const Value& tile : written[list].items) {
                const double id = tile["t"].number();
                const Vec2 corner = tile["src"].pair();
                const int flips = tile["f"].whole(0, 3);
                const Color tint = opacityTint(tile["a"].number(1));
                const auto [index, fresh] =
                    known.try_emplace({id, corner.x, corner.y, flips, tint.alpha}, layer.brushes.size());
                layer.dabs.push_back({origin + tile["px"].pair(), index->second});
                if (!fresh) continue;
                const bool flipY = flips >= 2;
                Brush brush{.labels = names->second[id], .area = area, .down = {0, flipY ? -1.0 : 1.0}};
                if (const auto image = imageOf(tileset))
                    brush.sprites = {
                        {{{{*image, {}, square.moved(corner)}}, area.size(), flips % 2 == 1, flipY, 0, tint},
                         area.centre()}};
                allowed_.spendOn(layer.brushes.emplace_back(std::move(brush)), tile);
            }
    }

    Brush brushOf(const Value& entity) {
        const Value& definition = entities_[entity["defUid"]];
        const Vec2 size{entity["width"].number(definition["width"].number()),
                        entity["height"].number(definition["height"].number())};
        const Vec2 pivot = entity["__pivot"].exists() ? entity["__pivot"].pair() : definition.pair("pivotX", "pivotY");
        const Box area = Box{{}, size}.moved(entity["px"].pair() - timesEach(pivot, size));
        Brush brush{{{entity["__identifier"].text}}, area, {{Shape::box(Material::Solid, area)}}};
        brush.written = entity.place();
        for (const Value& tag : entity["__tags"].items) brush.labels.push_back({tag.text});
        for (const Value& field : entity["fieldInstances"].items)
            if (const std::string& type = field["__type"].text;
                type == "Bool" || (type.find("Enum") != std::string::npos && !field["__value"].text.empty()))
                addProperty(brush.labels, field["__identifier"].text,
                            field["__value"].exists() ? field["__value"].text : "false");

        const Value& tile = entity["__tile"];
        const Value& tileset = tilesets_[tile["tilesetUid"]];
        // The built-in icons of entities are for the editor alone.
        if (tileset["relPath"].text.empty()) return brush;
        const Box source = Box{{}, tile.pair("w", "h")}.moved(tile.pair("x", "y"));
        const TileFit fit{
            enumNamed<TileRenderMode>(definition["tileRenderMode"].text).value_or(TileRenderMode::FitInside), pivot,
            definition["nineSliceBorders"].numbers};
        brush.sprites = spritesFor({level_.images.add(tileset["relPath"]), {}, source}, area, fit, allowed_, entity);
        for (PlacedSprite& placed : brush.sprites)
            placed.sprite.tint = opacityTint(definition["tileOpacity"].number(1));
        return brush;
    }

    const Value& listed_;
    ItemIndex layers_;
    ItemIndex tilesets_;
    ItemIndex entities_;
    std::map<const Value*, std::map<double, Labels>> tileNames_;
    Level level_;
    Allowances allowed_;
};

} // namespace

std::vector<const Value*> ldtkLevelsOf(const Value& project, std::string_view name) {
    std::vector<const Value*> levels;
    for (const Value& level : project["levels"].items) levels.push_back(&level);
    for (const Value& world : project["worlds"].items)
        for (const Value& level : world["levels"].items) levels.push_back(&level);
    if (levels.empty()) project.refuse("this project has no level");
    if (name.empty()) return levels;
    std::vector<std::string_view> known;
    for (const Value* level : levels)
        if (known.emplace_back((*level)["identifier"].text) == name) return {level};
    project.refuse(fmt::format("there is no level '{}'; --level can be {}", name, fmt::join(known, ", ")));
}

Level readLdtk(const Value& project, const Value& listed) {
    const Value& path = listed["externalRelPath"];
    const bool external = !listed["layerInstances"].exists() && path.exists();
    const Value separate = external ? readDocument(path.path(), &path) : Value{};
    const Value& layers = (external ? separate : listed)["layerInstances"];
    if (!layers.exists()) listed.refuse("this level has no layers, here or in a file of its own");
    return LdtkReader{project, listed}.read(layers);
}

} // namespace ledgehound::levels
