#include "support/paths.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

namespace ledgehound::layering_test {
namespace {

namespace fs = std::filesystem;

/// Lowest first.
constexpr auto layers =
    std::to_array<std::string_view>({"core", "defs", "events", "physics", "nav", "combat", "ai", "sim", "io", "host",
                                     "campaign", "scenario", "lab", "editor", "audio", "view", "overlay", "app"});

/// The start of a library's includes, and the lowest layer that may use it.
constexpr auto libraries = std::to_array<std::pair<std::string_view, std::string_view>>({{"toml++", "io"},
                                                                                         {"nlohmann", "io"},
                                                                                         {"pugixml", "io"},
                                                                                         {"fstream", "io"},
                                                                                         {"filesystem", "io"},
                                                                                         {"SDL", "audio"},
                                                                                         {"imgui", "overlay"},
                                                                                         {"CLI/", "app"}});

std::size_t rankOf(std::string_view layer) {
    return static_cast<std::size_t>(std::ranges::find(layers, layer) - layers.begin());
}

bool mayInclude(std::string_view layer, std::string_view header) {
    constexpr std::string_view own = "ledgehound/";
    if (header.starts_with("..")) return false;
    if (header.starts_with(own)) {
        header.remove_prefix(own.size());
        if (layer == "nav" && (header.starts_with("events/") || header.starts_with("defs/ability/"))) return false;
        return rankOf(header.substr(0, header.find('/'))) <= rankOf(layer);
    }
    return std::ranges::none_of(libraries, [&](const auto& library) {
        return header.starts_with(library.first) && rankOf(layer) < rankOf(library.second);
    });
}

std::vector<std::string> includesOf(const fs::path& file) {
    std::vector<std::string> headers;
    std::ifstream stream{file};
    for (std::string line; std::getline(stream, line);) {
        if (!line.starts_with("#include")) continue;
        const std::size_t first = line.find_first_of("<\"") + 1;
        headers.push_back(line.substr(first, line.find_first_of(">\"", first) - first));
    }
    return headers;
}

TEST(Layering, TheRuleRejectsForbiddenIncludes) {
    EXPECT_TRUE(mayInclude("nav", "ledgehound/physics/motor.hpp"));
    EXPECT_FALSE(mayInclude("physics", "ledgehound/nav/mesh.hpp"));
    EXPECT_FALSE(mayInclude("sim", "toml++/toml.h"));
    EXPECT_FALSE(mayInclude("lab", "SDL.h"));
    EXPECT_FALSE(mayInclude("view", "imgui.h"));
    EXPECT_FALSE(mayInclude("nav", "ledgehound/events/event.hpp"));
    EXPECT_FALSE(mayInclude("nav", "ledgehound/defs/ability/ability.hpp"));
    for (const char* header : {"SDL.h", "SDL2/SDL.h", "imgui.h", "ledgehound/audio/any.hpp", "ledgehound/view/any.hpp"})
        EXPECT_FALSE(mayInclude("editor", header)) << header;
}

TEST(Layering, IncludesPointOnlyDownward) {
    const fs::path root = sourcePath("src") / "ledgehound";
    int includes = 0;
    for (const auto& entry : fs::recursive_directory_iterator{root}) {
        if (!entry.is_regular_file()) continue;
        const std::string layer = entry.path().lexically_relative(root).begin()->string();
        ASSERT_LT(rankOf(layer), layers.size()) << layer << " has no place among the layers";
        for (const std::string& header : includesOf(entry.path())) {
            EXPECT_TRUE(mayInclude(layer, header)) << entry.path() << " includes " << header;
            ++includes;
        }
    }
    EXPECT_GT(includes, 0);
}

/// A header or a source file without a partner also counts as a pair.
TEST(Layering, NoFolderHasMoreThanTwentyPairsOfFiles) {
    std::map<fs::path, std::set<fs::path>> stemsByFolder;
    for (const auto& entry : fs::recursive_directory_iterator{sourcePath("src") / "ledgehound"})
        if (entry.is_regular_file()) stemsByFolder[entry.path().parent_path()].insert(entry.path().stem());
    EXPECT_FALSE(stemsByFolder.empty());
    for (const auto& [folder, stems] : stemsByFolder) EXPECT_LE(stems.size(), 20U) << folder << " needs sub-folders";
}

/// Two types with the same name would link without an error, and use each other's destructors.
TEST(Layering, NoTwoHeadersDefineTheSameType) {
    std::map<std::string, fs::path> definitions;
    for (const auto& entry : fs::recursive_directory_iterator{sourcePath("src")}) {
        if (entry.path().extension() != ".hpp") continue;
        std::ifstream stream{entry.path()};
        std::string space;
        for (std::string line; std::getline(stream, line);) {
            std::istringstream words{line.starts_with("enum ") ? line.substr(5) : line};
            std::string keyword;
            std::string name;
            words >> keyword >> name;
            if (line.starts_with("namespace ")) space = name;
            if (line.starts_with(' ') || (keyword != "struct" && keyword != "class") || name.ends_with(';')) continue;
            const auto [first, isNew] = definitions.emplace(space + "::" + name, entry.path());
            EXPECT_TRUE(isNew) << name << " is in both " << first->second << " and " << entry.path();
        }
    }
    EXPECT_TRUE(definitions.contains("ledgehound::State"));
}

} // namespace
} // namespace ledgehound::layering_test
