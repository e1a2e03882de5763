#include <ledgehound/io/import/terrain_detection.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound::levels {
namespace {

/// A material that an option can name.
struct MaterialOption {
    TerrainMaterial material;
    std::string_view flag;
    std::vector<std::string> LevelImportOptions::*names;
};

/// Of two that apply to one thing, the first wins.
constexpr std::array materialOptions{
    MaterialOption{TerrainMaterial::Hazard, "--hazard", &LevelImportOptions::hazardLabels},
    MaterialOption{TerrainMaterial::Ladder, "--ladder", &LevelImportOptions::ladderLabels},
    MaterialOption{TerrainMaterial::OneWay, "--one-way", &LevelImportOptions::oneWayLabels},
    MaterialOption{TerrainMaterial::Solid, "--solid", &LevelImportOptions::solidLabels}};

/// What the labels of one collider, tile type or layer say.
struct LabelAnalysis {
    /// By an option.
    std::optional<TilePartMaterial> fromOption;
    /// By a name, for each of `materialOptions`.
    std::array<MaterialLabelMatch, materialOptions.size()> matches{};
    std::optional<bool> collides;
    bool passable = false;
};

LabelAnalysis analyzeLabels(const ImportLabels& labels, const LevelImportOptions& options) {
    LabelAnalysis analysis;
    if (labels.empty()) return analysis;
    for (std::size_t index = 0; index < materialOptions.size(); ++index) {
        const MaterialOption& kind = materialOptions[index];
        const ImportLabel* const label = findLabel(labels, options.*kind.names);
        if (label && label->isEnabled && !analysis.fromOption)
            analysis.fromOption = TilePartMaterial{kind.material, label->name};
        if ((options.*kind.names).empty()) analysis.matches[index] = matchMaterialLabels(labels, kind.material);
    }
    if (const ImportLabel* const mark = findCollisionLabel(labels)) analysis.collides = mark->isEnabled;
    analysis.passable = isLabeledNoCollision(labels);
    return analysis;
}

bool hasCollisionLabel(const ImportedTileType& tileType) {
    const ImportLabel* const mark = findCollisionLabel(tileType.labels);
    return mark && mark->isEnabled;
}
bool isWallTileType(const ImportedTileType& tileType) {
    return !hasLabel(tileType.labels, "platform") && (isLabeledGround(tileType.labels) || hasCollisionLabel(tileType));
}
bool isBackgroundLayer(const ImportedLayer& layer) {
    return !layer.scrolling.movesWithTerrain() || isLabeledDecoration(layer.labels);
}

/// How sure it is that a layer is the solid one. Only the surest layers of a level count.
enum class SolidLayerEvidence : std::uint8_t {
    None,
    OnlyCandidate,
    TileColliders,
    LabeledTiles,
    GroundLabel,
    CollisionLabel
};

/// The only IntGrid layer, or else the only tile layer. Among several, decoration does not count.
const ImportedLayer* findOnlyCandidateLayer(const ImportedLevel& level) {
    const bool hasValues = std::ranges::count(level.layers, ImportedLayerKind::IntGrid, &ImportedLayer::kind) > 0;
    std::vector<const ImportedLayer*> layers;
    for (const ImportedLayer& layer : level.layers)
        if (layer.kind == (hasValues ? ImportedLayerKind::IntGrid : ImportedLayerKind::Tiles)) layers.push_back(&layer);
    if (layers.size() > 1) std::erase_if(layers, [](const ImportedLayer* layer) { return isBackgroundLayer(*layer); });
    return layers.size() == 1 ? layers.front() : nullptr;
}

SolidLayerEvidence rateSolidLayer(const ImportedLayer& layer, const ImportedLayer* lone) {
    if (layer.kind == ImportedLayerKind::Image) return SolidLayerEvidence::None;
    if (const ImportLabel* label = findCollisionLabel(layer.labels))
        return label->isEnabled ? SolidLayerEvidence::CollisionLabel : SolidLayerEvidence::None;
    if (isLabeledNoCollision(layer.labels)) return SolidLayerEvidence::None;
    if (isLabeledGround(layer.labels) && !isBackgroundLayer(layer)) return SolidLayerEvidence::GroundLabel;
    // Ground in a group such as "Scenery" counts if there is no other.
    if (isLabeledGround(layer.labels) && layer.scrolling.movesWithTerrain()) return SolidLayerEvidence::OnlyCandidate;
    if (layer.kind != ImportedLayerKind::Objects && layer.scrolling.movesWithTerrain()) {
        if (std::ranges::any_of(layer.tileTypes, hasCollisionLabel)) return SolidLayerEvidence::LabeledTiles;
        if (std::ranges::any_of(layer.tileTypes, [&](const ImportedTileType& tileType) {
                return layer.kind == ImportedLayerKind::IntGrid ? isLabeledGround(tileType.labels)
                                                                : tileType.hasTilesetColliders;
            }))
            return SolidLayerEvidence::TileColliders;
    }
    return &layer == lone ? SolidLayerEvidence::OnlyCandidate : SolidLayerEvidence::None;
}

/// Decides what the tile types of one layer are.
class LayerTerrainDetector {
public:
    /// `evidence` is None unless this is one of the solid layers.
    LayerTerrainDetector(const ImportedLayer& layer, SolidLayerEvidence evidence, const LevelImportOptions& options)
        : layer_(layer), options_(options), evidence_(evidence), layerAnalysis_(analyzeLabels(layer.labels, options)),
          anyCollisionLabel_(std::ranges::any_of(layer.tileTypes, hasCollisionLabel)),
          anyWall_(layer.kind == ImportedLayerKind::IntGrid && std::ranges::any_of(layer.tileTypes, isWallTileType)) {
        isBackground_ = isBackgroundLayer(layer) && !layerAnalysis_.fromOption &&
                        (evidence == SolidLayerEvidence::None || !options.solidLabels.empty());
        // Tiles of a decorative layer are never hazards, but its ladders are often real. Parallax layers have neither.
        if (isBackground_) excludedMaterials_ = {TerrainMaterial::Hazard};
        if (isBackground_ && !layer.scrolling.movesWithTerrain()) {
            excludedMaterials_ = {TerrainMaterial::Hazard, TerrainMaterial::Ladder, TerrainMaterial::OneWay};
            layerAnalysis_.matches = {};
        }
    }

    std::vector<TilePartMaterial> detectParts(const ImportedTileType& tileType) const {
        const bool object = layer_.kind == ImportedLayerKind::Objects;
        if (layer_.kind == ImportedLayerKind::Image ||
            (object && (tileType.colliders.empty() || isLabeledPlayerStart(tileType.labels))))
            return {};
        const LabelAnalysis own = analyzeLabels(tileType.labels, options_);
        std::optional<TilePartMaterial> whole = detectPart(tileType, own, {});
        if (whole)
            whole->isHalfTileSpikes = whole->material == TerrainMaterial::Hazard && mentionsSpikes(whole->matchedLabel);
        if (tileType.colliders.empty()) return whole ? std::vector{*whole} : std::vector<TilePartMaterial>{};

        // The shapes of a ladder's tile are seldom the ladder itself.
        const bool ladder = !object && whole && whole->material == TerrainMaterial::Ladder;
        bool anyRung = false;
        std::vector<TilePartMaterial> terrainParts;
        for (std::size_t index = 0; index < tileType.colliders.size(); ++index) {
            const ImportLabels& labels = tileType.colliders[index].labels;
            auto terrainPart = labels.empty() ? whole : detectPart(tileType, own, labels);
            if (!terrainPart) continue;
            if (ladder && terrainPart->material == TerrainMaterial::Ladder) {
                const LabelAnalysis shape = analyzeLabels(labels, options_);
                if (!shape.fromOption && !matchMaterialLabels(labels, TerrainMaterial::Ladder).label) continue;
                anyRung = true;
            }
            terrainPart->colliderIndex = index;
            terrainParts.push_back(*terrainPart);
        }
        if (ladder && !anyRung) terrainParts.push_back(*whole);
        return terrainParts;
    }

private:
    /// A shape's labels override its tile's, which override its layer's. An option overrides any label.
    std::optional<TilePartMaterial> detectPart(const ImportedTileType& tileType, const LabelAnalysis& own,
                                               const ImportLabels& shapeLabels) const {
        const LabelAnalysis shape = analyzeLabels(shapeLabels, options_);
        TerrainMaterials explicitlyNegated;
        // A shape called `solid` is so even on a tile of spikes.
        const bool solidShape = hasLabel(shapeLabels, "solid");
        for (const LabelAnalysis* analysis : {&shape, &own, &layerAnalysis_}) {
            if (analysis->fromOption)
                return analysis == &layerAnalysis_ && analysis->fromOption->material == TerrainMaterial::Solid &&
                               isPassable(shape)
                           ? std::nullopt
                           : analysis->fromOption;
            for (std::size_t index = 0; index < materialOptions.size(); ++index) {
                const TerrainMaterial material = materialOptions[index].material;
                const MaterialLabelMatch& match = analysis->matches[index];
                if (match.explicitlyNegated) explicitlyNegated.set(material);
                const bool overruled = (analysis != &layerAnalysis_ && excludedMaterials_.has(material)) ||
                                       (analysis != &shape && solidShape) || explicitlyNegated.has(material);
                if (match.label && !overruled) return TilePartMaterial{material, match.label->name};
            }
        }
        const bool line = tileType.colliders.size() == 1 && !tileType.colliders[0].shape.closed;
        if (options_.oneWayLabels.empty() && (line || anyWall_) && !explicitlyNegated.has(TerrainMaterial::OneWay) &&
            !excludedMaterials_.has(TerrainMaterial::OneWay) &&
            (hasLabel(tileType.labels, "platform") || hasLabel(shapeLabels, "platform")))
            return TilePartMaterial{TerrainMaterial::OneWay, "platform"};
        if (!options_.solidLabels.empty() || !isSolid(tileType, own, shape)) return std::nullopt;
        return TilePartMaterial{TerrainMaterial::Solid, layer_.name};
    }

    static bool isPassable(const LabelAnalysis& analysis) { return analysis.passable || analysis.collides == false; }

    bool isSolid(const ImportedTileType& tileType, const LabelAnalysis& own, const LabelAnalysis& shape) const {
        const bool object = layer_.kind == ImportedLayerKind::Objects;
        const bool solidLayer = evidence_ != SolidLayerEvidence::None;
        if (isPassable(shape) || isPassable(own)) return false;
        if (own.collides || shape.collides) return solidLayer || (object && layer_.scrolling.movesWithTerrain());
        if (!solidLayer) return object && !tileType.isTileObject && !isBackground_ && isLabeledGround(tileType.labels);
        if (layer_.kind == ImportedLayerKind::IntGrid)
            return hasLabel(tileType.labels, "1") || isLabeledGround(tileType.labels) ||
                   (tileType.labels.size() == 1 && evidence_ >= SolidLayerEvidence::GroundLabel);
        // Where some are marked, those that are not are decoration.
        return (!anyCollisionLabel_ || (object && !tileType.isTileObject)) &&
               (evidence_ != SolidLayerEvidence::TileColliders || tileType.hasTilesetColliders);
    }

    const ImportedLayer& layer_;
    const LevelImportOptions& options_;
    SolidLayerEvidence evidence_;
    LabelAnalysis layerAnalysis_;
    bool anyCollisionLabel_;
    bool anyWall_;
    bool isBackground_ = false;
    /// What no name of a tile or shape can make on this layer.
    TerrainMaterials excludedMaterials_;
};

bool levelHasLabel(const ImportedLevel& level, const std::string& name) {
    const auto has = [&](const auto& thing) { return hasLabel(thing.labels, name); };
    return std::ranges::any_of(level.layers, [&](const ImportedLayer& layer) {
        return layer.kind != ImportedLayerKind::Image &&
               (has(layer) || std::ranges::any_of(layer.tileTypes, [&](const ImportedTileType& tileType) {
                    return has(tileType) || std::ranges::any_of(tileType.colliders, has);
                }));
    });
}

std::string formatLayerNames(const ImportedLevel& level) {
    std::vector<std::string> titles;
    for (const ImportedLayer& layer : level.layers)
        if (layer.kind != ImportedLayerKind::Image) titles.push_back(fmt::format("'{}'", layer.name));
    return titles.empty() ? "all empty" : fmt::to_string(fmt::join(titles, ", "));
}

void warnAboutUnmatchedNames(std::span<const LayerTilePartMaterials> layers, const LevelImportOptions& options,
                             Diagnostics& diagnostics) {
    std::map<TerrainMaterial, std::set<std::string>> reasons;
    for (const LayerTilePartMaterials& layer : layers)
        for (const std::vector<TilePartMaterial>& tileType : layer)
            for (const TilePartMaterial& terrainPart : tileType)
                reasons[terrainPart.material].insert(terrainPart.matchedLabel);
    for (const MaterialOption& kind : materialOptions)
        for (const std::string& name : options.*kind.names)
            if (std::ranges::none_of(reasons[kind.material],
                                     [&](const std::string& reason) { return hasLabel({{reason}}, name); }))
                diagnostics.warn({std::string{kind.flag}},
                                 fmt::format("{} {} has no effect: what has that name has no area, or is taken for "
                                             "something else",
                                             kind.flag, name));
}

} // namespace

std::vector<LayerTilePartMaterials> detectTerrain(const ImportedLevel& level, const LevelImportOptions& options,
                                                  Diagnostics& diagnostics) {
    for (const MaterialOption& kind : materialOptions)
        for (const std::string& name : options.*kind.names)
            if (!levelHasLabel(level, name))
                throw NoTerrainError{level.sourceNode.source(),
                                     fmt::format("{} {}: nothing in this level has that name; its layers are {}",
                                                 kind.flag, name, formatLayerNames(level))};

    const ImportedLayer* const lone = findOnlyCandidateLayer(level);
    std::vector<SolidLayerEvidence> evidence;
    for (const ImportedLayer& layer : level.layers) evidence.push_back(rateSolidLayer(layer, lone));
    const SolidLayerEvidence surest = evidence.empty() ? SolidLayerEvidence::None : std::ranges::max(evidence);

    std::vector<LayerTilePartMaterials> terrainParts(level.layers.size());
    bool hasStandableTile = false;
    for (std::size_t index = 0; index < terrainParts.size(); ++index) {
        const ImportedLayer& layer = level.layers[index];
        const LayerTerrainDetector detector{layer, evidence[index] == surest ? surest : SolidLayerEvidence::None,
                                            options};
        for (const ImportedTileType& tileType : layer.tileTypes)
            for (const TilePartMaterial& terrainPart : terrainParts[index].emplace_back(detector.detectParts(tileType)))
                hasStandableTile |= terrainPart.material == TerrainMaterial::Solid ||
                                    (terrainPart.material == TerrainMaterial::OneWay && !options.oneWayLabels.empty());
    }
    if (!hasStandableTile)
        throw NoTerrainError{level.sourceNode.source(),
                             fmt::format("cannot tell what is solid; name it with --solid NAME. The layers are {}",
                                         formatLayerNames(level))};
    warnAboutUnmatchedNames(terrainParts, options, diagnostics);
    return terrainParts;
}

} // namespace ledgehound::levels
