#include <ledgehound/core/hash.hpp>
#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/sim/history/recording.hpp>

namespace ledgehound {

namespace {

std::uint64_t hashActors(const State& state) {
    const Player& player = state.player;
    std::uint64_t hash = hashCombine(0, player.body.position.x, player.body.position.y, player.healthState.hp);
    for (const Enemy& enemy : state.enemies)
        hash = hashCombine(hash, enemy.id.value, enemy.body.position.x, enemy.body.position.y, enemy.healthState.hp,
                           static_cast<int>(enemy.fsm.state));
    return hash;
}

std::uint64_t hashNonActorState(const State& state) {
    const PlayerProgress& playerProgress = state.playerProgress;
    const DroppedCoins dropped = playerProgress.droppedCoins.value_or(DroppedCoins{});
    std::uint64_t hash =
        hashCombine(state.eventHash ^ state.closedDoors.mask, sign(state.player.facing), playerProgress.wallet.coins,
                    playerProgress.wallet.points, dropped.at.x, dropped.at.y, dropped.coins);
    for (const Enemy& enemy : state.enemies)
        if (enemy.facing == Facing::Right) hash = hashCombine(hash, enemy.id.value);
    for (const Projectile& shot : state.projectiles)
        hash = hashCombine(hash, shot.position.x, shot.position.y, shot.radius);
    for (const Pickup& pickup : state.pickups) hash = hashCombine(hash, pickup.body.position.x, pickup.body.position.y);
    return hash;
}

} // namespace

std::uint32_t computeChecksum(const State& state, ChecksumScope scope) {
    return static_cast<std::uint32_t>(hashActors(state) ^
                                      (scope == ChecksumScope::Actors ? 0 : hashNonActorState(state)));
}

Buttons Recording::heldAt(Tick tick) const {
    const auto next = std::ranges::upper_bound(inputChanges, tick, {}, &InputChange::tick);
    return next == inputChanges.begin() ? Buttons{} : std::prev(next)->held;
}

std::span<const RecordedCommand> Recording::commandsAt(Tick tick) const {
    const auto found = std::ranges::equal_range(commands, tick, {}, &RecordedCommand::tick);
    return {found.begin(), found.end()};
}

void Recording::apply(Simulation& simulation, const Command& command) {
    const Tick tick = simulation.state().tick;
    if (const auto* const swap = std::get_if<SwapContent>(&command))
        commands.push_back({tick, ContentVersion{swap->content, &contentVersionAt(tick + 1)}});
    else
        commands.push_back({tick, command});
    simulation.apply(command);
}

void Recording::step(Simulation& simulation, Buttons held) {
    beginTick(held);
    simulation.step(held);
    endTick(simulation.state());
}

void Recording::beginTick(Buttons held) {
    if (held != heldAt(length())) inputChanges.push_back({length(), held});
}

void Recording::truncateFrom(Tick tick) {
    inputChanges.erase(std::ranges::lower_bound(inputChanges, tick, {}, &InputChange::tick), inputChanges.end());
    commands.erase(std::ranges::lower_bound(commands, tick, {}, &RecordedCommand::tick), commands.end());
    checksums.resize(static_cast<std::size_t>(std::min(tick, length())));
}

void Recording::replayTick(Simulation& simulation) const {
    const Tick tick = simulation.state().tick;
    for (const RecordedCommand& recordedCommand : commandsAt(tick)) applyRecordedCommand(simulation, recordedCommand);
    simulation.step(heldAt(tick));
}

const ContentVersion& Recording::contentVersionAt(Tick tick) const {
    for (auto at = std::ranges::lower_bound(commands, tick, {}, &RecordedCommand::tick); at != commands.begin();)
        if (const auto* const contentVersion = std::get_if<ContentVersion>(&(--at)->commandOrEdit))
            return *contentVersion;
    return start;
}

void applyRecordedCommand(Simulation& simulation, const RecordedCommand& recordedCommand) {
    std::visit(Overloaded{[&](const Command& command) { simulation.apply(command); },
                          [&](const ContentVersion& contentVersion) {
                              simulation.apply(SwapContent{contentVersion.toContentReusingBakes(simulation.content())});
                          }},
               recordedCommand.commandOrEdit);
}

std::optional<Tick> findFirstDesyncTick(const Recording& recording) {
    Simulation simulation = recording.begin();
    for (const std::uint32_t recorded : recording.checksums) {
        recording.replayTick(simulation);
        simulation.takeEvents();
        if (computeChecksum(simulation.state(), recording.checksumScope) != recorded)
            return simulation.state().tick - 1;
    }
    return std::nullopt;
}

} // namespace ledgehound
