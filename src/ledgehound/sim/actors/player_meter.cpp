#include <ledgehound/sim/actors/player_meter.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {
namespace {

/// It is the last of the player's variables.
std::optional<std::size_t> findMeterIndex(const Content& content) {
    if (content.data().player.meter.max == 0) return std::nullopt;
    return content.moveset({}).blocks.variables.size() - 1;
}

} // namespace

double readMeter(const State& state, const Content& content) {
    const auto index = findMeterIndex(content);
    return index ? Range{0, content.data().player.meter.max}.clamp(state.player.blocks.variables[*index]) : 0;
}

void addToMeter(World& world, double amount) {
    if (const auto index = findMeterIndex(world.content))
        world.state.player.blocks.variables[*index] =
            Range{0, world.data().player.meter.max}.clamp(readMeter(world.state, world.content) + amount);
}

void regenerateMeter(World& world) {
    Player& player = world.state.player;
    const PlayerMeterDef& meter = world.data().player.meter;
    // A reaction may have spent it too.
    if (readMeter(world.state, world.content) < player.lastMeter)
        player.timers.meterRegenTick = world.now() + secondsToTicks(meter.regenDelay);
    addToMeter(world, world.now() >= player.timers.meterRegenTick ? meter.regenRate * secondsPerTick : 0);
    player.lastMeter = readMeter(world.state, world.content);
}

} // namespace ledgehound
