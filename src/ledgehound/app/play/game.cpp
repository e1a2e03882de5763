#include <ledgehound/app/play/game.hpp>
#include <ledgehound/app/play/menus/room_list.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/follow_script.hpp>
#include <ledgehound/view/hit_stop.hpp>

#include <SDL_events.h>
#include <SDL_render.h>
#include <SDL_video.h>
#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

Camera magnified(const Camera& camera, double by) {
    return {camera.centre, camera.pixelsPerTile * by, {camera.viewport.min * by, camera.viewport.max * by}};
}

} // namespace

std::string titleOf(const RoomDef& room) { return room.name.empty() ? "Ledgehound" : "Ledgehound: " + room.name; }

Game::Game(Window& window, const Content& content, const Setup& setup, bool live, SettingsFile settings)
    : window_(window), live_(live), bench_(content, setup), keeping_(bench_, live ? userStateFolder() : std::nullopt),
      assets_({builtInAssets()}), scene_(window.renderer(), &assets_),
      overlay_(window.handle(), window.renderer(), &keeping_), shell_(window, std::move(settings)) {
    if (!live) return;
    speaker_.emplace(assets_);
    if (const auto folder = userStateFolder()) overlay_.rememberIn(*folder / "overlay.toml");
}

void Game::travel(const Launch& launch, Travels& travels) {
    launch_ = &launch;
    travels_ = &travels;
    script_ = launch.script;
    std::vector<std::filesystem::path> folders{builtInAssets()};
    for (const std::filesystem::path& folder : launch.roomOptions.data.folders) folders.push_back(folder / "assets");
    assets_ = Assets{std::move(folders)};
    if (!launch.roomOptions.data.folders.empty()) reloadArt();
    keeping_.attach(travels.workplace());
    overlay_.setWorkplace(travels.workplace());
}

void Game::frame(double seconds) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    shell_.update(seconds);
    keeping_.update(wallSeconds());
    if (keeping_.takeArtChanged()) reloadArt();
    if (const auto scenario = overlay_.takeScenario()) open(*scenario);
    followSettings();
    catchUpWithJumps();
    if (!shell_.menus().isOpen()) runTicks(seconds);
    nameExits();
    draw(seconds);
    reportAll(assets_.takeWarnings());
}

void Game::followSettings() {
    scene_.setComfort(shell_.settings().comfort);
    scene_.setPrompts(shell_.input().prompts());
    play(shell_.menus().takeSound());
    if (!speaker_) return;
    speaker_->setVolumes(shell_.settings().volumes);
    speaker_->setPaused(shell_.menus().isOpen() || bench_.paused());
}

void Game::runTicks(double seconds) {
    for (int steps = bench_.takeSteps(); steps > 0; --steps) tick();
    const int wanted = live_ ? shell_.input().ticksWanted() : 0;
    for (int ticks = clock_.advance(seconds, bench_.timeScale(), wanted); ticks > 0; --ticks) {
        if (bench_.paused() || clock_.stopped() || shell_.menus().isOpen()) break;
        tick();
    }
}

void Game::draw(double seconds) {
    const Simulation& simulation = bench_.simulation();
    const double blend = !live_ || bench_.paused() ? 1 : clock_.blend();
    const Box stage = overlay_.stage(window_.size());
    // The overlay counts points, as the mouse does, and the scene counts pixels.
    const double density = window_.density();
    scene_.follow(simulation, stage, blend, seconds);
    const Camera inPoints = overlay_.steer(magnified(scene_.camera(), 1 / density));
    scene_.lookThrough(magnified(inPoints, density));
    scene_.showControls(!overlay_.visible() && !screening_ && !shell_.menus().isOpen());
    window_.clear();
    scene_.draw(simulation, blend, notice());
    shell_.draw(herald_.proclamation(simulation.state().tick), stage);
    SDL_RenderSetScale(window_.renderer(), static_cast<float>(density), static_cast<float>(density));
    overlay_.draw(bench_, inPoints, scene_.debris(), blend);
    SDL_RenderSetScale(window_.renderer(), 1, 1);
}

void Game::play(std::string_view sound) {
    if (speaker_ && !sound.empty()) speaker_->play(sound, 0, 1, Urgency::Vital);
}

bool Game::quit() { return !travels_ || setAside_ || travels_->quit(bench_.simulation()); }

bool Game::hasUnsavedEdits() {
    keeping_.leave();
    return keeping_.keeper() && keeping_.keeper()->unsavedCount() > 0;
}

void Game::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
        shell_.menus().close();
        keeping_.requestQuit();
    }
    if (event.type == SDL_DROPFILE) {
        const std::unique_ptr<char, decltype(&SDL_free)> file{event.drop.file, SDL_free};
        shell_.menus().close();
        grant(std::filesystem::path{std::u8string{file.get(), file.get() + SDL_strlen(file.get())}});
    }
    if (overlay_.handle(event)) return;
    if (shell_.handle(event)) openMenu(MenuPageId::Pause);
    if (const auto request = shell_.menus().takeRequest())
        std::visit([this](const auto& what) { grant(what); }, *request);
    const SDL_Keycode key = event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (key != SDLK_F1 && key != SDLK_F5) return;
    shell_.menus().close();
    grant(key == SDLK_F1 ? MenuOrder::OpenWorkbench : MenuOrder::RestartRoom);
}

void Game::tick() {
    const Simulation& simulation = bench_.simulation();
    Buttons held = shell_.input().take();
    const auto apply = [&](const Command& command) { bench_.apply(command); };
    if (script_ && !bench_.rerunning())
        held = held | followScript(*script_, ticksBefore_ + simulation.state().tick, apply);
    followForCrashes(crashWatch_ && !bench_.watched() && bench_.departs() ? &bench_.edition() : nullptr);
    const std::span<const Event> events = bench_.step(held);
    followForCrashes();
    scene_.observe(simulation, events);
    overlay_.observe(simulation, events);
    overlay_.stopAtBreakpoints(bench_, events);
    if (speaker_) {
        scene_.hear(*speaker_, simulation, events);
        reportAll(speaker_->takeWarnings());
    }
    if (live_ && !bench_.paused()) clock_.stopFor(hitStopOf(simulation, events));
    play(herald_.observe(simulation, events));
    if (herald_.victoryEnds(simulation.state().tick) && playedByHand()) {
        openMenu(MenuPageId::Victory);
        shell_.ignoreStrayPresses();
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

bool Game::playedByHand() const {
    const bool scripted = script_ || setAside_ || bench_.rerunning();
    return live_ && travels_ && !scripted && !overlay_.visible();
}

void Game::catchUpWithJumps() {
    const bool sought = std::exchange(seeksSeen_, bench_.seeks()) != bench_.seeks();
    const bool reset = std::exchange(resetsSeen_, bench_.resets()) != bench_.resets();
    if (reset && crashWatch_) watchForCrashes();
    followForCrashes();
    if (!sought && !reset) return;
    scene_.restart();
    herald_ = {};
    if (!reset) return;
    if (travels_) travels_->forgetNotice();
    ticksBefore_ = 0;
    SDL_SetWindowTitle(window_.handle(), titleOf(bench_.latest().room()).c_str());
}

void Game::followForCrashes(const Edition* comingEdit) {
    if (crashWatch_) crashWatch_->follow(bench_.history().now(), comingEdit);
}

void Game::nameExits() {
    if (!launch_) return;
    for (const ExitDef& exit : bench_.simulation().content().room().exits) {
        if (!exitsSeen_.insert(exit.to).second) continue;
        if (const auto title = titleOfRoom(exit.to, launch_->roomOptions.data)) roomTitles_[exit.to] = *title;
        scene_.setRoomTitles(roomTitles_);
    }
}

void Game::reloadArt() {
    assets_.forgetWarnings();
    scene_.reloadArt();
    if (speaker_) speaker_.emplace(assets_);
}

std::string Game::notice() const {
    if (screening_) return live_ || screening_->differs() ? screening_->notice(bench_) : "";
    // Without it, a game paused behind a closed overlay would look hung.
    if (bench_.paused()) return overlay_.visible() ? "" : "Paused: F1 opens the overlay";
    if (bench_.rerunning()) return "Rerun: press a button to take over";
    if (bench_.speed() != 1) return fmt::format("Speed × {:.2g}", bench_.speed());
    return travels_ ? travels_->notice(bench_.simulation()) : "";
}

} // namespace ledgehound
