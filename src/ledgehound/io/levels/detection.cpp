#include <ledgehound/io/levels/detection.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound::levels {
namespace {

/// A material that an option can name.
struct GivenKind {
    Material material;
    std::string_view flag;
    std::vector<std::string> LevelOptions::*names;
};

/// Of two that apply to one thing, the first wins.
constexpr std::array givenKinds{GivenKind{Material::Hazard, "--hazard", &LevelOptions::hazard},
                                GivenKind{Material::Ladder, "--ladder", &LevelOptions::ladder},
                                GivenKind{Material::OneWay, "--one-way", &LevelOptions::oneWay},
                                GivenKind{Material::Solid, "--solid", &LevelOptions::solid}};

/// What the labels of one collider, brush or layer say.
struct Reading {
    /// By an option.
    std::optional<Meaning> given;
    /// By a name, for each of `givenKinds`.
    std::array<Claim, givenKinds.size()> claims{};
    std::optional<bool> collides;
    bool passable = false;
};

Reading readingOf(const Labels& labels, const LevelOptions& options) {
    Reading reading;
    if (labels.empty()) return reading;
    for (std::size_t index = 0; index < givenKinds.size(); ++index) {
        const GivenKind& kind = givenKinds[index];
        const Label* const label = findLabel(labels, options.*kind.names);
        if (label && label->on && !reading.given) reading.given = Meaning{kind.material, label->name};
        if ((options.*kind.names).empty()) reading.claims[index] = claimOf(labels, kind.material);
    }
    if (const Label* const mark = collisionLabel(labels)) reading.collides = mark->on;
    reading.passable = marksNoCollision(labels);
    return reading;
}

bool marked(const Brush& brush) {
    const Label* const mark = collisionLabel(brush.labels);
    return mark && mark->on;
}
bool isWall(const Brush& brush) {
    return !isCalled(brush.labels, "platform") && (marksGround(brush.labels) || marked(brush));
}
bool isBackdrop(const Layer& layer) { return !layer.scrolling.fixed() || marksDecoration(layer.labels); }

/// How sure it is that a layer is the solid one. Only the surest layers of a level count.
enum class Evidence : std::uint8_t { None, Alone, Shapes, Marks, Ground, Collision };

/// The only IntGrid layer, or else the only tile layer. Among several, decoration does not count.
const Layer* loneLayerOf(const Level& level) {
    const bool hasValues = std::ranges::count(level.layers, LayerKind::Values, &Layer::kind) > 0;
    std::vector<const Layer*> layers;
    for (const Layer& layer : level.layers)
        if (layer.kind == (hasValues ? LayerKind::Values : LayerKind::Tiles)) layers.push_back(&layer);
    if (layers.size() > 1) std::erase_if(layers, [](const Layer* layer) { return isBackdrop(*layer); });
    return layers.size() == 1 ? layers.front() : nullptr;
}

Evidence evidenceFor(const Layer& layer, const Layer* lone) {
    if (layer.kind == LayerKind::Image) return Evidence::None;
    if (const Label* label = collisionLabel(layer.labels)) return label->on ? Evidence::Collision : Evidence::None;
    if (marksNoCollision(layer.labels)) return Evidence::None;
    if (marksGround(layer.labels) && !isBackdrop(layer)) return Evidence::Ground;
    // Ground in a group such as "Scenery" counts if there is no other.
    if (marksGround(layer.labels) && layer.scrolling.fixed()) return Evidence::Alone;
    if (layer.kind != LayerKind::Objects && layer.scrolling.fixed()) {
        if (std::ranges::any_of(layer.brushes, marked)) return Evidence::Marks;
        if (std::ranges::any_of(layer.brushes, [&](const Brush& brush) {
                return layer.kind == LayerKind::Values ? marksGround(brush.labels) : brush.shapedTile;
            }))
            return Evidence::Shapes;
    }
    return &layer == lone ? Evidence::Alone : Evidence::None;
}

/// Decides what the brushes of one layer are.
class LayerDetector {
public:
    /// `evidence` is None unless this is one of the solid layers.
    LayerDetector(const Layer& layer, Evidence evidence, const LevelOptions& options)
        : layer_(layer), options_(options), evidence_(evidence), reading_(readingOf(layer.labels, options)),
          anyMarked_(std::ranges::any_of(layer.brushes, marked)),
          anyWall_(layer.kind == LayerKind::Values && std::ranges::any_of(layer.brushes, isWall)) {
        backdrop_ = isBackdrop(layer) && !reading_.given && (evidence == Evidence::None || !options.solid.empty());
        // The tiles of a decorative layer never hurt, but its ladders are often real. Nothing that scrolls is.
        if (backdrop_) denied_ = {Material::Hazard};
        if (backdrop_ && !layer.scrolling.fixed()) {
            denied_ = {Material::Hazard, Material::Ladder, Material::OneWay};
            reading_.claims = {};
        }
    }

    std::vector<Meaning> meaningsOf(const Brush& brush) const {
        const bool object = layer_.kind == LayerKind::Objects;
        if (layer_.kind == LayerKind::Image || (object && (brush.colliders.empty() || marksStart(brush.labels))))
            return {};
        const Reading own = readingOf(brush.labels, options_);
        std::optional<Meaning> whole = meaningOf(brush, own, {});
        if (whole) whole->spikes = whole->material == Material::Hazard && mentionsSpikes(whole->because);
        if (brush.colliders.empty()) return whole ? std::vector{*whole} : std::vector<Meaning>{};

        // The shapes of a ladder's tile are seldom the ladder itself.
        const bool ladder = !object && whole && whole->material == Material::Ladder;
        bool anyRung = false;
        std::vector<Meaning> meanings;
        for (std::size_t index = 0; index < brush.colliders.size(); ++index) {
            const Labels& labels = brush.colliders[index].labels;
            auto meaning = labels.empty() ? whole : meaningOf(brush, own, labels);
            if (!meaning) continue;
            if (ladder && meaning->material == Material::Ladder) {
                const Reading shape = readingOf(labels, options_);
                if (!shape.given && !claimOf(labels, Material::Ladder).label) continue;
                anyRung = true;
            }
            meaning->collider = index;
            meanings.push_back(*meaning);
        }
        if (ladder && !anyRung) meanings.push_back(*whole);
        return meanings;
    }

private:
    /// What is said of a shape beats what is said of its tile, and that of its layer. An option beats a guess.
    std::optional<Meaning> meaningOf(const Brush& brush, const Reading& own, const Labels& shapeLabels) const {
        const Reading shape = readingOf(shapeLabels, options_);
        Materials denied;
        // A shape called `solid` is so even on a tile of spikes.
        const bool solidShape = isCalled(shapeLabels, "solid");
        for (const Reading* reading : {&shape, &own, &reading_}) {
            if (reading->given)
                return reading == &reading_ && reading->given->material == Material::Solid && isPassable(shape)
                           ? std::nullopt
                           : reading->given;
            for (std::size_t index = 0; index < givenKinds.size(); ++index) {
                const Material material = givenKinds[index].material;
                const Claim& claim = reading->claims[index];
                if (claim.denied) denied.set(material);
                const bool overruled = (reading != &reading_ && denied_.has(material)) ||
                                       (reading != &shape && solidShape) || denied.has(material);
                if (claim.label && !overruled) return Meaning{material, claim.label->name};
            }
        }
        const bool line = brush.colliders.size() == 1 && !brush.colliders[0].shape.closed;
        if (options_.oneWay.empty() && (line || anyWall_) && !denied.has(Material::OneWay) &&
            !denied_.has(Material::OneWay) && (isCalled(brush.labels, "platform") || isCalled(shapeLabels, "platform")))
            return Meaning{Material::OneWay, "platform"};
        if (!options_.solid.empty() || !isSolid(brush, own, shape)) return std::nullopt;
        return Meaning{Material::Solid, layer_.name};
    }

    static bool isPassable(const Reading& reading) { return reading.passable || reading.collides == false; }

    bool isSolid(const Brush& brush, const Reading& own, const Reading& shape) const {
        const bool object = layer_.kind == LayerKind::Objects;
        const bool solidLayer = evidence_ != Evidence::None;
        if (isPassable(shape) || isPassable(own)) return false;
        if (own.collides || shape.collides) return solidLayer || (object && layer_.scrolling.fixed());
        if (!solidLayer) return object && !brush.tileObject && !backdrop_ && marksGround(brush.labels);
        if (layer_.kind == LayerKind::Values)
            return isCalled(brush.labels, "1") || marksGround(brush.labels) ||
                   (brush.labels.size() == 1 && evidence_ >= Evidence::Ground);
        // Where some are marked, those that are not are decoration.
        return (!anyMarked_ || (object && !brush.tileObject)) && (evidence_ != Evidence::Shapes || brush.shapedTile);
    }

    const Layer& layer_;
    const LevelOptions& options_;
    Evidence evidence_;
    Reading reading_;
    bool anyMarked_;
    bool anyWall_;
    bool backdrop_ = false;
    /// What no name of a tile or shape can make on this layer.
    Materials denied_;
};

bool anythingIsCalled(const Level& level, const std::string& name) {
    const auto has = [&](const auto& thing) { return isCalled(thing.labels, name); };
    return std::ranges::any_of(level.layers, [&](const Layer& layer) {
        return layer.kind != LayerKind::Image &&
               (has(layer) || std::ranges::any_of(layer.brushes, [&](const Brush& brush) {
                    return has(brush) || std::ranges::any_of(brush.colliders, has);
                }));
    });
}

std::string titlesOfLayers(const Level& level) {
    std::vector<std::string> titles;
    for (const Layer& layer : level.layers)
        if (layer.kind != LayerKind::Image) titles.push_back(fmt::format("'{}'", layer.name));
    return titles.empty() ? "all empty" : fmt::to_string(fmt::join(titles, ", "));
}

void warnOfIdleNames(std::span<const LayerMeanings> layers, const LevelOptions& options, Diagnostics& diagnostics) {
    std::map<Material, std::set<std::string>> reasons;
    for (const LayerMeanings& layer : layers)
        for (const std::vector<Meaning>& brush : layer)
            for (const Meaning& meaning : brush) reasons[meaning.material].insert(meaning.because);
    for (const GivenKind& kind : givenKinds)
        for (const std::string& name : options.*kind.names)
            if (std::ranges::none_of(reasons[kind.material],
                                     [&](const std::string& reason) { return isCalled({{reason}}, name); }))
                diagnostics.warn({std::string{kind.flag}},
                                 fmt::format("{} {} has no effect: what has that name has no area, or is taken for "
                                             "something else",
                                             kind.flag, name));
}

} // namespace

std::vector<LayerMeanings> detectTerrain(const Level& level, const LevelOptions& options, Diagnostics& diagnostics) {
    for (const GivenKind& kind : givenKinds)
        for (const std::string& name : options.*kind.names)
            if (!anythingIsCalled(level, name))
                throw NoTerrainFound{level.written.source(),
                                     fmt::format("{} {}: nothing in this level has that name; its layers are {}",
                                                 kind.flag, name, titlesOfLayers(level))};

    const Layer* const lone = loneLayerOf(level);
    std::vector<Evidence> evidence;
    for (const Layer& layer : level.layers) evidence.push_back(evidenceFor(layer, lone));
    const Evidence surest = evidence.empty() ? Evidence::None : std::ranges::max(evidence);

    std::vector<LayerMeanings> meanings(level.layers.size());
    bool footing = false;
    for (std::size_t index = 0; index < meanings.size(); ++index) {
        const Layer& layer = level.layers[index];
        const LayerDetector detector{layer, evidence[index] == surest ? surest : Evidence::None, options};
        for (const Brush& brush : layer.brushes)
            for (const Meaning& meaning : meanings[index].emplace_back(detector.meaningsOf(brush)))
                footing |= meaning.material == Material::Solid ||
                           (meaning.material == Material::OneWay && !options.oneWay.empty());
    }
    if (!footing)
        throw NoTerrainFound{level.written.source(),
                             fmt::format("cannot tell what is solid; name it with --solid NAME. The layers are {}",
                                         titlesOfLayers(level))};
    warnOfIdleNames(meanings, options, diagnostics);
    return meanings;
}

} // namespace ledgehound::levels
