#include <ledgehound/view/gfx/font_lookup.hpp>

#include <fontconfig/fontconfig.h>

#include <memory>
#include <string>

namespace ledgehound {

std::optional<std::filesystem::path> findFont(std::string_view pattern) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const std::basic_string<FcChar8> name(pattern.begin(), pattern.end());
    const Pattern wanted(FcNameParse(name.c_str()), FcPatternDestroy);
    if (!wanted) return std::nullopt;
    FcPatternAddBool(wanted.get(), FC_SCALABLE, FcTrue);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result{};
    const Pattern match(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
    FcChar8* file = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return std::nullopt;
    const std::basic_string_view<FcChar8> bytes(file);
    return std::string(bytes.begin(), bytes.end());
}

} // namespace ledgehound
