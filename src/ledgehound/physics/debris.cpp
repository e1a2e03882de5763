#include <ledgehound/core/math.hpp>
#include <ledgehound/core/random.hpp>
#include <ledgehound/physics/debris.hpp>

#include <box2d/box2d.h>

#include <deque>

namespace ledgehound {
namespace {

constexpr int piecesPerSide = 3;
/// Box2D asserts on a polygon that is nearly a point, so a tiny body breaks as if it were this big.
constexpr double smallestBody = 0.3;
constexpr std::uint16_t groundBit = 1;
constexpr std::uint16_t pieceBit = 2;

b2Vec2 toBox2d(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
Vec2 fromBox2d(b2Vec2 point) { return {point.x, point.y}; }

/// A one-sided edge stops only what comes from outside, which is all that a one-way platform asks.
void attach(b2Body& body, Vec2 a, Vec2 b) {
    if (distance(a, b) < 2 * b2_linearSlop) return;
    b2EdgeShape shape;
    shape.SetOneSided(toBox2d(a + (a - b)), toBox2d(a), toBox2d(b), toBox2d(b + (b - a)));
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = 0.7F;
    fixture.filter.categoryBits = groundBit;
    body.CreateFixture(&fixture);
}

/// Three or four points round an ellipse, which are always convex.
b2PolygonShape shardOf(Vec2 size, Random& random) {
    const int count = random.integer(3, 4);
    InlineVector<b2Vec2, 4> points;
    for (int index = 0; index < count; ++index) {
        const double angle = radians(360.0 * (index + random.between(-0.15, 0.15)) / count);
        points.push(toBox2d(Vec2{math::cos(angle) * size.x, math::sin(angle) * size.y} * 0.6));
    }
    b2PolygonShape shape;
    shape.Set(points.begin(), count);
    return shape;
}

std::vector<Vec2> outlineOf(const b2Fixture& fixture) {
    const auto placed = [&](b2Vec2 point) { return fromBox2d(fixture.GetBody()->GetWorldPoint(point)); };
    if (const auto* edge = dynamic_cast<const b2EdgeShape*>(fixture.GetShape()))
        return {placed(edge->m_vertex1), placed(edge->m_vertex2)};
    const auto& polygon = dynamic_cast<const b2PolygonShape&>(*fixture.GetShape());
    std::vector<Vec2> points;
    for (int index = 0; index <= polygon.m_count; ++index)
        points.push_back(placed(polygon.m_vertices[index % polygon.m_count]));
    return points;
}

} // namespace

struct Debris::Yard {
    struct Shard {
        b2Body* body = nullptr;
        b2PolygonShape shape;
        b2Transform previous;
        Color color;
        Tick age = 0;
    };

    b2World world{{0, 0}};
    std::vector<Edge> edges;
    std::vector<Platform> platforms;
    b2Body* ground = nullptr;
    std::vector<b2Body*> decks;
    /// The oldest first.
    std::deque<Shard> shards;

    b2Body* add(b2BodyType type, Vec2 at) {
        b2BodyDef def;
        def.type = type;
        def.position = toBox2d(at);
        def.angularDamping = 0.8F;
        return world.CreateBody(&def);
    }

    void dropOldest() {
        world.DestroyBody(shards.front().body);
        shards.pop_front();
    }

    void throwShard(const Box& cell, Vec2 velocity, Color color, Random& random) {
        if (shards.size() == maxPieces) dropOldest();
        const b2PolygonShape shape = shardOf(cell.size(), random);
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = 0.6F;
        fixture.restitution = 0.35F;
        // Pieces pass through one another, so a heap of them costs no more than a scatter.
        fixture.filter.categoryBits = pieceBit;
        fixture.filter.maskBits = groundBit;
        b2Body* body = add(b2_dynamicBody, cell.centre());
        body->CreateFixture(&fixture);
        body->SetLinearVelocity(toBox2d(velocity));
        body->SetAngularVelocity(static_cast<float>(random.between(-14, 14)));
        shards.push_back({body, shape, body->GetTransform(), color});
    }
};

Debris::Debris() : yard_(std::make_unique<Yard>()) {}
Debris::~Debris() = default;

void Debris::setTerrain(const Terrain& terrain) {
    Yard& yard = *yard_;
    if (std::ranges::equal(yard.edges, terrain.edges()) && std::ranges::equal(yard.platforms, terrain.platforms()))
        return;
    yard.edges.assign(terrain.edges().begin(), terrain.edges().end());
    yard.platforms.assign(terrain.platforms().begin(), terrain.platforms().end());

    if (yard.ground != nullptr) yard.world.DestroyBody(yard.ground);
    yard.ground = yard.add(b2_staticBody, {});
    for (const Edge& edge : yard.edges)
        if (supports.has(edge.material)) attach(*yard.ground, edge.a, edge.b);

    for (b2Body* deck : yard.decks) yard.world.DestroyBody(deck);
    yard.decks.clear();
    for (const Platform& platform : yard.platforms) {
        yard.decks.push_back(yard.add(b2_kinematicBody, platform.positionAt(0)));
        attach(*yard.decks.back(), {platform.width() / 2, 0}, {-platform.width() / 2, 0});
    }
    for (const Yard::Shard& shard : yard.shards) shard.body->SetAwake(true);
}

void Debris::burst(const Box& body, Vec2 direction, Color color, std::uint64_t seed) {
    Random random{scrambled(seed)};
    const Vec2 cell =
        Vec2{std::max(body.size().x, smallestBody), std::max(body.size().y, smallestBody)} / piecesPerSide;
    for (int row = 0; row < piecesPerSide; ++row) {
        for (int column = 0; column < piecesPerSide; ++column) {
            const Vec2 at = body.min + Vec2{cell.x * (column + 0.5), cell.y * (row + 0.5)};
            const Vec2 velocity = normalized(at - body.centre()) * random.between(1.5, 4) +
                                  normalized(direction) * random.between(1, 5) + Vec2{0, random.between(5, 10)};
            yard_->throwShard(Box::around(at, cell), velocity, color, random);
        }
    }
}

void Debris::step(Tick now, double gravity) {
    Yard& yard = *yard_;
    for (std::size_t index = 0; index < yard.decks.size(); ++index) {
        const Vec2 from = yard.platforms[index].positionAt(now - 1);
        yard.decks[index]->SetTransform(toBox2d(from), 0);
        yard.decks[index]->SetLinearVelocity(toBox2d((yard.platforms[index].positionAt(now) - from) / tickSeconds));
    }
    for (Yard::Shard& shard : yard.shards) {
        shard.previous = shard.body->GetTransform();
        ++shard.age;
    }
    yard.world.SetGravity(toBox2d({0, -gravity}));
    yard.world.Step(static_cast<float>(tickSeconds), 6, 2);
    while (!yard.shards.empty() && yard.shards.front().age >= lifetime) yard.dropOldest();
}

void Debris::clear() {
    while (!yard_->shards.empty()) yard_->dropOldest();
}

std::vector<Debris::Piece> Debris::pieces(double blend) const {
    std::vector<Piece> result;
    result.reserve(yard_->shards.size());
    for (const Yard::Shard& shard : yard_->shards) {
        Piece piece{.color = shard.color, .life = 1 - static_cast<double>(shard.age) / lifetime};
        for (int index = 0; index < shard.shape.m_count; ++index) {
            const b2Vec2 corner = shard.shape.m_vertices[index];
            piece.corners.push(
                lerp(fromBox2d(b2Mul(shard.previous, corner)), fromBox2d(shard.body->GetWorldPoint(corner)), blend));
        }
        result.push_back(piece);
    }
    return result;
}

std::vector<std::vector<Vec2>> Debris::outlines() const {
    std::vector<std::vector<Vec2>> result;
    for (const b2Body* body = yard_->world.GetBodyList(); body != nullptr; body = body->GetNext())
        for (const b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
            result.push_back(outlineOf(*fixture));
    return result;
}

} // namespace ledgehound
