#pragma once

#include <ledgehound/view/album.hpp>

namespace ledgehound {

/// The dusk sky and the ridges in front of it, which slide by more slowly the farther off they are.
class Backdrop {
public:
    /// Covers the whole viewport.
    void draw(const Screen& screen);

private:
    /// The sky's lights, and then each ridge.
    Album<int> pictures_{16};
};

} // namespace ledgehound
