#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

/// A room's doors, their levers and its teleports.
class DoorAndPortalRenderer {
public:
    /// The next frame shows the doors in their current state, without sliding.
    void reset() { doorClosedFractions_.clear(); }
    /// Advances the doors by `seconds` of real time, so that a door toggled while the game is paused still moves.
    void animateDoors(const Simulation& simulation, double seconds);
    void draw(const DrawContext& screen, const Simulation& simulation);

private:
    void drawPortal(const DrawContext& screen, Vec2 feet, bool entrance, Tick now);

    /// For each door, how much of its doorway it fills.
    std::vector<double> doorClosedFractions_;
    TextureCache<std::tuple<double, double, double>> doorTextures_{256};
    TextureCache<double> leverTextures_{64};
    TextureCache<bool> portalTextures_{2};
};

/// What the interact key would do, over each lever that the player can reach.
std::vector<SignDef> makeLeverPromptSigns(const Simulation& simulation);

} // namespace ledgehound
