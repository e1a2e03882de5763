#include <ledgehound/view/gfx/canvas.hpp>

#include <cairo.h>

#include <cstring>

namespace ledgehound {
namespace {

constexpr double maxCanvasSide = 4000;
constexpr double maxCanvasPixels = 4e6;

using CairoImage = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using CairoPattern = std::unique_ptr<cairo_pattern_t, decltype(&cairo_pattern_destroy)>;

void setCairoColor(cairo_t* cr, Color color) {
    cairo_set_source_rgba(cr, color.red / 255.0, color.green / 255.0, color.blue / 255.0, color.alpha / 255.0);
}

void fillCairoPath(cairo_t* cr, Color color) {
    setCairoColor(cr, color);
    cairo_fill(cr);
}

void fillCairoPath(cairo_t* cr, const CairoPattern& ramp, Color first, Color last) {
    for (const auto& [offset, color] : {std::pair{0.0, first}, {1.0, last}})
        cairo_pattern_add_color_stop_rgba(ramp.get(), offset, color.red / 255.0, color.green / 255.0,
                                          color.blue / 255.0, color.alpha / 255.0);
    cairo_set_source(cr, ramp.get());
    cairo_fill(cr);
}

void strokeCairoPath(cairo_t* cr, double width, Color color) {
    setCairoColor(cr, color);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void addCairoPath(cairo_t* cr, const Canvas::Points& points) {
    cairo_new_sub_path(cr);
    for (const Vec2 point : points) cairo_line_to(cr, point.x, point.y);
}

void addCairoPath(cairo_t* cr, const Box& box, double cornerRadius) {
    const double radius = std::min({cornerRadius, box.size().x / 2, box.size().y / 2});
    double angle = 180;
    cairo_new_sub_path(cr);
    for (const Vec2 corner : box.expanded(-radius).corners()) {
        cairo_arc(cr, corner.x, corner.y, radius, radians(angle), radians(angle + 90));
        angle += 90;
    }
    cairo_close_path(cr);
}

std::uint32_t premultiplyPixel(std::uint32_t pixel) {
    const Color color = pixelToColor(pixel);
    const std::uint32_t alpha = color.alpha;
    const auto channel = [&](std::uint32_t value) { return (value * alpha + 127) / 255; };
    return alpha << 24U | channel(color.red) << 16U | channel(color.green) << 8U | channel(color.blue);
}

std::uint32_t unpremultiplyPixel(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24U;
    if (alpha == 0 || alpha == 255) return pixel;
    const std::uint32_t gain = (255U << 16U) / alpha;
    const auto channel = [&](unsigned shift) { return (((pixel >> shift) & 255U) * gain >> 16U) << shift; };
    return alpha << 24U | channel(16) | channel(8) | channel(0);
}

} // namespace

void unpremultiplyAlpha(std::span<std::uint32_t> pixels) {
    for (std::uint32_t& pixel : pixels) pixel = unpremultiplyPixel(pixel);
}

struct Canvas::Cairo {
    Cairo(int width, int height)
        : image(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy),
          context(cairo_create(image.get()), cairo_destroy) {}
    cairo_t* handle() const { return context.get(); }

    CairoImage image;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context;
};

Canvas::Canvas(const Box& area, double pixelsPerUnit) {
    const Vec2 size{std::max(area.size().x, 1 / pixelsPerUnit), std::max(area.size().y, 1 / pixelsPerUnit)};
    const double scale = std::min(
        {pixelsPerUnit, maxCanvasSide / std::max(size.x, size.y), std::sqrt(maxCanvasPixels / (size.x * size.y))});
    // Whole pixels from the origin, so that neighbouring canvases meet exactly.
    const Vec2 low{std::floor(area.min.x * scale), std::floor(area.min.y * scale)};
    width_ = std::max(1, static_cast<int>(std::ceil(area.max.x * scale) - low.x));
    height_ = std::max(1, static_cast<int>(std::ceil(area.max.y * scale) - low.y));
    area_ = {low / scale, Vec2{low.x + width_, low.y + height_} / scale};

    cairo_ = std::make_unique<Cairo>(width_, height_);
    cairo_translate(cairo_->handle(), -low.x, low.y + height_);
    cairo_scale(cairo_->handle(), scale, -scale);
    cairo_set_line_cap(cairo_->handle(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_->handle(), CAIRO_LINE_JOIN_ROUND);
}

Canvas::~Canvas() = default;

Bitmap Canvas::toBitmap() const {
    std::vector<std::uint32_t> result(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_));
    cairo_surface_flush(cairo_->image.get());
    if (const unsigned char* data = cairo_image_surface_get_data(cairo_->image.get()))
        std::memcpy(result.data(), data, result.size() * sizeof(std::uint32_t));
    unpremultiplyAlpha(result);
    return {width_, height_, std::move(result)};
}

void Canvas::fillPolygon(const Points& points, Color color) { fillPolygons({&points, 1}, color); }

void Canvas::fillPolygons(std::span<const Points> all, Color color) {
    for (const Points& points : all) addCairoPath(cairo_->handle(), points);
    fillCairoPath(cairo_->handle(), color);
}

void Canvas::fillRoundedPolygon(const Points& points, Color color) {
    if (points.empty()) return;
    Vec2 from = lerp(points.back(), points.front(), 0.5);
    cairo_move_to(cairo_->handle(), from.x, from.y);
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 to = lerp(points[index], points[(index + 1) % points.size()], 0.5);
        const Vec2 out = lerp(from, points[index], 2.0 / 3);
        const Vec2 in = lerp(to, points[index], 2.0 / 3);
        cairo_curve_to(cairo_->handle(), out.x, out.y, in.x, in.y, to.x, to.y);
        from = to;
    }
    fillCairoPath(cairo_->handle(), color);
}

void Canvas::fillBox(const Box& box, Color color, double cornerRadius) {
    addCairoPath(cairo_->handle(), box, cornerRadius);
    fillCairoPath(cairo_->handle(), color);
}

void Canvas::strokeBox(const Box& box, double cornerRadius, double width, Color color) {
    addCairoPath(cairo_->handle(), box, cornerRadius);
    strokeCairoPath(cairo_->handle(), width, color);
}

void Canvas::fillEllipse(Vec2 centre, Vec2 radii, Color color) {
    withTransform(centre, 0, radii, [&] { cairo_arc(cairo_->handle(), 0, 0, 1, 0, radians(360)); });
    fillCairoPath(cairo_->handle(), color);
}

void Canvas::strokePolyline(const Points& points, double width, Color color) {
    addCairoPath(cairo_->handle(), points);
    strokeCairoPath(cairo_->handle(), width, color);
}

void Canvas::drawRadialGlow(Vec2 centre, double radius, Color color) {
    cairo_arc(cairo_->handle(), centre.x, centre.y, radius, 0, radians(360));
    fillCairoPath(
        cairo_->handle(),
        {cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius), cairo_pattern_destroy}, color,
        {color.red, color.green, color.blue, 0});
}

void Canvas::fillGradientPolygon(const Points& points, Vec2 from, Color first, Vec2 to, Color last) {
    addCairoPath(cairo_->handle(), points);
    fillCairoPath(cairo_->handle(), {cairo_pattern_create_linear(from.x, from.y, to.x, to.y), cairo_pattern_destroy},
                  first, last);
}

void Canvas::setAlphaLock(bool inside) {
    cairo_set_operator(cairo_->handle(), inside ? CAIRO_OPERATOR_ATOP : CAIRO_OPERATOR_OVER);
}

void Canvas::erasePolygon(const Points& points) {
    cairo_save(cairo_->handle());
    cairo_set_operator(cairo_->handle(), CAIRO_OPERATOR_CLEAR);
    fillPolygon(points, {});
    cairo_restore(cairo_->handle());
}

void Canvas::tintAllDrawn(Color color) {
    setAlphaLock(true);
    setCairoColor(cairo_->handle(), color);
    cairo_paint(cairo_->handle());
    setAlphaLock(false);
}

void Canvas::outlineAllDrawn(double pixels, Color color) {
    const Cairo copy(width_, height_);
    cairo_set_source_surface(copy.handle(), cairo_->image.get(), 0, 0);
    cairo_paint(copy.handle());

    cairo_t* cr = cairo_->handle();
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OVER);
    setCairoColor(cr, color);
    // Whole pixels, which Cairo copies many times faster than it resamples.
    const double step = std::max(1.0, std::round(pixels));
    for (const Vec2 shift : {Vec2{step, 0}, {-step, 0}, {0, step}, {0, -step}})
        cairo_mask_surface(cr, copy.image.get(), shift.x, shift.y);
    cairo_restore(cr);
}

void Canvas::drawBitmap(const Bitmap& bitmap, const Box& area, Filter filter) {
    const auto& [columns, rows, pixels] = bitmap;
    if (pixels.empty()) return;
    std::vector<std::uint32_t> packed(pixels.size());
    std::ranges::transform(pixels, packed.begin(), premultiplyPixel);
    const CairoImage source{cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(packed.data()),
                                                                CAIRO_FORMAT_ARGB32, columns, rows, 4 * columns),
                            cairo_surface_destroy};
    withTransform({area.min.x, area.max.y}, 0, {area.size().x / columns, -area.size().y / rows}, [&] {
        cairo_set_source_surface(cairo_->handle(), source.get(), 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cairo_->handle()),
                                 filter == Filter::Nearest ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
        cairo_paint(cairo_->handle());
    });
}

void Canvas::beginLayer() { cairo_push_group(cairo_->handle()); }

void Canvas::endLayerBehindExisting() {
    cairo_pop_group_to_source(cairo_->handle());
    cairo_set_operator(cairo_->handle(), CAIRO_OPERATOR_DEST_OVER);
    cairo_paint(cairo_->handle());
    cairo_set_operator(cairo_->handle(), CAIRO_OPERATOR_OVER);
}

void Canvas::pushTransform(Vec2 origin, double degrees, Vec2 scale) {
    // A scale of zero would put Cairo in a permanent error state.
    const auto invertible = [](double factor) { return std::abs(factor) < 1e-4 ? 1e-4 : factor; };
    cairo_save(cairo_->handle());
    cairo_translate(cairo_->handle(), origin.x, origin.y);
    cairo_rotate(cairo_->handle(), radians(degrees));
    cairo_scale(cairo_->handle(), invertible(scale.x), invertible(scale.y));
}

void Canvas::popTransform() { cairo_restore(cairo_->handle()); }

} // namespace ledgehound
