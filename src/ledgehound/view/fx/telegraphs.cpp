#include <ledgehound/combat/projectile.hpp>
#include <ledgehound/combat/volley.hpp>
#include <ledgehound/view/fx/attack_effects.hpp>
#include <ledgehound/view/fx/particle_pool.hpp>
#include <ledgehound/view/gfx/overdraw_budget.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <array>

namespace ledgehound {
namespace {

constexpr double maxAimLineLength = 7;
constexpr double pathDashSpacing = 0.35;
/// A lob that finds no floor may fall for millions of tiles.
constexpr std::size_t maxPathDashes = 1000;

/// The outline of a shape, scaled about its centre.
Canvas::Points hitShapeOutline(const HitShape& shape, double share) {
    constexpr int step = 10;
    const Vec2 middle = shape.bounds().centre();
    Canvas::Points points;
    for (int degrees = 0; degrees <= 360; degrees += step) {
        const Vec2 direction = unitVectorFromDegrees(degrees + step / 2.0);
        Vec2 point = Vec2{direction.x > 0 ? shape.coreBox.max.x : shape.coreBox.min.x,
                          direction.y > 0 ? shape.coreBox.max.y : shape.coreBox.min.y} +
                     direction * shape.radius;
        point.x = shape.clipXRange.clamp(point.x);
        points.push_back(lerp(middle, point, share));
    }
    return points;
}

/// The colour changes from red to amber just before the hit.
Color telegraphColor(double progress) { return lerpColor(palette::danger, palette::warning, 5 * progress - 4); }

void drawChevron(const DrawContext& screen, Vec2 tip, double forward, double height, bool reached, Color color) {
    const Vec2 thickness{(reached ? -0.17 : -0.07) * forward, 0};
    for (const double side : {-1, 1}) {
        const Vec2 end = tip + Vec2{-0.8 * forward, side} * height;
        screen.fillConvexPolygon(std::array{tip, end, end + thickness, tip + thickness},
                                 reached ? color : withOpacity(color, 0.6));
    }
}

void drawChargeTelegraph(const DrawContext& screen, const InterpolatedAttack& attack, const HitShape& lane) {
    constexpr double spacing = 0.55;
    const Box bounds = lane.bounds();
    const double forward = sign(attack.facing);
    const double progress = attack.cast.progress();
    const Color color = telegraphColor(progress);
    const double run = bounds.size().x;
    const Vec2 start{forward > 0 ? bounds.min.x : bounds.max.x, bounds.min.y};
    screen.fillWorldRect(Box::fromCorners(start, start + Vec2{forward * run * progress, bounds.size().y}),
                         withOpacity(palette::danger, 0.16));
    screen.fillWorldRect(Box::fromCorners(start, start + Vec2{forward * run, 0.05}), withOpacity(color, 0.7));
    screen.fillWorldRect(Box::fromCorners(start, start + Vec2{forward * run * progress, 0.11}), color);
    screen.fillWorldRect(Box::fromFeet(start + Vec2{forward * run, 0}, {0.05, bounds.size().y}), color);
    for (int arrow = 0; arrow < run / spacing - 1; ++arrow) {
        const double along = run - 0.12 - arrow * spacing;
        if (const Vec2 tip{start.x + forward * along, bounds.centre().y}; screen.isVisible(Box{tip, tip}.expanded(1)))
            drawChevron(screen, tip, forward, 0.24, along < run * progress, color);
    }
}

/// Points at even distances along a path.
struct DashedPath {
    Canvas::Points points;
    Vec2 end;
    double distanceSinceLastDash = 0;

    void extendTo(Vec2 next) {
        const double gap = distance(end, next);
        for (distanceSinceLastDash += gap; distanceSinceLastDash >= pathDashSpacing && points.size() < maxPathDashes;
             distanceSinceLastDash -= pathDashSpacing)
            points.push_back(lerp(next, end, (distanceSinceLastDash - pathDashSpacing) / gap));
        end = next;
    }
};

DashedPath predictProjectilePath(Projectile shot, const Terrain& terrain) {
    DashedPath path{.end = shot.position};
    const bool shortened = shot.trajectory == Trajectory::Straight && shot.blastRadius == 0;
    bool flying = true;
    for (Tick tick = 0; flying && tick < shot.expiryTick; ++tick) {
        flying = advanceProjectile(shot, terrain);
        path.extendTo(shot.position);
        if (shortened && static_cast<double>(path.points.size()) * pathDashSpacing > maxAimLineLength) break;
    }
    return path;
}

/// It lights up from its start as the wind-up runs. With a `waveHeight` it is drawn as chevrons.
void drawPathTelegraph(const DrawContext& screen, const DashedPath& path, double progress, double waveHeight = 0) {
    const Canvas::Points& points = path.points;
    const Color color = telegraphColor(progress);
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 at = points[index];
        if (!screen.isVisible(Box{at, at}.expanded(1))) continue;
        const bool reached = static_cast<double>(index) < progress * static_cast<double>(points.size());
        const Vec2 stride = at - points[index - 1];
        if (waveHeight > 0) {
            drawChevron(screen, at, sign(stride.x), waveHeight * 0.35, reached, color);
        } else {
            const double halfWidth = reached ? 0.065 : 0.035;
            drawDiamond(screen, at, stride * 0.44, halfWidth + 0.025, withOpacity(palette::nearBlack, 0.7));
            drawDiamond(screen, at, stride * 0.34, halfWidth, reached ? lighten(color, 0.25) : color);
        }
    }
}

void drawProjectileTelegraph(const DrawContext& screen, const InterpolatedAttack& attack, const Terrain& terrain) {
    const double progress = attack.cast.progress();
    const Volley volley = createVolley(attack.cast, attack.body, attack.facing, 0);
    OverdrawBudget blasts{screen, 2};
    for (const Projectile& shot : volley) {
        const DashedPath path = predictProjectilePath(shot, terrain);
        if (const HitShape blast{{path.end, path.end}, shot.blastRadius};
            blast.radius > 0 && blasts.trySpend(blast.bounds()))
            drawDangerZone(screen, blast, progress);
        drawPathTelegraph(screen, path, progress, shot.trajectory == Trajectory::Wave ? 2 * shot.radius : 0);
    }
    if (attack.cast.params.effect != AbilityEffect::Projectile) return;
    const Vec2 muzzle = volley[0].position;
    screen.drawWithCanvas(Box::fromCentre(muzzle, {1, 1}), [&](Canvas& canvas) {
        canvas.drawRadialGlow(muzzle, 0.2 + 0.3 * progress, palette::danger);
        canvas.fillCircle(muzzle, std::min(volley[0].radius, 0.4) * progress, palette::cream);
    });
}

void drawLeapTelegraph(const DrawContext& screen, const InterpolatedAttack& attack, const HitShape& landing) {
    const AbilityCast& cast = attack.cast;
    const bool windingUp = cast.part == AttackPhase::Windup;
    const double flown = cast.isLeaping() ? 1.0 * cast.elapsed / cast.leapAirTicks : 0;
    if (cast.params.damageSpec.amount() > 0)
        drawDangerZone(screen, landing, windingUp ? cast.progress() / 2 : (1 + flown) / 2);
    if (!windingUp) return;

    constexpr int steps = 24;
    const Vec2 from = attack.body.centre();
    const Vec2 to = cast.destination + Vec2{0, attack.body.size.y / 2};
    const double bulge = cast.params.motion.leapHeight + std::abs(to.y - from.y) / 2;
    DashedPath path{.end = from};
    for (int step = 1; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        path.extendTo(lerp(from, to, share) + Vec2{0, 4 * bulge * share * (1 - share)});
    }
    drawPathTelegraph(screen, path, cast.progress());
}

/// A doorway that opens where something is about to appear. It does no harm, so it is not red.
void drawSpawnTelegraph(const DrawContext& screen, Vec2 feet, Vec2 size, double progress) {
    const Box frame = Box::fromFeet(feet, size);
    screen.drawWithCanvas(frame.expanded(0.6), [&](Canvas& canvas) {
        canvas.drawRadialGlow(frame.centre(), size.y / 2 + 0.4, withOpacity(palette::arcane, 0.2 + 0.5 * progress));
        canvas.fillEllipse(frame.centre(), {size.x / 2 * progress, size.y / 2},
                           withOpacity(lighten(palette::arcane, 0.4), 0.8));
        canvas.strokeBox(frame, std::min(size.x, size.y) / 2, 0.05, lighten(palette::arcane, 0.3));
        canvas.fillEllipse(feet, {size.x * 0.7, 0.12}, palette::arcane);
    });
}

} // namespace

void drawDangerZone(const DrawContext& screen, const HitShape& zone, double progress) {
    constexpr double stripeSpacing = 0.36;
    const Box bounds = zone.bounds();
    const Color color = telegraphColor(progress);
    screen.drawWithCanvas(bounds.expanded(0.06), [&](Canvas& canvas) {
        canvas.fillPolygon(hitShapeOutline(zone, 1), withOpacity(palette::danger, 0.14));
        canvas.fillPolygon(hitShapeOutline(zone, progress), withOpacity(palette::danger, 0.34));
        canvas.setAlphaLock(true);
        // Only the visible part is striped. The stripes align with the whole area, so they do not move with the camera.
        const Box shown = canvas.area();
        const double height = shown.size().y;
        const double origin = bounds.min.x - bounds.max.y + shown.min.y;
        std::vector<Canvas::Points> stripes;
        for (auto stripe = static_cast<int>(std::floor((shown.min.x - height - origin) / stripeSpacing));
             origin + stripe * stripeSpacing < shown.max.x; ++stripe) {
            const Vec2 foot{origin + stripe * stripeSpacing, shown.min.y};
            const Vec2 head = foot + Vec2{height, height};
            stripes.push_back({foot, head, head + Vec2{0.12, 0}, foot + Vec2{0.12, 0}});
        }
        canvas.fillPolygons(stripes, palette::warning);
        canvas.setAlphaLock(false);
        canvas.strokePolyline(hitShapeOutline(zone, 1), 0.025 + 0.035 * progress,
                              withOpacity(color, 0.6 + 0.4 * progress));
    });
}

std::optional<HitShape> computeAttackHitArea(const InterpolatedAttack& attack, const Terrain& terrain) {
    const AbilityParams& params = attack.cast.params;
    Body body = attack.body;
    if (params.effect == AbilityEffect::Leap) body.position = attack.cast.destination;
    std::optional<HitShape> shape = computeHitShape(params, body, attack.facing);
    const double length = params.effect == AbilityEffect::Charge ? params.distance : params.motion.lungeDistance;
    if (!shape || length <= 0) return shape;

    const Vec2 front = body.centre() + mirrorByFacing({body.size.x / 2 - 0.01, 0}, attack.facing);
    Vec2 run = mirrorByFacing({length, 0}, attack.facing);
    if (const auto wall = terrain.raycast(front, front + run, wallMaterials); wall && wall->normal.y < 0.5)
        run = run * wall->fraction;
    shape->coreBox = shape->coreBox.expandedToInclude(shape->coreBox.translated(run));
    return shape;
}

void drawAttackTelegraph(const DrawContext& screen, const InterpolatedAttack& attack, const Terrain& terrain) {
    const AbilityCast& cast = attack.cast;
    if ((cast.part != AttackPhase::Windup && !cast.isLeaping()) || cast.params.telegraph.look == TelegraphStyle::Pose)
        return;
    const HitShape threat = computeAttackHitArea(attack, terrain).value_or(HitShape{});
    switch (cast.params.effect) {
    case AbilityEffect::Melee: return drawDangerZone(screen, threat, cast.progress());
    case AbilityEffect::Charge: return drawChargeTelegraph(screen, attack, threat);
    case AbilityEffect::Leap: return drawLeapTelegraph(screen, attack, threat);
    case AbilityEffect::Projectile:
    case AbilityEffect::Shockwave: return drawProjectileTelegraph(screen, attack, terrain);
    case AbilityEffect::Teleport:
        return drawSpawnTelegraph(screen, cast.destination, attack.body.size, cast.progress());
    case AbilityEffect::Summon:
        for (int index = 0; index < cast.params.summon.count; ++index)
            drawSpawnTelegraph(screen, summonPosition(cast, index), {0.8, 0.9}, cast.progress());
    }
}

} // namespace ledgehound
