#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/sparks.hpp>

namespace ledgehound {
namespace {

constexpr std::size_t maxSparks = 600;
/// The share of its speed that a spark keeps each tick.
constexpr double drag = 0.88;

} // namespace

void Sparks::observe(const Event& event) {
    constexpr Spray hit{9, 13, 0.06, 14, palette::cream};
    constexpr Spray wound{14, 12, 0.08, 20, palette::health};
    constexpr Spray kill{16, 16, 0.07, 20, palette::warning};
    constexpr Spray fizzle{7, 6, 0.05, 14, palette::danger};
    constexpr Spray clang{12, 14, 0.05, 12, palette::frost};
    constexpr Spray wisp{16, 7, 0.09, 24, palette::arcane};
    constexpr Spray dust{3, 3.5, 0.08, 18, palette::muted};
    constexpr Spray glint{4, 5, 0.04, 12, palette::warning};
    constexpr Spray earth{14, 10, 0.08, 26, palette::wood};
    constexpr Spray spirit{12, 9, 0.06, 22, palette::hero};

    if (const auto* damaged = event.as<Damaged>())
        emit(event.actor == playerId ? wound : hit, damaged->at, damaged->direction, 70);
    if (const auto* died = event.as<Died>()) emit(kill, died->at, {0, 1}, 180);
    if (const auto* guarded = event.as<Guarded>()) emit(clang, guarded->at, -guarded->direction, 60);
    if (const auto* jump = event.as<Teleported>())
        for (const Vec2 feet : {jump->from, jump->to}) emit(wisp, feet + Vec2{0, 0.5}, {0, 1}, 180);
    if (const auto* ended = event.as<ShotEnded>()) {
        // The fastest sparks of a blast come to rest at its rim.
        const Spray blast{40, ended->blast * (1 - drag) / tickSeconds, 0.2, 22, palette::flame};
        emit(ended->blast > 0 ? blast : fizzle, ended->at, {0, 1}, 180);
    }
    if (const auto* taken = event.as<PickedUp>()) emit(glint, taken->at, {0, 1}, 180);
    if (const auto* shade = event.as<ShadeChanged>()) emit(spirit, shade->at, {0, 1}, 80);
    if (const auto* reached = event.as<CheckpointReached>()) emit(spirit, reached->at + Vec2{0, 1.35}, {0, 1}, 180);
    if (const auto* woke = event.as<Woke>(); woke && woke->emerges) emit(earth, woke->at, {0, 1}, 50);
    if (const auto* moved = event.as<Moved>()) {
        if (moved->feat == Feat::Respawn)
            emit(spirit, moved->at, {0, 1}, 80);
        else if (moved->feat == Feat::Bounce)
            emit(hit, moved->at, {0, -1}, 100);
        else
            for (const double side : {-1, 1}) emit(dust, moved->at + Vec2{0.15 * side, 0.05}, {side, 0.4}, 20);
    }
}

void Sparks::emit(const Spray& spray, Vec2 at, Vec2 direction, double spread) {
    for (int count = 0; count < spray.count && sparks_.size() < maxSparks; ++count) {
        const Vec2 way = heading(degreesOf(direction) + random_.between(-spread, spread));
        sparks_.push_back({at, way * (spray.speed * random_.between(0.4, 1)), spray});
    }
}

void Sparks::step() {
    for (Spark& spark : sparks_) {
        spark.position += spark.velocity * tickSeconds;
        spark.velocity = spark.velocity * drag;
        ++spark.age;
    }
    std::erase_if(sparks_, [](const Spark& spark) { return spark.age >= spark.spray.lifetime; });
}

void Sparks::draw(const Screen& screen, double blend) const {
    for (const Spark& spark : sparks_) {
        const Vec2 at = spark.position + spark.velocity * (tickSeconds * blend);
        if (!screen.shows(Box::around(at, {1, 1}))) continue;
        const double size = spark.spray.size * (1 - (spark.age + blend) / spark.spray.lifetime);
        const Vec2 way = normalized(spark.velocity);
        const Vec2 along = way * size + spark.velocity * 0.02;
        const Vec2 across = Vec2{-way.y, way.x} * size;
        screen.fillConvex(std::array{at + along, at + across, at - along, at - across}, spark.spray.color);
    }
}

} // namespace ledgehound
