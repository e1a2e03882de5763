#pragma once

#include <ledgehound/view/album.hpp>
#include <ledgehound/view/figures.hpp>
#include <ledgehound/view/sprites/wardrobe.hpp>

namespace ledgehound {

/// Draws sheets' frames. Each is scaled, turned and tinted once, so a crowd costs one copy a head.
class Sprites {
public:
    /// Takes the size, facing, turn and accent from `figure`. `wash` is laid over the frame by its own opacity.
    void draw(const Screen& screen, const Costume& costume, std::size_t frame, const Figure& figure, Color wash,
              Vec2 feet, double opacity = 1);
    /// The same picture, for a crowd. It is valid until the next call.
    const Cutout& cutoutOf(const Screen& screen, const Costume& costume, std::size_t frame, const Figure& figure,
                           Color wash);

private:
    using Key = std::tuple<const SheetFrame*, double, double, Facing, int, Accent, std::uint32_t, std::uint32_t>;
    template <class Kept, class Keep>
    const Kept& get(Album<Key, Kept>& album, const Screen& screen, const Costume& costume, std::size_t frame,
                    const Figure& figure, Color wash, Keep keep);

    Album<Key> frames_{4096};
    Album<Key, Cutout> cutouts_{4096};
    /// Painted since the albums were last emptied here. It bounds their memory on a large screen.
    double pixels_ = 0;
};

} // namespace ledgehound
