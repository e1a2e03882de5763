#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/debug/timeline_tracks.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/panels/stateless_panels.hpp>

#include <SDL_scancode.h>
#include <fmt/format.h>

namespace ledgehound {
namespace {

/// A button that a key also presses.
struct PlaybackButton {
    const char* label;
    SDL_Scancode key;
    const char* help;
    float width = 4;
    bool repeats = false;

    bool pressed(bool enabled = true) const {
        ImGui::BeginDisabled(!enabled);
        ImGui::PushButtonRepeat(repeats);
        const bool clicked = ImGui::Button(label, {em(width), 0});
        ImGui::PopButtonRepeat();
        ImGui::EndDisabled();
        drawLastWidgetTooltip(help);
        ImGui::SameLine(0, em(0.2F));
        return enabled && (clicked || wasShortcutPressed(key, repeats ? KeyRepeat::Allowed : KeyRepeat::Ignored));
    }
};

void seekToHitOrigin(const std::optional<PlayerHitCause>& hitOrigin, EditorSession& session,
                     EditorSelection& selection) {
    if (!hitOrigin) return;
    session.seek(hitOrigin->tick);
    logInfo(fmt::format("wound to tick {}, where a hit on the player begins", hitOrigin->tick));
    if (const Enemy* const enemy = session.simulation().state().find(hitOrigin->actor))
        selection.inspectAbility(*enemy, hitOrigin->ability);
}

void drawPlaybackButtons(EditorSession& session, EditorSelection& selection) {
    const History& history = session.history();
    const bool past = history.now() < history.lastTick();
    if (PlaybackButton{"← Hit", SDL_SCANCODE_LEFTBRACKET, "Back to where the last hit on the player began.  [", 3.2F}
            .pressed())
        seekToHitOrigin(findPreviousPlayerHit(history), session, selection);
    if (PlaybackButton{"←", SDL_SCANCODE_COMMA, "One tick back.  Comma", 2, true}.pressed(history.now() >
                                                                                          history.firstTick()))
        session.seek(history.now() - 1);
    const char* const help = past ? "Play on from here yourself. What came after is forgotten.  P" : "P";
    if (PlaybackButton{session.paused() ? "Resume###pause" : "Pause###pause", SDL_SCANCODE_P, help, 4.4F}.pressed())
        session.setPaused(!session.paused());
    if (PlaybackButton{"→", SDL_SCANCODE_PERIOD, "One tick on.  Full stop", 2, true}.pressed()) {
        if (past)
            session.seek(history.now() + 1);
        else
            session.requestStep();
    }
    if (PlaybackButton{"Hit →", SDL_SCANCODE_RIGHTBRACKET, "On to where the next hit begins.  ]", 3.2F}.pressed(past))
        seekToHitOrigin(findNextPlayerHit(history), session, selection);
    if (PlaybackButton{"Rerun", SDL_SCANCODE_R,
                       "Plays on with the recorded input and your edits. Press a button to take over.  R"}
            .pressed(past))
        session.startInputReplay();
    if (PlaybackButton{"Reset", SDL_SCANCODE_UNKNOWN, "Starts the room again, and keeps your edits.  F5"}.pressed())
        session.reset();
}

void drawSpeedButtons(EditorSession& session) {
    ImGui::Dummy({em(0.4F), 0});
    for (const double speed : {0.1, 0.25, 0.5, 1.0}) {
        ImGui::SameLine(0, em(0.2F));
        if (drawToggleButton(fmt::format("{}×", speed).c_str(), session.speed() == speed, em(2.9F)))
            session.setSpeed(speed);
    }
}

void drawPlaybackTime(const EditorSession& session) {
    const History& history = session.history();
    std::string words = fmt::format("tick {}  ·  {:.2f} s", history.now(), secondsIn(history.now()));
    if (history.now() < history.lastTick())
        words += fmt::format("  ·  {:.1f} s back", secondsIn(history.lastTick() - history.now()));
    const float start = ImGui::GetWindowContentRegionMax().x - ImGui::CalcTextSize(words.c_str()).x;
    ImGui::SameLine(std::max(start, ImGui::GetItemRectMax().x + em(1)));
    drawUiText(words, session.paused() ? ui_colors::warning : ui_colors::dim);
}

void beginPlaybackPanel(const Box& area) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{ImGui::GetStyle().WindowPadding.x, std::floor(em(0.3F))});
    beginPanel("Transport", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
}

} // namespace

bool drawPreviewBar(const Box& area, StagePreview& preview) {
    beginPlaybackPanel(area);
    EditorSession& session = preview.session();
    const bool goesBack =
        preview.subject() == StagePreview::Subject::Finding &&
        PlaybackButton{"Back to the run", SDL_SCANCODE_ESCAPE, "It is where you left it.  Esc", 8}.pressed();
    if (PlaybackButton{"←", SDL_SCANCODE_COMMA, "One frame back.  Comma", 2, true}.pressed())
        preview.seek(preview.now() - 1);
    if (PlaybackButton{session.paused() ? "Play###pause" : "Pause###pause", SDL_SCANCODE_P, "P", 4.4F}.pressed())
        session.setPaused(!session.paused());
    if (PlaybackButton{"→", SDL_SCANCODE_PERIOD, "One frame on.  Full stop", 2, true}.pressed())
        preview.seek(preview.now() + 1);
    drawSpeedButtons(session);
    ImGui::SameLine(0, em(0.8F));
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (Tick tick = preview.now();
        ImGui::SliderInt("##tick", &tick, preview.firstTick(), preview.lastTick(),
                         fmt::format("{:.2f} s", secondsIn(tick)).c_str(), ImGuiSliderFlags_NoInput))
        preview.seek(tick);
    ImGui::End();
    return goesBack;
}

void drawPlaybackBar(const Box& area, EditorSession& session, EditorSelection& selection) {
    beginPlaybackPanel(area);
    drawPlaybackButtons(session, selection);
    drawSpeedButtons(session);

    ImGui::SameLine(0, em(0.8F));
    bool god = session.simulation().state().player.god;
    if (ImGui::Checkbox("Invulnerable", &god)) session.apply(SetGodMode{god});
    drawLastWidgetTooltip("The player takes no damage and no knockback.");

    drawPlaybackTime(session);
    ImGui::End();
}

} // namespace ledgehound
