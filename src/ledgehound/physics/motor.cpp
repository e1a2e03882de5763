#include <ledgehound/physics/motor.hpp>

namespace ledgehound {
namespace {

constexpr int maxSlides = 4;
/// Far enough to be clearly past a surface, and too little to see.
constexpr double hair = 1e-3;

/// One tick of one body's movement.
class Motor {
public:
    Motor(Body& body, const Gait& gait, Surroundings& around) : body_(body), gait_(gait), around_(around) {}

    void run(const Intent& intent) {
        ridePlatforms();
        body_.blocked = false;
        if (intent.fly) return fly(intent);
        if (intent.hold && intent.launch <= 0)
            if (const Box* ladder = around_.terrain().ladderAt(body_.position, body_.size))
                return climb(*ladder, intent.velocity);

        const double step = gait_.acceleration * tickSeconds;
        body_.velocity.x = intent.instant ? intent.velocity.x : approach(body_.velocity.x, intent.velocity.x, step);
        if (intent.launch > 0)
            takeOff(intent.launch);
        else if (body_.climbing() || (intent.drop && body_.grounded() && sink()))
            takeOff(0);
        if (body_.grounded())
            walk(body_.velocity.x * tickSeconds);
        else
            fall();
    }

    /// Comes down on ground that is within `depth`, or else is in the air.
    void findGround(double depth) {
        const auto contact = around_.sweep(body_.box(), {0, -depth});
        if (!contact || !gait_.standsOn(contact->normal)) return takeOff(0);
        body_.position.y -= depth * contact->share;
        land(*contact);
    }

private:
    /// Moves until something is in the way, and leaves in `motion` what remains.
    std::optional<Contact> advance(Vec2& motion, OneWays oneWays = OneWays::Carry) {
        const auto contact = around_.sweep(body_.box(), motion, oneWays);
        const double share = contact ? contact->share : 1;
        body_.position += motion * share;
        motion = motion * (1 - share);
        return contact;
    }

    /// Moves, sliding along whatever it meets, and returns the last of those.
    std::optional<Contact> slide(Vec2 motion, OneWays oneWays) {
        std::optional<Contact> last;
        for (int count = 0; count < maxSlides && motion != Vec2{}; ++count)
            if (const auto contact = advance(motion, oneWays)) {
                motion -= contact->normal * dot(motion, contact->normal);
                last = contact;
            }
        return last;
    }

    void takeOff(double speed) {
        body_.footing = Footing::Air;
        body_.platform = {};
        body_.velocity.y = speed;
    }

    void land(const Contact& ground) {
        body_.footing = Footing::Ground;
        body_.platform = ground.platform;
        body_.velocity.y = 0;
    }

    void stopAtWall() {
        body_.velocity.x = 0;
        body_.blocked = true;
    }

    /// Sinks just past the one-way platform underfoot. Nothing is remembered, so the next one down still carries.
    bool sink() {
        if (around_.sweep(body_.box(), {0, -hair}, OneWays::Pass)) return false;
        body_.position.y -= hair;
        return true;
    }

    void ridePlatforms() {
        const std::optional<Tick> tick = around_.tick();
        if (!tick || body_.climbing()) return;
        const Terrain& terrain = around_.terrain();
        const PlatformId carrier = body_.platform;
        if (carrier.valid() && carrier.index() < terrain.platforms().size())
            if (const Platform& platform = terrain.platforms()[carrier.index()];
                platform.bounds().grown(hair).overlaps(body_.box()))
                slide(platform.positionAt(*tick) - platform.positionAt(*tick - 1), OneWays::Carry);
        // Any other that rises past its feet lifts it.
        const Vec2 feet = body_.position;
        double lift = 0;
        terrain.forEachPlatformIn(body_.box().grown(hair), [&](const Platform& platform) {
            const Vec2 is = platform.positionAt(*tick);
            if (platform.id() != carrier && feet.y > platform.positionAt(*tick - 1).y - touching &&
                std::abs(feet.x - is.x) < (platform.width() + body_.size.x) / 2)
                lift = std::max(lift, is.y - feet.y);
        });
        slide({0, lift}, OneWays::Pass);
    }

    void fly(const Intent& intent) {
        const Vec2 change = intent.velocity - body_.velocity;
        const double step = gait_.acceleration * tickSeconds;
        body_.velocity += intent.instant || length(change) <= step ? change : normalized(change) * step;
        takeOff(body_.velocity.y);
        if (const auto contact = slide(body_.velocity * tickSeconds, OneWays::Pass)) {
            body_.velocity -= contact->normal * std::min(0.0, dot(body_.velocity, contact->normal));
            body_.blocked = contact->normal.x != 0;
        }
    }

    void climb(const Box& ladder, Vec2 velocity) {
        const Range span{ladder.min.y - body_.size.y / 2, ladder.max.y};
        const double y = span.clamp(body_.position.y + velocity.y * tickSeconds);
        body_.footing = Footing::Ladder;
        body_.platform = {};
        body_.velocity = velocity;
        // A ladder passes through one-way platforms, but one may carry its foot.
        const auto contact =
            slide({velocity.x * tickSeconds, y - body_.position.y}, y < ladder.min.y ? OneWays::Carry : OneWays::Pass);
        const bool atFoot = velocity.y < 0 && contact && gait_.standsOn(contact->normal);
        if (atFoot || (velocity.y > 0 && body_.position.y > ladder.max.y - touching)) findGround(hair);
    }

    /// Slopes change the height, never the sideways speed.
    void walk(double dx) {
        const double startY = body_.position.y;
        Vec2 motion{dx, 0};
        for (int count = 0; count < maxSlides && motion.x != 0; ++count) {
            const auto contact = advance(motion);
            if (!contact) break;
            if (!gait_.standsOn(contact->normal)) {
                stopAtWall();
                break;
            }
            motion.y = -motion.x * contact->normal.x / contact->normal.y;
        }
        findGround(std::abs(dx) * gait_.maxGrade + (body_.position.y - startY) + hair);
    }

    void fall() {
        const Vec2 start = body_.position;
        Vec2 motion{body_.velocity.x * tickSeconds, fallOneTick(body_.velocity.y, gait_)};
        const bool sinking = motion.y < 0;
        for (int count = 0; count < maxSlides && motion != Vec2{}; ++count) {
            const auto contact = advance(motion);
            if (!contact) return;
            const Vec2 normal = contact->normal;
            if (gait_.standsOn(normal) && body_.velocity.y <= 0) {
                land(*contact);
                return walk(motion.x);
            }
            if (gait_.standsOn(normal))
                motion.y = -motion.x * normal.x / normal.y;
            else if (normal.y >= 0 || !slipRoundCorner(motion.y))
                deflect(motion, normal);
        }
        // Wedged between two steep faces, it has a footing to jump from.
        if (sinking && start.y - body_.position.y < touching && motion != Vec2{}) land({});
    }

    /// Meets a wall, a ceiling or a face too steep to stand on. None of them ever lifts it.
    void deflect(Vec2& motion, Vec2 normal) {
        if (motion.x * normal.x < 0) {
            stopAtWall();
            motion.x = 0;
        }
        // Half a tick's pull, so that the next tick falls as far as one whole tick of gravity takes it.
        if (normal.y < 0 && motion.y > 0) body_.velocity.y = -gait_.gravity * tickSeconds / 2;
        if (normal.y < 0) motion.y = std::min(motion.y, 0.0);
        motion -= normal * std::min(0.0, dot(motion, normal));
    }

    /// Shifts sideways if that clears the ceiling that the head has just met.
    bool slipRoundCorner(double rise) {
        if (gait_.cornerNudge <= 0 || rise <= 0) return false;
        const Box box = body_.box();
        const Box overhead = box.moved({0, hair});
        Range shifts;
        for (const Edge& edge : around_.near(overhead))
            if (walls.has(edge.material) && overlaps(overhead, edge))
                shifts = shifts.including(edge.bounds.min.x - box.max.x).including(edge.bounds.max.x - box.min.x);
        for (const double shift : {shifts.min, shifts.max}) {
            if (shift == 0 || std::abs(shift) > gait_.cornerNudge + touching) continue;
            if (around_.sweep(box, {shift, 0}) || around_.sweep(box.moved({shift, 0}), {0, rise})) continue;
            body_.position.x += shift;
            return true;
        }
        return false;
    }

    Body& body_;
    const Gait& gait_;
    Surroundings& around_;
};

} // namespace

void move(Body& body, const Intent& intent, const Gait& gait, Surroundings& around) {
    // One fetch serves the whole tick.
    const double speed = std::abs(body.velocity.x) + std::abs(body.velocity.y) + std::abs(intent.velocity.x);
    around.near(body.box().grown((speed + intent.launch) * tickSeconds + 0.05));
    Motor{body, gait, around}.run(intent);
    body.inHazard = around.crosses(body.box(), {Material::Hazard}) ||
                    (body.inHazard && around.terrain().contains(Material::Hazard, body.centre()));
}

void settle(Body& body, const Gait& gait, Surroundings& around) {
    Motor{body, gait, around}.findGround(hair);
    body.inHazard = around.terrain().overlaps(body.box(), {Material::Hazard});
}

double launchSpeed(double height, double gravity) {
    // The highest tick can be half a tick from the true apex, and so this much lower.
    const double sampling = gravity * tickSeconds * tickSeconds / 8;
    return height > 0 ? std::sqrt(2 * gravity * (height + sampling)) : 0;
}

double arrivalSpeed(double offset, double topSpeed, double acceleration) {
    // In units of one tick's braking, a speed of v covers v + (v - 1) + (v - 2) ... before it stops.
    const double brake = acceleration * tickSeconds;
    if (offset == 0 || std::abs(offset) * 2 * acceleration > (topSpeed + brake) * (topSpeed + brake))
        return sign(offset) * topSpeed;
    const double gap = std::abs(offset) / (brake * tickSeconds);
    const double ticks = std::floor((1 + std::sqrt(1 + 8 * gap)) / 2);
    return sign(offset) * std::min(topSpeed, brake * (gap / ticks + (ticks - 1) / 2));
}

} // namespace ledgehound
