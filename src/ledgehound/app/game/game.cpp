#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/game/game.hpp>
#include <ledgehound/app/menus/room_list.hpp>
#include <ledgehound/io/data/input_script_playback.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/view/fx/hit_stop.hpp>

#include <SDL_events.h>
#include <SDL_render.h>
#include <SDL_video.h>
#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

Camera scaleCamera(const Camera& camera, double by) {
    return {camera.centre, camera.pixelsPerTile * by, {camera.viewport.min * by, camera.viewport.max * by}};
}

} // namespace

std::string makeWindowTitle(const RoomDef& room) {
    return room.name.empty() ? "Ledgehound" : "Ledgehound: " + room.name;
}

Game::Game(Window& window, const Content& content, const Setup& setup, bool interactive, SettingsFile settings)
    : window_(window), interactive_(interactive), session_(content, setup),
      saveUi_(session_, interactive ? userStateFolder() : std::nullopt), assets_({builtInAssetsFolder()}),
      scene_(window.renderer(), &assets_), overlay_(window.handle(), window.renderer(), &saveUi_),
      frontend_(window, std::move(settings)) {
    if (!interactive) return;
    mixer_.emplace(assets_);
    if (const auto folder = userStateFolder()) overlay_.loadSettingsFrom(*folder / "overlay.toml");
}

void Game::startCampaign(const PreparedLaunch& launch, CampaignSession& campaign) {
    launch_ = &launch;
    campaign_ = &campaign;
    script_ = launch.script;
    std::vector<std::filesystem::path> folders{builtInAssetsFolder()};
    for (const std::filesystem::path& folder : launch.roomOptions.data.folders) folders.push_back(folder / "assets");
    assets_ = AssetLocator{std::move(folders)};
    if (!launch.roomOptions.data.folders.empty()) reloadArt();
    saveUi_.attach(campaign.projectPaths());
    overlay_.setProjectPaths(campaign.projectPaths());
}

void Game::frame(double seconds) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    frontend_.update(seconds);
    saveUi_.update(wallClockSeconds());
    if (saveUi_.takeAssetsChanged()) reloadArt();
    if (const auto scenario = overlay_.takeScenario()) openScenario(*scenario);
    applySettings();
    syncAfterSeekOrReset();
    if (!frontend_.menus().isOpen()) runTicks(seconds);
    updateExitTitles();
    draw(seconds);
    reportDiagnostics(assets_.takeWarnings());
}

void Game::applySettings() {
    scene_.setAccessibility(frontend_.settings().comfort);
    scene_.setPrompts(frontend_.input().prompts());
    playSound(frontend_.menus().takeSound());
    if (!mixer_) return;
    mixer_->setVolumes(frontend_.settings().volumes);
    mixer_->setPaused(frontend_.menus().isOpen() || session_.paused());
}

void Game::runTicks(double seconds) {
    for (int steps = session_.takeRequestedSteps(); steps > 0; --steps) tick();
    const int wanted = interactive_ ? frontend_.input().pendingPressTicks() : 0;
    for (int ticks = clock_.advance(seconds, session_.timeScale(), wanted); ticks > 0; --ticks) {
        if (session_.paused() || clock_.inHitStop() || frontend_.menus().isOpen()) break;
        tick();
    }
}

void Game::draw(double seconds) {
    const Simulation& simulation = session_.simulation();
    const double blend = !interactive_ || session_.paused() ? 1 : clock_.blend();
    const Box viewport = overlay_.viewport(window_.size());
    // The overlay and the mouse use points, and the scene uses pixels.
    const double dpiScale = window_.dpiScale();
    scene_.updateCamera(simulation, viewport, blend, seconds);
    const Camera inPoints = overlay_.overrideCamera(scaleCamera(scene_.camera(), 1 / dpiScale));
    scene_.setCamera(scaleCamera(inPoints, dpiScale));
    scene_.setControlsVisible(!overlay_.visible() && !replayPlayer_ && !frontend_.menus().isOpen());
    window_.clear();
    scene_.draw(simulation, blend, statusMessage());
    frontend_.draw(bannerController_.banner(simulation.state().tick), viewport);
    SDL_RenderSetScale(window_.renderer(), static_cast<float>(dpiScale), static_cast<float>(dpiScale));
    overlay_.draw(session_, inPoints, scene_.debris(), blend);
    SDL_RenderSetScale(window_.renderer(), 1, 1);
}

void Game::playSound(std::string_view sound) {
    if (mixer_ && !sound.empty()) mixer_->play(sound, 0, 1, SoundPriority::High);
}

bool Game::quit() { return !campaign_ || suspendedCampaignRun_ || campaign_->quit(session_.simulation()); }

bool Game::hasUnsavedEdits() {
    saveUi_.beforeRoomChange();
    return saveUi_.documentSync() && saveUi_.documentSync()->unsavedCount() > 0;
}

void Game::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
        frontend_.menus().close();
        saveUi_.requestQuit();
    }
    if (event.type == SDL_DROPFILE) {
        const std::unique_ptr<char, decltype(&SDL_free)> file{event.drop.file, SDL_free};
        frontend_.menus().close();
        handleMenuRequest(std::filesystem::path{std::u8string{file.get(), file.get() + SDL_strlen(file.get())}});
    }
    if (overlay_.handleEvent(event)) return;
    if (frontend_.handle(event)) openMenu(MenuPageId::Pause);
    if (const auto request = frontend_.menus().takeRequest())
        std::visit([this](const auto& what) { handleMenuRequest(what); }, *request);
    const SDL_Keycode key = event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (key != SDLK_F1 && key != SDLK_F5) return;
    frontend_.menus().close();
    handleMenuRequest(key == SDLK_F1 ? MenuCommand::ToggleOverlay : MenuCommand::RestartRoom);
}

void Game::tick() {
    const Simulation& simulation = session_.simulation();
    Buttons held = frontend_.input().take();
    const auto apply = [&](const Command& command) { session_.apply(command); };
    if (script_ && !session_.isRerunning())
        held = held | applyInputScriptTick(*script_, ticksInEarlierRooms_ + simulation.state().tick, apply);
    updateCrashReplay(crashGuard_ && !session_.playbackRecording() && session_.editsDifferFromRecording()
                          ? &session_.contentVersion()
                          : nullptr);
    const std::span<const Event> events = session_.step(held);
    updateCrashReplay();
    scene_.observe(simulation, events);
    overlay_.logStateChanges(simulation, events);
    overlay_.stopAtBreakpoints(session_, events);
    if (mixer_) {
        scene_.playSounds(*mixer_, simulation, events);
        reportDiagnostics(mixer_->takeWarnings());
    }
    if (interactive_ && !session_.paused()) clock_.startHitStop(computeHitStopSeconds(simulation, events));
    playSound(bannerController_.observe(simulation, events));
    if (bannerController_.victoryBannerEndsAt(simulation.state().tick) && isHumanPlaying()) {
        openMenu(MenuPageId::Victory);
        frontend_.ignoreInputBriefly();
    }
    if (replayPlayer_) replayPlayer_->observe(session_);
    if (const auto arrival =
            campaign_ && !suspendedCampaignRun_ ? campaign_->observe(simulation, events) : std::nullopt) {
        const Tick ticks = ticksInEarlierRooms_ + simulation.state().tick;
        enterRoom(*arrival, campaign_->projectPaths());
        ticksInEarlierRooms_ = ticks;
        campaign_->save(simulation);
    }
    syncAfterSeekOrReset();
}

bool Game::isHumanPlaying() const {
    const bool scripted = script_ || suspendedCampaignRun_ || session_.isRerunning();
    return interactive_ && campaign_ && !scripted && !overlay_.visible();
}

void Game::syncAfterSeekOrReset() {
    const bool sought = std::exchange(seeksSeen_, session_.seekCount()) != session_.seekCount();
    const bool reset = std::exchange(resetsSeen_, session_.resetCount()) != session_.resetCount();
    if (reset && crashGuard_) enableCrashReplay();
    updateCrashReplay();
    if (!sought && !reset) return;
    scene_.restart();
    bannerController_ = {};
    if (!reset) return;
    if (campaign_) campaign_->clearStatusMessage();
    ticksInEarlierRooms_ = 0;
    SDL_SetWindowTitle(window_.handle(), makeWindowTitle(session_.committedContent().room()).c_str());
}

void Game::updateCrashReplay(const ContentVersion* comingEdit) {
    if (crashGuard_) crashGuard_->follow(session_.history().now(), comingEdit);
}

void Game::updateExitTitles() {
    if (!launch_) return;
    for (const ExitDef& exit : session_.simulation().content().room().exits) {
        if (!exitsSeen_.insert(exit.to).second) continue;
        if (const auto title = findRoomTitle(exit.to, launch_->roomOptions.data)) roomTitles_[exit.to] = *title;
        scene_.setRoomTitles(roomTitles_);
    }
}

void Game::reloadArt() {
    assets_.resetWarnings();
    scene_.reloadArt();
    if (mixer_) mixer_.emplace(assets_);
}

std::string Game::statusMessage() const {
    if (replayPlayer_)
        return interactive_ || replayPlayer_->hasDesynced() ? replayPlayer_->statusMessage(session_) : "";
    // Without it, a game paused behind a closed overlay would look hung.
    if (session_.paused()) return overlay_.visible() ? "" : "Paused: F1 opens the overlay";
    if (session_.isRerunning()) return "Rerun: press a button to take over";
    if (session_.speed() != 1) return fmt::format("Speed × {:.2g}", session_.speed());
    return campaign_ ? campaign_->statusMessage(session_.simulation()) : "";
}

} // namespace ledgehound
