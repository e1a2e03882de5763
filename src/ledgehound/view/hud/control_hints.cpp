#include <ledgehound/view/hud/control_hints.hpp>

#include <fmt/format.h>

#include <bit>

namespace ledgehound {
namespace {

std::string formatBindingHint(const AbilityDef& ability) {
    const AbilityBinding& binding = ability.binding;
    std::string hint = binding.press == PressMode::Hold || binding.press == PressMode::Charge ? "Hold " : "";
    if (binding.direction == InputDirection::Up || binding.direction == InputDirection::Down)
        hint += fmt::format("{{{}}}", nameOf(binding.direction));
    const auto button = static_cast<Button>(std::countr_zero(binding.buttons.bits()));
    return fmt::format("{}{{{}}} {}", hint, nameOf(button), formatIdAsTitle(ability.id));
}

} // namespace

std::vector<std::string> listHeroMoveHints(const Simulation& simulation) {
    const PlayerDef& player = simulation.content().data().player;
    const std::span<const std::string> granted = simulation.state().playerProgress.grantedMoves;
    const auto [move, dash] = player.movesWith(granted);
    std::vector<std::string> hints;
    if (move.air.airJumps > 0) hints.emplace_back("{jump}{jump} Air jump");
    if (move.air.wallJump.y > 0) hints.emplace_back("{jump} Wall jump");
    if (move.air.wallClimbSpeed > 0) hints.emplace_back("{up} Wall climb");
    if (dash.passesEnemies && dash.invulnerableSeconds > 0) hints.emplace_back("{dash} Through enemies");
    if (move.crouchHeight > 0) hints.emplace_back("{down} Crouch");
    for (const AbilityDef& ability : player.abilities)
        if (!ability.binding.buttons.empty() && !player.isLocked(ability.id, granted))
            hints.push_back(formatBindingHint(ability));
    return hints;
}

std::string formatIdAsTitle(std::string name) {
    std::ranges::replace(name, '_', ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

} // namespace ledgehound
