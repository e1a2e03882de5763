#include <ledgehound/sim/combat/team_box_index.hpp>

namespace ledgehound {

void TeamBoxIndex::clear() {
    entries_.clear();
    teams_.clear();
}

void TeamBoxIndex::sort() {
    // A total order: keys are unique.
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::tuple{entry.team, entry.box.min.x, entry.key};
    });
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        if (teams_.empty() || teams_.back().id != entry.team) teams_.push_back({entry.team, index, index, entry.box});
        Team& team = teams_.back();
        ++team.end;
        team.bounds = team.bounds.expandedToInclude(entry.box);
        team.maxWidth = std::max(team.maxWidth, entry.box.size().x);
    }
}

std::size_t TeamBoxIndex::countOf(TeamId team) const {
    const auto found = std::ranges::find(teams_, team, &Team::id);
    return found == teams_.end() ? 0 : found->end - found->begin;
}

std::size_t TeamBoxIndex::firstFrom(const Team& team, double x) const {
    const std::span own = std::span{entries_}.subspan(team.begin, team.end - team.begin);
    return team.begin +
           static_cast<std::size_t>(
               std::ranges::lower_bound(own, x, {}, [](const Entry& entry) { return entry.box.min.x; }) - own.begin());
}

const TeamBoxIndex::Entry* TeamBoxIndex::findNearest(Vec2 point, double radius, TeamFilter acceptsTeam,
                                                     FunctionRef<bool(const Entry&)> accepts) const {
    const Entry* nearest = nullptr;
    const auto consider = [&](const Entry& entry) {
        const double apart = distance(entry.box.centre(), point);
        if (apart > radius || (nearest && apart == radius) || !accepts(entry)) return;
        nearest = &entry;
        radius = apart;
    };
    for (const Team& team : teams_) {
        if (!acceptsTeam(team.id)) continue;
        // Outward on both sides by turns, until x alone is too far.
        std::size_t right = firstFrom(team, point.x);
        std::size_t left = right;
        for (bool goesOn = true; goesOn;) {
            const bool hasRight = right < team.end && entries_[right].box.min.x <= point.x + radius;
            const bool hasLeft = left > team.begin && entries_[left - 1].box.min.x + team.maxWidth >= point.x - radius;
            if (hasRight) consider(entries_[right++]);
            if (hasLeft) consider(entries_[--left]);
            goesOn = hasRight || hasLeft;
        }
    }
    return nearest;
}

} // namespace ledgehound
