#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/levels/detection.hpp>
#include <ledgehound/io/levels/import.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/room_limits.hpp>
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
    RoomBuilder(const Level& level, const RoomOptions& options) : level_(level), options_(options) {
        const Vec2 size{std::ceil(level.bounds.size().x / level.cell.x),
                        std::ceil(level.bounds.size().y / level.cell.y)};
        cellsIn(size, level.written);
        room_.name = level.name;
        room_.terrain = TerrainDef::blank(static_cast<int>(size.x), static_cast<int>(size.y));
    }

    RoomDef build(Diagnostics& diagnostics) {
        const auto meanings = detectTerrain(level_, options_.data.level);
        // Each kind is laid over those before it.
        for (const Material material : {Material::Solid, Material::OneWay, Material::Ladder, Material::Hazard})
            for (std::size_t index = 0; index < level_.layers.size(); ++index)
                lay(level_.layers[index], meanings[index], material);
        if (const auto excess = excessOf(room_.terrain)) level_.written.refuse(*excess);
        placeActors();
        hangScenery(diagnostics);
        if (options_.data.level.tell) options_.data.level.tell(summary());
        return std::move(room_);
    }

private:
    Vec2 inTiles(Vec2 pixel) const {
        const Vec2 point{(pixel.x - level_.bounds.min.x) / level_.cell.x,
                         room_.terrain.height - (pixel.y - level_.bounds.min.y) / level_.cell.y};
        constexpr double outskirts = 1000;
        return Box{{}, {longestSide, longestSide}}.grown(outskirts).clamp(point);
    }
    Box inTiles(const Box& pixels) const { return Box::spanning(inTiles(pixels.min), inTiles(pixels.max)); }

    void lay(const Layer& layer, std::span<const std::optional<Meaning>> meanings, Material material) {
        for (const auto& meaning : meanings)
            if (meaning && meaning->material == material) found_[material].insert(meaning->because);
        for (const Dab& dab : layer.dabs) {
            const auto& meaning = meanings[dab.brush];
            if (!meaning || meaning->material != material) continue;
            const Brush& brush = layer.brushes[dab.brush];
            const bool spike = isSpike(*meaning);
            if (brush.shapes.empty() || (layer.kind != LayerKind::Objects && (spike || material == Material::Ladder)))
                layBox(inTiles(brush.area.moved(dab.at)), material, spike);
            else
                for (Shape shape : brush.shapes) {
                    corners_.spend(shape.points.size(), level_.written);
                    shape.material = material;
                    for (Vec2& point : shape.points) point = inTiles(point + dab.at);
                    layShape(std::move(shape));
                }
        }
    }

    void layShape(Shape shape) {
        const std::vector<Vec2>& points = shape.points;
        const bool upright = shape.closed && points.size() == 4 && points[0].y == points[1].y &&
                             points[1].x == points[2].x && points[2].y == points[3].y && points[3].x == points[0].x;
        if (upright && shape.material == Material::Solid)
            return layBox(Box::spanning(points[0], points[2]), shape.material, false);
        addShape(std::move(shape));
    }

    /// As tiles if it lies on the grid and tiles can say it, and else as a shape.
    void layBox(const Box& box, Material material, bool spike) {
        const auto whole = [](Vec2 point) { return point == Vec2{std::round(point.x), std::round(point.y)}; };
        const bool onGrid = whole(box.min) && whole(box.max) && box.size().x > 0 && box.size().y > 0;
        if (!onGrid || (material == Material::Hazard && !spike)) return addShape(Shape::box(material, box));
        const Tile tile = material == Material::Solid    ? Tile::Solid
                          : material == Material::OneWay ? Tile::OneWay
                          : material == Material::Ladder ? Tile::Ladder
                                                         : Tile::Spikes;
        TerrainDef& terrain = room_.terrain;
        const Box room{{}, {static_cast<double>(terrain.width), static_cast<double>(terrain.height)}};
        const Box inside{room.clamp(box.min), room.clamp(box.max)};
        painted_.spend(static_cast<std::size_t>(std::max(1.0, inside.size().x) * inside.size().y), level_.written);
        for (int y = static_cast<int>(inside.min.y); y < inside.max.y; ++y)
            for (int x = static_cast<int>(inside.min.x); x < inside.max.x; ++x) terrain.set(x, y, tile);
    }

    void addShape(Shape shape) {
        shapes_.spend(1, level_.written);
        keptCorners_.spend(shape.points.size(), level_.written);
        room_.terrain.shapes.push_back(std::move(shape));
    }

    /// Another game's actors have other sizes, so each goes to the nearest place where ours fits.
    void placeActors() {
        std::optional<Terrain> terrain;
        const auto standing = [&](const Brush& brush, const Dab& dab, Vec2 size) -> std::optional<Vec2> {
            if (!terrain) terrain.emplace(room_.terrain);
            const Box room{{}, terrain->size()};
            const Box area = inTiles(brush.area.moved(dab.at));
            const auto feet = terrain->nearestFit(room.clamp({area.centre().x, area.min.y}), size);
            return feet && room.contains(*feet) ? feet : std::nullopt;
        };
        for (const Layer& layer : level_.layers)
            for (const Dab& dab : layer.kind == LayerKind::Objects ? std::span{layer.dabs} : std::span<const Dab>{}) {
                const Brush& brush = layer.brushes[dab.brush];
                const auto id = std::ranges::find_if(
                    options_.enemyIds, [&](const std::string& one) { return isCalled(brush.labels, one); });
                if (id != options_.enemyIds.end()) {
                    actors_.spend(1, brush.written);
                    const auto size = options_.sizes.find(*id);
                    if (const auto feet =
                            standing(brush, dab, size == options_.sizes.end() ? BodyDef{}.size : size->second))
                        room_.actors.push_back({.id = *id, .at = *feet, .source = brush.written.source()});
                } else if (!room_.playerStart && marksStart(brush.labels)) {
                    room_.playerStart = standing(brush, dab, options_.playerSize);
                    room_.playerSource = brush.written.source();
                }
            }
    }

    void hangScenery(Diagnostics& diagnostics) {
        if (const auto missing = std::ranges::find_if_not(level_.images, isPresent); missing != level_.images.end())
            return diagnostics.warn(level_.written.source(),
                                    fmt::format("the image '{}' is missing, so the level is drawn plain", *missing));
        if (const auto pipe = std::ranges::find_if(level_.images, limits::isPipeOrDevice); pipe != level_.images.end())
            level_.written.refuse(fmt::format("the image '{}' is a pipe or a device, not a file", *pipe));
        Scenery scenery{level_.images};
        for (const Layer& layer : level_.layers)
            for (const Dab& dab : layer.dabs)
                if (const auto& picture = layer.brushes[dab.brush].picture; picture && layer.visible) {
                    if (scenery.cuttings.size() == limits::drawnTiles)
                        return diagnostics.warn(level_.written.source(),
                                                "it has too many tiles to draw, so it is drawn plain");
                    scenery.cuttings.push_back(*picture);
                    scenery.cuttings.back().area = inTiles(picture->area.moved(dab.at));
                }
        if (!scenery.cuttings.empty()) room_.scenery = std::make_shared<const Scenery>(std::move(scenery));
    }

    std::string summary() const {
        std::string text = level_.written.file->path.filename().string() + ':';
        for (const auto& [material, reasons] : found_)
            text += fmt::format(" {} from '{}';", nameOf(material), fmt::join(reasons, "', '"));
        text += room_.playerStart ? fmt::format(" start at {:.4g},{:.4g}", room_.playerStart->x, room_.playerStart->y)
                                  : " no start, so a safe floor";
        return room_.actors.empty() ? text : fmt::format("{}; enemies: {}", text, room_.actors.size());
    }

    const Level& level_;
    const RoomOptions& options_;
    RoomDef room_;
    std::map<Material, std::set<std::string>> found_;
    Allowance painted_{limits::layerCells, "cells under its tiles and objects"};
    Allowance corners_{4 * limits::tiles, "corners in the shapes of its tiles"};
    Allowance shapes_{limits::shapes, "shapes off the grid"};
    Allowance keptCorners_{limits::details, "corners off the grid"};
    Allowance actors_{limits::actors, "actors"};
};

Level levelIn(const Value& document, const LevelOptions& options) {
    if (document["defs"].exists()) return readLdtk(document, options.level);
    if (!document["tilewidth"].exists() || (!document["layers"].exists() && document["type"].text != "map"))
        document.refuse("this is neither a Tiled map nor an LDtk project");
    return readTiled(document);
}

} // namespace

std::size_t cellsIn(Vec2 size, const Value& written) {
    if (size.x < 1 || size.y < 1 || size.x > longestSide || size.y > longestSide || size.x * size.y > mostCells)
        written.refuse(fmt::format("it is {} by {} tiles; the limits are 1 to {} a side, and {} in all", size.x, size.y,
                                   longestSide, mostCells));
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
}

} // namespace levels

bool hasLevelExtension(const std::filesystem::path& file) {
    return std::ranges::count(names(".tmx", ".tmj", ".json", ".ldtk"), extensionOf(file)) > 0;
}

std::optional<RoomDef> importLevel(const std::filesystem::path& file, const RoomOptions& options,
                                   Diagnostics& diagnostics) {
    try {
        const levels::Level level = levels::levelIn(levels::readDocument(file), options.data.level);
        return levels::RoomBuilder{level, options}.build(diagnostics);
    } catch (const levels::Refusal& refusal) {
        diagnostics.error(refusal.source.file.empty() ? Source{file.string()} : refusal.source, refusal.what());
        return std::nullopt;
    }
}

} // namespace ledgehound
