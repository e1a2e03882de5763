#pragma once

#include <ledgehound/core/enum_names.hpp>

#include <cstdint>

namespace ledgehound {

/// An arrangement of the panels that suits one job.
enum class LayoutPreset : std::uint8_t { Play, Attacks, Trees, Rooms, Lab };
constexpr auto enumValueNames(LayoutPreset) { return names("Playing", "Attacks", "Trees", "Rooms", "Lab"); }

} // namespace ledgehound
