#pragma once

#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/focus.hpp>

#include <map>

namespace ledgehound {

class Keeping;
struct Form;

/// A widget for every value of one owner, made from its `describe` table, and the draft's errors and warnings.
class TuningPanel {
public:
    /// With `keeping`, changed values are marked and can be reverted, and an enemy can be saved as a new one.
    void draw(const Box& area, Bench& bench, Focus& focus, Keeping* keeping = nullptr);
    /// Ends an edit that is under way: puts it in force as one step for undo, and logs where it ended.
    void settle(Bench& bench);
    /// Puts in force, and logs, a change that something else has made to the draft.
    void adopt(Bench& bench) {
        dirty_ = true;
        settle(bench);
    }

private:
    void commit(Bench& bench);
    /// Draws the button that adds an ability, and adds, duplicates or removes one as asked.
    void reshape(std::vector<AbilityDef>& abilities, const std::string& owner, const Form& form);

    std::string query_;
    /// The draft has a change that is not yet committed. Half-typed text waits, so that 12 is never 1 on the way.
    bool dirty_ = false;
    bool unsettled_ = false;
    /// The path of an ability that has just been added, to scroll to.
    std::string sought_;
    /// By path. A drag makes an edit each frame, and only its last is logged.
    std::map<std::string, std::string> unlogged_;
};

} // namespace ledgehound
