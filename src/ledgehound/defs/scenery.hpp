#pragma once

#include <ledgehound/core/box.hpp>

#include <string>
#include <vector>

namespace ledgehound {

/// An imported level's own pictures, back to front. Nothing collides with them.
struct Scenery {
    struct Cutting {
        std::size_t image = 0;
        /// In the image's pixels.
        Box source;
        /// Where it goes before it is turned.
        Box area;
        bool flipX = false;
        bool flipY = false;
        /// Clockwise about its middle, after the flips.
        double degrees = 0;

        bool operator==(const Cutting&) const = default;
    };

    std::vector<std::string> images;
    std::vector<Cutting> cuttings;

    bool operator==(const Scenery&) const = default;
};

} // namespace ledgehound
