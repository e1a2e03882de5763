#include <ledgehound/sim/history.hpp>

namespace ledgehound {
namespace {

/// No seek runs more ticks than this, unless the room is so crowded that the snapshots would not fit.
constexpr Tick minSnapshotInterval = 30;
/// The most enemy updates (enemies times ticks) in one seek. With a horde, the history is shorter instead.
constexpr std::size_t maxEnemyTicksPerSeek = 600'000;

std::size_t estimateStateBytes(const State& state) {
    const auto sizeInBytes = [](const auto& items) { return std::span{items}.size_bytes(); };
    return sizeof(State) + sizeInBytes(state.enemies) + sizeInBytes(state.projectiles) + sizeInBytes(state.pickups) +
           sizeInBytes(state.spawnSlots) + sizeInBytes(state.trees) + sizeInBytes(state.bossFights) +
           sizeInBytes(state.props.all) + sizeInBytes(state.host.extraActors) +
           sizeInBytes(state.interactions.targets) + sizeInBytes(state.interactions.hitMemory.records);
}

Tick computeSnapshotInterval(const State& state) {
    const std::size_t fitting = estimateStateBytes(state) * History::maxRewindTicks / History::maxSnapshotBytes + 1;
    return std::max(
        minSnapshotInterval,
        static_cast<Tick>(
            std::min(fitting, maxEnemyTicksPerSeek / (state.enemies.size() + 4 * state.props.activeIds.size() + 1))));
}

History::Entry makeEventEntry(const Event& event, const Simulation& simulation) {
    const Data& data = simulation.content().data();
    const Enemy* const enemy = simulation.state().find(event.actor);
    History::Entry entry{event};
    if (enemy) entry.kind = simulation.getEnemyDef(*enemy).id;
    if (event.actor == playerId) entry.kind = "player";
    if (const auto* const attack = event.as<AttackPhaseChanged>()) {
        const auto& abilities = data.abilitiesForOwner(attack->kind);
        entry.ability = abilities[attack->ability.index()].id;
        const auto attackDecisions = simulation.attackDecisions();
        const auto decision = std::ranges::lower_bound(attackDecisions, event.actor, {}, &AttackDecision::actor);
        if (attack->part == AttackPhase::Windup && decision != attackDecisions.end() && decision->actor == event.actor)
            for (std::size_t index = 0; index < std::min(decision->options.size(), abilities.size()); ++index)
                entry.options.push_back({abilities[index].id, decision->options[index]});
    }
    return entry;
}

} // namespace

History::History(const Content& content, const Setup& setup)
    : simulation_(content, setup), recording_{ContentVersion{content}, setup} {
    takeSnapshot();
}

void History::apply(const Command& command) {
    endPreview();
    discardFuture();
    recording_.apply(simulation_, command);
}

std::span<const Event> History::step(Buttons held) {
    endPreview();
    discardFuture();
    recording_.step(simulation_, held);
    if (now() - snapshots_.back().tick >= computeSnapshotInterval(simulation_.state())) takeSnapshot();
    const std::span<const Event> events = logEvents();
    discardOldest();
    return events;
}

void History::seek(Tick tick) {
    endPreview();
    tick = std::clamp(tick, firstTick(), lastTick());
    if (tick == now()) return;
    if (now() == lastTick()) logEvents();
    const State& snapshot = *std::prev(std::ranges::upper_bound(snapshots_, tick, {}, &State::tick));
    if (tick < now() || snapshot.tick > now())
        simulation_.restore(recording_.contentVersionAt(snapshot.tick).toContentReusingBakes(simulation_.content()),
                            snapshot);
    while (now() < tick) advance();
}

std::span<const Event> History::advance() {
    endPreview();
    recording_.replayTick(simulation_);
    if (now() == lastTick())
        for (const RecordedCommand& recordedCommand : recording_.commandsAt(now()))
            applyRecordedCommand(simulation_, recordedCommand);
    return simulation_.takeEvents();
}

void History::preview(const Content& content) {
    endPreview();
    if (now() == lastTick()) logEvents();
    stateBeforePreview_ = {simulation_.content(), simulation_.state()};
    simulation_.apply(SwapContent{content});
}

Simulation History::fork() const {
    if (stateBeforePreview_) return {stateBeforePreview_->content, stateBeforePreview_->state};
    return {simulation_.content(), simulation_.state()};
}

void History::endPreview() {
    if (stateBeforePreview_ && stateBeforePreview_->state.tick == now())
        simulation_.restore(stateBeforePreview_->content, stateBeforePreview_->state);
    stateBeforePreview_.reset();
}

void History::discardFuture() {
    if (now() >= lastTick()) return;
    recording_.truncateFrom(now());
    for (; snapshots_.back().tick > now(); snapshots_.pop_back())
        snapshotBytes_ -= estimateStateBytes(snapshots_.back());
    // The initial actors spawned in tick 0, but before its snapshot.
    const auto stays = [&](const Event& event) {
        return event.tick < now() || (event.as<ActorSpawned>() && event.actor < simulation_.state().nextActorId);
    };
    while (!entries_.empty() && !stays(entries_.back().event)) entries_.pop_back();
}

std::span<const Event> History::logEvents() {
    const std::span<const Event> events = simulation_.takeEvents();
    for (const Event& event : events) entries_.push_back(makeEventEntry(event, simulation_));
    return events;
}

void History::takeSnapshot() {
    // A large snapshot is slower to allocate than to copy, so reuse the memory of one that must be discarded.
    State snapshot;
    if (!snapshots_.empty() && snapshotBytes_ + estimateStateBytes(simulation_.state()) > maxSnapshotBytes) {
        snapshotBytes_ -= estimateStateBytes(snapshots_.front());
        snapshot = std::move(snapshots_.front());
        snapshots_.pop_front();
    }
    snapshot = simulation_.state();
    snapshotBytes_ += estimateStateBytes(snapshots_.emplace_back(std::move(snapshot)));
}

void History::discardOldest() {
    while (snapshots_.size() > 1 &&
           (snapshots_[1].tick <= lastTick() - maxRewindTicks || snapshotBytes_ > maxSnapshotBytes)) {
        snapshotBytes_ -= estimateStateBytes(snapshots_.front());
        snapshots_.pop_front();
    }
    while (!entries_.empty() && (entries_.front().event.tick < firstTick() || entries_.size() > maxEvents))
        entries_.pop_front();
}

std::deque<History::Entry>::const_iterator findFirstEntryFrom(const History& history, Tick tick) {
    return std::ranges::lower_bound(history.entries(), tick, {},
                                    [](const History::Entry& entry) { return entry.event.tick; });
}

} // namespace ledgehound
