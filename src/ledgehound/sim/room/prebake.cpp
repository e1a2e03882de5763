#include <ledgehound/sim/room/prebake.hpp>

namespace ledgehound {
namespace {

/// A NavWorld keeps only so many meshes, and a Content only so many NavWorlds.
constexpr std::size_t maxPrebakedProfiles = 32;
constexpr std::size_t maxPrebakedDoorStates = 12;

void addOnce(std::vector<double>& values, double value) {
    if (std::ranges::count(values, value) == 0) values.push_back(value);
}

void forEachPayload(const Moveset& moveset, FunctionRef<void(const PayloadDef&)> visit) {
    for (const AbilityDef& ability : moveset.abilities)
        for (const HitboxTrack& hitbox : ability.tracks.of<HitboxTrack>()) visit(hitbox.payload);
    for (const ShotDef& shot : moveset.blocks.shots) visit(shot.payload);
}

/// What hits can multiply an enemy's speed by.
struct HitSpeedFactors {
    std::vector<double> slows{1};
    std::vector<double> modifiers;

    void addSlowsOf(const StatusDef& slow) {
        const int stacks = slow.stacking == StatusStacking::Intensify ? slow.maxStacks : 1;
        double strength = 0;
        for (int stack = 0; stack < stacks; ++stack) {
            strength = std::min(strength + slow.strength, slow.strength * slow.maxStacks);
            addOnce(slows, 1 - std::min(maxSlowFraction, strength));
        }
    }

    void addHitsOf(const Moveset& moveset) {
        forEachPayload(moveset, [&](const PayloadDef& payload) {
            if (payload.status.kind == StatusKind::Slow) addSlowsOf(payload.status);
            if (const ModifierId id = moveset.blocks.findModifier(payload.appliedModifierId); id.valid())
                addOnce(modifiers, moveset.blocks.modifiers[id.index()].modifiers.speed);
        });
    }
};

/// As `Enemy::speedMultiplier` computes them, the usual one first.
std::vector<double> listSpeedMultipliers(const Archetype& kind, const HitSpeedFactors& hits) {
    std::vector<double> factors = hits.modifiers;
    for (const ModifierDef& modifier : kind.moveset->blocks.modifiers) addOnce(factors, modifier.modifiers.speed);
    for (const AbilityDef& ability : kind.moveset->abilities)
        for (const ModifierTrack& track : ability.tracks.of<ModifierTrack>()) addOnce(factors, track.modifiers.speed);
    std::vector<double> products{1};
    for (const double factor : factors)
        for (std::size_t index = 0, count = std::min(products.size(), maxPrebakedProfiles); index < count; ++index)
            addOnce(products, products[index] * factor);

    std::vector<double> phases{1};
    for (const PhaseDef& phase : kind.def->boss.phases) addOnce(phases, phase.speed);
    std::vector<double> multipliers;
    for (const double product : products)
        for (const double slow : hits.slows)
            for (const double phase : phases)
                if (multipliers.size() < maxPrebakedProfiles)
                    addOnce(multipliers, phase * slow * Range{0.1, 10}.clamp(product));
    return multipliers;
}

struct NeededMesh {
    /// Its place among the speeds of its kind.
    std::size_t rank = 0;
    LocomotionKind locomotion{};
    AgentParams profile;
};

std::vector<NeededMesh> listNeededMeshes(const Content& content, const EnemyIdSet& enemyIds) {
    std::vector<const Archetype*> kinds;
    HitSpeedFactors hits;
    hits.addHitsOf(content.moveset({}));
    for (const EnemyDef& enemy : filterToUsedData(content.data(), enemyIds).enemies) {
        const Archetype& kind = content.kind(content.data().findEnemy(enemy.id));
        hits.addHitsOf(*kind.moveset);
        if (!enemy.isProp() && !kind.isStationary() && !kind.hasBodyMotion) kinds.push_back(&kind);
    }
    std::vector<NeededMesh> needed;
    for (const Archetype* const kind : kinds)
        for (std::size_t rank = 0;
             const double multiplier : kind->flies() ? std::vector{1.0} : listSpeedMultipliers(*kind, hits))
            needed.push_back({rank++, kind->def->move.kind, kind->profile.withSpeedScale(multiplier)});
    std::ranges::stable_sort(needed, {}, &NeededMesh::rank);
    needed.resize(std::min(needed.size(), maxPrebakedProfiles));
    return needed;
}

/// As they are, all open, all closed, and with each one changed.
std::vector<DoorSet> listNextDoorStates(const RoomDef& room, DoorSet closed) {
    std::vector<DoorSet> states{closed, {}, {}};
    for (std::size_t index = 0; index < room.doors.size(); ++index) {
        const DoorId door = DoorId::at(index);
        states[2].set(door, true);
        states.emplace_back(closed).set(door, !closed.has(door));
    }
    states.resize(std::min(states.size(), maxPrebakedDoorStates));
    return states;
}

} // namespace

void prebakeNavMeshes(const Content& content, const EnemyIdSet& enemyIds, DoorSet closedDoors,
                      FunctionRef<bool()> isCancelled) {
    const std::vector<NeededMesh> needed = listNeededMeshes(content, enemyIds);
    for (const DoorSet doors : listNextDoorStates(content.room(), closedDoors)) {
        if (isCancelled()) return;
        const std::shared_ptr<const NavWorld> navWorld = content.navWorldWithDoors(doors);
        for (const auto& [rank, locomotion, profile] : needed) {
            if (isCancelled()) return;
            if (locomotion == LocomotionKind::Air) navWorld->airMesh(profile.size);
            if (locomotion == LocomotionKind::Crawl) navWorld->crawlMesh(profile);
            if (locomotion == LocomotionKind::Ground) navWorld->mesh(profile);
        }
    }
}

} // namespace ledgehound
