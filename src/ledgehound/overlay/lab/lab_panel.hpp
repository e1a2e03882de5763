#pragma once

#include <ledgehound/lab/findings.hpp>
#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/lab/background.hpp>

namespace ledgehound {

/// The lab's three tools, on the latest edits of the enemy in focus.
class LabPanel {
public:
    /// Inside a window.
    void draw(const Bench& bench, const Focus& focus);
    /// What the open tool has found, on the stage.
    void drawOnStage(const Pen& pen, const Subject& subject) const;

private:
    enum class Tool : std::uint8_t { Fair, Cheese, Duel };

    void follow(const Bench& bench, const std::string& enemy);
    void drawFair(const Bench& bench, KindId kind);
    void drawCheese(const Bench& bench, KindId kind);
    void drawDuel(const Bench& bench, KindId kind);
    void drawDuelOptions();
    void saveReport(const Bench& bench);

    Tool tool_ = Tool::Fair;
    std::string enemy_;
    std::string roomName_;
    /// Where the report was saved, or why it was not.
    std::string saved_;

    Background<Fairness> fair_;
    /// The bench's revision that each tool was last started on.
    std::optional<int> fairRevision_;
    FairOptions fairOptions_;
    std::size_t attack_ = 0;

    Background<Cheese> cheese_;
    int cheeseRevision_ = 0;

    Background<Balance> duel_;
    int duelRevision_ = 0;
    int runs_ = 200;
    bool inThisRoom_ = false;
    /// Its path is from the enemy on, and with none nothing is swept.
    Sweep sweep_{"", 2, 12, 2};
    bool targets_ = false;
    double target_ = 0.5;
    std::string fault_;
};

} // namespace ledgehound
