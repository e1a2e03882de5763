#pragma once

#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>

/// Every gizmo's line, declared once for the viewport and the legend.
namespace ledgehound::strokes {

inline constexpr Color yellow = Color::fromHex(0xffdd55);
inline constexpr GizmoStroke chaseRadius{yellow};
inline constexpr GizmoStroke visionRadius{yellow, 1.5F, 7};
inline constexpr GizmoStroke loseTargetRadius{yellow, 1.5F, 2};
inline constexpr GizmoStroke leashRadius{Color::fromHex(0xc79a3a), 2.5F, 4};
inline constexpr GizmoStroke activationZone{yellow, 1, 4, 0.05};

inline constexpr GizmoStroke ineligibleAttackRange{Color::fromHex(0xb4bfd4), 1};
inline constexpr GizmoStroke eligibleAttackRange{ui_colors::good, 2.5F, 0, 0.08};
inline constexpr GizmoStroke runningAttackRange{ui_colors::text, 2, 6};
inline constexpr GizmoStroke minRange{Color::fromHex(0xb4bfd4), 1, 3};

inline constexpr GizmoStroke sightClear{Color::fromHex(0xb6ff9e)};
inline constexpr GizmoStroke sightBlocked{Color::fromHex(0xff8f8f), 1.5F, 3};

inline constexpr GizmoStroke patrol{Color::fromHex(0xd9a3ff), 1.5F, 5};
inline constexpr GizmoStroke path{Color::fromHex(0xffffff), 2.5F};
inline constexpr GizmoStroke failedPath{Color::fromHex(0xff8f8f), 2.5F, 4};

inline constexpr GizmoStroke floorSurface{Color::fromHex(0x3fe0c5), 2.5F};
inline constexpr GizmoStroke ladderSurface{Color::fromHex(0xe8c48a), 2.5F};
inline constexpr GizmoStroke jumpLink{Color::fromHex(0x7cc4ff), 1};
inline constexpr GizmoStroke airJumpLink{Color::fromHex(0xfff07a), 1};
inline constexpr GizmoStroke wallLink{Color::fromHex(0xff7ab0), 1};
inline constexpr GizmoStroke fallLink{Color::fromHex(0xffa35c), 1};
inline constexpr GizmoStroke dropLink{Color::fromHex(0xff8ae2), 1};
inline constexpr GizmoStroke ladderLink{Color::fromHex(0xe8c48a), 1};
inline constexpr GizmoStroke rideLink{Color::fromHex(0xb6ff9e), 2, 5};
inline constexpr GizmoStroke teleportLink{Color::fromHex(0xc9a0ff), 2, 2};
inline constexpr GizmoStroke movingPlatform{Color::fromHex(0xb6ff9e), 2.5F};
inline constexpr GizmoStroke forbiddenArea{Color::fromHex(0xff7070), 1.5F, 4};

inline constexpr GizmoStroke reachable{ui_colors::good, 6};
inline constexpr GizmoStroke reachableOneWay{ui_colors::warning, 6, 9};
inline constexpr GizmoStroke unreachable{ui_colors::error, 6, 3};

inline constexpr GizmoStroke hurtBox{Color::fromHex(0x6fdc8c), 1};
inline constexpr GizmoStroke windupHitBox{attackPhaseColor(AbilityPhase::Windup), 1, 0, 0.08};
inline constexpr GizmoStroke hitBox{attackPhaseColor(AbilityPhase::Active), 2, 0, 0.3};

inline constexpr GizmoStroke awakeBody{Color::fromHex(0xff9ad5), 2};
inline constexpr GizmoStroke sleepingBody{Color::fromHex(0x9fb0c8), 1.5F, 4};
inline constexpr GizmoStroke rigidJoint{Color::fromHex(0x7fe8e0), 1.5F};
inline constexpr GizmoStroke rigidContact{Color::fromHex(0xffe45e), 3, 3};

} // namespace ledgehound::strokes
