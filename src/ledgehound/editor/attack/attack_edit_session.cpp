#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/attack/attack_edit_session.hpp>

namespace ledgehound {
namespace {

/// By then the dummy has turned to face the attacker.
constexpr Tick firstAttackPreviewTick = 2;

} // namespace

void AttackEditSession::update(const EditorSession& session, const std::string& enemyId,
                               const EditorSelection& selection, std::optional<StagePreview>& stage) {
    const bool ownsStage = !stage || stage->subject() == StagePreview::Subject::Attack;
    if (auto input = stage && ownsStage ? stage->takeRecordedInput() : std::nullopt) {
        dummy.recordedInput = std::move(*input);
        dummy.behavior = DummyBehavior::Repeat;
    }
    const Data& data = session.committedContent().data();
    const ArchetypeId kind = data.findEnemy(enemyId);
    const bool isSameEnemy = enemy_ && enemy_->id == enemyId;
    AbilityId ability = kind.valid() ? selection.selectedAbilityOf(data.enemy(kind)) : AbilityId{};
    // A part or a reaction is edited beside the ability that was open.
    if (isSameEnemy && ability.valid() && !isDataPathWithin(selection.selectedItem, "ability") &&
        abilityId_.index() < data.enemy(kind).abilities.size())
        ability = abilityId_;

    const bool isSameAbility = isSameEnemy && ability == abilityId_;
    const bool isOutdated = !isSameAbility || revision_ != session.revision() || dummy != previewedDummy_;
    if (isOutdated) {
        if (!isSameAbility) dummy.distance.reset();
        enemy_ = kind.valid() ? std::optional{data.enemy(kind)} : std::nullopt;
        abilityId_ = ability;
        revision_ = session.revision();
        previewedDummy_ = dummy;
        preview_ =
            ability.valid() ? previewAttack(data, enemyId, enemy_->abilities[ability.index()].id, dummy) : std::nullopt;
        rows_ = preview_ ? editor().listRows() : std::vector<TrackRow>{};
        areBoundsOutdated_ = true;
    }
    // The camera holds still during a drag.
    if (preview_ && !edit_ && std::exchange(areBoundsOutdated_, false)) bounds_ = preview_->computeBounds();
    if (ownsStage && (isOutdated || !stage)) putOnStage(stage, isSameAbility);
    if (ownsStage && stage) stage->framedArea = bounds_;
}

void AttackEditSession::putOnStage(std::optional<StagePreview>& stage, bool isSameAbility) {
    if (!preview_) return stage.reset();
    StagePreview next{StagePreview::Subject::Attack, enemy_->abilities[abilityId_.index()].id, preview_->recording,
                      firstAttackPreviewTick};
    if (stage) next.session().setSpeed(stage->session().speed());
    if (stage && isSameAbility) {
        next.seek(stage->now());
        next.session().setPaused(stage->session().paused());
    }
    stage.emplace(std::move(next));
}

void AttackEditSession::beginEdit(const EditorSession& session) {
    edit_ = {*enemy_, abilityId_, *preview_, session.draft(),
             diffData(session.committedContent().data(), session.draft())};
}

void AttackEditSession::applyEdit(EditorSession& session, Change change) const {
    const ArchetypeId kind = session.draft().findEnemy(edit_->enemy.id);
    if (!kind.valid()) return;
    EnemyDef changed = edit_->enemy;
    change({changed, edit_->ability}, edit_->preview);
    if (changed == session.draft().enemy(kind)) return;
    session.draft().enemies[kind.index()] = std::move(changed);
    for (const DataChange& refused : edit_->refusedChanges) applyDataChange(refused, edit_->draft, session.draft());
    session.commit();
}

void AttackEditSession::endEdit(EditorSession& session) {
    edit_.reset();
    const std::size_t before = session.undoStack().currentIndex();
    session.endUndoStep();
    if (session.undoStack().currentIndex() != before) logInfo("edit " + session.undoStack().names().back());
}

void AttackEditSession::edit(EditorSession& session, Change change) {
    beginEdit(session);
    applyEdit(session, change);
    endEdit(session);
}

} // namespace ledgehound
