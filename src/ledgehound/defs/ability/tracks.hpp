#pragma once

#include <ledgehound/defs/ability/modifier.hpp>
#include <ledgehound/defs/ability/shot.hpp>
#include <ledgehound/defs/actor/buttons.hpp>

#include <tuple>

/// What an ability does, as tracks on the timeline of its wind-up, active phase and recovery. describe_tracks.cpp gives
/// each value's unit, range and meaning.
namespace ledgehound {

/// Of one ability, with those that its `effect` stands for.
inline constexpr std::size_t maxTracks = 16;

enum class AbilityPhase : std::uint8_t { Windup, Active, Recovery };
constexpr auto enumValueNames(AbilityPhase) { return names("windup", "active", "recovery"); }

enum class TrackEvent : std::uint8_t { None, Landed, Wall, Hit, Stopped };
constexpr auto enumValueNames(TrackEvent) { return names("none", "landed", "wall", "hit", "stopped"); }

/// When a track runs.
struct TrackTiming {
    EnumSet<AbilityPhase> phases{AbilityPhase::Active};
    TrackEvent after = TrackEvent::None;
    Number start;
    Number duration;
    TrackEvent until = TrackEvent::None;
    Number repeat = 1;
    Number interval;
    std::string condition;
    std::string whileCondition;

    bool operator==(const TrackTiming&) const = default;

    AbilityPhase firstPhase() const {
        if (phases.has(AbilityPhase::Windup)) return AbilityPhase::Windup;
        return phases.has(AbilityPhase::Active) ? AbilityPhase::Active : AbilityPhase::Recovery;
    }
    AbilityPhase lastPhase() const {
        if (phases.has(AbilityPhase::Recovery)) return AbilityPhase::Recovery;
        return phases.has(AbilityPhase::Active) ? AbilityPhase::Active : AbilityPhase::Windup;
    }
};

/// Keeps the aim on the target.
struct AimTrack {
    TrackTiming timing{.phases = {AbilityPhase::Windup}};
    double turnRate = 0;
    double leadSeconds = 0;

    bool operator==(const AimTrack&) const = default;
};

enum class AbilityMoveKind : std::uint8_t { Step, Charge, Leap, Teleport, Fly };
constexpr auto enumValueNames(AbilityMoveKind) { return names("step", "charge", "leap", "teleport", "fly"); }

enum class AbilityDestinationMode : std::uint8_t { Aim, Behind, Away, Toward, Onto, Home };
constexpr auto enumValueNames(AbilityDestinationMode) {
    return names("aim", "behind", "away", "toward", "onto", "home");
}

struct MoveTrack {
    TrackTiming timing;
    AbilityMoveKind kind = AbilityMoveKind::Step;
    Number distance;
    AbilityDestinationMode destination = AbilityDestinationMode::Aim;
    Number leapHeight = 2;
    Heading heading = Heading::Target;
    Number angle;
    MotionDef motion;

    bool operator==(const MoveTrack&) const = default;

    bool hasDestination() const { return kind == AbilityMoveKind::Leap || kind == AbilityMoveKind::Teleport; }
};

enum class PushDirection : std::uint8_t { Forward, Away, Down };
constexpr auto enumValueNames(PushDirection) { return names("forward", "away", "down"); }

/// Bodies this near touch. The player is kept out of enemies' bodies, so a touch cannot wait for an overlap.
inline constexpr double bodyContactMargin = 0.04;

enum class HitboxShape : std::uint8_t { Body, Box, Circle, Beam };

struct HitboxTrack {
    TrackTiming timing;
    Anchor anchor = Anchor::Self;
    Vec2 offset;
    Vec2 size;
    Number radius;
    bool frontOnly = false;
    Number beamLength;
    double beamWidth = 0.3;
    Vec2 bodyMargin{bodyContactMargin, bodyContactMargin};
    bool aimed = false;
    Number angle;
    Number sweep;
    PushDirection push = PushDirection::Forward;
    double bounceHeight = 0;
    ShotStrikeResult struckShots = ShotStrikeResult::Nothing;
    PayloadDef payload;

    bool operator==(const HitboxTrack&) const = default;

    HitboxShape shape() const {
        if (!beamLength.isAlwaysZero()) return HitboxShape::Beam;
        if (size != Vec2{}) return HitboxShape::Box;
        return radius.isAlwaysZero() ? HitboxShape::Body : HitboxShape::Circle;
    }
    bool turns() const { return aimed || !angle.isAlwaysZero() || !sweep.isAlwaysZero(); }
};

struct EmitTrack {
    TrackTiming timing;
    EmitDef emit;

    bool operator==(const EmitTrack&) const = default;
};

struct ModifierTrack {
    TrackTiming timing;
    Modifiers modifiers;

    bool operator==(const ModifierTrack&) const = default;
};

enum class SoundCue : std::uint8_t { None, Growl, Chime, Hiss, Rumble, Whistle };
constexpr auto enumValueNames(SoundCue) { return names("none", "growl", "chime", "hiss", "rumble", "whistle"); }

enum class CueLook : std::uint8_t { None, Glint, Swell, Dust, Shake };
constexpr auto enumValueNames(CueLook) { return names("none", "glint", "swell", "dust", "shake"); }

/// Shows or sounds something, and changes nothing.
struct CueTrack {
    TrackTiming timing{.phases = {AbilityPhase::Windup}};
    CueLook look = CueLook::None;
    SoundCue sound = SoundCue::None;

    bool operator==(const CueTrack&) const = default;
};

/// A window in which these buttons end the player's ability, and act at once.
struct CancelTrack {
    TrackTiming timing{.phases = {AbilityPhase::Recovery}};
    Buttons buttons{Button::Jump, Button::Dash};

    bool operator==(const CancelTrack&) const = default;
};

/// A list for each kind of track. Tracks are numbered through all the lists, in this order.
template <class... Kinds> struct TrackLists {
    std::tuple<std::vector<Kinds>...> lists;

    bool operator==(const TrackLists&) const = default;

    template <class Kind> std::vector<Kind>& of() { return std::get<std::vector<Kind>>(lists); }
    template <class Kind> const std::vector<Kind>& of() const { return std::get<std::vector<Kind>>(lists); }
    std::size_t size() const { return (of<Kinds>().size() + ...); }

    /// Calls `visit` with each track and its number.
    template <class Visit> void forEach(Visit visit) const {
        std::size_t index = 0;
        const auto visitList = [&](const auto& tracks) {
            for (const auto& track : tracks) visit(track, index++);
        };
        (visitList(of<Kinds>()), ...);
    }

    template <class Kind, class Visit> void forEachOf(Visit visit) const {
        forEach([&]<class Each>([[maybe_unused]] const Each& track, [[maybe_unused]] std::size_t index) {
            if constexpr (std::is_same_v<Each, Kind>) visit(track, index);
        });
    }
};

/// A new kind goes here. The compiler then asks for its keys in describe_tracks.cpp, and for what it does in
/// ability_runner.cpp.
using Tracks = TrackLists<AimTrack, MoveTrack, HitboxTrack, EmitTrack, ModifierTrack, CueTrack, CancelTrack>;

} // namespace ledgehound
