#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/io/replay/replay_file.hpp>

namespace ledgehound {

/// Plays a replay's runs in an editor session one after another, and checks each tick against the recording.
class ReplayPlayer {
public:
    /// `replay` must have a run, and outlive it.
    ReplayPlayer(const Replay& replay, EditorSession& session);

    /// Call after each tick.
    void observe(EditorSession& session);
    bool hasDesynced() const { return desyncTick_.has_value(); }
    std::string statusMessage(const EditorSession& session) const;

private:
    const Replay* replay_;
    std::size_t runIndex_ = 0;
    std::optional<Tick> desyncTick_;
};

} // namespace ledgehound
