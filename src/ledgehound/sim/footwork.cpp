#include <ledgehound/sim/footwork.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// Far enough down to meet the ground that the feet rest on.
constexpr double underfoot = 0.05;

/// In the air only up catches a ladder, since down aims a strike.
bool catches(const Body& body, const Box& ladder, const Climb& wish) {
    if (wish.direction == 0 || !wish.mayCatch) return false;
    return wish.direction > 0 ? body.position.y < ladder.max.y - underfoot
                              : body.position.y > ladder.min.y + underfoot && body.grounded();
}

} // namespace

double axis(Buttons held, Button negative, Button positive) {
    return (held.has(positive) ? 1.0 : 0.0) - (held.has(negative) ? 1.0 : 0.0);
}

bool canDrop(const Body& body, Surroundings& around) {
    return body.climbing() || (body.grounded() && !around.sweep(body.box(), {0, -underfoot}, OneWays::Pass));
}

void climb(Intent& intent, const Body& body, const Terrain& terrain, const Climb& wish) {
    const Box* ladder = terrain.ladderAt(body.position, body.size);
    intent.hold = ladder != nullptr && (body.climbing() || catches(body, *ladder, wish));
    if (!intent.hold) return;
    intent.velocity.y = wish.direction * wish.speed;
    // It is drawn in line with the ladder, so that it does not catch on the rim of a hatch.
    const double astray = ladder->xs().inset(body.size.x / 2).clamp(body.position.x) - body.position.x;
    if (intent.velocity.x == 0) intent.velocity.x = std::clamp(astray / tickSeconds, -wish.speed, wish.speed);
}

} // namespace ledgehound
