#pragma once

#include <ledgehound/combat/target.hpp>
#include <ledgehound/core/function_ref.hpp>

#include <vector>

namespace ledgehound {

/// Boxes that belong to teams, sorted along x. It is filled anew in each tick that needs it, and keeps its memory.
class TeamBoxIndex {
public:
    struct Entry {
        TeamId team;
        Box box;
        /// An actor's id, or an index. No two entries have the same.
        std::int32_t key = 0;
    };
    using TeamFilter = FunctionRef<bool(TeamId)>;

    void reserve(std::size_t count) { entries_.reserve(count); }
    void clear();
    void add(const Entry& entry) { entries_.push_back(entry); }
    /// Call once all are added.
    void sort();

    bool empty() const { return entries_.empty(); }
    std::size_t countOf(TeamId team) const;

    /// Visits the entries of the accepted teams that touch `area`.
    template <class AcceptsTeam, class Visit>
    void forEachIn(const Box& area, AcceptsTeam acceptsTeam, Visit visit) const {
        for (const Team& team : teams_) {
            if (!acceptsTeam(team.id) || !touch(team.bounds, area)) continue;
            for (std::size_t index = firstFrom(team, area.min.x - team.maxWidth);
                 index < team.end && entries_[index].box.min.x <= area.max.x; ++index)
                if (touch(entries_[index].box, area)) visit(entries_[index]);
        }
    }

    /// The accepted entry whose centre is nearest to `point` and within `radius`, or null.
    const Entry* findNearest(Vec2 point, double radius, TeamFilter acceptsTeam,
                             FunctionRef<bool(const Entry&)> accepts) const;

private:
    struct Team {
        TeamId id;
        std::size_t begin = 0;
        std::size_t end = 0;
        Box bounds;
        double maxWidth = 0;
    };

    static bool touch(const Box& a, const Box& b) {
        return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
    }
    std::size_t firstFrom(const Team& team, double x) const;

    std::vector<Entry> entries_;
    std::vector<Team> teams_;
};

} // namespace ledgehound
