#include <ledgehound/view/fx/attack_effects.hpp>
#include <ledgehound/view/fx/projectile_renderer.hpp>
#include <ledgehound/view/fx/shot_paint.hpp>
#include <ledgehound/view/gfx/overdraw_budget.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <array>
#include <bit>

namespace ledgehound {
namespace {

int shotFrameAt(ShotLook look, Tick age) {
    if (look == ShotLook::Spikes || look == ShotLook::Chain) return 0;
    const Tick ticksPerFrame = look == ShotLook::Cloud ? 6 : look == ShotLook::Rock || look == ShotLook::Bomb ? 4 : 2;
    return age / ticksPerFrame % shotFrameCount;
}

void drawShotTail(const DrawContext& screen, Vec2 at, Vec2 direction, Color color) {
    const Vec2 across{-direction.y, direction.x};
    screen.fillConvexPolygon(std::array{at + across, at - direction * 7, at - across}, withOpacity(color, 0.55));
    screen.fillConvexPolygon(std::array{at + across / 2, at - direction * 4.5, at - across / 2}, lighten(color, 0.7));
}

} // namespace

ShotLook chooseShotLook(const ShotDef& def) {
    if (def.look != ShotLook::Auto) return def.look;
    if (def.motion.isRigid() && def.chainLength > 0) return ShotLook::Chain;
    if (def.motion.terrain == TerrainResponse::FollowGround) return ShotLook::Wave;
    if (!def.blastRadius.isAlwaysZero()) return ShotLook::Bomb;
    if (!def.motion.moves()) return ShotLook::Cloud;
    return def.returns ? ShotLook::Blade : ShotLook::Bolt;
}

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
        if (look == ShotLook::Bolt && !shot.isRigid())
            drawShotTail(screen, at, normalized(shot.motion.velocity) * std::min(half.y, 0.4), color);
        if (const Actor* const owner = (shot.isRigid() ? !shot.rigid.links.empty() : look == ShotLook::Chain)
                                           ? state.findActor(shot.owner)
                                           : nullptr)
            drawChain(screen, owner->body.centre() + (shot.isRigid() ? shot.ownerOffset : Vec2{}), shot.rigid.links,
                      at);
        const ShotPicture picture{look, half, color, facingFromDirection(shot.motion.velocity.x, Facing::Right),
                                  shotFrameAt(look, age)};
        screen.drawTextureInWorld(
            textures_.get(screen,
                          {look, half.x, half.y, std::bit_cast<std::uint32_t>(color), picture.facing, picture.frame},
                          [&] { return paintShot(screen, picture); }),
            at);
    }
}

} // namespace ledgehound
