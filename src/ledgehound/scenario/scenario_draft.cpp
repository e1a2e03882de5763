#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/io/data/room_exits.hpp>
#include <ledgehound/io/editing/save_destination.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/toml/write_toml.hpp>
#include <ledgehound/scenario/run_scenario.hpp>
#include <ledgehound/scenario/scenario_draft.hpp>
#include <ledgehound/scenario/scenario_file.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// Adds a recorded command, if a scenario can express it. A scenario spawns enemies only at the start.
void addCommandToDraft(ScenarioDraft& draft, InputScript& script, const RecordedCommand& order,
                       const Recording& recording, const Content& content) {
    const auto* const command = std::get_if<Command>(&order.commandOrEdit);
    if (const auto* const god = std::get_if<SetGodMode>(command)) draft.def.god = god->god;
    if (const auto* const move = std::get_if<MoveActor>(command); move && move->actor == playerId)
        script.teleports[order.tick].to = move->to;
    if (const auto* const spawn = std::get_if<SpawnEnemy>(command)) {
        const Data then = recording.contentVersionAt(order.tick + 1).data();
        if (spawn->kind.index() >= then.enemies.size()) return;
        const EnemyDef& enemy = then.enemy(spawn->kind);
        const Terrain& terrain = content.atlas().terrain();
        const bool fits = terrain.fits(Box::fromFeet(spawn->at, enemy.body.size));
        const Vec2 at = fits ? spawn->at : terrain.findNearestFit(spawn->at, enemy.body.size).value_or(spawn->at);
        draft.def.spawns.push_back({.id = enemy.id, .at = at, .facing = spawn->facing});
    }
}

void addRecordingToDraft(ScenarioDraft& draft, const Recording& recording, Tick until, const Content& content) {
    const Setup& setup = recording.setup;
    draft.def = {.name = content.room().name,
                 .hero = draft.data.hero,
                 .seconds = std::round(secondsIn(until) * 1000) / 1000,
                 .seed = static_cast<double>(setup.seed),
                 .difficulty = setup.difficulty,
                 .god = setup.god,
                 .placed = setup.placed,
                 .spawns = setup.spawns};
    draft.playerAt = setup.playerAt;
    InputScript script;
    for (const InputChange& press : recording.inputChanges)
        if (press.tick < until) script.buttons[press.tick] = press.held;
    for (const RecordedCommand& order : recording.commands)
        if (order.tick < until) addCommandToDraft(draft, script, order, recording, content);
    draft.def.input = formatInputScript(script);
}

/// A setting reaches the enemies that extend its owner, which an edit does not, so it may take another to undo that.
bool addOverridesToDraft(ScenarioDraft& draft, const Data& wanted, Diagnostics& diagnostics) {
    for (;;) {
        DataOptions options = draft.data;
        for (const auto& [path, value] : draft.valueOverrides)
            options.settings.push_back(fmt::format("{}={}", path, value));
        const auto loaded = loadData(options, diagnostics);
        if (!loaded) return false;
        const std::size_t known = draft.valueOverrides.size();
        const std::vector<DataChange> changes = diffData(*loaded, wanted);
        for (const DataChange& change : changes)
            if (change.kind == DataChange::Kind::Value) draft.valueOverrides.emplace(change.path, change.value);
        if (draft.valueOverrides.size() > known) continue;
        for (const DataChange& change : changes)
            draft.differencesFromRecording.push_back(
                fmt::format("A scenario cannot carry the change to {}: save your edits first.", change.path));
        return true;
    }
}

/// By its name or its path, if the file has it as it is.
void addRoomToDraft(ScenarioDraft& draft, const Content& content, const ProjectPaths& projectPaths) {
    RoomOptions options{draft.data};
    options.data.importOptions.levelName = projectPaths.options.data.importOptions.levelName;
    if (draft.def.placed) options.setKnownEnemies(content.data());
    Diagnostics ignored;
    const auto stored = loadRoom(projectPaths.roomFile, options, ignored);
    if (!stored || toToml(*stored) != toToml(content.room())) {
        draft.embeddedRoom = content.room();
        return;
    }
    const fs::path id = roomIdForFile(projectPaths.roomFile, options);
    draft.def.room = (id.is_absolute() ? id.lexically_proximate(canonicalPath(draft.folder)) : id).generic_string();
    draft.def.level = options.data.importOptions.levelName;
}

void warnIfRunsDiverge(ScenarioDraft& draft, const Recording& own, const Recording& played) {
    const auto differing = std::ranges::mismatch(own.checksums, played.checksums).in1;
    if (differing == own.checksums.end()) return;
    const auto tick = static_cast<Tick>(differing - own.checksums.begin());
    draft.differencesFromRecording.push_back(
        fmt::format("From tick {} ({:.1f} s) it runs differently from the timeline. A scenario starts afresh, with "
                    "every edit and spawn in force and no enemy dragged. The list is of what it really does.",
                    tick, secondsIn(tick)));
}

} // namespace

std::optional<ScenarioDraft> createScenarioDraft(const Recording& recording, Tick until, const Content& content,
                                                 const ProjectPaths& projectPaths, const fs::path& folder,
                                                 Diagnostics& diagnostics) {
    ScenarioDraft draft{folder, {.folders = projectPaths.options.data.folders, .hero = projectPaths.options.data.hero}};
    until = std::min(until, recording.length());
    if (until <= 0) {
        diagnostics.error({folder.string()}, "nothing has happened yet: play a little, or scrub to a later tick");
        return std::nullopt;
    }
    addRecordingToDraft(draft, recording, until, content);
    if (!addOverridesToDraft(draft, content.data(), diagnostics)) return std::nullopt;
    addRoomToDraft(draft, content, projectPaths);

    // It must expect something to be read at all, and must be read and run to learn what to expect.
    draft.suggestions = {{{.who = std::string{keyword::player}, .verb = ExpectationVerb::Dies}, true}};
    const auto scenario = parseScenario(draft.text(), draft.file(), draft.data, diagnostics);
    if (!scenario) {
        for (const std::string& caveat : draft.differencesFromRecording) diagnostics.warn({folder.string()}, caveat);
        return std::nullopt;
    }
    const ScenarioRunResult scenarioRun = runScenario(*scenario, diagnostics);
    warnIfRunsDiverge(draft, scenarioRun.recording, recording);
    draft.suggestions = suggestExpectations(scenario->content, scenarioRun.recording);
    return draft;
}

bool saveScenario(const ScenarioDraft& draft, Diagnostics& diagnostics) {
    const std::string text = draft.text();
    const std::size_t earlierErrors = diagnostics.errorCount();
    const auto scenario = parseScenario(text, draft.file(), draft.data, diagnostics);
    if (!scenario) return false;
    const ScenarioRunResult scenarioRun = runScenario(*scenario, diagnostics);
    for (const Diagnostic& failure : scenarioRun.failures) diagnostics.add(failure);
    return diagnostics.errorCount() == earlierErrors &&
           editing::checkStaysInDataFolders(draft.file(), draft.data, diagnostics) &&
           writeAtomically(draft.file(), text, diagnostics);
}

} // namespace ledgehound
