#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/io/export/markup.hpp>

#include <vector>

namespace ledgehound {

/// Draws SVG shapes, in pixels. A `style` is one or more classes of a style sheet.
class SvgBuilder : public MarkupBuilder {
public:
    void rect(std::string_view style, const Box& box);
    void circle(std::string_view style, Vec2 centre, double radius);
    void path(std::string_view style, const std::vector<Vec2>& points, std::string_view tooltip = {});
    /// `at` is half-way up the letters.
    void text(std::string_view style, Vec2 at, std::string_view words);
    /// Gives one tooltip to everything that `draw` adds.
    template <class Draw> void withTooltip(std::string_view tooltip, const Draw& draw) {
        add("<g><title>{}</title>", tooltip);
        draw();
        add("</g>\n");
    }
    /// Everything added so far, inside an <svg> element whose start tag ends with `attributes`.
    MarkupBuilder toSvgElement(Vec2 size, const MarkupBuilder& attributes) const;
};

} // namespace ledgehound
