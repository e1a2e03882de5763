#include <ledgehound/app/play/game.hpp>
#include <ledgehound/app/report.hpp>

#include <utility>

// The part of Game that changes rooms and answers the menus.
namespace ledgehound {

void Game::openMenu(MenuPageId page) {
    const Simulation& simulation = bench_.simulation();
    MenuFacts facts{.roomTitle = bench_.latest().room().name, .purse = simulation.state().fortune.purse};
    if (travels_) {
        facts.data = launch_->roomOptions.data;
        facts.saved = travels_->saved();
        facts.tally = travels_->tally(simulation);
        if (!setAside_) facts.difficulty = simulation.state().fortune.difficulty;
    }
    if (overlay_.visible()) overlay_.toggle();
    shell_.menus().open(page, std::move(facts));
}

void Game::grant(MenuOrder order) {
    switch (order) {
    case MenuOrder::BeginRun:
        if (quit()) arrive(travels_->begin(journeyRun(), firstRoomOfRun, roomOptions()));
        break;
    case MenuOrder::CarryOn: arrive(travels_->carryOn(journeyRun(), roomOptions())); break;
    case MenuOrder::RestartRoom: bench_.reset(); break;
    case MenuOrder::OpenWorkbench: overlay_.toggle(); break;
    case MenuOrder::Quit: keeping_.requestQuit(); break;
    }
}

void Game::grant(Difficulty difficulty) {
    const Setup& setup = bench_.history().recording().setup;
    arrive(travels_->changeDifficulty(bench_.simulation(), bench_.latest(), setup, difficulty));
}

void Game::grant(const std::filesystem::path& room) {
    if (travels_) arrive(travels_->visit(journeyRun(), room, roomOptions()));
}

RoomOptions Game::roomOptions() const {
    RoomOptions options{launch_->roomOptions.data};
    options.data.level = {.tell = logInfo};
    return options;
}

void Game::arrive(const std::optional<Arrival>& arrival) {
    if (!arrival) return;
    enter({bench_.latest().withRoom(arrival->content.room()), arrival->setup}, travels_->workplace());
    script_.reset();
    if (std::exchange(setAside_, std::nullopt)) keeping_.keeper()->laySettings(launch_->roomOptions.data.settings);
    if (!overlay_.visible()) bench_.setPaused(false);
}

void Game::open(const Scenario& scenario) {
    if (!quit()) return;
    if (!setAside_) setAside_ = bench_.history().fork();
    // It runs on the unsaved edits, so that a designer can try them on it.
    keeping_.keeper()->laySettings(scenario.workplace.options.data.settings);
    const Content content = bench_.latest().withRoom(scenario.content.room());
    Diagnostics diagnostics;
    check(content, scenario.setup, diagnostics);
    if (reportAll(diagnostics) != exitSuccess) return;
    Workplace place = scenario.workplace;
    place.options.confinedTo = place.options.data.allFolders().back();
    enter({content, scenario.setup}, place);
    script_ = scenario.script;
    bench_.setPaused(false);
}

void Game::enter(const Arrival& arrival, const Workplace& workplace) {
    keeping_.leave();
    bench_.enter(arrival.content, arrival.setup);
    keeping_.attach(workplace);
    overlay_.setWorkplace(workplace);
    catchUpWithJumps();
}

} // namespace ledgehound
