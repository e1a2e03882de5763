#include "support/paths.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <set>

/// A run, a bake, an import and a lab result must not depend on what the C and C++ standards leave open.
namespace ledgehound::determinism_test {
namespace {

constexpr auto exactLayers =
    std::to_array<std::string_view>({"core", "defs", "events", "physics", "nav", "combat", "ai", "sim", "lab"});

using NameSet = std::set<std::string_view>;

/// A name in a line of code, with the text on either side.
struct Mention {
    std::string_view before;
    std::string_view name;
    std::string_view after;

    bool isStandard() const { return before.ends_with("std::") || before.ends_with("ranges::"); }
};

template <class Test> bool anyMention(std::string_view line, Test test) {
    line = line.substr(0, line.find("//"));
    const auto inName = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
    };
    for (std::size_t first = 0, end = 0; first < line.size(); first = end + 1) {
        end = first;
        while (end < line.size() && inName(line[end])) ++end;
        if (end > first && test(Mention{line.substr(0, first), line.substr(first, end - first), line.substr(end)}))
            return true;
    }
    return false;
}

bool usesInexactMath(std::string_view line) {
    static const NameSet functions{"sin",   "cos",   "tan",   "sincos", "asin",  "acos", "atan", "atan2",  "sinh",
                                   "cosh",  "tanh",  "asinh", "acosh",  "atanh", "exp",  "exp2", "expm1",  "log2",
                                   "log10", "log1p", "pow",   "hypot",  "cbrt",  "erf",  "erfc", "tgamma", "lgamma"};
    // The project has names of its own like these.
    static const NameSet qualified{"log", "lerp", "polar", "arg", "reduce", "transform_reduce"};
    return anyMention(line, [](const Mention& mention) {
        if (mention.before.ends_with("math::") || mention.before.ends_with('.')) return false;
        const std::string_view name = mention.name;
        const bool suffixed =
            (name.ends_with('f') || name.ends_with('l')) && functions.contains(name.substr(0, name.size() - 1));
        if (functions.contains(name) || suffixed) return mention.isStandard() || mention.after.starts_with('(');
        return mention.isStandard() && qualified.contains(name);
    });
}

/// Whole values that tie cannot be told apart. A sort by a key must be stable, or say why it has no ties.
bool leavesOrderOpen(std::string_view line, std::string_view lineBefore = {}) {
    static const NameSet never{"partition", "shuffle", "sample", "hash"};
    static const NameSet unstable{"sort",      "partial_sort", "partial_sort_copy", "nth_element",   "make_heap",
                                  "push_heap", "pop_heap",     "sort_heap",         "priority_queue"};
    return anyMention(line, [&](const Mention& mention) {
        if (!mention.isStandard()) return false;
        if (mention.name.starts_with("unordered_") || mention.name.ends_with("_distribution") ||
            never.contains(mention.name))
            return true;
        if (!unstable.contains(mention.name) || lineBefore.find("// A total order: ") != std::string_view::npos)
            return false;
        const std::string_view rest = mention.after;
        return !rest.ends_with(");") || std::ranges::any_of(std::array{"{}, ", "](", ", &"}, [&](const char* key) {
            return rest.find(key) != std::string_view::npos;
        });
    });
}

template <class Visit> void forEachExactLine(Visit visit) {
    int lines = 0;
    for (const std::string_view layer : exactLayers)
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator{sourcePath("src") / "ledgehound" / layer}) {
            if (!entry.is_regular_file() || entry.path().stem() == "math" ||
                entry.path().stem() == "float_trigonometry")
                continue;
            std::ifstream stream{entry.path()};
            for (std::string line, before; std::getline(stream, line); before = line, ++lines)
                visit(entry.path(), line, before);
        }
    EXPECT_GT(lines, 10'000);
}

TEST(StandardLibrary, TheRulesTellExactFromInexact) {
    EXPECT_TRUE(usesInexactMath("x = std::sin(angle);"));
    EXPECT_TRUE(usesInexactMath("x = powf(a, 2);"));
    EXPECT_TRUE(usesInexactMath("x = std::log(a);"));
    EXPECT_FALSE(usesInexactMath("x = math::sin(angle) + std::sqrt(a); // Not cos(a)."));
    EXPECT_TRUE(leavesOrderOpen("std::ranges::sort(items, {}, &Item::key);"));
    EXPECT_TRUE(leavesOrderOpen("std::sort(first, last, [](Item a, Item b) {"));
    EXPECT_TRUE(leavesOrderOpen("std::unordered_set<int> seen;"));
    EXPECT_FALSE(leavesOrderOpen("std::ranges::sort(items, {}, &Item::id);", "// A total order: ids are unique."));
    EXPECT_FALSE(leavesOrderOpen("std::ranges::stable_sort(items, {}, &Item::key);"));
    EXPECT_FALSE(leavesOrderOpen("std::ranges::push_heap(pairs, std::greater{});"));
}

TEST(StandardLibrary, NoInexactMathFunctionIsUsed) {
    forEachExactLine([](const auto& file, const std::string& line, const std::string&) {
        EXPECT_FALSE(usesInexactMath(line)) << file << " should use core/math.hpp:\n" << line;
    });
}

TEST(StandardLibrary, NoUnspecifiedOrderIsUsed) {
    forEachExactLine([](const auto& file, const std::string& line, const std::string& before) {
        EXPECT_FALSE(leavesOrderOpen(line, before))
            << file << " needs a stable sort, an ordered container or \"// A total order: why\" above:\n"
            << line;
    });
}

} // namespace
} // namespace ledgehound::determinism_test
