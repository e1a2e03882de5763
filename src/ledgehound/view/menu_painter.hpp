#pragma once

#include <ledgehound/view/lettering.hpp>
#include <ledgehound/view/menu_card.hpp>

namespace ledgehound {

/// Words across the game, which goes on behind them.
struct Proclamation {
    std::string title;
    std::string line;
    Color color;
    double opacity = 1;
};

/// Draws menus and proclamations in the game's own style. It must not outlive its renderer.
class MenuPainter {
public:
    explicit MenuPainter(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// `viewport` is in window pixels.
    void draw(const MenuCard& card, const Box& viewport);
    void draw(const Proclamation& proclamation, const Box& viewport);

private:
    enum class Piece : std::uint8_t { Panel, Flourish, Highlight, Knob, SwitchOn, SwitchOff, Keycap };
    struct Type {
        double size = 0;
        Color color;
        /// The share of the text that lies left of its place: 0.5 centres it.
        double anchor = 0;
        /// Longer text is cut short.
        double room = 620;
    };

    static void paint(Canvas& canvas, Piece piece, const Box& area);
    void stamp(const Screen& screen, Piece piece, const Box& area, Color tint = {});
    Picture typeset(const Screen& screen, std::string text, const Type& type);
    void write(const Screen& screen, const std::string& text, Vec2 at, const Type& type, Color tint = {});

    void drawHead(const Screen& screen, const MenuCard& card, const MenuLayout& layout);
    void drawRow(const Screen& screen, const MenuCard& card, const MenuLayout& layout, int index);
    void drawFoot(const Screen& screen, const MenuCard& card, const MenuLayout& layout);

    SDL_Renderer* renderer_;
    Lettering lettering_;
    Album<std::tuple<Piece, long, long>> pieces_{32};
};

} // namespace ledgehound
