#include <ledgehound/overlay/glyphs.hpp>
#include <ledgehound/view/fonts.hpp>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace ledgehound {
namespace {

/// Latin, which has ² × and °, then Greek and Cyrillic, dashes and quotes, and arrows.
constexpr std::array<ImWchar, 9> usualGlyphs{0x20, 0x17f, 0x370, 0x45f, 0x2010, 0x2026, 0x2190, 0x2193, 0};
/// Keeps the atlas within a texture, whatever a file holds.
constexpr std::size_t mostExtras = 4000;

/// There is one ImGui context, and so one of these.
struct Extras {
    std::set<ImWchar> letters;
    std::size_t loaded = 0;
    /// By font file. ImGui reads them when it builds the atlas.
    std::map<std::string, std::vector<ImWchar>> ranges;
    /// Asking fontconfig is slow.
    std::map<ImWchar, std::string> files;

    const std::string& fileOf(ImWchar letter) {
        const auto [known, isNew] = files.try_emplace(letter);
        if (isNew) known->second = findFont(fmt::format(":charset={:x}", letter)).value_or("").string();
        return known->second;
    }
};

Extras& extras() {
    static Extras all;
    return all;
}

bool isUsual(unsigned letter) {
    for (std::size_t index = 0; usualGlyphs[index] != 0; index += 2)
        if (letter <= usualGlyphs[index + 1]) return letter < 0x20 || letter >= usualGlyphs[index];
    return false;
}

} // namespace

void needGlyphs(std::string_view text) {
    while (!text.empty()) {
        unsigned letter = 0;
        const int bytes = ImTextCharFromUtf8(&letter, text.data(), text.data() + text.size());
        text.remove_prefix(std::clamp<std::size_t>(static_cast<std::size_t>(bytes), 1, text.size()));
        if (!isUsual(letter) && extras().letters.size() < mostExtras)
            extras().letters.insert(static_cast<ImWchar>(letter));
    }
}

bool glyphsAreWanted() { return extras().letters.size() != extras().loaded; }

void loadFonts(float pixels) {
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    ImFontConfig config;
    config.SizePixels = pixels;
    config.RasterizerMultiply = 1.2F;
    const auto file = findFont("Inter");
    if (!file || !fonts.AddFontFromFileTTF(file->string().c_str(), pixels, &config, usualGlyphs.data()))
        fonts.AddFontDefault(&config);

    Extras& wanted = extras();
    wanted.loaded = wanted.letters.size();
    wanted.ranges.clear();
    for (const ImWchar letter : wanted.letters) {
        std::vector<ImWchar>& ranges = wanted.ranges[wanted.fileOf(letter)];
        ranges.insert(ranges.end(), {letter, letter});
    }
    config.MergeMode = true;
    for (auto& [other, ranges] : wanted.ranges) {
        ranges.push_back(0);
        if (!other.empty()) fonts.AddFontFromFileTTF(other.c_str(), pixels, &config, ranges.data());
    }
}

} // namespace ledgehound
