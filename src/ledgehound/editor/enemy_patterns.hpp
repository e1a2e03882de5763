#pragma once

#include <ledgehound/editor/editor_session.hpp>

namespace ledgehound {

/// The enemies that a new one can start as.
struct EnemyPatterns {
    struct Pattern {
        std::string id;
        std::string description;
    };

    /// Holds each pattern, and all that it spawns.
    Data data;
    /// A plain enemy first, then the classic patterns, and then those of `own`.
    std::vector<Pattern> patterns;

    /// `own` is the data that is being edited. If the patterns' folder cannot be read, they are left out.
    static EnemyPatterns load(const Data& own);

    /// A fight of the duel bot against it.
    std::optional<Recording> recordDemo(const std::string& patternId) const;
    /// Adds a copy with what it needs, and places that near the player, as one undo step.
    void addEnemy(EditorSession& session, const std::string& patternId, const std::string& newId) const;
};

} // namespace ledgehound
