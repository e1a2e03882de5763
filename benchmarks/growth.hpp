#pragma once

#include <benchmark/benchmark.h>

#include <ctime>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ledgehound {

/// Returns 0 if the C library does not report them.
inline double heapBytesInUse() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

struct TimeAndMemoryCost {
    double seconds = 0;
    double bytes = 0;

    /// What `work` returns is kept until its memory has been counted.
    template <class Work> void add(Work work) {
        const double before = heapBytesInUse();
        const std::clock_t start = std::clock();
        const auto kept = work();
        seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        bytes = heapBytesInUse() - before;
    }
};

/// Gives `work` an input of `count` things and one of ten times as many, and reports the ratios of their processor time
/// and of the memory that their results keep.
template <class Make, class Work> void reportScaling(benchmark::State& state, Make make, int count, Work work) {
    constexpr int times = 10;
    const auto few = make(count);
    const auto many = make(times * count);
    TimeAndMemoryCost small;
    TimeAndMemoryCost large;
    for ([[maybe_unused]] auto round : state) {
        for (int repeat = 0; repeat < times; ++repeat) small.add([&] { return work(few); });
        const double before = large.seconds;
        large.add([&] { return work(many); });
        state.SetIterationTime(large.seconds - before);
    }
    state.counters["x_time"] = times * large.seconds / small.seconds;
    if (small.bytes > 0) state.counters["x_memory"] = large.bytes / small.bytes;
}

} // namespace ledgehound

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage)
#define GROWTH(work, name, ...)                                                                                        \
    BENCHMARK_CAPTURE(work, name, __VA_ARGS__)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(2)
