#pragma once

#include <ledgehound/ai/enemy.hpp>
#include <ledgehound/defs/actor/enemy.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

/// The icon above an enemy, and its age in ticks.
struct AlertIcon {
    enum class Type : std::uint8_t { Noticed, Searching };

    Type type = Type::Noticed;
    Tick age = 0;
};

/// "!" when it has just become alert or noticed the player, and "?" while it searches or cannot get there.
std::optional<AlertIcon> findAlertIcon(const FsmState& fsm, Tick noticedPlayerTick, Tick now);

/// Draws an enemy's health, poise and alert icon above its head.
class EnemyOverheadUi {
public:
    void draw(const DrawContext& screen, const Enemy& enemy, const EnemyDef& def, Vec2 above, Tick noticedPlayerTick,
              Tick now);

private:
    /// Keyed by the number of pips and the number of filled steps.
    TextureCache<std::pair<int, int>> healthPipTextures_{256};
    TextureCache<std::pair<AlertIcon::Type, std::size_t>> iconTextures_{32};
};

} // namespace ledgehound
