#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/view/gfx/font_lookup.hpp>
#include <ledgehound/view/gfx/text_renderer.hpp>

#include <SDL_ttf.h>
#include <fmt/format.h>

#include <bit>
#include <sstream>

namespace ledgehound {
namespace {

/// The width at which text wraps, in multiples of the font size.
constexpr int maxTextLineEms = 30;

/// Where to wrap, or 0 if every line fits. SDL_ttf makes wrapped text as wide as this, however short its lines.
Uint32 textWrapWidth(TTF_Font* font, const std::string& text, int limit) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        int width = 0;
        TTF_SizeUTF8(font, line.c_str(), &width, nullptr);
        if (width > limit) return static_cast<Uint32>(limit);
    }
    return 0;
}

} // namespace

class TextRenderer::FontCache {
public:
    FontCache() : initialized_(TTF_Init() == 0) {}
    ~FontCache() {
        openFonts_.clear();
        if (initialized_) TTF_Quit();
    }
    FontCache(const FontCache&) = delete;
    FontCache& operator=(const FontCache&) = delete;

    /// Null if there is no font.
    TTF_Font* findFontForText(std::string_view text, int height) {
        TTF_Font* font = open(findInterfaceFont(FontWeight::SemiBold));
        if (font == nullptr) return nullptr;
        std::u32string missing;
        for (const char32_t letter : decodeUtf8(text))
            if (letter >= U' ' && TTF_GlyphIsProvided32(font, letter) == 0) missing += letter;
        if (TTF_Font* other = missing.empty() ? nullptr : open(findFontWith(missing))) font = other;
        TTF_SetFontSize(font, height);
        return font;
    }

private:
    TTF_Font* open(const std::optional<std::filesystem::path>& file) {
        if (!initialized_ || !file) return nullptr;
        std::shared_ptr<TTF_Font>& font = openFonts_[file->string()];
        if (!font) {
            font.reset(TTF_OpenFont(file->string().c_str(), 16), TTF_CloseFont);
            if (font) TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
        }
        return font.get();
    }

    bool initialized_;
    std::map<std::string, std::shared_ptr<TTF_Font>> openFonts_;
};

TextRenderer::TextRenderer() : fonts_(std::make_unique<FontCache>()) {}
TextRenderer::~TextRenderer() = default;

SpriteTexture TextRenderer::renderTextLine(const DrawContext& screen, const std::string& text, double height,
                                           Color color) {
    const int size = std::max(9, static_cast<int>(std::lround(height)));
    return lineTextures_.get(screen, {text, size, std::bit_cast<std::uint32_t>(color)}, [&]() -> SpriteTexture {
        TTF_Font* font = fonts_->findFontForText(text, size);
        if (font == nullptr) return {};
        const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> image(
            TTF_RenderUTF8_Blended_Wrapped(font, text.c_str(), {color.red, color.green, color.blue, color.alpha},
                                           textWrapWidth(font, text, maxTextLineEms * size)),
            SDL_FreeSurface);
        SDL_Texture* texture = image ? SDL_CreateTextureFromSurface(screen.renderer(), image.get()) : nullptr;
        if (texture == nullptr) return {};
        return {{texture, SDL_DestroyTexture}, {{0, -image->h / 2.0}, {static_cast<double>(image->w), image->h / 2.0}}};
    });
}

} // namespace ledgehound
