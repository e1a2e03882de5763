#pragma once

#include <ledgehound/io/levels/level.hpp>
#include <ledgehound/io/levels/options.hpp>

namespace ledgehound::levels {

/// What a brush is taken for, and the name that said so.
struct Meaning {
    Material material{};
    std::string because;
};

/// For each layer, the meaning of each brush, if it is terrain. Refuses a level in which nothing is solid.
std::vector<std::vector<std::optional<Meaning>>> detectTerrain(const Level& level, const LevelOptions& options);

/// Whether one of its labels is `name`, whatever the case, spaces, hyphens or plural.
bool isCalled(const Labels& labels, std::string_view name);
bool marksStart(const Labels& labels);
bool isSpike(const Meaning& meaning);

} // namespace ledgehound::levels
