#include <ledgehound/lab/cheesing/proving_ground.hpp>
#include <ledgehound/nav/route.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace ledgehound {
namespace {

const Placement* firstPlacement(const Content& content, KindId kind) {
    const std::vector<Placement>& actors = content.room().actors;
    const auto found = std::ranges::find(actors, content.data().enemy(kind).id, &Placement::id);
    return found == actors.end() ? nullptr : &*found;
}

Content withDoorsOpen(const Content& content, const Placement* keeper) {
    RoomDef room = content.room();
    for (DoorDef& door : room.doors) {
        const bool kept = keeper != nullptr && std::ranges::count(door.opensAfter, keeper->name) > 0;
        const auto seals = [&](const ArenaDef& arena) { return std::ranges::count(arena.doors, door.name) > 0; };
        door.open = door.open || !door.switches.empty() || door.cycle > 0 || (!door.opensAfter.empty() && !kept) ||
                    std::ranges::any_of(room.arenas, seals);
        door.cycle = 0;
    }
    return content.withRoom(std::move(room));
}

Content withKeenSenses(const Content& content, KindId kind) {
    Data data = content.data();
    SensesDef& senses = data.enemies[kind.index()].senses;
    senses.chaseRadius = std::ceil(2 * length(content.atlas().terrain().size()));
    senses.visionRadius = senses.loseRadius = 0;
    senses.needsSight = false;
    return content.withData(std::move(data));
}

Buttons buttonsFor(Swordplay swordplay, const State& state, const Enemy& enemy) {
    constexpr double worthASwing = 2.5;
    const Player& player = state.player;
    const bool aloft = !player.body.grounded();
    const double ahead = enemy.body.position.x - player.body.position.x;
    Buttons held;
    if (aloft && player.jumping) held.set(Button::Jump);
    if (std::abs(ahead) > worthASwing + enemy.body.size.x / 2) return held;
    if (!aloft && !player.arsenal.cast && ahead * sign(player.facing) < 0)
        return {ahead < 0 ? Button::Left : Button::Right};
    if (!player.held.has(Button::Attack) && (aloft || swordplay == Swordplay::Slash)) held.set(Button::Attack);
    if (swordplay != Swordplay::Slash && !aloft && !player.held.has(Button::Jump)) held.set(Button::Jump);
    if (swordplay == Swordplay::HopAndStrikeDown && aloft) held.set(Button::Down);
    return held;
}

} // namespace

ProvingGround::ProvingGround(const Content& content, KindId kind, std::uint64_t seed, const LabJob& job)
    : job_(job), kind_(kind), seed_(seed), given_(content), placement_(firstPlacement(given_, kind)),
      start_(placement_ != nullptr ? placement_->at : playerStartOf(content)), opened_(withDoorsOpen(content, nullptr)),
      hunting_(withKeenSenses(withDoorsOpen(content, placement_), kind)) {}

bool ProvingGround::vulnerableFrom(Vec2 feet) const {
    const Vec2 centre = Box::standingAt(feet, given_.data().player.size).centre();
    for (const ArenaDef& arena : given_.room().arenas)
        if (placement_ != nullptr && hosts(arena, *placement_)) return arena.area().contains(centre);
    return true;
}

Setup ProvingGround::setup(std::optional<Vec2> playerAt) const {
    return {.seed = seed_, .placed = false, .playerAt = playerAt};
}

Tick ProvingGround::patienceFor(Vec2 feet) const {
    constexpr Range seconds{15, 240};
    constexpr double slowest = 0.1;
    constexpr double detour = 2;
    const EnemyDef& def = enemy();
    double attack = 0;
    for (const AbilityDef& ability : def.abilities) {
        const Technique& technique = ability.technique;
        attack = std::max(attack, technique.windup + technique.active + technique.recovery + technique.cooldown);
    }
    double travel = 0;
    if (kind().pursues()) {
        const double speed = std::max(def.move.runSpeed, slowest);
        const double leash = def.senses.leashRadius;
        travel = detour * (leash > 0 ? std::min(leash, distance(start_, feet)) : distance(start_, feet)) / speed;
        if (kind().crawls()) travel *= detour;
        if (def.move.kind == Locomotion::Ground && leash <= 0) {
            const auto way = findRoute(*hunting_.atlas().mesh(kind().profile), start_, feet);
            if (const Route* const route = std::get_if<Route>(&way)) travel = std::max(travel, detour * route->seconds);
        }
    }
    return ticksIn(seconds.clamp(travel + 2 * attack + def.brain.patience + def.brain.ignoreTime));
}

ActorId ProvingGround::spawn(TapedRun& run) const {
    const ActorId id = run.state().nextActor;
    run.apply(SpawnEnemy{kind_, start_});
    return id;
}

std::optional<double> ProvingGround::standStill(TapedRun& run, Tick ticks) const {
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

bool ProvingGround::fightBack(TapedRun& run, Swordplay swordplay) const {
    constexpr double inPlace = 0.5;
    const Vec2 place = run.player().position;
    const ActorId id = spawn(run);
    const Tick patience = patienceFor(place);
    bool struck = false;
    for (Tick tick = 0, limit = patience; tick < limit; ++tick) {
        const Enemy* const enemy = run.state().find(id);
        if (enemy == nullptr) break;
        // From the first blow it has all its time again, to answer it.
        if (enemy->hitBy != 0 && enemy->vitals.hp < this->enemy().health.hp && !std::exchange(struck, true))
            limit = tick + patience;
        if (job_.cancelled() || !run.step(buttonsFor(swordplay, run.state(), *enemy))) return false;
        if (run.player().grounded() && distance(run.player().position, place) > inPlace) return false;
    }
    return struck;
}

bool ProvingGround::lure(TapedRun& run, const NavMesh& mesh, SurfaceId trap) const {
    const Tick patience = patienceFor(run.player().position);
    const ActorId id = spawn(run);
    const auto reaches = [&](const auto& wanted) {
        for (Tick tick = 0; tick < patience && !job_.cancelled(); ++tick) {
            run.step();
            const Enemy* const enemy = run.state().find(id);
            if (enemy == nullptr) return false;
            if (const auto spot = mesh.map().of(enemy->body, run.state().tick); spot && wanted(spot->surface))
                return true;
        }
        return false;
    };
    const auto home = mesh.map().below(start_);
    run.apply(SetGod{true});
    if (!home || !reaches([&](SurfaceId surface) { return surface == trap; })) return false;
    run.apply(MoveActor{playerId, home->at});
    const Graph& graph = mesh.graph();
    return !reaches([&](SurfaceId surface) { return graph.islandOf(surface) == graph.islandOf(home->surface); }) &&
           run.state().find(id) != nullptr;
}

} // namespace ledgehound
