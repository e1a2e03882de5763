#include <ledgehound/combat/hitboxes.hpp>
#include <ledgehound/core/rotation.hpp>

namespace ledgehound {
namespace {

/// The tip of a turning hitbox moves no farther than this between two of its shapes.
constexpr double maxSweepStride = 0.4;
constexpr int maxShapesPerTick = 32;

Vec2 computeHitboxRotation(const HitboxTrack& track, const HitboxPlacement& placement, double degrees) {
    if (!track.turns()) return {1, 0};
    const Vec2 turn = rotationByDegrees(sign(placement.facing) * degrees);
    return track.aimed && placement.aimDirection != Vec2{}
               ? rotate(placement.aimDirection * sign(placement.facing), turn)
               : turn;
}

HitShape makeBeam(Vec2 from, Vec2 direction, Vec2 size, const Terrain* terrain) {
    if (const auto wall = terrain ? terrain->raycast(from, from + direction * size.x, wallMaterials) : std::nullopt)
        size.x *= wall->fraction;
    return {.coreBox = Box::fromCentre(from + direction * (size.x / 2), size), .rotation = direction};
}

} // namespace

std::optional<HitboxPlacement> placeHitbox(const HitboxTrack& track, const CombatContext& context) {
    const Actor& self = context.self;
    const CastAim& aim = self.abilityState.cast->aim;
    if (track.anchor == Anchor::Self) return {{self.body, self.facing, aim.direction}};
    if (track.anchor == Anchor::Aim) return {{{.position = aim.point}, self.facing, aim.direction}};
    const Target& target = context.findTarget(aim.target);
    if (!target.present) return std::nullopt;
    return {{{.position = target.feet, .size = target.box.size()}, self.facing, aim.direction}};
}

HitShape computeHitShape(const HitboxTrack& track, const HitboxPlacement& placement, double progress, NumberSource draw,
                         const Terrain* terrain) {
    const double startAngle = draw(track.angle);
    const Vec2 rotation = computeHitboxRotation(track, placement, startAngle + draw(track.sweep) * progress);
    const Body& body = placement.body;
    const Vec2 offset = mirrorByFacing(track.offset, placement.facing);
    const Vec2 centre = body.centre() + (track.turns() ? rotate(offset, rotation) : offset);
    switch (track.shape()) {
    case HitboxShape::Body: return {body.box().translated(offset).expanded(track.bodyMargin)};
    case HitboxShape::Box: return {.coreBox = Box::fromCentre(centre, track.size), .rotation = rotation};
    case HitboxShape::Beam:
        return makeBeam(body.centre() + offset, rotation * sign(placement.facing),
                        {draw(track.beamLength), track.beamWidth}, terrain);
    case HitboxShape::Circle: break;
    }
    HitShape circle{{centre, centre}, draw(track.radius)};
    if (track.frontOnly)
        (placement.facing == Facing::Right ? circle.clipXRange.min : circle.clipXRange.max) = body.position.x;
    return circle;
}

std::optional<HitShape> findFirstHitShape(const AbilityDef& expanded, const Body& body, Facing facing) {
    const std::vector<HitboxTrack>& hitboxes = expanded.tracks.of<HitboxTrack>();
    if (hitboxes.empty()) return std::nullopt;
    return computeHitShape(hitboxes.front(), {body, facing}, 0, {}, nullptr);
}

void forEachOpenHitbox(const CombatContext& context, FunctionRef<void(const OpenHitbox&)> visit) {
    const Actor& self = context.self;
    const std::optional<AbilityCast>& cast = self.abilityState.cast;
    if (!cast || !cast->activity.hits) return;
    cast->definition(context.movesets).tracks.forEachOf<HitboxTrack>([&](const HitboxTrack& track, std::size_t index) {
        // A hit may have ended the ability.
        if (!cast || !cast->tracks[index].isRunning()) return;
        const TrackProgress progress = cast->tracks[index];
        const auto placement = placeHitbox(track, context);
        if (!placement) return;
        const NumberSource draw = context.numbersOfTrack(index);
        const double ticks = std::max(1, progress.until - progress.from);
        const double age = cast->age - progress.from;
        const double reach = std::max(length(track.offset) + length(track.size) / 2, track.beamLength.max);
        const double turnPerTick = radians(std::max(std::abs(track.sweep.min), std::abs(track.sweep.max))) / ticks;
        const int shapes =
            static_cast<int>(Range{1, maxShapesPerTick}.clamp(std::ceil(reach * turnPerTick / maxSweepStride)));
        const bool rushes = track.anchor == Anchor::Self && (cast->isCharging() || cast->isFlying());
        for (int step = 1; step <= shapes && cast; ++step) {
            OpenHitbox open{
                track, index,
                computeHitShape(track, *placement, (age + 1.0 * step / shapes) / ticks, draw, &context.terrain),
                placement->body.box()};
            if (track.shape() == HitboxShape::Beam)
                open.source = Box::fromCentre(placement->body.centre() + mirrorByFacing(track.offset, self.facing), {});
            if (rushes && !open.shape.isTurned()) {
                const Vec2 back = self.previousPosition - self.body.position;
                open.shape.coreBox = open.shape.coreBox.expandedToInclude(open.shape.coreBox.translated(back));
                open.source = open.source.expandedToInclude(Box::fromFeet(self.previousPosition, self.body.size));
            }
            visit(open);
        }
    });
}

} // namespace ledgehound
