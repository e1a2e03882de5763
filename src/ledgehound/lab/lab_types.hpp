#pragma once

#include <ledgehound/sim/history/recording.hpp>

#include <atomic>

/// What the lab's three tools share. They use every core, and their results do not depend on how many there are.
namespace ledgehound {

/// A tool's progress, and a way to cancel it. Any thread may use it.
class LabJob {
public:
    void addProgressSteps(std::size_t steps) { total_ += steps; }
    void advance(std::size_t steps = 1) { done_ += steps; }
    /// From 0 to 1.
    double progress() const {
        const std::size_t total = total_;
        return total == 0 ? 0 : std::min(1.0, static_cast<double>(done_) / static_cast<double>(total));
    }
    /// A tool that is cancelled returns nothing, within a few milliseconds of any bake's end.
    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }

private:
    std::atomic<std::size_t> done_ = 0;
    std::atomic<std::size_t> total_ = 0;
    std::atomic<bool> cancelled_ = false;
};

/// A run that shows a claim to be true.
struct EvidenceReplay {
    /// Unique within its result, such as "bite-latest-dodge". It may hold a user's text.
    std::string name;
    /// One sentence.
    std::string description;
    Recording recording;
    /// What it shows begins here. The ticks before only lead up to that.
    Tick firstShownTick = 0;
    /// It shows an attack that the player fails to escape.
    bool showsHit = false;
};

enum class LabWarningKind : std::uint8_t {
    Undodgeable,
    TooLittleReactionTime,
    MissesIdlePlayer,
    NotTried,
    Cheese,
    Trap,
    Stuck,
    NeverUsed,
    Changed,
    Unknown,
    Tight
};
constexpr auto enumValueNames(LabWarningKind) {
    return names("undodgeable", "too_quick", "falls_short", "not_tried", "cheese", "trap", "stuck", "never_used",
                 "changed", "unknown", "tight");
}

struct LabWarning {
    LabWarningKind kind{};
    /// What it is about, as --set names it: "hunter", "hunter.ability.bite".
    std::string subject;
    /// One sentence that stands by itself.
    std::string text;

    bool operator==(const LabWarning&) const = default;
};

} // namespace ledgehound
