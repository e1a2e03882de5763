#pragma once

#include <ledgehound/core/random.hpp>

#include <bit>

namespace ledgehound {

/// Hashes numbers into 64 bits, with the same result on every machine.
template <class... Numbers> constexpr std::uint64_t hashCombine(std::uint64_t hash, Numbers... numbers) {
    ((hash = mixBits(hash + std::bit_cast<std::uint64_t>(static_cast<double>(numbers) + 0.0) + 1)), ...);
    return hash;
}

} // namespace ledgehound
