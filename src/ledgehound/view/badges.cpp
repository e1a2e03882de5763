#include <ledgehound/view/badges.hpp>
#include <ledgehound/view/palette.hpp>

#include <array>

namespace ledgehound {
namespace {

constexpr StateSet hunting{StateId::Approach, StateId::Chase, StateId::Attack};
constexpr Tick noticeTicks = 42;
/// A mark's size in each of its first ticks.
constexpr std::array pop{0.5, 0.95, 1.3, 1.45, 1.35, 1.15, 1.0, 0.93, 1.0};

/// More health than this is shown as one bar.
constexpr int mostPips = 10;
/// Any number of pips divides it.
constexpr int fillSteps = 2520;

Picture paintPips(const Screen& screen, int pips, int filled, double width) {
    const Box bar = Box::standingAt({}, {pips * width, 0.1});
    Canvas canvas(bar.grown(0.05), screen.scale());
    canvas.box(bar.grown({0.02, 0.035}), faded(palette::ink, 0.9), 0.08);
    for (int pip = 0; pip < pips; ++pip) {
        Box box{{bar.min.x + pip * width + 0.018, bar.min.y}, {bar.min.x + (pip + 1) * width - 0.018, bar.max.y}};
        canvas.box(box.grown({0, -0.025}), palette::rockFace, 0.03);
        const double share = std::min(1.0 * filled * pips / fillSteps - pip, 1.0);
        if (share <= 0) continue;
        box.max.x = box.min.x + box.size().x * share;
        canvas.box(box, palette::health, 0.04);
        canvas.box({{box.min.x, box.max.y - 0.04}, box.max}, lit(palette::health, 0.45), 0.04);
    }
    return screen.keep(canvas);
}

/// The poise that is left, from 0 to 1, as a thin bar that stands at `at`.
void drawPoise(const Screen& screen, Vec2 at, double share) {
    Box bar = Box::standingAt(at, {0.8, 0.05});
    screen.fill(bar.grown(0.025), palette::ink);
    bar.max.x = bar.min.x + bar.size().x * std::clamp(share, 0.0, 1.0);
    screen.fill(bar, palette::warning);
}

Picture paintMark(const Screen& screen, Thought::Sign sign, double size) {
    Canvas canvas({Vec2{-0.45, -0.15} * size, Vec2{0.45, 0.8} * size}, screen.scale());
    canvas.placed({}, 0, {size, size}, [&] {
        if (sign == Thought::Sign::Puzzled) {
            canvas.disc({0, 0.05}, 0.06, palette::cream);
            canvas.line({{-0.12, 0.45}, {-0.06, 0.54}, {0.06, 0.54}, {0.12, 0.46}, {0.1, 0.37}, {0, 0.29}, {0, 0.22}},
                        0.09, palette::cream);
            return;
        }
        canvas.disc({0, 0.05}, 0.075, palette::warning);
        canvas.polygon({{-0.045, 0.19}, {0.045, 0.19}, {0.11, 0.6}, {-0.11, 0.6}}, palette::warning);
        if (size > 1.1)
            for (const double degrees : {10, 45, 135, 170})
                canvas.line({Vec2{0, 0.35} + heading(degrees) * 0.24, Vec2{0, 0.35} + heading(degrees) * 0.36}, 0.04,
                            palette::cream);
    });
    canvas.outline(screen.scale() / 36, palette::ink);
    return screen.keep(canvas);
}

} // namespace

std::optional<Thought> thoughtOf(const Mind& mind, Tick noticedAt, Tick now) {
    if (mind.state == StateId::Alert) return Thought{Thought::Sign::Noticed, now - mind.enteredAt};
    if (!hunting.has(mind.state)) return std::nullopt;
    if (now - noticedAt <= noticeTicks) return Thought{Thought::Sign::Noticed, now - noticedAt};
    if (const auto since = mind.searchingSince ? mind.searchingSince : mind.blockedSince)
        return Thought{Thought::Sign::Puzzled, now - *since};
    return std::nullopt;
}

void Badges::draw(const Screen& screen, const Enemy& enemy, const EnemyDef& def, Vec2 above, Tick noticedAt, Tick now) {
    const double full = def.health.hp;
    if (def.boss.phases.empty() && (enemy.vitals.hp < full || hunting.has(enemy.mind.state))) {
        const bool oneBar = full > mostPips;
        const int pips = oneBar ? 1 : static_cast<int>(std::ceil(full));
        const auto filled = static_cast<int>(std::ceil(fillSteps * enemy.vitals.hp / (oneBar ? full : pips)));
        const auto paint = [&] { return paintPips(screen, pips, filled, oneBar ? 1.4 : 0.17); };
        screen.stamp(pips_.get(screen, {oneBar ? 0 : pips, filled}, paint), above);
        above.y += 0.2;
    }
    if (const double lost = enemy.vitals.poiseLostAt(now); lost > 0 && def.health.poise.amount > 0) {
        drawPoise(screen, above, 1 - lost / def.health.poise.amount);
        above.y += 0.15;
    }
    if (const auto thought = thoughtOf(enemy.mind, noticedAt, now)) {
        const std::size_t step = std::min(static_cast<std::size_t>(std::max(thought->age - 1, 0)), pop.size() - 1);
        const auto paint = [&] { return paintMark(screen, thought->sign, pop[step]); };
        screen.stamp(marks_.get(screen, {thought->sign, step}, paint), above + Vec2{0, 0.05});
    }
}

} // namespace ledgehound
