#pragma once

#include <ledgehound/view/actors/sprites/anim_state.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet.hpp>

namespace ledgehound {

/// A place in one of a sheet's clips.
struct Playhead {
    const SheetClip* clip = nullptr;
    std::int32_t playId = 0;
    bool looping = false;
    /// In a loop it counts on from lap to lap, and may be negative.
    std::int64_t step = 0;

    std::size_t frameAt(std::int64_t anyStep) const;
    std::size_t frame() const { return frameAt(step); }
};

/// The ability's own clip, the deed's, or the nearest that the sheet has; failing all those, idle by `animTime`.
Playhead computePlayhead(const SpriteSheet& sheet, const AnimState& anim, double animTime);

/// The frames that begin in one tick, those that a squeezed clip has no time to show included.
std::vector<std::size_t> framesEntered(const Playhead& before, const Playhead& after);

} // namespace ledgehound
