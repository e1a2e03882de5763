#pragma once

#include <ledgehound/ai/enemy.hpp>
#include <ledgehound/defs/enemy.hpp>
#include <ledgehound/view/album.hpp>

namespace ledgehound {

/// What an enemy has on its mind, and for how many ticks it has.
struct Thought {
    enum class Sign : std::uint8_t { Noticed, Puzzled };

    Sign sign = Sign::Noticed;
    Tick age = 0;
};

/// "!" while it is alert or has just noticed the player, and "?" while it searches or cannot get there.
std::optional<Thought> thoughtOf(const Mind& mind, Tick noticedAt, Tick now);

/// What floats over an enemy's head: its health, its poise and its thought.
class Badges {
public:
    void draw(const Screen& screen, const Enemy& enemy, const EnemyDef& def, Vec2 above, Tick noticedAt, Tick now);

private:
    /// By the number of pips, and the steps of them that are filled.
    Album<std::pair<int, int>> pips_{256};
    Album<std::pair<Thought::Sign, std::size_t>> marks_{32};
};

} // namespace ledgehound
