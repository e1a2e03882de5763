#pragma once

#include <ledgehound/sim/simulation.hpp>

#include <limits>
#include <optional>
#include <string_view>
#include <variant>

/// Chooses an actor's animation from the state alone, so that it is correct after a rewind.
namespace ledgehound {

/// The enum's names are the tags of a sprite sheet.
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
    Slump,
    AirJump,
    WallSlide,
    WallClimb,
    Duck,
    Crawl
};
constexpr auto enumValueNames(AnimId) {
    return names("idle", "walk", "run", "jump", "fall", "land", "climb", "fly", "dash", "alert", "windup", "attack",
                 "recovery", "hurt", "stagger", "death", "emerge", "roar", "crouch", "swing", "slump", "air_jump",
                 "wall_slide", "wall_climb", "duck", "crawl");
}

enum class PlaybackMode : std::uint8_t {
    Looped,
    /// Plays at normal speed, or faster if the duration is too short. It then stays on its last frame.
    Once,
    /// Stretched to exactly the duration.
    Stretched
};

struct AnimState {
    AnimId animId = AnimId::Idle;
    PlaybackMode playbackMode = PlaybackMode::Looped;
    /// The time into the animation at the end of the last tick, and its duration, in seconds.
    double elapsedSeconds = 0;
    double duration = std::numeric_limits<double>::infinity();
    /// Distinguishes one playback of an animation from the next.
    std::int32_t playbackInstanceId = 0;
    /// The prefix of the tags of the running ability, or of a modifier.
    std::string_view abilityTagPrefix;
};

/// Start times that the state does not record. Without them, only the first frames of an animation differ.
struct AnimTriggerTicks {
    Tick takeOffTick = distantPastTick;
    Tick landingTick = distantPastTick;
    /// How hard it landed, from 0 to 1.
    double landingImpactStrength = 0;
    Tick noticedPlayerTick = distantPastTick;
};

/// In tiles per second. A slower actor plays its idle animation.
inline constexpr double minWalkAnimSpeed = 0.2;

/// Animation time in seconds, offset for each actor so that a crowd does not animate in sync.
inline double staggeredAnimSeconds(ActorId actor, Tick now) { return secondsIn(now) + 0.37 * actor.value; }

/// For a crawler on a surface: its facing before rotation, and its position along the surface.
Facing facingAlongSurface(const Enemy& enemy);
double positionAlongSurface(const Enemy& enemy);

/// A telegraph's wind-up, or an animation. The start of a phase is a roar.
using BehaviorTreeAnimation = std::variant<TelegraphState, AnimRequest>;

/// The active request, if any. Both placeholders and sheets use it.
std::optional<BehaviorTreeAnimation> findBehaviorTreeAnimation(const Simulation& simulation, const Enemy& enemy);

AnimState computeAnimState(const Simulation& simulation, const Player& player, const AnimTriggerTicks& history = {});
AnimState computeAnimState(const Simulation& simulation, const Enemy& enemy, const AnimTriggerTicks& history = {});

} // namespace ledgehound
