#pragma once

#include <ledgehound/sim/actors/anim_state.hpp>
#include <ledgehound/view/actors/pose.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet.hpp>

namespace ledgehound {

/// A position in one of a sheet's clips.
struct ClipPlayhead {
    const SheetClip* clip = nullptr;
    std::int32_t playbackInstanceId = 0;
    bool looping = false;
    /// In a looping clip it does not wrap, and may be negative.
    std::int64_t step = 0;

    std::size_t frameIndexAtStep(std::int64_t anyStep) const;
    std::size_t frame() const { return frameIndexAtStep(step); }
};

/// Uses the ability's own clip, the AnimId's clip or its fallback, in that order. With none, plays idle at
/// `animTimeSeconds`.
ClipPlayhead computePlayhead(const SpriteSheet& sheet, const AnimState& anim, double animTimeSeconds);

/// The frames that begin in one tick, including those that a sped-up clip skips.
std::vector<std::size_t> findFramesEnteredBetween(const ClipPlayhead& before, const ClipPlayhead& after);

} // namespace ledgehound
