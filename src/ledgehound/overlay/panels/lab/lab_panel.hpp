#pragma once

#include <ledgehound/editor/background_job.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/live_fairness.hpp>
#include <ledgehound/lab/findings.hpp>
#include <ledgehound/overlay/editor_context.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>

namespace ledgehound {

/// Runs the lab's three tools on the selected enemy, with the latest edits.
class LabPanel {
public:
    /// Inside a window.
    void draw(const EditorContext& context);
    /// Draws the open tool's results in the viewport.
    void drawInViewport(const GizmoPainter& painter, const GizmoContext& context) const;

private:
    enum class Tool : std::uint8_t { Fairness, Cheese, Duel };
    void pollJobs(const EditorSession& session, const std::string& enemy);
    void drawFairnessTab(const EditorContext& context);
    /// The selected attack's result, or else the first. Null if there is none.
    const AttackFairnessResult* findShownAttack(const EditorSelection& selection) const;
    void drawCheeseTab(const EditorContext& context, ArchetypeId kind);
    void drawDuelTab(const EditorContext& context, ArchetypeId kind);
    void drawDuelOptions();
    void saveReport(const EditorSession& session);

    Tool tool_ = Tool::Fairness;
    std::string enemyId_;
    std::string roomName_;
    /// Where the report was saved, or why it was not.
    std::string reportSaveMessage_;

    LiveFairness fairness_;
    LiveFairness::Question fairnessQuestion_;

    BackgroundJob<CheeseResult> cheeseJob_;
    /// The session's revision that the tool was last started on.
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
