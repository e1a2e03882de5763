#include <ledgehound/core/random.hpp>
#include <ledgehound/view/ground.hpp>
#include <ledgehound/view/palette.hpp>

#include <limits>
#include <optional>
#include <utility>

namespace ledgehound {
namespace {

/// In pixels to a tile. On smaller tiles, stones and grass cannot be seen, and there are too many to paint.
constexpr double finestDetail = 12;
/// How far light, grass and planks reach from their edge.
constexpr double trim = 1;
constexpr double plankDepth = 0.24;

/// The same place always gets the same decoration, whichever patch paints it.
Random randomAt(double x, double y) {
    return Random::stream(static_cast<std::uint64_t>(std::llround(x * 16)),
                          static_cast<std::uint64_t>(std::llround(y * 16)));
}

void paintPlank(Canvas& canvas, Vec2 left, Vec2 right, Color body, Color top) {
    const double width = distance(left, right);
    canvas.placed(left, degreesOf(right - left), [&] {
        for (const double x : {0.3, width - 0.3})
            canvas.polygon({{x - 0.14, -0.1}, {x + 0.14, -0.1}, {x + 0.05, -0.46}, {x - 0.05, -0.46}},
                           shaded(body, 0.5));
        canvas.box(Box{{0, -plankDepth}, {width, 0}}.grown(0.03), palette::ink, 0.08);
        canvas.box({{0, -plankDepth}, {width, 0}}, body, 0.06);
        for (int seam = 1; seam < width; ++seam)
            canvas.box({{seam - 0.015, -plankDepth}, {seam + 0.015, 0}}, shaded(body, 0.45));
        canvas.box({{0, -0.075}, {width, 0}}, top, 0.035);
    });
}

/// Paints what lies in one patch, back to front.
class Patch {
public:
    Patch(const TerrainDef& def, const Terrain& terrain, const Box& area)
        : def_(def), terrain_(terrain), near_(area.grown(trim)) {
        terrain.gather(near_, edges_);
        // The order of painting must not depend on the patch, or overlapping strokes would show a seam.
        std::ranges::sort(edges_, {}, [](const Edge& edge) { return std::pair{edge.a.x, edge.a.y}; });
        for (int y = static_cast<int>(near_.min.y); y < near_.max.y; ++y)
            for (int x = static_cast<int>(near_.min.x); x < near_.max.x; ++x) addCell(x, y);
        for (const Shape& shape : def.shapes) addShape(shape);
        for (const Box& ladder : terrain.ladders())
            if (ladder.overlaps(near_)) ladders_.push_back(ladder);
    }

    bool empty() const { return edges_.empty() && rock_.empty() && hazards_.empty() && ladders_.empty(); }

    /// As it looks from afar, with lines that are at least a pixel wide.
    void sketch(Canvas& canvas, double pixel) const {
        canvas.polygons(rock_, mixed(palette::rock, palette::rockFace, 0.4));
        for (const Canvas::Points& line : rockLines_) canvas.line(line, std::max(0.16, pixel), palette::rock);
        for (const Box& ladder : ladders_)
            canvas.box({{ladder.min.x + 0.2, ladder.min.y}, {ladder.max.x - 0.2, ladder.max.y}}, palette::wood);
        for (const Edge& edge : edges_)
            if (const bool plank = edge.material == Material::OneWay; plank || isFloor(edge))
                canvas.line({edge.a, edge.b}, std::max(plankDepth, pixel), plank ? palette::woodLight : palette::moss);
        for (const Vec2 cell : spikes_) canvas.box({cell, cell + Vec2{1, 0.5}}, palette::danger);
        canvas.polygons(hazards_, palette::danger);
    }

    void paint(Canvas& canvas) const {
        canvas.polygons(rock_, palette::rock);
        for (const Canvas::Points& line : rockLines_) canvas.line(line, 0.16, palette::rock);
        canvas.setInside(true);
        for (int layer = 0; layer < 5; ++layer) paintRim(canvas, layer);
        for (const Vec2 cell : solidCells_) paintStone(canvas, cell);
        for (const Edge& edge : edges_) paintFace(canvas, edge);
        for (const Edge& edge : edges_) paintMoss(canvas, edge);
        canvas.setInside(false);

        for (const Edge& edge : edges_) paintGrass(canvas, edge);
        for (const Box& ladder : ladders_) paintLadder(canvas, ladder);
        for (const Edge& edge : edges_)
            if (edge.material == Material::OneWay)
                paintPlank(canvas, edge.b, edge.a, palette::wood, palette::woodLight);
        for (const Vec2 cell : spikes_) paintSpikes(canvas, cell);
        for (const Canvas::Points& hazard : hazards_) {
            canvas.polygon(hazard, shaded(palette::danger, 0.55));
            canvas.line(hazard, 0.07, palette::danger);
        }
    }

private:
    /// The room's sides are walls, and its bottom row carries on downward.
    Tile tileAt(int x, int y) const {
        if (x < 0 || x >= def_.width) return Tile::Solid;
        if (y >= 0) return def_.at(x, y);
        return def_.at(x, 0) == Tile::Empty || def_.at(x, 0) == Tile::OneWay || def_.at(x, 0) == Tile::Ladder
                   ? Tile::Empty
                   : Tile::Solid;
    }

    void addCell(int x, int y) {
        const Vec2 at{static_cast<double>(x), static_cast<double>(y)};
        switch (tileAt(x, y)) {
        case Tile::Solid:
            // A run of cells is one polygon.
            if (!solidCells_.empty() && solidCells_.back() == at - Vec2{1, 0})
                rock_.back() = cornersOf({rock_.back().front(), at + Vec2{1, 1}});
            else
                rock_.push_back(cornersOf({at, at + Vec2{1, 1}}));
            solidCells_.push_back(at);
            break;
        case Tile::SlopeUp: rock_.push_back({at, at + Vec2{1, 0}, at + Vec2{1, 1}}); break;
        case Tile::SlopeDown: rock_.push_back({at, at + Vec2{1, 0}, at + Vec2{0, 1}}); break;
        case Tile::Spikes: spikes_.push_back(at); break;
        default: break;
        }
    }

    void addShape(const Shape& shape) {
        if (shape.points.empty()) return;
        Box bounds{shape.points.front(), shape.points.front()};
        double area = 0;
        Vec2 before = shape.points.back();
        for (const Vec2 point : shape.points) {
            bounds = bounds.including(point);
            area += cross(std::exchange(before, point), point);
        }
        if (!bounds.grown(touching).overlaps(near_)) return;

        // Overlapping polygons of opposite winding would cancel out.
        Canvas::Points points = shape.points;
        if (area < 0) std::ranges::reverse(points);
        if (shape.closed) points.push_back(points.front());
        if (walls.has(shape.material)) (shape.closed ? rock_ : rockLines_).push_back(points);
        if (shape.material == Material::Hazard) hazards_.push_back(points);
    }

    /// The underside of the bottom row is not a face, because the rock is drawn as if it went on. Nor is a
    /// door, which would stay in the picture when it opens.
    static bool isFace(const Edge& edge) { return edge.material == Material::Solid && edge.bounds.max.y > touching; }
    static bool isFloor(const Edge& edge) { return isFace(edge) && edge.normal.y > 0.5; }

    /// The part of an edge that matters here; Cairo's numbers cannot hold the length of the room's sides.
    Canvas::Points clipped(const Edge& edge) const {
        if (edge.a.x != edge.b.x) return {edge.a, edge.b};
        return {{edge.a.x, near_.ys().grown(1).clamp(edge.a.y)}, {edge.b.x, near_.ys().grown(1).clamp(edge.b.y)}};
    }

    /// Rock grows lighter toward the open air, in bands.
    void paintRim(Canvas& canvas, int layer) const {
        const Color color = mixed(palette::rock, palette::rockFace, (layer + 1) * 0.15);
        for (const Edge& edge : edges_)
            if (isFace(edge)) canvas.line(clipped(edge), 2 * trim * (0.95 - 0.16 * layer), color);
    }

    static void paintStone(Canvas& canvas, Vec2 cell) {
        Random random = randomAt(cell.x, cell.y);
        if (!random.chance(0.55)) return;
        const Vec2 size{random.between(0.25, 0.6), random.between(0.12, 0.22)};
        const Vec2 centre = cell + Vec2{random.between(0.3, 0.7), random.between(0.15, 0.85)};
        canvas.box(Box::around(centre, size), faded(random.chance(0.6) ? palette::muted : palette::ink, 0.09), 0.07);
    }

    void paintFace(Canvas& canvas, const Edge& edge) const {
        if (isFace(edge)) canvas.line(clipped(edge), 0.09, lit(palette::rockFace, edge.normal.x > 0.5 ? 0.25 : 0.1));
    }

    /// Calls `visit` at even steps along a floor, with that place's own random numbers.
    template <class Visit> void along(const Edge& edge, Visit visit) const {
        constexpr double perTile = 4;
        const Range xs = edge.bounds.xs().within(near_.xs());
        for (auto step = std::llround(std::floor(xs.min * perTile)); static_cast<double>(step) < xs.max * perTile;
             ++step) {
            const double x = (static_cast<double>(step) + 0.5) / perTile;
            if (!xs.contains(x)) continue;
            const Vec2 at = lerp(edge.a, edge.b, (x - edge.a.x) / (edge.b.x - edge.a.x));
            Random random = randomAt(at.x, at.y);
            visit(at, random);
        }
    }

    void paintMoss(Canvas& canvas, const Edge& edge) const {
        if (!isFloor(edge)) return;
        along(edge, [&](Vec2 at, Random& random) {
            canvas.ellipse(at, {0.19, random.between(0.18, 0.36)}, palette::moss);
        });
        canvas.line({edge.a, edge.b}, 0.34, palette::moss);
        canvas.line({edge.a, edge.b}, 0.14, palette::mossLight);
    }

    void paintGrass(Canvas& canvas, const Edge& edge) const {
        if (!isFloor(edge)) return;
        along(edge, [&](Vec2 at, Random& random) {
            if (!random.chance(0.22) || terrain_.contains(Material::Hazard, at + Vec2{0, 0.1})) return;
            for (const double lean : {-0.09, 0.0, 0.1}) {
                const Vec2 root = at + Vec2{lean / 2, 0};
                canvas.polygon(
                    {root - Vec2{0.03, 0}, root + Vec2{0.03, 0}, root + Vec2{lean, random.between(0.1, 0.26)}},
                    mixed(palette::moss, palette::mossLight, 0.45));
            }
        });
    }

    void paintLadder(Canvas& canvas, const Box& ladder) const {
        const Range rails = ladder.xs().inset(0.2);
        const Range ys = ladder.ys().within(near_.ys());
        for (auto rung = static_cast<int>(std::floor(ys.min * 3)); rung < ys.max * 3; ++rung) {
            const double y = (rung + 0.5) / 3;
            if (ys.contains(y)) canvas.line({{rails.min, y}, {rails.max, y}}, 0.07, shaded(palette::woodLight, 0.2));
        }
        for (const double x : {rails.min, rails.max})
            canvas.box({{x - 0.05, ys.min}, {x + 0.05, ys.max}}, palette::wood);
    }

    static void paintSpikes(Canvas& canvas, Vec2 cell) {
        for (int spike = 0; spike < 3; ++spike) {
            const Vec2 foot = cell + Vec2{(spike + 0.5) / 3, 0};
            const Vec2 tip = foot + Vec2{0, 0.56};
            canvas.gradient({foot - Vec2{0.17, 0}, foot + Vec2{0.17, 0}, tip}, foot, shaded(palette::danger, 0.3), tip,
                            palette::cream);
            canvas.polygon({foot - Vec2{0.17, 0}, foot, tip}, faded(palette::ink, 0.25));
        }
    }

    const TerrainDef& def_;
    const Terrain& terrain_;
    Box near_;
    std::vector<Edge> edges_;
    std::vector<Canvas::Points> rock_;
    std::vector<Canvas::Points> rockLines_;
    std::vector<Canvas::Points> hazards_;
    std::vector<Vec2> solidCells_;
    std::vector<Vec2> spikes_;
    std::vector<Box> ladders_;
};

/// The side of a patch, in tiles. It grows as tiles shrink, so that a window never holds many.
int patchTilesAt(double scale) {
    constexpr double leastPixels = 96;
    return std::max(4, static_cast<int>(std::ceil(leastPixels / scale)));
}

Box patchArea(std::pair<int, int> place, int tiles) {
    return Box::around(Vec2{place.first + 0.5, place.second + 0.5} * tiles, Vec2{1, 1} * tiles);
}

/// The cells whose tiles differ, in one box. The grids must be of one size.
std::optional<Box> changedCells(const TerrainDef& before, const TerrainDef& after) {
    std::optional<Box> changed;
    for (int y = 0; y < after.height; ++y)
        for (int x = 0; x < after.width; ++x)
            if (const Box cell = Box::around({x + 0.5, y + 0.5}, {1, 1}); before.at(x, y) != after.at(x, y))
                changed = changed.value_or(cell).including(cell);
    return changed;
}

} // namespace

void Ground::forgetChanges(const TerrainDef& def, int patchTiles) {
    if (def.width != painted_.width || def.height != painted_.height || def.shapes != painted_.shapes) {
        patches_.clear();
    } else if (const auto changed = changedCells(painted_, def)) {
        Box near = changed->grown(trim + 1);
        // The bottom row carries on downward.
        if (changed->min.y == 0) near.min.y = std::numeric_limits<double>::lowest();
        patches_.forgetIf([&](std::pair<int, int> place) { return patchArea(place, patchTiles).overlaps(near); });
    }
    painted_ = def;
}

void Ground::draw(const Screen& screen, const TerrainDef& def, const Terrain& terrain) {
    const int patchTiles = patchTilesAt(screen.scale());
    if (std::exchange(stale_, false)) forgetChanges(def, patchTiles);
    const auto patchAt = [&](double position) { return static_cast<int>(std::floor(position / patchTiles)); };
    const Box visible = screen.camera().visible();
    for (int row = patchAt(visible.min.y); row <= patchAt(visible.max.y); ++row) {
        for (int column = patchAt(visible.min.x); column <= patchAt(visible.max.x); ++column) {
            const auto paint = [&]() -> Picture {
                const Box area = patchArea({column, row}, patchTiles);
                const Patch patch(def, terrain, area);
                if (patch.empty()) return {};
                Canvas canvas(area, screen.scale());
                if (screen.scale() < finestDetail)
                    patch.sketch(canvas, 1 / screen.scale());
                else
                    patch.paint(canvas);
                return screen.keep(canvas);
            };
            screen.stamp(patches_.get(screen, {column, row}, paint), {});
        }
    }
}

void Ground::drawPlatforms(const Screen& screen, const Terrain& terrain, Tick last, double blend) {
    for (const Platform& platform : terrain.platforms()) {
        if (!screen.shows(platform.bounds().grown(trim))) continue;
        const auto calls = platform.calls();
        for (std::size_t leg = 0; leg + 1 < calls.size() && leg < (calls.size() + 1) / 2; ++leg) {
            const int dots = static_cast<int>(distance(calls[leg].at, calls[leg + 1].at) * 2) + 1;
            for (int dot = 0; dot <= dots; ++dot)
                screen.fill(Box::around(lerp(calls[leg].at, calls[leg + 1].at, 1.0 * dot / dots), {0.06, 0.06}),
                            faded(palette::steel, 0.4));
        }
        const double half = platform.width() / 2;
        const auto paint = [&] {
            Canvas canvas({{-half - 0.1, -0.5}, {half + 0.1, 0.1}}, screen.scale());
            paintPlank(canvas, {-half, 0}, {half, 0}, shaded(palette::steel, 0.5), palette::steel);
            canvas.disc({0, -0.2}, 0.13, palette::warning);
            return screen.keep(canvas);
        };
        screen.stamp(decks_.get(screen, half, paint),
                     lerp(platform.positionAt(last - 1), platform.positionAt(last), blend));
    }
}

void drawDepths(const Screen& screen) {
    constexpr int bands = 16;
    constexpr Range depths{-0.1, 0.6};
    const Box visible = screen.camera().visible();
    const auto heightOf = [&](int band) { return depths.min + depths.size() * band / bands; };
    screen.fill({visible.min, {visible.max.x, std::max(visible.min.y, depths.min)}}, palette::ink);
    for (int band = 0; band < bands; ++band)
        screen.fill({{visible.min.x, heightOf(band)}, {visible.max.x, heightOf(band + 1)}},
                    faded(palette::ink, std::pow(1 - (band + 0.5) / bands, 1.5)));
}

} // namespace ledgehound
