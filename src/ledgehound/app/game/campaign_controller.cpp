#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/game/campaign_controller.hpp>
#include <ledgehound/app/menus/room_list.hpp>
#include <ledgehound/io/data/input_script_playback.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/view/scene_renderer.hpp>

#include <utility>

namespace ledgehound {

void CampaignController::start(const PreparedLaunch& launch, CampaignSession& campaign) {
    launch_ = &launch;
    campaign_ = &campaign;
    script_ = launch.script;
    saveUi_.attach(campaign.projectPaths());
    overlay_.setProjectPaths(campaign.projectPaths());
}

bool CampaignController::quit() {
    return !campaign_ || suspendedCampaignRun_ || campaign_->quit(session_.simulation());
}

const Simulation& CampaignController::campaignSimulation() const {
    return suspendedCampaignRun_ ? *suspendedCampaignRun_ : session_.simulation();
}

Buttons CampaignController::applyInputScript(Buttons held) {
    if (!script_ || session_.isReplayingInput()) return held;
    const auto apply = [&](const Command& command) { session_.apply(command); };
    return held |
           applyInputScriptTick(*script_, scriptTicksInEarlierRooms_ + session_.simulation().state().tick, apply);
}

void CampaignController::observe(std::span<const Event> events) {
    if (!campaign_ || suspendedCampaignRun_) return;
    const Simulation& simulation = session_.simulation();
    const auto transition = campaign_->observe(simulation, events);
    if (!transition) return;
    const Tick ticks = scriptTicksInEarlierRooms_ + simulation.state().tick;
    enterRoom(*transition, campaign_->projectPaths());
    scriptTicksInEarlierRooms_ = ticks;
    campaign_->save(simulation);
}

void CampaignController::onRunReset() {
    if (campaign_) campaign_->clearStatusMessage();
    scriptTicksInEarlierRooms_ = 0;
}

void CampaignController::updateExitTitles(SceneRenderer& scene) {
    if (!launch_) return;
    for (const ExitDef& exit : session_.simulation().content().room().exits) {
        if (!lookedUpExitTargets_.insert(exit.to).second) continue;
        if (const auto title = findRoomTitle(exit.to, launch_->roomOptions.data)) exitRoomTitlesById_[exit.to] = *title;
        scene.setRoomTitles(exitRoomTitlesById_);
    }
}

std::string CampaignController::statusMessage() const {
    return campaign_ ? campaign_->statusMessage(session_.simulation()) : "";
}

MenuContext CampaignController::makeMenuContext() const {
    const Simulation& simulation = session_.simulation();
    MenuContext context{.roomTitle = session_.committedContent().room().name,
                        .wallet = simulation.state().playerProgress.wallet};
    if (campaign_) {
        context.data = launch_->roomOptions.data;
        context.otherSave = campaign_->otherSave();
        context.stats = campaign_->stats();
        context.isPractising = suspendedCampaignRun_ && !script_;
        if (!suspendedCampaignRun_) context.difficulty = simulation.state().playerProgress.difficulty;
    }
    return context;
}

void CampaignController::startNewCampaign() {
    if (quit()) enterRoomFromMenu(campaign_->startNewCampaign(campaignSimulation(), firstCampaignRoom, roomOptions()));
}

void CampaignController::continueSavedCampaign() {
    enterRoomFromMenu(campaign_->continueSavedCampaign(campaignSimulation(), roomOptions()));
}

void CampaignController::changeDifficulty(Difficulty difficulty) {
    const Setup& setup = session_.history().recording().setup;
    enterRoomFromMenu(
        campaign_->changeDifficulty(session_.simulation(), session_.committedContent(), setup, difficulty));
}

void CampaignController::goToRoom(const std::filesystem::path& room) {
    if (campaign_) enterRoomFromMenu(campaign_->goToRoom(campaignSimulation(), room, roomOptions()));
}

RoomOptions CampaignController::roomOptions() const {
    RoomOptions options{launch_->roomOptions.data};
    options.data.importOptions = {.logImportDecision = logInfo};
    return options;
}

void CampaignController::enterRoomFromMenu(const std::optional<RoomTransition>& transition) {
    if (!transition) return;
    enterRoom({session_.committedContent().withRoom(transition->content.room()), transition->setup},
              campaign_->projectPaths());
    script_.reset();
    if (std::exchange(suspendedCampaignRun_, std::nullopt)) {
        trySwitchHero(suspendedCampaignHero_);
        saveUi_.documentSync()->reloadWithCommandLineOverrides(launch_->roomOptions.data.settings);
    }
    if (!overlay_.visible()) session_.setPaused(false);
}

bool CampaignController::trySwitchHero(const std::string& hero) {
    Diagnostics refusal;
    if (saveUi_.documentSync()->switchHero(hero, refusal)) return true;
    reportDiagnostics(refusal);
    return false;
}

bool CampaignController::suspendCampaign(const std::string& hero) {
    if (!quit()) return false;
    const std::string heroBefore = saveUi_.documentSync()->data().options().hero;
    if (!trySwitchHero(hero)) return false;
    if (!suspendedCampaignRun_) {
        suspendedCampaignRun_ = session_.history().fork();
        suspendedCampaignHero_ = heroBefore;
    }
    return true;
}

void CampaignController::startPractice(const PracticeRequest& practice) {
    Diagnostics diagnostics;
    RoomOptions options = roomOptions();
    options.setKnownEnemies(session_.committedContent().data());
    const auto room = loadRoom(practice.room, options, diagnostics);
    if (room && suspendCampaign(practice.hero)) {
        const Content content = session_.committedContent().withRoom(*room);
        const Setup setup{.playerAt = findPlaceBeforeArena(content)};
        check(content, setup, diagnostics);
        if (!diagnostics.failed()) {
            options.data.hero = practice.hero;
            enterRoom({content, setup}, {practice.room, options});
            script_.reset();
            session_.setPaused(false);
        }
    }
    reportDiagnostics(diagnostics);
}

void CampaignController::leavePractice() { goToRoom(campaign_->projectPaths().roomFile); }

void CampaignController::openScenario(const Scenario& scenario) {
    if (!suspendCampaign(scenario.projectPaths.options.data.hero)) return;
    // It runs on the unsaved edits, so that a designer can try them on it.
    saveUi_.documentSync()->reloadWithCommandLineOverrides(scenario.projectPaths.options.data.settings);
    const Content content = session_.committedContent().withRoom(scenario.content.room());
    Diagnostics diagnostics;
    check(content, scenario.setup, diagnostics);
    if (reportDiagnostics(diagnostics) != exitSuccess) return;
    ProjectPaths paths = scenario.projectPaths;
    paths.options.allowedWriteFolder = paths.options.data.allDataFolders().back();
    enterRoom({content, scenario.setup}, paths);
    script_ = scenario.script;
    session_.setPaused(false);
}

void CampaignController::enterRoom(const RoomTransition& transition, const ProjectPaths& projectPaths) {
    saveUi_.beforeRoomChange();
    session_.enterRoom(transition.content, transition.setup);
    saveUi_.attach(projectPaths);
    overlay_.setProjectPaths(projectPaths);
    onRoomEntered_();
}

} // namespace ledgehound
