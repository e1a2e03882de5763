#include <ledgehound/view/gfx/draw_context.hpp>
#include <ledgehound/view/gfx/pixel_rounding.hpp>

#include <SDL_render.h>

#include <utility>

namespace ledgehound {
namespace {

/// The source and destination rectangles of a copy. SDL's software renderer scales a whole image before it clips,
/// so an image larger than the viewport is cropped first.
std::pair<SDL_Rect, SDL_Rect> cropToViewport(SDL_Texture* texture, Vec2 corner, Vec2 size, const Box& viewport) {
    SDL_Rect whole{};
    SDL_QueryTexture(texture, nullptr, nullptr, &whole.w, &whole.h);
    if (size.x <= viewport.size().x && size.y <= viewport.size().y)
        return {whole,
                {roundToWholePixel(corner.x), roundToWholePixel(corner.y), roundToWholePixel(size.x),
                 roundToWholePixel(size.y)}};
    const Vec2 texel{size.x / whole.w, size.y / whole.h};
    const Box texels{{}, {1.0 * whole.w, 1.0 * whole.h}};
    const Box shown = viewport.translated(-corner);
    const Box part{texels.clamp({std::floor(shown.min.x / texel.x), std::floor(shown.min.y / texel.y)}),
                   texels.clamp({std::ceil(shown.max.x / texel.x), std::ceil(shown.max.y / texel.y)})};
    const auto placed = [&](Vec2 at) { return corner + Vec2{at.x * texel.x, at.y * texel.y}; };
    const Vec2 extent = placed(part.max) - placed(part.min);
    return {toSdlRect(part),
            {roundToWholePixel(placed(part.min).x), roundToWholePixel(placed(part.min).y), roundToWholePixel(extent.x),
             roundToWholePixel(extent.y)}};
}

void setSdlDrawColor(SDL_Renderer* renderer, Color color) {
    SDL_SetRenderDrawBlendMode(renderer, color.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, color.red, color.green, color.blue, color.alpha);
}

} // namespace

DrawContext::DrawContext(SDL_Renderer* renderer, const Camera& camera) : renderer_(renderer), camera_(camera) {
    const SDL_Rect clip = toSdlRect(camera.viewport);
    SDL_RenderSetClipRect(renderer_, &clip);
}

DrawContext::~DrawContext() { SDL_RenderSetClipRect(renderer_, nullptr); }

SpriteTexture DrawContext::createTexture(const Canvas& canvas) const {
    const Bitmap bitmap = canvas.toBitmap();
    SDL_Texture* texture = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                             bitmap.width, bitmap.height);
    if (texture == nullptr) return {};
    SDL_UpdateTexture(texture, nullptr, bitmap.pixels.data(), bitmap.width * static_cast<int>(sizeof(std::uint32_t)));
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return {{texture, SDL_DestroyTexture}, canvas.area()};
}

void DrawContext::fillScreenRect(const Box& pixels, Color color) const {
    const SDL_Rect rect = toSdlRect({camera_.viewport.clamp(pixels.min), camera_.viewport.clamp(pixels.max)});
    if (rect.w <= 0 || rect.h <= 0) return;
    setSdlDrawColor(renderer_, color);
    ++drawCallCount_;
    SDL_RenderFillRect(renderer_, &rect);
}

void DrawContext::drawTextureOnScreen(const SpriteTexture& picture, Vec2 pixel, double pixelsPerUnit,
                                      Color tint) const {
    const Vec2 corner = pixel + Vec2{picture.area.min.x, -picture.area.max.y} * pixelsPerUnit;
    const Vec2 size = picture.area.size() * pixelsPerUnit;
    if (!picture.texture || !camera_.viewport.overlaps({corner, corner + size})) return;
    const auto [part, rect] = cropToViewport(picture.texture.get(), corner, size, camera_.viewport);
    SDL_SetTextureColorMod(picture.texture.get(), tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(picture.texture.get(), tint.alpha);
    ++drawCallCount_;
    SDL_RenderCopy(renderer_, picture.texture.get(), &part, &rect);
}

void DrawContext::drawTextureRegion(SDL_Texture* texture, const Box& part, const Box& pixels,
                                    const BlitTransform& transform) const {
    const SDL_Rect from = toSdlRect(part);
    const SDL_Rect to = toSdlRect(pixels);
    const auto flip = static_cast<SDL_RendererFlip>((transform.flipX ? SDL_FLIP_HORIZONTAL : 0) |
                                                    (transform.flipY ? SDL_FLIP_VERTICAL : 0));
    ++drawCallCount_;
    SDL_RenderCopyEx(renderer_, texture, &from, &to, transform.degrees, nullptr, flip);
}

void DrawContext::fillWorldRect(const Box& area, Color color) const {
    fillScreenRect(Box::fromCorners(camera_.toScreen(area.min), camera_.toScreen(area.max)), color);
}

void DrawContext::fillConvexPolygon(std::span<const Vec2> corners, Color color) const {
    const auto vertexAt = [&](Vec2 point) {
        const Vec2 pixel = camera_.toScreen(point);
        return SDL_Vertex{{static_cast<float>(pixel.x), static_cast<float>(pixel.y)},
                          {color.red, color.green, color.blue, color.alpha}};
    };
    setSdlDrawColor(renderer_, color);
    for (std::size_t index = 2; index < corners.size(); ++index) {
        const std::array triangle{vertexAt(corners[0]), vertexAt(corners[index - 1]), vertexAt(corners[index])};
        ++drawCallCount_;
        SDL_RenderGeometry(renderer_, nullptr, triangle.data(), 3, nullptr, 0);
    }
}

} // namespace ledgehound
