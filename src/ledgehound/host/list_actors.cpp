#include <ledgehound/core/math.hpp>
#include <ledgehound/core/prefetch.hpp>
#include <ledgehound/host/host_view.hpp>
#include <ledgehound/sim/actors/anim_state.hpp>

namespace ledgehound::host {
namespace {

static_assert(static_cast<int>(AiStateId::Dead) == LH_STATE_DEAD &&
              static_cast<int>(AiStateId::Attack) == LH_STATE_ATTACK);

/// Looks up the name of each kind once.
class KindNames {
public:
    explicit KindNames(const HostView& view) : view_(view), names_(view.data().enemies.size()) {}

    const char* operator[](ArchetypeId kind) {
        const char*& name = names_[kind.index()];
        if (!name) name = view_.names.keep(view_.data().enemy(kind).id);
        return name;
    }

private:
    const HostView& view_;
    std::vector<const char*> names_;
};

lh_actor describeActor(const HostView& view, const Actor& actor, const char* kind) {
    const auto flagIf = [](bool isSet, lh_actor_flag flag) { return isSet ? static_cast<std::uint32_t>(flag) : 0U; };
    return {.kind = kind,
            .animation = literalNameOf(AnimId::Idle),
            .animation_variant = "",
            .id = actor.id.value,
            .position = view.units.point(view.feetOf(actor)),
            .size = view.units.size(actor.body.size),
            .velocity = view.units.vector(actor.body.velocity),
            .facing = actor.facing == Facing::Left ? -1 : 1,
            .hp = static_cast<float>(actor.healthState.hp),
            .max_hp = static_cast<float>(actor.fullHp),
            .state = actor.alive() ? LH_STATE_IDLE : LH_STATE_DEAD,
            .flags = flagIf(actor.body.grounded(), LH_ACTOR_GROUNDED) |
                     flagIf(actor.modifiers.hidden, LH_ACTOR_HIDDEN) |
                     flagIf(actor.modifiers.intangible, LH_ACTOR_INTANGIBLE)};
}

lh_actor describeEnemy(const HostView& view, const Enemy& enemy, const char* kind) {
    lh_actor described = describeActor(view, enemy, kind);
    const AnimState anim = computeAnimState(view.simulation, enemy);
    described.animation = literalNameOf(anim.animId);
    described.animation_variant = view.names.keep(anim.abilityTagPrefix);
    described.animation_seconds = static_cast<float>(anim.elapsedSeconds);
    described.animation_duration = std::isinf(anim.duration) ? 0 : static_cast<float>(anim.duration);
    described.target = enemy.engaged() ? toHostId(enemy.target) : LH_NOBODY;
    described.state = static_cast<std::int32_t>(enemy.fsm.state);
    if (enemy.alive() && enemy.agent.clinging()) {
        const Vec2 up = enemy.agent.followState.segment.surfaceNormal;
        described.angle = view.units.angle(math::atan2(-up.x, up.y));
        described.facing = facingAlongSurface(enemy) == Facing::Left ? -1 : 1;
    }
    return described;
}

} // namespace

void listEnemies(const HostView& view, OutputArray<lh_actor>& enemies) {
    KindNames kinds{view};
    const std::vector<Enemy>& all = view.state().enemies;
    for (std::size_t index = 0; index < all.size(); ++index) {
        // Other threads have just written to a horde, so it is not in this core's cache.
        constexpr std::size_t lead = 4;
        const Enemy& ahead = all[std::min(index + lead, all.size() - 1)];
        prefetch(ahead.fullHp, ahead.abilityState.requestedAbility, ahead.id, ahead.body, ahead.modifiers,
                 ahead.healthState.hp, ahead.placement, ahead.fsm.state, ahead.blocks.appliedModifiers);
        enemies.add(describeEnemy(view, all[index], kinds[all[index].kind]));
    }
}

void listProps(const HostView& view, OutputArray<lh_actor>& props) {
    KindNames kinds{view};
    for (const Prop& prop : view.state().props.all) {
        lh_actor described = describeActor(view, prop, kinds[prop.kind]);
        // Its body is the upright box around its turned shape.
        const Vec2 size = view.data().enemy(prop.kind).body.size;
        const double blend = prop.isAwake() ? view.blend : 1;
        const Vec2 centre = lerp(prop.previousBounds.centre(), prop.rigidMotion.position, blend);
        described.position = view.units.point(centre - Vec2{0, size.y / 2});
        described.size = view.units.size(size);
        const double turn = std::remainder(prop.rigidMotion.angle - prop.previousAngle, radians(360));
        described.angle = view.units.angle(prop.rigidMotion.angle - turn * (1 - blend));
        props.add(described);
    }
}

void listPlatforms(const HostView& view, OutputArray<lh_box>& platforms) {
    const Tick last = view.state().tick - 1;
    for (const MovingPlatform& platform : view.simulation.atlas().terrain().platforms())
        platforms.add(view.units.box(Box::fromCentre(
            lerp(platform.positionAt(last - 1), platform.positionAt(last), view.blend), {platform.width(), 0})));
}

} // namespace ledgehound::host
