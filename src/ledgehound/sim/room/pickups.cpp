#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>
#include <ledgehound/sim/room/pickups.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

constexpr Vec2 pickupSize{0.3, 0.3};
/// More coins than this come as pieces that are worth several.
constexpr int maxCoinPickupsPerDrop = 8;
/// Of the toss speed, the most that goes sideways and the least that goes up.
constexpr double maxSidewaysTossFraction = 0.35;
constexpr double minUpwardTossFraction = 0.7;
/// How quickly a pickup loses its sideways speed, in tiles/s².
constexpr double pickupFriction = 4;

const LootRulesDef& getLootRules(const World& world) { return world.data().game.lootRules; }

void applyItem(World& world, const ItemDef& item) {
    world.state.playerProgress.wallet.add(0, item.points);
    if (world.state.playerProgress.grantMove(item.grantedMove)) world.refreshPlayerMoves();
    world.state.playerProgress.extraHp += item.extraHp;
    world.state.player.fullHp += item.extraHp;
    HealthState& healthState = world.state.player.healthState;
    if (!healthState.alive()) return;
    healthState.hp = std::min(healthState.hp + item.healAmount + item.extraHp, world.state.player.fullHp);
    healthState.invulnerableUntil =
        std::max(healthState.invulnerableUntil, world.now() + secondsToTicks(item.invulnerabilitySeconds));
}

void collectPickup(World& world, const Pickup& pickup) {
    Wallet& wallet = world.state.playerProgress.wallet;
    wallet.add(pickup.lootDrop.coins, 0);
    if (pickup.lootDrop.item.valid()) applyItem(world, getLootRules(world).items[pickup.lootDrop.item.index()]);
    world.eventSink(playerId)(LootPickedUp{pickup.lootDrop, wallet.coins, pickup.body.centre()});
}

bool wouldWasteItem(const World& world, const ItemDef& item) {
    return item.healAmount > 0 && item.invulnerabilitySeconds <= 0 && item.points == 0 && item.grantedMove.empty() &&
           item.extraHp == 0 && world.state.player.healthState.hp >= world.state.player.fullHp;
}

bool canCollectPickup(const World& world, const Pickup& pickup) {
    const LootRulesDef& lootRules = getLootRules(world);
    const Player& player = world.state.player;
    return player.alive() && world.now() - pickup.droppedTick >= secondsToTicks(lootRules.pickupDelay) &&
           player.body.box().expanded(lootRules.pickupReach).overlaps(pickup.body.box()) &&
           !(pickup.lootDrop.item.valid() && wouldWasteItem(world, lootRules.items[pickup.lootDrop.item.index()]));
}

void addPickup(World& world, LootDrop lootDrop, Vec2 at, Vec2 velocity) {
    std::vector<Pickup>& pickups = world.state.pickups;
    if (pickups.size() == maxPickups) {
        collectPickup(world, pickups.front());
        pickups.erase(pickups.begin());
    }
    pickups.push_back({lootDrop, {.position = at, .velocity = velocity, .size = pickupSize}, at, world.now()});
}

/// A pickup in a pit, spikes or a wall moves to the player's last safe floor, which is known to be reachable.
void relocateUnreachablePickup(World& world, Pickup& pickup) {
    const Box box = pickup.body.box();
    if (!hasFallenIntoPit(box) && !pickup.body.inHazard && world.terrain().fits(box)) return;
    const Player& player = world.state.player;
    const Vec2 waist = player.lastSafePosition + Vec2{0, std::max(player.body.size.y - pickupSize.y, 0.0) / 2};
    pickup.body = makeBodyAtNearestFreePosition(waist, pickupSize, world.terrain());
    pickup.previousPosition = pickup.body.position;
}

/// False if the player cannot take it now.
bool collectPlacedPickup(World& world, const PickupPlacement& placed) {
    PlayerProgress& progress = world.state.playerProgress;
    const ItemId item = getLootRules(world).findItem(placed.item);
    if (!item.valid() || progress.hasCollected(placed) || progress.wallet.coins < placed.price ||
        wouldWasteItem(world, getLootRules(world).items[item.index()]))
        return false;
    progress.wallet.coins -= placed.price;
    progress.collectedPickupPlaces.push_back(placed.at);
    collectPickup(world, {{0, item}, {.position = placed.at - Vec2{0, pickupSize.y / 2}, .size = pickupSize}});
    return true;
}

void collectFreePlacedPickups(World& world) {
    const Box reach = world.state.player.body.box().expanded(getLootRules(world).pickupReach);
    for (const PickupPlacement& placed : world.content.room().pickups)
        if (placed.price == 0 && world.state.player.alive() && reach.overlaps(Box::fromCentre(placed.at, pickupSize)))
            collectPlacedPickup(world, placed);
}

} // namespace

void dropLoot(World& world, Actor& dead, const LootDef& loot) {
    PlayerProgress& playerProgress = world.state.playerProgress;
    // With the tick mixed in, an enemy that never draws a number does not drop the same in every game.
    Random random = Random::fromSeedAndStream(dead.random.next(), static_cast<std::uint64_t>(world.now()));
    const LootDrop lootDrop = rollLoot(loot, getLootRules(world), playerProgress.difficulty, random);
    playerProgress.wallet.add(0, loot.killPoints);
    world.eventSink(dead.id)(LootDropped{lootDrop, loot.killPoints});
    // A host has its own pickups.
    if (world.state.host.controlsPlayer) return;

    const auto toss = [&](LootDrop piece) {
        const Vec2 direction{random.between(-maxSidewaysTossFraction, maxSidewaysTossFraction),
                             random.between(minUpwardTossFraction, 1)};
        addPickup(world, piece, dead.body.centre() - Vec2{0, pickupSize.y / 2},
                  direction * getLootRules(world).tossSpeed);
    };
    const int pieces = std::min(lootDrop.coins, maxCoinPickupsPerDrop);
    for (int piece = 0; piece < pieces; ++piece) toss({(lootDrop.coins + piece) / pieces, {}});
    if (lootDrop.item.valid()) toss({0, lootDrop.item});
}

bool buyPickupInReach(World& world) {
    return std::ranges::any_of(world.content.room().pickups, [&](const PickupPlacement& placed) {
        return placed.price > 0 && isWithinUseRadius(world, placed.at) && collectPlacedPickup(world, placed);
    });
}

void updatePickups(World& world) {
    collectFreePlacedPickups(world);
    const MotorParams& player = world.playerMotorParams();
    const MotorParams motorParams{.acceleration = pickupFriction,
                                  .gravity = world.data().game.gravity,
                                  .maxFallSpeed = player.maxFallSpeed,
                                  .maxSlopeGradient = player.maxSlopeGradient,
                                  .stepHeight = player.stepHeight};
    std::vector<Pickup>& pickups = world.state.pickups;
    std::size_t kept = 0;
    for (Pickup& pickup : pickups) {
        relocateUnreachablePickup(world, pickup);
        pickup.previousPosition = pickup.body.position;
        move(pickup.body, {}, motorParams, world.mainWorker.collision);
        if (canCollectPickup(world, pickup))
            collectPickup(world, pickup);
        else
            pickups[kept++] = pickup;
    }
    pickups.resize(kept);
}

void restorePickups(World& world, std::span<const PickupRecord> records) {
    for (const PickupRecord& record : records) {
        const LootDrop lootDrop{record.coins, getLootRules(world).findItem(record.item)};
        const Vec2 at{std::clamp(record.at.x, 0.0, world.terrain().size().x), record.at.y};
        if (lootDrop != LootDrop{}) addPickup(world, lootDrop, at, {});
    }
}

void migratePickups(World& world, const LootRulesDef& before) {
    for (Pickup& pickup : world.state.pickups)
        if (ItemId& item = pickup.lootDrop.item; item.valid())
            item = getLootRules(world).findItem(before.items[item.index()].id);
    std::erase_if(world.state.pickups, [](const Pickup& pickup) { return pickup.lootDrop == LootDrop{}; });
}

} // namespace ledgehound
