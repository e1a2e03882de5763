#include <ledgehound/overlay/tracks.hpp>

#include <algorithm>
#include <set>

namespace ledgehound {
namespace {

using Entries = std::deque<History::Entry>;

/// A shot may hit this long after its wind-up began.
constexpr Tick longestAttack = 5 * ticksPerSecond;

/// How many of the latest events are searched for those who attack.
constexpr std::ptrdiff_t mostSearched = 20'000;

struct TrackBuilder {
    Tick from = 0;
    Tick to = 0;
    ActorTrack track;
    Tick born = from;

    void add(const StateChanged& change, Tick tick) {
        if (track.bands.empty()) track.bands.push_back({born, tick, change.from});
        track.bands.back().to = tick;
        const Tick end = change.to == StateId::Dead ? std::min(to, tick + ticksPerSecond) : to;
        track.bands.push_back({tick, end, change.to, change.reason});
    }

    void add(const Attacked& attack, Tick tick, std::string_view ability) {
        if (!track.swings.empty()) track.swings.back().to = std::min(track.swings.back().to, tick);
        if (attack.part <= AttackPart::Recovery) track.swings.push_back({tick, to, attack.part, ability});
    }

    void add(const History::Entry& entry) {
        const Event& event = entry.event;
        if (track.kind.empty()) track.kind = entry.kind;
        if (event.as<Spawned>()) born = event.tick;
        if (const auto* const change = event.as<StateChanged>()) add(*change, event.tick);
        if (const auto* const attack = event.as<Attacked>()) add(*attack, event.tick, entry.ability);
        if (const auto* const hit = event.as<Damaged>()) track.wounds.push_back({event.tick, hit->amount});
    }

    bool busy() const { return track.bands.size() > 1 || !track.swings.empty() || !track.wounds.empty(); }
};

bool isCrowded(const State& state, std::size_t mostTracks) { return state.enemies.size() >= mostTracks; }

/// Who gets a track. When not all can, those who attack come first, the latest of them before the others.
std::set<ActorId> trackedIn(const State& state, const Entries::const_iterator& begin,
                            const Entries::const_iterator& end, ActorId inspected, std::size_t most) {
    std::set<ActorId> actors{playerId};
    const auto hasRoom = [&] { return actors.size() < most; };
    if (hasRoom() && state.find(inspected)) actors.insert(inspected);
    const auto earliest = isCrowded(state, most) ? end - std::min(end - begin, mostSearched) : end;
    for (auto at = end; at != earliest && hasRoom();)
        if ((--at)->event.as<Attacked>()) actors.insert(at->event.actor);
    for (auto at = begin; at != end && hasRoom(); ++at)
        if (at->event.actor.valid()) actors.insert(at->event.actor);
    for (auto enemy = state.enemies.begin(); enemy != state.enemies.end() && hasRoom(); ++enemy)
        actors.insert(enemy->id);
    return actors;
}

std::optional<Culprit> culpritOf(const History& history, const Entries::const_iterator& hit) {
    const auto* const damage = hit->event.as<Damaged>();
    if (!damage || hit->event.actor != playerId) return std::nullopt;
    const auto earliest = std::make_reverse_iterator(entryAt(history, hit->event.tick - longestAttack));
    const auto windup = std::find_if(std::make_reverse_iterator(hit), earliest, [&](const History::Entry& entry) {
        const auto* const attack = entry.event.as<Attacked>();
        return attack && entry.event.actor == damage->source && attack->part == AttackPart::Windup;
    });
    const Tick tick = windup == earliest ? hit->event.tick - ticksPerSecond : windup->event.tick;
    return Culprit{std::max(tick, history.first()), damage->source};
}

} // namespace

std::vector<ActorTrack> tracksOf(const History& history, Tick from, Tick to, ActorId inspected, std::size_t most) {
    from = std::max(from, history.first());
    to = std::min(to, history.last());
    const Simulation& simulation = history.simulation();
    const auto begin = entryAt(history, from);
    const auto end = entryAt(history, to);
    std::vector<TrackBuilder> builders;
    for (const ActorId actor : trackedIn(simulation.state(), begin, end, inspected, most))
        builders.push_back({from, to, {actor, actor == playerId ? "player" : ""}});

    // Nearly all of a horde's events belong to no track, so passing one over must cost next to nothing.
    std::vector<TrackBuilder*> byActor(builders.back().track.actor.index() + 1);
    for (TrackBuilder& builder : builders) byActor[builder.track.actor.index()] = &builder;
    for (auto at = begin; at != end; ++at)
        if (const std::size_t index = at->event.actor.index(); index < byActor.size() && byActor[index])
            byActor[index]->add(*at);
    // Whoever changed no state in the span is in it as it is now.
    for (TrackBuilder& builder : builders)
        if (const Enemy* const enemy = simulation.state().find(builder.track.actor);
            enemy && builder.track.bands.empty()) {
            builder.track.kind = simulation.defOf(*enemy).id;
            builder.track.bands.push_back({builder.born, to, enemy->mind.state});
        }

    const bool crowded = isCrowded(simulation.state(), most);
    const auto rankOf = [&](const TrackBuilder& builder) {
        if (builder.track.actor == playerId || builder.track.actor == inspected) return 0;
        if (crowded && !builder.track.swings.empty()) return 1;
        return builder.busy() ? 2 : 3;
    };
    std::ranges::stable_sort(builders, {}, rankOf);
    std::vector<ActorTrack> tracks;
    for (TrackBuilder& builder : builders) tracks.push_back(std::move(builder.track));
    return tracks;
}

std::optional<Culprit> previousHit(const History& history) {
    for (auto at = entryAt(history, history.now() + longestAttack); at != history.entries().begin();)
        if (const auto culprit = culpritOf(history, --at); culprit && culprit->tick < history.now()) return culprit;
    return std::nullopt;
}

std::optional<Culprit> nextHit(const History& history) {
    for (auto at = entryAt(history, history.now()); at != history.entries().end(); ++at)
        if (const auto culprit = culpritOf(history, at); culprit && culprit->tick > history.now()) return culprit;
    return std::nullopt;
}

} // namespace ledgehound
