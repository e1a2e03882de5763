#include <ledgehound/defs/changes.hpp>
#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/editing/destination.hpp>
#include <ledgehound/io/exits.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/scenarios/draft.hpp>
#include <ledgehound/io/scenarios/scenario_file.hpp>
#include <ledgehound/io/scenarios/trial.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// What a scenario can say of the things that were done from outside. It spawns only at the start.
void takeOrder(ScenarioDraft& draft, InputScript& script, const Order& order, const Recording& recording,
               const Content& content) {
    const auto* const command = std::get_if<Command>(&order.what);
    if (const auto* const god = std::get_if<SetGod>(command)) draft.def.god = god->god;
    if (const auto* const move = std::get_if<MoveActor>(command); move && move->actor == playerId)
        script.teleports[order.tick].to = move->to;
    if (const auto* const spawn = std::get_if<SpawnEnemy>(command)) {
        const Data then = recording.editionAt(order.tick + 1).data();
        if (spawn->kind.index() >= then.enemies.size()) return;
        const EnemyDef& enemy = then.enemy(spawn->kind);
        const Terrain& terrain = content.atlas().terrain();
        const bool fits = terrain.fits(Box::standingAt(spawn->at, enemy.body.size));
        const Vec2 at = fits ? spawn->at : terrain.nearestFit(spawn->at, enemy.body.size).value_or(spawn->at);
        draft.def.spawns.push_back({.id = enemy.id, .at = at, .facing = spawn->facing});
    }
}

void takeRun(ScenarioDraft& draft, const Recording& recording, Tick until, const Content& content) {
    const Setup& setup = recording.setup;
    draft.def = {.name = content.room().name,
                 .seconds = std::round(secondsIn(until) * 1000) / 1000,
                 .seed = static_cast<double>(setup.seed),
                 .difficulty = setup.difficulty,
                 .god = setup.god,
                 .placed = setup.placed,
                 .spawns = setup.spawns};
    draft.playerAt = setup.playerAt;
    InputScript script;
    for (const Press& press : recording.presses)
        if (press.tick < until) script.buttons[press.tick] = press.held;
    for (const Order& order : recording.orders)
        if (order.tick < until) takeOrder(draft, script, order, recording, content);
    draft.def.input = textOf(script);
}

/// A setting reaches the enemies that extend its owner, which an edit does not, so it may take another to undo that.
bool takeValues(ScenarioDraft& draft, const Data& wanted, Diagnostics& diagnostics) {
    for (;;) {
        DataOptions options = draft.data;
        for (const auto& [path, value] : draft.settings) options.settings.push_back(fmt::format("{}={}", path, value));
        const auto loaded = loadData(options, diagnostics);
        if (!loaded) return false;
        const std::size_t known = draft.settings.size();
        const std::vector<DataChange> changes = changesBetween(*loaded, wanted);
        for (const DataChange& change : changes)
            if (change.kind == DataChange::Kind::Value) draft.settings.emplace(change.path, change.value);
        if (draft.settings.size() > known) continue;
        for (const DataChange& change : changes)
            draft.caveats.push_back(
                fmt::format("A scenario cannot carry the change to {}: save your edits first.", change.path));
        return true;
    }
}

/// By its name or its path, if the file has it as it is.
void takeRoom(ScenarioDraft& draft, const Content& content, const Workplace& workplace) {
    RoomOptions options{draft.data};
    options.data.level.level = workplace.options.data.level.level;
    if (draft.def.placed) options.expectEnemiesOf(content.data());
    Diagnostics ignored;
    const auto stored = loadRoom(workplace.roomFile, options, ignored);
    if (!stored || tomlOf(*stored) != tomlOf(content.room())) {
        draft.room = content.room();
        return;
    }
    const fs::path id = roomIdOf(workplace.roomFile, options);
    draft.def.room = (id.is_absolute() ? id.lexically_proximate(resolved(draft.folder)) : id).generic_string();
    draft.def.level = options.data.level.level;
}

void compareRuns(ScenarioDraft& draft, const Recording& own, const Recording& played) {
    const auto differing = std::ranges::mismatch(own.checks, played.checks).in1;
    if (differing == own.checks.end()) return;
    const auto tick = static_cast<Tick>(differing - own.checks.begin());
    draft.caveats.push_back(
        fmt::format("From tick {} ({:.1f} s) it runs differently from the time line. A scenario starts afresh, with "
                    "every edit and spawn in force and no enemy dragged. The list is of what it really does.",
                    tick, secondsIn(tick)));
}

} // namespace

std::optional<ScenarioDraft> draftScenario(const Recording& recording, Tick until, const Content& content,
                                           const Workplace& workplace, const fs::path& folder,
                                           Diagnostics& diagnostics) {
    ScenarioDraft draft{folder, {.folders = workplace.options.data.folders}};
    until = std::min(until, recording.length());
    if (until <= 0) {
        diagnostics.error({folder.string()}, "nothing has happened yet: play a little, or scrub to a later tick");
        return std::nullopt;
    }
    takeRun(draft, recording, until, content);
    if (!takeValues(draft, content.data(), diagnostics)) return std::nullopt;
    takeRoom(draft, content, workplace);

    // It must expect something to be read at all, and must be read and run to learn what to expect.
    draft.suggestions = {{{.who = std::string{word::player}, .verb = Verb::Dies}, true}};
    const auto scenario = parseScenario(draft.text(), draft.file(), draft.data, diagnostics);
    if (!scenario) {
        for (const std::string& caveat : draft.caveats) diagnostics.warn({folder.string()}, caveat);
        return std::nullopt;
    }
    const Trial trial = runScenario(*scenario, diagnostics);
    compareRuns(draft, trial.recording, recording);
    draft.suggestions = suggestionsFor(scenario->content, trial.recording);
    return draft;
}

bool saveScenario(const ScenarioDraft& draft, Diagnostics& diagnostics) {
    const std::string text = draft.text();
    const std::size_t earlierErrors = diagnostics.errorCount();
    const auto scenario = parseScenario(text, draft.file(), draft.data, diagnostics);
    if (!scenario) return false;
    const Trial trial = runScenario(*scenario, diagnostics);
    for (const Diagnostic& failure : trial.failures) diagnostics.add(failure);
    return diagnostics.errorCount() == earlierErrors && editing::staysInData(draft.file(), draft.data, diagnostics) &&
           writeAtomically(draft.file(), text, diagnostics);
}

} // namespace ledgehound
