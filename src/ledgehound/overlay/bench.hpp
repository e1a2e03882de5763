#pragma once

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// A value that has been put in force, as --set writes it.
struct Edit {
    std::string path;
    std::string value;

    bool operator==(const Edit&) const = default;
};

/// The run on the workbench: its clock's controls and its live edits. It knows no window.
class Bench {
public:
    /// `setup` must have passed `check`.
    Bench(const Content& content, const Setup& setup);

    Simulation& simulation() { return simulation_; }
    const Simulation& simulation() const { return simulation_; }

    bool paused() const { return paused_; }
    void setPaused(bool paused) { paused_ = paused; }
    /// Game seconds for each real second, while it is not paused.
    double speed() const { return speed_; }
    void setSpeed(double speed);
    /// What the loop multiplies real time by: the speed, or 0 while paused.
    double timeScale() const { return paused_ ? 0 : speed_; }
    /// Pauses, and asks the loop for one tick.
    void requestStep();
    /// How many single ticks have been asked for since the last call. The loop runs them, with the buttons held.
    int takeSteps();

    /// Starts the run again, with the edits that are in force.
    void reset();
    /// Starts a run in another room. A reset then keeps what the player brought, and renews the room.
    void enter(const Content& content, Setup setup);
    /// How often it has been reset, so that whatever remembers the run knows when to forget it.
    int resets() const { return resets_; }

    /// The values as the designer has typed them, good or not. Change values, not lists, then call `commit`.
    Data& draft() { return draft_; }
    /// Puts each valid change of the draft in force at once. The others keep their last good values.
    std::vector<Edit> commit();
    /// Drops the changes that `commit` refused.
    void discardRefused();
    /// The draft's errors and warnings.
    std::span<const Problem> problems() const { return problems_; }

    static constexpr Range speeds{0.05, 2};

private:
    Content original_;
    Setup setup_;
    Simulation simulation_;
    Data draft_;
    std::vector<Problem> problems_;
    bool paused_ = false;
    double speed_ = 1;
    int steps_ = 0;
    int resets_ = 0;
};

} // namespace ledgehound
