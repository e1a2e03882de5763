#include <ledgehound/view/fonts.hpp>
#include <ledgehound/view/lettering.hpp>

#include <SDL_ttf.h>
#include <fmt/format.h>

#include <bit>
#include <sstream>

namespace ledgehound {
namespace {

/// Beyond this a sign wraps, in multiples of its font's size.
constexpr int longestLine = 30;

std::u32string decoded(std::string_view text) {
    std::u32string letters;
    for (const char byte : text) {
        const auto bits = static_cast<unsigned char>(byte);
        const int lead = std::countl_one(bits);
        if (lead == 1 && !letters.empty())
            letters.back() = letters.back() << 6U | (bits & 0x3fU);
        else
            letters.push_back(bits & (0xffU >> lead));
    }
    return letters;
}

/// Where to wrap, or 0 if every line fits. SDL_ttf makes wrapped text as wide as this, however short its lines.
Uint32 wrapWidth(TTF_Font* font, const std::string& text, int limit) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        int width = 0;
        TTF_SizeUTF8(font, line.c_str(), &width, nullptr);
        if (width > limit) return static_cast<Uint32>(limit);
    }
    return 0;
}

} // namespace

class Lettering::Fonts {
public:
    Fonts() : ready_(TTF_Init() == 0) {}
    ~Fonts() {
        open_.clear();
        if (ready_) TTF_Quit();
    }
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    /// Null if there is no font.
    TTF_Font* covering(std::string_view text, int height) {
        TTF_Font* font = open("Inter:semibold");
        if (font == nullptr) return nullptr;
        std::string missing;
        for (const char32_t letter : decoded(text))
            if (letter >= U' ' && TTF_GlyphIsProvided32(font, letter) == 0)
                missing += fmt::format(" {:x}", static_cast<std::uint32_t>(letter));
        if (TTF_Font* other = missing.empty() ? nullptr : open(":charset=" + missing.substr(1))) font = other;
        TTF_SetFontSize(font, height);
        return font;
    }

private:
    TTF_Font* open(const std::string& pattern) {
        const auto file = ready_ ? findFont(pattern) : std::nullopt;
        if (!file) return nullptr;
        std::shared_ptr<TTF_Font>& font = open_[file->string()];
        if (!font) {
            font.reset(TTF_OpenFont(file->string().c_str(), 16), TTF_CloseFont);
            if (font) TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
        }
        return font.get();
    }

    bool ready_;
    std::map<std::string, std::shared_ptr<TTF_Font>> open_;
};

Lettering::Lettering() : fonts_(std::make_unique<Fonts>()) {}
Lettering::~Lettering() = default;

Picture Lettering::line(const Screen& screen, const std::string& text, double height, Color color) {
    const int size = std::max(9, static_cast<int>(std::lround(height)));
    return lines_.get(screen, {text, size, std::bit_cast<std::uint32_t>(color)}, [&]() -> Picture {
        TTF_Font* font = fonts_->covering(text, size);
        if (font == nullptr) return {};
        const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> image(
            TTF_RenderUTF8_Blended_Wrapped(font, text.c_str(), {color.red, color.green, color.blue, color.alpha},
                                           wrapWidth(font, text, longestLine * size)),
            SDL_FreeSurface);
        SDL_Texture* texture = image ? SDL_CreateTextureFromSurface(screen.renderer(), image.get()) : nullptr;
        if (texture == nullptr) return {};
        return {{texture, SDL_DestroyTexture}, {{0, -image->h / 2.0}, {static_cast<double>(image->w), image->h / 2.0}}};
    });
}

} // namespace ledgehound
