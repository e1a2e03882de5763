#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/data/unused_overrides.hpp>

#include <fmt/format.h>

namespace ledgehound {

bool isValuePathInData(const Data& data, std::string_view path) {
    const auto isUnder = [&](std::string_view owner) {
        return path.starts_with(owner) && path.substr(owner.size()).starts_with('.');
    };
    if (!path.starts_with(treePathPrefix))
        return isUnder("game") || isUnder("player") || std::ranges::any_of(data.enemies, isUnder, &EnemyDef::id);
    path.remove_prefix(treePathPrefix.size());
    return std::ranges::any_of(data.trees, isUnder, &TreeDef::id);
}

std::set<SourceLocation> collectUsedSourceLocations(const Data& used, const SourceMap& origins) {
    std::set<SourceLocation> sources;
    for (const auto& [path, source] : origins)
        if (isValuePathInData(used, path)) sources.insert(source);
    return sources;
}

void warnIfOverrideUnused(std::string_view setting, const SourceLocation& source,
                          const std::set<SourceLocation>& usedSources, Diagnostics& diagnostics) {
    if (usedSources.contains(source)) return;
    diagnostics.warn(source, fmt::format("{} has no effect: what it changes takes no part, or the value is set again",
                                         setting.substr(0, setting.find('='))));
}

void warnAboutUnusedOverrides(std::span<const std::string> settings, const std::set<SourceLocation>& usedSources,
                              Diagnostics& diagnostics) {
    int number = 0;
    for (const std::string& setting : settings)
        warnIfOverrideUnused(setting, {"--set", ++number}, usedSources, diagnostics);
}

} // namespace ledgehound
