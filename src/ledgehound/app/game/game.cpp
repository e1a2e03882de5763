#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/game/game.hpp>
#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/stage_preview.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/sim/combat/emission.hpp>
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
      saveUi_(session_, interactive ? userStateFolder() : std::nullopt), assets_(window.renderer()),
      overlay_(window.handle(), window.renderer(), &saveUi_), frontend_(window, std::move(settings)),
      campaignController_(session_, saveUi_, overlay_, [this] { syncAfterSeekOrReset(); }),
      menuDispatcher_(frontend_, session_, saveUi_, overlay_, campaignController_) {
    if (!interactive) return;
    assets_.enableSound();
    if (const auto folder = userStateFolder()) overlay_.loadSettingsFrom(*folder / "overlay.toml");
}

void Game::startCampaign(const PreparedLaunch& launch, CampaignSession& campaign) {
    assets_.setDataFolders(launch.roomOptions.data.folders);
    campaignController_.start(launch, campaign);
}

void Game::attachDataFolders(const DataOptions& data) {
    assets_.setDataFolders(data.folders);
    const ProjectPaths paths{.options = {data}};
    saveUi_.attach(paths);
    overlay_.setProjectPaths(paths);
}

void Game::frame(double seconds) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handleDeviceEvent(event);
        menuDispatcher_.handleEvent(event);
    }
    frontend_.update(seconds);
    saveUi_.update(wallClockSeconds());
    if (saveUi_.takeAssetsChanged()) assets_.reload();
    if (const auto scenario = overlay_.takeOpenedScenario()) campaignController_.openScenario(*scenario);
    if (const auto room = overlay_.takeRequestedRoom()) campaignController_.goToRoom(*room);
    applySettings();
    syncAfterSeekOrReset();
    if (StagePreview* const preview = overlay_.stagePreview())
        runPreviewTicks(*preview, seconds);
    else if (!frontend_.menus().isOpen() && !overlay_.isAskingSomething())
        runTicks(seconds);
    syncSceneWithPreview();
    navPrebaker_.update(session_.simulation());
    campaignController_.updateExitTitles(assets_.scene());
    draw(seconds);
    reportDiagnostics(assets_.takeWarnings());
}

void Game::handleDeviceEvent(const SDL_Event& event) {
    if (event.type == SDL_RENDER_DEVICE_RESET) {
        assets_.recreateScene(window_.renderer());
        campaignController_.forgetExitTitles();
    }
    const bool isAudioEvent = event.type == SDL_AUDIODEVICEADDED || event.type == SDL_AUDIODEVICEREMOVED;
    if (AudioMixer* const mixer = assets_.mixer(); mixer && isAudioEvent && event.adevice.iscapture == 0) {
        if (event.type == SDL_AUDIODEVICEREMOVED) mixer->closeDevice();
        mixer->openDevice();
    }
}

void Game::applySettings() {
    AccessibilityOptions accessibility = frontend_.settings().accessibility;
    // A pause could otherwise hold the player in the faint half of a blink.
    accessibility.flashesEnabled &= !shownSession().paused();
    assets_.scene().setAccessibility(accessibility);
    assets_.scene().setPrompts(frontend_.input().prompts());
    playSound(frontend_.menus().takeSound());
    AudioMixer* const mixer = assets_.mixer();
    if (!mixer) return;
    mixer->setVolumes(frontend_.settings().volumes);
    mixer->setPaused(frontend_.menus().isOpen() || shownSession().paused());
}

void Game::runTicks(double seconds) {
    for (int steps = session_.takeRequestedSteps(); steps > 0; --steps) tick();
    const int wanted = interactive_ ? frontend_.input().ticksToConsumePresses() : 0;
    for (int ticks = clock_.advance(seconds, session_.timeScale(), wanted); ticks > 0; --ticks) {
        if (session_.paused() || clock_.inHitStop() || frontend_.menus().isOpen()) break;
        tick();
    }
}

void Game::runPreviewTicks(StagePreview& preview, double seconds) {
    for (int ticks = clock_.advance(seconds, preview.session().timeScale(), 0); ticks > 0; --ticks) {
        const std::span<const Event> events = preview.step(frontend_.input().takeTickButtons());
        syncSceneWithPreview();
        const Simulation& simulation = preview.session().simulation();
        assets_.scene().observe(simulation, events);
        // An attack's loop would be tiring to listen to.
        if (AudioMixer* const mixer = assets_.mixer(); mixer && preview.subject() != StagePreview::Subject::Attack)
            assets_.scene().playSounds(*mixer, simulation, events);
    }
    if (preview.session().paused()) frontend_.input().clearPresses();
}

void Game::syncSceneWithPreview() {
    const StagePreview* const preview = overlay_.stagePreview();
    const auto shown = preview ? std::pair{preview->serialNumber(), preview->session().seekCount()} : std::pair{0, 0};
    if (std::exchange(lastSeenPreviewAndSeek_, shown) != shown) assets_.scene().restart();
}

const EditorSession& Game::shownSession() {
    const StagePreview* const preview = overlay_.stagePreview();
    return preview ? preview->session() : session_;
}

void Game::draw(double seconds) {
    const StagePreview* const preview = overlay_.stagePreview();
    const Simulation& simulation = shownSession().simulation();
    SceneRenderer& scene = assets_.scene();
    const bool standsStill = shownSession().paused() || (!preview && overlay_.isAskingSomething());
    const double blend = !interactive_ || standsStill ? 1 : clock_.interpolationFraction();
    const Box viewport = overlay_.computeGameViewRect(window_.size());
    // The overlay and the mouse use points, and the scene uses pixels.
    const double dpiScale = window_.dpiScale();
    scene.updateCamera(simulation, viewport, blend, seconds);
    const Camera inPoints = overlay_.applyEditorPanAndZoom(scaleCamera(scene.camera(), 1 / dpiScale));
    scene.setCamera(scaleCamera(inPoints, dpiScale));
    scene.setControlHintsVisible(!overlay_.visible() && !replayPlayer_ && !frontend_.menus().isOpen());
    scene.setBackgroundDimmed(overlay_.visible());
    if (preview) scene.setOnionSkins(preview->onionSkins);
    window_.clear();
    scene.draw(simulation, blend, preview ? "" : statusMessage());
    if (!preview) frontend_.draw(bannerController_.banner(simulation.state().tick), viewport);
    SDL_RenderSetScale(window_.renderer(), static_cast<float>(dpiScale), static_cast<float>(dpiScale));
    overlay_.draw(session_, inPoints, blend);
    SDL_RenderSetScale(window_.renderer(), 1, 1);
}

void Game::playSound(std::string_view sound) {
    if (AudioMixer* const mixer = assets_.mixer(); mixer && !sound.empty())
        mixer->play(sound, 0, 1, SoundPriority::High);
}

bool Game::hasUnsavedEdits() {
    saveUi_.beforeRoomChange();
    return saveUi_.documentSync() && saveUi_.documentSync()->unsavedCount() > 0;
}

void Game::tick() {
    const Simulation& simulation = session_.simulation();
    const Buttons held = campaignController_.applyInputScript(frontend_.input().takeTickButtons());
    updateCrashReplay(crashGuard_ && !session_.playbackRecording() && session_.editsDifferFromRecording()
                          ? &session_.contentVersion()
                          : nullptr);
    const std::span<const Event> events = session_.step(held);
    updateCrashReplay();
    assets_.scene().observe(simulation, events);
    for (const Event& event : events)
        if (const auto error = findSpawnLimitError(event, simulation)) logWarning({"play"}, *error);
    overlay_.recordAiStateChanges(simulation, events);
    overlay_.pauseIfBreakpointHit(session_, events);
    if (AudioMixer* const mixer = assets_.mixer()) {
        assets_.scene().playSounds(*mixer, simulation, events);
        reportDiagnostics(mixer->takeWarnings());
    }
    if (interactive_ && !session_.paused()) clock_.startHitStop(computeHitStopSeconds(simulation, events));
    playSound(bannerController_.observe(simulation, events));
    if (bannerController_.victoryBannerEndsAt(simulation.state().tick) && isHumanPlaying() &&
        std::ranges::all_of(simulation.content().room().arenas, &ArenaDef::showsResults)) {
        menuDispatcher_.openMenu(MenuPageId::Victory);
        frontend_.ignoreInputBriefly();
    }
    if (replayPlayer_) replayPlayer_->observe(session_);
    campaignController_.observe(events);
    syncAfterSeekOrReset();
}

bool Game::isHumanPlaying() const {
    return interactive_ && campaignController_.isCampaignUserControlled() && !session_.isReplayingInput() &&
           !overlay_.visible();
}

void Game::syncAfterSeekOrReset() {
    const bool sought = std::exchange(lastSeenSeekCount_, session_.seekCount()) != session_.seekCount();
    const bool reset = std::exchange(lastSeenResetCount_, session_.resetCount()) != session_.resetCount();
    if (reset && crashGuard_) enableCrashReplay();
    updateCrashReplay();
    if (!sought && !reset) return;
    assets_.scene().restart();
    bannerController_ = {};
    if (!reset) return;
    campaignController_.onRunReset();
    SDL_SetWindowTitle(window_.handle(), makeWindowTitle(session_.committedContent().room()).c_str());
}

void Game::updateCrashReplay(const ContentVersion* comingEdit) {
    if (crashGuard_) crashGuard_->follow(session_.history().now(), comingEdit);
}

std::string Game::statusMessage() const {
    if (replayPlayer_)
        return interactive_ || replayPlayer_->hasDesynced() ? replayPlayer_->statusMessage(session_) : "";
    // Without it, a game paused behind a closed overlay would look hung.
    if (session_.paused()) return overlay_.visible() ? "" : "Paused: F1 opens the overlay";
    if (session_.isReplayingInput()) return "Rerun: press a button to take over";
    if (session_.speed() != 1) return fmt::format("Speed × {:.2g}", session_.speed());
    return campaignController_.statusMessage();
}

} // namespace ledgehound
