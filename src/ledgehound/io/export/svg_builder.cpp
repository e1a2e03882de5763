#include <ledgehound/io/export/svg_builder.hpp>

namespace ledgehound {

void SvgBuilder::rect(std::string_view style, const Box& box) {
    add(R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"/>)", style, box.min.x, box.min.y,
        box.size().x, box.size().y);
}

void SvgBuilder::circle(std::string_view style, Vec2 centre, double radius) {
    add(R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{:.1f}"/>)", style, centre.x, centre.y, radius);
}

void SvgBuilder::path(std::string_view style, const std::vector<Vec2>& points, std::string_view tooltip) {
    std::string steps;
    for (const Vec2 point : points)
        steps += fmt::format("{}{:.1f} {:.1f}", steps.empty() ? 'M' : 'L', point.x, point.y);
    if (tooltip.empty())
        add(R"(<path class="{}" d="{}"/>)", style, steps);
    else
        add(R"(<path class="{}" d="{}"><title>{}</title></path>)", style, steps, tooltip);
}

void SvgBuilder::text(std::string_view style, Vec2 at, std::string_view words) {
    add(R"(<text class="{}" x="{:.1f}" y="{:.1f}" dy=".35em">{}</text>)", style, at.x, at.y, words);
}

MarkupBuilder SvgBuilder::toSvgElement(Vec2 size, const MarkupBuilder& attributes) const {
    return MarkupBuilder{}.add(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
                               R"(viewBox="0 0 {0:.0f} {1:.0f}" {2}>{3}</svg>)",
                               size.x, size.y, attributes, static_cast<const MarkupBuilder&>(*this));
}

} // namespace ledgehound
