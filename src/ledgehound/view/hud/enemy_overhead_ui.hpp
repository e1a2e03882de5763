#pragma once

#include <ledgehound/ai/enemy.hpp>
#include <ledgehound/defs/actor/enemy.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

/// What an enemy has on its mind, and for how many ticks it has.
struct AlertIcon {
    enum class Type : std::uint8_t { Noticed, Searching };

    Type type = Type::Noticed;
    Tick age = 0;
};

/// "!" while it is alert or has just noticed the player, and "?" while it searches or cannot get there.
std::optional<AlertIcon> findAlertIcon(const FsmState& fsm, Tick noticedAt, Tick now);

/// What floats over an enemy's head: its health, its poise and its thought.
class EnemyOverheadUi {
public:
    void draw(const DrawContext& screen, const Enemy& enemy, const EnemyDef& def, Vec2 above, Tick noticedAt, Tick now);

private:
    /// By the number of pips, and the steps of them that are filled.
    TextureCache<std::pair<int, int>> healthPipTextures_{256};
    TextureCache<std::pair<AlertIcon::Type, std::size_t>> iconTextures_{32};
};

} // namespace ledgehound
