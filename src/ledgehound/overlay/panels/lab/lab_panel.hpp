#pragma once

#include <ledgehound/editor/background_job.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/lab/findings.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {

/// Runs the lab's three tools on the selected enemy, with the latest edits.
class LabPanel {
public:
    /// Inside a window.
    void draw(const EditorSession& session, const EditorSelection& selection);
    /// Draws the open tool's results in the viewport.
    void drawInViewport(const GizmoPainter& painter, const GizmoContext& context) const;

private:
    enum class Tool : std::uint8_t { Fairness, Cheese, Duel };
    /// After an edit a rough pass gives a first answer, and a full one follows.
    enum class FairnessPass : std::uint8_t { First, Full, Fixes };

    void pollJobs(const EditorSession& session, const std::string& enemy);
    void drawFairnessTab(const EditorSession& session, ArchetypeId kind);
    void drawCheeseTab(const EditorSession& session, ArchetypeId kind);
    void drawDuelTab(const EditorSession& session, ArchetypeId kind);
    void drawDuelOptions();
    void saveReport(const EditorSession& session);

    Tool tool_ = Tool::Fairness;
    std::string enemyId_;
    std::string roomName_;
    /// Where the report was saved, or why it was not.
    std::string reportSaveMessage_;

    BackgroundJob<FairnessResult> fairnessJob_;
    /// The session's revision that each tool was last started on.
    std::optional<int> sessionRevisionAtFairnessStart_;
    FairnessOptions fairnessOptions_;
    FairnessPass fairnessPass_ = FairnessPass::Full;
    bool fairnessInCurrentRoom_ = false;
    std::size_t selectedAttackIndex_ = 0;

    BackgroundJob<CheeseResult> cheeseJob_;
    int sessionRevisionAtCheeseStart_ = 0;

    BackgroundJob<BalanceResult> duelJob_;
    int sessionRevisionAtDuelStart_ = 0;
    int duelRunCount_ = 200;
    bool duelInCurrentRoom_ = false;
    /// The path is relative to the enemy. An empty path means no sweep.
    ParameterSweep parameterSweep_{"", 2, 12, 2};
    bool searchForWinRate_ = false;
    double targetWinRate_ = 0.5;
    std::string optionsError_;
};

} // namespace ledgehound
