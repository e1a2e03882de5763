#pragma once

#include <ledgehound/view/gfx/text_renderer.hpp>
#include <ledgehound/view/hud/menu_panel.hpp>

namespace ledgehound {

/// Large text shown over the running game.
struct Banner {
    std::string title;
    std::string subtitle;
    Color color;
    double opacity = 1;
};

/// Draws menus and banners. It must not outlive its renderer.
class MenuRenderer {
public:
    explicit MenuRenderer(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// `viewport` is in window pixels.
    void draw(const MenuPanelContent& menu, const Box& viewport);
    void draw(const Banner& banner, const Box& viewport);

private:
    enum class WidgetGraphic : std::uint8_t { Panel, Divider, Highlight, SliderKnob, ToggleOn, ToggleOff, Keycap };
    struct TextStyle {
        double fontSize = 0;
        Color color;
        /// The fraction of the text that is left of its position: 0.5 centres it.
        double anchorXFraction = 0;
        /// Longer text is cut short.
        double maxWidth = 620;
    };

    static void paintWidget(Canvas& canvas, WidgetGraphic widget, const Box& area);
    void drawWidget(const DrawContext& screen, WidgetGraphic widget, const Box& area, Color tint = {});
    SpriteTexture renderTruncatedText(const DrawContext& screen, std::string text, const TextStyle& style);
    void drawText(const DrawContext& screen, const std::string& text, Vec2 at, const TextStyle& style, Color tint = {});

    void drawHeader(const DrawContext& screen, const MenuPanelContent& menu, const MenuLayout& layout);
    void drawRow(const DrawContext& screen, const MenuPanelContent& menu, const MenuLayout& layout, int index);
    void drawFooter(const DrawContext& screen, const MenuPanelContent& menu, const MenuLayout& layout);

    SDL_Renderer* renderer_;
    TextRenderer textRenderer_;
    TextureCache<std::tuple<WidgetGraphic, long, long>> widgetTextures_{32};
};

} // namespace ledgehound
