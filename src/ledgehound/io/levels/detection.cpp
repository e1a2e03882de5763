#include <ledgehound/io/levels/detection.hpp>

#include <fmt/format.h>

#include <cctype>

namespace ledgehound::levels {
namespace {

using Words = std::initializer_list<std::string_view>;

const Words collisionWords{"solid", "collision", "collide", "collider", "collidable", "issolid", "bodytypestatic"};
const Words groundWords{"ground", "platform", "terrain", "wall", "floor", "dirt", "stone", "rock", "brick", "block"};
const Words ghostWords{"nocollide", "nocollision", "sensor",      "issensor",  "bodytypedynamic",
                       "route",     "path",        "patrolroute", "patrolpath"};
const Words startWords{"player", "playerstart", "playerspawn", "playerspawnpoint", "spawnpoint",
                       "spawn",  "start",       "startpoint",  "mainplayer",       "hero"};
/// These count anywhere in a name.
const Words oneWayParts{"oneway", "jumpthrough", "dropthrough", "passthrough", "semisolid"};
const Words ladderParts{"ladder", "climbable"};
const Words hazardParts{"spike", "hazard", "lava", "lethal", "killzone", "deathzone", "donttouch"};

std::string plain(std::string_view name) {
    std::string word;
    for (const char letter : name)
        if (const auto byte = static_cast<unsigned char>(letter); byte > 127 || std::isalnum(byte) != 0)
            word += static_cast<char>(std::tolower(byte));
    if (word.size() > 1 && word.ends_with('s')) word.pop_back();
    return word;
}

/// "Ground Layer 2" and "collision_tiles" are ground and collision.
std::string stem(std::string_view name) {
    std::string word = plain(name.substr(0, name.find_last_not_of("0123456789") + 1));
    for (const std::string_view filler : {"layer", "level", "tile", "object", "map"})
        if (word.size() > filler.size() && word.ends_with(filler))
            word = plain(word.substr(0, word.size() - filler.size()));
    return word;
}

/// The first label that passes the test decides, even if it is switched off.
template <class Test> const Label* first(const Labels& labels, Test test) {
    const auto found = std::ranges::find_if(labels, test);
    return found == labels.end() ? nullptr : &*found;
}

const Label* amongWords(const Labels& labels, Words words) {
    return first(labels, [&](const Label& label) {
        return std::ranges::count(words, plain(label.name)) + std::ranges::count(words, stem(label.name)) > 0;
    });
}

const Label* withPart(const Labels& labels, Words parts) {
    return first(labels, [&](const Label& label) {
        const std::string word = plain(label.name);
        return label.name.find('=') == std::string::npos &&
               std::ranges::any_of(parts, [&](std::string_view part) { return word.find(part) != std::string::npos; });
    });
}

const Label* amongNames(const Labels& labels, std::span<const std::string> given) {
    return first(labels, [&](const Label& label) {
        return std::ranges::any_of(given, [&](const std::string& name) { return plain(name) == plain(label.name); });
    });
}

bool says(const Label* label) { return label && label->on; }
bool marked(const Brush& brush) { return says(amongWords(brush.labels, collisionWords)); }
bool isWall(const Brush& brush) {
    return !isCalled(brush.labels, "platform") && says(amongWords(brush.labels, groundWords));
}
bool isLine(const Brush& brush) { return brush.shapes.size() == 1 && !brush.shapes[0].closed; }

/// How sure it is that a layer is the solid one. Only the surest layers of a level count.
enum class Evidence : std::uint8_t { None, Alone, Shapes, Marks, Ground, Collision };

class Detector {
public:
    Detector(const Level& level, const LevelOptions& options) : level_(level), options_(options) {
        for (const Layer& layer : level.layers) surest_ = std::max(surest_, evidenceFor(layer));
    }

    std::vector<std::optional<Meaning>> meaningsIn(const Layer& layer) {
        solidLayer_ = surest_ != Evidence::None && evidenceFor(layer) == surest_;
        anyMarked_ = std::ranges::any_of(layer.brushes, marked);
        anyWall_ = layer.kind == LayerKind::Values && std::ranges::any_of(layer.brushes, isWall);
        std::vector<std::optional<Meaning>> meanings;
        for (const Brush& brush : layer.brushes) meanings.push_back(meaningOf(brush, layer));
        return meanings;
    }

private:
    Evidence evidenceFor(const Layer& layer) const {
        if (const Label* label = amongWords(layer.labels, collisionWords))
            return label->on ? Evidence::Collision : Evidence::None;
        if (says(amongWords(layer.labels, ghostWords))) return Evidence::None;
        if (says(amongWords(layer.labels, groundWords))) return Evidence::Ground;
        if (layer.kind == LayerKind::Objects) return Evidence::None;
        if (std::ranges::any_of(layer.brushes, marked)) return Evidence::Marks;
        const auto named = [](const Brush& brush) { return says(amongWords(brush.labels, groundWords)); };
        if (std::ranges::any_of(
                layer.brushes,
                layer.kind == LayerKind::Values ? +named : [](const Brush& brush) { return brush.shapedTile; }))
            return Evidence::Shapes;
        const bool hasValues = std::ranges::count(level_.layers, LayerKind::Values, &Layer::kind) > 0;
        const LayerKind wanted = hasValues ? LayerKind::Values : LayerKind::Tiles;
        return layer.kind == wanted && std::ranges::count(level_.layers, wanted, &Layer::kind) == 1 ? Evidence::Alone
                                                                                                    : Evidence::None;
    }

    std::optional<Meaning> meaningOf(const Brush& brush, const Layer& layer) const {
        if (layer.kind == LayerKind::Objects && (brush.shapes.empty() || marksStart(brush.labels))) return std::nullopt;
        struct Kind {
            Material material;
            const std::vector<std::string>& given;
            Words parts;
        };
        const std::array kinds{
            Kind{Material::Hazard, options_.hazard, hazardParts}, Kind{Material::Ladder, options_.ladder, ladderParts},
            Kind{Material::OneWay, options_.oneWay, oneWayParts}, Kind{Material::Solid, options_.solid, {}}};
        // What is said of the thing beats what is said of its layer, and a flag beats a guess.
        for (const Labels* labels : {&brush.labels, &layer.labels}) {
            for (const Kind& kind : kinds)
                if (const Label* label = amongNames(*labels, kind.given); says(label))
                    return Meaning{kind.material, label->name};
            for (const Kind& kind : kinds)
                if (const Label* label = withPart(*labels, kind.parts); says(label) && kind.given.empty())
                    return Meaning{kind.material, label->name};
        }
        if (options_.oneWay.empty() && isCalled(brush.labels, "platform") && (isLine(brush) || anyWall_))
            return Meaning{Material::OneWay, "platform"};
        return options_.solid.empty() && isSolid(brush, layer) ? std::optional{Meaning{Material::Solid, layer.name}}
                                                               : std::nullopt;
    }

    bool isSolid(const Brush& brush, const Layer& layer) const {
        if (says(amongWords(brush.labels, ghostWords))) return false;
        const bool object = layer.kind == LayerKind::Objects;
        if (const Label* mark = amongWords(brush.labels, collisionWords)) return mark->on && (object || solidLayer_);
        if (!solidLayer_) return object && !brush.picture && says(amongWords(brush.labels, groundWords));
        if (layer.kind == LayerKind::Values)
            return isCalled(brush.labels, "1") || says(amongWords(brush.labels, groundWords)) ||
                   (brush.labels.size() == 1 && surest_ >= Evidence::Ground);
        // Where some are marked, those that are not are decoration.
        return (!anyMarked_ || (object && !brush.picture)) && (surest_ != Evidence::Shapes || brush.shapedTile);
    }

    const Level& level_;
    const LevelOptions& options_;
    Evidence surest_ = Evidence::None;
    bool solidLayer_ = false;
    bool anyMarked_ = false;
    bool anyWall_ = false;
};

void checkGivenNames(const Level& level, const LevelOptions& options, const std::string& layers) {
    for (const auto& [flag, given] : {std::pair{"--solid", &options.solid},
                                      {"--one-way", &options.oneWay},
                                      {"--ladder", &options.ladder},
                                      {"--hazard", &options.hazard}})
        for (const std::string& name : *given) {
            const auto has = [&](const auto& thing) { return isCalled(thing.labels, name); };
            if (std::ranges::none_of(level.layers, [&](const Layer& layer) {
                    return has(layer) || std::ranges::any_of(layer.brushes, has);
                }))
                level.written.refuse(
                    fmt::format("{} {}: nothing in this level has that name; its layers are {}", flag, name, layers));
        }
}

} // namespace

std::vector<std::vector<std::optional<Meaning>>> detectTerrain(const Level& level, const LevelOptions& options) {
    std::vector<std::string> titles;
    for (const Layer& layer : level.layers) titles.push_back(fmt::format("'{}'", layer.name));
    const std::string layers = titles.empty() ? "all empty" : fmt::to_string(fmt::join(titles, ", "));
    checkGivenNames(level, options, layers);

    Detector detector{level, options};
    std::vector<std::vector<std::optional<Meaning>>> meanings;
    bool footing = false;
    for (const Layer& layer : level.layers)
        for (const auto& meaning : meanings.emplace_back(detector.meaningsIn(layer)))
            footing |= meaning && (meaning->material == Material::Solid ||
                                   (meaning->material == Material::OneWay && !options.oneWay.empty()));
    if (!footing)
        level.written.refuse(
            fmt::format("cannot tell what is solid; name it with --solid NAME. The layers are {}", layers));
    return meanings;
}

bool isCalled(const Labels& labels, std::string_view name) {
    return says(amongNames(labels, std::array{std::string{name}}));
}
bool marksStart(const Labels& labels) { return says(amongWords(labels, startWords)); }
bool isSpike(const Meaning& meaning) { return plain(meaning.because).find("spike") != std::string::npos; }

} // namespace ledgehound::levels
