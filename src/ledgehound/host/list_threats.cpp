#include <ledgehound/host/host_view.hpp>

namespace ledgehound::host {
namespace {

/// Until then it is only a warning.
bool hasStarted(const Projectile& shot, Tick now) { return shot.startTick < now || shot.startTick == shot.markedTick; }

struct TelegraphList {
    const HostView& view;
    OutputArray<lh_telegraph>& telegraphs;
    Tick now = view.state().tick;

    /// `warning` runs from the first sign until the moment itself.
    void add(lh_telegraph_kind kind, ActorId owner, const HitShape& shape, TickSpan warning, Vec2 velocity = {}) const {
        telegraphs.add({kind, toHostId(owner), view.units.area(shape), view.units.vector(velocity),
                        static_cast<float>(secondsIn(std::max(0, warning.until - now))),
                        static_cast<float>(warning.until > now ? warning.progress(now) : 1)});
    }

    void addForecast(const Enemy& enemy, const AbilityCast& cast) const {
        const Forecast forecast = view.simulation.forecast(enemy);
        const auto until = [&](Tick ahead) { return TickSpan{now - cast.age, now + ahead}; };
        for (const ForecastHit& hit : forecast.hits)
            if (hit.track->payload.isHarmful()) add(LH_TELEGRAPH_HITBOX, enemy.id, hit.shape, until(hit.ticks.from));
        for (const auto& [shot, firedIn, isLaterVolley] : forecast.shots)
            if (!isLaterVolley)
                add(LH_TELEGRAPH_SHOT, enemy.id, shot.shape(), until(firedIn + shot.startTick - shot.markedTick),
                    shot.motion.velocity);
        for (const auto& [box, arrivesIn] : forecast.arrivals)
            add(LH_TELEGRAPH_ARRIVAL, enemy.id, {box}, until(arrivesIn));
    }
};

} // namespace

void listShots(const HostView& view, OutputArray<lh_shot>& shots) {
    for (const Projectile& shot : view.state().projectiles) {
        if (!hasStarted(shot, view.state().tick)) continue;
        const ShotDef& def = shot.definition(view.simulation.movesets());
        HitShape shape = shot.shape();
        shape.coreBox = shape.coreBox.translated((shot.previousPosition - shot.position) * (1 - view.blend));
        shots.add({view.names.keep(def.id), literalNameOf(def.look), shot.serial, toHostId(shot.owner),
                   view.units.area(shape), view.units.vector(shot.motion.velocity),
                   std::uint32_t{def.color.red} << 16U | std::uint32_t{def.color.green} << 8U | def.color.blue});
    }
}

void listTelegraphs(const HostView& view, OutputArray<lh_telegraph>& telegraphs) {
    const TelegraphList list{view, telegraphs};
    const State& state = view.state();
    for (const Enemy& enemy : state.enemies)
        if (const auto& cast = enemy.abilityState.cast;
            cast && cast->definition(view.simulation.movesets()).params.telegraph.look != TelegraphStyle::Pose)
            list.addForecast(enemy, *cast);
    for (const Projectile& shot : state.projectiles)
        if (!hasStarted(shot, state.tick))
            list.add(LH_TELEGRAPH_SHOT, shot.owner, shot.shape(), {shot.markedTick, shot.startTick},
                     shot.motion.velocity);
    for (const TreeInstance& tree : state.trees)
        for (const TelegraphState& mark : tree.telegraphs)
            if (const Enemy* const enemy = state.find(tree.actor); mark.at && enemy && !enemy->isHurtOrStaggered())
                list.add(LH_TELEGRAPH_MARK, tree.actor, {{*mark.at, *mark.at}, mark.radius}, mark.tickSpan);
}

} // namespace ledgehound::host
