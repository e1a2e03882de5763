#include <ledgehound/io/import/terrain_detection.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound::levels {
namespace {

/// A material that an option can name.
struct MaterialOption {
    TerrainMaterial material;
    std::string_view flag;
    std::vector<std::string> LevelOptions::*names;
};

/// Of two that apply to one thing, the first wins.
constexpr std::array materialOptions{MaterialOption{TerrainMaterial::Hazard, "--hazard", &LevelOptions::hazard},
                                     MaterialOption{TerrainMaterial::Ladder, "--ladder", &LevelOptions::ladder},
                                     MaterialOption{TerrainMaterial::OneWay, "--one-way", &LevelOptions::oneWay},
                                     MaterialOption{TerrainMaterial::Solid, "--solid", &LevelOptions::solid}};

/// What the labels of one collider, tile type or layer say.
struct LabelAnalysis {
    /// By an option.
    std::optional<TerrainPart> fromOption;
    /// By a name, for each of `materialOptions`.
    std::array<MaterialMatch, materialOptions.size()> matches{};
    std::optional<bool> collides;
    bool passable = false;
};

LabelAnalysis analyzeLabels(const Labels& labels, const LevelOptions& options) {
    LabelAnalysis analysis;
    if (labels.empty()) return analysis;
    for (std::size_t index = 0; index < materialOptions.size(); ++index) {
        const MaterialOption& kind = materialOptions[index];
        const Label* const label = findLabel(labels, options.*kind.names);
        if (label && label->on && !analysis.fromOption) analysis.fromOption = TerrainPart{kind.material, label->name};
        if ((options.*kind.names).empty()) analysis.matches[index] = matchMaterial(labels, kind.material);
    }
    if (const Label* const mark = findCollisionLabel(labels)) analysis.collides = mark->on;
    analysis.passable = isLabeledNoCollision(labels);
    return analysis;
}

bool hasCollisionLabel(const TileType& tileType) {
    const Label* const mark = findCollisionLabel(tileType.labels);
    return mark && mark->on;
}
bool isWallTileType(const TileType& tileType) {
    return !hasLabel(tileType.labels, "platform") && (isLabeledGround(tileType.labels) || hasCollisionLabel(tileType));
}
bool isBackgroundLayer(const Layer& layer) {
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
const Layer* findOnlyCandidateLayer(const ImportedLevel& level) {
    const bool hasValues = std::ranges::count(level.layers, LayerKind::IntGrid, &Layer::kind) > 0;
    std::vector<const Layer*> layers;
    for (const Layer& layer : level.layers)
        if (layer.kind == (hasValues ? LayerKind::IntGrid : LayerKind::Tiles)) layers.push_back(&layer);
    if (layers.size() > 1) std::erase_if(layers, [](const Layer* layer) { return isBackgroundLayer(*layer); });
    return layers.size() == 1 ? layers.front() : nullptr;
}

SolidLayerEvidence rateSolidLayer(const Layer& layer, const Layer* lone) {
    if (layer.kind == LayerKind::Image) return SolidLayerEvidence::None;
    if (const Label* label = findCollisionLabel(layer.labels))
        return label->on ? SolidLayerEvidence::CollisionLabel : SolidLayerEvidence::None;
    if (isLabeledNoCollision(layer.labels)) return SolidLayerEvidence::None;
    if (isLabeledGround(layer.labels) && !isBackgroundLayer(layer)) return SolidLayerEvidence::GroundLabel;
    // Ground in a group such as "Scenery" counts if there is no other.
    if (isLabeledGround(layer.labels) && layer.scrolling.movesWithTerrain()) return SolidLayerEvidence::OnlyCandidate;
    if (layer.kind != LayerKind::Objects && layer.scrolling.movesWithTerrain()) {
        if (std::ranges::any_of(layer.tileTypes, hasCollisionLabel)) return SolidLayerEvidence::LabeledTiles;
        if (std::ranges::any_of(layer.tileTypes, [&](const TileType& tileType) {
                return layer.kind == LayerKind::IntGrid ? isLabeledGround(tileType.labels)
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
    LayerTerrainDetector(const Layer& layer, SolidLayerEvidence evidence, const LevelOptions& options)
        : layer_(layer), options_(options), evidence_(evidence), layerAnalysis_(analyzeLabels(layer.labels, options)),
          anyCollisionLabel_(std::ranges::any_of(layer.tileTypes, hasCollisionLabel)),
          anyWall_(layer.kind == LayerKind::IntGrid && std::ranges::any_of(layer.tileTypes, isWallTileType)) {
        isBackground_ = isBackgroundLayer(layer) && !layerAnalysis_.fromOption &&
                        (evidence == SolidLayerEvidence::None || !options.solid.empty());
        // Tiles of a decorative layer are never hazards, but its ladders are often real. Parallax layers have neither.
        if (isBackground_) excludedMaterials_ = {TerrainMaterial::Hazard};
        if (isBackground_ && !layer.scrolling.movesWithTerrain()) {
            excludedMaterials_ = {TerrainMaterial::Hazard, TerrainMaterial::Ladder, TerrainMaterial::OneWay};
            layerAnalysis_.matches = {};
        }
    }

    std::vector<TerrainPart> detectParts(const TileType& tileType) const {
        const bool object = layer_.kind == LayerKind::Objects;
        if (layer_.kind == LayerKind::Image ||
            (object && (tileType.colliders.empty() || isLabeledStart(tileType.labels))))
            return {};
        const LabelAnalysis own = analyzeLabels(tileType.labels, options_);
        std::optional<TerrainPart> whole = detectPart(tileType, own, {});
        if (whole) whole->spikes = whole->material == TerrainMaterial::Hazard && mentionsSpikes(whole->matchedLabel);
        if (tileType.colliders.empty()) return whole ? std::vector{*whole} : std::vector<TerrainPart>{};

        // The shapes of a ladder's tile are seldom the ladder itself.
        const bool ladder = !object && whole && whole->material == TerrainMaterial::Ladder;
        bool anyRung = false;
        std::vector<TerrainPart> terrainParts;
        for (std::size_t index = 0; index < tileType.colliders.size(); ++index) {
            const Labels& labels = tileType.colliders[index].labels;
            auto terrainPart = labels.empty() ? whole : detectPart(tileType, own, labels);
            if (!terrainPart) continue;
            if (ladder && terrainPart->material == TerrainMaterial::Ladder) {
                const LabelAnalysis shape = analyzeLabels(labels, options_);
                if (!shape.fromOption && !matchMaterial(labels, TerrainMaterial::Ladder).label) continue;
                anyRung = true;
            }
            terrainPart->collider = index;
            terrainParts.push_back(*terrainPart);
        }
        if (ladder && !anyRung) terrainParts.push_back(*whole);
        return terrainParts;
    }

private:
    /// A shape's labels override its tile's, which override its layer's. An option overrides any label.
    std::optional<TerrainPart> detectPart(const TileType& tileType, const LabelAnalysis& own,
                                          const Labels& shapeLabels) const {
        const LabelAnalysis shape = analyzeLabels(shapeLabels, options_);
        TerrainMaterials denied;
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
                const MaterialMatch& match = analysis->matches[index];
                if (match.denied) denied.set(material);
                const bool overruled = (analysis != &layerAnalysis_ && excludedMaterials_.has(material)) ||
                                       (analysis != &shape && solidShape) || denied.has(material);
                if (match.label && !overruled) return TerrainPart{material, match.label->name};
            }
        }
        const bool line = tileType.colliders.size() == 1 && !tileType.colliders[0].shape.closed;
        if (options_.oneWay.empty() && (line || anyWall_) && !denied.has(TerrainMaterial::OneWay) &&
            !excludedMaterials_.has(TerrainMaterial::OneWay) &&
            (hasLabel(tileType.labels, "platform") || hasLabel(shapeLabels, "platform")))
            return TerrainPart{TerrainMaterial::OneWay, "platform"};
        if (!options_.solid.empty() || !isSolid(tileType, own, shape)) return std::nullopt;
        return TerrainPart{TerrainMaterial::Solid, layer_.name};
    }

    static bool isPassable(const LabelAnalysis& analysis) { return analysis.passable || analysis.collides == false; }

    bool isSolid(const TileType& tileType, const LabelAnalysis& own, const LabelAnalysis& shape) const {
        const bool object = layer_.kind == LayerKind::Objects;
        const bool solidLayer = evidence_ != SolidLayerEvidence::None;
        if (isPassable(shape) || isPassable(own)) return false;
        if (own.collides || shape.collides) return solidLayer || (object && layer_.scrolling.movesWithTerrain());
        if (!solidLayer) return object && !tileType.isTileObject && !isBackground_ && isLabeledGround(tileType.labels);
        if (layer_.kind == LayerKind::IntGrid)
            return hasLabel(tileType.labels, "1") || isLabeledGround(tileType.labels) ||
                   (tileType.labels.size() == 1 && evidence_ >= SolidLayerEvidence::GroundLabel);
        // Where some are marked, those that are not are decoration.
        return (!anyCollisionLabel_ || (object && !tileType.isTileObject)) &&
               (evidence_ != SolidLayerEvidence::TileColliders || tileType.hasTilesetColliders);
    }

    const Layer& layer_;
    const LevelOptions& options_;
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
    return std::ranges::any_of(level.layers, [&](const Layer& layer) {
        return layer.kind != LayerKind::Image &&
               (has(layer) || std::ranges::any_of(layer.tileTypes, [&](const TileType& tileType) {
                    return has(tileType) || std::ranges::any_of(tileType.colliders, has);
                }));
    });
}

std::string formatLayerNames(const ImportedLevel& level) {
    std::vector<std::string> titles;
    for (const Layer& layer : level.layers)
        if (layer.kind != LayerKind::Image) titles.push_back(fmt::format("'{}'", layer.name));
    return titles.empty() ? "all empty" : fmt::to_string(fmt::join(titles, ", "));
}

void warnAboutUnmatchedNames(std::span<const LayerTerrainParts> layers, const LevelOptions& options,
                             Diagnostics& diagnostics) {
    std::map<TerrainMaterial, std::set<std::string>> reasons;
    for (const LayerTerrainParts& layer : layers)
        for (const std::vector<TerrainPart>& tileType : layer)
            for (const TerrainPart& terrainPart : tileType)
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

std::vector<LayerTerrainParts> detectTerrain(const ImportedLevel& level, const LevelOptions& options,
                                             Diagnostics& diagnostics) {
    for (const MaterialOption& kind : materialOptions)
        for (const std::string& name : options.*kind.names)
            if (!levelHasLabel(level, name))
                throw NoTerrainError{level.sourceNode.source(),
                                     fmt::format("{} {}: nothing in this level has that name; its layers are {}",
                                                 kind.flag, name, formatLayerNames(level))};

    const Layer* const lone = findOnlyCandidateLayer(level);
    std::vector<SolidLayerEvidence> evidence;
    for (const Layer& layer : level.layers) evidence.push_back(rateSolidLayer(layer, lone));
    const SolidLayerEvidence surest = evidence.empty() ? SolidLayerEvidence::None : std::ranges::max(evidence);

    std::vector<LayerTerrainParts> terrainParts(level.layers.size());
    bool footing = false;
    for (std::size_t index = 0; index < terrainParts.size(); ++index) {
        const Layer& layer = level.layers[index];
        const LayerTerrainDetector detector{layer, evidence[index] == surest ? surest : SolidLayerEvidence::None,
                                            options};
        for (const TileType& tileType : layer.tileTypes)
            for (const TerrainPart& terrainPart : terrainParts[index].emplace_back(detector.detectParts(tileType)))
                footing |= terrainPart.material == TerrainMaterial::Solid ||
                           (terrainPart.material == TerrainMaterial::OneWay && !options.oneWay.empty());
    }
    if (!footing)
        throw NoTerrainError{level.sourceNode.source(),
                             fmt::format("cannot tell what is solid; name it with --solid NAME. The layers are {}",
                                         formatLayerNames(level))};
    warnAboutUnmatchedNames(terrainParts, options, diagnostics);
    return terrainParts;
}

} // namespace ledgehound::levels
