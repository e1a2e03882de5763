#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/game/game.hpp>

#include <utility>

// The part of Game that changes rooms and answers the menus.
namespace ledgehound {

void Game::openMenu(MenuPageId page) {
    const Simulation& simulation = session_.simulation();
    MenuContext context{.roomTitle = session_.committedContent().room().name,
                        .wallet = simulation.state().playerProgress.wallet};
    if (campaign_) {
        context.data = launch_->roomOptions.data;
        context.otherSave = campaign_->otherSave();
        context.stats = campaign_->stats(simulation);
        if (!suspendedCampaignRun_) context.difficulty = simulation.state().playerProgress.difficulty;
    }
    if (overlay_.visible()) overlay_.toggle();
    frontend_.menus().open(page, std::move(context));
}

void Game::handleMenuRequest(MenuCommand order) {
    switch (order) {
    case MenuCommand::NewCampaign:
        if (quit())
            enterRoomFromMenu(campaign_->startNewCampaign(campaignSimulation(), firstCampaignRoom, roomOptions()));
        break;
    case MenuCommand::ContinueCampaign:
        enterRoomFromMenu(campaign_->continueSavedCampaign(campaignSimulation(), roomOptions()));
        break;
    case MenuCommand::RestartRoom: session_.reset(); break;
    case MenuCommand::ToggleOverlay: overlay_.toggle(); break;
    case MenuCommand::Quit: saveUi_.requestQuit(); break;
    }
}

void Game::handleMenuRequest(Difficulty difficulty) {
    const Setup& setup = session_.history().recording().setup;
    enterRoomFromMenu(
        campaign_->changeDifficulty(session_.simulation(), session_.committedContent(), setup, difficulty));
}

void Game::handleMenuRequest(const std::filesystem::path& room) {
    if (campaign_) enterRoomFromMenu(campaign_->goToRoom(campaignSimulation(), room, roomOptions()));
}

RoomOptions Game::roomOptions() const {
    RoomOptions options{launch_->roomOptions.data};
    options.data.level = {.logLine = logInfo};
    return options;
}

void Game::enterRoomFromMenu(const std::optional<RoomTransition>& arrival) {
    if (!arrival) return;
    enterRoom({session_.committedContent().withRoom(arrival->content.room()), arrival->setup},
              campaign_->projectPaths());
    script_.reset();
    if (std::exchange(suspendedCampaignRun_, std::nullopt))
        saveUi_.documentSync()->replaceSetOverrides(launch_->roomOptions.data.settings);
    if (!overlay_.visible()) session_.setPaused(false);
}

void Game::openScenario(const Scenario& scenario) {
    if (!quit()) return;
    if (!suspendedCampaignRun_) suspendedCampaignRun_ = session_.history().fork();
    // It runs on the unsaved edits, so that a designer can try them on it.
    saveUi_.documentSync()->replaceSetOverrides(scenario.projectPaths.options.data.settings);
    const Content content = session_.committedContent().withRoom(scenario.content.room());
    Diagnostics diagnostics;
    check(content, scenario.setup, diagnostics);
    if (reportDiagnostics(diagnostics) != exitSuccess) return;
    ProjectPaths place = scenario.projectPaths;
    place.options.allowedWriteFolder = place.options.data.allFolders().back();
    enterRoom({content, scenario.setup}, place);
    script_ = scenario.script;
    session_.setPaused(false);
}

void Game::enterRoom(const RoomTransition& arrival, const ProjectPaths& projectPaths) {
    saveUi_.beforeRoomChange();
    session_.enterRoom(arrival.content, arrival.setup);
    saveUi_.attach(projectPaths);
    overlay_.setProjectPaths(projectPaths);
    syncAfterSeekOrReset();
}

} // namespace ledgehound
