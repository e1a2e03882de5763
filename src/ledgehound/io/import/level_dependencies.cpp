#include <ledgehound/io/import/import_level.hpp>
#include <ledgehound/io/import/json_node.hpp>
#include <ledgehound/io/import/level_dependencies.hpp>
#include <ledgehound/io/limits.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr auto fileReferenceKeys = names("source", "template", "externalRelPath");

void collectReferencedFiles(const levels::JsonNode& value, std::vector<fs::path>& files) {
    if (std::ranges::count(fileReferenceKeys, value.key) > 0 && value.exists() && !value.text.empty() &&
        files.size() < limits::maxWatchedFiles && std::ranges::count(files, value.path()) == 0)
        files.push_back(value.path());
    for (const levels::JsonNode& item : value.items) collectReferencedFiles(item, files);
}

} // namespace

std::vector<fs::path> listRoomDependencies(const fs::path& file) {
    std::vector<fs::path> files{file};
    if (!hasLevelExtension(file)) return files;
    for (std::size_t index = 0; index < files.size(); ++index) {
        // An LDtk project's levels name no further file, and may be many and large.
        if (files[index].extension() == ".ldtkl") continue;
        try {
            collectReferencedFiles(levels::readJsonOrXml(files[index]), files);
        } catch (const levels::ImportError&) {
            // Loading the room reports it.
        }
    }
    return files;
}

} // namespace ledgehound
