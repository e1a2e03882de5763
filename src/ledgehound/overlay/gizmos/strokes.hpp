#pragma once

#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>

/// Every gizmo's line, declared once for the viewport and the legend.
namespace ledgehound::strokes {

inline constexpr Color yellow = Color::hex(0xffdd55);
inline constexpr GizmoStroke chase{yellow};
inline constexpr GizmoStroke vision{yellow, 1.5F, 7};
inline constexpr GizmoStroke lose{yellow, 1.5F, 2};
inline constexpr GizmoStroke leash{Color::hex(0xc79a3a), 2.5F, 4};
inline constexpr GizmoStroke zone{yellow, 1, 4, 0.05};

inline constexpr GizmoStroke ineligible{Color::hex(0xf05252), 1};
inline constexpr GizmoStroke eligible{Color::hex(0xff5a5a), 2.5F, 0, 0.14};
inline constexpr GizmoStroke running{Color::hex(0xff9a9a), 2.5F, 6};
inline constexpr GizmoStroke minRange{Color::hex(0xe04848), 1, 3};

inline constexpr GizmoStroke sightClear{Color::hex(0xb6ff9e)};
inline constexpr GizmoStroke sightBlocked{Color::hex(0xff8f8f), 1.5F, 3};

inline constexpr GizmoStroke patrol{Color::hex(0xd9a3ff), 1.5F, 5};
inline constexpr GizmoStroke path{Color::hex(0xffffff), 2.5F};
inline constexpr GizmoStroke failedPath{Color::hex(0xff8f8f), 2.5F, 4};

inline constexpr GizmoStroke floor{Color::hex(0x3fe0c5), 2.5F};
inline constexpr GizmoStroke ladder{Color::hex(0xe8c48a), 2.5F};
inline constexpr GizmoStroke jump{Color::hex(0x7cc4ff), 1};
inline constexpr GizmoStroke fall{Color::hex(0xffa35c), 1};
inline constexpr GizmoStroke drop{Color::hex(0xff8ae2), 1};
inline constexpr GizmoStroke ladderLink{Color::hex(0xe8c48a), 1};
inline constexpr GizmoStroke ride{Color::hex(0xb6ff9e), 2, 5};
inline constexpr GizmoStroke teleport{Color::hex(0xc9a0ff), 2, 2};
inline constexpr GizmoStroke movingPlatform{Color::hex(0xb6ff9e), 2.5F};
inline constexpr GizmoStroke forbidden{Color::hex(0xff7070), 1.5F, 4};

inline constexpr GizmoStroke reachable{ui_colors::good, 6};
inline constexpr GizmoStroke reachableOneWay{ui_colors::warning, 6, 9};
inline constexpr GizmoStroke unreachable{ui_colors::error, 6, 3};

inline constexpr GizmoStroke hurtBox{Color::hex(0x6fdc8c), 1};
inline constexpr GizmoStroke windupHitBox{Color::hex(0xff9a3d), 1, 0, 0.08};
inline constexpr GizmoStroke hitBox{Color::hex(0xff4f9a), 2, 0, 0.35};

inline constexpr GizmoStroke shape{Color::hex(0xf5d0e0), 1.5F};

} // namespace ledgehound::strokes
