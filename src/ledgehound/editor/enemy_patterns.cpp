#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/editor/enemy_patterns.hpp>
#include <ledgehound/editor/references.hpp>
#include <ledgehound/editor/tools/room_edits.hpp>
#include <ledgehound/editor/valid_changes.hpp>
#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/lab/duel/duel.hpp>
#include <ledgehound/sim/history/used_data.hpp>

#include <map>

namespace ledgehound {
namespace {

constexpr double patternDemoSeconds = 15;
constexpr double newEnemyDistance = 6;

EnemyDef makePlainEnemy(std::string id) {
    return {.id = std::move(id),
            .health = {.hp = 6},
            .brain = {.engagement = EngagementMode::ApproachAttack},
            .look = {.sheet = "lancer"},
            .abilities = {
                {.id = "swing",
                 .params = {.triggerRange = {1.6}, .recovery = 0.5, .hitSize = {1.4, 0.9}, .hitOffset = {0.9, 0}}}}};
}

/// The comment that it begins with.
std::string readPatternDescription(const std::filesystem::path& file) {
    Diagnostics ignored;
    const std::string text = readText(file, ignored).value_or("");
    std::string description;
    for (const std::string_view line : splitLines(text)) {
        if (!line.starts_with('#')) break;
        description += line.substr(1);
    }
    return std::string{trimBlanks(description)};
}

/// Those of its enemies and trees that `into` lacks.
void addMissingDefinitions(const Data& from, Data& into) {
    for (const DataChange& change : diffData(into, from))
        if (change.kind == DataChange::Kind::Added && change.path == change.owner) applyDataChange(change, from, into);
}

/// Gives the enemy copies of its trees, under ids that `existing` does not have, so that editing them changes no other
/// enemy.
void copyTreesOf(EnemyDef& enemy, const std::string& oldEnemyId, Data& data, const Data& existing) {
    std::map<std::string, std::string> renamed;
    for (const std::string& oldId : listTreesOf(enemy, data)) {
        const std::string newId =
            makeUnusedName(enemy.id + (oldId.starts_with(oldEnemyId) ? oldId.substr(oldEnemyId.size()) : '_' + oldId),
                           [&](const std::string& id) { return existing.findTree(id) || data.findTree(id); });
        replaceReferences(describe(enemy), TextMeaning::Tree, oldId, newId);
        TreeDef copy = *data.findTree(oldId);
        copy.id = newId;
        data.trees.push_back(std::move(copy));
        renamed.emplace(oldId, newId);
    }
    for (TreeDef& copy : std::span{data.trees}.last(renamed.size()))
        for (const auto& [oldId, newId] : renamed) replaceReferences(describe(copy), TextMeaning::Tree, oldId, newId);
}

} // namespace

EnemyPatterns EnemyPatterns::load(const Data& own) {
    EnemyPatterns loaded{own};
    const std::string plainId =
        makeUnusedName("plain", [&](const std::string& id) { return own.findEnemy(id).valid(); });
    addMissingDefinitions({.enemies = {makePlainEnemy(plainId)}}, loaded.data);
    loaded.patterns.push_back({plainId, "Walks up to the player and swings."});

    Diagnostics ignored;
    if (const auto classic = loadData({{builtInPatternsFolder()}}, ignored)) {
        addMissingDefinitions(*classic, loaded.data);
        for (const std::filesystem::path& file : listFolder(builtInPatternsFolder() / "enemies", ignored))
            // One such as splitting_slime_small is a part of the pattern before it.
            if (const std::string id = file.stem().string();
                !own.findEnemy(id).valid() && !id.starts_with(loaded.patterns.back().id + '_'))
                loaded.patterns.push_back({id, readPatternDescription(file)});
    }
    for (const std::string_view id : own.enemyIds())
        loaded.patterns.push_back({std::string{id}, "A copy of this enemy of yours, or of the game's."});
    return loaded;
}

std::optional<Recording> EnemyPatterns::recordDemo(const std::string& patternId) const {
    const Data used = filterToUsedData(data, {patternId});
    const DuelEnemies kinds{used.findEnemy(patternId)};
    if (!isValidData(used)) return std::nullopt;
    LabJob job;
    auto duel = runDuels({used, makeDuelArena(used, kinds)}, kinds,
                         {.runs = 1, .skill = BotSkill::Novice, .seconds = patternDemoSeconds}, job);
    if (!duel || duel->evidenceReplays.empty()) return std::nullopt;
    return std::move(duel->evidenceReplays.front().recording);
}

void EnemyPatterns::addEnemy(EditorSession& session, const std::string& patternId, const std::string& newId) const {
    Data needed = filterToUsedData(data, {patternId});
    for (EnemyDef& enemy : needed.enemies) {
        replaceReferences(describe(enemy), TextMeaning::Enemy, patternId, newId);
        if (enemy.id == patternId) enemy.id = newId;
    }
    copyTreesOf(needed.enemies[needed.findEnemy(newId).index()], patternId, needed, session.draft());
    needed = filterToUsedData(needed, {newId});
    session.endUndoStep();
    const Data refused = session.draft();
    const std::vector<DataChange> refusedChanges = diffData(session.committedContent().data(), refused);
    // The new definitions may be valid only together, so they are committed without the values that were refused.
    session.discardInvalidEdits();
    addMissingDefinitions(needed, session.draft());
    session.commit();
    for (const DataChange& change : refusedChanges) applyDataChange(change, refused, session.draft());
    const Player& player = session.simulation().state().player;
    ledgehound::addEnemy(session, newId, player.body.position + mirrorByFacing({newEnemyDistance, 0}, player.facing));
    session.commitUndoStep();
}

} // namespace ledgehound
