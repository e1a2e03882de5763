#include <ledgehound/io/levels/build_scenery.hpp>
#include <ledgehound/io/levels/build_terrain.hpp>
#include <ledgehound/io/levels/import.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/physics/terrain.hpp>

#include <fmt/format.h>

#include <map>
#include <set>

namespace ledgehound {
namespace levels {
namespace {

class RoomBuilder {
public:
    RoomBuilder(const Level& level, const RoomOptions& options, Diagnostics& diagnostics)
        : level_(level), options_(options), diagnostics_(diagnostics),
          meanings_(detectTerrain(level, options.data.level, diagnostics)),
          projection_(projectionOf(level, meanings_, options.data.level.scale)) {}

    RoomDef build() {
        room_.name = level_.name;
        room_.terrain = buildTerrain(level_, meanings_, projection_, diagnostics_);
        placeActors();
        room_.scenery = buildScenery(level_, meanings_, projection_, actors_, diagnostics_);
        if (const auto& tell = options_.data.level.tell)
            for (const std::string& line : {summary(), unusedLayers(), scaleAdvice()})
                if (!line.empty())
                    tell(fmt::format("{}{}: {}", level_.written.file->path.filename().string(),
                                     level_.name.empty() ? "" : ", " + level_.name, line));
        return std::move(room_);
    }

private:
    /// Another game's actors have other sizes, so each goes to the nearest place where ours fits.
    void placeActors() {
        std::optional<Terrain> terrain;
        const auto standing = [&](const Brush& brush, const Dab& dab, Vec2 size) -> std::optional<Vec2> {
            if (!terrain) terrain.emplace(room_.terrain);
            const Box room{{}, terrain->size()};
            const Box area = projection_.toTiles(brush.area.moved(dab.at));
            const auto feet = terrain->nearestFit(room.clamp({area.centre().x, area.min.y}), size);
            const bool fits = feet && room.contains(*feet);
            if ((!fits || !room.grown(touching).overlaps(area)) && diagnostics_.all().size() < limits::reports)
                diagnostics_.warn(brush.written.source(), fits ? "this object is outside the level, so it is moved in"
                                                               : "this object fits nowhere near, so it is left out");
            return fits ? feet : std::nullopt;
        };
        Allowance enemies{limits::actors, "actors"};
        for (const Layer& layer : level_.layers)
            for (const Dab& dab : layer.kind == LayerKind::Objects ? std::span{layer.dabs} : std::span<const Dab>{}) {
                const Brush& brush = layer.brushes[dab.brush];
                const auto id = std::ranges::find_if(
                    options_.enemyIds, [&](const std::string& one) { return isCalled(brush.labels, one); });
                if (id != options_.enemyIds.end()) {
                    enemies.spend(1, brush.written);
                    actors_.insert(&brush);
                    const auto size = options_.sizes.find(*id);
                    if (const auto feet =
                            standing(brush, dab, size == options_.sizes.end() ? BodyDef{}.size : size->second))
                        room_.actors.push_back({.id = *id, .at = *feet, .source = brush.written.source()});
                } else if (marksStart(brush.labels) &&
                           (!room_.playerStart || (marksPlayer(brush.labels) && !marksPlayer(hero_->labels)))) {
                    room_.playerStart = standing(brush, dab, options_.playerSize);
                    room_.playerSource = brush.written.source();
                    actors_.insert(&brush);
                    hero_ = &brush;
                }
            }
    }

    std::string summary() const {
        std::map<Material, std::set<std::string>> found;
        for (const LayerMeanings& layer : meanings_)
            for (const std::vector<Meaning>& brush : layer)
                for (const Meaning& meaning : brush) found[meaning.material].insert(meaning.because);
        std::string text;
        for (const auto& [material, reasons] : found)
            text += fmt::format("{} from '{}'; ", nameOf(material), fmt::join(reasons, "', '"));
        text += room_.playerStart ? fmt::format("start at {:.4g},{:.4g}", room_.playerStart->x, room_.playerStart->y)
                                  : "no start, so a safe floor";
        return room_.actors.empty() ? text : fmt::format("{}; enemies: {}", text, room_.actors.size());
    }

    /// The layers that gave no terrain, and the IntGrid values of other layers that gave none.
    std::string unusedLayers() const {
        std::vector<std::string> unused;
        for (std::size_t index = 0; index < meanings_.size(); ++index) {
            const Layer& layer = level_.layers[index];
            if (!givesTerrain(meanings_[index])) {
                if (!layer.labels.empty()) unused.push_back(fmt::format("'{}'", layer.name));
                continue;
            }
            for (std::size_t number = 0; layer.kind == LayerKind::Values && number < layer.brushes.size(); ++number)
                if (const Labels& labels = layer.brushes[number].labels; meanings_[index][number].empty())
                    unused.push_back(fmt::format("value {}{} of '{}'", labels[0].name,
                                                 labels.size() > 1 ? fmt::format(" ('{}')", labels[1].name) : "",
                                                 layer.name));
        }
        return unused.empty() ? "" : fmt::format("no terrain from {}", fmt::join(unused, ", "));
    }

    /// The largest scale, in halves, at which our player is no taller than the level's own.
    std::string scaleAdvice() const {
        if (!hero_ || projection_.cellsPerTile != 1) return "";
        std::optional<Range> ys;
        for (const Collider& collider : hero_->colliders)
            for (const Vec2 point : collider.shape.points) ys = ys.value_or(Range{point.y, point.y}).including(point.y);
        const double cells = ys.value_or(Range{}).size() / projection_.cell.y;
        const double scale = std::floor(2 * cells / options_.playerSize.y) / 2;
        if (scale < 2 || scale > LevelOptions::mostScale) return "";
        return fmt::format("its player is {:.3g} cells tall and ours is {:.3g}; try --scale {}", cells,
                           options_.playerSize.y, scale);
    }

    const Level& level_;
    const RoomOptions& options_;
    Diagnostics& diagnostics_;
    std::vector<LayerMeanings> meanings_;
    Projection projection_;
    RoomDef room_;
    /// The objects that became enemies or the start, and of these the start.
    std::set<const Brush*> actors_;
    const Brush* hero_ = nullptr;
};

bool isLdtk(const Value& document) { return document["defs"].exists(); }

Level tiledLevelIn(const Value& document, const LevelOptions& options, Diagnostics& diagnostics) {
    if (!document["tilewidth"].exists() || (!document["layers"].exists() && document["type"].text != "map"))
        document.refuse("this is neither a Tiled map nor an LDtk project");
    warnOfUnusedLevelOptions({.level = options.level}, diagnostics);
    return readTiled(document);
}

/// Reports the refusal that ends `read`, if one does.
template <class Read> void reportingRefusal(const std::filesystem::path& file, Diagnostics& diagnostics, Read read) {
    try {
        read();
    } catch (const Refusal& refusal) {
        diagnostics.error(refusal.source.file.empty() ? Source{file.string()} : refusal.source, refusal.what());
    }
}

std::size_t importLevels(const std::filesystem::path& file, const RoomOptions& options, std::size_t most,
                         Diagnostics& diagnostics, const std::function<void(RoomDef)>& take) {
    std::size_t count = 1;
    reportingRefusal(file, diagnostics, [&] {
        const auto build = [&](const Level& level) { take(RoomBuilder{level, options, diagnostics}.build()); };
        const Value document = readDocument(file);
        if (!isLdtk(document)) return build(tiledLevelIn(document, options.data.level, diagnostics));
        const std::vector<const Value*> listed = ldtkLevelsOf(document, options.data.level.level);
        count = std::min(most, listed.size());
        // A project may have levels that are still empty, or that lack what an option names.
        std::vector<Diagnostic> passedOver;
        for (const Value* level : std::span{listed}.first(count))
            reportingRefusal(file, diagnostics, [&] {
                try {
                    build(readLdtk(document, *level));
                } catch (const NoTerrainFound& refusal) {
                    passedOver.push_back({Severity::Warning, refusal.source, refusal.what()});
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
    return std::ranges::count(names(".tmx", ".tmj", ".json", ".ldtk"), extensionOf(file)) > 0;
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

void warnOfUnusedLevelOptions(const LevelOptions& options, Diagnostics& diagnostics) {
    if (!options.level.empty())
        diagnostics.warn({"--level"}, "--level has no effect on a room that is not an LDtk project");
    for (const auto& [flag, given] : {std::pair{"--solid", !options.solid.empty()},
                                      {"--one-way", !options.oneWay.empty()},
                                      {"--ladder", !options.ladder.empty()},
                                      {"--hazard", !options.hazard.empty()},
                                      {"--scale", options.scale != 1}})
        if (given)
            diagnostics.warn(
                {flag}, fmt::format("{} has no effect on a room that is not a Tiled map or an LDtk project", flag));
}

} // namespace ledgehound
