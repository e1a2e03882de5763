#pragma once

#include <ledgehound/editor/background_job.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/lab/fair/fairness.hpp>

namespace ledgehound {

/// Judges an enemy again after each edit, in the background: roughly at first, and then in full.
class LiveFairness {
public:
    struct Question {
        std::string enemy;
        /// Empty for all.
        std::string attack;
        double humanReactionSeconds = FairnessOptions{}.humanReactionSeconds;
        /// In the session's room, rather than on a plain floor.
        bool inRoom = false;

        bool operator==(const Question&) const = default;
    };
    enum class Pass : std::uint8_t { First, Full, Fixes };

    /// Call once a frame. It never waits.
    void update(const EditorSession& session, const Question& question);
    /// No pass may be running.
    void start(const EditorSession& session, Pass pass);

    BackgroundJob<FairnessResult>& job() { return job_; }
    const std::optional<FairnessResult>& result() const { return job_.result(); }
    /// The result is of a full pass on the latest edits.
    bool isFinal() const { return isFinal_; }

private:
    BackgroundJob<FairnessResult> job_;
    Question question_;
    Pass pass_ = Pass::Full;
    std::optional<int> revisionAtStart_;
    bool isFinal_ = false;
};

/// Makes the change as an undo step. False if the data no longer has that key.
bool applyFairnessFix(EditorSession& session, const FairnessFix& fix);

} // namespace ledgehound
