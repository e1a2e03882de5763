#include <ledgehound/sim/places.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// A mark follows in strides of this length, since every move of it costs the chasers a new plan.
constexpr double markStride = 0.5;
/// A safe floor has this much ground to spare on each side, and no spikes for this far. A door is none, as it may open.
constexpr double spareGround = 0.1;
constexpr double spareFromSpikes = 0.5;

void follow(Vec2& mark, Vec2 place, bool atRest) {
    if (distance(mark, place) > (atRest ? touching : markStride)) mark = place;
}

bool groundUnder(World& world, double side) {
    const Body& body = world.state.player.body;
    const Vec2 probe = body.centre() + Vec2{side * (body.size.x / 2 + spareGround), 0};
    const Vec2 down{0, -(body.size.y / 2 + body.size.x + 2 * spareGround)};
    const auto ground = world.around.sweep(Box::around(probe, {spareGround / 2, spareGround / 2}), down);
    return ground && ground->material != Material::Door;
}

bool standsSafely(World& world) {
    const Body& body = world.state.player.body;
    return body.grounded() && !body.platform.valid() && groundUnder(world, -1) && groundUnder(world, 1) &&
           !world.terrain().overlaps(body.box().grown(spareFromSpikes), {Material::Hazard});
}

} // namespace

void markPlayer(World& world) {
    Player& player = world.state.player;
    if (!player.alive()) return;
    const Body& body = player.body;
    const bool inAir = body.footing == Footing::Air;
    const bool atRest = !inAir && body.position == player.previous;

    follow(player.airMark, body.position, atRest);
    if (const auto floor = inAir ? safeFloorUnder(body.box(), world.around) : body.position)
        follow(player.mark, *floor, atRest);
    if (body.position != player.safeFloor && standsSafely(world)) player.safeFloor = body.position;
}

} // namespace ledgehound
