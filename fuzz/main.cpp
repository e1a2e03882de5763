#include "harness.hpp"

#include <tbb/global_control.h>

#include <array>
#include <cstdint>
#include <span>

namespace ledgehound::fuzz {
namespace {

struct Target {
    std::string_view name;
    void (*read)(std::string_view bytes);
};

constexpr std::array targets{Target{"grids", readGrid},     Target{"rooms", readRoom},
                             Target{"enemies", readEnemy},  Target{"trees", readTree},
                             Target{"tiled", readTiled},    Target{"ldtk", readLdtk},
                             Target{"scripts", readScript}, Target{"scenarios", readScenario},
                             Target{"saves", readSave},     Target{"replays", readReplay}};

const Target* chosen = nullptr;

/// libFuzzer leaves alone the flags that begin with two dashes.
void choose(std::span<char*> arguments) {
    for (const std::string_view argument : arguments)
        for (const Target& target : targets)
            if (argument.starts_with("--") && argument.substr(2) == target.name) chosen = &target;
    require(chosen != nullptr, "a flag names the reader, such as --grids");
}

} // namespace
} // namespace ledgehound::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls these by name.

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    // With threads, one input would cover different code each time.
    static const tbb::global_control alone{tbb::global_control::max_allowed_parallelism, 1};
    ledgehound::fuzz::choose({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    ledgehound::fuzz::chosen->read({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
