#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/color.hpp>
#include <ledgehound/io/assets/asset_locator.hpp>
#include <ledgehound/view/gfx/run_length_bitmap.hpp>

#include <map>
#include <string>
#include <vector>

namespace ledgehound {

struct SheetFrame {
    /// One image of the frame. There are several if its layers were exported separately.
    struct Cel {
        /// Where it is in the image, and where its corner is in the frame.
        Box sourceRect;
        Vec2 offset;
        /// Stored in the image rotated 90 degrees clockwise.
        bool rotated = false;

        Box area() const {
            return Box{{}, rotated ? Vec2{sourceRect.size().y, sourceRect.size().x} : sourceRect.size()}.translated(
                offset);
        }
    };

    /// Back to front. Positions are whole pixels, with y downward.
    std::vector<Cel> cels;
    /// The bounds of the cels, in the frame as it was before it was trimmed.
    Box area;
    /// The point of that frame that stands at the actor's feet.
    Vec2 feetPivot;
    double durationSeconds = 0;
    std::vector<std::string> events;
};

/// A tag's frames, in the order in which they play.
struct SheetClip {
    struct Step {
        std::size_t frame = 0;
        /// In seconds from the clip's start.
        double endTimeSeconds = 0;
    };
    /// Never empty.
    std::vector<Step> steps;
    /// False if its tag has a repeat count. The clip then stays on its last frame.
    bool loops = true;

    double seconds() const { return steps.back().endTimeSeconds; }
};

/// An actor's frames, as Aseprite exports them.
struct SpriteSheet {
    RunLengthBitmap image;
    std::vector<SheetFrame> frames;
    /// By tag, in lower case. There is always an "idle".
    std::map<std::string, SheetClip, std::less<>> clips;
    /// The actor's body box in the first frame, whose height sets the scale.
    Box bodyBoundsPixels;
    /// The `look.color` that the sheet was drawn for, if the file gives one.
    std::optional<Color> baseColor;

    /// Null if there is no such tag. Case-insensitive.
    const SheetClip* clip(std::string tag) const;
    /// The pixels of `frame.area`.
    Bitmap composeFrame(const SheetFrame& frame) const;
};

/// Reads `file` and the image beside it. If either is damaged, `assets` gets one warning.
std::optional<SpriteSheet> readSpriteSheet(const std::filesystem::path& file, AssetLocator& assets);

} // namespace ledgehound
