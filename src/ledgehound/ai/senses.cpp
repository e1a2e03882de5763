#include <ledgehound/ai/senses.hpp>

#include <limits>

namespace ledgehound {
namespace {

/// Farther than a mark ever trails the player.
constexpr double lastStretch = 1;

} // namespace

void SightBatch::look(Enemy& enemy, const Kind& kind, const Quarry& quarry) {
    Awareness& awareness = enemy.awareness;
    awareness.distance =
        quarry.present ? distance(enemy.body.centre(), quarry.box.centre()) : std::numeric_limits<double>::infinity();
    const Vec2 centreBefore = enemy.previous + Vec2{0, enemy.body.size.y / 2};
    awareness.detour =
        quarry.present && enemy.engaged()
            ? std::max(0.0, awareness.detour + awareness.distance - distance(centreBefore, quarry.box.centre()))
            : 0;
    awareness.looked = kind.usesSight && awareness.within(kind.senseRadius());
    awareness.seesPlayer = false;
    if (awareness.looked) requests_.push_back({&enemy, &kind.def->senses});
}

void SightBatch::cast(const Terrain& terrain, const Quarry& quarry) {
    for (const auto& [enemy, senses] : requests_) {
        Awareness& awareness = enemy->awareness;
        awareness.eye =
            eyeOf(enemy->body.centre(), faced(senses->eyeOffset, enemy->facing), senses->sightBlockers, terrain);
        awareness.seesPlayer = !terrain.blocks(awareness.eye, quarry.box.centre(), senses->sightBlockers);
    }
    requests_.clear();
}

void notice(Enemy& enemy, const Kind& kind, const Quarry& quarry, Tick now) {
    Awareness& awareness = enemy.awareness;
    const SensesDef& senses = kind.def->senses;
    const bool perceived = quarry.present && (awareness.seesPlayer || !senses.needsSight);
    const bool noticeable = perceived && awareness.distance <= senses.vision();
    awareness.noticedFor = noticeable ? awareness.noticedFor + 1 : 0;
    if (noticeable || (perceived && enemy.engaged() && awareness.within(kind.senseRadius())))
        locate(enemy, kind, quarry, now);
}

Range watchingRoom(const Enemy& enemy, const Kind& kind, const Quarry& quarry) {
    const Vec2 player = quarry.box.centre();
    const Vec2 offset = enemy.body.centre() - player;
    const auto rimOf = [&](double radius) {
        return player.x + std::copysign(std::sqrt(std::max(radius * radius - offset.y * offset.y, 0.0)), offset.x);
    };
    const double inner = rimOf(kind.def->senses.chaseRadius);
    return Range{inner, inner}.including(rimOf(kind.def->senses.vision()));
}

void locate(Enemy& enemy, const Kind& kind, const Quarry& quarry, Tick now) {
    // A chaser that only ever came within reach of the mark would never catch a player who keeps walking.
    const bool closing = quarry.grounded && enemy.awareness.distance <= kind.weaponRange + lastStretch;
    const Vec2 mark = kind.flies() ? quarry.airMark : quarry.mark;
    enemy.awareness.lastKnown = closing ? quarry.feet : mark;
    enemy.awareness.lastKnownAt = now;
}

} // namespace ledgehound
