#include <ledgehound/app/play/travels.hpp>
#include <ledgehound/app/report.hpp>

namespace ledgehound {

std::optional<Arrival> Travels::observe(const Simulation& simulation, std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.as<CheckpointReached>() != nullptr) save(simulation);
        const auto* const exited = event.as<Exited>();
        if (exited == nullptr) continue;
        Diagnostics diagnostics;
        auto arrival = journey_.leave(simulation, exited->exit, diagnostics);
        report(diagnostics);
        if (!arrival) tell(simulation, "That room cannot be entered: the log says why");
        return arrival;
    }
    return std::nullopt;
}

std::optional<Arrival> Travels::visit(const Simulation& simulation, const std::filesystem::path& file,
                                      RoomOptions options) {
    const Data& data = simulation.content().data();
    options.expectEnemiesOf(data);
    Diagnostics diagnostics;
    if (auto room = loadRoom(file, options, diagnostics)) {
        const Content content{data, std::move(*room)};
        const Journey journey{file, options, journey_.save(simulation)};
        const State& state = simulation.state();
        const Setup setup = journey.resumed(content, {.seed = state.seed, .god = state.player.god});
        check(content, setup, diagnostics);
        if (!diagnostics.failed()) {
            report(diagnostics);
            journey_ = journey;
            return Arrival{content, setup};
        }
    }
    report(diagnostics);
    tell(simulation, std::ranges::find(diagnostics.all(), Severity::Error, &Diagnostic::severity)->cause);
    return std::nullopt;
}

bool Travels::save(const Simulation& simulation) {
    Diagnostics diagnostics;
    if (slot_.store(journey_.save(simulation), diagnostics)) tell(simulation, "Saved");
    if (report(diagnostics) == exitSuccess) return true;
    tell(simulation, "Not saved: the log says why");
    return false;
}

std::string Travels::notice(const Simulation& simulation) const {
    return simulation.state().tick < noticeUntil_ ? notice_ : "";
}

void Travels::tell(const Simulation& simulation, std::string notice) {
    constexpr Tick shownFor = 3 * ticksPerSecond;
    notice_ = std::move(notice);
    noticeUntil_ = simulation.state().tick + shownFor;
}

} // namespace ledgehound
