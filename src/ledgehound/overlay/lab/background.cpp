#include <ledgehound/overlay/lab/background.hpp>

#include <tbb/task_arena.h>

namespace ledgehound {

void besideTheGame(const std::function<void()>& work) {
    tbb::task_arena{std::max(1, tbb::this_task_arena::max_concurrency() - 1)}.execute(work);
}

} // namespace ledgehound
