#pragma once

#include <ledgehound/view/lettering.hpp>
#include <ledgehound/view/presentation.hpp>

namespace ledgehound {

/// A stretch of a caption: plain words, or the name of something to press.
struct CaptionPart {
    std::string text;
    bool key = false;

    bool operator==(const CaptionPart&) const = default;
};

/// Splits `text` at each button's name in braces, such as {jump}, and puts what to press in its place.
std::vector<CaptionPart> captionOf(std::string_view text, const Prompts& prompts);

/// The size of the HUD's ordinary text in pixels, by which all of it is measured.
double hudEm(const Screen& screen);

/// Draws words, and keys or controller buttons among them. Places are in pixels.
class Captions {
public:
    struct Style {
        /// In ems.
        double size = 1.1;
        Color color;
        double opacity = 1;
        /// Where the place is along it: 0 at its left end, 1 at its right.
        double anchor = 0.5;
    };

    void setPrompts(const Prompts& prompts) { prompts_ = prompts; }
    const Prompts& prompts() const { return prompts_; }

    /// Words with a shadow, to be read against any backdrop. Returns their width.
    double write(const Screen& screen, const std::string& text, Vec2 at, const Style& style);
    /// On a plate. Buttons' names in braces become what to press.
    void label(const Screen& screen, std::string_view text, Vec2 at, const Style& style);
    /// On a plate, in rows no wider than `widest` where that can be done. Returns the plate.
    Box label(const Screen& screen, std::span<const CaptionPart> parts, Vec2 at, const Style& style, double widest);

private:
    enum class Shape : std::uint8_t { Plate, Key, PadButton };

    void drawShape(const Screen& screen, Shape shape, Vec2 centre, Vec2 size, Color tint);

    Prompts prompts_;
    Lettering lettering_;
    Album<std::tuple<double, double, Shape>> shapes_{128};
};

} // namespace ledgehound
