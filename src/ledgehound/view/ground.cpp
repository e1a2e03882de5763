#include <ledgehound/view/ground.hpp>
#include <ledgehound/view/ground_paint.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/woodwork.hpp>

#include <optional>
#include <utility>

namespace ledgehound {
namespace {

/// In pixels to a tile. On smaller tiles, stones and grass cannot be seen, and there are too many to paint.
constexpr double finestDetail = 16;

/// The side of a patch, in tiles. It grows as tiles shrink, so that a window never holds many.
int patchTilesAt(double scale) {
    constexpr double leastPixels = 96;
    return std::max(3, static_cast<int>(std::ceil(leastPixels / scale)));
}

Box patchArea(std::pair<int, int> place, int tiles) {
    return Box::around(Vec2{place.first + 0.5, place.second + 0.5} * tiles, Vec2{1, 1} * tiles);
}

std::vector<std::pair<int, int>> placesIn(const Box& area, int tiles) {
    const auto indexOf = [&](double position) { return static_cast<int>(std::floor(position / tiles)); };
    std::vector<std::pair<int, int>> places;
    for (int row = indexOf(area.min.y); row <= indexOf(area.max.y); ++row)
        for (int column = indexOf(area.min.x); column <= indexOf(area.max.x); ++column)
            places.emplace_back(column, row);
    return places;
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
        // An ornament reaches into a patch, and itself depends on the room that there is round it.
        const Box near = changed->grown(2 * groundReach);
        // The lowest rows shape pits of any width, and the top row decides whether the room has a roof.
        const bool low = changed->min.y < GroundPlan::deepestPit;
        const bool high = changed->max.y == def.height;
        std::erase_if(patches_, [&](const auto& patch) {
            const Box area = patchArea(patch.first, patchTiles);
            return area.overlaps(near) || (low && area.min.y < GroundPlan::deepestPit) ||
                   (high && area.max.y > def.height - groundReach);
        });
    }
    painted_ = def;
}

void Ground::draw(const Screen& screen, const TerrainDef& def, const Terrain& terrain, Biome biome) {
    if (scale_ != screen.scale() || biome_ != biome) patches_.clear();
    const bool settled = !stale_ && !patches_.empty();
    scale_ = screen.scale();
    biome_ = biome;
    const int tiles = patchTilesAt(scale_);
    if (std::exchange(stale_, false)) forgetChanges(def, tiles);

    const auto patchAt = [&](Place place) -> const Patch& {
        const auto [found, isNew] = patches_.try_emplace(place);
        const Box area = patchArea(place, tiles);
        if (!isNew) return found->second;
        if (const GroundPlan plan(def, terrain, area.grown(groundReach)); !plan.empty()) {
            Canvas canvas(area, scale_);
            if (style_ == GroundStyle::Overlay)
                overlayGround(canvas, plan, lookOf(biome), terrain.size());
            else if (scale_ < finestDetail)
                sketchGround(canvas, plan, lookOf(biome), 1 / scale_);
            else
                paintGround(canvas, plan, terrain, lookOf(biome));
            found->second = {{screen.renderer(), {canvas.width(), canvas.height(), canvas.pixels()}}, canvas.area()};
        }
        return found->second;
    };

    const Camera& camera = screen.camera();
    const std::size_t known = patches_.size();
    for (const Place& place : placesIn(camera.visible(), tiles)) {
        const auto& [picture, area] = patchAt(place);
        if (picture.size().x == 0) continue;
        // Only a huge patch has fewer pixels than it covers.
        const double stretch = std::round(area.size().x * scale_) / picture.size().x;
        picture.draw(screen, camera.toScreen({area.min.x, area.max.y}), camera.viewport, stretch);
    }

    // A frame with nothing else to paint does one patch that is about to show, so that no frame has a whole column.
    if (settled && patches_.size() == known)
        for (const Place& place : placesIn(camera.visible().grown(tiles), tiles))
            if (!patches_.contains(place) && patchAt(place).picture.size().x > 0) break;
    const Box kept = camera.visible().grown(3 * tiles);
    std::erase_if(patches_, [&](const auto& patch) { return !patchArea(patch.first, tiles).overlaps(kept); });
}

void Ground::drawPlatforms(const Screen& screen, const Terrain& terrain, Tick last, double blend) {
    for (const Platform& platform : terrain.platforms()) {
        if (!screen.shows(platform.bounds().grown(1))) continue;
        const auto calls = platform.calls();
        for (std::size_t leg = 0; leg + 1 < calls.size() && leg < (calls.size() + 1) / 2; ++leg) {
            const int dots = static_cast<int>(distance(calls[leg].at, calls[leg + 1].at) * 2) + 1;
            for (int dot = 0; dot <= dots; ++dot)
                screen.fill(Box::around(lerp(calls[leg].at, calls[leg + 1].at, 1.0 * dot / dots), {0.06, 0.06}),
                            faded(palette::steel, 0.4));
        }
        const double half = platform.width() / 2;
        const auto paint = [&] {
            Canvas canvas({{-half - 0.1, -0.7}, {half + 0.1, 0.1}}, screen.scale());
            paintDeck(canvas, half);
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
