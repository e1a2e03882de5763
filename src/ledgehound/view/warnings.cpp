#include <ledgehound/combat/projectile.hpp>
#include <ledgehound/combat/volley.hpp>
#include <ledgehound/view/attacks.hpp>
#include <ledgehound/view/overdraw.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/particles.hpp>

#include <array>

namespace ledgehound {
namespace {

constexpr double longestAimLine = 7;
constexpr double dashSpacing = 0.35;
/// A lob that finds no floor may fall for millions of tiles.
constexpr std::size_t mostDashes = 1000;

/// The rim of a shape, shrunk to `share` about its middle.
Canvas::Points rimOf(const HitShape& shape, double share) {
    constexpr int step = 10;
    const Vec2 middle = shape.bounds().centre();
    Canvas::Points points;
    for (int degrees = 0; degrees <= 360; degrees += step) {
        const Vec2 way = heading(degrees + step / 2.0);
        Vec2 point =
            Vec2{way.x > 0 ? shape.core.max.x : shape.core.min.x, way.y > 0 ? shape.core.max.y : shape.core.min.y} +
            way * shape.radius;
        point.x = shape.xs.clamp(point.x);
        points.push_back(lerp(middle, point, share));
    }
    return points;
}

/// Amber takes over from red just before the hit.
Color urgencyOf(double progress) { return mixed(palette::danger, palette::warning, 5 * progress - 4); }

void drawChevron(const Screen& screen, Vec2 tip, double forward, double height, bool reached, Color color) {
    const Vec2 thickness{(reached ? -0.17 : -0.07) * forward, 0};
    for (const double side : {-1, 1}) {
        const Vec2 end = tip + Vec2{-0.8 * forward, side} * height;
        screen.fillConvex(std::array{tip, end, end + thickness, tip + thickness}, reached ? color : faded(color, 0.6));
    }
}

void warnOfCharge(const Screen& screen, const Swing& swing, const HitShape& lane) {
    constexpr double spacing = 0.55;
    const Box bounds = lane.bounds();
    const double forward = sign(swing.facing);
    const double progress = swing.cast.progress();
    const Color color = urgencyOf(progress);
    const double run = bounds.size().x;
    const Vec2 start{forward > 0 ? bounds.min.x : bounds.max.x, bounds.min.y};
    screen.fill(Box::spanning(start, start + Vec2{forward * run * progress, bounds.size().y}),
                faded(palette::danger, 0.16));
    screen.fill(Box::spanning(start, start + Vec2{forward * run, 0.05}), faded(color, 0.7));
    screen.fill(Box::spanning(start, start + Vec2{forward * run * progress, 0.11}), color);
    screen.fill(Box::standingAt(start + Vec2{forward * run, 0}, {0.05, bounds.size().y}), color);
    for (int arrow = 0; arrow < run / spacing - 1; ++arrow) {
        const double along = run - 0.12 - arrow * spacing;
        if (const Vec2 tip{start.x + forward * along, bounds.centre().y}; screen.shows(Box{tip, tip}.grown(1)))
            drawChevron(screen, tip, forward, 0.24, along < run * progress, color);
    }
}

/// Points at even distances along a path.
struct Trail {
    Canvas::Points points;
    Vec2 end;
    double sinceLast = 0;

    void extendTo(Vec2 next) {
        const double gap = distance(end, next);
        for (sinceLast += gap; sinceLast >= dashSpacing && points.size() < mostDashes; sinceLast -= dashSpacing)
            points.push_back(lerp(next, end, (sinceLast - dashSpacing) / gap));
        end = next;
    }
};

Trail trailOf(Projectile shot, const Terrain& terrain) {
    Trail trail{.end = shot.position};
    const bool shortened = shot.trajectory == Trajectory::Straight && shot.blastRadius == 0;
    bool flying = true;
    for (Tick tick = 0; flying && tick < shot.endsAt; ++tick) {
        flying = advance(shot, terrain);
        trail.extendTo(shot.position);
        if (shortened && static_cast<double>(trail.points.size()) * dashSpacing > longestAimLine) break;
    }
    return trail;
}

/// It lights up from its start as the wind-up runs. With a `waveHeight` it is drawn as chevrons.
void warnOfPath(const Screen& screen, const Trail& trail, double progress, double waveHeight = 0) {
    const Canvas::Points& points = trail.points;
    const Color color = urgencyOf(progress);
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 at = points[index];
        if (!screen.shows(Box{at, at}.grown(1))) continue;
        const bool reached = static_cast<double>(index) < progress * static_cast<double>(points.size());
        const Vec2 stride = at - points[index - 1];
        if (waveHeight > 0) {
            drawChevron(screen, at, sign(stride.x), waveHeight * 0.35, reached, color);
        } else {
            const double halfWidth = reached ? 0.065 : 0.035;
            drawDiamond(screen, at, stride * 0.44, halfWidth + 0.025, faded(palette::ink, 0.7));
            drawDiamond(screen, at, stride * 0.34, halfWidth, reached ? lit(color, 0.25) : color);
        }
    }
}

void warnOfVolley(const Screen& screen, const Swing& swing, const Terrain& terrain) {
    const double progress = swing.cast.progress();
    const Volley volley = volleyOf(swing.cast, swing.body, swing.facing, 0);
    Overdraw blasts{screen, 2};
    for (const Projectile& shot : volley) {
        const Trail trail = trailOf(shot, terrain);
        if (const HitShape blast{{trail.end, trail.end}, shot.blastRadius};
            blast.radius > 0 && blasts.affords(blast.bounds()))
            drawDangerZone(screen, blast, progress);
        warnOfPath(screen, trail, progress, shot.trajectory == Trajectory::Wave ? 2 * shot.radius : 0);
    }
    if (swing.cast.technique.effect != Effect::Projectile) return;
    const Vec2 muzzle = volley[0].position;
    screen.sketch(Box::around(muzzle, {1, 1}), [&](Canvas& canvas) {
        canvas.glow(muzzle, 0.2 + 0.3 * progress, palette::danger);
        canvas.disc(muzzle, std::min(volley[0].radius, 0.4) * progress, palette::cream);
    });
}

void warnOfLeap(const Screen& screen, const Swing& swing, const HitShape& landing) {
    const Cast& cast = swing.cast;
    const bool windingUp = cast.part == AttackPart::Windup;
    const double flown = cast.leaping() ? 1.0 * cast.elapsed / cast.flight : 0;
    if (cast.technique.blow.amount() > 0)
        drawDangerZone(screen, landing, windingUp ? cast.progress() / 2 : (1 + flown) / 2);
    if (!windingUp) return;

    constexpr int steps = 24;
    const Vec2 from = swing.body.centre();
    const Vec2 to = cast.spot + Vec2{0, swing.body.size.y / 2};
    const double bulge = cast.technique.motion.leapHeight + std::abs(to.y - from.y) / 2;
    Trail trail{.end = from};
    for (int step = 1; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        trail.extendTo(lerp(from, to, share) + Vec2{0, 4 * bulge * share * (1 - share)});
    }
    warnOfPath(screen, trail, cast.progress());
}

/// A doorway that opens where something is about to appear. It does no harm, so it is not red.
void warnOfArrival(const Screen& screen, Vec2 feet, Vec2 size, double progress) {
    const Box frame = Box::standingAt(feet, size);
    screen.sketch(frame.grown(0.6), [&](Canvas& canvas) {
        canvas.glow(frame.centre(), size.y / 2 + 0.4, faded(palette::arcane, 0.2 + 0.5 * progress));
        canvas.ellipse(frame.centre(), {size.x / 2 * progress, size.y / 2}, faded(lit(palette::arcane, 0.4), 0.8));
        canvas.frame(frame, std::min(size.x, size.y) / 2, 0.05, lit(palette::arcane, 0.3));
        canvas.ellipse(feet, {size.x * 0.7, 0.12}, palette::arcane);
    });
}

} // namespace

void drawDangerZone(const Screen& screen, const HitShape& zone, double progress) {
    constexpr double stripeSpacing = 0.36;
    const Box bounds = zone.bounds();
    const Color color = urgencyOf(progress);
    screen.sketch(bounds.grown(0.06), [&](Canvas& canvas) {
        canvas.polygon(rimOf(zone, 1), faded(palette::danger, 0.14));
        canvas.polygon(rimOf(zone, progress), faded(palette::danger, 0.34));
        canvas.setInside(true);
        // Only what shows is striped, in step with the whole, so that the stripes keep still as the camera moves.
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
        canvas.polygons(stripes, palette::warning);
        canvas.setInside(false);
        canvas.line(rimOf(zone, 1), 0.025 + 0.035 * progress, faded(color, 0.6 + 0.4 * progress));
    });
}

std::optional<HitShape> threatOf(const Swing& swing, const Terrain& terrain) {
    const Technique& technique = swing.cast.technique;
    Body body = swing.body;
    if (technique.effect == Effect::Leap) body.position = swing.cast.spot;
    std::optional<HitShape> shape = hitShapeOf(technique, body, swing.facing);
    const double length = technique.effect == Effect::Charge ? technique.distance : technique.motion.lunge;
    if (!shape || length <= 0) return shape;

    const Vec2 front = body.centre() + faced({body.size.x / 2 - 0.01, 0}, swing.facing);
    Vec2 run = faced({length, 0}, swing.facing);
    if (const auto wall = terrain.cast(front, front + run, walls); wall && wall->normal.y < 0.5)
        run = run * wall->share;
    shape->core = shape->core.including(shape->core.moved(run));
    return shape;
}

void drawWarning(const Screen& screen, const Swing& swing, const Terrain& terrain) {
    const Cast& cast = swing.cast;
    if ((cast.part != AttackPart::Windup && !cast.leaping()) || cast.technique.telegraph.look == Tell::Pose) return;
    const HitShape threat = threatOf(swing, terrain).value_or(HitShape{});
    switch (cast.technique.effect) {
    case Effect::Melee: return drawDangerZone(screen, threat, cast.progress());
    case Effect::Charge: return warnOfCharge(screen, swing, threat);
    case Effect::Leap: return warnOfLeap(screen, swing, threat);
    case Effect::Projectile:
    case Effect::Shockwave: return warnOfVolley(screen, swing, terrain);
    case Effect::Teleport: return warnOfArrival(screen, cast.spot, swing.body.size, cast.progress());
    case Effect::Summon:
        for (int index = 0; index < cast.technique.summon.count; ++index)
            warnOfArrival(screen, summonSpot(cast, index), {0.8, 0.9}, cast.progress());
    }
}

} // namespace ledgehound
