#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/fs/documentation_files.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/fs/string_utils.hpp>

namespace ledgehound {
namespace {

/// No grid cell is a vowel, and a mistyped grid does not have spaces between letters.
bool looksLikeProse(std::string_view line) {
    const auto isLetter = [](unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) != 0; };
    return line.find_first_of("aeiou") != std::string_view::npos &&
           trimBlanks(line).find(' ') != std::string_view::npos &&
           2 * std::ranges::count_if(line, isLetter) > std::ssize(trimBlanks(line));
}

} // namespace

bool hasDocumentationName(const std::filesystem::path& file) {
    std::string name = file.stem().string();
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    constexpr auto starts = names("readme", "license", "licence", "copying", "changelog", "credits", "notes", "todo");
    return lowercaseExtension(file) == ".md" ||
           (lowercaseExtension(file) != ".toml" &&
            std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); }));
}

bool isProseFile(const std::filesystem::path& file) {
    Diagnostics faults;
    const auto text = readText(file, faults);
    if (text && std::ranges::any_of(splitLines(*text), looksLikeProse)) return true;
    return hasDocumentationName(file) && !(text && parseGrid(*text, {file.string()}, faults) && !faults.failed());
}

} // namespace ledgehound
