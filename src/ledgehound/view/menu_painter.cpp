#include <ledgehound/view/menu_painter.hpp>
#include <ledgehound/view/palette.hpp>

#include <cmath>

namespace ledgehound {
namespace {

constexpr double inset = 34;
constexpr Color groove = Color::hex(0x3a3962);

Canvas::Points diamond(Vec2 centre, double radius) {
    return {centre + Vec2{radius, 0}, centre + Vec2{0, radius}, centre - Vec2{radius, 0}, centre - Vec2{0, radius}};
}

/// A ridge along the foot of `area`, whose peaks are set by `phase`.
Canvas::Points ridge(const Box& area, double height, double phase) {
    constexpr int peaks = 14;
    Canvas::Points points{{area.max.x, area.min.y}, area.min};
    for (int peak = 0; peak <= peaks; ++peak)
        points.push_back(
            {area.min.x + area.size().x * peak / peaks,
             area.min.y + height * (1 + 0.25 * std::sin(peak * 2.4 + phase) + 0.2 * std::sin(peak * 0.7 * phase))});
    return points;
}

void paintPanel(Canvas& canvas, const Box& area) {
    canvas.box(area, palette::ink, 14);
    canvas.setInside(true);
    canvas.gradient(cornersOf(area), {0, area.max.y}, Color::hex(0x2a2350), {0, area.max.y - 260},
                    Color::hex(0x15142b));
    canvas.glow({0, area.max.y + 60}, 250, faded(palette::flame, 0.3));
    canvas.polygon(ridge(area, 62, 1), Color::hex(0x1b1a37));
    canvas.polygon(ridge(area, 40, 2.3), palette::ink);
    canvas.setInside(false);
    canvas.frame(area.grown(-1), 13, 2, palette::ink);
    canvas.frame(area.grown(-8), 8, 1.2, faded(palette::cream, 0.28));
}

double columnAt(const Box& row, std::size_t column) { return row.min.x + 240 + 200 * static_cast<double>(column); }

} // namespace

void MenuPainter::paint(Canvas& canvas, Piece piece, const Box& area) {
    switch (piece) {
    case Piece::Panel: paintPanel(canvas, area); break;
    case Piece::Flourish:
        for (const double side : {-1, 1}) {
            const Vec2 tip{side * area.max.x, 0};
            canvas.gradient({{side * 22, 1.2}, tip, {side * 22, -1.2}}, {}, palette::warning, tip,
                            faded(palette::warning, 0.2));
            canvas.polygon(diamond({side * 14, 0}, 3), palette::warning);
        }
        canvas.polygon(diamond({}, area.max.y), palette::cream);
        break;
    case Piece::Highlight:
        canvas.box(area, faded(palette::hero, 0.17), 6);
        canvas.frame(area.grown(-0.6), 6, 1.2, faded(palette::hero, 0.6));
        canvas.polygon({{area.min.x + 13, 6}, {area.min.x + 22, 0}, {area.min.x + 13, -6}}, palette::hero);
        break;
    case Piece::Knob: canvas.polygon(diamond({}, area.max.y), palette::cream); break;
    case Piece::SwitchOn:
    case Piece::SwitchOff: {
        const bool on = piece == Piece::SwitchOn;
        canvas.box(area, on ? shaded(palette::hero, 0.25) : groove, area.max.y);
        canvas.disc({(area.max.x - area.max.y) * (on ? 1 : -1), 0}, area.max.y - 3,
                    on ? palette::cream : palette::muted);
        break;
    }
    case Piece::Keycap:
        canvas.box(area, shaded(palette::cream, 0.5), 5);
        canvas.box({area.min + Vec2{0, 2}, area.max}, palette::cream, 5);
        break;
    }
}

void MenuPainter::stamp(const Screen& screen, Piece piece, const Box& area, Color tint) {
    const Picture& picture = pieces_.get(screen, {piece, std::lround(area.size().x), std::lround(area.size().y)}, [&] {
        const Box centred = Box::around({}, area.size());
        Canvas canvas{centred.grown(1), screen.scale()};
        paint(canvas, piece, centred);
        return screen.keep(canvas);
    });
    screen.stamp(picture, area.centre(), tint);
}

Picture MenuPainter::typeset(const Screen& screen, std::string text, const Type& type) {
    const auto set = [&](const std::string& line) {
        return lettering_.line(screen, line, type.size * screen.scale(), type.color);
    };
    Picture picture = text.empty() ? Picture{} : set(text);
    while (picture.area.size().x > type.room * screen.scale() && !text.empty()) {
        std::size_t length = text.size() * 9 / 10;
        while (length > 0 && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80U) --length;
        text.resize(length);
        picture = set(text + "…");
    }
    return picture;
}

void MenuPainter::write(const Screen& screen, const std::string& text, Vec2 at, const Type& type, Color tint) {
    const Picture picture = typeset(screen, text, type);
    screen.put(picture, screen.camera().toScreen(at) - Vec2{picture.area.size().x * type.anchor, 0}, 1, tint);
}

void MenuPainter::draw(const MenuCard& card, const Box& viewport) {
    const Screen screen{renderer_, MenuLayout::cameraFor(viewport)};
    const MenuLayout layout{card};
    screen.fillPixels(viewport, faded(palette::ink, 0.6));
    stamp(screen, Piece::Panel, layout.panel());
    drawHead(screen, card, layout);
    for (int index = card.top; index < layout.end(); ++index) drawRow(screen, card, layout, index);
    drawFoot(screen, card, layout);

    const auto count = static_cast<double>(card.rows.size());
    if (count <= MenuLayout::mostRows) return;
    const double x = layout.panel().max.x - 21;
    const Range span{layout.row(layout.end() - 1).min.y, layout.row(card.top).max.y};
    screen.fill({{x, span.min}, {x + 3, span.max}}, groove);
    screen.fill(
        {{x, span.max - span.size() * layout.end() / count}, {x + 3, span.max - span.size() * card.top / count}},
        palette::cream);
}

void MenuPainter::drawHead(const Screen& screen, const MenuCard& card, const MenuLayout& layout) {
    const Box& panel = layout.panel();
    const double width = panel.size().x - 2 * inset;
    write(screen, card.title, {0, panel.max.y - 50}, {38, palette::cream, 0.5, width});
    stamp(screen, Piece::Flourish, Box::around({0, panel.max.y - 85}, {340, 12}));
    write(screen, card.subtitle, {0, panel.max.y - 108}, {15, palette::muted, 0.5, width});
    for (std::size_t column = 0; column < card.columns.size(); ++column)
        write(screen, card.columns[column], {columnAt(layout.row(0), column), panel.max.y - 112},
              {14, palette::warning});
    const double each = width / static_cast<double>(std::max<std::size_t>(card.figures.size(), 1));
    double x = (each - width) / 2;
    for (const MenuCaption& figure : card.figures) {
        write(screen, figure.text, {x, panel.max.y - 160}, {32, palette::warning, 0.5, each});
        write(screen, figure.meaning, {x, panel.max.y - 192}, {14, palette::muted, 0.5, each});
        x += each;
    }
}

void MenuPainter::drawRow(const Screen& screen, const MenuCard& card, const MenuLayout& layout, int index) {
    const MenuRow& row = card.rows[static_cast<std::size_t>(index)];
    const Box area = layout.row(index);
    const bool selected = index == card.selected;
    const Color color = selected ? palette::cream : mixed(palette::muted, palette::cream, 0.3);
    const Vec2 right{area.max.x - 16, area.centre().y};
    const Type detail{16, selected ? palette::cream : palette::muted, 1, 190};
    if (selected) stamp(screen, Piece::Highlight, area.grown({0, -1}));
    write(screen, row.label, {area.min.x + inset, right.y}, {20, color, 0, 290});

    if (const auto* const text = std::get_if<std::string>(&row.value)) write(screen, *text, right, detail);
    if (const auto* const cells = std::get_if<MenuCells>(&row.value))
        for (std::size_t column = 0; column < cells->size(); ++column)
            write(screen, (*cells)[column], {columnAt(area, column), right.y},
                  {detail.size, detail.color, 0, detail.room});
    if (const auto* const toggle = std::get_if<MenuSwitch>(&row.value)) {
        stamp(screen, toggle->on ? Piece::SwitchOn : Piece::SwitchOff, Box::around(right - Vec2{64, 0}, {42, 20}));
        write(screen, toggle->on ? "On" : "Off", right, detail);
    }
    if (const auto* const slider = std::get_if<MenuSlider>(&row.value)) {
        const Box track = layout.track(index);
        const double x = track.min.x + track.size().x * slider->level;
        screen.fill(track, groove);
        screen.fill({track.min, {x, track.max.y}}, palette::hero);
        stamp(screen, Piece::Knob, Box::around({x, right.y}, {16, 16}));
        write(screen, std::to_string(std::lround(slider->level * 100)) + "%", right, detail);
    }
}

void MenuPainter::drawFoot(const Screen& screen, const MenuCard& card, const MenuLayout& layout) {
    const Box& panel = layout.panel();
    write(screen, card.rows[static_cast<std::size_t>(card.selected)].help, {0, panel.min.y + 74},
          {15, palette::steel, 0.5, panel.size().x - inset});

    constexpr Type key{13, palette::ink, 0.5};
    constexpr Type meaning{14, palette::muted};
    constexpr double gap = 8;
    const auto widthOf = [&](const std::string& text, const Type& type) {
        return typeset(screen, text, type).area.size().x / screen.scale() + 2 * gap;
    };
    double x = gap;
    for (const MenuCaption& hint : card.hints)
        x -= (widthOf(hint.text, key) + widthOf(hint.meaning, meaning) + gap) / 2;
    const double y = panel.min.y + 32;
    for (const MenuCaption& hint : card.hints) {
        const Box cap{{x, y - 12}, {x + widthOf(hint.text, key), y + 10}};
        stamp(screen, Piece::Keycap, cap);
        write(screen, hint.text, {cap.centre().x, y}, key);
        write(screen, hint.meaning, {cap.max.x + gap, y}, meaning);
        x = cap.max.x + widthOf(hint.meaning, meaning) + gap;
    }
}

void MenuPainter::draw(const Proclamation& proclamation, const Box& viewport) {
    const Screen screen{renderer_, MenuLayout::cameraFor(viewport)};
    const Color tint = faded(palette::white, proclamation.opacity);
    // Above the middle, so that the player stays in sight.
    const Box band = Box::around({0, 160}, {screen.camera().visible().size().x, 150});
    screen.fill(band, faded(palette::ink, 0.95 * proclamation.opacity));
    for (const double y : {band.min.y, band.max.y})
        screen.fill({{band.min.x, y - 1}, {band.max.x, y + 1}}, faded(proclamation.color, 0.5 * proclamation.opacity));
    write(screen, proclamation.title, band.centre() + Vec2{0, 28}, {52, proclamation.color, 0.5}, tint);
    stamp(screen, Piece::Flourish, Box::around(band.centre() - Vec2{0, 16}, {340, 12}), tint);
    write(screen, proclamation.line, band.centre() - Vec2{0, 45}, {19, palette::cream, 0.5}, tint);
}

} // namespace ledgehound
