#include <ledgehound/sim/loot.hpp>
#include <ledgehound/sim/places.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

constexpr Vec2 pickupSize{0.3, 0.3};
/// More coins than this come as pieces that are worth several.
constexpr int mostPieces = 8;
/// Of the toss speed, the most that goes sideways and the least that goes up.
constexpr double sidewaysShare = 0.35;
constexpr double upwardShare = 0.7;
/// How quickly a pickup loses its sideways speed, in tiles/s².
constexpr double friction = 4;

const TreasureDef& treasureOf(const World& world) { return world.data().game.treasure; }

void use(World& world, const ItemDef& item) {
    world.state.fortune.purse.add(0, item.points);
    Vitals& vitals = world.state.player.vitals;
    if (!vitals.alive()) return;
    vitals.hp = std::min(vitals.hp + item.heal, world.data().player.health.hp);
    vitals.invulnerableUntil = std::max(vitals.invulnerableUntil, world.now() + ticksIn(item.invulnerability));
}

void collect(World& world, const Pickup& pickup) {
    Purse& purse = world.state.fortune.purse;
    purse.add(pickup.haul.coins, 0);
    if (pickup.haul.item.valid()) use(world, treasureOf(world).items[pickup.haul.item.index()]);
    world.reporter(playerId)(PickedUp{pickup.haul, purse.coins, pickup.body.centre()});
}

bool wasted(const World& world, const ItemDef& item) {
    return item.heal > 0 && item.invulnerability <= 0 && item.points == 0 &&
           world.state.player.vitals.hp >= world.data().player.health.hp;
}

bool picksUp(const World& world, const Pickup& pickup) {
    const TreasureDef& treasure = treasureOf(world);
    const Player& player = world.state.player;
    return player.alive() && world.now() - pickup.droppedAt >= ticksIn(treasure.pickupDelay) &&
           player.body.box().grown(treasure.pickupReach).overlaps(pickup.body.box()) &&
           !(pickup.haul.item.valid() && wasted(world, treasure.items[pickup.haul.item.index()]));
}

void addPickup(World& world, Haul haul, Vec2 at, Vec2 velocity) {
    std::vector<Pickup>& pickups = world.state.pickups;
    if (pickups.size() == maxPickups) {
        collect(world, pickups.front());
        pickups.erase(pickups.begin());
    }
    pickups.push_back({haul, {.position = at, .velocity = velocity, .size = pickupSize}, at, world.now()});
}

/// What a pit, spikes or a wall has taken turns up on the player's last safe floor, which it can surely reach.
void rescueIfLost(World& world, Pickup& pickup) {
    const Box box = pickup.body.box();
    if (!inPit(box) && !pickup.body.inHazard && world.terrain().fits(box)) return;
    const Player& player = world.state.player;
    const Vec2 waist = player.safeFloor + Vec2{0, std::max(player.body.size.y - pickupSize.y, 0.0) / 2};
    pickup.body = bodyAt(waist, pickupSize, world.terrain());
    pickup.previous = pickup.body.position;
}

} // namespace

void dropLoot(World& world, Enemy& enemy) {
    const LootDef& loot = world.kindOf(enemy).def->loot;
    Fortune& fortune = world.state.fortune;
    // With the tick mixed in, an enemy that never draws a number does not drop the same in every game.
    Random random = Random::stream(enemy.random.next(), static_cast<std::uint64_t>(world.now()));
    const Haul haul = rollLoot(loot, treasureOf(world), fortune.difficulty, random);
    fortune.purse.add(0, loot.killPoints);
    world.reporter(enemy.id)(Looted{haul, loot.killPoints});

    const auto toss = [&](Haul piece) {
        const Vec2 way{random.between(-sidewaysShare, sidewaysShare), random.between(upwardShare, 1)};
        addPickup(world, piece, enemy.body.centre() - Vec2{0, pickupSize.y / 2}, way * treasureOf(world).tossSpeed);
    };
    const int pieces = std::min(haul.coins, mostPieces);
    for (int piece = 0; piece < pieces; ++piece) toss({(haul.coins + piece) / pieces, {}});
    if (haul.item.valid()) toss({0, haul.item});
}

void movePickups(World& world) {
    Gait gait = world.playerGait();
    gait.acceleration = friction;
    gait.cornerNudge = 0;
    std::vector<Pickup>& pickups = world.state.pickups;
    std::size_t kept = 0;
    for (Pickup& pickup : pickups) {
        rescueIfLost(world, pickup);
        pickup.previous = pickup.body.position;
        move(pickup.body, {}, gait, world.around);
        if (picksUp(world, pickup))
            collect(world, pickup);
        else
            pickups[kept++] = pickup;
    }
    pickups.resize(kept);
}

void restorePickups(World& world, std::span<const PickupRecord> records) {
    for (const PickupRecord& record : records) {
        const Haul haul{record.coins, treasureOf(world).findItem(record.item)};
        const Vec2 at{std::clamp(record.at.x, 0.0, world.terrain().size().x), record.at.y};
        if (haul != Haul{}) addPickup(world, haul, at, {});
    }
}

void carryPickups(World& world, const TreasureDef& before) {
    for (Pickup& pickup : world.state.pickups)
        if (ItemId& item = pickup.haul.item; item.valid())
            item = treasureOf(world).findItem(before.items[item.index()].id);
    std::erase_if(world.state.pickups, [](const Pickup& pickup) { return pickup.haul == Haul{}; });
}

} // namespace ledgehound
