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

/// Draws the player, the enemies and their shots, with all that tells what they are about to do.
class ActorRenderer {
public:
    /// Until it is given `assets`, which must outlive it, everybody is drawn as a shape.
    void configure(AssetLocator* assets, AccessibilityOptions accessibility = {});
    /// Reads the sheets again.
    void reload();

    /// Call after each tick, with that tick's events. Gives the events of the frames that began in it, of the actors
    /// near the player. They are valid until the next call.
    std::span<const AnimationEvent> observe(const Simulation& simulation, std::span<const Event> events) {
        return animationTracker_.observe(simulation, events, sheetCache_);
    }
    /// Forgets the run so far.
    void restart() { animationTracker_ = {}; }

    /// The crowd, and then the rest.
    void draw(const DrawContext& screen, const Simulation& simulation, double blend);
    /// Where a kind is too many to draw each in full, draws their bodies as one picture.
    void drawCrowd(const DrawContext& screen, const Simulation& simulation, double blend);
    /// All whom the last `drawCrowd` left, which must have been of the same state.
    void drawFullDetail(const DrawContext& screen, const Simulation& simulation, double blend);

private:
    /// One actor at one moment, for a sheet and for a shape.
    struct ActorVisual {
        Skin skin;
        AnimState anim;
        double animTime = 0;
        ActorAppearance appearance;
        Color overlayColor{.alpha = 0};
    };

    template <class Actor>
    ActorVisual computeVisual(const Simulation& simulation, const Actor& actor, ActorId id, ArchetypeId kind,
                              ActorAppearance appearance);
    ActorVisual computeVisual(const Simulation& simulation, const Enemy& enemy, const FootPlacement& footPlacement);
    void drawLowDetailEnemy(const DrawContext& screen, const Simulation& simulation, const Enemy& enemy, double blend);
    void drawBody(const DrawContext& screen, const ActorVisual& visual, Vec2 feet, double opacity = 1);
    void drawCorpse(const DrawContext& screen, const Simulation& simulation, const ActorVisual& visual, Vec2 feet);
    void drawEmerging(const DrawContext& screen, const ActorVisual& visual, Vec2 feet);
    void drawEnemy(const DrawContext& screen, const Simulation& simulation, const Enemy& enemy, double blend);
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

/// Marks what the enemies that are winding up will hit. It goes behind the actors. Of very many, it marks the nearest.
void drawAttackTelegraphs(const DrawContext& screen, const Simulation& simulation, double blend);

} // namespace ledgehound
