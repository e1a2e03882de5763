#include <ledgehound/editor/debug/timeline_tracks.hpp>

#include <algorithm>
#include <set>

namespace ledgehound {
namespace {

using HistoryEntries = std::deque<History::Entry>;

/// A shot may hit this long after its wind-up began.
constexpr Tick maxAttackTicks = 5 * ticksPerSecond;

/// How many of the latest events are searched for attackers.
constexpr std::ptrdiff_t maxEventsSearched = 20'000;

struct ActorTrackBuilder {
    Tick from = 0;
    Tick to = 0;
    ActorTimelineTrack track;
    Tick spawnTick = from;

    void add(const AiStateChanged& change, Tick tick) {
        if (track.stateSpans.empty()) track.stateSpans.push_back({spawnTick, tick, change.from});
        track.stateSpans.back().to = tick;
        const Tick end = change.to == AiStateId::Dead ? std::min(to, tick + ticksPerSecond) : to;
        track.stateSpans.push_back({tick, end, change.to, change.reason});
    }

    void add(const AttackPhaseChanged& attack, Tick tick, std::string_view ability) {
        if (!track.attackSpans.empty()) track.attackSpans.back().to = std::min(track.attackSpans.back().to, tick);
        if (attack.part <= AttackPhase::Recovery) track.attackSpans.push_back({tick, to, attack.part, ability});
    }

    void add(const History::Entry& entry) {
        const Event& event = entry.event;
        if (track.kind.empty()) track.kind = entry.kind;
        if (event.as<ActorSpawned>()) spawnTick = event.tick;
        if (const auto* const change = event.as<AiStateChanged>()) add(*change, event.tick);
        if (const auto* const attack = event.as<AttackPhaseChanged>()) add(*attack, event.tick, entry.ability);
        if (const auto* const hit = event.as<ActorDamaged>()) track.damageMarkers.push_back({event.tick, hit->amount});
    }

    bool hasActivity() const {
        return track.stateSpans.size() > 1 || !track.attackSpans.empty() || !track.damageMarkers.empty();
    }
};

bool hasMoreEnemiesThanTracks(const State& state, std::size_t mostTracks) { return state.enemies.size() >= mostTracks; }

/// The actors that get a track. If there are too many, the most recent attackers come first.
std::set<ActorId> chooseTrackedActors(const State& state, const HistoryEntries::const_iterator& begin,
                                      const HistoryEntries::const_iterator& end, ActorId inspected, std::size_t most) {
    std::set<ActorId> actors{playerId};
    const auto hasRoom = [&] { return actors.size() < most; };
    if (hasRoom() && state.find(inspected)) actors.insert(inspected);
    const auto earliest = hasMoreEnemiesThanTracks(state, most) ? end - std::min(end - begin, maxEventsSearched) : end;
    for (auto at = end; at != earliest && hasRoom();)
        if ((--at)->event.as<AttackPhaseChanged>()) actors.insert(at->event.actor);
    for (auto at = begin; at != end && hasRoom(); ++at)
        if (at->event.actor.valid() && !isPropId(at->event.actor)) actors.insert(at->event.actor);
    for (auto enemy = state.enemies.begin(); enemy != state.enemies.end() && hasRoom(); ++enemy)
        actors.insert(enemy->id);
    return actors;
}

std::optional<PlayerHitCause> findHitOrigin(const History& history, const HistoryEntries::const_iterator& hit) {
    const auto* const damage = hit->event.as<ActorDamaged>();
    if (!damage || hit->event.actor != playerId) return std::nullopt;
    const auto earliest = std::make_reverse_iterator(findFirstEntryFrom(history, hit->event.tick - maxAttackTicks));
    const auto windup = std::find_if(std::make_reverse_iterator(hit), earliest, [&](const History::Entry& entry) {
        const auto* const attack = entry.event.as<AttackPhaseChanged>();
        return attack && entry.event.actor == damage->source && attack->part == AttackPhase::Windup;
    });
    const Tick tick = windup == earliest ? hit->event.tick - ticksPerSecond : windup->event.tick;
    return PlayerHitCause{std::max(tick, history.firstTick()), damage->source,
                          windup == earliest ? "" : windup->ability};
}

} // namespace

std::vector<ActorTimelineTrack> buildActorTracks(const History& history, Tick from, Tick to, ActorId inspected,
                                                 std::size_t most) {
    from = std::max(from, history.firstTick());
    to = std::min(to, history.lastTick());
    const Simulation& simulation = history.simulation();
    const auto begin = findFirstEntryFrom(history, from);
    const auto end = findFirstEntryFrom(history, to);
    std::vector<ActorTrackBuilder> builders;
    for (const ActorId actor : chooseTrackedActors(simulation.state(), begin, end, inspected, most))
        builders.push_back({from, to, {actor, actor == playerId ? "player" : ""}});

    // In a crowd, nearly all events belong to no track, so skipping one must be very cheap.
    std::vector<ActorTrackBuilder*> byActor(builders.back().track.actor.index() + 1);
    for (ActorTrackBuilder& builder : builders) byActor[builder.track.actor.index()] = &builder;
    for (auto at = begin; at != end; ++at)
        if (const std::size_t index = at->event.actor.index(); index < byActor.size() && byActor[index])
            byActor[index]->add(*at);
    // An enemy with no state change in the span was in its current state the whole time.
    for (ActorTrackBuilder& builder : builders)
        if (const Enemy* const enemy = simulation.state().find(builder.track.actor);
            enemy && builder.track.stateSpans.empty()) {
            builder.track.kind = simulation.getEnemyDef(*enemy).id;
            builder.track.stateSpans.push_back({builder.spawnTick, to, enemy->fsm.state});
        }

    const bool crowded = hasMoreEnemiesThanTracks(simulation.state(), most);
    const auto rankOf = [&](const ActorTrackBuilder& builder) {
        if (builder.track.actor == playerId || builder.track.actor == inspected) return 0;
        if (crowded && !builder.track.attackSpans.empty()) return 1;
        return builder.hasActivity() ? 2 : 3;
    };
    std::ranges::stable_sort(builders, {}, rankOf);
    std::vector<ActorTimelineTrack> tracks;
    for (ActorTrackBuilder& builder : builders) tracks.push_back(std::move(builder.track));
    return tracks;
}

std::optional<PlayerHitCause> findPreviousPlayerHit(const History& history) {
    for (auto at = findFirstEntryFrom(history, history.now() + maxAttackTicks); at != history.entries().begin();)
        if (const auto hitOrigin = findHitOrigin(history, --at); hitOrigin && hitOrigin->tick < history.now())
            return hitOrigin;
    return std::nullopt;
}

std::optional<PlayerHitCause> findNextPlayerHit(const History& history) {
    for (auto at = findFirstEntryFrom(history, history.now()); at != history.entries().end(); ++at)
        if (const auto hitOrigin = findHitOrigin(history, at); hitOrigin && hitOrigin->tick > history.now())
            return hitOrigin;
    return std::nullopt;
}

} // namespace ledgehound
