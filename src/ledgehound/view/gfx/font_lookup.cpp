#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/platform.hpp>
#include <ledgehound/view/gfx/font_lookup.hpp>

#ifdef _WIN32
#include <SDL_ttf.h>
#else
#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#endif

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

namespace ledgehound {

#ifdef _WIN32

namespace {

std::filesystem::path bundledFontFolder() { return platform::executablePath().value_or("").parent_path() / "fonts"; }

} // namespace

std::optional<std::filesystem::path> findInterfaceFont(FontWeight weight) {
    const auto file =
        bundledFontFolder() / (weight == FontWeight::Regular ? "Inter-Regular.otf" : "Inter-SemiBold.otf");
    return pathExists(file) ? std::optional{file} : std::nullopt;
}

std::optional<std::filesystem::path> findFontWith(std::u32string_view characters) {
    if (TTF_Init() != 0) return std::nullopt;
    std::optional<std::filesystem::path> best;
    std::ptrdiff_t mostProvided = 0;
    Diagnostics ignored;
    for (const std::filesystem::path& file : listFolder(bundledFontFolder(), ignored)) {
        const std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font{TTF_OpenFont(file.string().c_str(), 16),
                                                                       TTF_CloseFont};
        const auto isProvided = [&](char32_t each) { return font && TTF_GlyphIsProvided32(font.get(), each) != 0; };
        if (const std::ptrdiff_t provided = std::ranges::count_if(characters, isProvided); provided > mostProvided) {
            mostProvided = provided;
            best = file;
        }
    }
    TTF_Quit();
    return best;
}

#else

namespace {

std::optional<std::filesystem::path> matchFontPattern(std::string_view pattern) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    std::vector<FcChar8> name(pattern.begin(), pattern.end());
    name.push_back(0);
    const Pattern wanted(FcNameParse(name.data()), FcPatternDestroy);
    if (!wanted) return std::nullopt;
    FcPatternAddBool(wanted.get(), FC_SCALABLE, FcTrue);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result{};
    const Pattern match(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return std::nullopt;
    // Fontconfig's characters are unsigned.
    return reinterpret_cast<const char*>(file);
}

} // namespace

std::optional<std::filesystem::path> findInterfaceFont(FontWeight weight) {
    return matchFontPattern(weight == FontWeight::Regular ? "Inter" : "Inter:semibold");
}

std::optional<std::filesystem::path> findFontWith(std::u32string_view characters) {
    const std::vector<std::uint32_t> numbers(characters.begin(), characters.end());
    return matchFontPattern(fmt::format(":charset={:x}", fmt::join(numbers, " ")));
}

#endif

} // namespace ledgehound
