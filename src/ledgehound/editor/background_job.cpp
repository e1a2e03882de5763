#include <ledgehound/core/parallel.hpp>
#include <ledgehound/editor/background_job.hpp>

namespace ledgehound {

void runOnSpareCores(const std::function<void()>& work) {
    runWithThreadLimit(std::max<std::size_t>(threadCount(), 2) - 1, work);
}

} // namespace ledgehound
