#include <ledgehound/audio/nearest_enemies.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>
#include <ledgehound/view/actors/actor_renderer.hpp>
#include <ledgehound/view/actors/block_renderer.hpp>
#include <ledgehound/view/actors/tree_animation.hpp>
#include <ledgehound/view/fx/attack_effects.hpp>
#include <ledgehound/view/fx/status_effects.hpp>
#include <ledgehound/view/fx/telegraphs.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <SDL_render.h>

#include <utility>

namespace ledgehound {
namespace {

constexpr Tick invulnerableBlinkTicks = 4;
/// A corpse fades during this last fraction of its time, or this many seconds if that is shorter.
constexpr double corpseFadeFraction = 0.4;
constexpr double corpseFadeSeconds = 0.5;

constexpr double intangibleOpacity = 0.45;

/// From an actor's place in the simulation to where it is drawn.
Vec2 interpolationShift(const Actor& actor, double blend) {
    return (actor.previousPosition - actor.body.position) * (1 - blend);
}

/// The simulation leaves a corpse where it died. Only the drawing falls to the floor.
Vec2 corpsePosition(const Simulation& simulation, const AnimState& dying, Vec2 feet) {
    const Vec2 drop{
        0, std::min(simulation.content().data().game.gravity * dying.elapsedSeconds * dying.elapsedSeconds / 2, 100.0)};
    const auto floor = simulation.atlas().terrain().raycast(feet + Vec2{0, 0.05}, feet - drop, floorMaterials);
    return floor ? floor->point : feet - drop;
}

double corpseOpacity(const AnimState& dying) {
    return std::clamp((dying.duration - dying.elapsedSeconds) /
                          std::min(corpseFadeFraction * dying.duration, corpseFadeSeconds),
                      0.0, 1.0);
}

/// A larger crowd is darker, so that attackers stand out. Brightness varies by actor, to tell them apart.
double crowdBrightness(std::size_t lowDetailAndHiddenEnemyCount, ActorId actor) {
    constexpr Range dimming{0.25, 0.55};
    constexpr double dimmestFrom = 400;
    const double own = static_cast<double>(mixBits(actor.index()) % 8) / 7;
    return 1 - (dimming.min + dimming.size() * own) *
                   std::min(static_cast<double>(lowDetailAndHiddenEnemyCount) / dimmestFrom, 1.0);
}

/// Clips away everything below a height, until the end of the scope.
class ScopedGroundClip {
public:
    ScopedGroundClip(const DrawContext& screen, double height) : renderer_(screen.renderer()) {
        SDL_RenderGetClipRect(renderer_, &previousClip_);
        SDL_Rect above = previousClip_;
        const double rows = screen.camera().toScreen({0, height}).y - previousClip_.y;
        above.h = static_cast<int>(std::lround(Range{1, 1.0 * previousClip_.h}.clamp(rows)));
        SDL_RenderSetClipRect(renderer_, &above);
    }
    ~ScopedGroundClip() { SDL_RenderSetClipRect(renderer_, &previousClip_); }
    ScopedGroundClip(const ScopedGroundClip&) = delete;
    ScopedGroundClip& operator=(const ScopedGroundClip&) = delete;

private:
    SDL_Renderer* renderer_;
    SDL_Rect previousClip_{};
};

} // namespace

void ActorRenderer::configure(AssetLocator* assets, AccessibilityOptions accessibility) {
    accessibility_ = accessibility;
    if (std::exchange(assets_, assets) != assets) reload();
}

void ActorRenderer::reload() {
    // Both point into the sheets.
    animationTracker_ = {};
    spriteRenderer_ = {};
    sheetCache_ = SpriteSheetCache{assets_};
}

void ActorRenderer::releaseUnusedSheets(const Simulation& simulation) {
    if (!sheetCache_.releaseUnusedSheets(simulation)) return;
    animationTracker_ = {};
    spriteRenderer_ = {};
}

void ActorRenderer::draw(const DrawContext& screen, const Simulation& simulation, double blend) {
    drawLowDetailEnemies(screen, simulation, blend);
    drawFullDetailActors(screen, simulation, blend);
}

void ActorRenderer::drawLowDetailEnemies(const DrawContext& screen, const Simulation& simulation, double blend) {
    crowdLod_.classifyVisibleEnemies(simulation.state(), screen.camera());
    if (crowdLod_.lowDetailEnemies().empty()) return;
    crowdBatch_.begin(screen);
    for (const Enemy* const enemy : crowdLod_.lowDetailEnemies()) drawLowDetailEnemy(screen, simulation, *enemy, blend);
    crowdBatch_.flush(screen);
}

void ActorRenderer::drawFullDetailActors(const DrawContext& screen, const Simulation& simulation, double blend) {
    drawPlayerDeathGhost(screen, simulation);
    for (const Enemy* const enemy : crowdLod_.fullDetailEnemies()) drawEnemy(screen, simulation, *enemy, blend);
    for (const Actor& target : simulation.state().host.extraActors)
        if (target.alive())
            placeholderRenderer_.draw(screen, {false, palette::player, target.body.size, target.facing},
                                      lerp(target.previousPosition, target.body.position, blend), 1);
    drawPlayer(screen, simulation, blend);
    projectileRenderer_.draw(screen, simulation, blend);
}

template <class PlayerOrEnemy>
ActorRenderer::ActorDrawState ActorRenderer::computeVisual(const Simulation& simulation, const PlayerOrEnemy& actor,
                                                           ActorId id, ArchetypeId kind, ActorAppearance appearance) {
    const Tick now = simulation.state().tick;
    const Tick sinceHit = now - actor.healthState.lastHitTick;
    const AnimTriggerTicks history = animationTracker_.triggerTicksFor(id);
    const AnimState anim = computeAnimState(simulation, actor, history);
    const double squash = simulation.content().data().game.feel.squash;
    appearance.fx = {.flashKind = computeSpriteFlash(anim, sinceHit, kind.valid()),
                     .reduceFlashes = !accessibility_.flashesEnabled,
                     .squashSteps = computeSquashSteps(anim, history, sinceHit, now, squash, actor.body.size.y),
                     .hasDropShadow =
                         actor.body.grounded() && appearance.rotationDegrees == 0 && anim.animId != AnimId::Emerge,
                     .hasPaleRim = appearance.isEnemy && actor.alive()};
    return {sheetCache_.getSkin(simulation.content(), kind), anim, staggeredAnimSeconds(id, now), appearance};
}

ActorRenderer::ActorDrawState ActorRenderer::computeVisual(const Simulation& simulation, const Enemy& enemy,
                                                           const SurfacePlacement& footPlacement) {
    const EnemyDef& def = simulation.getEnemyDef(enemy);
    const double tint = enemy.abilityState.cast ? def.look.attackTintStrength : 0;
    ActorDrawState visual =
        computeVisual(simulation, enemy, enemy.id, enemy.kind,
                      {.isEnemy = true,
                       .color = lerpColor(def.look.color, def.look.attackColor, tint),
                       .size = enemy.body.size,
                       .facing = footPlacement.facing,
                       .pose = findBehaviorTreePose(simulation, enemy)
                                   .value_or(computePlaceholderPose(enemy, def, simulation.state().tick)),
                       .rotationDegrees = enemy.alive() ? footPlacement.rotationDegrees : 0});
    // Half as strong as on a placeholder, whose shading is painted over its colour.
    visual.overlayColor = withOpacity(def.look.attackColor, tint / 2);
    return visual;
}

void ActorRenderer::drawOnionSkins(const DrawContext& screen, const Simulation& simulation, Color color) {
    constexpr double opacity = 0.3;
    for (const Enemy& enemy : simulation.state().enemies) {
        const SurfacePlacement footPlacement = computeSurfacePlacement(enemy, 1, simulation.atlas().terrain());
        ActorDrawState visual = computeVisual(simulation, enemy, footPlacement);
        visual.appearance.fx = {};
        visual.overlayColor = withOpacity(color, 0.8);
        drawBody(screen, visual, footPlacement.feet, opacity);
    }
}

void ActorRenderer::drawLowDetailEnemy(const DrawContext& screen, const Simulation& simulation, const Enemy& enemy,
                                       double blend) {
    const SurfacePlacement footPlacement =
        enemy.agent.clinging()
            ? computeSurfacePlacement(enemy, blend, simulation.atlas().terrain())
            : SurfacePlacement{lerp(enemy.previousPosition, enemy.body.position, blend), 0, enemy.facing};
    ActorDrawState visual = computeVisual(simulation, enemy, footPlacement);
    // No shadows, which would merge into a black band, and no squash, which needs more cached images.
    SpriteFx& fx = visual.appearance.fx;
    fx = {fx.flashKind, fx.reduceFlashes};
    const SpriteSheet* const sheet = visual.skin.sheet;
    const SharedSpriteBitmap& spriteImage =
        sheet
            ? spriteRenderer_.getBatchSpriteBitmap(screen, visual.skin,
                                                   computePlayhead(*sheet, visual.anim, visual.animTimeSeconds).frame(),
                                                   visual.appearance, visual.overlayColor)
            : placeholderRenderer_.getBatchSpriteBitmap(screen, visual.appearance);
    const double brightness =
        fx.flashKind == SpriteFlash::None ? crowdBrightness(crowdLod_.lowDetailAndHiddenEnemyCount(), enemy.id) : 1;
    if (enemy.alive()) return crowdBatch_.addSpriteBehind(spriteImage, footPlacement.feet, brightness);
    crowdBatch_.addSpriteBehind(spriteImage, corpsePosition(simulation, visual.anim, footPlacement.feet), brightness,
                                corpseOpacity(visual.anim));
}

void ActorRenderer::drawBody(const DrawContext& screen, const ActorDrawState& visual, Vec2 feet, double opacity) {
    const SpriteSheet* const sheet = visual.skin.sheet;
    if (!sheet) return placeholderRenderer_.draw(screen, visual.appearance, feet, opacity);
    const std::size_t frame = computePlayhead(*sheet, visual.anim, visual.animTimeSeconds).frame();
    spriteRenderer_.draw(screen, visual.skin, frame, visual.appearance, visual.overlayColor, feet, opacity);
}

void ActorRenderer::drawCorpse(const DrawContext& screen, const Simulation& simulation, const ActorDrawState& visual,
                               Vec2 feet) {
    drawBody(screen, visual, corpsePosition(simulation, visual.anim, feet), corpseOpacity(visual.anim));
}

void ActorRenderer::drawEmergingFromGround(const DrawContext& screen, const ActorDrawState& visual, Vec2 feet) {
    const ScopedGroundClip ground(screen, feet.y);
    // The "emerge" clip already shows the actor rising.
    if (const SpriteSheet* const sheet = visual.skin.sheet; sheet && sheet->clip("emerge"))
        return drawBody(screen, visual, feet);
    const AnimState& rising = visual.anim;
    const double left = 1 - std::min(rising.elapsedSeconds / rising.duration, 1.0);
    drawBody(screen, visual,
             feet - Vec2{0.04 * std::sin(50 * rising.elapsedSeconds), 1.2 * visual.appearance.size.y * left});
}

void ActorRenderer::drawEnemy(const DrawContext& screen, const Simulation& simulation, const Enemy& enemy,
                              double blend) {
    const EnemyDef& def = simulation.getEnemyDef(enemy);
    const Terrain& terrain = simulation.atlas().terrain();
    const Tick now = simulation.state().tick;
    const SurfacePlacement footPlacement = computeSurfacePlacement(enemy, blend, terrain);
    const ActorDrawState visual = computeVisual(simulation, enemy, footPlacement);
    if (visual.anim.animId == AnimId::Emerge) return drawEmergingFromGround(screen, visual, footPlacement.feet);
    const Vec2 feet = enemy.agent.clinging() ? computeFeetPosition(enemy.body, enemy.previousPosition, blend, terrain)
                                             : footPlacement.feet;
    if (!enemy.alive()) return drawCorpse(screen, simulation, visual, feet);

    const Body drawnBody{.position = feet, .size = enemy.body.size};
    drawModifierGlows(screen, simulation, enemy, drawnBody);
    drawBody(screen, visual, footPlacement.feet, enemy.modifiers.intangible ? intangibleOpacity : 1);
    drawPartsAndGuard(screen, simulation, enemy, drawnBody);
    drawAttackEffects(screen, simulation, enemy, interpolationShift(enemy, blend));
    const Box box = Box::fromFeet(feet, enemy.body.size);
    drawStatusEffects(screen, enemy.healthState, box, now, enemy.fsm.state == AiStateId::Stagger);
    if (enemy.engaged() && isGuardUp(enemy, def.health.guard))
        drawShieldArc(screen, box, enemy.facing, def.health.guard.arc);
    if (enemy.modifiers.frozen) return;
    overheadUi_.draw(screen, enemy, def, {feet.x, box.max.y + 0.35},
                     animationTracker_.triggerTicksFor(enemy.id).noticedPlayerTick, now);
}

void ActorRenderer::drawPlayerDeathGhost(const DrawContext& screen, const Simulation& simulation) {
    const State& state = simulation.state();
    const std::optional<DroppedCoins>& shade = state.playerProgress.droppedCoins;
    if (!shade) return;
    const double seconds = secondsIn(state.tick);
    const Vec2 feet = shade->at + Vec2{0, 0.2 + 0.1 * std::sin(radians(180 * seconds))};
    const Facing facing = facingFromDirection(state.player.body.position.x - feet.x, Facing::Right);
    const ActorDrawState visual{
        .skin = sheetCache_.getSkin(simulation.content(), {}),
        .anim = {.animId = AnimId::Fall, .elapsedSeconds = seconds},
        .appearance = {false, palette::shade, state.player.body.size, facing, {PlaceholderClip::Fall}},
        .overlayColor = withOpacity(palette::shade, 0.7)};
    drawBody(screen, visual, feet, 0.6);
}

void ActorRenderer::drawPlayer(const DrawContext& screen, const Simulation& simulation, double blend) {
    const Player& player = simulation.state().player;
    const Tick now = simulation.state().tick;
    const Vec2 feet = computeFeetPosition(player.body, player.previousPosition, blend, simulation.atlas().terrain());
    // A sheet that has no crouch is squashed.
    const SpriteSheet* const sheet = sheetCache_.getSkin(simulation.content(), {}).sheet;
    const bool ducks = sheet && sheet->clip("duck") && !simulation.state().host.controlsPlayer;
    const Vec2 drawnSize = ducks ? simulation.content().data().player.size : player.body.size;
    const ActorDrawState visual =
        computeVisual(simulation, player, playerId, {},
                      {false, palette::player, drawnSize, player.facing, computePlaceholderPose(player, now)});
    if (!player.alive()) return drawCorpse(screen, simulation, visual, feet);
    if (player.dashing(now)) {
        ActorDrawState ghost = visual;
        ghost.overlayColor = palette::player;
        ghost.appearance.fx.hasDropShadow = false;
        for (const double behind : {3, 2, 1})
            drawBody(screen, ghost, feet - (player.body.position - player.previousPosition) * (1.5 * behind),
                     0.4 / behind);
    }
    double opacity = player.modifiers.intangible || player.modifiers.hidden ? intangibleOpacity : 1;
    if (now < player.healthState.invulnerableUntil && visual.appearance.fx.flashKind != SpriteFlash::Hit)
        opacity = !accessibility_.flashesEnabled ? 0.6 : now / invulnerableBlinkTicks % 2 == 0 ? 0.35 : 1;
    const Body drawnBody{.position = feet, .size = player.body.size};
    drawModifierGlows(screen, simulation, player, drawnBody);
    drawBody(screen, visual, feet, opacity);
    drawPartsAndGuard(screen, simulation, player, drawnBody);
    drawStatusEffects(screen, player.healthState, Box::fromFeet(feet, player.body.size), now, false);
    drawAttackEffects(screen, simulation, player, interpolationShift(player, blend));
}

void drawAttackTelegraphs(const DrawContext& screen, const Simulation& simulation, double blend) {
    const State& state = simulation.state();
    const auto warns = [](const Enemy& enemy) {
        return enemy.abilityState.cast && enemy.team != teamNamed(playerTeamName);
    };
    NearestEnemySelector nearest{CrowdLod::maxFullDetailAttackers};
    for (const Enemy* const enemy : nearest.pick(state, controlledActorPosition(state), warns))
        drawAttackTelegraph(screen, simulation, *enemy, interpolationShift(*enemy, blend));
    drawShotMarkers(screen, simulation);
}

} // namespace ledgehound
