#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/captions.hpp>
#include <ledgehound/view/gauges.hpp>

namespace ledgehound {

/// All that is written on the screen. It keeps the simulation's time, so a replay shows it as it was.
class Hud {
public:
    /// The room's signs, which go behind the actors. With a `reader`, each shows only when that place is near.
    void drawSigns(const Screen& screen, std::span<const Sign> signs, std::optional<Vec2> reader = {});
    /// The player's health and purse, the room's name and the controls. A `notice` is shown at the top.
    void draw(const Screen& screen, const Simulation& simulation, const std::string& notice);
    /// By the name that an exit knows the room by. An exit to another is labelled after that name.
    void setRoomTitles(std::map<std::string, std::string> titles) { roomTitles_ = std::move(titles); }
    void showControls(bool shown) { showsControls_ = shown; }
    void setPrompts(const Prompts& prompts) { captions_.setPrompts(prompts); }
    void setComfort(Comfort comfort) { gauges_.setComfort(comfort); }

private:
    void drawTitle(const Screen& screen, const Simulation& simulation);
    /// Names the exits, and says what interact would do.
    void drawPrompts(const Screen& screen, const Simulation& simulation);
    void drawControls(const Screen& screen);

    std::map<std::string, std::string> roomTitles_;
    bool showsControls_ = true;
    std::optional<Tick> drawnAt_;
    /// For how long the player has held any button.
    double secondsPlayed_ = 0;
    Captions captions_;
    Gauges gauges_;
};

} // namespace ledgehound
