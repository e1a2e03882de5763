#include <ledgehound/view/sprites/playhead.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// A frame that ends with a tick is that tick's, whatever the rounding.
constexpr double instant = 1e-9;

/// What plays for a deed that a sheet lacks. Nothing falls back on Attack, which must mean that a hit box is out.
std::optional<Deed> understudyOf(Deed deed) {
    switch (deed) {
    case Deed::Walk:
    case Deed::Dash: return Deed::Run;
    case Deed::Run:
    case Deed::Climb: return Deed::Walk;
    case Deed::Jump: return Deed::Fall;
    case Deed::Fall: return Deed::Jump;
    case Deed::Windup: return Deed::Crouch;
    case Deed::Attack: return Deed::Swing;
    case Deed::Stagger:
    case Deed::Death: return Deed::Hurt;
    case Deed::Roar: return Deed::Alert;
    case Deed::Crouch:
    case Deed::Swing: return Deed::Windup;
    case Deed::Slump: return Deed::Recovery;
    default: return std::nullopt;
    }
}

const SheetClip* clipFor(const SpriteSheet& sheet, const Acting& acting) {
    const std::string tag{nameOf(acting.deed)};
    if (!acting.ability.empty())
        if (const SheetClip* const own = sheet.clip(std::string{acting.ability} + '_' + tag)) return own;
    if (const SheetClip* const plain = sheet.clip(tag)) return plain;
    const auto understudy = understudyOf(acting.deed);
    return understudy ? sheet.clip(std::string{nameOf(*understudy)}) : nullptr;
}

std::int64_t stepAt(const SheetClip& clip, double seconds) {
    const auto step = std::ranges::lower_bound(clip.steps, seconds - instant, {}, &SheetClip::Step::end);
    return std::min(step - clip.steps.begin(), std::ssize(clip.steps) - 1);
}

Playhead looping(const SheetClip& clip, double seconds, std::int32_t take) {
    if (!clip.loops) return {&clip, take, false, stepAt(clip, std::abs(seconds))};
    const double laps = std::floor(seconds / clip.seconds());
    return {&clip, take, true,
            static_cast<std::int64_t>(laps) * std::ssize(clip.steps) + stepAt(clip, seconds - laps * clip.seconds())};
}

} // namespace

std::size_t Playhead::frameAt(std::int64_t anyStep) const {
    const std::int64_t count = std::ssize(clip->steps);
    return clip->steps[static_cast<std::size_t>((anyStep % count + count) % count)].frame;
}

Playhead playheadOf(const SpriteSheet& sheet, const Acting& acting, double clock) {
    const SheetClip* const clip = clipFor(sheet, acting);
    if (!clip) return looping(sheet.clips.at("idle"), clock, 0);
    if (acting.playing == Playing::Looped) return looping(*clip, acting.seconds, acting.take);
    const double span = acting.playing == Playing::Once ? std::min(acting.span, clip->seconds()) : acting.span;
    return {clip, acting.take, false, stepAt(*clip, acting.seconds / span * clip->seconds())};
}

std::vector<std::size_t> framesEntered(const Playhead& before, const Playhead& after) {
    const bool goesOn = before.clip == after.clip && before.take == after.take && before.looping == after.looping;
    std::int64_t step = goesOn ? before.step : after.looping ? after.step - 1 : -1;
    // More than a lap of a loop is a leap through space, not so many steps.
    if (after.looping && std::abs(after.step - step) > std::ssize(after.clip->steps)) step = after.step - 1;
    std::vector<std::size_t> frames;
    while (step < after.step) frames.push_back(after.frameAt(++step));
    // Down a ladder, a loop plays backward.
    while (after.looping && step > after.step) frames.push_back(after.frameAt(--step));
    return frames;
}

} // namespace ledgehound
