#pragma once

#include <ledgehound/view/crowd/nearest.hpp>
#include <ledgehound/view/presentation.hpp>
#include <ledgehound/view/sprites/playhead.hpp>
#include <ledgehound/view/sprites/wardrobe.hpp>

namespace ledgehound {

/// Follows the actors near the player from tick to tick, for what one state cannot tell: when things began, and
/// which frames have been entered.
class Animator {
public:
    /// In tiles from whoever the buttons drive.
    static constexpr double earshot = 30;
    /// Of a crowd, it follows only the nearest.
    static constexpr std::size_t mostFollowed = 64;

    /// Call after each tick, with that tick's events. The result is valid until the next call.
    std::span<const AnimationEvent> observe(const Simulation& simulation, std::span<const Event> events,
                                            Wardrobe& wardrobe);
    Recollection pastOf(ActorId actor) const;

private:
    struct Trail {
        ActorId actor;
        Recollection past;
        Body body;
        Playhead playhead;
    };

    const Trail* trailOf(ActorId actor) const;
    template <class Actor>
    Trail follow(const Simulation& simulation, const Actor& actor, ActorId id, const SpriteSheet* sheet);

    NearestEnemies nearest_{mostFollowed};
    /// In the order of their ids. The spare is the next tick's, kept for its memory.
    std::vector<Trail> trails_;
    std::vector<Trail> spare_;
    std::vector<AnimationEvent> fired_;
};

} // namespace ledgehound
