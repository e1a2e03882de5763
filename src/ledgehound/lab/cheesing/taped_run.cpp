#include <ledgehound/lab/cheesing/taped_run.hpp>
#include <ledgehound/lab/taping.hpp>

namespace ledgehound {

TapedRun TapedRun::of(const Content& content, const Setup& setup, bool taped) {
    TapedRun run{{content, setup}, std::nullopt};
    if (taped) run.recording = Recording{.start = Edition{content}, .setup = setup};
    return run;
}

void TapedRun::apply(const Command& command) { applyOnTape(simulation, command, recording ? &*recording : nullptr); }

bool TapedRun::step(Buttons held) {
    stepOnTape(simulation, held, recording ? &*recording : nullptr);
    bool unharmed = true;
    for (const Event& event : simulation.takeEvents()) {
        const Moved* const moved = event.as<Moved>();
        const bool putBack = moved != nullptr && moved->feat == Feat::Respawn;
        if (event.actor == playerId && (putBack || event.as<Damaged>() || event.as<Afflicted>())) unharmed = false;
    }
    return unharmed;
}

} // namespace ledgehound
