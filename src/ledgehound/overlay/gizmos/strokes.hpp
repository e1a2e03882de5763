#pragma once

#include <ledgehound/overlay/gizmos/pen.hpp>

/// Every gizmo's line, declared once for the stage and the legend.
namespace ledgehound::strokes {

inline constexpr Color yellow = Color::hex(0xffdd55);
inline constexpr Stroke chase{yellow};
inline constexpr Stroke vision{yellow, 1.5F, 7};
inline constexpr Stroke lose{yellow, 1.5F, 2};
inline constexpr Stroke leash{Color::hex(0xc79a3a), 2.5F, 4};
inline constexpr Stroke zone{yellow, 1, 4, 0.05};

inline constexpr Stroke ineligible{Color::hex(0xf05252), 1};
inline constexpr Stroke eligible{Color::hex(0xff5a5a), 2.5F, 0, 0.14};
inline constexpr Stroke running{Color::hex(0xff9a9a), 2.5F, 6};
inline constexpr Stroke minRange{Color::hex(0xe04848), 1, 3};

inline constexpr Stroke sightClear{Color::hex(0xb6ff9e)};
inline constexpr Stroke sightBlocked{Color::hex(0xff8f8f), 1.5F, 3};

inline constexpr Stroke patrol{Color::hex(0xd9a3ff), 1.5F, 5};
inline constexpr Stroke path{Color::hex(0xffffff), 2.5F};
inline constexpr Stroke failedPath{Color::hex(0xff8f8f), 2.5F, 4};

inline constexpr Stroke floor{Color::hex(0x3fe0c5), 2.5F};
inline constexpr Stroke ladder{Color::hex(0xe8c48a), 2.5F};
inline constexpr Stroke jump{Color::hex(0x7cc4ff), 1};
inline constexpr Stroke fall{Color::hex(0xffa35c), 1};
inline constexpr Stroke drop{Color::hex(0xff8ae2), 1};
inline constexpr Stroke ladderLink{Color::hex(0xe8c48a), 1};
inline constexpr Stroke ride{Color::hex(0xb6ff9e), 2, 5};
inline constexpr Stroke teleport{Color::hex(0xc9a0ff), 2, 2};
inline constexpr Stroke deck{Color::hex(0xb6ff9e), 2.5F};
inline constexpr Stroke forbidden{Color::hex(0xff7070), 1.5F, 4};

inline constexpr Stroke reachable{ink::good, 6};
inline constexpr Stroke oneWayTrip{ink::warning, 6, 9};
inline constexpr Stroke unreachable{ink::error, 6, 3};

inline constexpr Stroke hurtBox{Color::hex(0x6fdc8c), 1};
inline constexpr Stroke comingHit{Color::hex(0xff9a3d), 1, 0, 0.08};
inline constexpr Stroke hitBox{Color::hex(0xff4f9a), 2, 0, 0.35};

inline constexpr Stroke shape{Color::hex(0xf5d0e0), 1.5F};

} // namespace ledgehound::strokes
