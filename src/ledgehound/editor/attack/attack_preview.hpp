#pragma once

#include <ledgehound/sim/history/recording.hpp>

namespace ledgehound {

enum class DummyBehavior : std::uint8_t { Stand, Jump, Block, Repeat };
constexpr auto enumValueNames(DummyBehavior) { return names("stands", "jumps", "blocks", "repeats"); }

struct DummyOptions {
    DummyBehavior behavior = DummyBehavior::Stand;
    /// Between the two, in tiles. By default it is well within the attack's range.
    std::optional<double> distance;
    /// What it repeats.
    std::vector<InputChange> recordedInput;

    bool operator==(const DummyOptions&) const = default;
};

/// One use of an ability against a dummy, as the simulation ran it. Frames are its ticks, counted from 0.
struct AttackPreview {
    /// When one track of the expanded ability ran.
    struct TrackRun {
        /// Empty if it never did.
        TickSpan frames;
        std::vector<Tick> repeatFrames;
    };

    Content content;
    Recording recording;
    ActorId attacker;
    double dummyDistance = 0;
    /// The tick of frame 0.
    Tick startTick = 0;
    /// The first frame of each phase, and then the end of the ability.
    std::array<Tick, enumNames<AbilityPhase>.size() + 1> phaseStarts{};
    std::vector<TrackRun> tracks;
    /// After each frame, up to the end of the recording. There is at least one.
    std::vector<State> states;
    /// The first frame in which it reached the dummy, and whether that was blocked.
    std::optional<Tick> contactFrame;
    bool wasBlocked = false;
    /// By how many frames the attacker can act before the dummy can. After a miss, the dummy is free from the end of
    /// the active phase.
    Tick frameAdvantage = 0;

    Tick frameCount() const { return phaseStarts.back(); }
    /// The tick that a history shows for a frame, and the other way round.
    Tick shownTickOf(Tick frame) const { return startTick + frame + 1; }
    Tick frameAt(Tick shownTick) const { return shownTick - startTick - 1; }
    const State& stateAt(Tick frame) const {
        return states[static_cast<std::size_t>(std::clamp(frame, 0, static_cast<Tick>(states.size()) - 1))];
    }
    /// Where the two go, with their hits.
    Box computeBounds() const;
};

/// The enemy has no brain there, and uses the ability once, whatever its conditions. Nothing if it does not begin.
std::optional<AttackPreview> previewAttack(const Data& data, const std::string& enemyId, const std::string& abilityId,
                                           const DummyOptions& dummy);

} // namespace ledgehound
