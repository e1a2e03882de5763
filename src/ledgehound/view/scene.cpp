#include <ledgehound/core/profile.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/portents.hpp>
#include <ledgehound/view/scene.hpp>

#include <SDL_render.h>

namespace ledgehound {
namespace {

/// A piece shrinks away over this last share of its life.
constexpr double shrinking = 0.15;

void drawPiece(const Screen& screen, Debris::Piece piece) {
    const Vec2 middle = lerp(piece.corners[0], piece.corners[2], 0.5);
    if (!screen.shows(Box::around(middle, {4, 4}))) return;
    for (Vec2& corner : piece.corners) corner = lerp(middle, corner, std::min(1.0, piece.life / shrinking));
    screen.fillConvex(piece.corners, shaded(piece.color, piece.corners.size() == 3 ? 0.35 : 0.1));
}

} // namespace

void Scene::observe(const Simulation& simulation, std::span<const Event> events) {
    noticeRoom(simulation);
    if (std::ranges::any_of(events, &Event::as<DoorMoved>)) debris_.setTerrain(simulation.atlas().terrain());
    debris_.step(simulation.state().tick - 1, simulation.content().data().game.gravity);
    sparks_.step();
    const std::span<const Event> highlights = highlights_.of(simulation.state(), events);
    sparks_.observe(simulation, highlights);
    jolt_.observe(simulation, events);
    actors_.dress(assets_, comfort_);
    animated_ = actors_.observe(simulation, events);
    for (const AnimationEvent& event : animated_) sparks_.observe(event);
    for (const Event& event : highlights)
        if (const auto* died = event.as<Died>()) burst(simulation, event, *died);
}

void Scene::hear(Speaker& speaker, const Simulation& simulation, std::span<const Event> events) const {
    playTick(speaker, simulation, highlights_.of(simulation.state(), events));
    playAnimationEvents(speaker, simulation, animated_);
}

void Scene::restart() {
    debris_.clear();
    sparks_ = {};
    jolt_ = {};
    animated_ = {};
    actors_.restart();
    fixtures_.forget();
    follow_.cut();
}

void Scene::reloadArt() {
    scenery_ = {};
    backdrop_.reload();
    animated_ = {};
    actors_.reload();
}

void Scene::follow(const Simulation& simulation, const Box& viewport, double blend, double seconds) {
    followed_ = follow_.update(subjectOf(simulation, blend), simulation.content().data().game.feel,
                               simulation.atlas().terrain().size(), viewport, seconds);
    camera_ = jolt_.shaken(followed_, comfort_);
    fixtures_.slide(simulation, seconds);
}

void Scene::draw(const Simulation& simulation, double blend, const std::string& notice) {
    const ProfileScope scope{"scene"};
    noticeRoom(simulation);
    const RoomDef& room = simulation.content().room();
    const Terrain& terrain = simulation.atlas().terrain();
    actors_.dress(assets_, comfort_);
    hud_.setPrompts(prompts_);
    hud_.setComfort(comfort_);

    const Screen screen(renderer_, camera_);
    const Screen unzoomed(renderer_, followed_);
    backdrop_.draw(unzoomed, assets_, room.biome, simulation.state().tick);
    const bool dressed = scenery_.draw(screen, room.scenery, secondsIn(simulation.state().tick));
    landmarks_.drawBehind(screen, simulation);
    if (dressed)
        scenery_.drawHiddenTerrain(screen, room.terrain, terrain, room.biome);
    else
        ground_.draw(screen, room.terrain, terrain, room.biome);
    ground_.drawPlatforms(screen, terrain, simulation.state().tick - 1, blend);
    fixtures_.draw(screen, simulation);
    // A crowd would hide warnings and loot, so it goes behind them.
    actors_.drawCrowd(screen, simulation, blend);
    drawPortents(screen, simulation, blend, comfort_);
    drawWarnings(screen, simulation, blend);
    // Words do not shrink with the room, and from afar they would hide it.
    if (2 * camera_.pixelsPerTile >= followed_.pixelsPerTile)
        hud_.drawSigns(screen, room.signs, simulation.state().player.body.position);
    for (const Debris::Piece& piece : debris_.pieces(blend)) drawPiece(screen, piece);
    landmarks_.draw(screen, simulation, blend);
    actors_.drawLeads(screen, simulation, blend);
    sparks_.draw(screen, blend);
    drawDepths(screen);
    hud_.drawSigns(screen, leverPrompts(simulation));
    jolt_.drawVignette(unzoomed, comfort_);
    bossBar_.draw(unzoomed, simulation, comfort_);
    hud_.draw(unzoomed, simulation, notice);
    drawCalls_ = screen.drawCalls() + unzoomed.drawCalls();
    // SDL would draw it all later, outside this scope.
    SDL_RenderFlush(renderer_);
}

void Scene::noticeRoom(const Simulation& simulation) {
    if (seen_ && &seen_->room() == &simulation.content().room()) return;
    seen_ = simulation.content();
    ground_.forget();
    scenery_.forgetTerrain();
    fixtures_.forget();
    debris_.setTerrain(simulation.atlas().terrain());
}

void Scene::burst(const Simulation& simulation, const Event& event, const Died& died) {
    const Data& data = simulation.content().data();
    const Vec2 size = died.kind.valid() ? data.enemy(died.kind).body.size : data.player.size;
    const Color color = died.kind.valid() ? data.enemy(died.kind).look.color : palette::hero;
    debris_.burst(Box::around(died.at, size), died.direction, color,
                  scrambled(event.actor.index()) + static_cast<std::uint64_t>(event.tick));
}

} // namespace ledgehound
