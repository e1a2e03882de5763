#pragma once

#include <ledgehound/view/gfx/text_renderer.hpp>
#include <ledgehound/view/hud/button_prompts.hpp>

namespace ledgehound {

/// A stretch of a caption: plain words, or the name of something to press.
struct LabelPart {
    std::string text;
    bool isButton = false;

    bool operator==(const LabelPart&) const = default;
};

/// Splits `text` at each button's name in braces, such as {jump}, and puts what to press in its place.
std::vector<LabelPart> parseLabel(std::string_view text, const ButtonPrompts& prompts);

/// The size of the HUD's ordinary text in pixels, by which all of it is measured.
double hudFontSize(const DrawContext& screen);

/// Draws words, and keys or controller buttons among them. Places are in pixels.
class LabelRenderer {
public:
    struct Style {
        /// In ems.
        double size = 1.1;
        Color color;
        double opacity = 1;
        /// Where the place is along it: 0 at its left end, 1 at its right.
        double anchor = 0.5;
    };

    void setPrompts(const ButtonPrompts& prompts) { prompts_ = prompts; }
    const ButtonPrompts& prompts() const { return prompts_; }

    /// Words with a shadow, to be read against any backdrop. Returns their width.
    double drawText(const DrawContext& screen, const std::string& text, Vec2 at, const Style& style);
    /// On a plate. Buttons' names in braces become what to press.
    void drawLabel(const DrawContext& screen, std::string_view text, Vec2 at, const Style& style);
    /// On a plate, in rows no wider than `maxWidth` where that can be done. Returns the plate.
    Box drawLabel(const DrawContext& screen, std::span<const LabelPart> parts, Vec2 at, const Style& style,
                  double maxWidth);

private:
    enum class BackgroundShape : std::uint8_t { Panel, Key, PadButton };

    void drawBackground(const DrawContext& screen, BackgroundShape shape, Vec2 centre, Vec2 size, Color tint);

    ButtonPrompts prompts_;
    TextRenderer textRenderer_;
    TextureCache<std::tuple<double, double, BackgroundShape>> backgroundTextures_{128};
};

} // namespace ledgehound
