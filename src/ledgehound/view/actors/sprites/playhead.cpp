#include <ledgehound/view/actors/sprites/playhead.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// A frame that ends exactly with a tick belongs to that tick, despite rounding errors.
constexpr double frameTimeEpsilon = 1e-9;

/// The fallback for a clip that a sheet lacks. It is never Attack, which must mean that a hit box is active.
std::optional<AnimId> fallbackAnim(AnimId animId) {
    switch (animId) {
    case AnimId::Walk:
    case AnimId::Dash: return AnimId::Run;
    case AnimId::Run:
    case AnimId::Climb: return AnimId::Walk;
    case AnimId::Jump: return AnimId::Fall;
    case AnimId::Fall: return AnimId::Jump;
    case AnimId::Windup: return AnimId::Crouch;
    case AnimId::Attack: return AnimId::Swing;
    case AnimId::Stagger:
    case AnimId::Death: return AnimId::Hurt;
    case AnimId::Roar: return AnimId::Alert;
    case AnimId::Crouch:
    case AnimId::Swing: return AnimId::Windup;
    case AnimId::Slump: return AnimId::Recovery;
    case AnimId::AirJump: return AnimId::Jump;
    case AnimId::WallSlide: return AnimId::Fall;
    case AnimId::WallClimb: return AnimId::Climb;
    case AnimId::Crawl: return AnimId::Walk;
    default: return std::nullopt;
    }
}

const SheetClip* findSheetClip(const SpriteSheet& sheet, const AnimState& anim) {
    const std::string tag{nameOf(anim.animId)};
    if (!anim.abilityTagPrefix.empty())
        if (const SheetClip* const own = sheet.clip(std::string{anim.abilityTagPrefix} + '_' + tag)) return own;
    if (const SheetClip* const plain = sheet.clip(tag)) return plain;
    const auto fallback = fallbackAnim(anim.animId);
    return fallback ? sheet.clip(std::string{nameOf(*fallback)}) : nullptr;
}

std::int64_t clipStepAt(const SheetClip& clip, double seconds) {
    const auto step =
        std::ranges::lower_bound(clip.steps, seconds - frameTimeEpsilon, {}, &SheetClip::Step::endTimeSeconds);
    return std::min(step - clip.steps.begin(), std::ssize(clip.steps) - 1);
}

ClipPlayhead loopingPlayhead(const SheetClip& clip, double seconds, std::int32_t playbackInstanceId) {
    if (!clip.loops) return {&clip, playbackInstanceId, false, clipStepAt(clip, std::abs(seconds))};
    const double laps = std::floor(seconds / clip.seconds());
    return {&clip, playbackInstanceId, true,
            static_cast<std::int64_t>(laps) * std::ssize(clip.steps) +
                clipStepAt(clip, seconds - laps * clip.seconds())};
}

} // namespace

std::size_t ClipPlayhead::frameIndexAtStep(std::int64_t anyStep) const {
    const std::int64_t count = std::ssize(clip->steps);
    return clip->steps[static_cast<std::size_t>((anyStep % count + count) % count)].frame;
}

ClipPlayhead computePlayhead(const SpriteSheet& sheet, const AnimState& anim, double animTimeSeconds) {
    const SheetClip* const clip = findSheetClip(sheet, anim);
    if (!clip) return loopingPlayhead(sheet.clips.at("idle"), animTimeSeconds, 0);
    if (anim.playbackMode == PlaybackMode::Looped)
        return loopingPlayhead(*clip, anim.elapsedSeconds, anim.playbackInstanceId);
    const double span =
        anim.playbackMode == PlaybackMode::Once ? std::min(anim.duration, clip->seconds()) : anim.duration;
    return {clip, anim.playbackInstanceId, false, clipStepAt(*clip, anim.elapsedSeconds / span * clip->seconds())};
}

std::vector<std::size_t> findFramesEnteredBetween(const ClipPlayhead& before, const ClipPlayhead& after) {
    const bool goesOn = before.clip == after.clip && before.playbackInstanceId == after.playbackInstanceId &&
                        before.looping == after.looping;
    std::int64_t step = goesOn ? before.step : after.looping ? after.step - 1 : -1;
    // More than one cycle in a tick means a teleport, not many steps.
    if (after.looping && std::abs(after.step - step) > std::ssize(after.clip->steps)) step = after.step - 1;
    std::vector<std::size_t> frames;
    while (step < after.step) frames.push_back(after.frameIndexAtStep(++step));
    // Down a ladder, a loop plays backward.
    while (after.looping && step > after.step) frames.push_back(after.frameIndexAtStep(--step));
    return frames;
}

} // namespace ledgehound
