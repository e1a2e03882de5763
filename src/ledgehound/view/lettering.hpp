#pragma once

#include <ledgehound/view/album.hpp>

#include <string>

namespace ledgehound {

/// Lines of text in Inter, or in whichever installed font has their letters. With no font at all they are empty.
class Lettering {
public:
    Lettering();
    ~Lettering();
    Lettering(const Lettering&) = delete;
    Lettering& operator=(const Lettering&) = delete;

    /// Measured in pixels, with its origin at the middle of its left side. `height` is the font's size in pixels.
    Picture line(const Screen& screen, const std::string& text, double height, Color color);

private:
    class Fonts;
    std::unique_ptr<Fonts> fonts_;
    Album<std::tuple<std::string, int, std::uint32_t>> lines_{256};
};

} // namespace ledgehound
