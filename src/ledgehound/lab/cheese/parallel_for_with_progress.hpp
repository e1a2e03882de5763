#pragma once

#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/lab_types.hpp>

namespace ledgehound {

/// Calls `work` with each index below `count`, on every core, and advances the job by `steps` in all.
template <class Work>
void parallelForWithProgress(std::size_t count, LabJob& job, std::size_t steps, const Work& work) {
    if (count == 0) job.advance(steps);
    parallelFor(count, [&](std::size_t index) {
        if (!job.cancelled()) work(index);
        job.advance(steps * (index + 1) / count - steps * index / count);
    });
}

} // namespace ledgehound
