#include <ledgehound/lab/cheese/recorded_simulation.hpp>
#include <ledgehound/lab/step_and_record.hpp>

namespace ledgehound {

RecordedSimulation RecordedSimulation::create(const Content& content, const Setup& setup, bool record) {
    RecordedSimulation run{{content, setup}, std::nullopt};
    if (record) run.recording = Recording{.start = ContentVersion{content}, .setup = setup};
    return run;
}

void RecordedSimulation::apply(const Command& command) {
    applyAndRecord(simulation, command, recording ? &*recording : nullptr);
}

bool RecordedSimulation::step(Buttons held) {
    stepAndRecord(simulation, held, recording ? &*recording : nullptr);
    bool unharmed = true;
    for (const Event& event : simulation.takeEvents()) {
        const PlayerMoveEvent* const moved = event.as<PlayerMoveEvent>();
        const bool putBack = moved != nullptr && moved->moveKind == MoveEventKind::Respawn;
        if (event.actor == playerId && (putBack || event.as<ActorDamaged>() || event.as<StatusApplied>()))
            unharmed = false;
    }
    return unharmed;
}

} // namespace ledgehound
