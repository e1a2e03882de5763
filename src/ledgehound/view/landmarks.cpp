#include <ledgehound/sim/posts.hpp>
#include <ledgehound/view/landmarks.hpp>
#include <ledgehound/view/palette.hpp>

namespace ledgehound {
namespace {

constexpr Color spectre = Color::hex(0xb9a4ff);
/// Every mark lies within this, around its foot.
constexpr Box markArea{{-1.2, -0.5}, {1.2, 2.6}};

void paintExit(Canvas& canvas) {
    const auto arch = [&](double radius, Color color) {
        canvas.box({{-radius, -0.3}, {radius, 1.3}}, color);
        canvas.disc({0, 1.3}, radius, color);
    };
    arch(0.8, lit(palette::rockFace, 0.25));
    arch(0.6, palette::ink);
    canvas.gradient(cornersOf({{-0.6, -0.3}, {0.6, 1.5}}), {0, 0}, faded(palette::woodLight, 0.85), {0, 1.5},
                    faded(palette::woodLight, 0));
    canvas.polygon({{-0.1, 1.86}, {0.1, 1.86}, {0.16, 2.2}, {-0.16, 2.2}}, palette::woodLight);
}

void paintLantern(Canvas& canvas, bool burning) {
    if (burning) canvas.glow({0, 1.35}, 1.1, faded(palette::hero, 0.6));
    canvas.line({{0, -0.2}, {0, 1.1}}, 0.09, palette::muted);
    canvas.box({{-0.22, -0.2}, {0.22, 0.14}}, palette::muted, 0.05);
    canvas.box({{-0.17, 1.12}, {0.17, 1.58}}, burning ? lit(palette::hero, 0.6) : palette::ink, 0.05);
    canvas.frame({{-0.17, 1.12}, {0.17, 1.58}}, 0.05, 0.05, palette::muted);
    canvas.polygon({{-0.28, 1.58}, {0.28, 1.58}, {0, 1.8}}, palette::muted);
}

void paintMound(Canvas& canvas) {
    canvas.blob({{-0.6, 0}, {-0.6, 0}, {-0.25, 0.26}, {0.2, 0.22}, {0.6, 0}, {0.6, 0}}, palette::wood);
    for (const Vec2 stone : {Vec2{-0.22, 0.1}, Vec2{0.05, 0.16}, Vec2{0.28, 0.07}})
        canvas.disc(stone, 0.04, palette::woodLight);
}

void paintSnore(Canvas& canvas) {
    canvas.line({{-0.1, 0.2}, {0.08, 0.2}, {-0.1, 0}, {0.08, 0}}, 0.05, palette::cream);
    canvas.line({{0.18, 0.5}, {0.42, 0.5}, {0.18, 0.24}, {0.42, 0.24}}, 0.06, palette::cream);
}

/// What heals is a heart, and anything else a gem.
Picture paintItem(const Screen& screen, const ItemDef& item) {
    Canvas canvas(Box{}.grown(0.6), screen.scale());
    canvas.glow({}, 0.6, faded(item.color, 0.5));
    if (item.heal > 0) {
        for (const double side : {-0.1, 0.1}) canvas.disc({side, 0.07}, 0.12, item.color);
        canvas.polygon({{-0.2, 0}, {0, -0.21}, {0.2, 0}, {0, 0.08}}, item.color);
    } else {
        canvas.polygon({{-0.21, 0.06}, {0, -0.22}, {0.21, 0.06}, {0.11, 0.19}, {-0.11, 0.19}}, item.color);
    }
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

    for (const Enemy& enemy : state.enemies) {
        if (presenceOf(state, enemy) != Presence::Emerging) continue;
        const std::size_t post = enemy.placement.index();
        const double seconds = std::max(room.actors[post].emergeTime, tickSeconds);
        const double risen = std::min(secondsIn(state.tick - state.posts[post].since) / seconds, 1.0);
        const EnemyDef& def = simulation.defOf(enemy);
        const Vec2 sunk{0.04 * sway(state.tick * 16), enemy.body.size.y * (1 - risen)};
        figures_.draw(screen, {def.look.shape, def.look.color, enemy.body.size, enemy.facing, {}},
                      enemy.body.position - sunk, std::min(2 * risen, 1.0));
    }
}

void Landmarks::draw(const Screen& screen, const Simulation& simulation, double blend) {
    const State& state = simulation.state();
    for (std::size_t index = 0; index < state.posts.size(); ++index)
        if (const Presence presence = state.posts[index].presence;
            presence == Presence::Buried || presence == Presence::Emerging)
            stamp(screen, Mark::Mound, simulation.content().room().actors[index].at);
    for (const Enemy& enemy : state.enemies)
        if (presenceOf(state, enemy) == Presence::Asleep)
            stamp(screen, Mark::Snore,
                  enemy.body.position + Vec2{0.1, enemy.body.size.y + 0.3 + 0.08 * sway(state.tick)}, 0.8);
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
        Canvas canvas(mark == Mark::Coin ? Box{}.grown(0.2) : markArea, screen.scale());
        switch (mark) {
        case Mark::Exit: paintExit(canvas); break;
        case Mark::Lantern: paintLantern(canvas, false); break;
        case Mark::LitLantern: paintLantern(canvas, true); break;
        case Mark::Mound: paintMound(canvas); break;
        case Mark::Snore: paintSnore(canvas); break;
        case Mark::Halo: canvas.glow({0, 0.5}, 1, faded(spectre, 0.7)); break;
        case Mark::Coin: paintCoin(canvas, 0.15); break;
        }
        return screen.keep(canvas);
    };
    screen.stamp(marks_.get(screen, mark, paint), at, faded(palette::white, opacity));
}

} // namespace ledgehound
