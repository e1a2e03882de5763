#pragma once

#include <cstdint>

namespace ledgehound {

/// SplitMix64's finaliser: every bit of the result depends on every bit of `bits`.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// A stream of random numbers in one word of plain data. Unlike <random>'s distributions, it draws the same numbers
/// with every standard library.
struct Random {
    std::uint64_t state = 0;

    static constexpr Random fromSeedAndStream(std::uint64_t seed, std::uint64_t number) {
        return {mixBits(mixBits(seed) + number)};
    }

    constexpr std::uint64_t next() { return mixBits(state += 0x9e3779b97f4a7c15U); }
    /// In [0, 1).
    constexpr double nextDouble() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * nextDouble(); }
    /// From `low` to `high`, both included.
    constexpr int intBetween(int low, int high) { return low + static_cast<int>(nextDouble() * (high - low + 1)); }
    constexpr bool chance(double probability) { return nextDouble() < probability; }
};

} // namespace ledgehound
