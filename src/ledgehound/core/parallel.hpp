#pragma once

#include <cstddef>
#include <functional>

namespace ledgehound {

/// How many threads `parallelFor` would use, if it were called here.
std::size_t threadCount();

/// Does `work` for each index below `count` on oneTBB's threads, the caller's among them, and waits for it. The caller
/// is handed no other work meanwhile, so it may hold a lock. Pass `std::ref(work)` where nothing may be allocated.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

/// Runs `work` on this thread, and lets the parallel loops in it use at most this many threads.
void runWithThreadLimit(std::size_t threads, const std::function<void()>& work);

} // namespace ledgehound
