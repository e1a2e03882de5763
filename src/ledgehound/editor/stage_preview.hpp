#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/selection.hpp>

namespace ledgehound {

/// A recording that the stage plays over and over in place of the run, which waits meanwhile.
class StagePreview {
public:
    enum class Subject : std::uint8_t { Finding, Attack, Pattern };

    /// The ticks before `firstTick` are not shown.
    StagePreview(Subject subject, std::string title, const Recording& recording, Tick firstTick = 0);

    Subject subject() const { return subject_; }
    const std::string& title() const { return title_; }
    /// It may be paused, slowed and sought, but not edited.
    EditorSession& session() { return session_; }
    const EditorSession& session() const { return session_; }
    /// Of its own actors.
    EditorSelection& selection() { return selection_; }
    /// Differs between any two previews.
    int serialNumber() const { return serialNumber_; }

    Tick firstTick() const { return firstTick_; }
    Tick now() const { return session_.history().now(); }
    Tick lastTick() const { return lastTick_; }
    /// Pauses at the nearest tick that is shown.
    void seek(Tick tick) { session_.seek(std::clamp(tick, firstTick_, lastTick_)); }
    /// Runs a tick, or at the end goes back to the start.
    std::span<const Event> step(Buttons held);

    /// Plays once from the start, with the user's buttons for the player.
    void startRecordingInput();
    bool isRecordingInput() const { return isRecordingInput_; }
    /// Those buttons, once that is over.
    std::optional<std::vector<InputChange>> takeRecordedInput() { return std::exchange(recordedInput_, std::nullopt); }

    /// What the camera shows. Without it, the camera follows the player.
    std::optional<Box> framedArea;
    /// Other ticks, whose poses are shown faintly.
    std::vector<State> onionSkins;

private:
    void restart();

    Subject subject_;
    std::string title_;
    EditorSession session_;
    EditorSelection selection_;
    Tick firstTick_;
    Tick lastTick_;
    int serialNumber_;
    bool isRecordingInput_ = false;
    std::optional<std::vector<InputChange>> recordedInput_;
};

} // namespace ledgehound
