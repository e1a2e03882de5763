#include <ledgehound/sim/actors/player_abilities.hpp>
#include <ledgehound/sim/actors/player_meter.hpp>

namespace ledgehound {
namespace {

/// Where the player's lobs land, and what its abilities call the aim.
constexpr double playerAimDistance = 5;
/// So that a sum of fractions pays a cost that it equals.
constexpr double meterRounding = 1e-9;

std::span<const AbilityDef> listPlayerAbilities(const World& world) { return world.content.moveset({}).abilities; }

/// It aims straight ahead, unless the ability names a target.
CastAim aimPlayerAbility(const World& world, AbilityTarget choice) {
    const Player& player = world.state.player;
    const Target& target = findTarget(world.state.interactions.targets, player.targetOf(choice));
    const Vec2 centre = player.body.centre();
    const Vec2 point = target.present && choice != AbilityTarget::Current
                           ? target.box.centre()
                           : centre + mirrorByFacing({playerAimDistance, 0}, player.facing);
    return {target.id, point, normalized(point - centre)};
}

bool isDirectionHeld(const PlayerInputTick& input, InputDirection direction) {
    const bool up = input.held.has(Button::Up);
    const bool down = input.held.has(Button::Down);
    switch (direction) {
    case InputDirection::Any: break;
    case InputDirection::Up: return up;
    case InputDirection::Down: return down;
    case InputDirection::Side: return input.sidewaysInput() != 0;
    case InputDirection::Neutral: return !up && !down && input.sidewaysInput() == 0;
    }
    return true;
}

bool isInStance(const PlayerInputTick& input, Stance stance) {
    const Body& body = input.player.body;
    switch (stance) {
    case Stance::Any: break;
    case Stance::Ground: return body.grounded();
    case Stance::Air: return body.groundContact == GroundContact::Air;
    case Stance::Wall: return body.wallGrip != WallGrip::None;
    case Stance::Crouch: return input.isCrouching();
    }
    return true;
}

bool isUnlocked(const World& world, const AbilityDef& ability) {
    return !world.data().player.isLocked(ability.id, world.state.playerProgress.grantedMoves);
}

bool isAllowedNow(const PlayerInputTick& input, const AbilityDef& ability) {
    const CombatContext context = input.world.combatContext(input.player);
    return isUnlocked(input.world, ability) &&
           NumberSource{&context, input.player.targetOf(ability.target), 0}.holds(ability.condition);
}

bool isAskedFor(const PlayerInputTick& input, const AbilityBinding& binding, Button button) {
    const std::optional<ChargeState>& charge = input.player.abilityInput.charge;
    const bool releasesCharge = charge && charge->button == button && charge->isReleased;
    const bool isBuffered = hasBufferedPress(input.world, input.player.timers.input, button);
    switch (binding.press) {
    case PressMode::Tap: return isBuffered && !releasesCharge;
    case PressMode::Hold: return input.held.has(button);
    case PressMode::Repeat: return input.held.has(button) || (isBuffered && !releasesCharge);
    case PressMode::Charge: break;
    }
    return releasesCharge && isBuffered && charge->heldTicks >= secondsToTicks(binding.chargeSeconds);
}

/// Of two that the buttons fit, the higher wins, and else the later in the file.
auto rankBinding(const AbilityBinding& binding) {
    return std::tuple{binding.press == PressMode::Charge ? binding.chargeSeconds : 0,
                      binding.direction == InputDirection::Up || binding.direction == InputDirection::Down,
                      binding.direction != InputDirection::Any, binding.stance, binding.press == PressMode::Tap};
}

AbilityId findBoundAbility(const PlayerInputTick& input, Button button) {
    const std::span<const AbilityDef> abilities = listPlayerAbilities(input.world);
    AbilityId best;
    for (std::size_t index = 0; index < abilities.size(); ++index) {
        const AbilityBinding& binding = abilities[index].binding;
        if (binding.buttons.has(button) && isAskedFor(input, binding, button) &&
            isDirectionHeld(input, binding.direction) && isInStance(input, binding.stance) &&
            (!best.valid() || rankBinding(binding) >= rankBinding(abilities[best.index()].binding)) &&
            isAllowedNow(input, abilities[index]))
            best = AbilityId::at(index);
    }
    return best;
}

/// The same button goes on with a combo, unless it asks for another ability by a direction or a charge.
AbilityId findFollowUp(const PlayerInputTick& input, Button button, AbilityId bound) {
    const std::span<const AbilityDef> abilities = listPlayerAbilities(input.world);
    const Player& player = input.player;
    const AbilityBinding& binding = abilities[bound.index()].binding;
    const AbilityId last = player.abilityState.lastUsedAbility;
    const bool asksForOther = (binding.direction != InputDirection::Any || binding.press == PressMode::Charge) &&
                              bound != player.abilityInput.comboStart;
    if (!last.valid() || input.now > player.timers.comboWindowEndTick || button != player.abilityInput.button ||
        asksForOther)
        return {};
    const AbilityId next = findAbility(abilities, abilities[last.index()].followUp);
    return next.valid() && isAllowedNow(input, abilities[next.index()]) ? next : AbilityId{};
}

void payOnceActive(const PlayerInputTick& input) {
    const std::optional<AbilityCast>& cast = input.player.abilityState.cast;
    if (cast && cast->part == AttackPhase::Windup) return;
    if (const double cost = std::exchange(input.player.abilityInput.unpaidCost, 0); cast)
        addToMeter(input.world, -cost);
}

void beginPlayerAbility(const PlayerInputTick& input, AbilityId ability) {
    Player& player = input.player;
    // From a wall, it strikes away.
    if (player.body.wallGrip != WallGrip::None && input.sidewaysInput() != 0)
        player.facing = facingFromDirection(-input.sidewaysInput(), player.facing);
    input.world.abilityRunner(player).begin(
        ability, aimPlayerAbility(input.world, listPlayerAbilities(input.world)[ability.index()].target));
}

bool tryStartAbilityOf(const PlayerInputTick& input, Button button) {
    Player& player = input.player;
    if (player.abilityState.cast && !input.cancelsAbility(button)) return false;
    const AbilityId bound = findBoundAbility(input, button);
    if (!bound.valid()) return false;
    const AbilityId followUp = findFollowUp(input, button, bound);
    const AbilityId ability = followUp.valid() ? followUp : bound;
    const std::span<const AbilityDef> abilities = listPlayerAbilities(input.world);
    const double cost = abilities[ability.index()].binding.cost;
    const bool isHeld = abilities[bound.index()].binding.press == PressMode::Hold;
    if ((isHeld && player.abilityState.running(ability)) || !player.abilityState.ready(ability, input.now) ||
        !checkMeterHolds(input, cost, button))
        return false;

    player.timers.input.unusedPress(button).reset();
    AbilityInputState& state = player.abilityInput;
    state = {button, bound, isHeld, cost, state.charge && !state.charge->isReleased ? state.charge : std::nullopt};
    beginPlayerAbility(input, ability);
    payOnceActive(input);
    return true;
}

/// In ticks. Nothing if the button has no charged ability.
std::optional<Tick> findShortestCharge(const World& world, Button button) {
    std::optional<Tick> shortest;
    for (const AbilityDef& ability : listPlayerAbilities(world))
        if (const AbilityBinding& binding = ability.binding;
            binding.press == PressMode::Charge && binding.buttons.has(button) && isUnlocked(world, ability))
            shortest = std::min(shortest.value_or(neverTick), secondsToTicks(binding.chargeSeconds));
    return shortest;
}

void updateCharge(const PlayerInputTick& input) {
    std::optional<ChargeState>& charge = input.player.abilityInput.charge;
    for (std::size_t index = 0; index < enumNames<Button>.size() && !input.pressed.empty(); ++index)
        if (const auto button = static_cast<Button>(index);
            input.pressed.has(button) && findShortestCharge(input.world, button))
            charge = {button};
    if (!charge) return;
    if (charge->isReleased) {
        if (!hasBufferedPress(input.world, input.player.timers.input, charge->button)) charge.reset();
    } else if (input.held.has(charge->button)) {
        const bool isReady = ++charge->heldTicks >= findShortestCharge(input.world, charge->button).value_or(neverTick);
        if (!std::exchange(charge->isReady, isReady) && isReady) input.report(MoveEventKind::Charged);
    } else if (charge->isReady) {
        // The release counts as a press, and is buffered like one.
        charge->isReleased = true;
        input.player.timers.input.unusedPress(charge->button) = input.now;
    } else {
        charge.reset();
    }
}

} // namespace

void updatePlayerAbility(const PlayerInputTick& input) {
    payOnceActive(input);
    updateCharge(input);
    const std::optional<AbilityCast>& cast = input.player.abilityState.cast;
    const AbilityInputState& state = input.player.abilityInput;
    if (!cast || !state.endsOnRelease || input.held.has(state.button)) return;
    if (cast->part == AttackPhase::Windup)
        input.world.abilityRunner(input.player).interrupt();
    else if (cast->active())
        input.world.abilityRunner(input.player).endPhase();
}

void tryStartBoundAbility(const PlayerInputTick& input) {
    Buttons bound;
    for (const AbilityDef& ability : listPlayerAbilities(input.world)) bound = bound | ability.binding.buttons;
    InlineVector<Button, enumNames<Button>.size()> buttons;
    for (std::size_t index = 0; index < enumNames<Button>.size(); ++index)
        if (bound.has(static_cast<Button>(index))) buttons.push(static_cast<Button>(index));
    // A total order: the latest press comes first, and the buttons differ.
    std::ranges::sort(buttons, std::greater{}, [&](Button button) {
        return std::pair{input.player.timers.input.unusedPress(button), button};
    });
    for (const Button button : buttons)
        if (tryStartAbilityOf(input, button)) return;
}

bool hasBoundAbility(const PlayerInputTick& input, Button button) { return findBoundAbility(input, button).valid(); }

void startRequestedAbility(const PlayerInputTick& input, AbilityId ability) {
    input.player.abilityInput = {.charge = input.player.abilityInput.charge};
    beginPlayerAbility(input, ability);
}

void updatePlayerAim(const PlayerInputTick& input) {
    if (std::optional<AbilityCast>& cast = input.player.abilityState.cast; cast && cast->activity.aims)
        cast->aim = aimPlayerAbility(input.world, cast->definition(input.world.movesets()).target);
}

bool checkMeterHolds(const PlayerInputTick& input, double cost, Button button) {
    if (cost <= readMeter(input.world.state, input.world.content) + meterRounding) return true;
    if (input.player.timers.input.unusedPress(button) == input.now) input.report(MoveEventKind::MeterEmpty);
    return false;
}

} // namespace ledgehound
