#include <ledgehound/lab/duelling/wayfinder.hpp>
#include <ledgehound/physics/motor.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace ledgehound {
namespace {

/// Buttons cannot stop a body more exactly than this.
constexpr double closeEnough = 0.08;
/// It jumps this much higher than a link needs.
constexpr double spareHeight = 0.35;

Buttons pressFor(double speed, const Body& body) {
    if (speed == 0 || (speed * body.velocity.x > 0 && std::abs(body.velocity.x) > std::abs(speed) + 0.5)) return {};
    return {Button::Run, speed > 0 ? Button::Right : Button::Left};
}

Buttons climbTo(double y, const Body& body) {
    if (std::abs(y - body.position.y) < closeEnough / 2) return {};
    return {y > body.position.y ? Button::Up : Button::Down};
}

/// Whether letting go now would cut the jump too low.
bool needsLift(const Manoeuvre& manoeuvre, const Body& body, const Data& data) {
    const auto rise = [&](double speed) { return speed * speed / (2 * data.game.gravity); };
    return body.velocity.y > 0 && body.position.y + rise(body.velocity.y * data.player.move.jumpCut) <
                                      manoeuvre.takeOff.y + rise(manoeuvre.launch) + spareHeight;
}

std::optional<Manoeuvre> firstLinkOf(const std::optional<Route>& route, const NavMesh& mesh) {
    if (route)
        for (const RouteStep& step : route->steps)
            if (step.link.valid()) return mesh.link(step.link);
    return std::nullopt;
}

} // namespace

Profile guideProfileOf(const Data& data) {
    Profile profile = profileOf(data.player, data.game);
    profile.speed *= 0.85;
    profile.jumpHeight *= 0.93;
    return profile;
}

std::optional<Spot> floorToFight(Vec2 feet, const NavMesh& mesh) {
    const double jumpHeight = mesh.profile().jumpHeight;
    const auto below = mesh.map().below(feet + Vec2{0, mesh.profile().size.y / 2});
    if (below && feet.y - below->at.y <= jumpHeight) return below;
    const auto nearest = mesh.map().nearest(feet, 2 * jumpHeight + 1);
    return nearest && (!below || nearest->at.y <= feet.y) ? nearest : below;
}

std::optional<Route> footRoute(const NavMesh& mesh, Spot from, Spot to) {
    RouteField field;
    field.search(mesh, std::array{Terminus{to.surface, {to.at.x, to.at.x}}});
    auto route = routeFrom(from, field, mesh);
    const auto barred = [&](const RouteStep& step) {
        if (!step.link.valid()) return false;
        const Link& link = mesh.link(step.link);
        return link.kind == LinkKind::Teleport || link.destination == SurfaceKind::Deck;
    };
    if (route && std::ranges::any_of(route->steps, barred)) route.reset();
    return route;
}

Buttons runTo(double x, const Body& body, const PlayerMove& move) {
    const double offset = x - body.position.x;
    if (std::abs(offset) < closeEnough) return {};
    return pressFor(arrivalSpeed(offset, move.runSpeed, move.acceleration), body);
}

std::optional<Buttons> Wayfinder::lead(const Body& body, Spot goal, const NavMesh& mesh, const Data& data) {
    const auto here = mesh.map().at(body.position, body.climbing() ? SurfaceKind::Ladder : SurfaceKind::Floor);
    if (!here || body.footing == Footing::Air) return std::nullopt;
    if (leg_.stamp != mesh.stamp() || leg_.from != here->surface || leg_.to != goal.surface)
        leg_ = {mesh.stamp(), here->surface, goal.surface, firstLinkOf(footRoute(mesh, *here, goal), mesh)};
    if (!leg_.first) return std::nullopt;

    const Vec2 start = leg_.first->start;
    if (body.climbing() && std::abs(start.y - body.position.y) >= closeEnough) return climbTo(start.y, body);
    if (!body.climbing() && (std::abs(start.x - body.position.x) >= closeEnough || std::abs(body.velocity.x) > 2))
        return runTo(start.x, body, data.player.move);
    flight_ = Flight{*leg_.first, profileOf(data.player, data.game)};
    leg_ = {};
    return cross(body, data);
}

std::optional<Buttons> Wayfinder::cross(const Body& body, const Data& data) {
    if (!flight_) return std::nullopt;
    Flight& flight = *flight_;
    const Manoeuvre& manoeuvre = flight.manoeuvre;
    const bool stepsAcross = manoeuvre.kind == LinkKind::Ladder;
    const bool toLadder = manoeuvre.destination == SurfaceKind::Ladder;
    const bool arrived = stepsAcross ? (toLadder ? body.climbing() : body.grounded()) : touchedDown(flight, body);
    if (arrived || flight.overdue()) {
        flight_.reset();
        return std::nullopt;
    }
    Body imagined = body;
    const Intent intent = pilot(flight, imagined);
    if (stepsAcross) {
        // Up catches a ladder from its foot and Down from its top, so it tries both.
        const bool up = toLadder ? flight.ticks % 4 < 2 : manoeuvre.landing.y >= body.position.y;
        return runTo(manoeuvre.landing.x, body, data.player.move) | Buttons{up ? Button::Up : Button::Down};
    }
    Buttons buttons = std::abs(intent.velocity.x) < 1 ? Buttons{} : pressFor(intent.velocity.x, body);
    if (flight.airborne == 0 && (manoeuvre.launch > 0 || intent.drop || body.climbing())) {
        buttons.set(Button::Jump);
        buttons.set(Button::Down, manoeuvre.launch <= 0);
    } else if (flight.airborne > 0) {
        buttons.set(Button::Jump, needsLift(manoeuvre, body, data) && !intent.hold);
        buttons.set(Button::Up, intent.hold);
    }
    return buttons;
}

} // namespace ledgehound
