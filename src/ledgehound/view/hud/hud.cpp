#include <ledgehound/core/pluralize.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/hud/control_hints.hpp>
#include <ledgehound/view/hud/hud.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

/// Fade-out ranges, in seconds in the room, seconds of play, and tiles from the player.
constexpr Range titleFadeRange{2.4, 3.2};
constexpr Range controlsFadeRange{7, 8};
constexpr Range signFadeRange{4.5, 6.5};

double fadeOutOpacity(double value, Range fade) { return std::clamp((fade.max - value) / fade.size(), 0.0, 1.0); }

/// "Test room" for "rooms/test_room.toml".
std::string roomTitleFromPath(std::string room) {
    room.erase(0, room.rfind('/') + 1);
    return formatIdAsTitle(room.substr(0, room.rfind('.')));
}

} // namespace

void Hud::drawSigns(const DrawContext& screen, std::span<const SignDef> signs, std::optional<Vec2> reader) {
    for (const SignDef& sign : signs) {
        if (!screen.isVisible(Box::fromCentre(sign.at, {16, 8}))) continue;
        // Signs are above the player, so vertical distance counts half.
        const Vec2 offset = sign.at - reader.value_or(sign.at);
        labelRenderer_.drawLabel(
            screen, sign.text, screen.camera().toScreen(sign.at),
            {.color = palette::cream, .opacity = fadeOutOpacity(length({offset.x, offset.y / 2}), signFadeRange)});
    }
}

void Hud::draw(const DrawContext& screen, const Simulation& simulation, const std::string& notice) {
    const Box& view = screen.camera().viewport;
    const State& state = simulation.state();
    std::optional<double> elapsed;
    if (lastDrawTick_ && state.tick >= *lastDrawTick_ && state.tick - *lastDrawTick_ < secondsToTicks(1))
        elapsed = secondsIn(state.tick - *lastDrawTick_);
    lastDrawTick_ = state.tick;
    if (state.player.held != Buttons{}) totalSecondsAnyButtonHeld_ += elapsed.value_or(0);

    drawInteractPrompts(screen, simulation);
    playerStatus_.draw(screen, labelRenderer_, simulation, elapsed);
    if (controlHintsVisible_) drawRoomTitle(screen, simulation);
    if (controlHintsVisible_) drawControlHints(screen, simulation);
    if (!notice.empty())
        labelRenderer_.drawLabel(screen, std::array{LabelPart{notice}},
                                 {view.centre().x, view.min.y + 2.4 * hudFontSize(screen)}, {.color = palette::warning},
                                 view.size().x);
}

void Hud::drawRoomTitle(const DrawContext& screen, const Simulation& simulation) {
    const std::string& name = simulation.content().room().name;
    const double opacity = fadeOutOpacity(secondsIn(simulation.state().tick), titleFadeRange);
    if (name.empty() || opacity <= 0 || findActiveBossFight(simulation.state()) != nullptr) return;
    const Box& view = screen.camera().viewport;
    const double em = hudFontSize(screen);
    const Vec2 at{view.centre().x, view.min.y + 7.5 * em};
    const double width =
        labelRenderer_.drawText(screen, name, at, {.fontScale = 2.5, .color = palette::cream, .opacity = opacity});
    // These overlap to make a line that fades toward its ends.
    for (const double fraction : {1.3, 1.1, 0.9, 0.7, 0.5, 0.3})
        screen.fillScreenRect(Box::fromCentre(at + Vec2{0, 2 * em}, {fraction * width, std::ceil(em / 8)}),
                              withOpacity(palette::warning, 0.25 * opacity));
}

void Hud::drawInteractPrompts(const DrawContext& screen, const Simulation& simulation) {
    const Player& player = simulation.state().player;
    if (!player.alive()) return;
    const auto inReach = [&](Vec2 place) {
        return distance(place, player.body.position) <= simulation.content().data().player.move.useRadius;
    };
    const auto label = [&](Vec2 at, const std::string& text, bool usable) {
        if (!screen.isVisible(Box::fromCentre(at, {8, 2}))) return;
        labelRenderer_.drawLabel(
            screen, usable ? "{interact} " + text : text, screen.camera().toScreen(at),
            {.color = usable ? palette::warning : palette::cream,
             .opacity = usable ? 1 : fadeOutOpacity(distance(at, player.body.position), signFadeRange)});
    };
    const std::optional<DroppedCoins>& shade = simulation.state().playerProgress.droppedCoins;
    const bool atShade = shade && inReach(shade->at);
    if (shade)
        label(shade->at + Vec2{0, player.body.size.y + 0.9},
              fmt::format("{} {}", atShade ? "Recover" : "Your shade:", formatCount(shade->coins, "coin")), atShade);
    for (const PickupPlacement& pickup : simulation.content().room().pickups)
        if (const PlayerProgress& progress = simulation.state().playerProgress; !progress.hasCollected(pickup))
            label(pickup.at + Vec2{0, 1},
                  formatIdAsTitle(pickup.item) + (pickup.price > 0 ? ": " + formatCount(pickup.price, "coin") : ""),
                  pickup.price > 0 && progress.wallet.coins >= pickup.price && !atShade && inReach(pickup.at));
    for (const ExitDef& exit : simulation.content().room().exits) {
        const auto known = roomTitles_.find(exit.to);
        label(exit.at + Vec2{0, 2.6}, known == roomTitles_.end() ? roomTitleFromPath(exit.to) : known->second,
              !atShade && inReach(exit.at));
    }
}

void Hud::drawControlHints(const DrawContext& screen, const Simulation& simulation) {
    // A new move shows the hints again.
    const std::vector<std::string> heroHints = listHeroMoveHints(simulation);
    if (std::exchange(lastHeroMoveHints_, heroHints) != heroHints) totalSecondsAnyButtonHeld_ = 0;
    const Box& view = screen.camera().viewport;
    const double em = hudFontSize(screen);
    const ButtonPrompts& prompts = labelRenderer_.prompts();
    std::vector<LabelPart> hint{{prompts.pauseButtonLabel, true}, {" Menu"}};
    if (!prompts.usingGamepad) hint.insert(hint.end(), {{"   "}, {"F1", true}, {" Overlay"}});
    labelRenderer_.drawLabel(screen, hint, {view.max.x - em, view.min.y + 1.8 * em},
                             {.fontScale = 0.8, .color = palette::cream, .anchorXFraction = 1}, view.size().x);

    const std::string moving = prompts.autoRunEnabled ? "{left}{right} Move" : "{left}{right} Move     {run} Run";
    const bool strikesDown = !simulation.content().data().player.combat.downStrikeAbilityId.empty();
    const std::array rows{moving + "     {jump} Jump     {attack} Attack     {dash} Dash     {down}{jump} Drop" +
                              (strikesDown ? "     {down}{attack} Strike down" : ""),
                          fmt::to_string(fmt::join(heroHints, "     "))};
    for (double y = view.max.y - 2 * em; const std::string& row : rows) {
        if (row.empty()) continue;
        labelRenderer_.drawLabel(screen, parseLabel(row, prompts), {view.centre().x, y},
                                 {.fontScale = 0.92,
                                  .color = palette::cream,
                                  .opacity = fadeOutOpacity(totalSecondsAnyButtonHeld_, controlsFadeRange)},
                                 view.size().x - 12 * em);
        y -= 2.4 * em;
    }
}

} // namespace ledgehound
