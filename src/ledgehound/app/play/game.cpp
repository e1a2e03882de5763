#include <ledgehound/app/play/game.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/folders.hpp>

#include <SDL_events.h>
#include <SDL_video.h>
#include <fmt/format.h>

#include <utility>

namespace ledgehound {

std::string titleOf(const RoomDef& room) { return room.name.empty() ? "Ledgehound" : "Ledgehound: " + room.name; }

Game::Game(Window& window, const Content& content, const Setup& setup, bool live)
    : window_(window), live_(live), bench_(content, setup), keeping_(bench_, live ? userStateFolder() : std::nullopt),
      assets_({builtInAssets()}), scene_(window.renderer(), &assets_),
      overlay_(window.handle(), window.renderer(), &keeping_) {
    if (!live) return;
    speaker_.emplace(builtInAssets() / "sounds");
    if (const auto folder = userStateFolder()) overlay_.rememberIn(*folder / "overlay.toml");
}

void Game::travel(const Launch& launch, Travels& travels) {
    launch_ = &launch;
    travels_ = &travels;
    script_ = launch.script.value_or(InputScript{});
    std::vector<std::filesystem::path> folders{builtInAssets()};
    for (const std::filesystem::path& folder : launch.roomOptions.data.folders) folders.push_back(folder / "assets");
    assets_ = Assets{std::move(folders)};
    keeping_.attach(travels.workplace());
    overlay_.setWorkplace(travels.workplace());
}

void Game::frame(double seconds) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    keeping_.update(wallSeconds());
    if (keeping_.takeArtChanged()) reloadArt();
    if (const auto scenario = overlay_.takeScenario()) open(*scenario);
    catchUpWithJumps();
    for (int steps = bench_.takeSteps(); steps > 0; --steps) tick();
    for (int ticks = clock_.advance(seconds, bench_.timeScale()); ticks > 0 && !bench_.paused(); --ticks) tick();

    const double blend = !live_ || bench_.paused() ? 1 : clock_.blend();
    scene_.follow(bench_.simulation(), overlay_.stage(window_.size()), blend, seconds);
    scene_.lookThrough(overlay_.steer(scene_.camera()));
    scene_.showControls(!overlay_.visible() && !screening_);
    window_.clear();
    scene_.draw(bench_.simulation(), blend, notice());
    overlay_.draw(bench_, scene_.camera(), scene_.debris(), blend);
    report(assets_.takeWarnings());
}

bool Game::quit() { return !travels_ || setAside_ || travels_->quit(bench_.simulation()); }

void Game::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) keeping_.requestQuit();
    if (event.type == SDL_DROPFILE) {
        const std::unique_ptr<char, decltype(&SDL_free)> file{event.drop.file, SDL_free};
        open(std::u8string{file.get(), file.get() + SDL_strlen(file.get())});
    }
    if (overlay_.handle(event)) return;
    keyboard_.handle(event);
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) return;
    switch (event.key.keysym.sym) {
    case SDLK_F1: overlay_.toggle(); break;
    case SDLK_F5: bench_.reset(); break;
    case SDLK_ESCAPE: keeping_.requestQuit(); break;
    default: break;
    }
}

void Game::tick() {
    const Simulation& simulation = bench_.simulation();
    Buttons held = keyboard_.take();
    if (!bench_.rerunning()) {
        const Tick scripted = ticksBefore_ + simulation.state().tick;
        if (const auto to = script_.teleportAt(scripted)) bench_.apply(MoveActor{playerId, *to});
        held = held | script_.heldAt(scripted);
    }
    const std::span<const Event> events = bench_.step(held);
    scene_.observe(simulation, events);
    overlay_.observe(simulation, events);
    overlay_.stopAtBreakpoints(bench_, events);
    if (speaker_) {
        scene_.hear(*speaker_, simulation, events);
        report(speaker_->takeWarnings());
    }
    if (screening_) screening_->observe(bench_);
    if (const auto arrival = travels_ && !setAside_ ? travels_->observe(simulation, events) : std::nullopt) {
        const Tick ticks = ticksBefore_ + simulation.state().tick;
        enter(*arrival, travels_->workplace());
        ticksBefore_ = ticks;
        travels_->save(simulation);
    }
    catchUpWithJumps();
}

void Game::open(const std::filesystem::path& file) {
    if (!travels_) return;
    RoomOptions options{launch_->roomOptions.data};
    options.data.level = {.tell = logInfo};
    const auto arrival = travels_->visit(setAside_ ? *setAside_ : bench_.simulation(), file, options);
    if (!arrival) return;
    enter({bench_.latest().withRoom(arrival->content.room()), arrival->setup}, travels_->workplace());
    script_ = {};
    if (std::exchange(setAside_, std::nullopt)) keeping_.keeper()->laySettings(options.data.settings);
}

void Game::open(const Scenario& scenario) {
    if (!quit()) return;
    if (!setAside_) setAside_ = bench_.history().fork();
    // It runs on the unsaved edits, so that a designer can try them on it.
    keeping_.keeper()->laySettings(scenario.workplace.options.data.settings);
    const Content content = bench_.latest().withRoom(scenario.content.room());
    Diagnostics diagnostics;
    check(content, scenario.setup, diagnostics);
    if (report(diagnostics) != exitSuccess) return;
    enter({content, scenario.setup}, scenario.workplace);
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

void Game::catchUpWithJumps() {
    if (std::exchange(seeksSeen_, bench_.seeks()) != bench_.seeks()) scene_.restart();
    if (std::exchange(resetsSeen_, bench_.resets()) == bench_.resets()) return;
    scene_.restart();
    if (travels_) travels_->forgetNotice();
    ticksBefore_ = 0;
    SDL_SetWindowTitle(window_.handle(), titleOf(bench_.latest().room()).c_str());
}

void Game::reloadArt() {
    assets_.forgetWarnings();
    scene_.reloadArt();
    if (speaker_) speaker_.emplace(builtInAssets() / "sounds");
}

std::string Game::notice() const {
    if (screening_) return screening_->notice(bench_);
    // Without it, a game paused behind a closed overlay would look hung.
    if (bench_.paused()) return overlay_.visible() ? "" : "Paused: F1 opens the overlay";
    if (bench_.rerunning()) return "Rerun: press a button to take over";
    if (bench_.speed() != 1) return fmt::format("Speed × {:.2g}", bench_.speed());
    return travels_ ? travels_->notice(bench_.simulation()) : "";
}

} // namespace ledgehound
