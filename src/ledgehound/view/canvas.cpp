#include <ledgehound/view/canvas.hpp>

#include <cairo.h>

#include <cstring>

namespace ledgehound {
namespace {

constexpr double longestSide = 4000;
constexpr double mostCanvasPixels = 4e6;

using CairoImage = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using Pattern = std::unique_ptr<cairo_pattern_t, decltype(&cairo_pattern_destroy)>;

void use(cairo_t* pen, Color color) {
    cairo_set_source_rgba(pen, color.red / 255.0, color.green / 255.0, color.blue / 255.0, color.alpha / 255.0);
}

void fill(cairo_t* pen, Color color) {
    use(pen, color);
    cairo_fill(pen);
}

void fill(cairo_t* pen, const Pattern& ramp, Color first, Color last) {
    for (const auto& [offset, color] : {std::pair{0.0, first}, {1.0, last}})
        cairo_pattern_add_color_stop_rgba(ramp.get(), offset, color.red / 255.0, color.green / 255.0,
                                          color.blue / 255.0, color.alpha / 255.0);
    cairo_set_source(pen, ramp.get());
    cairo_fill(pen);
}

void stroke(cairo_t* pen, double width, Color color) {
    use(pen, color);
    cairo_set_line_width(pen, width);
    cairo_stroke(pen);
}

void trace(cairo_t* pen, const Canvas::Points& points) {
    cairo_new_sub_path(pen);
    for (const Vec2 point : points) cairo_line_to(pen, point.x, point.y);
}

void trace(cairo_t* pen, const Box& box, double cornerRadius) {
    const double radius = std::min({cornerRadius, box.size().x / 2, box.size().y / 2});
    double angle = 180;
    cairo_new_sub_path(pen);
    for (const Vec2 corner : box.grown(-radius).corners()) {
        cairo_arc(pen, corner.x, corner.y, radius, radians(angle), radians(angle + 90));
        angle += 90;
    }
    cairo_close_path(pen);
}

std::uint32_t premultiplied(Color color) {
    const std::uint32_t alpha = color.alpha;
    const auto channel = [&](std::uint32_t value) { return (value * alpha + 127) / 255; };
    return alpha << 24U | channel(color.red) << 16U | channel(color.green) << 8U | channel(color.blue);
}

std::uint32_t unmultiplied(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24U;
    if (alpha == 0 || alpha == 255) return pixel;
    const std::uint32_t gain = (255U << 16U) / alpha;
    const auto channel = [&](unsigned shift) { return (((pixel >> shift) & 255U) * gain >> 16U) << shift; };
    return alpha << 24U | channel(16) | channel(8) | channel(0);
}

} // namespace

void unmultiply(std::span<std::uint32_t> pixels) {
    for (std::uint32_t& pixel : pixels) pixel = unmultiplied(pixel);
}

struct Canvas::Cairo {
    Cairo(int width, int height)
        : image(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy),
          context(cairo_create(image.get()), cairo_destroy) {}
    cairo_t* pen() const { return context.get(); }

    CairoImage image;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context;
};

Canvas::Canvas(const Box& area, double pixelsPerUnit) {
    const Vec2 size{std::max(area.size().x, 1 / pixelsPerUnit), std::max(area.size().y, 1 / pixelsPerUnit)};
    const double scale = std::min(
        {pixelsPerUnit, longestSide / std::max(size.x, size.y), std::sqrt(mostCanvasPixels / (size.x * size.y))});
    // Whole pixels from the origin, so that neighbouring canvases meet exactly.
    const Vec2 low{std::floor(area.min.x * scale), std::floor(area.min.y * scale)};
    width_ = std::max(1, static_cast<int>(std::ceil(area.max.x * scale) - low.x));
    height_ = std::max(1, static_cast<int>(std::ceil(area.max.y * scale) - low.y));
    area_ = {low / scale, Vec2{low.x + width_, low.y + height_} / scale};

    cairo_ = std::make_unique<Cairo>(width_, height_);
    cairo_translate(cairo_->pen(), -low.x, low.y + height_);
    cairo_scale(cairo_->pen(), scale, -scale);
    cairo_set_line_cap(cairo_->pen(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_->pen(), CAIRO_LINE_JOIN_ROUND);
}

Canvas::~Canvas() = default;

std::vector<std::uint32_t> Canvas::pixels() const {
    std::vector<std::uint32_t> result(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_));
    cairo_surface_flush(cairo_->image.get());
    if (const unsigned char* data = cairo_image_surface_get_data(cairo_->image.get()))
        std::memcpy(result.data(), data, result.size() * sizeof(std::uint32_t));
    unmultiply(result);
    return result;
}

void Canvas::polygon(const Points& points, Color color) { polygons({&points, 1}, color); }

void Canvas::polygons(std::span<const Points> all, Color color) {
    for (const Points& points : all) trace(cairo_->pen(), points);
    fill(cairo_->pen(), color);
}

void Canvas::blob(const Points& points, Color color) {
    if (points.empty()) return;
    Vec2 from = lerp(points.back(), points.front(), 0.5);
    cairo_move_to(cairo_->pen(), from.x, from.y);
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 to = lerp(points[index], points[(index + 1) % points.size()], 0.5);
        const Vec2 out = lerp(from, points[index], 2.0 / 3);
        const Vec2 in = lerp(to, points[index], 2.0 / 3);
        cairo_curve_to(cairo_->pen(), out.x, out.y, in.x, in.y, to.x, to.y);
        from = to;
    }
    fill(cairo_->pen(), color);
}

void Canvas::box(const Box& box, Color color, double cornerRadius) {
    trace(cairo_->pen(), box, cornerRadius);
    fill(cairo_->pen(), color);
}

void Canvas::frame(const Box& box, double cornerRadius, double width, Color color) {
    trace(cairo_->pen(), box, cornerRadius);
    stroke(cairo_->pen(), width, color);
}

void Canvas::ellipse(Vec2 centre, Vec2 radii, Color color) {
    placed(centre, 0, radii, [&] { cairo_arc(cairo_->pen(), 0, 0, 1, 0, radians(360)); });
    fill(cairo_->pen(), color);
}

void Canvas::line(const Points& points, double width, Color color) {
    trace(cairo_->pen(), points);
    stroke(cairo_->pen(), width, color);
}

void Canvas::glow(Vec2 centre, double radius, Color color) {
    cairo_arc(cairo_->pen(), centre.x, centre.y, radius, 0, radians(360));
    fill(cairo_->pen(),
         {cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius), cairo_pattern_destroy}, color,
         {color.red, color.green, color.blue, 0});
}

void Canvas::gradient(const Points& points, Vec2 from, Color first, Vec2 to, Color last) {
    trace(cairo_->pen(), points);
    fill(cairo_->pen(), {cairo_pattern_create_linear(from.x, from.y, to.x, to.y), cairo_pattern_destroy}, first, last);
}

void Canvas::setInside(bool inside) {
    cairo_set_operator(cairo_->pen(), inside ? CAIRO_OPERATOR_ATOP : CAIRO_OPERATOR_OVER);
}

void Canvas::erase(const Points& points) {
    cairo_save(cairo_->pen());
    cairo_set_operator(cairo_->pen(), CAIRO_OPERATOR_CLEAR);
    polygon(points, {});
    cairo_restore(cairo_->pen());
}

void Canvas::tint(Color color) {
    setInside(true);
    use(cairo_->pen(), color);
    cairo_paint(cairo_->pen());
    setInside(false);
}

void Canvas::outline(double pixels, Color color) {
    const Cairo copy(width_, height_);
    cairo_set_source_surface(copy.pen(), cairo_->image.get(), 0, 0);
    cairo_paint(copy.pen());

    cairo_t* pen = cairo_->pen();
    cairo_save(pen);
    cairo_identity_matrix(pen);
    cairo_set_operator(pen, CAIRO_OPERATOR_DEST_OVER);
    use(pen, color);
    // Whole pixels, which Cairo copies many times faster than it resamples.
    const double step = std::max(1.0, std::round(pixels));
    for (const Vec2 shift : {Vec2{step, 0}, {-step, 0}, {0, step}, {0, -step}})
        cairo_mask_surface(pen, copy.image.get(), shift.x, shift.y);
    cairo_restore(pen);
}

void Canvas::image(std::span<const Color> pixels, int columns, const Box& area, Filter filter) {
    if (pixels.empty()) return;
    std::vector<std::uint32_t> packed(pixels.size());
    std::ranges::transform(pixels, packed.begin(), premultiplied);
    const int rows = static_cast<int>(pixels.size()) / columns;
    const CairoImage source{cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(packed.data()),
                                                                CAIRO_FORMAT_ARGB32, columns, rows, 4 * columns),
                            cairo_surface_destroy};
    placed({area.min.x, area.max.y}, 0, {area.size().x / columns, -area.size().y / rows}, [&] {
        cairo_set_source_surface(cairo_->pen(), source.get(), 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cairo_->pen()),
                                 filter == Filter::Crisp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
        cairo_paint(cairo_->pen());
    });
}

void Canvas::setBehind(bool under) {
    cairo_set_operator(cairo_->pen(), under ? CAIRO_OPERATOR_DEST_OVER : CAIRO_OPERATOR_OVER);
}

void Canvas::push(Vec2 origin, double degrees, Vec2 scale) {
    // A scale of zero would put Cairo in an error state for good.
    const auto invertible = [](double factor) { return std::abs(factor) < 1e-4 ? 1e-4 : factor; };
    cairo_save(cairo_->pen());
    cairo_translate(cairo_->pen(), origin.x, origin.y);
    cairo_rotate(cairo_->pen(), radians(degrees));
    cairo_scale(cairo_->pen(), invertible(scale.x), invertible(scale.y));
}

void Canvas::pop() { cairo_restore(cairo_->pen()); }

} // namespace ledgehound
