#pragma once

#include <ledgehound/editor/live_fairness.hpp>
#include <ledgehound/overlay/attack/attack_stage_tool.hpp>
#include <ledgehound/overlay/attack/attack_timeline.hpp>
#include <ledgehound/overlay/commands/command_list.hpp>

namespace ledgehound {

/// The attack editor: what the selected enemy is made of, one ability's timeline, and what the lab says of it.
class AttackPanel {
public:
    /// Call while its tab is open, before the stage is drawn. It puts the ability on the stage.
    void updateStage(const EditorContext& context);
    void drawOnStage(const GizmoPainter& painter, const EditorContext& context);
    /// Inside a window.
    void draw(const EditorContext& context);
    void addCommands(CommandList& commands, const EditorContext& context);
    /// Call while its tab is closed.
    void close(const EditorContext& context);

private:
    void drawItemList(const EditorContext& context);
    void drawToolbar(const EditorContext& context);
    void drawDummyOptions(const EditorContext& context);
    void drawVerdict(const EditorContext& context);

    AttackEditSession attack_;
    AttackTimeline timeline_;
    AttackStageTool stageTool_;
    LiveFairness fairness_;
    bool showsOnionSkins_ = true;
    /// It shows a table of all the attacks, and the stage shows the run.
    bool comparesAttacks_ = false;
};

} // namespace ledgehound
