#include <ledgehound/combat/shots/emitter.hpp>
#include <ledgehound/combat/shots/projectile.hpp>
#include <ledgehound/sim/combat/projectiles.hpp>
#include <ledgehound/view/fx/particle_pool.hpp>
#include <ledgehound/view/fx/telegraphs.hpp>
#include <ledgehound/view/gfx/overdraw_budget.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <array>

namespace ledgehound {
namespace {

constexpr double maxAimLineLength = 7;
constexpr double pathDashSpacing = 0.35;
/// A lob that finds no floor may fall for millions of tiles.
constexpr std::size_t maxPathDashes = 1000;
constexpr Tick maxPathTicks = 10 * ticksPerSecond;
/// The most shapes drawn for one hitbox that turns, and the most shots marked at once.
constexpr std::size_t maxShapesOfSweep = 24;
constexpr std::size_t maxMarkedShots = 128;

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

/// The middle of a marker's lines. With their dark edge, it shows on light and on dark backdrops.
Color telegraphCoreColor(double progress) { return lighten(telegraphColor(progress), 0.8); }

void drawChevron(const DrawContext& screen, Vec2 tip, double forward, double height, bool reached, double progress) {
    const double thickness = reached ? 0.17 : 0.09;
    for (const auto& [margin, color] : {std::pair{0.04, palette::nearBlack},
                                        {0.0, telegraphColor(progress)},
                                        {-0.27 * thickness, telegraphCoreColor(progress)}})
        for (const double side : {-1, 1}) {
            const Vec2 front = tip + Vec2{margin * forward, 0};
            const Vec2 end = front + Vec2{-0.8 * forward, side} * (height + margin / 2);
            const Vec2 back{-(thickness + 2 * margin) * forward, 0};
            screen.fillConvexPolygon(std::array{front, end, end + back, front + back}, color);
        }
}

void drawTelegraphBar(const DrawContext& screen, const Box& bar, double progress) {
    screen.fillWorldRect(bar.expanded(0.03), palette::nearBlack);
    screen.fillWorldRect(bar, telegraphColor(progress));
    screen.fillWorldRect(bar.expanded(-0.27 * std::min(bar.size().x, bar.size().y)), telegraphCoreColor(progress));
}

void drawChargeTelegraph(const DrawContext& screen, const Box& bounds, double forward, double progress) {
    constexpr double spacing = 0.55;
    const double run = bounds.size().x;
    const Vec2 start{forward > 0 ? bounds.min.x : bounds.max.x, bounds.min.y};
    screen.fillWorldRect(Box::fromCorners(start, start + Vec2{forward * run * progress, bounds.size().y}),
                         withOpacity(palette::danger, 0.16));
    drawTelegraphBar(screen, Box::fromCorners(start, start + Vec2{forward * run, 0.06}), progress);
    drawTelegraphBar(screen, Box::fromCorners(start, start + Vec2{forward * run * progress, 0.13}), progress);
    drawTelegraphBar(screen, Box::fromFeet(start + Vec2{forward * run, 0}, {0.07, bounds.size().y}), progress);
    for (int arrow = 0; arrow < run / spacing - 1; ++arrow) {
        const double along = run - 0.12 - arrow * spacing;
        if (const Vec2 tip{start.x + forward * along, bounds.centre().y}; screen.isVisible(Box{tip, tip}.expanded(1)))
            drawChevron(screen, tip, forward, 0.24, along < run * progress, progress);
    }
}

void drawTelegraphDash(const DrawContext& screen, Vec2 at, Vec2 stride, bool reached, double progress) {
    const double halfWidth = reached ? 0.075 : 0.045;
    drawDiamond(screen, at, stride * 0.48, halfWidth + 0.04, palette::nearBlack);
    drawDiamond(screen, at, stride * 0.36, halfWidth, telegraphColor(progress));
    drawDiamond(screen, at, stride * 0.24, 0.6 * halfWidth, telegraphCoreColor(progress));
}

/// Dashes across a turned box, or at the centre of another shape. Those of a whole sweep join into arcs.
void drawSweepDashes(const DrawContext& screen, const HitShape& shape, Vec2 travel, bool reached, double progress) {
    constexpr double spacing = 2;
    const double reach = shape.isTurned() ? std::min(shape.coreBox.size().x, 30 * spacing) : 0;
    const Vec2 start = shape.coreBox.centre() - shape.rotation * (reach > 0 ? shape.coreBox.size().x / 2 : 0);
    const Vec2 direction = shape.isTurned() ? Vec2{-shape.rotation.y, shape.rotation.x} : normalized(travel);
    for (int arc = reach < spacing ? 0 : 1; arc * spacing <= reach; ++arc)
        if (const Vec2 at = start + shape.rotation * (arc == 0 ? reach : arc * spacing);
            screen.isVisible(Box{at, at}.expanded(1)))
            drawTelegraphDash(screen, at, direction * pathDashSpacing, reached, progress);
}

/// A turned box. A canvas round a long diagonal one would be mostly empty, and slow.
void drawTurnedDangerZone(const DrawContext& screen, const HitShape& zone, double progress) {
    const Vec2 centre = zone.coreBox.centre();
    const Vec2 half = zone.rotation * (zone.coreBox.size().x / 2);
    drawThickLine(screen, centre - half, centre + half, zone.coreBox.size().y * progress,
                  withOpacity(palette::danger, 0.5));
    const auto corners = zone.coreCorners();
    for (const auto& [width, color] : {std::pair{0.12, palette::nearBlack}, {0.05, telegraphCoreColor(progress)}})
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            drawThickLine(screen, corners[corner], corners[(corner + 1) % corners.size()], width, color);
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

/// A plain straight shot shows only the start of its path.
DashedPath predictProjectilePath(Projectile shot, const Simulation& simulation) {
    DashedPath path{.end = shot.position};
    const Motion& motion = shot.motion;
    const bool shortened = motion.gravity == 0 && motion.terrain != TerrainResponse::FollowGround &&
                           shot.blastRadius == 0 && shot.ownerLink == OwnerLink::None;
    const ShotGuides guides = findShotGuides(shot, simulation.state());
    CollisionQuery collision{simulation.atlas().terrain()};
    const Tick ticks = std::min(shot.expiryTick - shot.startTick, maxPathTicks);
    bool flying = true;
    for (Tick tick = 0; flying && tick < ticks && shot.ownerLink != OwnerLink::Returning; ++tick) {
        flying = advanceProjectile(shot, guides, collision) == ShotFlight::Continues;
        path.extendTo(shot.position);
        if (shortened && static_cast<double>(path.points.size()) * pathDashSpacing > maxAimLineLength) break;
    }
    return path;
}

/// It lights up from its start as the wind-up runs. With a `waveHeight` it is drawn as chevrons.
void drawPathTelegraph(const DrawContext& screen, const DashedPath& path, double progress, double waveHeight = 0) {
    const Canvas::Points& points = path.points;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 at = points[index];
        if (!screen.isVisible(Box{at, at}.expanded(1))) continue;
        const bool reached = static_cast<double>(index) < progress * static_cast<double>(points.size());
        const Vec2 stride = at - points[index - 1];
        if (waveHeight > 0)
            drawChevron(screen, at, sign(stride.x), waveHeight * 0.35, reached, progress);
        else
            drawTelegraphDash(screen, at, stride, reached, progress);
    }
}

/// The areas that it will make where it ends, such as a pool of fire.
void drawAreasLeftByShot(const DrawContext& screen, const Simulation& simulation, Projectile shot, Vec2 end,
                         double progress, OverdrawBudget& zones) {
    const Movesets movesets = simulation.movesets();
    shot.previousPosition = std::exchange(shot.position, end);
    const EmitSite site = makeEmitSite(shot, std::nullopt, simulation.state().tick);
    for (const auto& [moments, interval, emit] : shot.definition(movesets).emits) {
        if (emit.shotId.empty() || (!moments.has(ShotMoment::Wall) && !moments.has(ShotMoment::Expiry))) continue;
        forEachEmittedShot(
            emit, site, movesets, simulation.atlas().terrain(), {}, [&](const Projectile& area, bool blocked) {
                const ShotDef& def = area.definition(movesets);
                const HitShape zone =
                    area.blastRadius > 0 ? HitShape{{area.position, area.position}, area.blastRadius} : area.shape();
                if (!blocked && !def.motion.moves() && def.payload.isHarmful() && zones.trySpend(zone.bounds()))
                    drawDangerZone(screen, zone, progress);
            });
    }
}

/// An area shows its own shape. Any other shot shows its path, and where it bursts or comes down.
void drawShotTelegraph(const DrawContext& screen, const Simulation& simulation, const Projectile& shot, double progress,
                       OverdrawBudget& zones) {
    const ShotDef& def = shot.definition(simulation.movesets());
    if (def.payload.isSupportive()) return;
    const DashedPath path =
        def.motion.moves() ? predictProjectilePath(shot, simulation) : DashedPath{.end = shot.position};
    const bool isDropped = shot.motion.gravity > 0 && shot.motion.velocity.x == 0;
    HitShape zone{{path.end, path.end}, shot.blastRadius};
    if (shot.blastRadius == 0 && (isDropped || !def.motion.moves())) {
        zone = shot.shape();
        zone.coreBox = zone.coreBox.translated(path.end - shot.position + Vec2{0, isDropped ? shot.halfSize().y : 0});
    }
    if (zone.bounds().size() != Vec2{} && zones.trySpend(zone.bounds())) drawDangerZone(screen, zone, progress);
    drawAreasLeftByShot(screen, simulation, shot, path.end, progress, zones);
    drawPathTelegraph(screen, path, progress,
                      shot.motion.terrain == TerrainResponse::FollowGround ? 2 * shot.halfSize().y : 0);
}

void drawMuzzleGlow(const DrawContext& screen, const Projectile& shot, double progress) {
    const Vec2 muzzle = shot.position;
    screen.drawWithCanvas(Box::fromCentre(muzzle, {1, 1}), [&](Canvas& canvas) {
        canvas.drawRadialGlow(muzzle, 0.2 + 0.3 * progress, palette::danger);
        canvas.fillCircle(muzzle, std::min(shot.radius, 0.4) * progress, palette::cream);
    });
}

HitShape shifted(HitShape shape, Vec2 shift) {
    shape.coreBox = shape.coreBox.translated(shift);
    shape.clipXRange = {shape.clipXRange.min + shift.x, shape.clipXRange.max + shift.x};
    return shape;
}

/// One swing of one hitbox: a single area if it stays, or moves along an axis, and else its start and its way.
void drawSwingTelegraph(const DrawContext& screen, std::span<const ForecastHit> swing, Vec2 shift, double progress) {
    const ForecastHit& first = swing.front();
    const Vec2 travel = swing.back().shape.coreBox.centre() - first.shape.coreBox.centre();
    HitShape whole = first.shape;
    for (const ForecastHit& hit : swing) whole.coreBox = whole.coreBox.expandedToInclude(hit.shape.coreBox);
    const Vec2 growth = whole.coreBox.size() - first.shape.coreBox.size();
    constexpr double nearlyNone = 0.6;
    const bool isOpen = first.ticks.from == 0;
    if (!first.track->turns() && std::min(growth.x, growth.y) < nearlyNone) {
        if (isOpen) return;
        if (first.isCharge && growth.x > growth.y)
            return drawChargeTelegraph(screen, shifted(whole, shift).bounds(), sign(travel.x), progress);
        return drawDangerZone(screen, shifted(whole, shift), progress);
    }
    OverdrawBudget overdraw{screen, 1};
    for (std::size_t index = 1; index < swing.size(); index += swing.size() / maxShapesOfSweep + 1) {
        const HitShape shape = shifted(swing[index].shape, shift);
        if (!shape.isTurned() && screen.isVisible(shape.bounds()) && overdraw.trySpend(shape.bounds()))
            screen.fillConvexPolygon(hitShapeOutline(shape, 1), withOpacity(palette::danger, 0.07 + 0.1 * progress));
        drawSweepDashes(screen, shape, swing[index].shape.coreBox.centre() - swing[index - 1].shape.coreBox.centre(),
                        static_cast<double>(index) < progress * static_cast<double>(swing.size()), progress);
    }
    if (!isOpen) drawDangerZone(screen, shifted(first.shape, shift), progress);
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
    if (zone.isTurned()) return drawTurnedDangerZone(screen, zone, progress);
    constexpr double stripeSpacing = 0.36;
    const Box bounds = zone.bounds();
    const Color color = telegraphColor(progress);
    screen.drawWithCanvas(bounds.expanded(0.1), [&](Canvas& canvas) {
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
        const double core = 0.03 + 0.02 * progress;
        for (const auto& [width, line] :
             {std::pair{core + 0.11, palette::nearBlack}, {core + 0.05, color}, {core, telegraphCoreColor(progress)}})
            canvas.strokePolyline(hitShapeOutline(zone, 1), width, line);
    });
}

void drawAttackTelegraph(const DrawContext& screen, const Simulation& simulation, const Enemy& enemy, Vec2 shift) {
    const std::optional<AbilityCast>& cast = enemy.abilityState.cast;
    if (!cast || cast->definition(simulation.movesets()).params.telegraph.look == TelegraphStyle::Pose) return;
    Forecast forecast = simulation.forecast(enemy);
    const auto progressUntil = [&](Tick ahead) { return TickSpan{0, cast->age + ahead}.progress(cast->age); };
    // What it will reach by moving does not move with it.
    if (cast->movement.kind) shift = {};

    std::ranges::stable_sort(forecast.hits, {}, &ForecastHit::track);
    for (auto first = forecast.hits.begin(); first != forecast.hits.end();) {
        const auto end =
            std::find_if(first, forecast.hits.end(), [&](const ForecastHit& hit) { return hit.track != first->track; });
        const auto swingEnd = std::find_if(first, end, [&](const ForecastHit& hit) {
            return hit.repeatIndex != first->repeatIndex && !hit.track->turns();
        });
        if (first->track->payload.isHarmful())
            drawSwingTelegraph(screen, {first, swingEnd}, shift, progressUntil(first->ticks.from));
        first = end;
    }

    OverdrawBudget zones{screen, 2};
    std::optional<Vec2> lastMuzzle;
    for (const auto& [shot, firedIn, isLaterVolley] : forecast.shots) {
        // Between the volleys of a burst, the shots in the air are warning enough.
        if (isLaterVolley || (cast->swing.until > cast->age && firedIn < ticksPerSecond / 4 &&
                              shot.startTick == shot.markedTick && shot.motion.velocity != Vec2{}))
            continue;
        const double progress = progressUntil(firedIn + shot.startTick - shot.markedTick);
        drawShotTelegraph(screen, simulation, shot, progress, zones);
        const bool leavesBody = enemy.body.box().expanded(1).contains(shot.position) &&
                                shot.motion.velocity != Vec2{} && shot.motion.terrain != TerrainResponse::FollowGround;
        if (leavesBody && std::exchange(lastMuzzle, shot.position) != shot.position)
            drawMuzzleGlow(screen, shot, progress);
    }
    for (const auto& [box, arrivesIn] : forecast.arrivals)
        if (!enemy.modifiers.hidden && box.centre() != enemy.body.centre())
            drawSpawnTelegraph(screen, {box.centre().x, box.min.y}, box.size(), progressUntil(arrivesIn));
    if (cast->part != AttackPhase::Windup) return;
    DashedPath path{.end = enemy.body.centre()};
    for (const Vec2 point : forecast.flightPath) path.extendTo(point);
    drawPathTelegraph(screen, path, cast->progress());
}

void drawShotMarkers(const DrawContext& screen, const Simulation& simulation) {
    const State& state = simulation.state();
    OverdrawBudget zones{screen, 2};
    std::size_t count = 0;
    for (const Projectile& shot : state.projectiles)
        if (shot.startTick >= state.tick && shot.startTick > shot.markedTick && ++count <= maxMarkedShots)
            drawShotTelegraph(screen, simulation, shot, TickSpan{shot.markedTick, shot.startTick}.progress(state.tick),
                              zones);
}

} // namespace ledgehound
