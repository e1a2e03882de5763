#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/import/build_scenery.hpp>
#include <ledgehound/io/import/build_terrain.hpp>
#include <ledgehound/io/import/import_level.hpp>
#include <ledgehound/physics/terrain.hpp>

#include <fmt/format.h>

#include <map>
#include <set>

namespace ledgehound {
namespace levels {
namespace {

class RoomBuilder {
public:
    RoomBuilder(const ImportedLevel& level, const RoomOptions& options, Diagnostics& diagnostics)
        : level_(level), options_(options), diagnostics_(diagnostics),
          terrainParts_(detectTerrain(level, options.data.importOptions, diagnostics)),
          levelTransform_(computeLevelTransform(level, terrainParts_, options.data.importOptions.cellsPerTile)) {}

    RoomDef build() {
        room_.name = level_.name;
        room_.terrain = buildTerrain(level_, terrainParts_, levelTransform_, diagnostics_);
        room_.importedPixels = {levelTransform_.tileSizeInPixels(),
                                levelTransform_.topLeft +
                                    Vec2{0, levelTransform_.sizeInCells.y * levelTransform_.cellSizeInPixels.y}};
        placeActors();
        room_.scenery = buildScenery(level_, terrainParts_, levelTransform_, actors_, diagnostics_);
        if (const auto& logImportDecision = options_.data.importOptions.logImportDecision)
            for (const std::string& line : {formatSummary(), formatUnusedLayers(), formatScaleAdvice()})
                if (!line.empty())
                    logImportDecision(fmt::format("{}{}: {}", level_.sourceNode.file->path.filename().string(),
                                                  level_.name.empty() ? "" : ", " + level_.name, line));
        return std::move(room_);
    }

private:
    /// The id and the size of the prop that an object is named after, or null. One that is terrain stays terrain.
    const std::pair<const std::string, Vec2>* findPropKind(const ImportedLayer& layer,
                                                           const TileInstance& instance) const {
        const LayerTilePartMaterials& terrain = terrainParts_[static_cast<std::size_t>(&layer - level_.layers.data())];
        if (!terrain[instance.tileTypeIndex].empty()) return nullptr;
        for (const auto& kind : options_.enemySizesById)
            if (kind.first.starts_with(propIdPrefix) &&
                hasLabel(layer.tileTypes[instance.tileTypeIndex].labels, kind.first.substr(propIdPrefix.size())))
                return &kind;
        return nullptr;
    }

    /// Another game's actors have other sizes, so each goes to the nearest place where ours fits.
    void placeActors() {
        std::optional<Terrain> terrain;
        const auto standing = [&](const ImportedTileType& tileType, const TileInstance& instance,
                                  Vec2 size) -> std::optional<Vec2> {
            if (!terrain) terrain.emplace(room_.terrain);
            const Box room{{}, terrain->size()};
            const Box area = levelTransform_.toTiles(tileType.area.translated(instance.positionInPixels));
            const auto feet = terrain->findNearestFit(room.clamp({area.centre().x, area.min.y}), size);
            const bool fits = feet && room.contains(*feet);
            if ((!fits || !room.expanded(contactEpsilon).overlaps(area)) &&
                diagnostics_.all().size() < limits::maxDiagnostics)
                diagnostics_.warn(tileType.sourceNode.source(),
                                  fits ? "this object is outside the level, so it is moved in"
                                       : "this object fits nowhere near, so it is left out");
            return fits ? feet : std::nullopt;
        };
        ImportLimitCounter enemies{limits::maxRoomActors, "actors"};
        ImportLimitCounter props{maxProps, "props"};
        for (const ImportedLayer& layer : level_.layers)
            for (const TileInstance& instance : layer.kind == ImportedLayerKind::Objects
                                                    ? std::span{layer.instances}
                                                    : std::span<const TileInstance>{}) {
                const ImportedTileType& tileType = layer.tileTypes[instance.tileTypeIndex];
                const auto id = std::ranges::find_if(
                    options_.enemyIds, [&](const std::string& one) { return hasLabel(tileType.labels, one); });
                if (id != options_.enemyIds.end()) {
                    enemies.consume(1, tileType.sourceNode);
                    actors_.insert(&tileType);
                    const auto size = options_.enemySizesById.find(*id);
                    if (const auto feet = standing(
                            tileType, instance, size == options_.enemySizesById.end() ? BodyDef{}.size : size->second))
                        room_.actors.push_back({.id = *id, .at = *feet, .source = tileType.sourceNode.source()});
                } else if (const auto* const prop = findPropKind(layer, instance)) {
                    props.consume(1, tileType.sourceNode);
                    actors_.insert(&tileType);
                    if (const auto feet = standing(tileType, instance, prop->second))
                        room_.props.push_back({.id = prop->first.substr(propIdPrefix.size()),
                                               .at = *feet,
                                               .source = tileType.sourceNode.source()});
                } else if (isLabeledPlayerStart(tileType.labels) &&
                           (!room_.playerStart ||
                            (isLabeledPlayer(tileType.labels) && !isLabeledPlayer(playerObject_->labels)))) {
                    room_.playerStart = standing(tileType, instance, options_.playerSize);
                    room_.playerStartSourceLocation = tileType.sourceNode.source();
                    actors_.insert(&tileType);
                    playerObject_ = &tileType;
                }
            }
    }

    std::string formatSummary() const {
        std::map<TerrainMaterial, std::set<std::string>> found;
        for (const LayerTilePartMaterials& layer : terrainParts_)
            for (const std::vector<TilePartMaterial>& tileType : layer)
                for (const TilePartMaterial& terrainPart : tileType)
                    found[terrainPart.material].insert(terrainPart.matchedLabel);
        std::string text;
        for (const auto& [material, reasons] : found)
            text += fmt::format("{} from '{}'; ", nameOf(material), fmt::join(reasons, "', '"));
        text += room_.playerStart ? fmt::format("start at {:.4g},{:.4g}", room_.playerStart->x, room_.playerStart->y)
                                  : "no start, so a safe floor";
        if (!room_.props.empty()) text += fmt::format("; props: {}", room_.props.size());
        return room_.actors.empty() ? text : fmt::format("{}; enemies: {}", text, room_.actors.size());
    }

    /// The layers that gave no terrain, and the IntGrid values of other layers that gave none.
    std::string formatUnusedLayers() const {
        std::vector<std::string> unused;
        for (std::size_t index = 0; index < terrainParts_.size(); ++index) {
            const ImportedLayer& layer = level_.layers[index];
            if (!hasTerrain(terrainParts_[index])) {
                if (!layer.labels.empty()) unused.push_back(fmt::format("'{}'", layer.name));
                continue;
            }
            for (std::size_t number = 0; layer.kind == ImportedLayerKind::IntGrid && number < layer.tileTypes.size();
                 ++number)
                if (const ImportLabels& labels = layer.tileTypes[number].labels; terrainParts_[index][number].empty())
                    unused.push_back(fmt::format("value {}{} of '{}'", labels[0].name,
                                                 labels.size() > 1 ? fmt::format(" ('{}')", labels[1].name) : "",
                                                 layer.name));
        }
        return unused.empty() ? "" : fmt::format("no terrain from {}", fmt::join(unused, ", "));
    }

    /// The largest scale, in halves, at which our player is no taller than the level's own.
    std::string formatScaleAdvice() const {
        if (!playerObject_ || levelTransform_.cellsPerTile != 1) return "";
        std::optional<Range> ys;
        for (const ImportedCollider& collider : playerObject_->colliders)
            for (const Vec2 point : collider.shape.points)
                ys = ys.value_or(Range{point.y, point.y}).expandedToInclude(point.y);
        const double cells = ys.value_or(Range{}).size() / levelTransform_.cellSizeInPixels.y;
        const double scale = std::floor(2 * cells / options_.playerSize.y) / 2;
        if (scale < 2 || scale > LevelImportOptions::maxCellsPerTile) return "";
        return fmt::format("its player is {:.3g} cells tall and ours is {:.3g}; try --scale {}", cells,
                           options_.playerSize.y, scale);
    }

    const ImportedLevel& level_;
    const RoomOptions& options_;
    Diagnostics& diagnostics_;
    std::vector<LayerTilePartMaterials> terrainParts_;
    LevelTransform levelTransform_;
    RoomDef room_;
    /// The objects that became enemies or the start, and of these the start.
    std::set<const ImportedTileType*> actors_;
    const ImportedTileType* playerObject_ = nullptr;
};

bool isLdtk(const JsonNode& document) { return document["defs"].exists(); }

ImportedLevel readTiledLevelChecked(const JsonNode& document, const LevelImportOptions& options,
                                    Diagnostics& diagnostics) {
    if (!document["tilewidth"].exists() || (!document["layers"].exists() && document["type"].text != "map"))
        document.throwError("this is neither a Tiled map nor an LDtk project");
    warnAboutUnusedImportOptions({.levelName = options.levelName}, diagnostics);
    return readTiledMap(document);
}

/// Reports the ImportError that `read` throws, if any.
template <class Read> void catchImportError(const std::filesystem::path& file, Diagnostics& diagnostics, Read read) {
    try {
        read();
    } catch (const ImportError& importError) {
        diagnostics.error(importError.source.file.empty() ? SourceLocation{file.string()} : importError.source,
                          importError.what());
    }
}

std::size_t importLevels(const std::filesystem::path& file, const RoomOptions& options, std::size_t most,
                         Diagnostics& diagnostics, const std::function<void(RoomDef)>& take) {
    std::size_t count = 1;
    catchImportError(file, diagnostics, [&] {
        const auto build = [&](const ImportedLevel& level) { take(RoomBuilder{level, options, diagnostics}.build()); };
        const JsonNode document = readJsonOrXml(file);
        if (!isLdtk(document)) return build(readTiledLevelChecked(document, options.data.importOptions, diagnostics));
        const std::vector<const JsonNode*> listed = findLdtkLevels(document, options.data.importOptions.levelName);
        count = std::min(most, listed.size());
        // A project may have levels that are still empty, or that lack what an option names.
        std::vector<Diagnostic> passedOver;
        for (const JsonNode* level : std::span{listed}.first(count))
            catchImportError(file, diagnostics, [&] {
                try {
                    build(readLdtkLevel(document, *level));
                } catch (const NoTerrainError& importError) {
                    passedOver.push_back({Severity::Warning, importError.source, importError.what()});
                }
            });
        for (const auto& [severity, source, cause] : passedOver)
            diagnostics.add({passedOver.size() == count ? Severity::Error : severity, source, cause});
    });
    return count;
}

} // namespace
} // namespace levels

bool hasLevelExtension(const std::filesystem::path& file) {
    return std::ranges::count(names(".tmx", ".tmj", ".json", ".ldtk"), lowercaseExtension(file)) > 0;
}

std::optional<RoomDef> importLevel(const std::filesystem::path& file, const RoomOptions& options,
                                   Diagnostics& diagnostics) {
    std::optional<RoomDef> room;
    levels::importLevels(file, options, 1, diagnostics, [&](RoomDef first) { room = std::move(first); });
    return room;
}

std::size_t importEachLevel(const std::filesystem::path& file, const RoomOptions& options, Diagnostics& diagnostics,
                            const std::function<void(RoomDef)>& take) {
    return levels::importLevels(file, options, SIZE_MAX, diagnostics, take);
}

void warnAboutUnusedImportOptions(const LevelImportOptions& options, Diagnostics& diagnostics) {
    if (!options.levelName.empty())
        diagnostics.warn({"--level"}, "--level has no effect on a room that is not an LDtk project");
    for (const auto& [flag, given] : {std::pair{"--solid", !options.solidLabels.empty()},
                                      {"--one-way", !options.oneWayLabels.empty()},
                                      {"--ladder", !options.ladderLabels.empty()},
                                      {"--hazard", !options.hazardLabels.empty()},
                                      {"--scale", options.cellsPerTile != 1}})
        if (given)
            diagnostics.warn(
                {flag}, fmt::format("{} has no effect on a room that is not a Tiled map or an LDtk project", flag));
}

} // namespace ledgehound
