#include <ledgehound/sim/posts.hpp>
#include <ledgehound/view/landmarks.hpp>
#include <ledgehound/view/palette.hpp>

namespace ledgehound {
namespace {

constexpr Color spectre = Color::hex(0xb9a4ff);
constexpr Color stone = Color::hex(0x7d7599);
/// Every mark lies within this, around its foot.
constexpr Box markArea{{-1.2, -0.5}, {1.2, 2.6}};

/// A pointed arch that reaches `half` to each side.
Canvas::Points archOf(double half) {
    Canvas::Points points{{half, -0.3}};
    for (int step = 0; step <= 6; ++step)
        points.push_back(Vec2{-0.4 * half, 1.2} + heading(step * 12.2) * (1.4 * half));
    for (std::size_t index = points.size(); index-- > 0;) points.push_back({-points[index].x, points[index].y});
    return points;
}

void paintExit(Canvas& canvas) {
    canvas.polygon(archOf(0.87), palette::ink);
    canvas.gradient(archOf(0.83), {-0.8, 0}, shaded(stone, 0.5), {0.6, 2}, stone);
    const Canvas::Points outer = archOf(0.83);
    const Canvas::Points inner = archOf(0.58);
    for (std::size_t joint = 1; joint + 1 < outer.size(); joint += 2)
        canvas.line({inner[joint], outer[joint]}, 0.03, shaded(stone, 0.7));
    for (const double y : {0.4, 0.8}) canvas.line({{-0.82, y}, {0.82, y}}, 0.03, shaded(stone, 0.7));
    canvas.polygon(inner, palette::ink);
    // Arch within arch, like a passage with a light at its end.
    for (int depth = 0; depth < 5; ++depth)
        canvas.placed({}, 0, Vec2{0.92 - 0.14 * depth, 0.97 - 0.11 * depth}, [&] {
            canvas.polygon(inner, mixed(Color::hex(0x4a2c3c), Color::hex(0xffe0a8), std::pow(depth / 4.0, 1.3)));
        });
    canvas.glow({0, 0.55}, 1.15, faded(palette::woodLight, 0.4));
    canvas.polygon({{-0.1, 1.92}, {0.1, 1.92}, {0.17, 2.4}, {-0.17, 2.4}}, lit(stone, 0.25));
    canvas.polygon({{0, 2.06}, {0.06, 2.18}, {0, 2.3}, {-0.06, 2.18}}, palette::cream);
}

/// A shrine, whose bowl holds a flame once the player has passed.
void paintLantern(Canvas& canvas, bool burning) {
    canvas.box({{-0.36, -0.2}, {0.36, 0.16}}, shaded(stone, 0.25), 0.04);
    canvas.gradient({{-0.2, 0.16}, {0.2, 0.16}, {0.12, 0.95}, {-0.12, 0.95}}, {-0.2, 0}, shaded(stone, 0.45), {0.2, 0},
                    stone);
    canvas.polygon({{-0.14, 0.88}, {0.14, 0.88}, {0.36, 1.08}, {-0.36, 1.08}}, stone);
    for (const double side : {-1, 1})
        canvas.line({{side * 0.3, 1.08}, {side * 0.36, 1.4}, {side * 0.24, 1.72}, {0, 1.92}}, 0.06, lit(stone, 0.15));
    canvas.outline(canvas.width() / canvas.area().size().x / 40, palette::ink);
    canvas.polygon({{0, 0.38}, {0.07, 0.54}, {0, 0.7}, {-0.07, 0.54}}, burning ? palette::hero : palette::ink);
    canvas.glow({0, 1.3}, burning ? 1.15 : 0.35, faded(palette::hero, 0.5));
    if (!burning) return canvas.disc({0, 1.14}, 0.06, shaded(palette::hero, 0.3));
    for (const auto& [size, color] : {std::pair{1.0, palette::hero}, {0.58, palette::cream}})
        canvas.placed({0, 1.08}, 0, {size, size}, [&, color = color] {
            canvas.blob({{-0.2, 0}, {-0.22, 0.28}, {0.04, 0.64}, {0.04, 0.64}, {0.08, 0.38}, {0.24, 0.22}, {0.18, 0}},
                        color);
        });
}

void paintMound(Canvas& canvas) {
    const Canvas::Points heap{{-0.6, 0}, {-0.6, 0}, {-0.25, 0.3}, {0.2, 0.26}, {0.6, 0}, {0.6, 0}};
    canvas.blob(heap, lit(palette::wood, 0.3));
    canvas.placed({}, 0, {0.97, 0.85}, [&] { canvas.blob(heap, shaded(palette::wood, 0.25)); });
    for (const Vec2 pebble : {Vec2{-0.22, 0.1}, Vec2{0.05, 0.16}, Vec2{0.28, 0.07}})
        canvas.ellipse(pebble, {0.055, 0.035}, palette::woodLight);
}

void paintSnore(Canvas& canvas) {
    canvas.line({{-0.1, 0.2}, {0.08, 0.2}, {-0.1, 0}, {0.08, 0}}, 0.05, palette::cream);
    canvas.line({{0.18, 0.5}, {0.42, 0.5}, {0.18, 0.24}, {0.42, 0.24}}, 0.06, palette::cream);
}

/// What heals is a heart, and anything else a gem.
Picture paintItem(const Screen& screen, const ItemDef& item) {
    Canvas canvas(Box{}.grown(0.6), screen.scale());
    canvas.glow({}, 0.6, faded(item.color, 0.55));
    const auto shape = [&](double size, Color color) {
        canvas.placed({}, 0, {size, size}, [&] {
            if (item.heal > 0) {
                for (const double side : {-0.1, 0.1}) canvas.disc({side, 0.07}, 0.12, color);
                canvas.polygon({{-0.2, 0}, {0, -0.21}, {0.2, 0}, {0, 0.08}}, color);
            } else {
                canvas.polygon({{-0.21, 0.06}, {0, -0.22}, {0.21, 0.06}, {0.11, 0.19}, {-0.11, 0.19}}, color);
            }
        });
    };
    shape(1.2, palette::ink);
    shape(1, item.color);
    canvas.polygon({{0, 0.05}, {0, -0.21}, {0.2, 0.03}}, shaded(item.color, 0.25));
    canvas.disc({-0.09, 0.09}, 0.04, palette::cream);
    return screen.keep(canvas);
}

/// From -1 to 1 and back, every two seconds.
double sway(Tick now) { return std::sin(radians(180 * secondsIn(now))); }

} // namespace

void paintCoin(Canvas& canvas, double radius) {
    canvas.disc({}, radius, shaded(palette::warning, 0.3));
    canvas.disc({}, 0.76 * radius, palette::warning);
    canvas.line({{0, -0.35 * radius}, {0, 0.35 * radius}}, 0.24 * radius, palette::cream);
}

void Landmarks::drawBehind(const Screen& screen, const Simulation& simulation) {
    const RoomDef& room = simulation.content().room();
    const State& state = simulation.state();
    for (const ExitDef& exit : room.exits) stamp(screen, Mark::Exit, exit.at);
    for (const CheckpointDef& checkpoint : room.checkpoints)
        stamp(screen, checkpoint.at == state.player.respawn ? Mark::LitLantern : Mark::Lantern, checkpoint.at);
}

void Landmarks::draw(const Screen& screen, const Simulation& simulation, double blend) {
    const State& state = simulation.state();
    for (std::size_t index = 0; index < state.posts.size(); ++index)
        if (const Presence presence = state.posts[index].presence;
            presence == Presence::Buried || presence == Presence::Emerging)
            stamp(screen, Mark::Mound, simulation.content().room().actors[index].at);
    const auto sleeps = [&](const Enemy& enemy) { return presenceOf(state, enemy) == Presence::Asleep; };
    if (std::ranges::count(state.posts, Presence::Asleep, &Post::presence) > 0)
        for (const Enemy* const enemy : sleepers_.pick(state, screen.camera().centre, sleeps))
            stamp(screen, Mark::Snore,
                  enemy->body.position + Vec2{0.1, enemy->body.size.y + 0.3 + 0.08 * sway(state.tick)}, 0.8);
    drawShade(screen, state);
    for (const Pickup& pickup : state.pickups) drawPickup(screen, simulation, pickup, blend);
}

void Landmarks::drawShade(const Screen& screen, const State& state) {
    const std::optional<Shade>& shade = state.fortune.shade;
    if (!shade) return;
    const Vec2 feet = shade->at + Vec2{0, 0.2 + 0.1 * sway(state.tick)};
    stamp(screen, Mark::Halo, feet);
    const Facing facing = facingAlong(state.player.body.position.x - feet.x, Facing::Right);
    figures_.draw(screen, {std::nullopt, spectre, state.player.body.size, facing, {Clip::Fall}}, feet, 0.6);
}

void Landmarks::drawPickup(const Screen& screen, const Simulation& simulation, const Pickup& pickup, double blend) {
    const Vec2 at = lerp(pickup.previous, pickup.body.position, blend) + Vec2{0, pickup.body.size.y / 2};
    if (!pickup.haul.item.valid()) return stamp(screen, Mark::Coin, at);
    if (!screen.shows(markArea.moved(at))) return;
    const ItemDef& item = simulation.content().data().game.treasure.items[pickup.haul.item.index()];
    const auto paint = [&] { return paintItem(screen, item); };
    screen.stamp(items_.get(screen, {item.color.red, item.color.green, item.color.blue, item.heal > 0}, paint),
                 at + Vec2{0, 0.16 + 0.05 * sway(simulation.state().tick)});
}

void Landmarks::stamp(const Screen& screen, Mark mark, Vec2 at, double opacity) {
    if (!screen.shows(markArea.moved(at))) return;
    const auto paint = [&] {
        Canvas canvas(mark == Mark::Coin ? Box{}.grown(0.35) : markArea, screen.scale());
        switch (mark) {
        case Mark::Exit: paintExit(canvas); break;
        case Mark::Lantern: paintLantern(canvas, false); break;
        case Mark::LitLantern: paintLantern(canvas, true); break;
        case Mark::Mound: paintMound(canvas); break;
        case Mark::Snore: paintSnore(canvas); break;
        case Mark::Halo: canvas.glow({0, 0.5}, 1, faded(spectre, 0.7)); break;
        case Mark::Coin:
            canvas.glow({}, 0.35, faded(palette::warning, 0.45));
            canvas.disc({}, 0.175, palette::ink);
            paintCoin(canvas, 0.15);
            break;
        }
        return screen.keep(canvas);
    };
    screen.stamp(marks_.get(screen, mark, paint), at, faded(palette::white, opacity));
}

} // namespace ledgehound
