#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/tools/edit_handles.hpp>

namespace ledgehound {

/// A drag of one handle. It stores names, not indices, because the shown tick may be older than the draft.
class HandleDrag {
public:
    /// `handle` must come from the shown tick.
    HandleDrag(const EditorSession& session, const EditHandle& handle, Vec2 grabPoint);

    const EditHandle& handle() const { return handle_; }
    /// Commits the value for this pointer position. `fine` uses a finer grid.
    void moveTo(EditorSession& session, Vec2 pointer, bool fine = false);
    /// What it has set, a line each, as the log writes it: "edit hunter.senses.chase_radius=8.5".
    const std::vector<std::string>& logLines() const { return logLines_; }

private:
    void dragTunableValue(EditorSession& session, Vec2 pointer, bool fine);
    void dragAbilityValue(EnemyDef& def, AbilityDef& ability, Vec2 pointer, double perTile);
    void moveActor(EditorSession& session, Vec2 feet, double perTile);
    void movePatrolPoint(EditorSession& session, Vec2 feet, double perTile);
    double computeRadiusAtPointer(Vec2 pointer) const;
    /// Sets one of the enemy's values, within its declared range.
    template <class Value> void setClampedField(EnemyDef& def, Value& target, Value value);

    EditHandle handle_;
    Vec2 grabPoint_;
    /// Empty for the player.
    std::string enemyId_;
    std::string abilityId_;
    PlacementId placementId_;
    Body body_;
    Facing facing_ = Facing::Right;
    std::vector<Vec2> patrolPoints_;
    /// Where a command last put an actor that the room does not place.
    std::optional<Vec2> lastMovePosition_;
    std::vector<std::string> logLines_;
};

} // namespace ledgehound
