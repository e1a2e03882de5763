#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/accessibility_options.hpp>
#include <ledgehound/view/actors/crowd_lod.hpp>
#include <ledgehound/view/actors/placeholder_renderer.hpp>
#include <ledgehound/view/actors/sprites/animation_tracker.hpp>
#include <ledgehound/view/actors/sprites/sprite_renderer.hpp>
#include <ledgehound/view/fx/projectile_renderer.hpp>
#include <ledgehound/view/gfx/software_sprite_batch.hpp>
#include <ledgehound/view/hud/enemy_overhead_ui.hpp>

namespace ledgehound {

/// Draws the player, the enemies and projectiles, with their attack and status effects.
class ActorRenderer {
public:
    /// `assets` must outlive this object. Without it, every actor is drawn as a placeholder.
    void configure(AssetLocator* assets, AccessibilityOptions accessibility = {});
    /// Reads the sheets again.
    void reload();
    /// Frees the sheets that the room does not use. The last result of `observe` is then no longer valid.
    void releaseUnusedSheets(const Simulation& simulation);

    /// Call after each tick, with that tick's events. Returns the animation events of the actors near the player,
    /// which are valid until the next call.
    std::span<const AnimationEvent> observe(const Simulation& simulation, std::span<const Event> events) {
        return animationTracker_.observe(simulation, events, sheetCache_);
    }
    /// Clears the animation history.
    void restart() { animationTracker_ = {}; }

    /// Calls `drawLowDetailEnemies` and then `drawFullDetailActors`.
    void draw(const DrawContext& screen, const Simulation& simulation, double blend);
    /// Draws the low-detail enemies, bodies only, in one batch.
    void drawLowDetailEnemies(const DrawContext& screen, const Simulation& simulation, double blend);
    /// Draws the actors that `drawLowDetailEnemies` skipped. Call that first, with the same state.
    void drawFullDetailActors(const DrawContext& screen, const Simulation& simulation, double blend);

    /// The enemies' bodies alone, faint and in one colour.
    void drawOnionSkins(const DrawContext& screen, const Simulation& simulation, Color color);

private:
    /// What is needed to draw one actor in one frame, from a sheet or as a placeholder.
    struct ActorDrawState {
        ActorSkin skin;
        AnimState anim;
        double animTimeSeconds = 0;
        ActorAppearance appearance;
        Color overlayColor{.alpha = 0};
    };

    template <class PlayerOrEnemy>
    ActorDrawState computeVisual(const Simulation& simulation, const PlayerOrEnemy& actor, ActorId id, ArchetypeId kind,
                                 ActorAppearance appearance);
    ActorDrawState computeVisual(const Simulation& simulation, const Enemy& enemy,
                                 const SurfacePlacement& footPlacement);
    void drawLowDetailEnemy(const DrawContext& screen, const Simulation& simulation, const Enemy& enemy, double blend);
    void drawBody(const DrawContext& screen, const ActorDrawState& visual, Vec2 feet, double opacity = 1);
    void drawCorpse(const DrawContext& screen, const Simulation& simulation, const ActorDrawState& visual, Vec2 feet);
    void drawEmergingFromGround(const DrawContext& screen, const ActorDrawState& visual, Vec2 feet);
    void drawEnemy(const DrawContext& screen, const Simulation& simulation, const Enemy& enemy, double blend);
    /// The ghost of the player that holds the coins dropped at death.
    void drawPlayerDeathGhost(const DrawContext& screen, const Simulation& simulation);
    void drawPlayer(const DrawContext& screen, const Simulation& simulation, double blend);

    AssetLocator* assets_ = nullptr;
    AccessibilityOptions accessibility_;
    SpriteSheetCache sheetCache_;
    AnimationTracker animationTracker_;
    SpriteRenderer spriteRenderer_;
    PlaceholderRenderer placeholderRenderer_;
    CrowdLod crowdLod_;
    SoftwareSpriteBatch crowdBatch_;
    EnemyOverheadUi overheadUi_;
    ProjectileRenderer projectileRenderer_;
};

/// Marks the areas that winding-up enemies will hit, for the nearest ones only. Draw it before the actors.
void drawAttackTelegraphs(const DrawContext& screen, const Simulation& simulation, double blend);

} // namespace ledgehound
