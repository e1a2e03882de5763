#include <ledgehound/view/world/hidden_terrain.hpp>

namespace ledgehound {
namespace {

/// How far a picture may be from the terrain that it shows, in tiles.
constexpr double spriteCoverageTolerance = 0.2;

/// Counts how many parts of some areas have terrain in them.
class TerrainFillSampler {
public:
    explicit TerrainFillSampler(const Terrain& terrain) : terrain_(terrain) {}

    /// Splits the area into parts of about one tile, up to a maximum number on each side.
    void add(const Box& area, int mostAcross) {
        const auto partsIn = [&](double size) {
            return static_cast<int>(std::clamp(size + 0.5, 1.0, 1.0 * mostAcross));
        };
        const int columns = partsIn(area.size().x);
        const int rows = partsIn(area.size().y);
        const Vec2 size{area.size().x / columns, area.size().y / rows};
        const Vec2 probe{0.8 * std::min(size.x, 1.0), 0.8 * std::min(size.y, 1.0)};
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column) {
                const Vec2 centre = area.min + Vec2{(column + 0.5) * size.x, (row + 0.5) * size.y};
                if (!Box{{}, terrain_.size()}.contains(centre)) continue;
                const Box box = Box::fromCentre(centre, probe);
                ++sampleCount_;
                // A one-way platform is only a line along the top of its picture.
                if (terrain_.overlaps(box,
                                      {TerrainMaterial::Solid, TerrainMaterial::Ladder, TerrainMaterial::Hazard}) ||
                    terrain_.overlaps({box.min, box.max + Vec2{0, spriteCoverageTolerance}}, {TerrainMaterial::OneWay}))
                    ++filledCount_;
            }
    }
    double filledFraction() const { return sampleCount_ == 0 ? 0 : 1.0 * filledCount_ / sampleCount_; }

private:
    const Terrain& terrain_;
    int sampleCount_ = 0;
    int filledCount_ = 0;
};

std::vector<Box> findTerrainArtAreas(const Terrain& terrain, std::span<const ScenerySpriteCoverage> pictures) {
    TerrainFillSampler room{terrain};
    room.add({{}, terrain.size()}, 48);
    std::vector<Box> areas;
    for (const ScenerySpriteCoverage& picture : pictures) {
        constexpr std::size_t samples = 64;
        TerrainFillSampler own{terrain};
        for (std::size_t index = 0; !picture.depictsTerrain && index < picture.areas.size();
             index += 1 + picture.areas.size() / samples)
            own.add(picture.areas[index], 8);
        if (picture.depictsTerrain || own.filledFraction() >= (1 + room.filledFraction()) / 2)
            areas.insert(areas.end(), picture.areas.begin(), picture.areas.end());
    }
    return areas;
}

class TerrainWithoutArtFinder {
public:
    TerrainWithoutArtFinder(const TerrainDef& def, const Terrain& terrain, std::span<const Box> shown)
        : def_(def), terrain_(terrain), artAreas_(shown, terrain.size()),
          hidden_(TerrainDef::blank(def.width, def.height)) {}

    TerrainDef find() {
        for (int y = 0; y < def_.height; ++y)
            for (int x = 0; x < def_.width; ++x)
                if (def_.at(x, y) != Tile::Empty && isExposed(x, y)) floodFillFrom(x, y);
        for (const TerrainShape& shape : def_.shapes)
            if (isHidden(shape)) hidden_.shapes.push_back(shape);
        return std::move(hidden_);
    }

private:
    bool isCoveredByArt(const Box& area) const {
        bool any = false;
        artAreas_.forEachIn(area, [&](std::size_t) { any = true; });
        return any;
    }

    /// Many levels have pictures only along the surface of their rock, and that is enough.
    bool isExposed(int x, int y) const {
        const auto open = [&](int column, int row) {
            return def_.has(column, row) && def_.at(column, row) != Tile::Solid;
        };
        return open(x, y) || open(x - 1, y) || open(x + 1, y) || open(x, y - 1) || open(x, y + 1);
    }

    void floodFillFrom(int firstX, int firstY) {
        for (std::vector<std::pair<int, int>> waiting{{firstX, firstY}}; !waiting.empty();) {
            const auto [x, y] = waiting.back();
            waiting.pop_back();
            if (def_.at(x, y) == hidden_.at(x, y) || isCoveredByArt(Box::fromCentre({x + 0.5, y + 0.5}, {0.5, 0.96})))
                continue;
            hidden_.set(x, y, def_.at(x, y));
            if (def_.at(x, y) == Tile::Solid)
                waiting.insert(waiting.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
        }
    }

    /// Whether a body could touch this point of a shape's side.
    bool isOnOutline(Vec2 point, TerrainMaterial material) const {
        if (!Box{{}, terrain_.size()}.expanded(-0.01).contains(point)) return false;
        const Box near = Box::fromCentre(point, {0.01, 0.01});
        std::vector<Edge> edges;
        terrain_.appendEdgesInArea(near, edges);
        return std::ranges::any_of(edges,
                                   [&](const Edge& edge) { return edge.material == material && overlaps(near, edge); });
    }

    /// Whether a tile's length of its outline, or a quarter of it, is far from any picture.
    bool isHidden(const TerrainShape& shape) const {
        double exposed = 0;
        double unshown = 0;
        const std::size_t count = shape.points.size();
        for (std::size_t index = shape.closed ? 0 : 1; index < count; ++index) {
            const Vec2 from = shape.points[(index + count - 1) % count];
            const Vec2 to = shape.points[index];
            const int steps = static_cast<int>(std::clamp(4 * distance(from, to), 1.0, 256.0));
            for (int step = 0; step < steps; ++step) {
                const Vec2 point = lerp(from, to, (step + 0.5) / steps);
                if (!isOnOutline(point, shape.material)) continue;
                exposed += distance(from, to) / steps;
                if (!isCoveredByArt(Box{point, point}.expanded(spriteCoverageTolerance)))
                    unshown += distance(from, to) / steps;
            }
        }
        return unshown > std::min(1.0, exposed / 4);
    }

    const TerrainDef& def_;
    const Terrain& terrain_;
    GridIndex artAreas_;
    TerrainDef hidden_;
};

} // namespace

TerrainDef findTerrainWithoutArt(const TerrainDef& def, const Terrain& terrain,
                                 std::span<const ScenerySpriteCoverage> pictures) {
    return TerrainWithoutArtFinder{def, terrain, findTerrainArtAreas(terrain, pictures)}.find();
}

} // namespace ledgehound
