#pragma once

#include <span>
#include <string>
#include <vector>

namespace ledgehound {

/// The parts of the name that Aseprite gives a frame by default: "title (layer) #tag 3.aseprite".
struct AsepriteFrameName {
    std::string title;
    std::string layer;
    std::string tag;
    /// From 0 within its tag, if it has one.
    int frameIndexInTag = 0;
};

/// One result for each name. Empty unless all names have this form and the same title.
std::vector<AsepriteFrameName> parseAsepriteFrameNames(std::span<const std::string_view> names);

} // namespace ledgehound
