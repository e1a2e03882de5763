#include <ledgehound/view/actors/sprites/sprite_renderer.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/gfx/palette_swap.hpp>

#include <bit>

namespace ledgehound {
namespace {

/// The cached frames may have the pixels of this many viewports, which is 44 MB at 1280 × 720.
constexpr double maxCachedViewports = 12;
/// A sheet with no more pixels to a tile than this is pixel art.
constexpr double pixelArtDensity = 48;

/// In tiles from the feet, upright and facing right.
Box frameBoundsInTiles(const SheetFrame& frame, double density) {
    const Box area = frame.area.translated(-frame.feetPivot);
    return Box::fromCorners(Vec2{area.min.x, -area.min.y} / density, Vec2{area.max.x, -area.max.y} / density);
}

Box transformedFrameBounds(const Box& area, Vec2 scale, int rotationDegrees) {
    const Vec2 across = unitVectorFromDegrees(rotationDegrees) * scale.x;
    const Vec2 up = unitVectorFromDegrees(rotationDegrees + 90) * scale.y;
    const auto placed = [&](Vec2 point) { return across * point.x + up * point.y; };
    Box bounds{placed(area.min), placed(area.min)};
    for (const Vec2 corner : area.corners()) bounds = bounds.expandedToInclude(placed(corner));
    return bounds;
}

/// Paints the frame on a new canvas, and returns `convert(canvas)`.
template <class Convert>
auto paintSpriteFrame(const DrawContext& screen, const ActorSkin& skin, const SheetFrame& frame,
                      const ActorAppearance& appearance, Color overlayColor, Convert convert) {
    const SpriteSheet& sheet = *skin.sheet;
    Bitmap image = sheet.composeFrame(frame);
    if (skin.paletteSwapColor) {
        const SheetFrame& idle = sheet.frames[sheet.clips.at("idle").steps.front().frame];
        paletteSwap(image, sheet.baseColor ? *sheet.baseColor : findDominantColor(sheet.composeFrame(idle)),
                    *skin.paletteSwapColor);
    }
    const double density = sheet.bodyBoundsPixels.size().y / appearance.size.y;
    const Box area = frameBoundsInTiles(frame, density);
    const Vec2 scale = mirrorByFacing(appearance.fx.scale(), appearance.facing);
    Box bounds =
        transformedFrameBounds(area, scale, appearance.rotationDegrees)
            .expanded(appearance.fx.flashKind == SpriteFlash::None && !appearance.fx.hasPaleRim ? 0 : spriteFxMargin);
    if (appearance.fx.hasDropShadow) bounds = bounds.expandedToInclude(dropShadowBounds(appearance.size));

    Canvas canvas(bounds, screen.pixelsPerTile());
    const bool crisp = density <= std::min(pixelArtDensity, screen.pixelsPerTile());
    canvas.withTransform({}, appearance.rotationDegrees, scale, [&] {
        canvas.drawBitmap(image, area, crisp ? Canvas::Filter::Nearest : Canvas::Filter::Smooth);
    });
    if (overlayColor.alpha > 0) canvas.tintAllDrawn(overlayColor);
    paintSpriteFx(canvas, appearance.fx, appearance.size, screen.pixelsPerTile());
    return convert(canvas);
}

} // namespace

template <class Cached, class Convert>
const Cached& SpriteRenderer::get(TextureCache<Key, Cached>& cache, const DrawContext& screen, const ActorSkin& skin,
                                  std::size_t frame, const ActorAppearance& appearance, Color overlayColor,
                                  Convert convert) {
    const Vec2 viewport = screen.camera().viewport.size();
    if (cachedPixelCount_ > maxCachedViewports * viewport.x * viewport.y) *this = {};
    const SheetFrame& shown = skin.sheet->frames[frame];
    const Key key{&shown,
                  appearance.size.x,
                  appearance.size.y,
                  appearance.facing,
                  appearance.rotationDegrees,
                  appearance.fx,
                  overlayColor.alpha > 0 ? std::bit_cast<std::uint32_t>(overlayColor) : 0,
                  skin.paletteSwapColor ? std::bit_cast<std::uint32_t>(*skin.paletteSwapColor) : 0};
    const auto countAndConvert = [&](const Canvas& canvas) {
        cachedPixelCount_ += 1.0 * canvas.width() * canvas.height();
        return convert(canvas);
    };
    return cache.get(screen, key,
                     [&] { return paintSpriteFrame(screen, skin, shown, appearance, overlayColor, countAndConvert); });
}

void SpriteRenderer::draw(const DrawContext& screen, const ActorSkin& skin, std::size_t frame,
                          const ActorAppearance& appearance, Color overlayColor, Vec2 feet, double opacity) {
    const auto convert = [&](const Canvas& canvas) { return screen.createTexture(canvas); };
    screen.drawTextureInWorld(get(textures_, screen, skin, frame, appearance, overlayColor, convert), feet,
                              withOpacity(palette::white, opacity));
}

const SharedSpriteBitmap& SpriteRenderer::getBatchSpriteBitmap(const DrawContext& screen, const ActorSkin& skin,
                                                               std::size_t frame, const ActorAppearance& appearance,
                                                               Color overlayColor) {
    return get(batchSpriteBitmaps_, screen, skin, frame, appearance, overlayColor,
               [](const Canvas& canvas) { return std::make_shared<const BatchSpriteBitmap>(canvas); });
}

} // namespace ledgehound
