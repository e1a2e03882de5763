#include <ledgehound/lab/cheese/trial_runner.hpp>
#include <ledgehound/nav/route.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace ledgehound {
namespace {

const EnemyPlacement* findFirstPlacement(const Content& content, ArchetypeId kind) {
    const std::vector<EnemyPlacement>& actors = content.room().actors;
    const auto found = std::ranges::find(actors, content.data().enemy(kind).id, &EnemyPlacement::id);
    return found == actors.end() ? nullptr : &*found;
}

Content withDoorsOpen(const Content& content, const EnemyPlacement* gateEnemy) {
    RoomDef room = content.room();
    for (DoorDef& door : room.doors) {
        const bool kept = gateEnemy != nullptr && std::ranges::count(door.opensAfterDeathsOf, gateEnemy->name) > 0;
        const auto seals = [&](const ArenaDef& arena) { return std::ranges::count(arena.doors, door.name) > 0; };
        door.open = door.open || !door.switchPositions.empty() || door.autoToggleSeconds > 0 ||
                    (!door.opensAfterDeathsOf.empty() && !kept) || std::ranges::any_of(room.arenas, seals);
        door.autoToggleSeconds = 0;
    }
    return content.withRoom(std::move(room));
}

Content withUnlimitedSenses(const Content& content, ArchetypeId kind) {
    Data data = content.data();
    SensesDef& senses = data.enemies[kind.index()].senses;
    senses.chaseRadius = std::ceil(2 * length(content.atlas().terrain().size()));
    senses.visionRadius = senses.loseRadius = 0;
    senses.needsSight = false;
    return content.withData(std::move(data));
}

Buttons attackPatternButtons(PlayerAttackPattern playerAttackPattern, const State& state, const Enemy& enemy) {
    constexpr double worthASwing = 2.5;
    const Player& player = state.player;
    const bool aloft = !player.body.grounded();
    const double ahead = enemy.body.position.x - player.body.position.x;
    Buttons held;
    if (aloft && player.risingInHeldJump) held.set(Button::Jump);
    if (std::abs(ahead) > worthASwing + enemy.body.size.x / 2) return held;
    if (!aloft && !player.abilityState.cast && ahead * sign(player.facing) < 0)
        return {ahead < 0 ? Button::Left : Button::Right};
    if (!player.held.has(Button::Attack) && (aloft || playerAttackPattern == PlayerAttackPattern::Slash))
        held.set(Button::Attack);
    if (playerAttackPattern != PlayerAttackPattern::Slash && !aloft && !player.held.has(Button::Jump))
        held.set(Button::Jump);
    if (playerAttackPattern == PlayerAttackPattern::JumpAndStrikeDown && aloft) held.set(Button::Down);
    return held;
}

} // namespace

CheeseTrialRunner::CheeseTrialRunner(const Content& content, ArchetypeId kind, std::uint64_t seed, const LabJob& job)
    : job_(job), kind_(kind), seed_(seed), originalContent_(content),
      placement_(findFirstPlacement(originalContent_, kind)),
      enemyStart_(placement_ != nullptr ? placement_->at : findPlayerStart(content)),
      openDoorsContent_(withDoorsOpen(content, nullptr)),
      alertEnemyContent_(withUnlimitedSenses(withDoorsOpen(content, placement_), kind)) {}

bool CheeseTrialRunner::isEnemyVulnerableFrom(Vec2 feet) const {
    const Vec2 centre = Box::fromFeet(feet, originalContent_.data().player.size).centre();
    for (const ArenaDef& arena : originalContent_.room().arenas)
        if (placement_ != nullptr && isArenaBoss(arena, *placement_)) return arena.area().contains(centre);
    return true;
}

Setup CheeseTrialRunner::setup(std::optional<Vec2> playerAt) const {
    return {.seed = seed_, .placed = false, .playerAt = playerAt};
}

Tick CheeseTrialRunner::computeTrialDurationTicks(Vec2 feet) const {
    constexpr Range seconds{15, 240};
    constexpr double slowest = 0.1;
    constexpr double detour = 2;
    const EnemyDef& def = enemy();
    double attack = kind().usesBlocks ? kind().maxAttackCycleSeconds : 0;
    for (const AbilityDef& ability : def.abilities) {
        const AbilityParams& params = ability.params;
        attack = std::max(attack, params.windup.max + params.active.max + params.recovery.max + params.cooldown.max);
    }
    double travel = 0;
    if (kind().canPursue()) {
        const double speed = std::max(def.move.runSpeed, slowest);
        const double leash = def.senses.leashRadius;
        travel =
            detour * (leash > 0 ? std::min(leash, distance(enemyStart_, feet)) : distance(enemyStart_, feet)) / speed;
        if (kind().crawls()) travel *= detour;
        if (def.move.kind == LocomotionKind::Ground && leash <= 0) {
            const auto way = findRoute(*alertEnemyContent_.atlas().mesh(kind().profile), enemyStart_, feet);
            if (const Route* const route = std::get_if<Route>(&way)) travel = std::max(travel, detour * route->seconds);
        }
    }
    return secondsToTicks(
        seconds.clamp(travel + 2 * attack + def.brain.unreachablePatienceSeconds + def.brain.ignorePlayerSeconds));
}

ActorId CheeseTrialRunner::spawn(RecordedSimulation& run) const {
    const ActorId id = run.state().nextActorId;
    run.apply(SpawnEnemy{kind_, enemyStart_});
    return id;
}

std::optional<double> CheeseTrialRunner::runIdlePlayerTrial(RecordedSimulation& run, Tick ticks) const {
    spawn(run);
    double nearest = std::numeric_limits<double>::infinity();
    for (Tick tick = 0; tick < ticks; ++tick) {
        if (job_.cancelled() || !run.step()) return std::nullopt;
        const Body& player = run.player();
        for (const Enemy& enemy : run.state().enemies) {
            const Box box = enemy.body.box();
            if (enemy.alive() && box.overlaps(player.box())) return std::nullopt;
            nearest = std::min(nearest, distance(box.clamp(player.centre()), player.centre()));
        }
    }
    return nearest;
}

bool CheeseTrialRunner::runPlayerFightBackTrial(RecordedSimulation& run,
                                                PlayerAttackPattern playerAttackPattern) const {
    constexpr double inPlace = 0.5;
    const Vec2 place = run.player().position;
    const ActorId id = spawn(run);
    const Tick patience = computeTrialDurationTicks(place);
    bool struck = false;
    for (Tick tick = 0, limit = patience; tick < limit; ++tick) {
        const Enemy* const enemy = run.state().find(id);
        if (enemy == nullptr) break;
        // The first hit restarts the timer, so that the enemy has the full time to respond.
        if (enemy->lastReachedTick != distantPastTick && enemy->healthState.hp < this->enemy().health.hp &&
            !std::exchange(struck, true))
            limit = tick + patience;
        if (job_.cancelled() || !run.step(attackPatternButtons(playerAttackPattern, run.state(), *enemy))) return false;
        if (run.player().grounded() && distance(run.player().position, place) > inPlace) return false;
    }
    return struck;
}

bool CheeseTrialRunner::runLureEnemyIntoTrapTrial(RecordedSimulation& run, const NavMesh& mesh, SurfaceId trap) const {
    const Tick patience = computeTrialDurationTicks(run.player().position);
    const ActorId id = spawn(run);
    const auto reaches = [&](const auto& wanted) {
        for (Tick tick = 0; tick < patience && !job_.cancelled(); ++tick) {
            run.step();
            const Enemy* const enemy = run.state().find(id);
            if (enemy == nullptr) return false;
            if (const auto spot = mesh.surfaceMap().locateBody(enemy->body, run.state().tick);
                spot && wanted(spot->surface))
                return true;
        }
        return false;
    };
    const auto home = mesh.surfaceMap().floorBelow(enemyStart_);
    run.apply(SetGodMode{true});
    if (!home || !reaches([&](SurfaceId surface) { return surface == trap; })) return false;
    run.apply(MoveActor{playerId, home->at});
    const NavGraph& graph = mesh.graph();
    return !reaches([&](SurfaceId surface) {
        return graph.islandIndex(surface) == graph.islandIndex(home->surface);
    }) && run.state().find(id) != nullptr;
}

} // namespace ledgehound
