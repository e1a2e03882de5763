#include <ledgehound/view/fx/attack_effects.hpp>
#include <ledgehound/view/fx/projectile_renderer.hpp>
#include <ledgehound/view/gfx/overdraw_budget.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <array>
#include <bit>

namespace ledgehound {
namespace {

/// A shot that spins or billows has this many pictures.
constexpr int shotFrameCount = 8;

ShotLook chooseShotLook(const ShotDef& def) {
    if (def.look != ShotLook::Auto) return def.look;
    if (def.motion.isRigid() && def.chainLength > 0) return ShotLook::Chain;
    if (def.motion.terrain == TerrainResponse::FollowGround) return ShotLook::Wave;
    if (!def.blastRadius.isAlwaysZero()) return ShotLook::Bomb;
    if (!def.motion.moves()) return ShotLook::Cloud;
    return def.returns ? ShotLook::Blade : ShotLook::Bolt;
}

/// An exploding projectile is dark and spiked, so that it differs from a bolt in more than colour.
void paintRoundShot(Canvas& canvas, double radius, Color color, bool bursts) {
    canvas.drawRadialGlow({}, radius + std::min(2 * radius, 0.8), withOpacity(color, 0.7));
    if (bursts)
        for (int degrees = 0; degrees < 360; degrees += 45)
            canvas.fillPolygon({unitVectorFromDegrees(degrees - 20) * radius,
                                unitVectorFromDegrees(degrees) * (1.6 * radius),
                                unitVectorFromDegrees(degrees + 20) * radius},
                               palette::warning);
    canvas.fillCircle({}, 1.15 * radius, palette::nearBlack);
    canvas.fillCircle({}, radius, color);
    canvas.fillCircle({}, 0.7 * radius, bursts ? palette::nearBlack : palette::cream);
    if (bursts) canvas.fillCircle({}, 0.3 * radius, palette::warning);
}

void paintBlade(Canvas& canvas, double radius, Color color, double turns) {
    canvas.drawRadialGlow({}, 1.7 * radius, withOpacity(color, 0.5));
    for (const double degrees : {0, 180})
        canvas.withTransform({}, degrees - 180 * turns, {radius, radius}, [&] {
            canvas.fillRoundedPolygon({{0, 0.15},
                                       {0, 0.15},
                                       {0.55, 0.8},
                                       {0.55, 0.8},
                                       {1.45, 0},
                                       {0.55, -0.8},
                                       {0.55, -0.8},
                                       {0, -0.15},
                                       {0, -0.15}},
                                      color);
            canvas.fillRoundedPolygon({{0.15, 0}, {0.6, 0.5}, {0.6, 0.5}, {1.15, 0}, {0.6, -0.5}, {0.6, -0.5}},
                                      palette::steel);
        });
    canvas.fillCircle({}, 0.22 * radius, palette::nearBlack);
}

void paintRock(Canvas& canvas, Vec2 half, Color color, double turns) {
    Canvas::Points outline;
    for (int corner = 0; corner < 7; ++corner)
        outline.push_back(unitVectorFromDegrees(360.0 * corner / 7) * (corner % 3 == 0 ? 1.15 : 0.95));
    canvas.withTransform({}, 360 * turns, half, [&] {
        canvas.fillPolygon(outline, darken(palette::muted, 0.35));
        canvas.fillPolygon({outline[1], outline[2], outline[3], {0, 0}}, palette::muted);
        outline.push_back(outline.front());
        canvas.strokePolyline(outline, 0.16, color);
    });
}

void paintSpikes(Canvas& canvas, Vec2 half, Color color) {
    const int count = static_cast<int>(Range{1, 64}.clamp(std::round(half.x / 0.17)));
    const double width = 2 * half.x / count;
    for (int spike = 0; spike < count; ++spike) {
        const Vec2 left{-half.x + spike * width, -half.y};
        const Vec2 tip{left.x + width / 2, half.y * (spike % 2 == count / 2 % 2 ? 1 : 0.5)};
        canvas.fillPolygon({left, tip, left + Vec2{width, 0}}, color);
        canvas.fillPolygon({left + Vec2{0.3 * width, 0}, tip, left + Vec2{0.55 * width, 0}}, palette::cream);
    }
}

void paintCloud(Canvas& canvas, Vec2 half, bool isRound, Color color, double turns) {
    const double corner = std::min(half.x, half.y) * (isRound ? 1 : 0.4);
    const Box box = Box{}.expanded(half);
    canvas.fillBox(box, withOpacity(color, 0.3), corner);
    for (int puff = 0; puff < 7; ++puff) {
        const Vec2 direction = unitVectorFromDegrees(360.0 * (puff + turns) / 7);
        canvas.drawRadialGlow({0.6 * direction.x * half.x, 0.5 * direction.y * half.y}, 0.6 * std::min(half.x, half.y),
                              withOpacity(lighten(color, 0.4), 0.7));
    }
    canvas.strokeBox(box, corner, 0.04, color);
}

SpriteTexture paintShot(const DrawContext& screen, ShotLook look, Vec2 half, Color color, int frame) {
    const double radius = std::max(half.x, half.y);
    const double turns = 1.0 * frame / shotFrameCount;
    Canvas canvas(look == ShotLook::Cloud || look == ShotLook::Spikes
                      ? Box{}.expanded(half).expanded(0.05)
                      : Box{}.expanded(1.7 * radius + std::min(1.3 * radius, 0.8)),
                  screen.pixelsPerTile());
    switch (look) {
    case ShotLook::Blade: paintBlade(canvas, radius, color, turns); break;
    case ShotLook::Rock: paintRock(canvas, half, color, turns); break;
    case ShotLook::Spikes: paintSpikes(canvas, half, color); break;
    case ShotLook::Cloud: paintCloud(canvas, half, half.x == half.y, color, turns); break;
    case ShotLook::Chain: paintSpikedBall(canvas, {}, radius, color); break;
    default: paintRoundShot(canvas, radius, color, look == ShotLook::Bomb);
    }
    return screen.createTexture(canvas);
}

void drawShotTail(const DrawContext& screen, Vec2 at, Vec2 direction, Color color) {
    const Vec2 across{-direction.y, direction.x};
    screen.fillConvexPolygon(std::array{at + across, at - direction * 7, at - across}, withOpacity(color, 0.55));
    screen.fillConvexPolygon(std::array{at + across / 2, at - direction * 4.5, at - across / 2}, palette::warning);
}

/// A shock wave, with its middle at `at`.
void drawShockwave(const DrawContext& screen, const Projectile& wave, Vec2 at, Color tint) {
    const double height = 2 * wave.halfSize().y;
    screen.drawWithCanvas(Box::fromCentre(at, {4.4 * height, 1.4 * height}), [&](Canvas& canvas) {
        canvas.withTransform(at - Vec2{0, height / 2}, 0, {sign(wave.motion.velocity.x) * height, height}, [&] {
            const auto crest = [&](double x, double top, Color color) {
                const Vec2 tip{x + 0.4 * top, top};
                const Vec2 heel{x - 0.9 * top, 0};
                const Vec2 toe{x + 0.5 * top, 0};
                canvas.fillRoundedPolygon(
                    {heel, heel, {x - 0.3 * top, 0.75 * top}, tip, tip, {x + 0.1 * top, 0.45 * top}, toe, toe}, color);
            };
            crest(-1.5, 0.45, withOpacity(tint, 0.35));
            crest(-0.8, 0.75, withOpacity(tint, 0.6));
            crest(0, 1.1, tint);
            crest(0.05, 0.75, palette::warning);
            crest(0.1, 0.42, palette::cream);
        });
    });
}

} // namespace

void ProjectileRenderer::draw(const DrawContext& screen, const Simulation& simulation, double blend) {
    const State& state = simulation.state();
    const Movesets movesets = simulation.movesets();
    OverdrawBudget overdraw{screen, 8};
    for (const Projectile& shot : state.projectiles) {
        const Vec2 at = lerp(shot.previousPosition, shot.position, blend);
        const Vec2 half{std::max(shot.halfSize().x, 0.05), std::max(shot.halfSize().y, 0.05)};
        const Tick age = state.tick - shot.startTick;
        // Only the head counts against the budget, as the tail is cheap to draw.
        if (age <= 0 || !screen.isVisible(Box{at, at}.expanded(half * 7)) ||
            !overdraw.trySpend(Box::fromCentre(at, half * 6)))
            continue;
        const ShotDef& def = shot.definition(movesets);
        const ShotLook look = chooseShotLook(def);
        const Color color =
            shot.team == state.player.team && def.color == palette::danger ? palette::player : def.color;
        if (look == ShotLook::Wave) {
            drawShockwave(screen, shot, at, color);
            continue;
        }
        if ((look == ShotLook::Bolt || look == ShotLook::Bomb) && !shot.isRigid())
            drawShotTail(screen, at, normalized(shot.motion.velocity) * std::min(half.y, 0.4), color);
        if (const Actor* const owner = (shot.isRigid() ? !shot.rigid.links.empty() : look == ShotLook::Chain)
                                           ? state.findActor(shot.owner)
                                           : nullptr)
            drawChain(screen, owner->body.centre() + (shot.isRigid() ? shot.ownerOffset : Vec2{}), shot.rigid.links,
                      at);
        const Tick ticksPerFrame = look == ShotLook::Blade ? 1 : 5;
        const int frame = look == ShotLook::Blade || look == ShotLook::Rock || look == ShotLook::Cloud
                              ? age / ticksPerFrame % shotFrameCount
                              : 0;
        screen.drawTextureInWorld(textures_.get(screen,
                                                {look, half.x, half.y, std::bit_cast<std::uint32_t>(color), frame},
                                                [&] { return paintShot(screen, look, half, color, frame); }),
                                  at);
    }
}

} // namespace ledgehound
