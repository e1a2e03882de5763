#pragma once

#include <ledgehound/scenario/suggest_expectations.hpp>

/// From a run on the timeline to a scenario's file.
namespace ledgehound {

struct ScenarioDraft {
    /// Where its file will be.
    std::filesystem::path folder;
    /// The data's folders, and no settings: the file must stand alone.
    DataOptions data;
    /// Its expectations are not here, but among the suggestions.
    ScenarioDef def;
    std::optional<Vec2> playerAt;
    /// By path, each in TOML's syntax.
    std::map<std::string, std::string> valueOverrides;
    /// For a room that no file has as it is.
    std::optional<RoomDef> embeddedRoom;
    /// They come from a run of the scenario itself, so they hold even if that differs from the timeline.
    std::vector<SuggestedExpectation> suggestions;
    /// Each way in which it is not what was played, as a sentence.
    std::vector<std::string> differencesFromRecording;

    /// In `folder`, whatever the name is.
    std::filesystem::path file() const;
    /// With the suggestions that are chosen.
    std::string text() const;
};

/// The recording's ticks before `until`, with the data and the room of `content` from the start.
/// Reports an error and returns nothing if that makes no scenario.
std::optional<ScenarioDraft> createScenarioDraft(const Recording& recording, Tick until, const Content& content,
                                                 const ProjectPaths& projectPaths, const std::filesystem::path& folder,
                                                 Diagnostics& diagnostics);

/// Runs it as `ledgehound test` would, and only if it passes writes its file, atomically and over whatever is there.
bool saveScenario(const ScenarioDraft& draft, Diagnostics& diagnostics);

} // namespace ledgehound
