#pragma once

#include <ledgehound/core/profiler.hpp>

namespace ledgehound {

/// Where a frame's time goes, by profiler scope. It records only while it is being drawn.
class ProfilerPanel {
public:
    /// Call in each frame that shows it, inside a window.
    void draw();
    /// Call in each frame that does not.
    void stopRecording() { profiler_.record(false); }

private:
    void drawChildScopeRows(int parent, int depth) const;

    Profiler profiler_;
    int framesInCurrentBatch_ = 0;
    /// The totals of the last whole batch of frames, so that the numbers hold still long enough to read.
    std::vector<Profiler::Entry> displayedEntries_;
};

} // namespace ledgehound
