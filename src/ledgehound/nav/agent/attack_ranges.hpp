#pragma once

#include <ledgehound/nav/agent/nav_agent.hpp>

#include <functional>
#include <memory>

namespace ledgehound {

inline constexpr std::size_t maxAttackRanges = 16;

/// Where the target's centre must be for one attack: in a ring around `offset` from the attacker's centre.
struct AttackRange {
    double radius = 0;
    Vec2 offset;
    double minRange = 0;
    /// 0 means any height.
    double maxHeightGap = 0;
    bool needsSight = false;

    bool operator==(const AttackRange&) const = default;
};

/// Whether terrain would stop the attack with this index, made by this body against a target there.
using AttackBlockedTest =
    std::function<bool(std::size_t attack, const Body&, Facing, const Box& target, const Terrain&)>;

/// The ranges from which one kind of enemy can attack the player. They decide where it goes to stand.
struct AttackRanges {
    /// One range for each attack. In a mask, the bit after the last one means body contact.
    InlineVector<AttackRange, maxAttackRanges> ranges;
    Vec2 size;
    Vec2 targetSize;
    Vec2 eyeOffset;
    TerrainMaterials sightBlockers;
    /// Its touch hurts, so it closes in all the way.
    bool hasContactDamage = false;
    /// Needed if `ranges` is not empty.
    std::shared_ptr<const AttackBlockedTest> attackBlockedTest;

    bool operator==(const AttackRanges&) const = default;
    AttackRangeMask contactDamageRangeMask() const { return 1U << ranges.size(); }
    /// The farthest from the target's feet that its feet can be, for any of `set`.
    double radius(AttackRangeMask set) const;
    /// Whether an attack in `set` reaches a target standing at `target` from `feet`, with a small margin.
    bool canReach(AttackRangeMask set, Vec2 feet, Vec2 target, const Terrain& terrain) const;
};

/// How far apart the spots are that are tried along a surface, for an attack range of this radius.
inline double attackRangeSampleSpacing(double radius) { return std::clamp(radius / 24, 0.05, 0.5); }

/// Where a body's sight ray starts: at its eye, or short of that if terrain is in between.
Vec2 computeEyePosition(Vec2 centre, Vec2 eyeOffset, TerrainMaterials blockers, const Terrain& terrain);

} // namespace ledgehound
