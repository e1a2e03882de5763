#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/hud/menu_renderer.hpp>

#include <cmath>

namespace ledgehound {
namespace {

constexpr double menuPadding = 34;
constexpr Color menuTrackColor = Color::fromHex(0x3a3962);

Canvas::Points diamondPolygon(Vec2 centre, double radius) {
    return {centre + Vec2{radius, 0}, centre + Vec2{0, radius}, centre - Vec2{radius, 0}, centre - Vec2{0, radius}};
}

/// A mountain ridge along the bottom of `area`. `phase` shifts its peaks.
Canvas::Points mountainPolygon(const Box& area, double height, double phase) {
    constexpr int peaks = 14;
    Canvas::Points points{{area.max.x, area.min.y}, area.min};
    for (int peak = 0; peak <= peaks; ++peak)
        points.push_back(
            {area.min.x + area.size().x * peak / peaks,
             area.min.y + height * (1 + 0.25 * std::sin(peak * 2.4 + phase) + 0.2 * std::sin(peak * 0.7 * phase))});
    return points;
}

void paintMenuPanel(Canvas& canvas, const Box& area) {
    canvas.fillBox(area, palette::nearBlack, 14);
    canvas.setAlphaLock(true);
    canvas.fillGradientPolygon(boxToPolygon(area), {0, area.max.y}, Color::fromHex(0x2a2350), {0, area.max.y - 260},
                               Color::fromHex(0x15142b));
    canvas.drawRadialGlow({0, area.max.y + 60}, 250, withOpacity(palette::flame, 0.3));
    canvas.fillPolygon(mountainPolygon(area, 62, 1), Color::fromHex(0x1b1a37));
    canvas.fillPolygon(mountainPolygon(area, 40, 2.3), palette::nearBlack);
    canvas.setAlphaLock(false);
    canvas.strokeBox(area.expanded(-1), 13, 2, palette::nearBlack);
    canvas.strokeBox(area.expanded(-8), 8, 1.2, withOpacity(palette::cream, 0.28));
}

double menuColumnX(const Box& row, std::size_t column) { return row.min.x + 240 + 200 * static_cast<double>(column); }

} // namespace

void MenuRenderer::paintWidget(Canvas& canvas, WidgetGraphic widget, const Box& area) {
    switch (widget) {
    case WidgetGraphic::Panel: paintMenuPanel(canvas, area); break;
    case WidgetGraphic::Divider:
        for (const double side : {-1, 1}) {
            const Vec2 tip{side * area.max.x, 0};
            canvas.fillGradientPolygon({{side * 22, 1.2}, tip, {side * 22, -1.2}}, {}, palette::warning, tip,
                                       withOpacity(palette::warning, 0.2));
            canvas.fillPolygon(diamondPolygon({side * 14, 0}, 3), palette::warning);
        }
        canvas.fillPolygon(diamondPolygon({}, area.max.y), palette::cream);
        break;
    case WidgetGraphic::Highlight:
        canvas.fillBox(area, withOpacity(palette::player, 0.17), 6);
        canvas.strokeBox(area.expanded(-0.6), 6, 1.2, withOpacity(palette::player, 0.6));
        canvas.fillPolygon({{area.min.x + 13, 6}, {area.min.x + 22, 0}, {area.min.x + 13, -6}}, palette::player);
        break;
    case WidgetGraphic::SliderKnob: canvas.fillPolygon(diamondPolygon({}, area.max.y), palette::cream); break;
    case WidgetGraphic::ToggleOn:
    case WidgetGraphic::ToggleOff: {
        const bool on = widget == WidgetGraphic::ToggleOn;
        canvas.fillBox(area, on ? darken(palette::player, 0.25) : menuTrackColor, area.max.y);
        canvas.fillCircle({(area.max.x - area.max.y) * (on ? 1 : -1), 0}, area.max.y - 3,
                          on ? palette::cream : palette::muted);
        break;
    }
    case WidgetGraphic::Keycap:
        canvas.fillBox(area, darken(palette::cream, 0.5), 5);
        canvas.fillBox({area.min + Vec2{0, 2}, area.max}, palette::cream, 5);
        break;
    }
}

void MenuRenderer::drawWidget(const DrawContext& screen, WidgetGraphic widget, const Box& area, Color tint) {
    const SpriteTexture& picture =
        widgetTextures_.get(screen, {widget, std::lround(area.size().x), std::lround(area.size().y)}, [&] {
            const Box centred = Box::fromCentre({}, area.size());
            Canvas canvas{centred.expanded(1), screen.pixelsPerTile()};
            paintWidget(canvas, widget, centred);
            return screen.createTexture(canvas);
        });
    screen.drawTextureInWorld(picture, area.centre(), tint);
}

SpriteTexture MenuRenderer::renderTruncatedText(const DrawContext& screen, std::string text, const TextStyle& style) {
    const auto set = [&](const std::string& line) {
        return textRenderer_.renderTextLine(screen, line, style.fontSize * screen.pixelsPerTile(), style.color);
    };
    SpriteTexture picture = text.empty() ? SpriteTexture{} : set(text);
    while (picture.area.size().x > style.maxWidth * screen.pixelsPerTile() && !text.empty()) {
        text.resize(truncateUtf8(text, text.size() * 9 / 10).size());
        picture = set(text + "…");
    }
    return picture;
}

void MenuRenderer::drawText(const DrawContext& screen, const std::string& text, Vec2 at, const TextStyle& style,
                            Color tint) {
    const SpriteTexture picture = renderTruncatedText(screen, text, style);
    screen.drawTextureOnScreen(
        picture, screen.camera().toScreen(at) - Vec2{picture.area.size().x * style.anchorXFraction, 0}, 1, tint);
}

void MenuRenderer::draw(const MenuPanelContent& menu, const Box& viewport) {
    const DrawContext screen{renderer_, MenuLayout::makeCameraForViewport(viewport)};
    const MenuLayout layout{menu};
    screen.fillScreenRect(viewport, withOpacity(palette::nearBlack, 0.6));
    drawWidget(screen, WidgetGraphic::Panel, layout.panel());
    drawHeader(screen, menu, layout);
    for (int index = menu.firstVisibleRow; index < layout.visibleRowsEnd(); ++index)
        drawRow(screen, menu, layout, index);
    drawFooter(screen, menu, layout);

    const auto count = static_cast<double>(menu.rows.size());
    if (count <= MenuLayout::maxVisibleRows) return;
    const double x = layout.panel().max.x - 21;
    const Range span{layout.row(layout.visibleRowsEnd() - 1).min.y, layout.row(menu.firstVisibleRow).max.y};
    screen.fillWorldRect({{x, span.min}, {x + 3, span.max}}, menuTrackColor);
    screen.fillWorldRect({{x, span.max - span.size() * layout.visibleRowsEnd() / count},
                          {x + 3, span.max - span.size() * menu.firstVisibleRow / count}},
                         palette::cream);
}

void MenuRenderer::drawHeader(const DrawContext& screen, const MenuPanelContent& menu, const MenuLayout& layout) {
    const Box& panel = layout.panel();
    const double width = panel.size().x - 2 * menuPadding;
    drawText(screen, menu.title, {0, panel.max.y - 50}, {38, palette::cream, 0.5, width});
    drawWidget(screen, WidgetGraphic::Divider, Box::fromCentre({0, panel.max.y - 85}, {340, 12}));
    drawText(screen, menu.subtitle, {0, panel.max.y - 108}, {15, palette::muted, 0.5, width});
    for (std::size_t column = 0; column < menu.columnHeaders.size(); ++column)
        drawText(screen, menu.columnHeaders[column], {menuColumnX(layout.row(0), column), panel.max.y - 112},
                 {14, palette::warning});
    const double each = width / static_cast<double>(std::max<std::size_t>(menu.stats.size(), 1));
    double x = (each - width) / 2;
    for (const MenuCaptionedText& figure : menu.stats) {
        drawText(screen, figure.text, {x, panel.max.y - 160}, {32, palette::warning, 0.5, each});
        drawText(screen, figure.description, {x, panel.max.y - 192}, {14, palette::muted, 0.5, each});
        x += each;
    }
}

void MenuRenderer::drawRow(const DrawContext& screen, const MenuPanelContent& menu, const MenuLayout& layout,
                           int index) {
    const MenuRow& row = menu.rows[static_cast<std::size_t>(index)];
    const Box area = layout.row(index);
    const bool selected = index == menu.selected;
    const Color color = selected ? palette::cream : lerpColor(palette::muted, palette::cream, 0.3);
    const Vec2 right{area.max.x - 16, area.centre().y};
    const TextStyle detail{16, selected ? palette::cream : palette::muted, 1, 190};
    if (selected) drawWidget(screen, WidgetGraphic::Highlight, area.expanded({0, -1}));
    drawText(screen, row.label, {area.min.x + menuPadding, right.y}, {20, color, 0, 290});

    if (const auto* const text = std::get_if<std::string>(&row.value)) drawText(screen, *text, right, detail);
    if (const auto* const cells = std::get_if<MenuColumnTexts>(&row.value))
        for (std::size_t column = 0; column < cells->size(); ++column)
            drawText(screen, (*cells)[column], {menuColumnX(area, column), right.y},
                     {detail.fontSize, detail.color, 0, detail.maxWidth});
    if (const auto* const toggle = std::get_if<MenuToggle>(&row.value)) {
        drawWidget(screen, toggle->on ? WidgetGraphic::ToggleOn : WidgetGraphic::ToggleOff,
                   Box::fromCentre(right - Vec2{64, 0}, {42, 20}));
        drawText(screen, toggle->on ? "On" : "Off", right, detail);
    }
    if (const auto* const slider = std::get_if<MenuSlider>(&row.value)) {
        const Box sliderTrackBounds = layout.sliderTrackBounds(index);
        const double x = sliderTrackBounds.min.x + sliderTrackBounds.size().x * slider->fraction;
        screen.fillWorldRect(sliderTrackBounds, menuTrackColor);
        screen.fillWorldRect({sliderTrackBounds.min, {x, sliderTrackBounds.max.y}}, palette::player);
        drawWidget(screen, WidgetGraphic::SliderKnob, Box::fromCentre({x, right.y}, {16, 16}));
        drawText(screen, std::to_string(std::lround(slider->fraction * 100)) + "%", right, detail);
    }
}

void MenuRenderer::drawFooter(const DrawContext& screen, const MenuPanelContent& menu, const MenuLayout& layout) {
    const Box& panel = layout.panel();
    drawText(screen, menu.rows[static_cast<std::size_t>(menu.selected)].help, {0, panel.min.y + 74},
             {15, palette::steel, 0.5, panel.size().x - menuPadding});

    constexpr TextStyle key{13, palette::nearBlack, 0.5};
    constexpr TextStyle description{14, palette::muted};
    constexpr double gap = 8;
    const auto widthOf = [&](const std::string& text, const TextStyle& style) {
        return renderTruncatedText(screen, text, style).area.size().x / screen.pixelsPerTile() + 2 * gap;
    };
    double x = gap;
    for (const MenuCaptionedText& hint : menu.buttonHints)
        x -= (widthOf(hint.text, key) + widthOf(hint.description, description) + gap) / 2;
    const double y = panel.min.y + 32;
    for (const MenuCaptionedText& hint : menu.buttonHints) {
        const Box cap{{x, y - 12}, {x + widthOf(hint.text, key), y + 10}};
        drawWidget(screen, WidgetGraphic::Keycap, cap);
        drawText(screen, hint.text, {cap.centre().x, y}, key);
        drawText(screen, hint.description, {cap.max.x + gap, y}, description);
        x = cap.max.x + widthOf(hint.description, description) + gap;
    }
}

void MenuRenderer::draw(const Banner& banner, const Box& viewport) {
    const DrawContext screen{renderer_, MenuLayout::makeCameraForViewport(viewport)};
    const Color tint = withOpacity(palette::white, banner.opacity);
    // Above the middle, so that the player stays in sight.
    const Box band = Box::fromCentre({0, 160}, {screen.camera().visibleArea().size().x, 150});
    screen.fillWorldRect(band, withOpacity(palette::nearBlack, 0.95 * banner.opacity));
    for (const double y : {band.min.y, band.max.y})
        screen.fillWorldRect({{band.min.x, y - 1}, {band.max.x, y + 1}},
                             withOpacity(banner.color, 0.5 * banner.opacity));
    drawText(screen, banner.title, band.centre() + Vec2{0, 28}, {52, banner.color, 0.5}, tint);
    drawWidget(screen, WidgetGraphic::Divider, Box::fromCentre(band.centre() - Vec2{0, 16}, {340, 12}), tint);
    drawText(screen, banner.subtitle, band.centre() - Vec2{0, 45}, {19, palette::cream, 0.5}, tint);
}

} // namespace ledgehound
