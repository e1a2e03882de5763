#include <ledgehound/core/parallel.hpp>

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

#ifdef _WIN32
#include <windows.h>
#endif

#ifdef LEDGEHOUND_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace ledgehound {
namespace {

/// ThreadSanitizer cannot see the synchronisation inside a oneTBB that was built without it. So this file is also built
/// without it, and reports the synchronisation explicitly.
struct SanitizerSyncPoint {
#ifdef LEDGEHOUND_THREAD_SANITIZER
    void release() { __tsan_release(this); }
    void acquire() { __tsan_acquire(this); }
#else
    void release() {}
    void acquire() {}
#endif
};

/// oneTBB stops its workers when the last thread that used it ends. On Windows an ending thread holds a lock that they
/// need, and both would wait for ever. A DLL that holds the workers' code is then never unloaded.
void keepWorkersAlive() {
#ifdef _WIN32
    static const tbb::task_scheduler_handle handle{tbb::attach{}};
    static HMODULE module = nullptr;
    [[maybe_unused]] static const BOOL isPinned =
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                           reinterpret_cast<LPCWSTR>(&module), &module);
#endif
}

} // namespace

std::size_t threadCount() {
    return std::min(static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                    tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    if (count == 1) return work(0);
    keepWorkersAlive();
    SanitizerSyncPoint start;
    SanitizerSyncPoint end;
    start.release();
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
            start.acquire();
            work(index);
            end.release();
        });
    });
    end.acquire();
}

void runWithThreadLimit(std::size_t threads, const std::function<void()>& work) {
    keepWorkersAlive();
    tbb::task_arena{static_cast<int>(threads)}.execute(work);
}

} // namespace ledgehound
