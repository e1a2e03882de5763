#include <ledgehound/view/hud.hpp>
#include <ledgehound/view/landmarks.hpp>
#include <ledgehound/view/palette.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

struct Control {
    std::string_view keys;
    std::string_view action;
};

constexpr std::array controls{Control{"← → / A D", "Move"},    Control{"Shift", "Run"},  Control{"Space / Z", "Jump"},
                              Control{"X / J", "Attack"},      Control{"C / K", "Dash"}, Control{"↓ + Space", "Drop"},
                              Control{"↓ + X", "Strike down"}, Control{"F1", "Overlay"}, Control{"F5", "Reset"},
                              Control{"Esc", "Quit"}};
constexpr int mostHearts = 12;

/// The size of ordinary text in pixels, by which everything here is measured.
double emOf(const Screen& screen) { return std::max(11.0, std::round(screen.scale() * 0.255)); }

Picture paintHeart(const Screen& screen, int quarters) {
    Canvas canvas(Box::around({}, {0.7, 0.7}), screen.scale());
    canvas.blob({{0, -0.25},
                 {0, -0.25},
                 {0.3, 0},
                 {0.27, 0.25},
                 {0.06, 0.25},
                 {0, 0.12},
                 {0, 0.12},
                 {-0.06, 0.25},
                 {-0.27, 0.25},
                 {-0.3, 0}},
                lit(palette::rockFace, 0.1));
    canvas.setInside(true);
    canvas.box({{-0.3, -0.3}, {-0.3 + 0.15 * quarters, 0.3}}, palette::health);
    if (quarters > 1) canvas.ellipse({-0.15, 0.13}, {0.055, 0.045}, faded(palette::cream, 0.8));
    canvas.outline(screen.scale() / 30, palette::ink);
    return screen.keep(canvas);
}

/// "Test room" for "rooms/test_room.toml".
std::string titleOf(std::string room) {
    room.erase(0, room.rfind('/') + 1);
    room = room.substr(0, room.rfind('.'));
    std::ranges::replace(room, '_', ' ');
    if (!room.empty() && room[0] >= 'a' && room[0] <= 'z') room[0] = static_cast<char>(room[0] - 'a' + 'A');
    return room;
}

} // namespace

void Hud::drawSigns(const Screen& screen, std::span<const Sign> signs) {
    for (const Sign& sign : signs)
        if (screen.shows(Box::around(sign.at, {16, 8})))
            drawLabel(screen, lettering_.line(screen, sign.text, 1.15 * emOf(screen), palette::cream),
                      screen.camera().toScreen(sign.at));
}

void Hud::draw(const Screen& screen, const Simulation& simulation, const std::string& notice) {
    const Box& view = screen.camera().viewport;
    const double em = emOf(screen);
    const Player& player = simulation.state().player;
    drawHealth(screen, player.vitals.hp, simulation.content().data().player.health.hp);
    drawPurse(screen, simulation.state().fortune);
    drawPrompts(screen, simulation);
    if (showsControls_) drawControls(screen);

    const Picture name = lettering_.line(screen, simulation.content().room().name, 1.15 * em, palette::muted);
    screen.put(name, {view.max.x - 1.6 * em - name.area.size().x, view.min.y + 2.4 * em});
    drawLabel(screen, lettering_.line(screen, notice, 1.15 * em, palette::warning),
              {view.centre().x, view.min.y + 2.4 * em});
    if (!player.alive())
        drawLabel(screen, lettering_.line(screen, "Defeated", 2.6 * em, palette::health),
                  {view.centre().x, view.min.y + view.size().y * 0.3});
}

void Hud::drawHealth(const Screen& screen, double hp, double full) {
    const double em = emOf(screen);
    Vec2 at = screen.camera().viewport.min + Vec2{2.6, 2.4} * em;
    const auto heart = [&](double share) {
        const int quarters = static_cast<int>(std::ceil(std::clamp(share, 0.0, 1.0) * 4));
        screen.put(hearts_.get(screen, quarters, [&] { return paintHeart(screen, quarters); }), at, screen.scale());
        at.x += std::round(0.68 * screen.scale());
    };
    if (full <= mostHearts) {
        for (int index = 0; index < full; ++index) heart(hp - index);
        return;
    }
    heart(hp / full);
    screen.put(lettering_.line(screen, fmt::format("{:g} / {:g}", std::max(hp, 0.0), full), 1.4 * em, palette::cream),
               at - Vec2{em, 0});
}

void Hud::drawPurse(const Screen& screen, const Fortune& fortune) {
    const double em = emOf(screen);
    const auto paint = [&] {
        Canvas canvas(Box{}.grown(0.25), screen.scale());
        paintCoin(canvas, 0.19);
        return screen.keep(canvas);
    };
    Vec2 at = screen.camera().viewport.min + Vec2{2.6, 4.8} * em;
    screen.put(coin_.get(screen, 0, paint), at, screen.scale());
    at.x += 1.3 * em;
    const Picture coins = lettering_.line(screen, fmt::to_string(fortune.purse.coins), 1.4 * em, palette::warning);
    screen.put(coins, at);
    const int points = fortune.purse.points;
    const std::string score = fmt::format("{} point{}{}", points, points == 1 ? "" : "s",
                                          fortune.difficulty == Difficulty::Hard ? "  ·  Hard" : "");
    screen.put(lettering_.line(screen, score, 1.15 * em, palette::cream), at + Vec2{coins.area.size().x + 1.4 * em, 0});
}

void Hud::drawPrompts(const Screen& screen, const Simulation& simulation) {
    const Player& player = simulation.state().player;
    const auto inReach = [&](Vec2 place) {
        return player.alive() &&
               distance(place, player.body.position) <= simulation.content().data().player.move.useRadius;
    };
    const auto label = [&](Vec2 at, const std::string& text, bool usable) {
        if (!screen.shows(Box::around(at, {8, 2}))) return;
        drawLabel(screen,
                  lettering_.line(screen, usable ? "Press E: " + text : text, 1.05 * emOf(screen),
                                  usable ? palette::warning : palette::muted),
                  screen.camera().toScreen(at));
    };
    const std::optional<Shade>& shade = simulation.state().fortune.shade;
    const bool atShade = shade && inReach(shade->at);
    if (shade && player.alive())
        label(shade->at + Vec2{0, player.body.size.y + 0.9},
              fmt::format("{} {} coin{}", atShade ? "recover" : "Your shade:", shade->coins,
                          shade->coins == 1 ? "" : "s"),
              atShade);
    for (const ExitDef& exit : simulation.content().room().exits)
        label(exit.at + Vec2{0, 2.6}, titleOf(exit.to), !atShade && inReach(exit.at));
}

void Hud::drawControls(const Screen& screen) {
    const Box& view = screen.camera().viewport;
    const double em = emOf(screen);
    struct Entry {
        Picture keys;
        Picture action;
        double left = 0;
    };
    struct Row {
        std::vector<Entry> entries;
        double width = 0;
    };
    std::vector<Row> rows(1);
    for (const Control& control : controls) {
        Entry entry{lettering_.line(screen, std::string(control.keys), 0.92 * em, palette::cream),
                    lettering_.line(screen, std::string(control.action), em, palette::muted)};
        if (!entry.keys.texture) return;
        const double width = entry.keys.area.size().x + entry.action.area.size().x + 2.7 * em;
        if (rows.back().width + width > view.size().x) rows.emplace_back();
        entry.left = rows.back().width + 0.6 * em;
        rows.back().width += width;
        rows.back().entries.push_back(entry);
    }

    const double top = view.max.y - (2.1 * static_cast<double>(rows.size()) + 0.7) * em;
    screen.fillPixels({{view.min.x, top}, view.max}, palette::ink);
    double y = top + 1.4 * em;
    for (const Row& row : rows) {
        for (const Entry& entry : row.entries) {
            const double left = view.centre().x - row.width / 2 + entry.left;
            const double plate = entry.keys.area.size().x + em;
            drawPlate(screen, {left + plate / 2, y}, {plate, 1.65 * em}, true);
            screen.put(entry.keys, {left + em / 2, y});
            screen.put(entry.action, {left + plate + em / 2, y});
        }
        y += 2.1 * em;
    }
}

void Hud::drawLabel(const Screen& screen, const Picture& text, Vec2 centre) {
    if (!text.texture) return;
    drawPlate(screen, centre, text.area.size() + Vec2{1.8, 0.9} * emOf(screen), false);
    screen.put(text, centre - Vec2{text.area.size().x / 2, 0});
}

void Hud::drawPlate(const Screen& screen, Vec2 centre, Vec2 size, bool key) {
    const auto paint = [&] {
        const Box area = Box::around({}, size);
        Canvas canvas(area, 1);
        canvas.box(area, key ? palette::rockFace : faded(palette::ink, 0.68), emOf(screen) * (key ? 0.35 : 1.1));
        return screen.keep(canvas);
    };
    screen.put(plates_.get(screen, {size.x, size.y, key}, paint), centre);
}

} // namespace ledgehound
