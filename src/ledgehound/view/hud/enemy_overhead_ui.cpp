#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/hud/enemy_overhead_ui.hpp>

#include <array>

namespace ledgehound {
namespace {

constexpr AiStateSet huntingStates{AiStateId::Approach, AiStateId::Chase, AiStateId::Attack};
constexpr Tick noticedIconTicks = 42;
/// The icon's scale in each of its first ticks.
constexpr std::array iconPopScales{0.5, 0.95, 1.3, 1.45, 1.35, 1.15, 1.0, 0.93, 1.0};

/// More health than this is shown as one bar.
constexpr int maxHealthPips = 10;
/// Divisible by every possible number of pips.
constexpr int healthFillSteps = 2520;

SpriteTexture paintHealthPips(const DrawContext& screen, int pips, int filled, double width) {
    const Box bar = Box::fromFeet({}, {pips * width, 0.1});
    Canvas canvas(bar.expanded(0.05), screen.pixelsPerTile());
    canvas.fillBox(bar.expanded({0.02, 0.035}), withOpacity(palette::nearBlack, 0.9), 0.08);
    for (int pip = 0; pip < pips; ++pip) {
        Box box{{bar.min.x + pip * width + 0.018, bar.min.y}, {bar.min.x + (pip + 1) * width - 0.018, bar.max.y}};
        canvas.fillBox(box.expanded({0, -0.025}), palette::rockFace, 0.03);
        const double fraction = std::min(1.0 * filled * pips / healthFillSteps - pip, 1.0);
        if (fraction <= 0) continue;
        box.max.x = box.min.x + box.size().x * fraction;
        canvas.fillBox(box, palette::health, 0.04);
        canvas.fillBox({{box.min.x, box.max.y - 0.04}, box.max}, lighten(palette::health, 0.45), 0.04);
    }
    return screen.createTexture(canvas);
}

/// The poise that is left, from 0 to 1, as a thin bar that stands at `at`.
void drawPoiseBar(const DrawContext& screen, Vec2 at, double fraction) {
    Box bar = Box::fromFeet(at, {0.8, 0.05});
    screen.fillWorldRect(bar.expanded(0.025), palette::nearBlack);
    bar.max.x = bar.min.x + bar.size().x * std::clamp(fraction, 0.0, 1.0);
    screen.fillWorldRect(bar, palette::warning);
}

SpriteTexture paintAlertIcon(const DrawContext& screen, AlertIcon::Type type, double size) {
    Canvas canvas({Vec2{-0.45, -0.15} * size, Vec2{0.45, 0.8} * size}, screen.pixelsPerTile());
    canvas.withTransform({}, 0, {size, size}, [&] {
        if (type == AlertIcon::Type::Searching) {
            canvas.fillCircle({0, 0.05}, 0.06, palette::cream);
            canvas.strokePolyline(
                {{-0.12, 0.45}, {-0.06, 0.54}, {0.06, 0.54}, {0.12, 0.46}, {0.1, 0.37}, {0, 0.29}, {0, 0.22}}, 0.09,
                palette::cream);
            return;
        }
        canvas.fillCircle({0, 0.05}, 0.075, palette::warning);
        canvas.fillPolygon({{-0.045, 0.19}, {0.045, 0.19}, {0.11, 0.6}, {-0.11, 0.6}}, palette::warning);
        if (size > 1.1)
            for (const double degrees : {10, 45, 135, 170})
                canvas.strokePolyline({Vec2{0, 0.35} + unitVectorFromDegrees(degrees) * 0.24,
                                       Vec2{0, 0.35} + unitVectorFromDegrees(degrees) * 0.36},
                                      0.04, palette::cream);
    });
    canvas.outlineAllDrawn(screen.pixelsPerTile() / 36, palette::nearBlack);
    return screen.createTexture(canvas);
}

} // namespace

std::optional<AlertIcon> findAlertIcon(const FsmState& fsm, Tick noticedPlayerTick, Tick now) {
    if (fsm.state == AiStateId::Alert && now - fsm.stateEnteredTick <= noticedIconTicks)
        return AlertIcon{AlertIcon::Type::Noticed, now - fsm.stateEnteredTick};
    if (!huntingStates.has(fsm.state)) return std::nullopt;
    if (now - noticedPlayerTick <= noticedIconTicks)
        return AlertIcon{AlertIcon::Type::Noticed, now - noticedPlayerTick};
    if (const auto since = fsm.searchingSince ? fsm.searchingSince : fsm.noRouteSinceTick)
        return AlertIcon{AlertIcon::Type::Searching, now - *since};
    return std::nullopt;
}

void EnemyOverheadUi::draw(const DrawContext& screen, const Enemy& enemy, const EnemyDef& def, Vec2 above,
                           Tick noticedPlayerTick, Tick now) {
    const double full = def.health.hp;
    if (def.boss.phases.empty() && (enemy.healthState.hp < full || huntingStates.has(enemy.fsm.state))) {
        const bool oneBar = full > maxHealthPips;
        const int pips = oneBar ? 1 : static_cast<int>(std::ceil(full));
        const auto filled =
            static_cast<int>(std::ceil(healthFillSteps * enemy.healthState.hp / (oneBar ? full : pips)));
        const auto paint = [&] { return paintHealthPips(screen, pips, filled, oneBar ? 1.4 : 0.17); };
        screen.drawTextureInWorld(healthPipTextures_.get(screen, {oneBar ? 0 : pips, filled}, paint), above);
        above.y += 0.2;
    }
    if (const double lost = enemy.healthState.poiseLostAtTick(now); lost > 0 && def.health.poise.amount > 0) {
        drawPoiseBar(screen, above, 1 - lost / def.health.poise.amount);
        above.y += 0.15;
    }
    if (const auto icon = findAlertIcon(enemy.fsm, noticedPlayerTick, now)) {
        const std::size_t step =
            std::min(static_cast<std::size_t>(std::max(icon->age - 1, 0)), iconPopScales.size() - 1);
        const auto paint = [&] { return paintAlertIcon(screen, icon->type, iconPopScales[step]); };
        screen.drawTextureInWorld(iconTextures_.get(screen, {icon->type, step}, paint), above + Vec2{0, 0.05});
    }
}

} // namespace ledgehound
