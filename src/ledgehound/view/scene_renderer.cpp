#include <ledgehound/core/profiler.hpp>
#include <ledgehound/view/fx/boss_telegraphs.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/scene_renderer.hpp>

#include <SDL_render.h>

namespace ledgehound {
namespace {

/// A piece of debris shrinks away during this last fraction of its lifetime.
constexpr double debrisShrinkFraction = 0.15;
constexpr Color backgroundDimColor = Color::fromHex(0x151922, 105);
constexpr Color earlierOnionSkinColor = Color::fromHex(0x7cc4ff);
constexpr Color laterOnionSkinColor = Color::fromHex(0xffa35c);

void drawDebrisPiece(const DrawContext& screen, Debris::Piece piece) {
    const Vec2 middle = lerp(piece.corners[0], piece.corners[2], 0.5);
    if (!screen.isVisible(Box::fromCentre(middle, {4, 4}))) return;
    for (Vec2& corner : piece.corners)
        corner = lerp(middle, corner, std::min(1.0, piece.remainingLifeFraction / debrisShrinkFraction));
    screen.fillConvexPolygon(piece.corners, darken(piece.color, piece.corners.size() == 3 ? 0.35 : 0.1));
}

} // namespace

void SceneRenderer::observe(const Simulation& simulation, std::span<const Event> events) {
    resetIfRoomChanged(simulation);
    if (std::ranges::any_of(events, &Event::as<DoorToggled>)) debris_.setTerrain(simulation.atlas().terrain());
    debris_.step(simulation.state().tick - 1, simulation.content().data().game.gravity);
    particleEffects_.step();
    const std::span<const Event> culledEvents = eventCuller_.cull(simulation.state(), events);
    particleEffects_.observe(simulation, culledEvents);
    screenShake_.observe(simulation, events);
    actorRenderer_.configure(assets_, accessibility_);
    lastTickAnimationEvents_ = actorRenderer_.observe(simulation, events);
    for (const AnimationEvent& event : lastTickAnimationEvents_) particleEffects_.observe(event);
    for (const Event& event : culledEvents)
        if (const auto* died = event.as<ActorDied>()) spawnDeathDebris(simulation, event, *died);
}

void SceneRenderer::playSounds(AudioMixer& mixer, const Simulation& simulation, std::span<const Event> events) const {
    playTickSounds(mixer, simulation, eventCuller_.cull(simulation.state(), events));
    playAnimationSounds(mixer, simulation, lastTickAnimationEvents_);
}

void SceneRenderer::restart() {
    debris_.clear();
    particleEffects_ = {};
    screenShake_ = {};
    lastTickAnimationEvents_ = {};
    actorRenderer_.restart();
    doorAndPortalRenderer_.reset();
    followCamera_.snapToTargetOnNextUpdate();
}

void SceneRenderer::reloadArt() {
    sceneryRenderer_ = {};
    backgroundRenderer_.reload();
    lastTickAnimationEvents_ = {};
    actorRenderer_.reload();
}

void SceneRenderer::updateCamera(const Simulation& simulation, const Box& viewport, double blend, double seconds) {
    unzoomedCamera_ =
        followCamera_.update(computeCameraTarget(simulation, blend), simulation.content().data().game.feel,
                             simulation.atlas().terrain().size(), viewport, seconds);
    camera_ = screenShake_.applyTo(unzoomedCamera_, accessibility_);
    doorAndPortalRenderer_.animateDoors(simulation, seconds);
}

void SceneRenderer::draw(const Simulation& simulation, double blend, const std::string& notice) {
    const ProfileScope scope{"scene"};
    resetIfRoomChanged(simulation);
    const RoomDef& room = simulation.content().room();
    const Terrain& terrain = simulation.atlas().terrain();
    actorRenderer_.configure(assets_, accessibility_);
    hud_.setPrompts(prompts_);
    hud_.setAccessibility(accessibility_);

    const DrawContext screen(renderer_, camera_);
    const DrawContext unzoomed(renderer_, unzoomedCamera_);
    backgroundRenderer_.draw(unzoomed, assets_, room.biome, simulation.state().tick);
    const bool dressed = sceneryRenderer_.draw(screen, room.scenery, secondsIn(simulation.state().tick));
    interactableRenderer_.drawBehindTerrain(screen, simulation);
    if (dressed)
        sceneryRenderer_.drawTerrainWithoutArt(screen, room.terrain, terrain, room.biome);
    else
        terrainRenderer_.draw(screen, room.terrain, terrain, room.biome);
    terrainRenderer_.drawMovingPlatforms(screen, terrain, simulation.state().tick - 1, blend);
    doorAndPortalRenderer_.draw(screen, simulation);
    const auto drawSigns = [&] {
        // Text does not scale with the zoom, so it would hide the room when zoomed out.
        if (2 * camera_.pixelsPerTile >= unzoomedCamera_.pixelsPerTile)
            hud_.drawSigns(screen, room.signs, simulation.state().player.body.position);
    };
    if (isBackgroundDimmed_) {
        drawSigns();
        screen.fillScreenRect(camera_.viewport, backgroundDimColor);
    }
    propRenderer_.draw(screen, simulation, blend);
    // A crowd would hide telegraphs and loot, so it is drawn behind them.
    actorRenderer_.drawLowDetailEnemies(screen, simulation, blend);
    drawBossTelegraphs(screen, simulation, blend, accessibility_);
    drawAttackTelegraphs(screen, simulation, blend);
    if (!isBackgroundDimmed_) drawSigns();
    for (const Debris::Piece& piece : debris_.pieces(blend)) drawDebrisPiece(screen, piece);
    interactableRenderer_.draw(screen, simulation, blend);
    for (const State& other : std::exchange(onionSkins_, {}))
        actorRenderer_.drawOnionSkins(screen, {simulation.content(), other},
                                      other.tick < simulation.state().tick ? earlierOnionSkinColor
                                                                           : laterOnionSkinColor);
    actorRenderer_.drawFullDetailActors(screen, simulation, blend);
    particleEffects_.draw(screen, blend);
    drawRoomBottomFade(screen);
    hud_.drawSigns(screen, makeLeverPromptSigns(simulation));
    screenShake_.drawDamageVignette(unzoomed, accessibility_);
    bossHealthBar_.draw(unzoomed, simulation, accessibility_);
    hud_.draw(unzoomed, simulation, notice);
    drawCallCount_ = screen.drawCallCount() + unzoomed.drawCallCount();
    // SDL batches drawing, and would otherwise do the work outside this scope.
    SDL_RenderFlush(renderer_);
}

void SceneRenderer::resetIfRoomChanged(const Simulation& simulation) {
    if (lastContent_ && &lastContent_->room() == &simulation.content().room()) return;
    if (!lastContent_ || lastContent_->room() != simulation.content().room()) {
        terrainRenderer_.invalidate();
        sceneryRenderer_.invalidateTerrain();
        lastTickAnimationEvents_ = {};
        actorRenderer_.releaseUnusedSheets(simulation);
    }
    lastContent_ = simulation.content();
    doorAndPortalRenderer_.reset();
    debris_.setTerrain(simulation.atlas().terrain());
}

void SceneRenderer::spawnDeathDebris(const Simulation& simulation, const Event& event, const ActorDied& died) {
    const Data& data = simulation.content().data();
    const Vec2 size = died.kind.valid() ? data.enemy(died.kind).body.size : data.player.size;
    const Color color = died.kind.valid() ? data.enemy(died.kind).look.color : palette::player;
    debris_.spawnPieces(Box::fromCentre(died.at, size), died.direction, color,
                        mixBits(event.actor.index()) + static_cast<std::uint64_t>(event.tick));
}

} // namespace ledgehound
