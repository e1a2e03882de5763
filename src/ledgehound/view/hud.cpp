#include <ledgehound/core/counted.hpp>
#include <ledgehound/sim/boss.hpp>
#include <ledgehound/view/hud.hpp>
#include <ledgehound/view/palette.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

/// Each thing fades away over its range: of seconds in the room, seconds of play, and tiles from the player.
constexpr Range titleFade{2.4, 3.2};
constexpr Range controlsFade{7, 8};
constexpr Range signFade{4.5, 6.5};

double opacityAt(double value, Range fade) { return std::clamp((fade.max - value) / fade.size(), 0.0, 1.0); }

/// "Test room" for "rooms/test_room.toml".
std::string titleOf(std::string room) {
    room.erase(0, room.rfind('/') + 1);
    room = room.substr(0, room.rfind('.'));
    std::ranges::replace(room, '_', ' ');
    if (!room.empty() && room[0] >= 'a' && room[0] <= 'z') room[0] = static_cast<char>(room[0] - 'a' + 'A');
    return room;
}

} // namespace

void Hud::drawSigns(const Screen& screen, std::span<const Sign> signs, std::optional<Vec2> reader) {
    for (const Sign& sign : signs) {
        if (!screen.shows(Box::around(sign.at, {16, 8}))) continue;
        // Signs hang overhead, so height counts for less.
        const Vec2 offset = sign.at - reader.value_or(sign.at);
        captions_.label(screen, sign.text, screen.camera().toScreen(sign.at),
                        {.color = palette::cream, .opacity = opacityAt(length({offset.x, offset.y / 2}), signFade)});
    }
}

void Hud::draw(const Screen& screen, const Simulation& simulation, const std::string& notice) {
    const Box& view = screen.camera().viewport;
    const State& state = simulation.state();
    std::optional<double> elapsed;
    if (drawnAt_ && state.tick >= *drawnAt_ && state.tick - *drawnAt_ < ticksIn(1))
        elapsed = secondsIn(state.tick - *drawnAt_);
    drawnAt_ = state.tick;
    if (state.player.held != Buttons{}) secondsPlayed_ += elapsed.value_or(0);

    drawPrompts(screen, simulation);
    gauges_.draw(screen, captions_, simulation, elapsed);
    if (showsControls_) drawTitle(screen, simulation);
    if (showsControls_) drawControls(screen);
    if (!notice.empty())
        captions_.label(screen, std::array{CaptionPart{notice}}, {view.centre().x, view.min.y + 2.4 * hudEm(screen)},
                        {.color = palette::warning}, view.size().x);
}

void Hud::drawTitle(const Screen& screen, const Simulation& simulation) {
    const std::string& name = simulation.content().room().name;
    const double opacity = opacityAt(secondsIn(simulation.state().tick), titleFade);
    if (name.empty() || opacity <= 0 || ragingFight(simulation.state()) != nullptr) return;
    const Box& view = screen.camera().viewport;
    const double em = hudEm(screen);
    const Vec2 at{view.centre().x, view.min.y + 7.5 * em};
    const double width = captions_.write(screen, name, at, {.size = 2.5, .color = palette::cream, .opacity = opacity});
    // Laid over one another, they make a rule that fades toward its ends.
    for (const double share : {1.3, 1.1, 0.9, 0.7, 0.5, 0.3})
        screen.fillPixels(Box::around(at + Vec2{0, 2 * em}, {share * width, std::ceil(em / 8)}),
                          faded(palette::warning, 0.25 * opacity));
}

void Hud::drawPrompts(const Screen& screen, const Simulation& simulation) {
    const Player& player = simulation.state().player;
    if (!player.alive()) return;
    const auto inReach = [&](Vec2 place) {
        return distance(place, player.body.position) <= simulation.content().data().player.move.useRadius;
    };
    const auto label = [&](Vec2 at, const std::string& text, bool usable) {
        if (!screen.shows(Box::around(at, {8, 2}))) return;
        captions_.label(screen, usable ? "{interact} " + text : text, screen.camera().toScreen(at),
                        {.color = usable ? palette::warning : palette::cream,
                         .opacity = usable ? 1 : opacityAt(distance(at, player.body.position), signFade)});
    };
    const std::optional<Shade>& shade = simulation.state().fortune.shade;
    const bool atShade = shade && inReach(shade->at);
    if (shade)
        label(shade->at + Vec2{0, player.body.size.y + 0.9},
              fmt::format("{} {}", atShade ? "Recover" : "Your shade:", counted(shade->coins, "coin")), atShade);
    for (const ExitDef& exit : simulation.content().room().exits) {
        const auto known = roomTitles_.find(exit.to);
        label(exit.at + Vec2{0, 2.6}, known == roomTitles_.end() ? titleOf(exit.to) : known->second,
              !atShade && inReach(exit.at));
    }
}

void Hud::drawControls(const Screen& screen) {
    const Box& view = screen.camera().viewport;
    const double em = hudEm(screen);
    const Prompts& prompts = captions_.prompts();
    std::vector<CaptionPart> hint{{prompts.pause, true}, {" Menu"}};
    if (!prompts.controller) hint.insert(hint.end(), {{"   "}, {"F1", true}, {" Workbench"}});
    captions_.label(screen, hint, {view.max.x - em, view.min.y + 1.8 * em},
                    {.size = 0.8, .color = palette::cream, .anchor = 1}, view.size().x);

    const std::string moving = prompts.alwaysRuns ? "{left}{right} Move" : "{left}{right} Move     {run} Run";
    const auto controls = captionOf(
        moving +
            "     {jump} Jump     {attack} Attack     {dash} Dash     {down}{jump} Drop     {down}{attack} Strike down",
        prompts);
    captions_.label(screen, controls, {view.centre().x, view.max.y - 2 * em},
                    {.size = 0.92, .color = palette::cream, .opacity = opacityAt(secondsPlayed_, controlsFade)},
                    view.size().x - 12 * em);
}

} // namespace ledgehound
