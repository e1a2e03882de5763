#include "support/paths.hpp"

#include <ledgehound/io/fs/read_file.hpp>

#include <gmock/gmock.h>

#include <cctype>
#include <set>
#include <sstream>

namespace ledgehound::links_test {
namespace {

namespace fs = std::filesystem;

std::string textOf(const fs::path& page) {
    Diagnostics diagnostics;
    return readText(page, diagnostics).value();
}

/// What stands in the round brackets of each `[text](target)`.
std::vector<std::string> linksIn(const std::string& text) {
    std::vector<std::string> links;
    for (auto start = text.find("]("); start != std::string::npos; start = text.find("](", start + 2))
        links.push_back(text.substr(start + 2, text.find(')', start) - start - 2));
    return links;
}

/// The headings, as a Markdown viewer turns them into anchors.
std::set<std::string> anchorsIn(const std::string& text) {
    std::set<std::string> anchors;
    std::istringstream lines{text};
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with('#')) continue;
        std::string anchor;
        for (const char letter : line.substr(line.find(' ') + 1)) {
            const auto code = static_cast<unsigned char>(letter);
            if (letter == ' ') anchor += '-';
            if (std::isalnum(code) != 0 || letter == '-' || letter == '_')
                anchor += static_cast<char>(std::tolower(code));
        }
        anchors.insert(anchor);
    }
    return anchors;
}

std::vector<fs::path> pagesOfTheManual() {
    std::vector<fs::path> pages;
    for (const fs::path& file : fs::directory_iterator{sourcePath("docs")})
        if (file.extension() == ".md") pages.push_back(file);
    return pages;
}

TEST(Manual, EveryLinkLeadsSomewhere) {
    std::vector<fs::path> pages = pagesOfTheManual();
    pages.push_back(sourcePath("README.md"));
    for (const fs::path& page : pages)
        for (const std::string& link : linksIn(textOf(page))) {
            const auto hash = link.find('#');
            const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
            ASSERT_TRUE(fs::exists(target)) << page << " links to " << link;
            if (hash == std::string::npos) continue;
            EXPECT_TRUE(anchorsIn(textOf(target)).contains(link.substr(hash + 1))) << page << " links to " << link;
        }
}

TEST(Manual, TheReadmeListsEveryPage) {
    const std::vector<std::string> links = linksIn(textOf(sourcePath("README.md")));
    const std::vector<fs::path> pages = pagesOfTheManual();
    ASSERT_FALSE(pages.empty());
    for (const fs::path& page : pages) EXPECT_THAT(links, testing::Contains("docs/" + page.filename().string()));
}

} // namespace
} // namespace ledgehound::links_test
