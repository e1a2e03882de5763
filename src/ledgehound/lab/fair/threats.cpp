#include <ledgehound/lab/fair/threats.hpp>
#include <ledgehound/lab/player_harm.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

/// A body that hurts by touch is a threat from this near.
constexpr double touchThreatDistance = 3;

bool mayEmitterHarm(const Moveset& moveset, const EmitDef& emit) {
    const ShotId shot = moveset.blocks.findShot(emit.shotId);
    if (!shot.valid()) return true;
    const ShotDef& def = moveset.blocks.shots[shot.index()];
    return def.payload.isHarmful() || !def.emits.empty();
}

} // namespace

bool isShotThreatening(const Projectile& shot, const State& state) {
    if (shot.team == state.player.team || shot.ownerLink == OwnerLink::Orbits) return false;
    const Motion& motion = shot.motion;
    const bool keepsItsCourse =
        !shot.emits && shot.blastRadius == 0 && shot.ownerLink == OwnerLink::None && !motion.homes() &&
        motion.curveTurn.x >= 1 && motion.acceleration >= 0 && motion.waveAmplitude == 0 &&
        (motion.terrain == TerrainResponse::Stop || motion.terrain == TerrainResponse::FollowGround ||
         motion.terrain == TerrainResponse::Ignore);
    const Body& player = state.player.body;
    const double behind = (shot.position.x - player.position.x) * sign(motion.velocity.x);
    return !keepsItsCourse || behind <= shot.halfSize().x + player.size.x ||
           std::abs(motion.velocity.x) <= player.velocity.x * sign(motion.velocity.x);
}

bool isOnlyThreat(const State& state, const Content& content, ActorId attacker, Tick cueTick) {
    const auto isEarlierShot = [&](const Projectile& shot) {
        return shot.markedTick < cueTick && isShotThreatening(shot, state);
    };
    const auto isOtherAttacker = [&](const Enemy& enemy) {
        if (enemy.id == attacker || !isHostile(enemy, state)) return false;
        const std::optional<AbilityCast>& cast = enemy.abilityState.cast;
        const TreeInstance* const tree = state.findTreeInstance(enemy.id);
        const TelegraphState* const telegraph = tree ? tree->findActiveTelegraph(cueTick) : nullptr;
        return (cast && cast->startTick < cueTick && cast->part != AttackPhase::Recovery) ||
               (telegraph && telegraph->tickSpan.from < cueTick) ||
               (content.kind(enemy.kind).hasContactDamage &&
                enemy.body.box().expanded(touchThreatDistance).overlaps(state.player.body.box()));
    };
    return std::ranges::none_of(state.projectiles, isEarlierShot) &&
           std::ranges::none_of(state.enemies, isOtherAttacker);
}

bool mayHarmPlayer(const Content& content, const HarmSource& source) {
    const Moveset& moveset = content.moveset(source.owner);
    const auto mayHarm = [&](const EmitDef& emit) { return mayEmitterHarm(moveset, emit); };
    if (source.kind == HarmSource::Kind::Touch) return content.kind(source.owner).hasContactDamage;
    if (source.kind == HarmSource::Kind::Reaction)
        return std::ranges::any_of(moveset.blocks.reactions[source.index].emits, mayHarm);
    const Tracks& tracks = moveset.abilities[source.index].tracks;
    return std::ranges::any_of(tracks.of<HitboxTrack>(), &PayloadDef::isHarmful, &HitboxTrack::payload) ||
           std::ranges::any_of(tracks.of<EmitTrack>(), mayHarm, &EmitTrack::emit) ||
           (content.kind(source.owner).hasContactDamage && !tracks.of<MoveTrack>().empty());
}

std::string nameHarmSource(const Data& data, const HarmSource& source, ArchetypeId studied) {
    const EnemyDef& owner = data.enemy(source.owner);
    const std::string prefix = source.owner == studied ? "" : owner.id + " ";
    switch (source.kind) {
    case HarmSource::Kind::Ability: return prefix + owner.abilities[source.index].id;
    case HarmSource::Kind::Reaction: return fmt::format("{}(reaction {})", prefix, source.index + 1);
    case HarmSource::Kind::Touch: break;
    }
    return prefix + "(touch)";
}

} // namespace ledgehound
