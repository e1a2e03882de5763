#pragma once

#include <ledgehound/audio/nearest_enemies.hpp>
#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

/// Draws exits, checkpoints, the shade's glow, loot, and the markers of enemies that are not yet awake.
class InteractableRenderer {
public:
    /// Exits and checkpoints. They go behind the terrain.
    void drawBehindTerrain(const DrawContext& screen, const Simulation& simulation);
    /// The shade's glow, pickups, mounds and the marks of sleepers.
    void draw(const DrawContext& screen, const Simulation& simulation, double blend);

private:
    enum class PropSprite : std::uint8_t {
        Exit,
        Checkpoint,
        ActiveCheckpoint,
        BurrowMound,
        SleepIcon,
        DeathGhostGlow,
        Coin
    };

    void drawProp(const DrawContext& screen, PropSprite prop, Vec2 at, double opacity = 1);
    void drawPickup(const DrawContext& screen, const Simulation& simulation, const Pickup& pickup, double blend);

    TextureCache<PropSprite> propTextures_{8};
    TextureCache<std::tuple<int, int, int, bool, bool>> itemTextures_{32};
    NearestEnemySelector nearestSleepingEnemies_{64};
};

/// A coin of this radius around the origin.
void paintCoin(Canvas& canvas, double radius);

} // namespace ledgehound
