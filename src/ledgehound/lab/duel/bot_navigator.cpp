#include <ledgehound/lab/duel/bot_navigator.hpp>
#include <ledgehound/physics/motor.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace ledgehound {
namespace {

/// Buttons cannot stop a body more exactly than this.
constexpr double botArrivalTolerance = 0.08;
/// It jumps this much higher than a link needs.
constexpr double jumpHeightMargin = 0.35;

Buttons buttonsForSpeed(double speed, const Body& body) {
    if (speed == 0 || (speed * body.velocity.x > 0 && std::abs(body.velocity.x) > std::abs(speed) + 0.5)) return {};
    return {Button::Run, speed > 0 ? Button::Right : Button::Left};
}

Buttons buttonsToClimbTo(double y, const Body& body) {
    if (std::abs(y - body.position.y) < botArrivalTolerance / 2) return {};
    return {y > body.position.y ? Button::Up : Button::Down};
}

/// Whether letting go now would cut the jump too low.
bool shouldHoldJump(const LinkTraversal& traversal, const Body& body, const Data& data) {
    const auto rise = [&](double speed) { return speed * speed / (2 * data.game.gravity); };
    return body.velocity.y > 0 && body.position.y + rise(body.velocity.y * data.player.move.jumpCutMultiplier) <
                                      traversal.takeOffPoint.y + rise(traversal.jumpSpeed) + jumpHeightMargin;
}

std::optional<LinkTraversal> findFirstRouteLink(const std::optional<Route>& route, const NavMesh& mesh) {
    if (route)
        for (const RouteStep& step : route->steps)
            if (step.link.valid()) return mesh.link(step.link);
    return std::nullopt;
}

} // namespace

AgentParams makeBotAgentParams(const Data& data) {
    AgentParams profile = makeAgentParams(data.player, data.game);
    profile.speed *= 0.85;
    profile.jumpHeight *= 0.93;
    // It makes no moves in the air.
    profile.airJumps = profile.dashTicks = 0;
    profile.wallJump = {};
    profile.motorParams.wallClimbSpeed = 0;
    return profile;
}

std::optional<SurfacePoint> findFloorToAttackFrom(Vec2 feet, const NavMesh& mesh) {
    const double jumpHeight = mesh.profile().jumpHeight;
    const auto below = mesh.surfaceMap().floorBelow(feet + Vec2{0, mesh.profile().size.y / 2});
    if (below && feet.y - below->at.y <= jumpHeight) return below;
    const auto nearest = mesh.surfaceMap().nearest(feet, 2 * jumpHeight + 1);
    return nearest && (!below || nearest->at.y <= feet.y) ? nearest : below;
}

std::optional<Route> findBotRoute(const NavMesh& mesh, SurfacePoint from, SurfacePoint to) {
    RouteField field;
    field.search(mesh, std::array{GoalSpan{to.surface, {to.at.x, to.at.x}}});
    auto route = extractRoute(from, field, mesh);
    const auto barred = [&](const RouteStep& step) {
        if (!step.link.valid()) return false;
        const NavLink& link = mesh.link(step.link);
        return link.kind == LinkKind::Teleport || link.destinationSurfaceKind == SurfaceKind::PlatformStop;
    };
    if (route && std::ranges::any_of(route->steps, barred)) route.reset();
    return route;
}

Buttons buttonsToRunTo(double x, const Body& body, const PlayerMoveDef& move) {
    const double offset = x - body.position.x;
    if (std::abs(offset) < botArrivalTolerance) return {};
    return buttonsForSpeed(speedToStopAtOffset(offset, move.runSpeed, move.acceleration), body);
}

std::optional<Buttons> BotNavigator::steerTowards(const Body& body, SurfacePoint goal, const NavMesh& mesh,
                                                  const Data& data) {
    const auto here = mesh.surfaceMap().at(body.position, body.climbing() ? SurfaceKind::Ladder : SurfaceKind::Floor);
    if (!here || body.groundContact == GroundContact::Air) return std::nullopt;
    if (cachedFirstLink_.navMeshHash != mesh.hash() || cachedFirstLink_.from != here->surface ||
        cachedFirstLink_.to != goal.surface)
        cachedFirstLink_ = {mesh.hash(), here->surface, goal.surface,
                            findFirstRouteLink(findBotRoute(mesh, *here, goal), mesh)};
    if (!cachedFirstLink_.firstLink) return std::nullopt;

    const Vec2 start = cachedFirstLink_.firstLink->start;
    if (body.climbing() && std::abs(start.y - body.position.y) >= botArrivalTolerance)
        return buttonsToClimbTo(start.y, body);
    if (!body.climbing() &&
        (std::abs(start.x - body.position.x) >= botArrivalTolerance || std::abs(body.velocity.x) > 2))
        return buttonsToRunTo(start.x, body, data.player.move);
    traversal_ = ActiveTraversal{*cachedFirstLink_.firstLink, makeAgentParams(data.player, data.game)};
    cachedFirstLink_ = {};
    return continueTraversal(body, data);
}

std::optional<Buttons> BotNavigator::continueTraversal(const Body& body, const Data& data) {
    if (!traversal_) return std::nullopt;
    ActiveTraversal& activeTraversal = *traversal_;
    const LinkTraversal& traversal = activeTraversal.traversal;
    const bool stepsAcross = traversal.kind == LinkKind::Ladder;
    const bool toLadder = traversal.destinationSurfaceKind == SurfaceKind::Ladder;
    const bool arrived =
        stepsAcross ? (toLadder ? body.climbing() : body.grounded()) : isTraversalFinished(activeTraversal, body);
    if (arrived || activeTraversal.isOverdue()) {
        traversal_.reset();
        return std::nullopt;
    }
    Body imagined = body;
    const MoveIntent intent = steerTraversal(activeTraversal, imagined);
    if (stepsAcross) {
        // Up grabs a ladder from its bottom and Down from its top, so the bot tries both.
        const bool up = toLadder ? activeTraversal.ticks % 4 < 2 : traversal.landing.y >= body.position.y;
        return buttonsToRunTo(traversal.landing.x, body, data.player.move) | Buttons{up ? Button::Up : Button::Down};
    }
    Buttons buttons = std::abs(intent.velocity.x) < 1 ? Buttons{} : buttonsForSpeed(intent.velocity.x, body);
    if (activeTraversal.ticksAirborne == 0 && (traversal.jumpSpeed > 0 || intent.dropThrough || body.climbing())) {
        buttons.set(Button::Jump);
        buttons.set(Button::Down, traversal.jumpSpeed <= 0);
    } else if (activeTraversal.ticksAirborne > 0) {
        buttons.set(Button::Jump, shouldHoldJump(traversal, body, data) && !intent.holdLadder);
        buttons.set(Button::Up, intent.holdLadder);
    }
    return buttons;
}

} // namespace ledgehound
