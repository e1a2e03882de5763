#include <ledgehound/view/fx/attack_effects.hpp>
#include <ledgehound/view/fx/particle_pool.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {
namespace {

/// How long an attack's trail stays visible after its active phase.
constexpr Tick attackFadeTicks = 7;
/// A hit with this much knockback gets a thicker, double arc.
constexpr double heavyKnockback = 8;
/// A glint comes this long before the hit: about the time that a dodge takes.
constexpr Tick glintTicks = 15;

/// A crescent that bulges toward +x and fills the square from -1 to 1, swept from the top down to `swept`. It is
/// thickest near its leading end.
Canvas::Points crescentPolygon(double swept, double thickness) {
    constexpr int steps = 24;
    Canvas::Points points;
    for (int step = 0; step <= 2 * steps; ++step) {
        const double along = 1.0 * (step <= steps ? step : 2 * steps - step) / steps;
        const Vec2 direction = unitVectorFromDegrees(115 - 230 * along * swept);
        const double depth = step <= steps ? 1 : 1 - thickness * std::sin(radians(180 * std::pow(along, 1.5)));
        points.push_back({-0.4 + 1.4 * direction.x * depth, direction.y * (0.35 + 0.65 * depth)});
    }
    return points;
}

void drawSlash(const DrawContext& screen, const InterpolatedAttack& attack, const Box& bounds, double strength,
               Color color) {
    const Vec2 offset = bounds.centre() - attack.body.centre();
    const bool upright = std::abs(offset.y) > std::abs(offset.x) + contactEpsilon;
    const Vec2 half = bounds.size() / 2;
    // A combo's abilities follow one another in their file, so every other one comes from below.
    const double hand = attack.cast.ability.index() % 2 == 0 ? 1 : -1;
    const bool heavy = attack.cast.params.damageSpec.knockback >= heavyKnockback;
    const Vec2 scale =
        upright ? Vec2{half.y * sign(offset.y), half.x} : mirrorByFacing({half.x, half.y * hand}, attack.facing);
    const double swept = attack.cast.part == AttackPhase::Active ? std::min(1.0, 0.8 + attack.cast.progress()) : 1;
    screen.drawWithCanvas(bounds.expanded(0.05), [&](Canvas& canvas) {
        canvas.withTransform(bounds.centre(), upright ? 90 : 0, scale, [&] {
            canvas.fillGradientPolygon(crescentPolygon(swept, strength), {-0.6, 0}, withOpacity(color, 0), {0.8, 0},
                                       withOpacity(color, strength));
            canvas.fillPolygon(crescentPolygon(swept, (heavy ? 0.5 : 0.36) * strength),
                               withOpacity(lighten(color, 0.35), strength));
            canvas.fillPolygon(crescentPolygon(swept, (heavy ? 0.34 : 0.2) * strength), palette::white);
            if (heavy)
                canvas.withTransform({-0.3, 0}, 0, {0.6, 0.66}, [&] {
                    canvas.fillPolygon(crescentPolygon(swept, 0.2 * strength), palette::cream);
                });
        });
    });
}

/// Speed lines behind the body, and an arc at the front of the hit box.
void drawChargeEffect(const DrawContext& screen, const InterpolatedAttack& attack, const Box& bounds, double strength,
                      Color color) {
    const double forward = sign(attack.facing);
    const Vec2 half = bounds.size() / 2;
    for (const double height : {-0.6, 0.0, 0.6}) {
        const double reach = height == 0 ? 0.9 : 0.6;
        drawDiamond(screen, bounds.centre() + Vec2{-forward * (half.x + reach), height * half.y}, {reach, 0},
                    0.05 * strength, lighten(color, 0.5));
    }
    const Vec2 bow = bounds.centre() + Vec2{forward * (half.x - 0.25), 0};
    screen.drawWithCanvas(Box::fromCentre(bow, {1, 2.4 * half.y}), [&](Canvas& canvas) {
        canvas.withTransform(bow, 0, {forward * 0.45, 1.15 * half.y}, [&] {
            canvas.fillPolygon(crescentPolygon(1, 0.5 * strength), withOpacity(color, 0.8));
            canvas.fillPolygon(crescentPolygon(1, 0.2 * strength), palette::cream);
        });
    });
}

void drawGroundImpact(const DrawContext& screen, const Box& bounds, double strength, Color color) {
    const Vec2 foot{bounds.centre().x, bounds.min.y};
    for (int spike = 0; spike < 9; ++spike) {
        const Vec2 direction = unitVectorFromDegrees(10 + 20 * spike);
        const Vec2 reach{direction.x * bounds.size().x / 2, direction.y * bounds.size().y};
        drawDiamond(screen, foot + reach * 0.7, reach * 0.3, 0.13 * strength, color);
        drawDiamond(screen, foot + reach * 0.7, reach * 0.22, 0.06 * strength, palette::cream);
    }
}

void drawGlint(const DrawContext& screen, const InterpolatedAttack& attack) {
    const Tick left = attack.cast.duration - attack.cast.elapsed;
    if (left > glintTicks) return;
    const Vec2 at =
        attack.body.position + mirrorByFacing({attack.body.size.x * 0.4, attack.body.size.y * 0.9}, attack.facing);
    const double size = 0.3 + 0.5 * left / glintTicks;
    screen.drawWithCanvas(Box::fromCentre(at, {2, 2}), [&](Canvas& canvas) {
        canvas.drawRadialGlow(at, size, palette::warning);
        Canvas::Points star;
        for (int point = 0; point < 8; ++point)
            star.push_back(at + unitVectorFromDegrees(45 * point + 3 * left) * (point % 2 == 0 ? size : size / 6));
        canvas.fillPolygon(star, palette::white);
    });
}

} // namespace

void drawAttackEffect(const DrawContext& screen, const InterpolatedAttack& attack, Color color) {
    const AbilityCast& cast = attack.cast;
    const AbilityEffect effect = cast.params.effect;
    if (cast.part == AttackPhase::Windup && cast.params.telegraph.look == TelegraphStyle::Glint)
        drawGlint(screen, attack);
    const bool fading = cast.part == AttackPhase::Recovery && cast.elapsed < attackFadeTicks;
    if (!cast.isHitboxActive() && !fading) return;
    const double strength = fading ? 1 - (cast.elapsed + 1.0) / (attackFadeTicks + 1) : 1;
    const auto shape = computeHitShape(cast.params, attack.body, attack.facing);

    if (effect == AbilityEffect::Charge && shape) {
        drawChargeEffect(screen, attack, shape->bounds(), strength, color);
    } else if (effect == AbilityEffect::Leap || effect == AbilityEffect::Shockwave) {
        // Low, so that it does not hide the attacker.
        const Box stamp = Box::fromFeet(attack.body.position, {attack.body.size.x + 1.2, 0.7});
        drawGroundImpact(screen, shape ? shape->bounds() : stamp, strength, color);
    } else if (shape) {
        drawSlash(screen, attack, shape->bounds(), strength, color);
    } else if (effect == AbilityEffect::Projectile) {
        const Vec2 muzzle = computeMuzzlePosition(cast.params, attack.body, attack.facing);
        screen.drawWithCanvas(Box::fromCentre(muzzle, {1, 1}), [&](Canvas& canvas) {
            canvas.drawRadialGlow(muzzle, 0.5, withOpacity(palette::warning, strength));
        });
    }
}

} // namespace ledgehound
