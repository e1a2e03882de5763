#include <ledgehound/core/log.hpp>
#include <ledgehound/lab/lab_types.hpp>
#include <ledgehound/overlay/editor_context.hpp>

namespace ledgehound {

void EditorContext::remapSelection() const {
    selection.remapSelectionAfterDataChange(session.draft(), session.simulation().content().data());
    selection.followEnemyIntoNewRun(session.simulation(), session.resetCount());
}

void EditorContext::finishEdit(const std::string& done) const {
    if (done.empty()) return;
    session.commitUndoStep(done);
    logInfo(done);
    remapSelection();
}

std::string EditorContext::selectedEnemyId() const {
    if (const TunableOwner owner = selection.tuningTarget;
        owner.role == TunableOwner::Role::Enemy && !session.draft().enemy(owner.kind).isProp())
        return session.draft().enemy(owner.kind).id;
    return selection.navMeshArchetype.valid()
               ? session.simulation().content().data().enemy(selection.navMeshArchetype).id
               : "";
}

void EditorContext::selectEnemy(std::string_view enemyId, std::string item) const {
    remapSelection();
    const ArchetypeId kind = session.draft().findEnemy(enemyId);
    if (!kind.valid()) return;
    const Simulation& simulation = session.simulation();
    const auto isOfKind = [&](const Enemy& enemy) { return simulation.getEnemyDef(enemy).id == enemyId; };
    if (const Enemy* const inspected = simulation.state().find(selection.inspectedActor);
        !inspected || !isOfKind(*inspected)) {
        const auto first = std::ranges::find_if(simulation.state().enemies, isOfKind);
        selection.inspectedActor = first == simulation.state().enemies.end() ? ActorId{} : first->id;
        selection.lastGroundedPosition.reset();
    }
    selection.selectForTuning(TunableOwner::enemy(kind), std::move(item));
}

void EditorContext::selectTree(std::string_view treeId, std::string node) const {
    remapSelection();
    if (const auto owner = findTunableOwner(TreeDef{std::string{treeId}}.owner(), session.draft()))
        selection.selectForTuning(*owner, std::move(node));
}

void EditorContext::watch(const EvidenceReplay& replay) const {
    preview.emplace(StagePreview::Subject::Finding, replay.description, replay.recording, replay.firstShownTick);
    logInfo("watch " + replay.name);
}

} // namespace ledgehound
