#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/actors/pose.hpp>

#include <limits>
#include <string_view>

/// What an actor is seen to do, worked out from the state alone, so that it is right after a rewind.
namespace ledgehound {

/// Its names are a sheet's tags.
enum class AnimId : std::uint8_t {
    Idle,
    Walk,
    Run,
    Jump,
    Fall,
    Land,
    Climb,
    Fly,
    Dash,
    Alert,
    Windup,
    Attack,
    Recovery,
    Hurt,
    Stagger,
    Death,
    Emerge,
    Roar,
    Crouch,
    Swing,
    Slump
};
constexpr auto enumValueNames(AnimId) {
    return names("idle", "walk", "run", "jump", "fall", "land", "climb", "fly", "dash", "alert", "windup", "attack",
                 "recovery", "hurt", "stagger", "death", "emerge", "roar", "crouch", "swing", "slump");
}

enum class PlaybackMode : std::uint8_t {
    Looped,
    /// At its own pace, or faster if the span is too short for that. It holds its last frame.
    Once,
    /// Over exactly the span.
    Stretched
};

struct AnimState {
    AnimId animId = AnimId::Idle;
    PlaybackMode playbackMode = PlaybackMode::Looped;
    /// Seconds into the deed at the end of the last tick, and how many it lasts.
    double seconds = 0;
    double duration = std::numeric_limits<double>::infinity();
    /// Tells one doing of a deed from the next.
    std::int32_t playId = 0;
    /// The start of the running ability's own tags.
    std::string_view ability;
};

/// When things began of which the state keeps no record. Without it, only their first moments look different.
struct AnimHistory {
    Tick tookOffAt = distantPastTick;
    Tick landedAt = distantPastTick;
    /// How hard it landed, from 0 to 1.
    double landingImpact = 0;
    Tick noticedAt = distantPastTick;
};

AnimState computeAnimState(const Simulation& simulation, const Player& player, const AnimHistory& history = {});
AnimState computeAnimState(const Simulation& simulation, const Enemy& enemy, const AnimHistory& history = {});

} // namespace ledgehound
