#include <ledgehound/app/play/frame_clock.hpp>
#include <ledgehound/app/play/keyboard.hpp>
#include <ledgehound/app/play/play.hpp>
#include <ledgehound/app/play/travels.hpp>
#include <ledgehound/app/play/window.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/view/scene.hpp>
#include <ledgehound/view/soundtrack.hpp>

#include <SDL_events.h>
#include <SDL_video.h>
#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

std::string titleOf(const RoomDef& room) { return room.name.empty() ? "Ledgehound" : "Ledgehound: " + room.name; }

/// Joins the keyboard, the run on the bench, its picture and the overlay, one frame at a time.
class Game {
public:
    Game(Window& window, const Launch& launch, Travels& travels, const PlayOptions& options)
        : window_(window), options_(options), travels_(travels), script_(launch.script.value_or(InputScript{})),
          bench_(launch.content, launch.setup), scene_(window.renderer()),
          overlay_(window.handle(), window.renderer()) {
        overlay_.setOrigins(launch.origins);
        if (options.overlay) overlay_.toggle();
        if (!options.frames) speaker_.emplace(builtInAssets() / "sounds");
    }

    bool closed() const { return closed_; }
    const Simulation& simulation() const { return bench_.simulation(); }

    /// Runs and draws a frame that lasts `seconds`. With `onTheTick` it shows the last tick, not a moment between two.
    void frame(double seconds, bool onTheTick) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
        noticeReset();
        for (int ticks = clock_.advance(seconds, bench_.timeScale()) + bench_.takeSteps(); ticks > 0; --ticks) tick();

        const double blend = onTheTick || bench_.paused() ? 1 : clock_.blend();
        scene_.follow(bench_.simulation(), overlay_.stage(window_.size()), blend, seconds);
        window_.clear();
        scene_.draw(bench_.simulation(), blend, notice());
        overlay_.draw(bench_, scene_.camera(), scene_.debris(), blend);
    }

private:
    void handle(const SDL_Event& event) {
        if (event.type == SDL_QUIT) closed_ = true;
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
        case SDLK_ESCAPE: closed_ = true; break;
        default: break;
        }
    }

    void tick() {
        const Simulation& simulation = bench_.simulation();
        const Tick scripted = ticksBefore_ + simulation.state().tick;
        if (const auto to = script_.teleportAt(scripted)) bench_.apply(MoveActor{playerId, *to});
        const std::span<const Event> events = bench_.step(script_.heldAt(scripted) | keyboard_.take());
        scene_.observe(simulation, events);
        overlay_.observe(simulation, events);
        if (speaker_) {
            playTick(*speaker_, simulation, events);
            report(speaker_->takeWarnings());
        }
        if (const auto arrival = travels_.observe(simulation, events)) {
            enter(*arrival);
            travels_.save(bench_.simulation());
        }
    }

    /// Goes to a room that was dropped on the window, with the edits in force. A bad file leaves the run as it is.
    void open(const std::filesystem::path& file) {
        RoomOptions roomOptions{options_.launch.data};
        roomOptions.data.level = {.tell = logInfo};
        if (const auto arrival = travels_.visit(simulation(), file, roomOptions)) enter(*arrival);
    }

    void enter(const Arrival& arrival) {
        const Tick ticks = ticksBefore_ + simulation().state().tick;
        bench_.enter(arrival.content, arrival.setup);
        noticeReset();
        ticksBefore_ = ticks;
        SDL_SetWindowTitle(window_.handle(), titleOf(arrival.content.room()).c_str());
    }

    void noticeReset() {
        if (std::exchange(seeksSeen_, bench_.seeks()) != bench_.seeks()) scene_.restart();
        if (std::exchange(resetsSeen_, bench_.resets()) == bench_.resets()) return;
        scene_.restart();
        travels_.forgetNotice();
        ticksBefore_ = 0;
    }

    /// Without it, a game paused behind a closed overlay would look hung.
    std::string notice() const {
        if (bench_.paused()) return overlay_.visible() ? "Paused" : "Paused: F1 opens the overlay";
        return bench_.speed() == 1 ? travels_.notice(simulation()) : fmt::format("Speed × {:.2g}", bench_.speed());
    }

    Window& window_;
    const PlayOptions& options_;
    Travels& travels_;
    InputScript script_;
    Bench bench_;
    Scene scene_;
    Overlay overlay_;
    std::optional<Speaker> speaker_;
    Keyboard keyboard_;
    FrameClock clock_;
    int resetsSeen_ = 0;
    int seeksSeen_ = 0;
    /// Spent in earlier rooms, so that a script runs on through exits.
    Tick ticksBefore_ = 0;
    bool closed_ = false;
};

int fail(const std::string& where, std::string_view what) {
    Diagnostics diagnostics;
    diagnostics.error({where}, fmt::format("{}: {}", what, SDL_GetError()));
    return report(diagnostics);
}

int run(Window& window, const Launch& launch, Travels& travels, const PlayOptions& options) {
    Game game(window, launch, travels, options);
    // A counted frame is exactly one tick, so that the same command always gives the same picture.
    const bool counted = options.frames.has_value();
    double before = wallSeconds();
    for (std::int64_t frame = 1;; ++frame) {
        const double now = wallSeconds();
        game.frame(counted ? tickSeconds : now - before, counted);
        before = now;
        if (game.closed() || (counted && frame >= *options.frames)) break;
        window.present();
    }
    const bool saved = travels.quit(game.simulation());
    if (options.screenshot && !window.savePng(*options.screenshot))
        return fail(options.screenshot->string(), "cannot save the screenshot");
    return saved ? exitSuccess : exitBadInput;
}

} // namespace

int play(const PlayOptions& options) {
    Diagnostics diagnostics;
    SaveSlot slot{options.save, options.frames || options.launch.input};
    std::optional<Save> past = slot.load(diagnostics);
    LaunchOptions wanted = options.launch;
    wanted.room = options.room.value_or(past ? std::filesystem::path{past->room} : wanted.room);
    std::optional<Launch> launch = diagnostics.failed() ? std::nullopt : prepareLaunch(wanted, diagnostics);
    const int status = report(diagnostics);
    if (!launch) return status;

    if (past) past->difficulty = wanted.difficulty.value_or(past->difficulty);
    const Journey journey{launch->roomFile, launch->roomOptions, std::move(past)};
    launch->setup = journey.resumed(launch->content, launch->setup);
    Travels travels{journey, slot};

    Window window(titleOf(launch->content.room()), !options.frames);
    if (!window.open()) return fail("play", "cannot open a window");
    if (!options.frames && Window::fellBackOffScreen()) {
        logError("there is no display to open a window on; 'ledgehound sim' and 'play --frames N --screenshot F.png' "
                 "need none");
        return exitBadInput;
    }
    return run(window, *launch, travels, options);
}

} // namespace ledgehound
