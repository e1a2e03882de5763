#include <ledgehound/overlay/panels/timing.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr int framesAveraged = 30;

} // namespace

void TimingPanel::draw() {
    profiler_.record(true);
    if (++frames_ == framesAveraged) {
        shown_.assign(profiler_.entries().begin(), profiler_.entries().end());
        profiler_.restart();
        frames_ = 0;
    }
    if (shown_.empty()) return write("Measuring...", ink::dim);
    if (!ImGui::BeginTable("timing", 4, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Scope", ImGuiTableColumnFlags_WidthFixed, em(11));
    ImGui::TableSetupColumn("ms a frame");
    ImGui::TableSetupColumn("Calls");
    ImGui::TableSetupColumn("Share of 1/60 s", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableHeadersRow();
    drawChildrenOf(-1, 0);
    ImGui::EndTable();
}

void TimingPanel::drawChildrenOf(int parent, int depth) const {
    for (std::size_t index = 0; index < shown_.size(); ++index) {
        const Profiler::Entry& entry = shown_[index];
        if (entry.parent != parent || entry.calls == 0) continue;
        const double seconds = std::chrono::duration<double>(entry.total).count() / framesAveraged;
        ImGui::TableNextColumn();
        write(fmt::format("{:{}}{}", "", 3 * depth, entry.name), depth == 0 ? ink::text : ink::dim);
        ImGui::TableNextColumn();
        write(fmt::format("{:.3f}", 1000 * seconds));
        ImGui::TableNextColumn();
        write(fmt::format("{:.1f}", static_cast<double>(entry.calls) / framesAveraged), ink::dim);
        ImGui::TableNextColumn();
        ImGui::ProgressBar(static_cast<float>(seconds / tickSeconds), {-1, ImGui::GetTextLineHeight()}, "");
        drawChildrenOf(static_cast<int>(index), depth + 1);
    }
}

} // namespace ledgehound
