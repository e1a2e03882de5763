#include <ledgehound/overlay/panels/profiler_panel.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr int profilerAveragingFrameCount = 30;

} // namespace

void ProfilerPanel::draw() {
    profiler_.record(true);
    if (++framesInCurrentBatch_ == profilerAveragingFrameCount) {
        displayedEntries_.assign(profiler_.entries().begin(), profiler_.entries().end());
        profiler_.resetTotals();
        framesInCurrentBatch_ = 0;
    }
    if (displayedEntries_.empty()) return drawUiText("Measuring...", ui_colors::dim);
    if (!ImGui::BeginTable("timing", 4, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Scope", ImGuiTableColumnFlags_WidthFixed, em(11));
    ImGui::TableSetupColumn("ms a frame");
    ImGui::TableSetupColumn("Calls");
    ImGui::TableSetupColumn("Share of 1/60 s", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableHeadersRow();
    drawChildScopeRows(-1, 0);
    ImGui::EndTable();
}

void ProfilerPanel::drawChildScopeRows(int parent, int depth) const {
    for (std::size_t index = 0; index < displayedEntries_.size(); ++index) {
        const Profiler::Entry& entry = displayedEntries_[index];
        if (entry.parent != parent || entry.calls == 0) continue;
        const double seconds = std::chrono::duration<double>(entry.total).count() / profilerAveragingFrameCount;
        ImGui::TableNextColumn();
        drawUiText(fmt::format("{:{}}{}", "", 3 * depth, entry.name), depth == 0 ? ui_colors::text : ui_colors::dim);
        ImGui::TableNextColumn();
        drawUiText(fmt::format("{:.3f}", 1000 * seconds));
        ImGui::TableNextColumn();
        drawUiText(fmt::format("{:.1f}", static_cast<double>(entry.calls) / profilerAveragingFrameCount),
                   ui_colors::dim);
        ImGui::TableNextColumn();
        ImGui::ProgressBar(static_cast<float>(seconds / secondsPerTick), {-1, ImGui::GetTextLineHeight()}, "");
        drawChildScopeRows(static_cast<int>(index), depth + 1);
    }
}

} // namespace ledgehound
