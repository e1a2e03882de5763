#include <ledgehound/core/math.hpp>
#include <ledgehound/core/random.hpp>
#include <ledgehound/physics/box2d_vectors.hpp>
#include <ledgehound/physics/debris.hpp>

#include <box2d/box2d.h>

#include <deque>

namespace ledgehound {
namespace {

constexpr int piecesPerSide = 3;
/// Box2D asserts on a polygon that is nearly a point, so a tiny body breaks as if it were this big.
constexpr double minBodySize = 0.3;
constexpr std::uint16_t groundCategoryBit = 1;
constexpr std::uint16_t pieceCategoryBit = 2;

/// A one-sided edge stops only what comes from outside, so it also serves for one-way platforms.
void addEdgeFixture(b2Body& body, Vec2 a, Vec2 b) {
    if (distance(a, b) < 2 * b2_linearSlop) return;
    b2EdgeShape shape;
    shape.SetOneSided(toBox2d(a + (a - b)), toBox2d(a), toBox2d(b), toBox2d(b + (b - a)));
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = 0.7F;
    fixture.filter.categoryBits = groundCategoryBit;
    body.CreateFixture(&fixture);
}

/// Three or four points round an ellipse, which are always convex.
b2PolygonShape makeRandomShardShape(Vec2 size, Random& random) {
    const int count = random.intBetween(3, 4);
    InlineVector<b2Vec2, 4> points;
    for (int index = 0; index < count; ++index) {
        const double angle = radians(360.0 * (index + random.between(-0.15, 0.15)) / count);
        points.push(toBox2d(Vec2{math::cos(angle) * size.x, math::sin(angle) * size.y} * 0.6));
    }
    b2PolygonShape shape;
    shape.Set(points.begin(), count);
    return shape;
}

} // namespace

struct Debris::PhysicsWorld {
    struct Shard {
        b2Body* body = nullptr;
        b2PolygonShape shape;
        b2Transform previous;
        Color color;
        Tick age = 0;
    };

    b2World world{{0, 0}};
    std::vector<Edge> edges;
    std::vector<MovingPlatform> platforms;
    b2Body* ground = nullptr;
    std::vector<b2Body*> platformBodies;
    /// The oldest first.
    std::deque<Shard> shards;

    b2Body* add(b2BodyType type, Vec2 at) {
        b2BodyDef def;
        def.type = type;
        def.position = toBox2d(at);
        def.angularDamping = 0.8F;
        return world.CreateBody(&def);
    }

    void removeOldest() {
        world.DestroyBody(shards.front().body);
        shards.pop_front();
    }

    void spawnShard(const Box& cell, Vec2 velocity, Color color, Random& random) {
        if (shards.size() == maxPieces) removeOldest();
        const b2PolygonShape shape = makeRandomShardShape(cell.size(), random);
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = 0.6F;
        fixture.restitution = 0.35F;
        // Pieces do not collide with one another, so a pile of them costs no extra time.
        fixture.filter.categoryBits = pieceCategoryBit;
        fixture.filter.maskBits = groundCategoryBit;
        b2Body* body = add(b2_dynamicBody, cell.centre());
        body->CreateFixture(&fixture);
        body->SetLinearVelocity(toBox2d(velocity));
        body->SetAngularVelocity(static_cast<float>(random.between(-14, 14)));
        shards.push_back({body, shape, body->GetTransform(), color});
    }
};

Debris::Debris() : physics_(std::make_unique<PhysicsWorld>()) {}
Debris::~Debris() = default;

void Debris::setTerrain(const Terrain& terrain) {
    PhysicsWorld& physics = *physics_;
    if (std::ranges::equal(physics.edges, terrain.edges()) &&
        std::ranges::equal(physics.platforms, terrain.platforms()))
        return;
    physics.edges.assign(terrain.edges().begin(), terrain.edges().end());
    physics.platforms.assign(terrain.platforms().begin(), terrain.platforms().end());

    if (physics.ground != nullptr) physics.world.DestroyBody(physics.ground);
    physics.ground = physics.add(b2_staticBody, {});
    for (const Edge& edge : physics.edges)
        if (floorMaterials.has(edge.material)) addEdgeFixture(*physics.ground, edge.a, edge.b);

    for (b2Body* platformBody : physics.platformBodies) physics.world.DestroyBody(platformBody);
    physics.platformBodies.clear();
    for (const MovingPlatform& platform : physics.platforms) {
        physics.platformBodies.push_back(physics.add(b2_kinematicBody, platform.positionAt(0)));
        addEdgeFixture(*physics.platformBodies.back(), {platform.width() / 2, 0}, {-platform.width() / 2, 0});
    }
    for (const PhysicsWorld::Shard& shard : physics.shards) shard.body->SetAwake(true);
}

void Debris::spawnPieces(const Box& body, Vec2 direction, Color color, std::uint64_t seed) {
    Random random{mixBits(seed)};
    const Vec2 cell = Vec2{std::max(body.size().x, minBodySize), std::max(body.size().y, minBodySize)} / piecesPerSide;
    for (int row = 0; row < piecesPerSide; ++row) {
        for (int column = 0; column < piecesPerSide; ++column) {
            const Vec2 at = body.min + Vec2{cell.x * (column + 0.5), cell.y * (row + 0.5)};
            const Vec2 velocity = normalized(at - body.centre()) * random.between(1.5, 4) +
                                  normalized(direction) * random.between(1, 5) + Vec2{0, random.between(5, 10)};
            physics_->spawnShard(Box::fromCentre(at, cell), velocity, color, random);
        }
    }
}

void Debris::step(Tick now, double gravity) {
    PhysicsWorld& physics = *physics_;
    for (std::size_t index = 0; index < physics.platformBodies.size(); ++index) {
        const Vec2 from = physics.platforms[index].positionAt(now - 1);
        physics.platformBodies[index]->SetTransform(toBox2d(from), 0);
        physics.platformBodies[index]->SetLinearVelocity(
            toBox2d((physics.platforms[index].positionAt(now) - from) / secondsPerTick));
    }
    for (PhysicsWorld::Shard& shard : physics.shards) {
        shard.previous = shard.body->GetTransform();
        ++shard.age;
    }
    physics.world.SetGravity(toBox2d({0, -gravity}));
    physics.world.Step(static_cast<float>(secondsPerTick), 6, 2);
    while (!physics.shards.empty() && physics.shards.front().age >= pieceLifetimeTicks) physics.removeOldest();
}

void Debris::clear() {
    while (!physics_->shards.empty()) physics_->removeOldest();
}

std::vector<Debris::Piece> Debris::pieces(double blend) const {
    std::vector<Piece> result;
    result.reserve(physics_->shards.size());
    for (const PhysicsWorld::Shard& shard : physics_->shards) {
        Piece piece{.color = shard.color,
                    .remainingLifeFraction = 1 - static_cast<double>(shard.age) / pieceLifetimeTicks};
        for (int index = 0; index < shard.shape.m_count; ++index) {
            const b2Vec2 corner = shard.shape.m_vertices[index];
            piece.corners.push(
                lerp(fromBox2d(b2Mul(shard.previous, corner)), fromBox2d(shard.body->GetWorldPoint(corner)), blend));
        }
        result.push_back(piece);
    }
    return result;
}

} // namespace ledgehound
