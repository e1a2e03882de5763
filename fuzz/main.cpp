#include "harness.hpp"

#include <tbb/global_control.h>

#include <array>
#include <cstdint>
#include <span>

namespace ledgehound::fuzz {
namespace {

struct FuzzTarget {
    std::string_view name;
    void (*read)(std::string_view bytes);
};

constexpr std::array targets{
    FuzzTarget{"grids", readGrid},     FuzzTarget{"rooms", readRoom},         FuzzTarget{"enemies", readEnemy},
    FuzzTarget{"trees", readTree},     FuzzTarget{"tiled", readTiled},        FuzzTarget{"ldtk", readLdtk},
    FuzzTarget{"scripts", readScript}, FuzzTarget{"scenarios", readScenario}, FuzzTarget{"saves", readSave},
    FuzzTarget{"replays", readReplay}, FuzzTarget{"calls", makeHostCalls}};

const FuzzTarget* selectedTarget = nullptr;

/// libFuzzer leaves alone the flags that begin with two dashes.
void selectTarget(std::span<char*> arguments) {
    for (const std::string_view argument : arguments)
        for (const FuzzTarget& target : targets)
            if (argument.starts_with("--") && argument.substr(2) == target.name) selectedTarget = &target;
    require(selectedTarget != nullptr, "a flag names the reader, such as --grids");
}

} // namespace
} // namespace ledgehound::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer calls these by name.

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    // With threads, one input would cover different code each time.
    static const tbb::global_control alone{tbb::global_control::max_allowed_parallelism, 1};
    ledgehound::fuzz::selectTarget({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    ledgehound::fuzz::selectedTarget->read({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
