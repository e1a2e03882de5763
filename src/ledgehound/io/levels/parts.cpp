#include <ledgehound/io/levels/document.hpp>
#include <ledgehound/io/levels/import.hpp>
#include <ledgehound/io/levels/parts.hpp>
#include <ledgehound/io/limits.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr auto pathKeys = names("source", "template", "externalRelPath");

void gather(const levels::Value& value, std::vector<fs::path>& files) {
    if (std::ranges::count(pathKeys, value.key) > 0 && value.exists() && !value.text.empty() &&
        files.size() < limits::watchedFiles && std::ranges::count(files, value.path()) == 0)
        files.push_back(value.path());
    for (const levels::Value& item : value.items) gather(item, files);
}

} // namespace

std::vector<fs::path> filesOfRoom(const fs::path& file) {
    std::vector<fs::path> files{file};
    if (!hasLevelExtension(file)) return files;
    for (std::size_t index = 0; index < files.size(); ++index) {
        // An LDtk project's levels name no further file, and may be many and large.
        if (files[index].extension() == ".ldtkl") continue;
        try {
            gather(levels::readDocument(files[index]), files);
        } catch (const levels::Refusal&) {
            // Loading the room reports it.
        }
    }
    return files;
}

} // namespace ledgehound
