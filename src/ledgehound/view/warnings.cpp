#include <ledgehound/combat/volley.hpp>
#include <ledgehound/view/attacks.hpp>
#include <ledgehound/view/palette.hpp>

namespace ledgehound {
namespace {

constexpr double longestAimLine = 7;
constexpr double dashSpacing = 0.35;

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

void paintZone(Canvas& canvas, const HitShape& zone, double filled) {
    canvas.polygon(rimOf(zone, 1), faded(shaded(palette::danger, 0.7), 0.4));
    canvas.polygon(rimOf(zone, filled), faded(palette::danger, 0.5));
    canvas.line(rimOf(zone, 1), 0.04, faded(lit(palette::danger, 0.2), 0.9));
}

void warnOfZone(const Screen& screen, const HitShape& zone, double progress) {
    screen.sketch(zone.bounds().grown(0.1), [&](Canvas& canvas) { paintZone(canvas, zone, progress); });
}

void paintChevron(Canvas& canvas, Vec2 tip, double forward, double height, Color color) {
    canvas.line({tip + Vec2{-0.18 * forward, height}, tip, tip + Vec2{-0.18 * forward, -height}}, 0.07, color);
}

void warnOfCharge(const Screen& screen, const Swing& swing, const HitShape& lane) {
    const Box bounds = lane.bounds();
    const double forward = sign(swing.facing);
    screen.sketch(bounds.grown(0.1), [&](Canvas& canvas) {
        Box filled = bounds;
        (forward > 0 ? filled.max.x : filled.min.x) -= forward * bounds.size().x * (1 - swing.cast.progress());
        paintZone(canvas, lane, 0);
        canvas.box(filled, faded(palette::danger, 0.5));
        for (int arrow = 1; arrow < bounds.size().x / 0.6 - 0.5; ++arrow) {
            const Vec2 tip{(forward > 0 ? bounds.max.x : bounds.min.x) - forward * (arrow * 0.6 - 0.3),
                           bounds.centre().y};
            paintChevron(canvas, tip, forward, 0.2, faded(palette::cream, filled.contains(tip) ? 0.95 : 0.35));
        }
    });
}

/// Points at even distances along a path.
struct Trail {
    Canvas::Points points;
    Vec2 end;
    double sinceLast = 0;

    void extendTo(Vec2 next) {
        const double gap = distance(end, next);
        for (sinceLast += gap; sinceLast >= dashSpacing; sinceLast -= dashSpacing)
            points.push_back(lerp(next, end, (sinceLast - dashSpacing) / gap));
        end = next;
    }
    Box bounds() const {
        Box box{end, end};
        for (const Vec2 point : points) box = box.including(point);
        return box;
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
    screen.sketch(trail.bounds().grown(0.3 + waveHeight), [&](Canvas& canvas) {
        for (std::size_t index = 1; index < points.size(); ++index) {
            const bool reached = static_cast<double>(index) < progress * static_cast<double>(points.size());
            const Color color = faded(lit(palette::danger, 0.15), reached ? 1 : 0.55);
            const Vec2 from = points[index - 1];
            if (waveHeight > 0)
                paintChevron(canvas, points[index], sign(points[index].x - from.x), waveHeight * 0.4, color);
            else
                canvas.line({from, lerp(from, points[index], 0.45)}, reached ? 0.08 : 0.04, color);
        }
        canvas.outline(1, palette::ink);
    });
}

void warnOfVolley(const Screen& screen, const Swing& swing, const Terrain& terrain) {
    const double progress = swing.cast.progress();
    const Volley volley = volleyOf(swing.cast, swing.body, swing.facing, 0);
    for (const Projectile& shot : volley) {
        const Trail trail = trailOf(shot, terrain);
        if (shot.blastRadius > 0) warnOfZone(screen, {{trail.end, trail.end}, shot.blastRadius}, progress);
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
        warnOfZone(screen, landing, windingUp ? cast.progress() / 2 : (1 + flown) / 2);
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
    case Effect::Melee: return warnOfZone(screen, threat, cast.progress());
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
