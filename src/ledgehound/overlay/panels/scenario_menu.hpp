#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/overlay/panels/save_scenario_dialog.hpp>
#include <ledgehound/scenario/live_scenario_checker.hpp>

#include <utility>

namespace ledgehound {

/// Opens scenarios, ticks off the expectations of the one that is open, and saves new ones.
class ScenarioMenu {
public:
    /// Call inside a menu bar. Scenarios are opened with the data options of the first call.
    void drawMenu(const ProjectPaths& projectPaths);
    void requestSave() { saveRequested_ = true; }
    /// Outside any window.
    void drawDialogs(const Box& viewport, EditorSession& session, const ProjectPaths& projectPaths);

    /// The scenario that was picked since the last call. Load it into the session before the next frame is drawn.
    std::optional<Scenario> takeOpenedScenario() { return std::exchange(openedScenario_, std::nullopt); }

private:
    struct Entry {
        std::filesystem::path file;
        std::string name;
    };

    void scanScenarioFiles();
    void open(const std::filesystem::path& file);
    void drawExpectationChecklist(const Box& viewport, const EditorSession& session);
    void drawErrors(const Box& viewport);

    std::optional<DataOptions> dataOptions_;
    /// The hero that the last scenario brought, while it is in use. The next scenario does not inherit it.
    std::optional<std::string> scenarioHero_;
    /// Read afresh each time that the menu opens.
    std::optional<std::vector<Entry>> scenarioFiles_;
    std::optional<Scenario> openedScenario_;
    std::optional<LiveScenarioChecker> liveChecker_;
    /// The checklist goes when the player leaves this room.
    std::string scenarioRoomName_;
    /// Why the last one that was picked could not be opened.
    Diagnostics openErrors_;
    bool saveRequested_ = false;
    SaveScenarioDialog saveDialog_;
};

} // namespace ledgehound
