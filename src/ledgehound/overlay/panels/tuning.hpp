#pragma once

#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/focus.hpp>

#include <map>

namespace ledgehound {

/// A widget for every value of one owner, made from its `describe` table, and the draft's errors and warnings.
class TuningPanel {
public:
    void draw(const Box& area, Bench& bench, Focus& focus);
    /// Ends an edit that is under way: puts it in force, and logs where it ended.
    void settle(Bench& bench);
    /// Puts in force, and logs, a change that something else has made to the draft.
    void adopt(Bench& bench) {
        dirty_ = true;
        settle(bench);
    }

private:
    void commit(Bench& bench);

    std::string query_;
    /// The draft has a change that is not yet committed. Half-typed text waits, so that 12 is never 1 on the way.
    bool dirty_ = false;
    /// By path. A drag makes an edit each frame, and only its last is logged.
    std::map<std::string, std::string> unlogged_;
};

} // namespace ledgehound
