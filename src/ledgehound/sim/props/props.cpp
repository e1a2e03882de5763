#include <ledgehound/core/math.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/sim/combat/actor_blocks.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>
#include <ledgehound/sim/combat/emission.hpp>
#include <ledgehound/sim/combat/reactions.hpp>
#include <ledgehound/sim/props/props.hpp>
#include <ledgehound/sim/room/pickups.hpp>

#include <fmt/format.h>

#include <map>
#include <set>

namespace ledgehound {
namespace {

/// Every two props that overlap cost time, so the limit is on props in a square of this side.
constexpr int propDensityPatchSide = 4;
constexpr int maxPropsPerPatch = 64;

/// A prop that hangs looks this far up for a ceiling. With none, its chain has the second length.
constexpr double maxCeilingDistance = 30;
constexpr double defaultChainLength = 2;

/// A prop at rest may lie this far inside the terrain.
constexpr double restingOverlap = 0.05;

Box computeIndexedBounds(const Prop& prop) {
    Box bounds = prop.body.box();
    if (prop.chain) bounds = bounds.expandedToInclude(prop.chain->anchor);
    for (const ChainLink& link : prop.rigidMotion.links) bounds = bounds.expandedToInclude(link.position);
    return bounds;
}

/// The nearest place for the centre of a box. One that fits nowhere gets a place for its centre alone.
Vec2 findFreeCentre(const Terrain& terrain, const Box& box) {
    if (terrain.fits(box)) return box.centre();
    for (const Vec2 size : {box.size(), Vec2{restingOverlap, restingOverlap}}) {
        const Vec2 up{0, size.y / 2};
        if (const auto feet = terrain.findNearestFit(box.centre() - up, size);
            feet && terrain.fits(Box::fromFeet(*feet, size).expanded(-contactEpsilon)))
            return *feet + up;
    }
    return box.centre();
}

void hangProp(World& world, Prop& prop, Vec2 hangsFrom) {
    const Vec2 centre = prop.rigidMotion.position;
    const Vec2 attachment{0, prop.body.size.y / 2};
    if (hangsFrom == Vec2{}) {
        const auto ceiling = world.terrain().raycast(centre, centre + Vec2{0, maxCeilingDistance},
                                                     {TerrainMaterial::Solid, TerrainMaterial::OneWay});
        hangsFrom = ceiling ? ceiling->point : centre + attachment + Vec2{0, defaultChainLength};
    }
    // It starts with its top toward the anchor, so that the chain is taut.
    const Vec2 way = hangsFrom - centre;
    prop.previousAngle = prop.rigidMotion.angle = math::atan2(-way.x, way.y);
    prop.chain = {hangsFrom, std::max(length(way) - attachment.y, 0.0), attachment};
    prop.swingEnergy = world.data().game.gravity * centre.y;
}

void spawnPlacedProp(World& world, PlacementId id) {
    const PropPlacement& placement = world.content.room().props[id.index()];
    if (const ArchetypeId kind = world.data().findEnemy(propKindId(placement.id)); kind.valid())
        if (Prop* const prop = spawnProp(world, kind, placement.at, placement.hangsFrom)) prop->placement = id;
}

bool hasWorkInEachTick(const World& world, const Prop& prop) {
    const CombatBlocks& blocks = world.blocksOf(prop);
    return world.definitionOf(prop).body.contactDamageSpec.damage > 0 || blocks.reactsTo(ReactionTrigger::Timer) ||
           blocks.reactsTo(ReactionTrigger::Touch) || !blocks.modifiers.empty() ||
           !prop.blocks.appliedModifiers.empty() || prop.healthState.has(StatusKind::Burn, world.now());
}

template <class Test> void removeProps(World& world, Test goes) {
    PropsState& props = world.state.props;
    std::erase_if(props.all, [&](const Prop& prop) {
        if (!goes(prop)) return false;
        world.propIndex.erase(prop.id.value);
        return true;
    });
    std::erase_if(props.activeIds, [&](ActorId id) { return !world.state.findProp(id); });
}

bool isGone(const Prop& prop) { return !prop.alive() || hasFallenIntoPit(prop.body.box()); }

/// Call before it goes, so that what lay on it falls.
void wakePropsOn(World& world, const Prop& prop) {
    for (Prop* const neighbour : findPropsIn(world, prop.body.box().expanded(restingOverlap)))
        wakeProp(world, *neighbour);
}

} // namespace

Prop* spawnProp(World& world, ArchetypeId kind, Vec2 feet, Vec2 hangsFrom) {
    PropsState& props = world.state.props;
    if (props.all.size() >= maxProps) return nullptr;
    const EnemyDef& def = world.data().enemy(kind);
    const ActorId id{props.nextId.value++};
    Prop& prop = props.all.emplace_back(Prop{{.random = Random::fromSeedAndStream(world.state.seed, id.index()),
                                              .fullHp = def.health.hp,
                                              .id = id,
                                              .kind = kind,
                                              .target = playerId,
                                              .team = propTeam,
                                              .healthState = {.hp = def.health.hp}},
                                             {}});
    const Vec2 size = computeRigidBounds(def.prop.shape, def.body.size, {}).size();
    prop.body.size = size;
    prop.rigidMotion.position = findFreeCentre(world.terrain(), Box::fromFeet(feet, size));
    if (def.prop.chain.hangs || hangsFrom != Vec2{}) hangProp(world, prop, hangsFrom);
    updatePropBounds(world, prop);
    prop.previousPosition = prop.body.position;
    prop.previousBounds = prop.body.box();
    wakeProp(world, prop);
    world.eventSink(id)(ActorSpawned{kind, prop.body.position});
    resetActorBlocks(world, prop);
    return &prop;
}

void spawnPlacedProps(World& world, std::span<const std::string> brokenKeys) {
    const std::vector<PropPlacement>& placements = world.content.room().props;
    std::multiset<std::string> broken{brokenKeys.begin(), brokenKeys.end()};
    world.state.props.all.reserve(placements.size());
    for (std::size_t index = 0; index < placements.size(); ++index)
        if (broken.empty() || !broken.extract(makePropSaveKey(placements[index])))
            spawnPlacedProp(world, PlacementId::at(index));
}

std::string makePropSaveKey(const PropPlacement& placement) {
    return fmt::format("{}@{},{}", placement.id, placement.at.x, placement.at.y);
}

void checkPropPlacements(const Content& content, Diagnostics& diagnostics) {
    const std::size_t enough = diagnostics.all().size() + Diagnostics::maxUsefulDiagnosticCount;
    std::map<std::pair<double, double>, int> counts;
    for (const PropPlacement& placement : content.room().props) {
        if (diagnostics.all().size() >= enough) return;
        if (!content.data().findEnemy(propKindId(placement.id)).valid())
            diagnostics.error(placement.source, formatUnknownPropError(placement.id, content.data().propNames()));
        const Vec2 patch = placement.at / propDensityPatchSide;
        if (++counts[{std::floor(patch.x), std::floor(patch.y)}] == maxPropsPerPatch + 1)
            diagnostics.error(
                placement.source,
                fmt::format("this room is too crowded near {:.0f},{:.0f}: more than {} props in {} by {} tiles",
                            placement.at.x, placement.at.y, maxPropsPerPatch, propDensityPatchSide,
                            propDensityPatchSide));
    }
}

RigidParams makeRigidParams(const World& world, const Prop& prop) {
    const EnemyDef& def = world.definitionOf(prop);
    const GameDef& game = world.data().game;
    return {def.prop.shape,  def.body.size, def.prop.mass, def.prop.friction, def.prop.rollingFriction,
            def.prop.bounce, def.prop.drag, game.gravity,  game.maxFallSpeed, prop.chain};
}

void updatePropBounds(World& world, Prop& prop) {
    const EnemyDef& def = world.definitionOf(prop);
    const Box bounds = computeRigidBounds(def.prop.shape, def.body.size, prop.rigidMotion);
    prop.body = {
        .position = {bounds.centre().x, bounds.min.y}, .velocity = prop.rigidMotion.velocity, .size = bounds.size()};
    world.propIndex.set(prop.id.value, computeIndexedBounds(prop));
}

void indexAllProps(World& world) {
    world.propIndex.clear();
    for (const Prop& prop : world.state.props.all) world.propIndex.set(prop.id.value, computeIndexedBounds(prop));
}

std::span<Prop* const> findPropsIn(World& world, const Box& area) {
    ScratchBuffers& scratch = world.scratch;
    scratch.foundProps.clear();
    if (world.state.props.all.empty()) return {};
    world.propIndex.findIn(area, scratch.foundPropKeys);
    for (const std::int32_t key : scratch.foundPropKeys)
        scratch.foundProps.push_back(world.state.findProp(ActorId{key}));
    return scratch.foundProps;
}

void wakeProp(World& world, Prop& prop) {
    prop.stillTicks = 0;
    std::vector<ActorId>& active = world.state.props.activeIds;
    if (const auto place = std::ranges::lower_bound(active, prop.id); place == active.end() || *place != prop.id)
        active.insert(place, prop.id);
}

void freePropsFromTerrain(World& world, const Box& area) {
    for (Prop* const prop : findPropsIn(world, area.expanded(restingOverlap))) {
        wakeProp(world, *prop);
        // Its box may reach into a slope that its shape does not, so only a box that is surely inside it is tested.
        const Vec2 size = world.definitionOf(*prop).body.size;
        const Vec2 centre = prop->rigidMotion.position;
        if (world.terrain().fits(Box{centre, centre}.expanded(0.3 * std::min(size.x, size.y)))) continue;
        prop->rigidMotion = {.position = findFreeCentre(world.terrain(), prop->body.box()),
                             .angle = prop->rigidMotion.angle};
        updatePropBounds(world, *prop);
    }
}

void removeProp(World& world, ActorId id) {
    if (const Prop* const prop = world.state.findProp(id)) wakePropsOn(world, *prop);
    removeProps(world, [&](const Prop& prop) { return prop.id == id; });
}

void updateProps(World& world) {
    State& state = world.state;
    // A copy, since a reaction may spawn or wake others.
    std::vector<ActorId>& ids = world.scratch.activePropIds = state.props.activeIds;
    bool isAnyGone = false;
    for (const ActorId id : ids) {
        applyBurnDamage(world, *state.findProp(id));
        runReactionsOf(world, id);
        Prop& prop = *state.findProp(id);
        if (!isGone(prop)) continue;
        isAnyGone = true;
        if (const LootDef& loot = world.definitionOf(prop).prop.loot;
            !prop.alive() && !prop.summon.summoner.valid() && loot != PropDef{}.loot)
            dropLoot(world, prop, loot);
        wakePropsOn(world, prop);
    }
    if (isAnyGone) removeProps(world, isGone);
    std::erase_if(state.props.activeIds, [&](ActorId id) {
        const Prop& prop = *state.findProp(id);
        return !prop.isAwake() && !hasWorkInEachTick(world, prop);
    });
}

void migrateProps(World& world, const Content& before) {
    const std::vector<PropPlacement>& placements = world.content.room().props;
    const auto keyOf = [](const PropPlacement& each) {
        return fmt::format("{} {},{}", makePropSaveKey(each), each.hangsFrom.x, each.hangsFrom.y);
    };
    std::multimap<std::string, PlacementId> unmatched;
    for (std::size_t index = 0; index < placements.size(); ++index)
        unmatched.emplace(keyOf(placements[index]), PlacementId::at(index));
    std::vector<PlacementId> newIds;
    for (const PropPlacement& old : before.room().props) {
        const auto same = unmatched.lower_bound(keyOf(old));
        newIds.push_back(same != unmatched.end() && same->first == keyOf(old) ? unmatched.extract(same).mapped()
                                                                              : PlacementId{});
    }

    const bool isAllChanged = &world.content.atlas() != &before.atlas() || world.data().game != before.data().game ||
                              placements != before.room().props;
    const auto newKind = [&](const Prop& prop) { return world.data().findEnemy(before.data().enemy(prop.kind).id); };
    removeProps(world, [&](const Prop& prop) {
        return !newKind(prop).valid() || (prop.placement.valid() && !newIds[prop.placement.index()].valid());
    });
    for (Prop& prop : world.state.props.all) {
        const EnemyDef& was = before.data().enemy(prop.kind);
        prop.kind = newKind(prop);
        if (prop.placement.valid()) prop.placement = newIds[prop.placement.index()];
        const EnemyDef& def = world.definitionOf(prop);
        if (!isAllChanged && def == was) continue;
        if (prop.fullHp != def.health.hp) prop.healthState.hp = prop.hpRatio() * def.health.hp;
        prop.fullHp = def.health.hp;
        prop.contacts.clear();
        prop.swingEnergy *= world.data().game.gravity / before.data().game.gravity;
        if (prop.chain) prop.chain->attachment.y = computeRigidBounds(def.prop.shape, def.body.size, {}).size().y / 2;
        updatePropBounds(world, prop);
        wakeProp(world, prop);
    }
    for (const ActorId id : world.scratch.activePropIds = world.state.props.activeIds)
        freePropsFromTerrain(world, world.state.findProp(id)->body.box());

    std::set<PlacementId> added;
    for (const auto& [key, id] : unmatched) added.insert(id);
    for (const PlacementId id : added) spawnPlacedProp(world, id);
}

} // namespace ledgehound
