#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/levels/build_scenery.hpp>

#include <fmt/format.h>

namespace ledgehound::levels {
namespace {

std::vector<Dab> inDrawOrder(const Layer& layer) {
    std::vector<Dab> dabs = layer.dabs;
    std::ranges::stable_sort(dabs, {}, [&](const Dab& dab) {
        return std::pair{dab.at.y * layer.drawOrder.y, dab.at.x * layer.drawOrder.x};
    });
    return dabs;
}

class SceneryBuilder {
public:
    SceneryBuilder(const Level& level, const Projection& projection, const std::set<const Brush*>& actors)
        : projection_(projection), actors_(actors), scenery_{level.background, level.images.paths()} {
        for (const std::string& image : scenery_.images) present_.push_back(isPresent(image));
    }

    /// False if it would make too many pictures to draw.
    bool add(const Layer& layer, const LayerMeanings& meanings) {
        if (!layer.visible || layer.tint.alpha == 0) return true;
        // Terrain never moves, so neither does its picture.
        const bool terrain = givesTerrain(meanings);
        const double zoom = terrain ? 1 : layer.zoom;
        Scenery::Layer drawn{terrain ? Scenery::Scrolling{} : layer.scrolling};
        drawn.scrolling.origin = projection_.toTiles(layer.scrolling.origin);

        // Each brush's sprites, with their centres in pixels from where it is put.
        std::vector<std::vector<Scenery::Instance>> parts(layer.brushes.size());
        for (std::size_t index = 0; index < parts.size(); ++index)
            for (const PlacedSprite& placed : layer.brushes[index].sprites) {
                if (actors_.contains(&layer.brushes[index]) || !hasImages(placed.sprite)) continue;
                parts[index].push_back({drawn.sprites.size(), placed.centre});
                Scenery::Sprite& sprite = drawn.sprites.emplace_back(placed.sprite);
                sprite.size = sizeInTiles(sprite) * zoom;
                sprite.tint = multiplied(sprite.tint, layer.tint);
                sprite.ofTerrain = !meanings[index].empty();
            }
        for (const Dab& dab : layer.dabs) count_ += parts[dab.brush].size();
        if (count_ > limits::drawnTiles) return false;
        if (drawn.sprites.empty()) return true;
        for (const Dab& dab : inDrawOrder(layer))
            for (const Scenery::Instance& part : parts[dab.brush])
                drawn.instances.push_back({part.sprite, projection_.toTiles((dab.at + part.centre) * zoom)});
        scenery_.layers.push_back(std::move(drawn));
        return true;
    }

    std::shared_ptr<const Scenery> finish(const Source& source, Diagnostics& diagnostics) {
        const bool plain = scenery_.layers.empty();
        if (!missing_.empty())
            diagnostics.warn(
                source, fmt::format("the image '{}'{} missing, so {}", scenery_.images[*missing_.begin()],
                                    missing_.size() == 1 ? " is" : fmt::format(" and {} more are", missing_.size() - 1),
                                    plain ? "the level is drawn plain" : "some pictures are left out"));
        return plain ? nullptr : std::make_shared<const Scenery>(std::move(scenery_));
    }

private:
    bool hasImages(const Scenery::Sprite& sprite) {
        bool all = true;
        for (const Scenery::Frame& frame : sprite.frames)
            if (!present_[frame.image]) {
                missing_.insert(frame.image);
                all = false;
            }
        return all;
    }

    /// A cell need not be square, and a picture on its side has its width along the cell's height.
    Vec2 sizeInTiles(const Scenery::Sprite& sprite) const {
        Vec2 tile = projection_.tile();
        if (std::abs(std::remainder(sprite.degrees, 180)) > 45) std::swap(tile.x, tile.y);
        return {sprite.size.x / tile.x, sprite.size.y / tile.y};
    }

    const Projection& projection_;
    const std::set<const Brush*>& actors_;
    Scenery scenery_;
    std::vector<bool> present_;
    std::set<std::size_t> missing_;
    std::size_t count_ = 0;
};

} // namespace

std::shared_ptr<const Scenery> buildScenery(const Level& level, std::span<const LayerMeanings> meanings,
                                            const Projection& projection, const std::set<const Brush*>& actors,
                                            Diagnostics& diagnostics) {
    SceneryBuilder builder{level, projection, actors};
    for (std::size_t index = 0; index < meanings.size(); ++index)
        if (!builder.add(level.layers[index], meanings[index])) {
            diagnostics.warn(level.written.source(), "it has too many tiles to draw, so it is drawn plain");
            return nullptr;
        }
    for (const auto& [effect, place] : level.undrawn)
        diagnostics.warn(place.source(), fmt::format("{} are not drawn", effect));
    return builder.finish(level.written.source(), diagnostics);
}

} // namespace ledgehound::levels
