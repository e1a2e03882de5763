#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/scenario/scenario_draft.hpp>

namespace ledgehound {

/// The dialog of "Save as scenario".
class SaveScenarioDialog {
public:
    /// Pauses, and drafts a scenario of the run up to the tick that is shown.
    void open(EditorSession& session, const ProjectPaths& projectPaths);
    void draw(const Box& viewport);

private:
    enum class Page : std::uint8_t { Closed, Error, ChooseExpectations, ConfirmOverwrite, Saved };

    void drawExpectationsPage();
    void drawOverwritePage();
    void drawSavedPage();
    void drawErrors() const;
    void save();

    Page page_ = Page::Closed;
    std::optional<ScenarioDraft> draft_;
    Diagnostics diagnostics_;
};

} // namespace ledgehound
