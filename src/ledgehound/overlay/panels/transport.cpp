#include <ledgehound/overlay/panels/panels.hpp>
#include <ledgehound/overlay/shortcuts.hpp>
#include <ledgehound/overlay/tracks.hpp>

#include <SDL_scancode.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace ledgehound {
namespace {

/// A button that a key also presses.
struct Control {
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
        explain(help);
        ImGui::SameLine(0, em(0.2F));
        return enabled && (clicked || shortcutPressed(key, repeats ? KeyRepeat::Counts : KeyRepeat::Ignored));
    }
};

void goTo(const std::optional<Culprit>& culprit, Bench& bench, Focus& focus) {
    if (!culprit) return;
    bench.seek(culprit->tick);
    spdlog::info("wound to tick {}, where a hit on the player begins", culprit->tick);
    if (const Enemy* const enemy = bench.simulation().state().find(culprit->actor)) focus.inspect(*enemy);
}

void drawControls(Bench& bench, Focus& focus) {
    const History& history = bench.history();
    const bool past = history.now() < history.last();
    if (Control{"← Hit", SDL_SCANCODE_LEFTBRACKET, "Back to where the last hit on the player began.  [", 3.2F}
            .pressed())
        goTo(previousHit(history), bench, focus);
    if (Control{"←", SDL_SCANCODE_COMMA, "One tick back.  Comma", 2, true}.pressed(history.now() > history.first()))
        bench.seek(history.now() - 1);
    const char* const help = past ? "Play on from here yourself. What came after is forgotten.  P" : "P";
    if (Control{bench.paused() ? "Resume###pause" : "Pause###pause", SDL_SCANCODE_P, help, 4.4F}.pressed())
        bench.setPaused(!bench.paused());
    if (Control{"→", SDL_SCANCODE_PERIOD, "One tick on.  Full stop", 2, true}.pressed()) {
        if (past)
            bench.seek(history.now() + 1);
        else
            bench.requestStep();
    }
    if (Control{"Hit →", SDL_SCANCODE_RIGHTBRACKET, "On to where the next hit begins.  ]", 3.2F}.pressed(past))
        goTo(nextHit(history), bench, focus);
    if (Control{"Rerun", SDL_SCANCODE_R,
                "Plays on with the recorded input and your edits. Press a button to take over.  R"}
            .pressed(past))
        bench.rerun();
    if (Control{"Reset", SDL_SCANCODE_UNKNOWN, "Starts the room again, and keeps your edits.  F5"}.pressed())
        bench.reset();
}

void drawSpeed(Bench& bench) {
    ImGui::Dummy({em(0.4F), 0});
    for (const double speed : {0.1, 0.25, 0.5, 1.0}) {
        const ImGuiCol look = bench.speed() == speed ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg;
        ImGui::SameLine(0, em(0.2F));
        ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(look));
        if (ImGui::Button(fmt::format("{}×", speed).c_str(), {em(2.9F), 0})) bench.setSpeed(speed);
        ImGui::PopStyleColor();
    }
}

void drawClock(const Bench& bench) {
    const History& history = bench.history();
    std::string words = fmt::format("tick {}  ·  {:.2f} s", history.now(), secondsIn(history.now()));
    if (history.now() < history.last())
        words += fmt::format("  ·  {:.1f} s back", secondsIn(history.last() - history.now()));
    const float start = ImGui::GetWindowContentRegionMax().x - ImGui::CalcTextSize(words.c_str()).x;
    ImGui::SameLine(std::max(start, ImGui::GetItemRectMax().x + em(1)));
    write(words, bench.paused() ? ink::warning : ink::dim);
}

} // namespace

void drawTransport(const Box& area, Bench& bench, Focus& focus) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{ImGui::GetStyle().WindowPadding.x, std::floor(em(0.4F))});
    beginPanel("Transport", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    drawControls(bench, focus);
    drawSpeed(bench);

    ImGui::SameLine(0, em(0.8F));
    bool god = bench.simulation().state().player.god;
    if (ImGui::Checkbox("Invulnerable", &god)) bench.apply(SetGod{god});
    explain("The player takes no damage and no knockback.");

    drawClock(bench);
    ImGui::End();
}

} // namespace ledgehound
