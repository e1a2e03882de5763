#include <ledgehound/host/fixed_timestep.hpp>
#include <ledgehound/host/host_error.hpp>

namespace ledgehound::host {
namespace {

static_assert(LH_TARGET_DASHING == 1 << static_cast<int>(TargetFlag::Dashing));

constexpr double maxFrameSeconds = 1;
/// A frame of a sixtieth of a second, rounded to a float, is still exactly one tick.
constexpr double tickRounding = 1e-4;
/// A target that has gone this many tiles farther than its speed explains was moved there at once.
constexpr double minTeleportDistance = 2;

TargetState readTarget(const lh_target& target, const HostUnits& units) {
    constexpr float anyFloat = std::numeric_limits<float>::max();
    const Box box = units.readBox(target.box, "a target's box");
    const std::string_view team = textOf(target.team);
    return {.feet = roundToHostPrecision({box.centre().x, box.min.y}),
            .size = roundToHostPrecision(box.size()),
            .velocity = units.readVector(target.velocity, "a target's velocity"),
            .facing = readFacing(target.facing),
            .team = teamNamed(team.empty() ? playerTeamName : team),
            .hpRatio =
                1 - std::clamp(requireInRange(target.hp_lost_ratio, -anyFloat, anyFloat, "a target's hp_lost_ratio"),
                               0.F, 1.F),
            .flags = EnumSet<TargetFlag>::fromBits(
                requireInRange(target.flags, 0, 2 * LH_TARGET_DASHING - 1, "a target's flags"))};
}

TargetState interpolateTarget(const TargetState& before, TargetState now, double fraction, double seconds) {
    const double reach = std::max(length(before.velocity), length(now.velocity)) * seconds + minTeleportDistance;
    if (before.isPresent() && now.isPresent() && distance(before.feet, now.feet) <= reach)
        now.feet = roundToHostPrecision(lerp(before.feet, now.feet, fraction));
    return now;
}

} // namespace

TargetStates readTargets(std::span<const lh_target> targets, const HostUnits& units) {
    TargetStates states;
    std::array<bool, maxHostTargets> isGiven{};
    for (const lh_target& target : targets) {
        const auto index = static_cast<std::size_t>(
            LH_PLAYER - requireInRange(target.id, -LH_MAX_TARGETS, LH_PLAYER, "a target's id"));
        if (std::exchange(isGiven[index], true)) fail(LH_ERROR_ARGUMENT, "two targets have the id {}", target.id);
        states.resize(std::max(states.size(), index + 1));
        states[index] = readTarget(target, units);
    }
    return states;
}

void FixedTimestep::advance(double seconds, TargetStates targets, FunctionRef<void(const TargetStates&)> runTick) {
    seconds = std::min(seconds, maxFrameSeconds);
    targets.resize(std::max(targets.size(), lastTargets_.size()));
    lastTargets_.resize(targets.size());
    const double frameTicks = seconds * ticksPerSecond;
    TargetStates between = targets;
    while (ticksAhead_ < frameTicks - tickRounding) {
        ++ticksAhead_;
        for (std::size_t index = 0; index < targets.size(); ++index)
            between[index] = interpolateTarget(lastTargets_[index], targets[index],
                                               std::min(1.0, ticksAhead_ / frameTicks), seconds);
        runTick(between);
    }
    ticksAhead_ = std::max(0.0, ticksAhead_ - frameTicks);
    lastTargets_ = std::move(targets);
}

} // namespace ledgehound::host
