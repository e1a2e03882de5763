#pragma once

#include <ledgehound/view/accent.hpp>
#include <ledgehound/view/album.hpp>
#include <ledgehound/view/crowd/collage.hpp>
#include <ledgehound/view/pose.hpp>

namespace ledgehound {

/// Everything that decides how an actor looks in one frame.
struct Figure {
    /// The player has none.
    std::optional<Silhouette> shape;
    Color color;
    Vec2 size;
    Facing facing = Facing::Right;
    Pose pose;
    /// In degrees anticlockwise, about its feet.
    int turn = 0;
    Accent accent;
};

/// Draws actors. Each frame of each figure is painted once, so a crowd costs one copy a head.
class Figures {
public:
    void draw(const Screen& screen, const Figure& figure, Vec2 feet, double opacity = 1);
    /// The same picture, for a crowd. It is valid until the next call.
    const Cutout& cutoutOf(const Screen& screen, const Figure& figure);

private:
    using Key = std::tuple<std::optional<Silhouette>, std::uint32_t, double, double, Facing, Pose, int, Accent>;
    static Key keyOf(const Figure& figure);

    Album<Key> frames_{2048};
    Album<Key, Cutout> cutouts_{2048};
};

} // namespace ledgehound
