#include <ledgehound/physics/motor.hpp>
#include <ledgehound/physics/step.hpp>

namespace ledgehound {
namespace {

constexpr int maxSlides = 4;
/// A dash over rough ground meets many lips in a tick.
constexpr int maxWalkSlides = 32;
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
        if (!comeDown(depth)) takeOff(0);
    }

private:
    bool comeDown(double depth) {
        const auto contact = around_.sweep(body_.box(), {0, -depth});
        if (!contact || !gait_.standsOn(contact->normal)) return false;
        body_.position.y -= depth * contact->share;
        land(*contact);
        return true;
    }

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

    /// Slopes and lips change the height, never the sideways speed.
    void walk(double dx) {
        const Vec2 start = body_.position;
        stride(dx);
        if (!comeDown(groundDepth(start, dx)) && !stepDown(start, dx)) takeOff(0);
    }

    /// How far below the body a slope can be, after a stride from `start`.
    double groundDepth(Vec2 start, double dx) const {
        return std::abs(dx) * gait_.maxGrade + std::max(0.0, body_.position.y - start.y) + hair;
    }

    /// Goes sideways, and up whatever it can walk up.
    void stride(double dx) {
        const Vec2 start = body_.position;
        const auto stepsUp = [&](Vec2 feet, Vec2& motion) { return stepUp(feet, groundDepth(start, dx), motion); };
        Vec2 motion{dx, 0};
        for (int count = 0; count < maxWalkSlides && motion.x != 0; ++count) {
            if (const auto lip = steps().oneWayLip(body_.position, motion))
                if (!around_.sweep(body_.box(), *lip - body_.position) && stepsUp(*lip, motion)) continue;
            const auto contact = advance(motion);
            if (!contact) break;
            if (gait_.standsOn(contact->normal))
                motion.y = -motion.x * contact->normal.x / contact->normal.y;
            else if (!stepsUp(body_.position, motion))
                return stopAtWall();
        }
    }

    StepFinder steps() const { return {body_.size, gait_, around_}; }

    /// Takes the lip at `feet` as far as `motion` goes. It is measured from the ground, so speed makes no difference.
    bool stepUp(Vec2 feet, double depth, Vec2& motion) {
        depth += gait_.stepHeight;
        const auto ground = around_.sweep(Box::standingAt(feet, body_.size), {0, -depth});
        const double way = sign(motion.x);
        const auto path = ground ? steps().stepUp(feet - Vec2{0, depth * ground->share}, way) : std::nullopt;
        if (!path) return false;
        const double goal = body_.position.x + motion.x;
        for (std::size_t index = 1; index < path->size(); ++index) {
            const Vec2 from = (*path)[index - 1];
            const Vec2 to = (*path)[index];
            if ((to.x - goal) * way <= 0 || to.x == from.x) continue;
            body_.position = lerp(from, to, std::max(0.0, (goal - from.x) / (to.x - from.x)));
            motion = {};
            return true;
        }
        body_.position = path->back();
        motion = {way * std::max((goal - body_.position.x) * way, stepOverlap), 0};
        return true;
    }

    /// Keeps its footing down a lip that it could walk back up, and on the face of one.
    bool stepDown(Vec2 start, double dx) {
        const double depth = groundDepth(start, dx) + gait_.stepHeight;
        const auto ground = around_.sweep(body_.box(), {0, -depth});
        if (!ground) return false;
        const Vec2 feet = body_.position - Vec2{0, depth * ground->share};
        if (gait_.standsOn(ground->normal)) {
            Body returning{.position = feet, .size = body_.size};
            Motor{returning, gait_, around_}.stride(start.x - feet.x);
            if (returning.blocked || returning.position.y < start.y - hair) return false;
        } else if (!steps().onLip(feet, -sign(ground->normal.x))) {
            return false;
        }
        body_.position = feet;
        land(*ground);
        return true;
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
    const Box before = body.box();
    Motor{body, gait, around}.run(intent);
    const bool mayBeWhollyInside = body.inHazard || !before.overlaps(body.box());
    body.inHazard = around.crosses(body.box(), {Material::Hazard}) ||
                    (mayBeWhollyInside && around.terrain().contains(Material::Hazard, body.centre()));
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
