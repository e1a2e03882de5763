#include <ledgehound/core/math.hpp>
#include <ledgehound/core/rotation.hpp>
#include <ledgehound/physics/box2d_vectors.hpp>
#include <ledgehound/physics/rigid_body.hpp>

#include <box2d/box2d.h>

#include <mutex>
#include <numeric>
#include <utility>

namespace ledgehound {
namespace {

constexpr auto stepSeconds = static_cast<float>(secondsPerTick);
constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;
/// Box2D moves nothing faster than 120 tiles a second.
constexpr double topRigidSpeed = 100;
constexpr double minRigidSize = 0.1;
/// Box2D keeps shapes this far apart, so each is made smaller by half of it.
constexpr double restingGap = 2 * b2_polygonRadius - b2_linearSlop;
/// Single precision is enough within this distance of a world's origin.
constexpr double worldSpan = 256;
constexpr double reachMargin = 0.05;
constexpr double minImpactSpeed = 1;

constexpr double linkSpacing = 0.4;
constexpr int maxChainSegments = 12;
constexpr double linkSize = 0.12;
constexpr double linkMassFraction = 0.05;

constexpr std::uint16_t terrainCategory = 1;
constexpr std::uint16_t bodyCategory = 2;
constexpr std::uint16_t linkCategory = 4;
constexpr std::int32_t firstPlatformKey = -(1 << 30);

Vec2 rotationByRadians(double angle) { return {math::cos(angle), math::sin(angle)}; }

double innerRadius(Vec2 size) { return std::max(std::min(size.x, size.y), minRigidSize) / 2; }

/// A square that lies inside the shape at any angle, and that never enters terrain.
double coreHalfSide(Vec2 size) { return 0.6 * innerRadius(size); }

Vec2 limitRigidSpeed(Vec2 velocity) {
    return dot(velocity, velocity) > topRigidSpeed * topRigidSpeed ? normalized(velocity) * topRigidSpeed : velocity;
}

/// This takes the place of Box2D's continuous collision, which writes to global counters.
Vec2 stopCoreAtTerrain(Vec2 from, Vec2 to, Vec2 size, CollisionQuery& collision) {
    if (!std::isfinite(to.x + to.y)) return from;
    const auto contact = collision.sweep(Box{from, from}.expanded(coreHalfSide(size)), to - from);
    if (contact) to = lerp(from, to, contact->fraction);
    // The core of a body that is too large for its place is already in a wall, so its centre is checked too.
    return collision.terrain().isLineBlocked(from, to, wallMaterials) ? from : to;
}

/// A body gains about two ticks of gravity in each bounce, as it sinks in and is pushed out again. Without this limit,
/// a lively one would bounce for ever.
double limitRestitution(double restitution, double closingSpeed, double gravity) {
    if (closingSpeed < minImpactSpeed) return 0;
    const double fall = std::abs(gravity) * secondsPerTick;
    return Range{0, restitution * closingSpeed}.clamp(closingSpeed - 3 * fall) / (closingSpeed + fall);
}

void layOutChain(RigidMotion& motion, const RigidChain& chain) {
    const int segments = std::clamp(static_cast<int>(chain.length / linkSpacing), 2, maxChainSegments);
    const Vec2 end = motion.position + rotate(chain.attachment, rotationByRadians(motion.angle));
    for (int link = 1; link < segments; ++link) {
        const double share = 1.0 * link / segments;
        motion.links.push_back({lerp(chain.anchor, end, share), motion.velocity * share});
    }
}

/// Box2D fills a table of its own at the first contact, with no lock.
void initializeBox2dOnce() {
    static std::once_flag once;
    std::call_once(once, [] {
        b2World world{{0, 0}};
        b2BodyDef def;
        def.type = b2_dynamicBody;
        b2CircleShape shape;
        shape.m_radius = 1;
        for (int count = 0; count < 2; ++count) world.CreateBody(&def)->CreateFixture(&shape, 1);
        world.Step(stepSeconds, 1, 1);
    });
}

/// One step of the bodies that lie near one origin.
class RigidWorld : public b2ContactListener {
public:
    RigidWorld(std::span<RigidBody> bodies, Vec2 origin, CollisionQuery& collision, std::vector<RigidImpact>& impacts)
        : bodies_(bodies), origin_(origin), collision_(collision), impacts_(impacts) {
        world_.SetContinuousPhysics(false);
        world_.SetAllowSleeping(false);
        // Box2D uses the impulses that it is given only if there has been a step before.
        world_.Step(stepSeconds, 0, 0);
        world_.SetContactListener(this);
    }

    void step(std::span<const std::size_t> indices) {
        addTerrain(indices);
        std::vector<AddedBody> added;
        added.reserve(indices.size());
        for (const std::size_t index : indices) added.push_back(addBody(index));
        world_.Step(stepSeconds, velocityIterations, positionIterations);
        for (const std::size_t index : indices) bodies_[index].contacts.clear();
        for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext())
            if (contact->IsTouching() && contact->IsEnabled()) storeImpulses(*contact);
        for (const AddedBody& each : added) readBack(each);
    }

private:
    /// What a fixture stands for.
    struct Collider {
        std::int32_t key = 0;
        /// Only for a body.
        std::optional<std::size_t> index;
        bool isOneWay = false;
        bool isLink = false;
        bool touches = false;
    };
    struct AddedBody {
        std::size_t collider = 0;
        b2Body* body = nullptr;
        InlineVector<b2Body*, maxChainSegments> links;
    };

    Collider& colliderOf(b2Fixture* fixture) { return colliders_[fixture->GetUserData().pointer]; }

    b2Body* createBody(b2BodyDef def, b2BodyType type, Vec2 position, Vec2 velocity) {
        def.type = type;
        def.position = toBox2d(position - origin_);
        def.linearVelocity = toBox2d(limitRigidSpeed(velocity));
        return world_.CreateBody(&def);
    }

    void addFixture(b2Body& body, b2FixtureDef def, const Collider& collider) {
        def.userData.pointer = colliders_.size();
        colliders_.push_back(collider);
        body.CreateFixture(&def);
    }

    void addEdge(b2Body& body, Vec2 a, Vec2 b, const Collider& collider) {
        if (distance(a, b) < 2 * b2_linearSlop) return;
        b2EdgeShape shape;
        shape.SetTwoSided(toBox2d(a), toBox2d(b));
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.friction = b2_maxFloat;

        fixture.filter.categoryBits = terrainCategory;
        addFixture(body, fixture, collider);
    }

    /// Only the part near the bodies, as an edge may be too long for single precision.
    void addTerrainEdge(b2Body& ground, std::size_t index, const Box& area) {
        const Edge& edge = collision_.terrain().edges()[index];
        if (!floorMaterials.has(edge.material)) return;
        const Vec2 along = normalized(edge.b - edge.a);
        const double middle = dot(area.centre() - edge.a, along);
        const Range kept =
            Range{middle, middle}.expanded(length(area.size())).intersection({0, distance(edge.a, edge.b)});
        if (kept.empty()) return;
        addEdge(ground, edge.a + along * kept.min - origin_, edge.a + along * kept.max - origin_,
                {.key = -1 - static_cast<std::int32_t>(index), .isOneWay = edge.material == TerrainMaterial::OneWay});
    }

    void addPlatform(const MovingPlatform& platform, Tick tick) {
        const Vec2 from = platform.positionAt(tick - 1);
        b2Body* const body =
            createBody({}, b2_kinematicBody, from, (platform.positionAt(tick) - from) / secondsPerTick);
        addEdge(*body, {platform.width() / 2, 0}, {-platform.width() / 2, 0},
                {.key = firstPlatformKey - platform.id().value, .isOneWay = true});
    }

    void addTerrain(std::span<const std::size_t> indices) {
        const Terrain& terrain = collision_.terrain();
        std::vector<std::size_t> edges;
        std::vector<std::size_t> platforms;
        Box area = Box{origin_, origin_}.expanded(worldSpan);
        for (const std::size_t index : indices) {
            const Box reach = computeRigidReach(bodies_[index]);
            area = area.expandedToInclude(reach);
            terrain.appendEdgeIndicesInArea(reach, edges);
            terrain.forEachPlatformIn(
                reach, [&](const MovingPlatform& platform) { platforms.push_back(platform.id().index()); });
        }
        for (std::vector<std::size_t>* const list : {&edges, &platforms}) {
            std::ranges::sort(*list);
            list->erase(std::ranges::unique(*list).begin(), list->end());
        }
        ground_ = createBody({}, b2_staticBody, origin_, {});
        for (const std::size_t index : edges) addTerrainEdge(*ground_, index, area);
        if (const std::optional<Tick> tick = collision_.tick())
            for (const std::size_t index : platforms) addPlatform(terrain.platforms()[index], *tick);
    }

    void addShape(b2Body& body, const RigidParams& params, const Collider& collider) {
        const Vec2 half = Vec2{std::max(params.size.x, minRigidSize) - restingGap,
                               std::max(params.size.y, minRigidSize) - restingGap} /
                          2;
        const double radius = innerRadius(params.size) - b2_linearSlop;
        b2PolygonShape box;
        box.SetAsBox(toBox2d(half).x, toBox2d(half).y);
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(radius);
        const bool isRound = params.shape == RigidShape::Circle;
        b2FixtureDef fixture;
        fixture.shape = isRound ? static_cast<b2Shape*>(&circle) : &box;
        fixture.density =
            static_cast<float>(params.mass / (isRound ? radians(180) * radius * radius : 4 * half.x * half.y));
        fixture.friction = static_cast<float>(params.friction);
        fixture.restitution = static_cast<float>(std::min(params.bounce, maxRigidBounce));
        fixture.filter.categoryBits = collider.isLink ? linkCategory : bodyCategory;
        fixture.filter.maskBits = collider.isLink ? terrainCategory : terrainCategory | bodyCategory;
        addFixture(body, fixture, collider);
    }

    static b2BodyDef makeDynamicDef(const RigidParams& params) {
        b2BodyDef def;
        def.gravityScale = static_cast<float>(params.gravity);
        def.linearDamping = def.angularDamping = static_cast<float>(params.drag);
        return def;
    }

    AddedBody addBody(std::size_t index) {
        RigidBody& rigid = bodies_[index];
        b2BodyDef def = makeDynamicDef(rigid.params);
        def.angle = static_cast<float>(rigid.motion.angle);
        def.angularVelocity = static_cast<float>(rigid.motion.spin);
        AddedBody added{colliders_.size(),
                        createBody(def, b2_dynamicBody, rigid.motion.position, rigid.motion.velocity)};
        addShape(*added.body, rigid.params, {.key = rigid.key, .index = index});
        if (rigid.params.chain)
            addChain(added, rigid, *rigid.params.chain);
        else
            rigid.motion.links.clear();
        return added;
    }

    void addRope(b2Body* from, b2Vec2 fromPoint, b2Body* to, b2Vec2 toPoint, double length) {
        b2DistanceJointDef rope;
        rope.bodyA = from;
        rope.localAnchorA = fromPoint;
        rope.bodyB = to;
        rope.localAnchorB = toPoint;
        rope.length = rope.maxLength = static_cast<float>(std::max(length, 4.0 * b2_linearSlop));
        rope.collideConnected = true;
        world_.CreateJoint(&rope);
    }

    /// One joint over the whole length carries the body, so the light links do not stretch.
    void addChain(AddedBody& added, RigidBody& rigid, const RigidChain& chain) {
        constexpr double slack = 1.02;
        if (rigid.motion.links.empty()) layOutChain(rigid.motion, chain);
        const double segment = slack * chain.length / static_cast<double>(rigid.motion.links.size() + 1);
        const RigidParams link{.shape = RigidShape::Circle,
                               .size = {linkSize, linkSize},
                               .mass = linkMassFraction * rigid.params.mass,
                               .friction = 0.1,
                               .drag = rigid.params.drag,
                               .gravity = rigid.params.gravity};
        b2BodyDef def = makeDynamicDef(link);
        def.fixedRotation = true;
        b2Body* last = ground_;
        b2Vec2 lastPoint = toBox2d(chain.anchor - origin_);
        for (const ChainLink& each : rigid.motion.links) {
            b2Body* const body = createBody(def, b2_dynamicBody, each.position, each.velocity);
            addShape(*body, link, {.isLink = true});
            addRope(std::exchange(last, body), std::exchange(lastPoint, {0, 0}), body, {0, 0}, segment);
            added.links.push(body);
        }
        addRope(last, lastPoint, added.body, toBox2d(chain.attachment), segment);
        addRope(ground_, toBox2d(chain.anchor - origin_), added.body, toBox2d(chain.attachment), chain.length);
    }

    /// A one-way edge holds only a body whose centre is above it, and that is not rising through it.
    bool restsOnOneWayEdge(b2Contact& contact, const b2WorldManifold& manifold, double closingSpeed) {
        const auto& edge = dynamic_cast<const b2EdgeShape&>(*contact.GetFixtureA()->GetShape());
        const Vec2 along = fromBox2d(edge.m_vertex2 - edge.m_vertex1);
        const Vec2 offset = fromBox2d(contact.GetFixtureB()->GetBody()->GetPosition() -
                                      contact.GetFixtureA()->GetBody()->GetWorldPoint(edge.m_vertex1));
        return colliderOf(contact.GetFixtureB()).index && cross(along, offset) * along.x > 0 && manifold.normal.y > 0 &&
               closingSpeed > -minImpactSpeed;
    }

    /// Box2D puts terrain first in a contact, and its normal points from the first to the second.
    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        b2Fixture* const first = contact->GetFixtureA();
        b2Fixture* const second = contact->GetFixtureB();
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        const Vec2 firstVelocity = fromBox2d(first->GetBody()->GetLinearVelocity());
        const Vec2 secondVelocity = fromBox2d(second->GetBody()->GetLinearVelocity());
        const Vec2 normal = fromBox2d(manifold.normal);
        const double closingSpeed = dot(firstVelocity - secondVelocity, normal);
        if (colliderOf(first).isOneWay && !restsOnOneWayEdge(*contact, manifold, closingSpeed))
            return contact->SetEnabled(false);
        contact->SetFriction(std::min(first->GetFriction(), second->GetFriction()));

        const std::optional<std::size_t> one = colliderOf(first).index;
        const std::optional<std::size_t> other = colliderOf(second).index;
        if (!other) return;
        colliderOf(first).touches = colliderOf(second).touches = true;
        loadImpulses(*contact->GetManifold(), bodies_[*other].contacts, colliderOf(first).key);
        contact->SetRestitution(static_cast<float>(
            limitRestitution(contact->GetRestitution(), closingSpeed, bodies_[*other].params.gravity)));
        if (closingSpeed < minImpactSpeed) return;
        if (one && length(firstVelocity) > length(secondVelocity))
            impacts_.push_back({*one, other, -normal, closingSpeed});
        else
            impacts_.push_back({*other, one, normal, closingSpeed});
    }

    static void loadImpulses(b2Manifold& manifold, const ContactImpulses& stored, std::int32_t other) {
        for (b2ManifoldPoint& point : std::span{manifold.points}.first(static_cast<std::size_t>(manifold.pointCount)))
            for (const ContactImpulse& impulse : stored)
                if (impulse.other == other && impulse.feature == std::bit_cast<std::uint32_t>(point.id)) {
                    point.normalImpulse = static_cast<float>(impulse.normal);
                    point.tangentImpulse = static_cast<float>(impulse.tangent);
                }
    }

    void storeImpulses(b2Contact& contact) {
        const std::optional<std::size_t> index = colliderOf(contact.GetFixtureB()).index;
        if (!index) return;
        b2WorldManifold world;
        contact.GetWorldManifold(&world);
        const b2Manifold& manifold = *contact.GetManifold();
        ContactImpulses& stored = bodies_[*index].contacts;
        for (std::size_t at = 0; at < static_cast<std::size_t>(manifold.pointCount) && !stored.full(); ++at) {
            const b2ManifoldPoint& point = std::span{manifold.points}[at];
            if (std::isfinite(point.normalImpulse + point.tangentImpulse))
                stored.push({colliderOf(contact.GetFixtureA()).key, std::bit_cast<std::uint32_t>(point.id),
                             point.normalImpulse, point.tangentImpulse,
                             origin_ + fromBox2d(std::span{world.points}[at])});
        }
    }

    static Vec2 readVelocity(const b2Body& body) {
        return body.GetLinearVelocity().IsValid() ? limitRigidSpeed(fromBox2d(body.GetLinearVelocity())) : Vec2{};
    }

    void readBack(const AddedBody& added) {
        const Collider& collider = colliders_[added.collider];
        RigidBody& rigid = bodies_[collider.index.value_or(0)];
        const RigidParams& params = rigid.params;
        RigidMotion& motion = rigid.motion;
        motion.position =
            stopCoreAtTerrain(motion.position, origin_ + fromBox2d(added.body->GetPosition()), params.size, collision_);
        motion.velocity = readVelocity(*added.body);
        motion.velocity.y = std::max(motion.velocity.y, -params.maxFallSpeed);
        if (std::isfinite(added.body->GetAngle() + added.body->GetAngularVelocity())) {
            motion.angle = std::remainder(added.body->GetAngle(), radians(360));
            motion.spin = added.body->GetAngularVelocity();
        }
        // A third of a rolling disc's momentum is in its spin, and friction passes the change on to the rest.
        if (collider.touches && params.shape == RigidShape::Circle)
            motion.spin =
                moveToward(motion.spin, 0, 3 * params.rollingFriction / innerRadius(params.size) * secondsPerTick);
        for (std::size_t link = 0; link < added.links.size(); ++link) {
            const b2Body& body = *added.links[link];
            motion.links[link] = {stopCoreAtTerrain(motion.links[link].position,
                                                    origin_ + fromBox2d(body.GetPosition()), {linkSize, linkSize},
                                                    collision_),
                                  readVelocity(body)};
        }
    }

    std::span<RigidBody> bodies_;
    Vec2 origin_;
    CollisionQuery& collision_;
    std::vector<RigidImpact>& impacts_;
    std::vector<Collider> colliders_;
    /// Each body scales this by its own gravity.
    b2World world_{{0, -1}};
    b2Body* ground_ = nullptr;
};

} // namespace

Box computeRigidBounds(RigidShape shape, Vec2 size, const RigidMotion& motion) {
    const Box centre{motion.position, motion.position};
    if (shape == RigidShape::Circle) return centre.expanded(innerRadius(size));
    const Vec2 rotation = rotationByRadians(motion.angle);
    const Vec2 turn{std::abs(rotation.x), std::abs(rotation.y)};
    return centre.expanded(Vec2{dot(size, turn), dot(size, {turn.y, turn.x})} / 2);
}

Box computeRigidReach(const RigidBody& body) {
    const RigidMotion& motion = body.motion;
    // A little more than its bounds, which need a sine.
    const Vec2 half = body.params.size / 2;
    const double turn = std::min(std::abs(motion.angle), std::abs(radians(180) - std::abs(motion.angle)));
    const auto extent = [&](double own, double other) { return std::min(own + other * turn, length(half)); };
    Box reach = Box{motion.position, motion.position}.expanded(
        body.params.shape == RigidShape::Circle ? Vec2{1, 1} * innerRadius(body.params.size)
                                                : Vec2{extent(half.x, half.y), extent(half.y, half.x)});
    for (const ChainLink& link : motion.links)
        reach = reach.expandedToInclude(Box::fromCentre(link.position, {linkSize, linkSize}));
    return reach.expandedToInclude(reach.translated(limitRigidSpeed(motion.velocity) * secondsPerTick))
        .expanded(reachMargin);
}

void stepRigidBodies(std::span<RigidBody> bodies, CollisionQuery& collision, std::vector<RigidImpact>& impacts) {
    initializeBox2dOnce();
    struct Extent {
        double left = 0;
        double right = 0;
        std::size_t index = 0;
        auto operator<=>(const Extent&) const = default;
    };
    std::vector<Extent> extents;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Range xs = computeRigidReach(bodies[index]).xs();
        extents.push_back({xs.min, xs.max, index});
    }
    std::ranges::sort(extents);

    // Bodies that are far apart, with a gap between them, go in worlds of their own.
    std::vector<std::size_t> indices;
    for (auto next = extents.begin(); next != extents.end();) {
        const Extent first = *next;
        indices.clear();
        for (double right = first.right; next != extents.end() && next->left <= std::max(right, first.left + worldSpan);
             ++next) {
            right = std::max(right, next->right);
            indices.push_back(next->index);
        }
        // A total order: keys are unique. It keeps the two sides of each contact the same from step to step.
        std::ranges::sort(indices, {}, [&](std::size_t index) { return bodies[index].key; });
        const Vec2 cell = bodies[first.index].motion.position / worldSpan;
        const Vec2 origin = Vec2{std::round(cell.x), std::round(cell.y)} * worldSpan;
        RigidWorld{bodies, origin, collision, impacts}.step(indices);
    }
}

} // namespace ledgehound
