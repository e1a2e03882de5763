#include <ledgehound/overlay/panels/panels.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

void drawSpeed(Bench& bench) {
    ImGui::AlignTextToFramePadding();
    write("Speed", ink::dim);
    for (const double speed : {0.1, 0.25, 0.5, 1.0}) {
        const ImGuiCol look = bench.speed() == speed ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg;
        ImGui::SameLine(0, em(0.2F));
        ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(look));
        if (ImGui::Button(fmt::format("{}×", speed).c_str(), {em(3), 0})) bench.setSpeed(speed);
        ImGui::PopStyleColor();
    }
}

void drawClock(const Bench& bench) {
    const Tick tick = bench.simulation().state().tick;
    ImGui::SameLine(std::max(ImGui::GetWindowWidth() - em(14), ImGui::GetItemRectMax().x + em(1)));
    write(fmt::format("{}tick {}  ·  {:.1f} s", bench.paused() ? "Paused at " : "", tick, secondsIn(tick)),
          bench.paused() ? ink::warning : ink::dim);
}

} // namespace

void drawTransport(const Box& area, Bench& bench) {
    beginPanel("Transport", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const ImVec2 size{em(4.4F), 0};
    if (ImGui::Button(bench.paused() ? "Resume###pause" : "Pause###pause", size)) bench.setPaused(!bench.paused());
    explain("Edits still take effect while it is paused.");

    ImGui::SameLine();
    ImGui::PushButtonRepeat(true);
    if (ImGui::Button("Step", size)) bench.requestStep();
    ImGui::PopButtonRepeat();
    explain("Runs one tick. Hold it to keep stepping.");

    ImGui::SameLine();
    if (ImGui::Button("Reset", size)) bench.reset();
    explain("Starts the room again, and keeps your edits.");

    ImGui::SameLine(0, em(1.5F));
    drawSpeed(bench);

    ImGui::SameLine(0, em(1.5F));
    bool god = bench.simulation().state().player.god;
    if (ImGui::Checkbox("Invulnerable", &god)) bench.simulation().apply(SetGod{god});
    explain("The player takes no damage and no knockback.");

    drawClock(bench);
    ImGui::End();
}

} // namespace ledgehound
