#include <ledgehound/io/import/ldtk_tile_fit.hpp>

#include <fmt/format.h>

#include <map>

namespace ledgehound::levels {
namespace {

/// The items of a list, by the text of one of their members.
class JsonListIndex {
public:
    JsonListIndex(const JsonNode& list, std::string_view key) {
        for (const JsonNode& item : list.items)
            if (item[key].exists()) items_.emplace(item[key].text, &item);
    }
    const JsonNode& operator[](const JsonNode& id) const {
        static const JsonNode unlisted;
        const auto found = items_.find(id.text);
        return found == items_.end() ? unlisted : *found->second;
    }

private:
    std::map<std::string_view, const JsonNode*> items_;
};

/// The names of each value of an IntGrid layer: its own, and its group's.
std::map<double, ImportLabels> readIntGridLabels(const JsonNode& definition, LevelImportLimits& importLimits) {
    const JsonListIndex groups{definition["intGridValuesGroups"], "uid"};
    std::map<double, ImportLabels> names;
    double position = 0;
    for (const JsonNode& value : definition["intGridValues"].items) {
        // Before LDtk 0.8, a value was its position in this list.
        ImportLabels& labels = names[value["value"].asNumber(++position)];
        for (const JsonNode* name : {&value["identifier"], &groups[value["groupUid"]]["identifier"]})
            if (name->exists()) labels.push_back({name->text});
        importLimits.countAgainstLimits(labels, value);
    }
    return names;
}

/// Row by row from the top. Before LDtk 0.8, only the cells with a value were listed, and values began at 0.
std::vector<double> readIntGridValues(const JsonNode& sourceNode, std::size_t count) {
    if (sourceNode["intGridCsv"].exists() || !sourceNode["intGrid"].exists()) return sourceNode["intGridCsv"].numbers;
    std::vector<double> values(count);
    for (const JsonNode& cell : sourceNode["intGrid"].items)
        values[static_cast<std::size_t>(cell["coordId"].asInt(0, static_cast<int>(count) - 1))] =
            cell["v"].asNumber() + 1;
    return values;
}

/// A tileset's enum tags for each tile, and its custom data where that is one plain name.
std::map<double, ImportLabels> readTileLabels(const JsonNode& tileset, LevelImportLimits& importLimits) {
    std::map<double, ImportLabels> names;
    const auto add = [&](double id, const JsonNode& name) {
        importLimits.countAgainstLimits({{name.text}}, name);
        names[id].push_back({name.text});
    };
    for (const JsonNode& tag : tileset["enumTags"].items)
        for (const double id : tag["tileIds"].numbers) add(id, tag["enumValueId"]);
    for (const JsonNode& note : tileset["customData"].items)
        if (note["data"].text.find_first_of("=:\n") == std::string::npos) add(note["tileId"].asNumber(), note["data"]);
    return names;
}

class LdtkReader {
public:
    LdtkReader(const JsonNode& project, const JsonNode& listed)
        : levelEntry_(listed), layers_(project["defs"]["layers"], "uid"), tilesets_(project["defs"]["tilesets"], "uid"),
          entities_(project["defs"]["entities"], "uid"),
          level_{.name = listed["identifier"].text,
                 .sourceNode = listed.copyLocationOnly(),
                 .cellSizeInPixels = Vec2{1, 1} * std::max(1.0, project["defaultGridSize"].asNumber(16)),
                 .bounds = Box{{}, listed.asVec2("pxWid", "pxHei")},
                 .backgroundColor = parseHexColor(listed["__bgColor"])} {}

    ImportedLevel read(const JsonNode& instances) {
        importLimits_.layerLimit.consume(instances.items.size(), instances);
        readBackground();
        // LDtk lists layers from the front.
        for (auto sourceNode = instances.items.rbegin(); sourceNode != instances.items.rend(); ++sourceNode)
            readLayer(*sourceNode);
        return std::move(level_);
    }

private:
    void readBackground() {
        const JsonNode& place = levelEntry_["__bgPos"];
        const std::vector<double>& crop = place["cropRect"].numbers;
        if (levelEntry_["bgRelPath"].text.empty() || crop.size() != 4) return;
        const Box anyImage{{}, {1e6, 1e6}};
        const std::size_t image = level_.images.add(levelEntry_["bgRelPath"]);
        Box source = Box{{}, anyImage.clamp({crop[2], crop[3]})}.translated(anyImage.clamp({crop[0], crop[1]}));
        ImportedTileType tileType{.area =
                                      Box{{}, multiplyComponents(source.size(), place["scale"].asVec2())}.translated(
                                          place["topLeftPx"].asVec2())};
        if (const auto size = level_.images.sizeInPixels(image); size && levelEntry_["bgPos"].text == "Repeat")
            tileType.sprites = fitTileToArea({image, {}, {{}, *size}}, *level_.bounds,
                                             {TileRenderMode::Repeat, levelEntry_.asVec2("bgPivotX", "bgPivotY")},
                                             importLimits_, place);
        else
            tileType.sprites = {{{{{image, {}, source}}, tileType.area.size()}, tileType.area.centre()}};
        level_.layers.push_back(
            {.kind = ImportedLayerKind::Image, .tileTypes = {tileType}, .instances = {TileInstance{}}});
    }

    /// An empty layer that is drawn as `sourceNode` is.
    ImportedLayer makeEmptyLayer(const JsonNode& sourceNode, const JsonNode& definition, ImportedLayerKind kind) const {
        const std::string& title = sourceNode["__identifier"].text;
        ImportedLayer layer{
            .name = title, .kind = kind, .labels = {{title}}, .visible = sourceNode["visible"].asBool(true)};
        if (kind != ImportedLayerKind::Objects)
            layer.gridCellSize = sourceNode["__gridSize"].asNumber(level_.cellSizeInPixels.x);
        layer.tint = whiteWithOpacity(sourceNode["__opacity"].asNumber(1));
        const Vec2 lag = Box{}.expanded(1).clamp(definition.asVec2("parallaxFactorX", "parallaxFactorY"));
        const bool scales = definition["parallaxScaling"].asBool(true);
        layer.scrolling = {Vec2{1, 1} - lag, scales ? Vec2{} : level_.bounds->centre()};
        layer.spriteScale = scales ? std::max(0.01, 1 - lag.x) : 1;
        return layer;
    }

    void readLayer(const JsonNode& sourceNode) {
        const JsonNode& definition = layers_[sourceNode["layerDefUid"]];
        const Vec2 own = sourceNode.asVec2("pxOffsetX", "pxOffsetY") + definition.asVec2("pxOffsetX", "pxOffsetY");
        const Vec2 origin{sourceNode["__pxTotalOffsetX"].asNumber(own.x),
                          sourceNode["__pxTotalOffsetY"].asNumber(own.y)};
        ImportedLayer values = makeEmptyLayer(sourceNode, definition, ImportedLayerKind::IntGrid);
        ImportedLayer tiles = makeEmptyLayer(sourceNode, definition, ImportedLayerKind::Tiles);
        ImportedLayer entities = makeEmptyLayer(sourceNode, definition, ImportedLayerKind::Objects);
        if (sourceNode["__type"].text == "IntGrid") {
            readIntGridLayer(sourceNode, definition, origin, values);
            // Tiles that rules derive from an IntGrid only show it, so they do not share its name.
            tiles.name += " tiles";
            tiles.labels.clear();
        }
        readTiles(sourceNode, definition, origin, tiles);
        for (const JsonNode& entity : sourceNode["entityInstances"].items) {
            entities.instances.push_back({origin, entities.tileTypes.size()});
            importLimits_.countAgainstLimits(entities.tileTypes.emplace_back(readEntity(entity)), entity);
        }
        for (ImportedLayer* layer : {&values, &tiles, &entities})
            if (!layer->instances.empty()) level_.layers.push_back(std::move(*layer));
    }

    void readIntGridLayer(const JsonNode& sourceNode, const JsonNode& definition, Vec2 origin, ImportedLayer& layer) {
        const double grid = *layer.gridCellSize;
        const auto width = static_cast<std::size_t>(sourceNode["__cWid"].asInt(1, maxLevelSideInCells, 1));
        const std::size_t count = validateAndCountCells(sourceNode.asVec2("__cWid", "__cHei"), sourceNode);
        importLimits_.cellLimit.consume(count, sourceNode);
        const std::vector<double> values = readIntGridValues(sourceNode, count);
        if (values.size() != count)
            sourceNode.throwError(
                fmt::format("this layer has {} values, which is not what its size needs", values.size()));
        std::map<double, ImportLabels> names = readIntGridLabels(definition, importLimits_);
        std::map<double, std::size_t> known;
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (values[index] == 0) continue;
            const auto [tileType, fresh] = known.try_emplace(values[index], layer.tileTypes.size());
            importLimits_.tileLimit.consume(1, sourceNode);
            if (fresh) {
                ImportLabels labels = names[values[index]];
                labels.insert(labels.begin(), ImportLabel{fmt::to_string(values[index])});
                importLimits_.countAgainstLimits(
                    layer.tileTypes.emplace_back(ImportedTileType{labels, {{}, {grid, grid}}}), sourceNode);
            }
            const std::size_t row = index / width;
            layer.instances.push_back(
                {origin + Vec2{static_cast<double>(index % width), static_cast<double>(row)} * grid, tileType->second});
        }
    }

    std::optional<std::size_t> addTilesetImage(const JsonNode& tileset) {
        if (tileset["embedAtlas"].exists())
            level_.unsupportedEffects.try_emplace("LDtk's built-in icons", tileset.copyLocationOnly());
        return tileset["relPath"].text.empty() ? std::nullopt : std::optional{level_.images.add(tileset["relPath"])};
    }

    void readTiles(const JsonNode& sourceNode, const JsonNode& definition, Vec2 origin, ImportedLayer& layer) {
        const JsonNode& tileset =
            tilesets_[sourceNode[sourceNode["__tilesetDefUid"].exists() ? "__tilesetDefUid" : "overrideTilesetUid"]];
        const auto [names, unread] = tileNames_.try_emplace(&tileset);
        if (unread) names->second = readTileLabels(tileset, importLimits_);
        const double side = tileset["tileGridSize"].asNumber(*layer.gridCellSize);
        const Box square{{}, {side, side}};
        // The pivot lines up a tile that is not the size of the layer's cells.
        const Box area =
            square.translated(definition.asVec2("tilePivotX", "tilePivotY") * (*layer.gridCellSize - side));
        std::map<std::tuple<double, double, double, int, std::uint8_t>, std::size_t> known;
        for (const std::string_view list : {"autoLayerTiles", "gridTiles"})
            for (const JsonNode& tile : sourceNode[list].items) {
                const double id = tile["t"].asNumber();
                const Vec2 corner = tile["src"].asVec2();
                const int flips = tile["f"].asInt(0, 3);
                const Color tint = whiteWithOpacity(tile["a"].asNumber(1));
                const auto [index, fresh] =
                    known.try_emplace({id, corner.x, corner.y, flips, tint.alpha}, layer.tileTypes.size());
                layer.instances.push_back({origin + tile["px"].asVec2(), index->second});
                if (!fresh) continue;
                const bool flipY = flips >= 2;
                ImportedTileType tileType{
                    .labels = names->second[id], .area = area, .bottomEdgeDirection = {0, flipY ? -1.0 : 1.0}};
                if (const auto image = addTilesetImage(tileset))
                    tileType.sprites = {
                        {{{{*image, {}, square.translated(corner)}}, area.size(), flips % 2 == 1, flipY, 0, tint},
                         area.centre()}};
                importLimits_.countAgainstLimits(layer.tileTypes.emplace_back(std::move(tileType)), tile);
            }
    }

    ImportedTileType readEntity(const JsonNode& entity) {
        const JsonNode& definition = entities_[entity["defUid"]];
        const Vec2 size{entity["width"].asNumber(definition["width"].asNumber()),
                        entity["height"].asNumber(definition["height"].asNumber())};
        const Vec2 pivot =
            entity["__pivot"].exists() ? entity["__pivot"].asVec2() : definition.asVec2("pivotX", "pivotY");
        const Box area = Box{{}, size}.translated(entity["px"].asVec2() - multiplyComponents(pivot, size));
        ImportedTileType tileType{
            {{entity["__identifier"].text}}, area, {{TerrainShape::box(TerrainMaterial::Solid, area)}}};
        tileType.sourceNode = entity.copyLocationOnly();
        for (const JsonNode& tag : entity["__tags"].items) tileType.labels.push_back({tag.text});
        for (const JsonNode& field : entity["fieldInstances"].items)
            if (const std::string& type = field["__type"].text;
                type == "Bool" || (type.find("Enum") != std::string::npos && !field["__value"].text.empty()))
                addPropertyLabels(tileType.labels, field["__identifier"].text,
                                  field["__value"].exists() ? field["__value"].text : "false");

        const JsonNode& tile = entity["__tile"];
        const JsonNode& tileset = tilesets_[tile["tilesetUid"]];
        // The built-in icons of entities are for the editor alone.
        if (tileset["relPath"].text.empty()) return tileType;
        const Box source = Box{{}, tile.asVec2("w", "h")}.translated(tile.asVec2("x", "y"));
        const LdtkTileFitSettings fit{
            parseEnum<TileRenderMode>(definition["tileRenderMode"].text).value_or(TileRenderMode::FitInside), pivot,
            definition["nineSliceBorders"].numbers};
        tileType.sprites =
            fitTileToArea({level_.images.add(tileset["relPath"]), {}, source}, area, fit, importLimits_, entity);
        for (PlacedSprite& placed : tileType.sprites)
            placed.sprite.tint = whiteWithOpacity(definition["tileOpacity"].asNumber(1));
        return tileType;
    }

    const JsonNode& levelEntry_;
    JsonListIndex layers_;
    JsonListIndex tilesets_;
    JsonListIndex entities_;
    std::map<const JsonNode*, std::map<double, ImportLabels>> tileNames_;
    ImportedLevel level_;
    LevelImportLimits importLimits_;
};

} // namespace

std::vector<const JsonNode*> findLdtkLevels(const JsonNode& project, std::string_view name) {
    std::vector<const JsonNode*> levels;
    for (const JsonNode& level : project["levels"].items) levels.push_back(&level);
    for (const JsonNode& world : project["worlds"].items)
        for (const JsonNode& level : world["levels"].items) levels.push_back(&level);
    if (levels.empty()) project.throwError("this project has no level");
    if (name.empty()) return levels;
    std::vector<std::string_view> known;
    for (const JsonNode* level : levels)
        if (known.emplace_back((*level)["identifier"].text) == name) return {level};
    project.throwError(fmt::format("there is no level '{}'; --level can be {}", name, fmt::join(known, ", ")));
}

ImportedLevel readLdtkLevel(const JsonNode& project, const JsonNode& listed) {
    const JsonNode& path = listed["externalRelPath"];
    const bool external = !listed["layerInstances"].exists() && path.exists();
    const JsonNode separate = external ? readJsonOrXml(path.path(), &path) : JsonNode{};
    const JsonNode& layers = (external ? separate : listed)["layerInstances"];
    if (!layers.exists()) listed.throwError("this level has no layers, here or in a file of its own");
    return LdtkReader{project, listed}.read(layers);
}

} // namespace ledgehound::levels
