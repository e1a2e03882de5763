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

    /// All that the result of the duels depends on.
    struct DuelQuestion {
        int sessionRevision = 0;
        int runCount = 200;
        bool isInRoom = false;
        /// The path is relative to the enemy. An empty path means no sweep.
        ParameterSweep sweep{"", 2, 12, 2};
        bool seeksWinRate = false;
        double targetWinRate = 0.5;

        bool operator==(const DuelQuestion&) const = default;
    };
    /// What the last job was started with, and what the result that is shown was found with.
    template <class Question> struct AskedAndAnswered {
        Question asked{};
        Question answered{};
    };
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
    /// By the session's revision.
    AskedAndAnswered<int> cheeseRevision_;

    BackgroundJob<BalanceResult> duelJob_;
    DuelQuestion duelQuestion_;
    AskedAndAnswered<DuelQuestion> duelQuestions_;
    std::string optionsError_;
};

} // namespace ledgehound
