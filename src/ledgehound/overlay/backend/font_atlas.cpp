#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/view/gfx/font_lookup.hpp>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace ledgehound {
namespace {

/// Latin, which has ² × and °, then Greek and Cyrillic, dashes and quotes, and arrows.
constexpr std::array<ImWchar, 9> defaultGlyphRanges{0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x2026, 0x2190, 0x2193, 0};
/// Keeps the atlas within a texture, whatever a file holds.
constexpr std::size_t maxExtraGlyphs = 4000;

/// Global, because there is only one ImGui context.
struct ExtraGlyphs {
    std::set<ImWchar> codePoints;
    std::size_t loadedCount = 0;
    /// By font file. ImGui reads them when it builds the atlas.
    std::map<std::string, std::vector<ImWchar>> ranges;
    /// Looking for a font is slow.
    std::map<ImWchar, std::string> files;

    const std::string& findFontFile(ImWchar codePoint) {
        const auto [known, isNew] = files.try_emplace(codePoint);
        if (isNew) known->second = findFontWith(std::u32string(1, codePoint)).value_or("").string();
        return known->second;
    }
};

ExtraGlyphs& extraGlyphs() {
    static ExtraGlyphs all;
    return all;
}

bool isDefaultGlyph(unsigned codePoint) {
    for (std::size_t index = 0; defaultGlyphRanges[index] != 0; index += 2)
        if (codePoint <= defaultGlyphRanges[index + 1])
            return codePoint < 0x20 || codePoint >= defaultGlyphRanges[index];
    return false;
}

} // namespace

void requestGlyphs(std::string_view text) {
    while (!text.empty()) {
        unsigned codePoint = 0;
        const int bytes = ImTextCharFromUtf8(&codePoint, text.data(), text.data() + text.size());
        text.remove_prefix(std::clamp<std::size_t>(static_cast<std::size_t>(bytes), 1, text.size()));
        if (!isDefaultGlyph(codePoint) && extraGlyphs().codePoints.size() < maxExtraGlyphs)
            extraGlyphs().codePoints.insert(static_cast<ImWchar>(codePoint));
    }
}

bool hasPendingGlyphs() { return extraGlyphs().codePoints.size() != extraGlyphs().loadedCount; }

void rebuildFontAtlas(float pixels) {
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    ImFontConfig config;
    config.SizePixels = pixels;
    config.RasterizerMultiply = 1.2F;
    const auto file = findInterfaceFont(FontWeight::Regular);
    if (!file || !fonts.AddFontFromFileTTF(file->string().c_str(), pixels, &config, defaultGlyphRanges.data()))
        fonts.AddFontDefault(&config);

    ExtraGlyphs& wanted = extraGlyphs();
    wanted.loadedCount = wanted.codePoints.size();
    wanted.ranges.clear();
    for (const ImWchar codePoint : wanted.codePoints) {
        std::vector<ImWchar>& ranges = wanted.ranges[wanted.findFontFile(codePoint)];
        ranges.insert(ranges.end(), {codePoint, codePoint});
    }
    config.MergeMode = true;
    for (auto& [other, ranges] : wanted.ranges) {
        ranges.push_back(0);
        if (!other.empty()) fonts.AddFontFromFileTTF(other.c_str(), pixels, &config, ranges.data());
    }
}

} // namespace ledgehound
