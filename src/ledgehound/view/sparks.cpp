#include <ledgehound/view/hit_stop.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/sparks.hpp>

#include <cmath>

namespace ledgehound {
namespace {

using enum ParticleForm;

constexpr ParticleSpray streaks{Streak, 9, 19, 0.055, 15, palette::cream, -10};
constexpr ParticleSpray shards{Shard, 11, 14, 0.15, 34, palette::cream, -26};
constexpr ParticleSpray dust{Puff, 3, 4, 0.17, 22, Color::hex(0xd9cfd8), 3};
constexpr ParticleSpray wisps{Glow, 7, 4, 0.2, 48, palette::cream, 13};
constexpr ParticleSpray ember{Shard, 2, 2, 0.07, 22, palette::flame, 14};
constexpr ParticleSpray twinkles{Star, 3, 5, 0.22, 18, palette::warning, 6};
constexpr ParticleSpray star{Star, 1, 0, 0.85, 8, palette::white};
constexpr ParticleSpray ring{Ring, 1, 0, 1, 16, palette::cream};
constexpr ParticleSpray halo{Glow, 1, 0, 0.8, 10, palette::cream};
constexpr Vec2 upward{0, 1};
/// More would push the sparks of blows out of the pool.
constexpr std::size_t mostTrails = 32;

} // namespace

void Sparks::Ration::refill() {
    constexpr double eachTick = 0.1;
    left = std::min(most, left + eachTick);
}

bool Sparks::Ration::take() {
    if (left < 1) return false;
    --left;
    return true;
}

void Sparks::observe(const Event& event) {
    const auto shimmer = [&](Vec2 at, Color color) {
        for (const ParticleSpray& spray : {halo, ring, wisps, twinkles}) pool_.emit(spray.in(color), at);
    };
    if (const auto* damaged = event.as<Damaged>()) strike(*damaged, event.actor == playerId);
    if (const auto* died = event.as<Died>()) pool_.emit(streaks.times(1.3), died->at);
    if (const auto* ended = event.as<ShotEnded>()) explode(*ended);
    if (const auto* moved = event.as<Moved>()) move(*moved);
    if (const auto* taken = event.as<PickedUp>()) pool_.emit(twinkles, taken->at);
    if (const auto* shade = event.as<ShadeChanged>()) shimmer(shade->at, palette::hero);
    if (const auto* reached = event.as<CheckpointReached>()) shimmer(reached->at + upward * 1.35, palette::hero);
    if (const auto* jump = event.as<Teleported>())
        for (const Vec2 feet : {jump->from, jump->to}) shimmer(feet + upward / 2, palette::arcane);
    if (const auto* guarded = event.as<Guarded>()) {
        pool_.emit(streaks.in(palette::warning), guarded->at, upward / 2 - guarded->direction, 45);
        pool_.emit(ring.in(palette::steel).times(0.55), guarded->at);
    }
    if (const auto* woke = event.as<Woke>(); woke && woke->emerges) {
        pool_.emit(shards.in(palette::wood).times(0.8), woke->at, upward, 45);
        raiseDust(woke->at, 1.6);
    }
}

void Sparks::observe(const AnimationEvent& event) {
    const Vec2 behind = faced({-1, 0.5}, event.facing);
    const Vec2 head = event.at + faced({0.35, 0.7}, event.facing);
    if (event.name == "step") pool_.emit(dust.times(0.45), event.at, behind, 25);
    if (event.name == "skitter") pool_.emit(dust.times(0.3), event.at, behind, 40);
    if (event.name == "flap") pool_.emit(dust.times(0.4), event.at, -upward, 50);
    if (event.name == "stomp") raiseDust(event.at, 1.4);
    if (event.name == "thud") raiseDust(event.at, 1);
    if (event.name == "clank") pool_.emit(streaks.in(palette::steel).times(0.3), event.at, upward, 70);
    if (event.name == "growl") pool_.emit(dust.times(0.55), head, faced({1, 0.2}, event.facing), 20);
    if (event.name == "glint") pool_.emit(star.times(0.5), head, upward, 15);
}

void Sparks::observe(const Simulation& simulation, std::span<const Event> events) {
    const Data& data = simulation.content().data();
    blows_.refill();
    deaths_.refill();
    for (const Event& event : events) {
        const auto* const damaged = event.as<Damaged>();
        Ration* const ration = damaged && isBlow(*damaged) ? &blows_ : event.as<Died>() ? &deaths_ : nullptr;
        if (ration && event.actor != playerId && !ration->take()) continue;
        observe(event);
        if (const auto* died = event.as<Died>(); died && died->kind.valid())
            burst(died->at, data.enemy(died->kind).body.size.y, data.enemy(died->kind).look.color);
        else if (died)
            burst(died->at, data.player.size.y, palette::hero);
        const Enemy* const boss = event.as<PhaseChanged>() ? simulation.state().find(event.actor) : nullptr;
        if (boss)
            for (const ParticleSpray& spray : {ring.times(6), ring.times(4), streaks.times(2), wisps.times(2)})
                pool_.emit(spray.in(palette::warning), boss->body.centre());
    }
    trail(simulation.state());
}

void Sparks::strike(const Damaged& damaged, bool onPlayer) {
    if (!isBlow(damaged)) return pool_.emit(ember, damaged.at);
    const Vec2 way = damaged.direction == Vec2{} ? upward : damaged.direction;
    const Color color = onPlayer ? palette::danger : palette::hero;
    pool_.emit(halo.in(color), damaged.at);
    pool_.emit(streaks.in(onPlayer ? palette::danger : palette::cream), damaged.at, way + upward / 4, 40);
    pool_.emit(star, damaged.at, way + upward * 0.7, 20);
    if (onPlayer) pool_.emit(ring.in(color).times(1.3), damaged.at);
}

void Sparks::burst(Vec2 at, double height, Color color) {
    const double scale = std::clamp(std::sqrt(height), 0.7, 2.0);
    pool_.emit(halo.in(lit(color, 0.5)).times(1.6 * scale), at);
    pool_.emit(ring.times(1.7 * scale), at);
    pool_.emit(shards.in(color).times(scale), at, upward, 120);
    pool_.emit(wisps.in(lit(color, 0.6)).times(scale), at);
}

void Sparks::explode(const ShotEnded& ended) {
    if (ended.blast <= 0) {
        pool_.emit(streaks.in(palette::flame).times(0.45), ended.at);
        return pool_.emit(ring.in(palette::danger).times(0.45), ended.at);
    }
    // The ring stops at the rim of what was hurt. The fire only grows so far, as each of its sizes is a picture.
    constexpr double largestFire = 4;
    constexpr ParticleSpray fire{Puff, 9, 5, 0.42, 20, palette::flame, 7};
    for (const ParticleSpray& spray : {fire, halo.in(palette::warning).times(1.5), streaks.in(palette::warning)})
        pool_.emit(spray.times(std::min(ended.blast, largestFire)), ended.at, upward, 100);
    pool_.emit(ring.times(ended.blast), ended.at, upward, 100);
}

void Sparks::move(const Moved& moved) {
    switch (moved.feat) {
    case Feat::Jump: return raiseDust(moved.at, 0.7);
    case Feat::Land: return raiseDust(moved.at, 1);
    case Feat::Dash: return pool_.emit(ring.in(palette::hero).times(0.7), moved.at + upward * 0.45);
    case Feat::Bounce: return pool_.emit(streaks.in(palette::hero).times(0.7), moved.at, -upward, 100);
    case Feat::Respawn:
        for (const ParticleSpray& spray : {ring, wisps}) pool_.emit(spray.in(palette::hero), moved.at + upward / 2);
    }
}

void Sparks::raiseDust(Vec2 feet, double scale) {
    for (const double side : {-1, 1})
        pool_.emit(dust.times(scale), feet + Vec2{0.15 * side, 0.08} * scale, {side, 0.2}, 14);
}

void Sparks::trail(const State& state) {
    const Body& body = state.player.body;
    const bool skidding = body.velocity.x * sign(state.player.facing) < -2;
    if (body.grounded() && skidding) pool_.emit(dust.times(0.8), body.position, {sign(body.velocity.x), 0.5}, 20);
    if (state.tick % 3 != 0) return;
    if (body.grounded() && state.player.dashing(state.tick)) pool_.emit(dust.times(0.8), body.position, upward, 70);
    for (const Projectile& shot : std::span{state.projectiles}.last(std::min(state.projectiles.size(), mostTrails)))
        pool_.emit(ember, shot.previous);
    const auto charges = [](const Enemy& enemy) {
        return enemy.arsenal.cast && enemy.arsenal.cast->charging() && enemy.body.grounded();
    };
    for (const Enemy* const enemy : chargers_.pick(state, centreOfAttention(state), charges))
        pool_.emit(dust, enemy->body.position, faced({-1, 0.5}, enemy->facing), 25);
}

} // namespace ledgehound
