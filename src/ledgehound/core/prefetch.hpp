#pragma once

#include <atomic>
#include <cstddef>
#include <span>

namespace ledgehound {

/// Tells the processor that these values will soon be used. It affects only speed.
template <class... Values> void prefetch([[maybe_unused]] const Values&... values) {
#ifdef __GNUC__
    const auto fetch = [](std::span<const std::byte> bytes) {
        constexpr std::size_t cacheLine = 64;
        for (std::size_t offset = 0; offset < bytes.size(); offset += cacheLine) __builtin_prefetch(&bytes[offset]);
        __builtin_prefetch(&bytes.back());
    };
    (fetch(std::as_bytes(std::span{&values, 1})), ...);
    // Without a side effect here, GCC drops every call of this function.
    std::atomic_signal_fence(std::memory_order_seq_cst);
#endif
}

} // namespace ledgehound
