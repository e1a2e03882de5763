#pragma once

#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/handling/handles.hpp>

namespace ledgehound {

/// A handle on its way. It keeps what it needs by name, since the tick that is shown may be older than the draft.
class Drag {
public:
    /// `handle` must be one of the shown tick's.
    Drag(const Bench& bench, const Handle& handle, Vec2 grabbedAt);

    const Handle& handle() const { return handle_; }
    /// Commits what the pointer's place means, in finer steps if asked.
    void moveTo(Bench& bench, Vec2 pointer, bool fine = false);
    /// What it has set, a line each, as the log writes it: "edit hunter.senses.chase_radius=8.5".
    const std::vector<std::string>& outcome() const { return outcome_; }

private:
    void tune(Bench& bench, Vec2 pointer, bool fine);
    void tuneAbility(EnemyDef& def, Technique& technique, Vec2 pointer, double perTile);
    void moveActor(Bench& bench, Vec2 feet, double perTile);
    void movePatrolPoint(Bench& bench, Vec2 feet, double perTile);
    double radiusAt(Vec2 pointer) const;
    /// Sets one of the enemy's values, within its declared range.
    template <class Value> void set(EnemyDef& def, Value& target, Value value);

    Handle handle_;
    Vec2 grabbedAt_;
    /// Empty for the player.
    std::string kind_;
    std::string ability_;
    PlacementId placement_;
    Body body_;
    Facing facing_ = Facing::Right;
    std::vector<Vec2> patrol_;
    /// Where a command last put an actor that the room does not place.
    std::optional<Vec2> movedTo_;
    std::vector<std::string> outcome_;
};

} // namespace ledgehound
