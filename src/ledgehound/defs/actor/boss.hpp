#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/color.hpp>
#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/defs/ids.hpp>

#include <string>
#include <vector>

/// An enemy with phases is a boss. describe_boss.cpp gives each value's unit, range and meaning.
namespace ledgehound {

inline constexpr std::size_t maxBossPhases = 8;

using PhaseId = Id<struct PhaseTag>;
using ArenaId = Id<struct ArenaTag>;

enum class MusicTheme : std::uint8_t { None, Dread, Fury, Desperation };
constexpr auto enumValueNames(MusicTheme) { return names("none", "dread", "fury", "desperation"); }

/// What is shown as a phase begins.
enum class PhaseTransitionEffect : std::uint8_t { None, Roar, Flare, Quake };
constexpr auto enumValueNames(PhaseTransitionEffect) { return names("none", "roar", "flare", "quake"); }

struct PhaseDef {
    std::string id;
    double hpThreshold = 0;
    std::string treeName;
    std::vector<std::string> attacks;
    double speed = 1;
    MusicTheme music = MusicTheme::None;
    PhaseTransitionEffect transition = PhaseTransitionEffect::Roar;
    double transitionTime = 1;
    Color color = Color::fromHex(0xff6f7d);

    bool operator==(const PhaseDef&) const = default;
};

struct BossDef {
    std::string title;
    std::vector<PhaseDef> phases;

    bool operator==(const BossDef&) const = default;
};

/// Where a room's boss is fought.
struct ArenaDef {
    std::string boss;
    Vec2 from;
    Vec2 to;
    std::vector<std::string> doors;
    SourceLocation source;
    bool showsResults = true;

    bool operator==(const ArenaDef&) const = default;
    Box area() const { return Box::fromCorners(from, to); }
};

} // namespace ledgehound
