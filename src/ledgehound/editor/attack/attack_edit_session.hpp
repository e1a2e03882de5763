#pragma once

#include <ledgehound/core/function_ref.hpp>
#include <ledgehound/editor/attack/attack_preview.hpp>
#include <ledgehound/editor/attack/track_edits.hpp>
#include <ledgehound/editor/documents/three_way_merge.hpp>
#include <ledgehound/editor/stage_preview.hpp>

namespace ledgehound {

/// The ability that is open in the attack editor. It keeps a preview of it up to date and on the stage, and edits it.
class AttackEditSession {
public:
    using Change = FunctionRef<void(const AbilityEditor&, const AttackPreview&)>;

    DummyOptions dummy;

    /// Follows the selection and the edits. A finding or a pattern that is on the stage is left there.
    void update(const EditorSession& session, const std::string& enemyId, const EditorSelection& selection,
                std::optional<StagePreview>& stage);

    /// Null if there is no such enemy.
    const EnemyDef* enemy() const { return enemy_ ? &*enemy_ : nullptr; }
    AbilityId abilityId() const { return abilityId_; }
    /// Null if the enemy has no ability, or it does not begin.
    const AttackPreview* preview() const { return preview_ ? &*preview_ : nullptr; }
    /// These need a preview. Changes through this editor are not kept.
    AbilityEditor editor() { return {*enemy_, abilityId_}; }
    std::span<const TrackRow> rows() const { return rows_; }

    /// Each `applyEdit` commits a change to the enemy as it was at `beginEdit`, so a drag can be taken back.
    void beginEdit(const EditorSession& session);
    void applyEdit(EditorSession& session, Change change) const;
    /// Makes it one undo step, and logs it.
    void endEdit(EditorSession& session);
    bool isEditing() const { return edit_.has_value(); }
    void edit(EditorSession& session, Change change);

private:
    struct EditStart {
        EnemyDef enemy;
        AbilityId ability;
        AttackPreview preview;
        /// The values that were typed and refused, which stay in the draft.
        Data draft;
        std::vector<DataChange> refusedChanges;
    };

    void putOnStage(std::optional<StagePreview>& stage, bool isSameAbility);

    std::optional<EnemyDef> enemy_;
    AbilityId abilityId_;
    std::vector<TrackRow> rows_;
    std::optional<AttackPreview> preview_;
    /// What the preview was made from.
    std::optional<int> revision_;
    DummyOptions previewedDummy_;
    Box bounds_;
    bool areBoundsOutdated_ = true;
    std::optional<EditStart> edit_;
};

} // namespace ledgehound
