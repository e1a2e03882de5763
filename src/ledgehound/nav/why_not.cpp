#include <ledgehound/nav/enclosure.hpp>
#include <ledgehound/nav/why_not.hpp>

namespace ledgehound {
namespace {

using Changes = std::vector<Change>;

/// Numbers are tried at this many distances from what the enemy has, the nearest first.
constexpr std::size_t boldnesses = 4;
/// A point on a floor is judged from just above it.
constexpr Vec2 offTheFloor{0, 0.01};

/// One of the enemy's numbers, and the values to try for it. They keep within the range that the data allows.
struct Dial {
    Remedy remedy;
    double has;
    std::array<double, boldnesses> tries;
};

/// A suggestion is a whole number of steps, of which this many make 1.
double stepsIn(Remedy remedy) {
    if (remedy == Remedy::BodyHeight || remedy == Remedy::BodyWidth) return 20;
    return remedy == Remedy::MaxSlope || remedy == Remedy::Acceleration ? 1 : 10;
}

double tidy(Remedy remedy, double value) { return std::round(value * stepsIn(remedy)) / stepsIn(remedy); }

Dial rising(Remedy remedy, double has, std::array<double, boldnesses> rises, double most) {
    for (double& rise : rises) rise = std::min(tidy(remedy, has + rise), most);
    return {remedy, has, rises};
}

Dial shrinking(Remedy remedy, double has) {
    std::array<double, boldnesses> shares{0.75, 0.5, 0.25, 0};
    for (double& share : shares) share = std::min(has, std::max(tidy(remedy, has * share), 0.1));
    return {remedy, has, shares};
}

bool hasEdgeOf(const Terrain& terrain, Material material) {
    return std::ranges::find(terrain.edges(), material, &Edge::material) != terrain.edges().end();
}

/// Those that could matter in this terrain.
std::vector<Dial> dialsOf(const EnemyDef& enemy, const NavMesh& mesh) {
    const MoveDef& move = enemy.move;
    const double height = std::max(mesh.terrain().size().y, 12.0);
    const double push = move.acceleration;
    const auto tooSteep = [&](const Edge& edge) {
        return edge.normal.y > 0 && !mesh.profile().gait.standsOn(edge.normal);
    };
    std::vector dials{rising(Remedy::JumpHeight, move.jumpHeight, {1, 3, 8, height}, 50),
                      rising(Remedy::RunSpeed, move.runSpeed, {1.5, 4, 10, 25}, 100)};
    if (move.maxDrop > 0) dials.push_back(rising(Remedy::MaxDrop, move.maxDrop, {1, 3, 8, height}, 10000));
    if (std::ranges::any_of(mesh.terrain().edges(), tooSteep))
        dials.push_back(rising(Remedy::MaxSlope, move.maxSlope, {10, 20, 45, 80}, 80));
    dials.push_back(rising(Remedy::Acceleration, push, {push / 2 + 1, push * 2 + 1, push * 9, push * 99}, 10000));
    dials.push_back(shrinking(Remedy::BodyHeight, enemy.body.size.y));
    dials.push_back(shrinking(Remedy::BodyWidth, enemy.body.size.x));
    return dials;
}

bool includes(const Changes& changes, Remedy remedy) {
    return std::ranges::find(changes, remedy, &Change::remedy) != changes.end();
}

/// How large a change is, for choosing among those that would each do.
double sizeOf(const Change& change) {
    return std::abs(change.needs - change.has) / std::max(std::min(change.needs, change.has), 1.0);
}

TerrainDef clearedOf(TerrainDef def, const Changes& changes) {
    const auto erase = [&](Material material) {
        std::erase_if(def.shapes, [&](const Shape& shape) { return shape.material == material; });
    };
    if (includes(changes, Remedy::AllowArea)) {
        def.forbidden.clear();
        erase(Material::Forbidden);
    }
    if (includes(changes, Remedy::ClearHazard)) {
        std::ranges::replace(def.tiles, Tile::Spikes, Tile::Empty);
        erase(Material::Hazard);
    }
    return def;
}

/// Looks for the least that opens a way, by baking the room with changes made.
class Search {
public:
    Search(const Trip& trip, const NavMesh& mesh, std::stop_token stop)
        : trip_(trip), mesh_(mesh), stop_(std::move(stop)), dials_(dialsOf(trip.enemy, mesh)) {}

    /// Empty if nothing helps.
    Changes run() const {
        Changes changes = single();
        if (changes.empty()) changes = several();
        for (Change& change : changes) {
            if (change.remedy == Remedy::AllowArea) change.at = firstMeeting(Material::Forbidden, changes);
            if (change.remedy == Remedy::ClearHazard) change.at = firstMeeting(Material::Hazard, changes);
        }
        return changes;
    }

private:
    NavMesh bake(const Changes& changes) const {
        EnemyDef enemy = trip_.enemy;
        DoorSet closed = trip_.closedDoors;
        applyTo(enemy, changes);
        applyTo(closed, changes);
        const std::vector<Box> doors = trip_.room.boxesOf(closed);
        const Profile profile = profileOf(enemy, trip_.game);
        return {std::make_shared<const Terrain>(clearedOf(trip_.room.terrain, changes), doors, &mesh_.terrain()),
                profile, profile == mesh_.profile() ? &mesh_ : nullptr};
    }

    bool opens(const Changes& changes) const {
        return !changes.empty() && !stop_.stop_requested() &&
               std::holds_alternative<Route>(findRoute(bake(changes), trip_.from, trip_.to));
    }

    /// Every door that `remedy` can be applied to.
    Changes doors(Remedy remedy) const {
        Changes changes;
        for (std::size_t index = 0; index < trip_.room.doors.size(); ++index)
            if (trip_.closedDoors.has(DoorId::at(index)) == (remedy == Remedy::OpenDoor))
                changes.push_back({.remedy = remedy, .door = DoorId::at(index)});
        return changes;
    }

    /// The changes, other than doors and hazards, that are all or nothing.
    Changes toggles() const {
        Changes changes;
        if (hasEdgeOf(mesh_.terrain(), Material::Forbidden)) changes.push_back({Remedy::AllowArea});
        if (!trip_.enemy.move.climbs && !mesh_.terrain().ladders().empty()) changes.push_back({Remedy::Climbs});
        return changes;
    }

    Changes numbers(std::size_t boldness) const {
        Changes changes;
        for (const Dial& dial : dials_)
            if (dial.tries[boldness] != dial.has) changes.push_back({dial.remedy, dial.has, dial.tries[boldness]});
        return changes;
    }

    Changes single() const {
        if (const Changes all = doors(Remedy::OpenDoor); opens(all)) return pared(all);
        for (const Changes& group : {doors(Remedy::CloseDoor), toggles()})
            for (const Change& change : group)
                if (opens({change})) return {change};
        for (std::size_t boldness = 0; boldness < boldnesses; ++boldness) {
            Changes cures;
            for (const Change& change : numbers(boldness))
                if (opens({change})) cures.push_back(eased({change}).front());
            if (!cures.empty()) return {std::ranges::min(cures, {}, sizeOf)};
        }
        const Changes clearing{{Remedy::ClearHazard}};
        return hasEdgeOf(mesh_.terrain(), Material::Hazard) && opens(clearing) ? clearing : Changes{};
    }

    /// Makes every change at once, and then takes back what is not needed. A smaller body also reaches less far from
    /// a ledge, and hazards are the room's design, so those two join in only if the rest fail.
    Changes several() const {
        for (const Remedy last : {Remedy::Acceleration, Remedy::BodyHeight, Remedy::BodyWidth, Remedy::ClearHazard})
            for (std::size_t boldness = 0; boldness < boldnesses; ++boldness) {
                Changes all = doors(Remedy::OpenDoor);
                for (const Changes& group : {toggles(), numbers(boldness), Changes{{Remedy::ClearHazard}}})
                    std::ranges::copy_if(group, std::back_inserter(all),
                                         [&](const Change& change) { return change.remedy <= last; });
                if (opens(all)) return pared(eased(pared(all)));
            }
        return {};
    }

    /// Without those that the others can do without.
    Changes pared(Changes changes) const {
        for (std::size_t index = changes.size(); index-- > 0;) {
            Changes fewer = changes;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
            if (opens(fewer)) changes = std::move(fewer);
        }
        return changes;
    }

    /// With each number bisected back toward what the enemy has. Only a value that was seen to work is kept.
    Changes eased(Changes changes) const {
        for (Change& change : changes) {
            if (!change.hasNumber()) continue;
            Range between{change.has, change.needs};
            while (true) {
                change.needs = tidy(change.remedy, between.middle());
                if ((change.needs - between.min) * (between.max - change.needs) <= 0) break;
                (opens(changes) ? between.max : between.min) = change.needs;
            }
            change.needs = between.max;
        }
        return changes;
    }

    /// Where the route that the changes open first touches this material, as the room has it now.
    Vec2 firstMeeting(Material material, const Changes& changes) const {
        const NavMesh mesh = bake(changes);
        const auto found = findRoute(mesh, trip_.from, trip_.to);
        const std::vector<Vec2> path = trace(mesh, std::get<Route>(found));
        for (std::size_t index = 1; index < path.size(); ++index) {
            const int steps = 1 + static_cast<int>(distance(path[index - 1], path[index]) * 4);
            for (int step = 0; step <= steps; ++step) {
                const Vec2 feet = lerp(path[index - 1], path[index], 1.0 * step / steps);
                const Box body = Box::standingAt(feet, mesh.profile().size).grown({2 * hazardBerth, 0});
                if (mesh_.terrain().overlaps(body, {material})) return feet;
            }
        }
        return trip_.to;
    }

    const Trip& trip_;
    const NavMesh& mesh_;
    std::stop_token stop_;
    std::vector<Dial> dials_;
};

/// What is wrong with a point, whoever is asked to stand there.
std::optional<Obstacle> faultOf(Vec2 point, const Trip& trip, const NavMesh& mesh) {
    if (mesh.map().below(point)) return std::nullopt;
    const Terrain& terrain = mesh.terrain();
    if (point.x < 0 || point.x > terrain.size().x || point.y < 0) return Obstacle::OutsideRoom;
    if (terrain.contains(Material::Solid, point + offTheFloor)) return Obstacle::InsideWall;
    const bool overDoor = std::ranges::any_of(trip.room.doors, [&](const DoorDef& door) {
        return door.box().xs().contains(point.x) && door.at.y <= point.y;
    });
    if (overDoor || terrain.cast(point + offTheFloor, {point.x, -1}, supports)) return std::nullopt;
    return Obstacle::OverPit;
}

} // namespace

Diagnosis whyNot(const Trip& trip, const NavMesh& mesh, const std::stop_token& stop) {
    for (const Vec2 point : {trip.from, trip.to})
        if (const auto fault = faultOf(point, trip, mesh)) return {*fault, point};
    if (walledApart(trip.room.terrain, trip.from + offTheFloor, trip.to + offTheFloor))
        return {Obstacle::WalledOff, trip.to};
    Changes changes = Search{trip, mesh, stop}.run();
    return {changes.empty() ? Obstacle::Incurable : Obstacle::Curable, trip.to, std::move(changes)};
}

void applyTo(EnemyDef& enemy, std::span<const Change> changes) {
    for (const Change& change : changes) switch (change.remedy) {
        case Remedy::Climbs: enemy.move.climbs = true; break;
        case Remedy::JumpHeight: enemy.move.jumpHeight = change.needs; break;
        case Remedy::RunSpeed: enemy.move.runSpeed = change.needs; break;
        case Remedy::MaxDrop: enemy.move.maxDrop = change.needs; break;
        case Remedy::MaxSlope: enemy.move.maxSlope = change.needs; break;
        case Remedy::Acceleration: enemy.move.acceleration = change.needs; break;
        case Remedy::BodyHeight: enemy.body.size.y = change.needs; break;
        case Remedy::BodyWidth: enemy.body.size.x = change.needs; break;
        default: break;
        }
}

void applyTo(DoorSet& closedDoors, std::span<const Change> changes) {
    for (const Change& change : changes)
        if (change.door.valid()) closedDoors.set(change.door, change.remedy == Remedy::CloseDoor);
}

} // namespace ledgehound
