#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/color.hpp>
#include <ledgehound/view/assets.hpp>
#include <ledgehound/view/sprites/bitmap.hpp>

#include <map>
#include <string>
#include <vector>

namespace ledgehound {

struct SheetFrame {
    /// Where it is in the image, and where its corner was before it was trimmed. Both are pixels, with y downward.
    Box source;
    Vec2 offset;
    double seconds = 0;
    std::vector<std::string> events;
};

/// A tag's frames, in the order in which they play.
struct SheetClip {
    struct Step {
        std::size_t frame = 0;
        /// In seconds from the clip's start.
        double end = 0;
    };
    /// Never empty.
    std::vector<Step> steps;

    double seconds() const { return steps.back().end; }
};

/// An actor's frames, as Aseprite exports them.
struct SpriteSheet {
    Bitmap image;
    std::vector<SheetFrame> frames;
    /// By tag, in lower case. There is always an "idle".
    std::map<std::string, SheetClip, std::less<>> clips;
    /// The actor's body box, in the pixels of an untrimmed frame.
    Box body;
    /// The `look.color` that it was drawn for, if it says.
    std::optional<Color> drawnFor;

    /// Null if there is no such tag, in any case of letters.
    const SheetClip* clip(std::string tag) const;
};

/// Reads `file` and the image beside it. If either is damaged, `assets` gets one warning.
std::optional<SpriteSheet> readSheet(const std::filesystem::path& file, Assets& assets);

} // namespace ledgehound
