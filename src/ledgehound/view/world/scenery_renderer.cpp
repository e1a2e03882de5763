#include <ledgehound/view/world/scenery_renderer.hpp>

#include <SDL_render.h>

namespace ledgehound {
namespace {

/// Where a part of a frame's source is drawn, from the middle of its sprite.
Box spritePartBounds(const Box& part, const Scenery::Frame& frame, const Scenery::Sprite& sprite) {
    const Vec2 across =
        unitVectorFromDegrees(-sprite.rotationDegrees) * (sprite.flipX ? -sprite.size.x : sprite.size.x);
    const Vec2 down =
        unitVectorFromDegrees(-sprite.rotationDegrees - 90) * (sprite.flipY ? -sprite.size.y : sprite.size.y);
    const auto placed = [&](Vec2 pixel) {
        const Vec2 offset = pixel - frame.source.centre();
        return across * (offset.x / frame.source.size().x) + down * (offset.y / frame.source.size().y);
    };
    Box area{placed(part.min), placed(part.min)};
    for (const Vec2 corner : part.corners()) area = area.expandedToInclude(placed(corner));
    return area;
}

std::size_t frameIndexAt(const Scenery::Sprite& sprite, double seconds) {
    const double lap = sprite.frames.back().end;
    if (lap <= 0) return 0;
    const auto frame = std::ranges::upper_bound(sprite.frames, std::fmod(seconds, lap), {}, &Scenery::Frame::end);
    return std::min(static_cast<std::size_t>(frame - sprite.frames.begin()), sprite.frames.size() - 1);
}

/// Crops a source range and its destination range to the whole pixels inside `shown`.
void cropToVisibleRange(Range shown, bool flipped, double& sourceMin, double& sourceMax, double& targetMin,
                        double& targetMax) {
    const double pixel = (targetMax - targetMin) / (sourceMax - sourceMin);
    const double before = std::max(0.0, std::floor((shown.min - targetMin) / pixel));
    const double after = std::max(0.0, std::floor((targetMax - shown.max) / pixel));
    sourceMin += flipped ? after : before;
    sourceMax -= flipped ? before : after;
    targetMin += before * pixel;
    targetMax -= after * pixel;
}

void drawScenerySprite(const DrawContext& screen, SDL_Texture* texture, Box source, const Box& area,
                       const Scenery::Sprite& sprite) {
    const Camera& camera = screen.camera();
    Box target = Box::fromCorners(camera.toScreen(area.min), camera.toScreen(area.max));
    // SDL's software renderer scales all of a picture before it clips.
    const Box& viewport = camera.viewport;
    if (sprite.rotationDegrees == 0 && (target.size().x > viewport.size().x || target.size().y > viewport.size().y)) {
        cropToVisibleRange(viewport.xs(), sprite.flipX, source.min.x, source.max.x, target.min.x, target.max.x);
        cropToVisibleRange(viewport.ys(), sprite.flipY, source.min.y, source.max.y, target.min.y, target.max.y);
    }
    screen.drawTextureRegion(texture, source, target, {sprite.rotationDegrees, sprite.flipX, sprite.flipY});
}

/// The offsets of the copies of `own` that meet `shown`.
std::vector<double> repeatOffsets(Range shown, Range own, bool repeats) {
    if (!repeats) return {0};
    constexpr std::size_t mostCopies = 256;
    std::vector<double> offsets;
    for (double copy = std::floor((shown.min - own.min) / own.size());
         own.min + copy * own.size() < shown.max && offsets.size() < mostCopies; ++copy)
        offsets.push_back(copy * own.size());
    return offsets;
}

void drawSceneryLayer(const DrawContext& screen, const Scenery::Layer& layer,
                      std::span<const std::vector<SceneryTextureCache::Texture>> textures, double seconds) {
    const Scenery::ParallaxScrolling& scrolling = layer.scrolling;
    const Box visible = screen.camera().visibleArea();
    const Vec2 offset = scrolling.parallaxOffsetForView(visible.centre());
    const bool repeats = scrolling.repeatX || scrolling.repeatY;
    for (const Scenery::SpriteInstance& instance : layer.instances) {
        const Scenery::Sprite& sprite = layer.sprites[instance.sprite];
        Box area = Box::fromCentre(instance.centre + offset, sprite.size);
        if (!repeats && !visible.overlaps(area.expanded(sprite.rotationDegrees == 0 ? 0 : length(sprite.size) / 2)))
            continue;
        const std::size_t index = frameIndexAt(sprite, seconds);
        const auto& [texture, opaque, repeatCount] = textures[instance.sprite][index];
        Box source = sprite.frames[index].source;
        if (!texture || std::min({source.size().x, source.size().y, sprite.size.x, sprite.size.y}) <= 0) continue;
        const Color tint = sprite.tint;
        SDL_SetTextureColorMod(texture.get(), tint.red, tint.green, tint.blue);
        SDL_SetTextureAlphaMod(texture.get(), tint.alpha);
        SDL_SetTextureBlendMode(texture.get(), opaque && tint.alpha == 255 && sprite.rotationDegrees == 0
                                                   ? SDL_BLENDMODE_NONE
                                                   : SDL_BLENDMODE_BLEND);
        if (!repeats) {
            drawScenerySprite(screen, texture.get(), source, area, sprite);
            continue;
        }
        source.max = {source.max.x * repeatCount.x, source.max.y * repeatCount.y};
        area.max = area.min + Vec2{sprite.size.x * repeatCount.x, sprite.size.y * repeatCount.y};
        for (const double y : repeatOffsets(visible.ys(), area.ys(), scrolling.repeatY))
            for (const double x : repeatOffsets(visible.xs(), area.xs(), scrolling.repeatX))
                if (visible.overlaps(area.translated({x, y})))
                    drawScenerySprite(screen, texture.get(), source, area.translated({x, y}), sprite);
    }
}

/// One for each sprite of a layer that scrolls with the terrain.
std::vector<ScenerySpriteCoverage> computeSpriteCoverage(const Scenery::Layer& layer, SceneryTextureCache& images) {
    constexpr std::uint8_t faintest = 32;
    std::vector<ScenerySpriteCoverage> sites;
    std::vector<std::optional<Box>> areas;
    for (const Scenery::Sprite& sprite : layer.sprites) {
        sites.push_back({.depictsTerrain = sprite.depictsTerrain});
        std::optional<Box>& area = areas.emplace_back();
        for (const Scenery::Frame& frame : sprite.frames) {
            const auto part = images.findVisibleBounds(frame);
            if (!part || sprite.tint.alpha < faintest || !images.getTexture(frame, layer.scrolling).texture) continue;
            const Box drawn = spritePartBounds(*part, frame, sprite);
            area = area.value_or(drawn).expandedToInclude(drawn);
        }
    }
    for (const auto& [sprite, centre] : layer.instances)
        if (areas[sprite]) sites[sprite].areas.push_back(areas[sprite]->translated(centre));
    return sites;
}

} // namespace

void SceneryRenderer::load(SDL_Renderer* renderer) {
    textures_.clear();
    spriteCoverage_.clear();
    invalidateTerrain();
    SceneryTextureCache images{renderer, scenery_->images};
    bool any = false;
    for (const Scenery::Layer& layer : scenery_->layers) {
        std::vector<FrameTextures>& sprites = textures_.emplace_back();
        for (const Scenery::Sprite& sprite : layer.sprites) {
            FrameTextures& frames = sprites.emplace_back();
            for (const Scenery::Frame& frame : sprite.frames)
                any |= frames.emplace_back(images.getTexture(frame, layer.scrolling)).texture != nullptr;
        }
        if (layer.scrolling.movesWithTerrain() && !layer.scrolling.repeatX && !layer.scrolling.repeatY)
            std::ranges::move(computeSpriteCoverage(layer, images), std::back_inserter(spriteCoverage_));
    }
    if (!any) textures_.clear();
}

bool SceneryRenderer::draw(const DrawContext& screen, const std::shared_ptr<const Scenery>& scenery, double seconds) {
    if (!scenery) return false;
    if (scenery != scenery_) {
        scenery_ = scenery;
        load(screen.renderer());
    }
    if (textures_.empty()) return false;
    if (scenery->background) screen.fillScreenRect(screen.camera().viewport, *scenery->background);
    for (std::size_t index = 0; index < textures_.size(); ++index)
        drawSceneryLayer(screen, scenery->layers[index], textures_[index], seconds);
    return true;
}

void SceneryRenderer::drawTerrainWithoutArt(const DrawContext& screen, const TerrainDef& def, const Terrain& terrain,
                                            Biome biome) {
    if (!terrainWithoutArtDef_) {
        terrainWithoutArtDef_ = findTerrainWithoutArt(def, terrain, spriteCoverage_);
        const bool none = *terrainWithoutArtDef_ == TerrainDef::blank(def.width, def.height);
        terrainWithoutArt_ = none ? nullptr : std::make_unique<const Terrain>(*terrainWithoutArtDef_);
        terrainRenderer_.invalidate();
    }
    if (terrainWithoutArt_) terrainRenderer_.draw(screen, *terrainWithoutArtDef_, *terrainWithoutArt_, biome);
}

} // namespace ledgehound
