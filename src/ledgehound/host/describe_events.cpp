#include <ledgehound/host/host_view.hpp>

namespace ledgehound::host {
namespace {

struct EventDetails {
    std::string_view name;
    std::string_view detail;
    ActorId source;
    double value = 0;
};

/// Has one overload for each kind of event that a host is told of.
struct EventDescriber {
    using Result = std::optional<std::pair<lh_event_kind, EventDetails>>;

    const HostView& view;

    Result operator()(const ActorSpawned& event) const {
        return {{LH_EVENT_SPAWNED, {view.data().enemy(event.kind).id}}};
    }
    Result operator()(const ActorDied& event) const { return {{LH_EVENT_DIED, {view.data().enemy(event.kind).id}}}; }
    Result operator()(const AiStateChanged& event) const {
        return {{LH_EVENT_STATE_CHANGED, {nameOf(event.to), nameOf(event.reason)}}};
    }
    Result operator()(const AttackPhaseChanged& event) const {
        return {{LH_EVENT_ATTACK,
                 {view.data().abilitiesForOwner(event.kind)[event.ability.index()].id, nameOf(event.part)}}};
    }
    Result operator()(const Linked& event) const { return {{LH_EVENT_LINK, {nameOf(event.kind), nameOf(event.part)}}}; }
    Result operator()(const ActorDamaged& event) const {
        return {{LH_EVENT_DAMAGED, {.name = nameOf(event.type), .source = event.source, .value = event.amount}}};
    }
    Result operator()(const PartDamaged& event) const {
        return {{LH_EVENT_PART_DAMAGED, {.name = toText(event.part), .value = event.hp}}};
    }
    Result operator()(const HitGuarded& /*event*/) const { return {{LH_EVENT_GUARDED, {}}}; }
    Result operator()(const ActorHealed& event) const {
        return {{LH_EVENT_HEALED, {.source = event.source, .value = event.amount}}};
    }
    Result operator()(const StatusApplied& event) const {
        return {{LH_EVENT_STATUS, {.name = nameOf(event.status), .value = event.seconds}}};
    }
    Result operator()(const LootDropped& event) const {
        const std::vector<ItemDef>& items = view.data().game.lootRules.items;
        const auto [coins, item] = event.lootDrop;
        return {{LH_EVENT_LOOT,
                 {.name = item.index() < items.size() ? std::string_view{items[item.index()].id} : "",
                  .value = static_cast<double>(coins)}}};
    }
    Result operator()(const ActorTeleported& /*event*/) const { return {{LH_EVENT_TELEPORTED, {}}}; }
    Result operator()(const ProjectileEnded& event) const {
        return {{LH_EVENT_SHOT_ENDED, {.value = view.units.length(event.blastRadius)}}};
    }
    Result operator()(const CuePlayed& event) const {
        return {{LH_EVENT_CUE, {nameOf(event.look), nameOf(event.sound)}}};
    }
    Result operator()(const TelegraphStarted& event) const {
        return {{LH_EVENT_CUE, {nameOf(CueLook::None), nameOf(event.cue)}}};
    }
    Result operator()(const ReactionFired& event) const { return {{LH_EVENT_REACTION, {nameOf(event.trigger)}}}; }
    Result operator()(const DoorToggled& event) const {
        // The host may have replaced the doors since.
        const std::vector<DoorDef>& doors = view.simulation.content().room().doors;
        if (event.door.index() >= doors.size()) return std::nullopt;
        return {{LH_EVENT_DOOR, {.name = doors[event.door.index()].name, .value = event.open ? 1.0 : 0.0}}};
    }
    Result operator()(const BossFightStarted& /*event*/) const { return {{LH_EVENT_BOSS_STARTED, {}}}; }
    Result operator()(const BossPhaseChanged& event) const {
        return {{LH_EVENT_BOSS_PHASE, {.value = static_cast<double>(event.phase)}}};
    }
    Result operator()(const BossFightEnded& event) const {
        return {{LH_EVENT_BOSS_ENDED, {.value = event.won ? 1.0 : 0.0}}};
    }
    Result operator()(const SpawnLimitReached& event) const {
        return {{LH_EVENT_LIMIT_REACHED, {nameOf(event.limit)}}};
    }
    Result operator()(const auto& /*event*/) const { return std::nullopt; }
};

/// Its own place, or else its actor's feet.
Vec2 findEventPosition(const Event& event, const State& state) {
    return std::visit(
        [&](const auto& what) {
            if constexpr (requires { what.at; }) return what.at;
            const Actor* const actor = state.findActor(event.actor);
            return actor ? actor->body.position : Vec2{};
        },
        event.payload);
}

} // namespace

lh_hit describeHit(const HostView& view, const TargetHit& targetHit) {
    const Hit& hit = targetHit.hit;
    const DamageSpec& spec = hit.damageSpec;
    const StatusDef status = spec.status.kind == StatusKind::None ? StatusDef{StatusKind::None, 0, 0} : spec.status;
    const bool pushes = !spec.noKnockback && (!hit.effects.skipsDamage || hit.effects.launchHeight > 0);
    return {.target = toHostId(toActorId(targetHit.target)),
            .damage = {.source = toHostId(hit.source),
                       .amount = hit.effects.skipsDamage ? 0 : static_cast<float>(spec.amount()),
                       .direction = view.units.direction(hit.direction),
                       .knockback = pushes ? view.units.length(spec.knockback) : 0,
                       .poise_damage = hit.effects.skipsDamage ? 0 : static_cast<float>(spec.poiseDamage),
                       .type = static_cast<std::int32_t>(spec.type),
                       .status = static_cast<std::int32_t>(status.kind),
                       .status_seconds = static_cast<float>(status.duration),
                       .status_strength = static_cast<float>(status.strength)},
            .at = view.units.point(hit.at),
            .heal = static_cast<float>(hit.effects.heal),
            .launch_height = view.units.length(hit.effects.launchHeight),
            .pull_distance = view.units.length(hit.effects.pullDistance),
            .hold_seconds = static_cast<float>(secondsIn(hit.effects.hold.until))};
}

std::optional<lh_event> describeEvent(const HostView& view, const Event& event) {
    // What happens to a target is reported as a hit.
    if (toTargetId(event.actor).valid()) return std::nullopt;
    const auto described = std::visit(EventDescriber{view}, event.payload);
    if (!described) return std::nullopt;
    const auto& [kind, details] = *described;
    return lh_event{.name = view.names.keep(details.name),
                    .detail = view.names.keep(details.detail),
                    .kind = kind,
                    .actor = toHostId(event.actor),
                    .source = toHostId(details.source),
                    .at = view.units.point(findEventPosition(event, view.state())),
                    .value = static_cast<float>(details.value)};
}

} // namespace ledgehound::host
