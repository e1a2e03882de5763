#include <ledgehound/app/play/frame_clock.hpp>
#include <ledgehound/app/play/play.hpp>
#include <ledgehound/app/play/window.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/view/scene.hpp>

#include <SDL_events.h>
#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

/// Plays a replay's runs one after another, and stays on the last tick.
class Show {
public:
    Show(Window& window, const Replay& replay)
        : window_(window), runs_(replay.runs), simulation_(runs_.front().begin()), scene_(window.renderer()) {}

    void frame(double seconds) {
        for (int ticks = clock_.advance(seconds, 1); ticks > 0; --ticks) tick();
        scene_.follow(simulation_, {{}, window_.size()}, 1, seconds);
        window_.clear();
        scene_.draw(simulation_, 1, notice_);
    }

private:
    void tick() {
        const Recording& run = runs_.front();
        const Tick tick = simulation_.state().tick;
        if (tick < run.length()) {
            run.replayTick(simulation_);
            scene_.observe(simulation_, simulation_.takeEvents());
            if (notice_.empty() && checkOf(simulation_.state()) != run.checks[static_cast<std::size_t>(tick)])
                notice_ = fmt::format("This run differs from the recording, from tick {}", tick);
        } else if (runs_.size() > 1) {
            runs_ = runs_.subspan(1);
            simulation_ = runs_.front().begin();
            scene_.restart();
        } else if (notice_.empty()) {
            notice_ = "The replay has ended";
        }
    }

    Window& window_;
    std::span<const Recording> runs_;
    Simulation simulation_;
    Scene scene_;
    FrameClock clock_;
    std::string notice_;
};

bool askedToClose() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) return true;
    return false;
}

} // namespace

int showReplay(const ReplayOptions& options) {
    Diagnostics diagnostics;
    const auto replay = loadReplay(options.file, diagnostics);
    if (!replay) return report(diagnostics);

    Window window("Ledgehound: " + options.file.filename().string(), !options.frames);
    if (!window.open() || (!options.frames && Window::fellBackOffScreen())) {
        logError("cannot open a window; 'replay --verify' needs none");
        return exitBadInput;
    }
    Show show{window, *replay};
    double before = wallSeconds();
    for (std::int64_t frame = 1;; ++frame) {
        const double now = wallSeconds();
        show.frame(options.frames ? tickSeconds : now - std::exchange(before, now));
        if (askedToClose() || frame == options.frames) break;
        window.present();
    }
    if (options.screenshot && !window.savePng(*options.screenshot))
        diagnostics.error({options.screenshot->string()},
                          fmt::format("cannot save the screenshot: {}", SDL_GetError()));
    return report(diagnostics);
}

} // namespace ledgehound
