#include <ledgehound/overlay/tracks.hpp>

#include <map>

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
    std::map<ActorId, TrackBuilder> builders;
    const auto builderOf = [&](ActorId actor) -> TrackBuilder* {
        if (const auto found = builders.find(actor); found != builders.end()) return &found->second;
        return builders.size() < most ? &builders.emplace(actor, TrackBuilder{from, to, {actor}}).first->second
                                      : nullptr;
    };
    const Simulation& simulation = history.simulation();
    builderOf(playerId)->track.kind = "player";
    if (simulation.state().find(inspected)) builderOf(inspected);
    const auto begin = entryAt(history, from);
    const auto end = entryAt(history, to);
    const bool crowded = simulation.state().enemies.size() >= most;
    // When not all can have a track, those who attack come first, the latest of them before the others.
    for (auto at = end; at != begin && crowded && end - at < mostSearched;)
        if ((--at)->event.as<Attacked>()) builderOf(at->event.actor);
    for (auto at = begin; at != end; ++at)
        if (TrackBuilder* const builder = at->event.actor.valid() ? builderOf(at->event.actor) : nullptr)
            builder->add(*at);
    // Whoever changed no state in the span is in it as it is now.
    for (const Enemy& enemy : simulation.state().enemies)
        if (TrackBuilder* const builder = builderOf(enemy.id); builder && builder->track.bands.empty()) {
            builder->track.kind = simulation.defOf(enemy).id;
            builder->track.bands.push_back({builder->born, to, enemy.mind.state});
        }

    std::vector<ActorTrack> tracks;
    const auto rankOf = [&](const TrackBuilder& builder) {
        if (builder.track.actor == playerId || builder.track.actor == inspected) return 0;
        if (crowded && !builder.track.swings.empty()) return 1;
        return builder.busy() ? 2 : 3;
    };
    for (const int rank : {0, 1, 2, 3})
        for (const auto& [actor, builder] : builders)
            if (rankOf(builder) == rank) tracks.push_back(builder.track);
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
