#include <ledgehound/sim/harm.hpp>
#include <ledgehound/sim/posts.hpp>
#include <ledgehound/view/actors.hpp>
#include <ledgehound/view/ailments.hpp>
#include <ledgehound/view/attacks.hpp>
#include <ledgehound/view/boss.hpp>
#include <ledgehound/view/palette.hpp>

namespace ledgehound {
namespace {

constexpr Tick flashTicks = 6;
constexpr Tick blinkTicks = 4;
/// More health than this is shown as one bar.
constexpr int mostPips = 10;

/// For a Player or an Enemy that has a cast.
template <class Actor> Swing swingOf(const Actor& actor, const Cast& cast, double blend) {
    Swing swing{cast, actor.body, actor.facing};
    swing.body.position = lerp(actor.previous, actor.body.position, blend);
    return swing;
}

void drawPips(const Screen& screen, Vec2 above, double hp, double full) {
    const int pips = full <= mostPips ? static_cast<int>(std::ceil(full)) : 1;
    const double width = full <= mostPips ? 0.17 : 1.4;
    const double each = full <= mostPips ? 1 : full;
    const Box bar = Box::standingAt(above, {pips * width, 0.09});
    screen.fill(bar.grown({0.02, 0.035}), palette::ink);
    for (int pip = 0; pip < pips; ++pip) {
        Box box{{bar.min.x + pip * width + 0.02, bar.min.y}, {bar.min.x + (pip + 1) * width - 0.02, bar.max.y}};
        screen.fill(box, palette::rockFace);
        box.max.x = box.min.x + box.size().x * std::clamp(hp / each - pip, 0.0, 1.0);
        screen.fill(box, palette::health);
    }
}

bool engaged(StateId state) {
    return state == StateId::Approach || state == StateId::Chase || state == StateId::Attack;
}

/// '!' once it has noticed the player, and '?' while it searches or cannot get there.
std::optional<char> markOf(const Mind& mind) {
    if (mind.state == StateId::Alert) return '!';
    if (engaged(mind.state) && (mind.searchingSince || mind.blockedSince)) return '?';
    return std::nullopt;
}

Picture paintMark(const Screen& screen, char mark) {
    Canvas canvas({{-0.3, -0.1}, {0.3, 0.7}}, screen.scale());
    const Color color = mark == '!' ? palette::warning : palette::cream;
    canvas.disc({0, 0.05}, 0.065, color);
    if (mark == '!')
        canvas.polygon({{-0.04, 0.18}, {0.04, 0.18}, {0.09, 0.58}, {-0.09, 0.58}}, color);
    else
        canvas.line({{-0.12, 0.45}, {-0.06, 0.54}, {0.06, 0.54}, {0.12, 0.46}, {0.1, 0.37}, {0, 0.29}, {0, 0.22}}, 0.08,
                    color);
    canvas.outline(screen.scale() / 45, palette::ink);
    return screen.keep(canvas);
}

} // namespace

void Actors::draw(const Screen& screen, const Simulation& simulation, double blend) {
    const State& state = simulation.state();
    for (const Enemy& enemy : state.enemies)
        if (enemy.alive() && presenceOf(state, enemy) != Presence::Emerging)
            drawEnemy(screen, simulation, enemy, blend);
    if (state.player.alive()) drawPlayer(screen, simulation, blend);
    for (const Projectile& shot : state.projectiles) drawShot(screen, shot, blend);
}

void Actors::drawEnemy(const Screen& screen, const Simulation& simulation, const Enemy& enemy, double blend) {
    if (!screen.shows(enemy.body.box().grown(enemy.body.size * 1.5 + Vec2{1, 1}))) return;
    const EnemyDef& def = simulation.defOf(enemy);
    const Tick now = simulation.state().tick;
    const Vec2 feet = feetOf(enemy.body, enemy.previous, blend, simulation.atlas().terrain());
    const Stance stance = stanceOf(enemy, blend, simulation.atlas().terrain());
    const Color color = mixed(def.look.color, def.look.attackColor, enemy.arsenal.cast ? def.look.attackTint : 0);
    figures_.draw(screen,
                  {def.look.shape, color, enemy.body.size, stance.facing,
                   actedPoseOf(simulation, enemy).value_or(poseOf(enemy, def, now)),
                   now - enemy.vitals.hitAt <= flashTicks, stance.turn},
                  stance.feet);
    if (const auto& cast = enemy.arsenal.cast) drawStrike(screen, swingOf(enemy, *cast, blend), palette::danger);

    const Box box = Box::standingAt(feet, enemy.body.size);
    drawAilments(screen, enemy.vitals, box, now, enemy.mind.state == StateId::Stagger);
    if (enemy.engaged() && guardIsUp(enemy, def.health.guard))
        drawGuard(screen, box, enemy.facing, def.health.guard.arc);

    Vec2 above = feet + Vec2{0, enemy.body.size.y + 0.3};
    if (def.boss.phases.empty() && (enemy.vitals.hp < def.health.hp || engaged(enemy.mind.state))) {
        drawPips(screen, above, enemy.vitals.hp, def.health.hp);
        above.y += 0.2;
    }
    if (const double lost = enemy.vitals.poiseLostAt(now); lost > 0 && def.health.poise.amount > 0) {
        drawPoise(screen, above, 1 - lost / def.health.poise.amount);
        above.y += 0.15;
    }
    if (const auto mark = markOf(enemy.mind))
        screen.stamp(marks_.get(screen, *mark, [&] { return paintMark(screen, *mark); }), above);
}

void Actors::drawPlayer(const Screen& screen, const Simulation& simulation, double blend) {
    const Player& player = simulation.state().player;
    const Tick now = simulation.state().tick;
    const Vec2 feet = feetOf(player.body, player.previous, blend, simulation.atlas().terrain());
    const Figure figure{std::nullopt,  palette::hero,       player.body.size,
                        player.facing, poseOf(player, now), now - player.vitals.hitAt <= flashTicks};
    if (player.dashing(now))
        for (const double ghost : {3, 2, 1})
            figures_.draw(screen, figure, feet - (player.body.position - player.previous) * (1.5 * ghost), 0.4 / ghost);
    const bool blinking = now < player.vitals.invulnerableUntil && !figure.flashing && now / blinkTicks % 2 == 0;
    figures_.draw(screen, figure, feet, blinking ? 0.3 : 1);
    drawAilments(screen, player.vitals, Box::standingAt(feet, player.body.size), now, false);
    if (const auto& cast = player.arsenal.cast) drawStrike(screen, swingOf(player, *cast, blend), palette::hero);
}

void Actors::drawShot(const Screen& screen, const Projectile& shot, double blend) {
    const Vec2 at = lerp(shot.previous, shot.position, blend);
    if (shot.trajectory == Trajectory::Wave) return drawWave(screen, shot, at);
    const double radius = std::max(shot.radius, 0.05);
    if (!screen.shows(Box{at, at}.grown(4 * radius))) return;
    const Vec2 way = normalized(shot.velocity);
    const Vec2 across = Vec2{-way.y, way.x} * (0.8 * radius);
    screen.fillConvex(std::array{at + across, at - way * (4 * radius), at - across}, faded(palette::danger, 0.6));
    const auto paint = [&] {
        Canvas canvas(Box{}.grown(2.6 * radius), screen.scale());
        canvas.glow({}, 2.6 * radius, faded(palette::danger, 0.8));
        canvas.disc({}, radius, palette::danger);
        canvas.disc({}, 0.7 * radius, palette::cream);
        return screen.keep(canvas);
    };
    screen.stamp(shots_.get(screen, radius, paint), at);
}

void drawWarnings(const Screen& screen, const Simulation& simulation, double blend) {
    for (const Enemy& enemy : simulation.state().enemies)
        if (const auto& cast = enemy.arsenal.cast; cast && enemy.alive())
            drawWarning(screen, swingOf(enemy, *cast, blend), simulation.atlas().terrain());
}

} // namespace ledgehound
