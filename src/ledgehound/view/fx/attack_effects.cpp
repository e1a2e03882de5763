#include <ledgehound/view/fx/attack_effects.hpp>
#include <ledgehound/view/fx/particle_pool.hpp>
#include <ledgehound/view/fx/shot_paint.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {
namespace {

/// How long an attack's trail stays visible after its active phase.
constexpr Tick attackFadeTicks = 7;
/// A hit with this much knockback gets a thicker, double arc.
constexpr double heavyKnockback = 8;
/// A glint comes this long before the hit: about the time that a dodge takes.
constexpr Tick glintTicks = 15;

/// An actor's running ability, as it is drawn.
struct DrawnAttack {
    const AbilityCast& cast;
    Body body;
    Facing facing = Facing::Right;
    Color color;
    /// Of the hitbox that is being drawn, among those of its ability.
    std::size_t swingNumber = 0;
};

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

void drawSlash(const DrawContext& screen, const DrawnAttack& attack, const RecentHitbox& hitbox, const Box& bounds,
               double strength) {
    const Color color = attack.color;
    const Vec2 offset = bounds.centre() - attack.body.centre();
    const bool upright = std::abs(offset.y) > std::abs(offset.x) + contactEpsilon;
    const Vec2 half = bounds.size() / 2;
    // A combo's abilities follow one another in their file, so every other one comes from below.
    const double hand = (attack.cast.ability.index() + attack.swingNumber) % 2 == 0 ? 1 : -1;
    const bool heavy = hitbox.track->payload.knockback.typical() >= heavyKnockback;
    const Vec2 scale =
        upright ? Vec2{half.y * sign(offset.y), half.x} : mirrorByFacing({half.x, half.y * hand}, attack.facing);
    const double swept = std::min(1.0, 0.8 + hitbox.progress);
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
void drawChargeEffect(const DrawContext& screen, const DrawnAttack& attack, const Box& bounds, double strength,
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
        drawDiamond(screen, foot + reach * 0.7, reach * 0.35, 0.18 * strength, palette::nearBlack);
        drawDiamond(screen, foot + reach * 0.7, reach * 0.3, 0.13 * strength, color);
        drawDiamond(screen, foot + reach * 0.7, reach * 0.22, 0.06 * strength, palette::cream);
    }
}

void drawGlint(const DrawContext& screen, const DrawnAttack& attack, Tick left) {
    if (left > glintTicks || left < 0) return;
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

/// A flash with a dark outline, whose points flicker as `phase` changes.
void drawBeamFlare(const DrawContext& screen, Vec2 at, double radius, double phase, Color color) {
    screen.drawWithCanvas(Box{at, at}.expanded(radius + 0.1), [&](Canvas& canvas) {
        for (const auto& [scale, tint] : {std::pair{1.0, color}, {0.76, lighten(color, 0.6)}, {0.52, palette::white}}) {
            Canvas::Points star;
            for (int point = 0; point < 18; ++point)
                star.push_back(at + unitVectorFromDegrees(20 * point + 17 * phase) * (radius * scale) *
                                        (point % 2 == 0 ? 0.85 + 0.15 * std::sin(phase + point) : 0.55));
            canvas.fillPolygon(star, tint);
        }
        canvas.outlineAllDrawn(screen.pixelsPerTile() / 30, palette::nearBlack);
    });
}

void drawBeam(const DrawContext& screen, const HitShape& beam, double strength, Color color, Tick age) {
    const Vec2 size = beam.coreBox.size();
    const Vec2 centre = beam.coreBox.centre();
    const Vec2 half = beam.rotation * (size.x / 2);
    const double width = size.y * strength;
    const double pulse = 0.06 * std::sin(1.3 * age);
    for (const auto& [thickness, tint] : {std::pair{width + 0.09 * strength, palette::nearBlack},
                                          {width, color},
                                          {width * (0.68 + pulse), lighten(color, 0.6)},
                                          {width * (0.4 + pulse), palette::white}})
        drawThickLine(screen, centre - half, centre + half, thickness, tint);
    const Vec2 across{-beam.rotation.y, beam.rotation.x};
    const int sparks = static_cast<int>(std::min(size.x, 40.0));
    for (int spark = 0; spark < sparks; ++spark)
        drawDiamond(screen,
                    lerp(centre - half, centre + half, std::fmod(spark + 0.3 * age, sparks) / sparks) +
                        across * ((spark % 2 == 0 ? 1 : -1) * (width / 2 + 0.12 + 0.03 * (spark % 3))),
                    beam.rotation * 0.22, 0.025 * strength, lighten(color, 0.7));
    const double radius = std::min(0.3 + size.y, 2.0) * strength;
    drawBeamFlare(screen, centre - half, 0.7 * radius, -age, color);
    drawBeamFlare(screen, centre + half, radius, age, color);
}

/// A ring that opens out to the edge of what it reaches.
void drawBurst(const DrawContext& screen, const Box& bounds, double progress, double strength, Color color) {
    screen.drawWithCanvas(bounds.expanded(0.16), [&](Canvas& canvas) {
        canvas.fillEllipse(bounds.centre(), bounds.size() / 2, withOpacity(color, 0.25 * strength));
        const Vec2 size = bounds.size() * (0.7 + 0.3 * progress);
        for (const auto& [width, tint] : {std::pair{0.3, palette::nearBlack}, {0.22, color}, {0.1, palette::cream}})
            canvas.strokeBox(Box::fromCentre(bounds.centre(), size), std::min(size.x, size.y) / 2, width * strength,
                             tint);
    });
}

void drawSwungWeapon(const DrawContext& screen, const DrawnAttack& attack, const HitShape& shape, double strength) {
    if (shape.radius == 0) return drawBeam(screen, shape, 0.7 * strength, attack.color, attack.cast.age);
    const Vec2 centre = shape.coreBox.centre();
    drawChain(screen, attack.body.centre(), {}, centre);
    screen.drawWithCanvas(shape.bounds().expanded(shape.radius / 2),
                          [&](Canvas& canvas) { paintSpikedBall(canvas, centre, shape.radius, attack.color); });
}

void drawHitbox(const DrawContext& screen, const DrawnAttack& attack, const RecentHitbox& hitbox) {
    const HitboxTrack& track = *hitbox.track;
    const double strength = 1 - 1.0 * hitbox.ticksSinceClosed / (attackFadeTicks + 1);
    const Box bounds = hitbox.shape.bounds();
    const bool surroundsOwner =
        track.anchor != Anchor::Self || (track.push == PushDirection::Away && track.shape() == HitboxShape::Circle);
    if (track.shape() == HitboxShape::Beam)
        return drawBeam(screen, hitbox.shape, strength,
                        track.payload.isSupportive() ? palette::mossLight : attack.color, attack.cast.age);
    if (track.payload.isSupportive()) return drawBurst(screen, bounds, hitbox.progress, strength, palette::mossLight);
    if (track.turns() && track.offset != Vec2{}) return drawSwungWeapon(screen, attack, hitbox.shape, strength);
    if (surroundsOwner) return drawBurst(screen, bounds, hitbox.progress, strength, attack.color);
    if (track.push == PushDirection::Away && !attack.cast.isFlying())
        return drawGroundImpact(screen, bounds, strength, attack.color);
    const bool rushes = attack.cast.isCharging() || track.timing.until == TrackEvent::Stopped;
    if (rushes || (attack.cast.isFlying() && std::abs(attack.body.velocity.x) > std::abs(attack.body.velocity.y)))
        return drawChargeEffect(screen, attack, bounds, strength, attack.color);
    // A body that is the weapon needs no arc.
    if (track.shape() != HitboxShape::Body) drawSlash(screen, attack, hitbox, bounds, strength);
}

void drawEmitterFlash(const DrawContext& screen, const DrawnAttack& attack, const EmitDef& emit, const ShotDef& shot,
                      Tick age) {
    if (age > 2 * attackFadeTicks || emit.anchor != Anchor::Self) return;
    const double strength = std::min(1.0, 2 - 1.0 * age / attackFadeTicks);
    // Low, so that it does not hide the attacker.
    if (shot.motion.terrain == TerrainResponse::FollowGround)
        return drawGroundImpact(screen, Box::fromFeet(attack.body.position, {attack.body.size.x + 1.2, 0.7}), strength,
                                attack.color);
    const Vec2 muzzle = attack.body.centre() + mirrorByFacing(emit.offset, attack.facing);
    screen.drawWithCanvas(Box::fromCentre(muzzle, {1, 1}), [&](Canvas& canvas) {
        canvas.drawRadialGlow(muzzle, 0.5, withOpacity(palette::warning, strength));
    });
}

void drawCue(const DrawContext& screen, const DrawnAttack& attack, CueLook look, const TrackProgress& progress) {
    if (look == CueLook::Glint) drawGlint(screen, attack, progress.repeatFrom + glintTicks - attack.cast.age);
    if (look != CueLook::Swell || !progress.isRunning()) return;
    const double grown = TickSpan{progress.repeatFrom, progress.repeatUntil()}.progress(attack.cast.age);
    const Vec2 centre = attack.body.centre();
    const Vec2 radii = attack.body.size * (0.5 + 0.45 * grown + 0.04 * std::sin(30 * grown * grown));
    screen.drawWithCanvas(Box::fromCentre(centre, radii * 2.2), [&](Canvas& canvas) {
        canvas.fillEllipse(centre, radii, withOpacity(palette::flame, 0.2 + 0.35 * grown));
        canvas.fillEllipse(centre, radii * 0.6, withOpacity(palette::cream, 0.5 * grown));
    });
}

} // namespace

void drawAttackEffects(const DrawContext& screen, const Simulation& simulation, const Actor& actor, Vec2 shift) {
    if (!actor.abilityState.cast) return;
    const AbilityCast& cast = *actor.abilityState.cast;
    const Moveset& moveset = simulation.movesets()[cast.moveset];
    const AbilityDef& ability = moveset.abilities[cast.abilityInMoveset.index()];
    DrawnAttack attack{cast, actor.body, actor.facing,
                       actor.team == simulation.state().player.team ? palette::player : palette::danger};
    attack.body.position += shift;
    if (cast.part == AttackPhase::Windup && ability.params.telegraph.look == TelegraphStyle::Glint)
        drawGlint(screen, attack, cast.duration - cast.elapsed);

    for (RecentHitbox hitbox : simulation.getRecentHitboxes(actor, attackFadeTicks)) {
        if (hitbox.track->anchor == Anchor::Self) hitbox.shape.coreBox = hitbox.shape.coreBox.translated(shift);
        attack.swingNumber = static_cast<std::size_t>(hitbox.track - ability.tracks.of<HitboxTrack>().data());
        drawHitbox(screen, attack, hitbox);
    }
    ability.tracks.forEachOf<EmitTrack>([&](const EmitTrack& track, std::size_t index) {
        if (const ShotId shot = moveset.blocks.findShot(track.emit.shotId);
            shot.valid() && cast.tracks[index].repeatIndex >= 0)
            drawEmitterFlash(screen, attack, track.emit, moveset.blocks.shots[shot.index()],
                             cast.age - cast.tracks[index].repeatFrom);
    });
    ability.tracks.forEachOf<CueTrack>([&](const CueTrack& track, std::size_t index) {
        if (cast.tracks[index].repeatIndex >= 0) drawCue(screen, attack, track.look, cast.tracks[index]);
    });
}

void drawChain(const DrawContext& screen, Vec2 from, std::span<const ChainLink> through, Vec2 to) {
    constexpr double linkLength = 0.2;
    int drawn = 0;
    for (std::size_t index = 0; index <= through.size(); ++index) {
        const Vec2 end = index < through.size() ? through[index].position : to;
        const int links = static_cast<int>(Range{1, 200}.clamp(std::round(distance(from, end) / linkLength)));
        const Vec2 along = (end - from) * (0.7 / links);
        for (int link = 0; link < links; ++link) {
            const Vec2 at = lerp(from, end, (link + 0.5) / links);
            if (!screen.isVisible(Box{at, at}.expanded(linkLength))) continue;
            const bool isOpen = (drawn + link) % 2 == 1;
            drawDiamond(screen, at, along * 1.25, isOpen ? 0.125 : 0.07, palette::nearBlack);
            drawDiamond(screen, at, along, isOpen ? 0.09 : 0.04, palette::steel);
            if (isOpen) drawDiamond(screen, at, along * 0.45, 0.035, palette::nearBlack);
        }
        drawn += links;
        from = end;
    }
}

} // namespace ledgehound
