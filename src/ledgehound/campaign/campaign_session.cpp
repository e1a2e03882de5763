#include <ledgehound/campaign/campaign_session.hpp>
#include <ledgehound/core/log.hpp>

namespace ledgehound {

std::optional<RoomTransition> CampaignSession::observe(const Simulation& simulation, std::span<const Event> events) {
    journey_.countTick(events);
    for (const Event& event : events) {
        if (event.as<CheckpointReached>() != nullptr) save(simulation);
        const auto* const exited = event.as<ExitRequested>();
        if (exited == nullptr) continue;
        Diagnostics diagnostics;
        auto arrival = journey_.takeExit(simulation, exited->exit, diagnostics);
        logDiagnostics(diagnostics);
        if (!arrival) showStatusMessage(simulation, "That room cannot be entered: the log says why");
        return arrival;
    }
    return std::nullopt;
}

std::optional<RoomTransition> CampaignSession::goToRoom(const Simulation& simulation, const std::filesystem::path& file,
                                                        RoomOptions options) {
    return loadRoomTransition(simulation, file, std::move(options), journey_.save(simulation));
}

std::optional<RoomTransition> CampaignSession::startNewCampaign(const Simulation& simulation,
                                                                const std::filesystem::path& file,
                                                                RoomOptions options) {
    auto arrival = loadRoomTransition(simulation, file, std::move(options),
                                      SaveGame{.difficulty = simulation.state().playerProgress.difficulty});
    if (arrival) slot_.markFileAsOtherSave();
    return arrival;
}

std::optional<RoomTransition> CampaignSession::continueSavedCampaign(const Simulation& simulation,
                                                                     RoomOptions options) {
    const auto past = otherSave();
    if (past) options.data.importOptions = past->levelImportOptions;
    auto arrival = past ? loadRoomTransition(simulation, past->room, std::move(options), past) : std::nullopt;
    if (arrival) slot_.markFileAsOwnSave();
    return arrival;
}

RoomTransition CampaignSession::changeDifficulty(const Simulation& simulation, const Content& content, Setup setup,
                                                 Difficulty difficulty) {
    SaveGame past = journey_.save(simulation);
    past.difficulty = difficulty;
    const ProjectPaths here = journey_.projectPaths();
    journey_ = Journey{here.roomFile, here.options, std::move(past)};
    setup.playerAt.reset();
    setup.god = simulation.state().player.god;
    // An edit may have walled in what the command line spawned.
    Diagnostics walledIn;
    check(content, setup, walledIn);
    if (walledIn.failed()) setup.spawns.clear();
    return {content, journey_.applySavedProgress(content, std::move(setup))};
}

std::optional<RoomTransition> CampaignSession::loadRoomTransition(const Simulation& simulation,
                                                                  const std::filesystem::path& file,
                                                                  RoomOptions options, std::optional<SaveGame> past) {
    const Data& data = simulation.content().data();
    options.setKnownEnemies(data);
    Diagnostics diagnostics;
    if (auto room = loadRoom(file, options, diagnostics)) {
        const Content content{data, std::move(*room)};
        const Journey journey{findRoom(file, options, diagnostics).value_or(file), options, std::move(past)};
        const State& state = simulation.state();
        const Setup setup = journey.applySavedProgress(content, {.seed = state.seed, .god = state.player.god});
        check(content, setup, diagnostics);
        if (!diagnostics.failed()) {
            logDiagnostics(diagnostics);
            journey_ = journey;
            return RoomTransition{content, setup};
        }
    }
    logDiagnostics(diagnostics);
    showStatusMessage(simulation, std::ranges::find(diagnostics.all(), Severity::Error, &Diagnostic::severity)->cause);
    return std::nullopt;
}

bool CampaignSession::save(const Simulation& simulation) {
    Diagnostics diagnostics;
    if (slot_.store(journey_.save(simulation), diagnostics)) showStatusMessage(simulation, "Saved");
    logDiagnostics(diagnostics);
    if (!diagnostics.failed()) return true;
    showStatusMessage(simulation, "Not saved: the log says why");
    return false;
}

std::string CampaignSession::statusMessage(const Simulation& simulation) const {
    return simulation.state().tick < statusMessageEndTick_ ? statusMessage_ : "";
}

void CampaignSession::showStatusMessage(const Simulation& simulation, std::string statusMessage) {
    constexpr Tick shownFor = 3 * ticksPerSecond;
    statusMessage_ = std::move(statusMessage);
    statusMessageEndTick_ = simulation.state().tick + shownFor;
}

} // namespace ledgehound
