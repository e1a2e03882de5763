#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/color.hpp>

#include <optional>
#include <string>
#include <vector>

namespace ledgehound {

/// An imported level's own pictures. Nothing collides with them.
struct Scenery {
    struct Frame {
        std::size_t image = 0;
        /// The colour of the image that is not drawn.
        std::optional<Color> colorKey;
        /// In the image's pixels.
        Box source;
        /// In seconds from the start of its animation.
        double end = 0;

        bool operator==(const Frame&) const = default;
    };

    /// One kind of picture, which a layer may show in many places.
    struct Sprite {
        /// At least one. They play in a loop.
        std::vector<Frame> frames;
        /// Before it is turned.
        Vec2 size;
        bool flipX = false;
        bool flipY = false;
        /// Clockwise about its middle, after the flips.
        double rotationDegrees = 0;
        /// Multiplies each pixel. Its alpha is the opacity.
        Color tint;
        /// The tile or object that it is the picture of became terrain.
        bool depictsTerrain = false;

        bool operator==(const Sprite&) const = default;
    };

    struct SpriteInstance {
        std::size_t sprite = 0;
        Vec2 centre;

        bool operator==(const SpriteInstance&) const = default;
    };

    /// How a layer moves with the camera.
    struct ParallaxScrolling {
        /// 1 keeps it with the terrain, and 0 with the camera.
        Vec2 parallax{1, 1};
        /// With the middle of the view here, the layer is where it was put.
        Vec2 origin;
        /// Whether each of its pictures is tiled without end.
        bool repeatX = false;
        bool repeatY = false;

        bool operator==(const ParallaxScrolling&) const = default;
        bool movesWithTerrain() const { return parallax == Vec2{1, 1}; }
        Vec2 parallaxOffsetForView(Vec2 view) const {
            return {(view.x - origin.x) * (1 - parallax.x), (view.y - origin.y) * (1 - parallax.y)};
        }
    };

    struct Layer {
        ParallaxScrolling scrolling;
        std::vector<Sprite> sprites;
        /// Back to front.
        std::vector<SpriteInstance> instances;

        bool operator==(const Layer&) const = default;
    };

    std::optional<Color> background;
    /// Their paths.
    std::vector<std::string> images;
    /// Back to front.
    std::vector<Layer> layers;

    bool operator==(const Scenery&) const = default;
};

} // namespace ledgehound
