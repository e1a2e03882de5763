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
        reportAll(diagnostics);
        if (arrival)
            earlierRooms_ = tally(simulation);
        else
            tell(simulation, "That room cannot be entered: the log says why");
        return arrival;
    }
    return std::nullopt;
}

std::optional<Arrival> Travels::visit(const Simulation& simulation, const std::filesystem::path& file,
                                      RoomOptions options) {
    return arrive(simulation, file, std::move(options), journey_.save(simulation));
}

std::optional<Arrival> Travels::begin(const Simulation& simulation, const std::filesystem::path& file,
                                      RoomOptions options) {
    auto arrival =
        arrive(simulation, file, std::move(options), Save{.difficulty = simulation.state().fortune.difficulty});
    if (arrival) slot_.disown();
    return arrival;
}

std::optional<Arrival> Travels::carryOn(const Simulation& simulation, RoomOptions options) {
    const auto past = saved();
    if (past) options.data.level = past->levelOptions;
    auto arrival = past ? arrive(simulation, past->room, std::move(options), past) : std::nullopt;
    if (arrival) slot_.adopt();
    return arrival;
}

Arrival Travels::changeDifficulty(const Simulation& simulation, const Content& content, Setup setup,
                                  Difficulty difficulty) {
    Save past = journey_.save(simulation);
    past.difficulty = difficulty;
    const Workplace here = journey_.workplace();
    journey_ = Journey{here.roomFile, here.options, std::move(past)};
    earlierRooms_ = tally(simulation);
    setup.playerAt.reset();
    setup.god = simulation.state().player.god;
    // An edit may have walled in what the command line spawned.
    Diagnostics walledIn;
    check(content, setup, walledIn);
    if (walledIn.failed()) setup.spawns.clear();
    return {content, journey_.resumed(content, std::move(setup))};
}

JourneyTally Travels::tally(const Simulation& simulation) const {
    return {earlierRooms_.ticks + simulation.state().tick, earlierRooms_.deaths + simulation.state().fortune.deaths};
}

std::optional<Arrival> Travels::arrive(const Simulation& simulation, const std::filesystem::path& file,
                                       RoomOptions options, std::optional<Save> past) {
    const Data& data = simulation.content().data();
    options.expectEnemiesOf(data);
    Diagnostics diagnostics;
    if (auto room = loadRoom(file, options, diagnostics)) {
        const Content content{data, std::move(*room)};
        const Journey journey{findRoom(file, options, diagnostics).value_or(file), options, std::move(past)};
        const State& state = simulation.state();
        const Setup setup = journey.resumed(content, {.seed = state.seed, .god = state.player.god});
        check(content, setup, diagnostics);
        if (!diagnostics.failed()) {
            reportAll(diagnostics);
            journey_ = journey;
            earlierRooms_ = {};
            return Arrival{content, setup};
        }
    }
    reportAll(diagnostics);
    tell(simulation, std::ranges::find(diagnostics.all(), Severity::Error, &Diagnostic::severity)->cause);
    return std::nullopt;
}

bool Travels::save(const Simulation& simulation) {
    Diagnostics diagnostics;
    if (slot_.store(journey_.save(simulation), diagnostics)) tell(simulation, "Saved");
    if (reportAll(diagnostics) == exitSuccess) return true;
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
