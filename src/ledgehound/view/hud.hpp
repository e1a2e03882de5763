#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/lettering.hpp>

namespace ledgehound {

/// All that is written on the screen.
class Hud {
public:
    /// The room's signs, which go behind the actors.
    void drawSigns(const Screen& screen, std::span<const Sign> signs);
    /// The player's health and purse, the room's name and the controls. A `notice` is shown at the top.
    void draw(const Screen& screen, const Simulation& simulation, const std::string& notice);
    void showControls(bool shown) { showsControls_ = shown; }

private:
    void drawHealth(const Screen& screen, double hp, double full);
    void drawPurse(const Screen& screen, const Fortune& fortune);
    /// Names the exits, and says what interact would do.
    void drawPrompts(const Screen& screen, const Simulation& simulation);
    void drawControls(const Screen& screen);
    /// Text on a plate, around the pixel `centre`.
    void drawLabel(const Screen& screen, const Picture& text, Vec2 centre);
    void drawPlate(const Screen& screen, Vec2 centre, Vec2 size, bool key);

    bool showsControls_ = true;
    Lettering lettering_;
    Album<int> hearts_{8};
    Album<int> coin_{1};
    Album<std::tuple<double, double, bool>> plates_{128};
};

} // namespace ledgehound
