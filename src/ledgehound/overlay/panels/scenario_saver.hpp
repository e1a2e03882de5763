#pragma once

#include <ledgehound/io/scenarios/draft.hpp>
#include <ledgehound/overlay/bench.hpp>

namespace ledgehound {

/// The dialog of "Save as scenario".
class ScenarioSaver {
public:
    /// Pauses, and drafts a scenario of the run up to the tick that is shown.
    void begin(Bench& bench, const Workplace& workplace);
    void draw(const Box& stage);

private:
    enum class Step : std::uint8_t { Closed, Refused, Choosing, Replacing, Saved };

    void drawChoices();
    void drawReplacing();
    void drawSaved();
    void drawFaults() const;
    void save();

    Step step_ = Step::Closed;
    std::optional<ScenarioDraft> draft_;
    Diagnostics faults_;
};

} // namespace ledgehound
