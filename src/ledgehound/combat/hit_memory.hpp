#pragma once

#include <ledgehound/combat/actor.hpp>

namespace ledgehound {

/// One swing of a hitbox, one flight of a shot, or one body's touch. Each hits an actor once.
struct HitSource {
    /// Not valid for a shot.
    ActorId attacker;
    /// The tick in which the swing began, the shot's serial number, or `distantPastTick` for a touch.
    std::int32_t number = 0;

    auto operator<=>(const HitSource&) const = default;
};

/// Who has been hit by what.
struct HitMemory {
    struct Record {
        HitSource source;
        ActorId victim;
        /// With `neverTick`, it lasts as long as the attacker's ability.
        Tick until = 0;
    };

    /// In the order of their sources, and then of their victims.
    std::vector<Record> records;

    bool has(HitSource source, ActorId victim) const {
        const auto found = findPlace(source, victim);
        return found != records.end() && found->source == source && found->victim == victim;
    }
    void add(const Record& record) { records.insert(findPlace(record.source, record.victim), record); }

private:
    std::vector<Record>::const_iterator findPlace(HitSource source, ActorId victim) const {
        return std::ranges::lower_bound(records, std::pair{source, victim}, {}, [](const Record& record) {
            return std::pair{record.source, record.victim};
        });
    }
};

} // namespace ledgehound
