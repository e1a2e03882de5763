#pragma once

#include <ledgehound/view/gfx/text_renderer.hpp>
#include <ledgehound/view/hud/button_prompts.hpp>

namespace ledgehound {

/// A part of a label: plain text, or the name of a key or controller button.
struct LabelPart {
    std::string text;
    bool isButton = false;

    bool operator==(const LabelPart&) const = default;
};

/// Splits `text` at each button name in braces, such as {jump}, and replaces the name with its prompt.
std::vector<LabelPart> parseLabel(std::string_view text, const ButtonPrompts& prompts);

/// The HUD's normal font size in pixels. All HUD sizes are multiples of it.
double hudFontSize(const DrawContext& screen);

/// Draws text with key or controller button icons in it. Positions are in pixels.
class LabelRenderer {
public:
    struct Style {
        /// In ems.
        double fontScale = 1.1;
        Color color;
        double opacity = 1;
        /// The point of the label that is at the given position: 0 is its left end, and 1 its right.
        double anchorXFraction = 0.5;
    };

    void setPrompts(const ButtonPrompts& prompts) { prompts_ = prompts; }
    const ButtonPrompts& prompts() const { return prompts_; }

    /// Draws text with a shadow, so that it is readable on any background. Returns its width.
    double drawText(const DrawContext& screen, const std::string& text, Vec2 at, const Style& style);
    /// Draws text on a panel. Button names in braces become prompts.
    void drawLabel(const DrawContext& screen, std::string_view text, Vec2 at, const Style& style);
    /// Draws the parts on a panel, wrapped to `maxWidth` where possible. Returns the panel's bounds.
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
