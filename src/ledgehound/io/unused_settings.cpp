#include <ledgehound/io/tree_file.hpp>
#include <ledgehound/io/unused_settings.hpp>

#include <fmt/format.h>

namespace ledgehound {

bool isPartOf(const Data& data, std::string_view path) {
    const auto isUnder = [&](std::string_view owner) {
        return path.starts_with(owner) && path.substr(owner.size()).starts_with('.');
    };
    if (!path.starts_with(treePrefix))
        return isUnder("game") || isUnder("player") || std::ranges::any_of(data.enemies, isUnder, &EnemyDef::id);
    path.remove_prefix(treePrefix.size());
    return std::ranges::any_of(data.trees, isUnder, &TreeDef::id);
}

std::set<Source> sourcesOf(const Data& used, const Origins& origins) {
    std::set<Source> sources;
    for (const auto& [path, source] : origins)
        if (isPartOf(used, path)) sources.insert(source);
    return sources;
}

void warnIfUnused(std::string_view setting, const Source& source, const std::set<Source>& usedSources,
                  Diagnostics& diagnostics) {
    if (usedSources.contains(source)) return;
    diagnostics.warn(source, fmt::format("{} has no effect: what it changes takes no part, or the value is set again",
                                         setting.substr(0, setting.find('='))));
}

void warnOfUnusedSettings(std::span<const std::string> settings, const std::set<Source>& usedSources,
                          Diagnostics& diagnostics) {
    int number = 0;
    for (const std::string& setting : settings) warnIfUnused(setting, {"--set", ++number}, usedSources, diagnostics);
}

} // namespace ledgehound
