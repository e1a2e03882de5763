#include <ledgehound/editor/text_search.hpp>
#include <ledgehound/overlay/panels/property_grid.hpp>
#include <ledgehound/overlay/panels/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

std::string fieldTooltipText(const Field& field, const std::string& path) {
    const FieldInfo& info = field.info;
    std::string help = fmt::format("{}\n\n{}", info.help, path);
    if (info.min < info.max) help += fmt::format("\n{} to {} {}", info.min, info.max, info.unit);
    return help;
}

float measureButtonWidth(const char* label) {
    return ImGui::CalcTextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x + ImGui::GetStyle().ItemSpacing.x;
}

} // namespace

const DataChange* PropertyGrid::findChange(std::string_view path) const {
    if (!documentSync) return nullptr;
    const std::span<const DataChange> changes = documentSync->changes();
    const auto found = std::ranges::find(changes, path, &DataChange::path);
    return found == changes.end() ? nullptr : &*found;
}

void PropertyGrid::drawRevertButtonFor(const DataChange& change, std::string_view help) {
    if (drawRevertButton()) changeToRevert = change;
    drawLastWidgetTooltip(help);
}

void PropertyGrid::drawFieldRow(const Field& field, const std::string& path) {
    const std::string key{field.key};
    const DataChange* const change = findChange(path);
    const std::string saved = change ? documentSync->savedValue(path) : "";
    Color color = change ? ui_colors::accent : ui_colors::text;
    if (const auto problem = std::ranges::find(problems, path, &ValidationProblem::path); problem != problems.end())
        color = problem->severity == Severity::Error ? ui_colors::error : ui_colors::warning;

    ImGui::PushID(key.c_str());
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    drawUiText(change ? "• " + key : key, color);
    if (ImGui::IsItemHovered())
        drawLastWidgetTooltip(fieldTooltipText(field, path) + (change ? "\nSaved as " + saved : ""));
    ImGui::TableNextColumn();
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    ImGui::BeginGroup();
    changed |= drawFieldWidget(field, change ? ImGui::GetFrameHeight() + gap : 0);
    ImGui::EndGroup();
    textEditFinished |= ImGui::IsItemDeactivated();
    if (change) {
        ImGui::SameLine(0, gap);
        drawRevertButtonFor(*change, "Revert to " + saved);
    }
    ImGui::TableNextColumn();
    drawUiText(field.info.unit, ui_colors::dim);
    ImGui::PopID();
}

/// True if the section is open. A search opens every section that has a match.
bool PropertyGrid::drawSectionHeader(const std::string& title, const std::string& path,
                                     std::optional<std::size_t> ability) {
    const std::string marked = findChange(path) ? fmt::format("• {} (new)", title) : title;
    if (!query.empty()) {
        drawUiText(marked, ui_colors::dim);
        return true;
    }
    if (path == scrollTargetSectionPath) ImGui::SetNextItemOpen(true);
    const float left = ImGui::GetCursorPosX();
    // The title is drawn separately, because ImGui would treat ## in a name as the end of the label.
    const bool open =
        ImGui::CollapsingHeader("###section", ImGuiTreeNodeFlags_DefaultOpen | ImGuiTreeNodeFlags_AllowItemOverlap);
    if (path == scrollTargetSectionPath) ImGui::SetScrollHereY(0);
    ImGui::SameLine(left + em(1) + 3 * ImGui::GetStyle().FramePadding.x);
    drawUiText(marked);
    if (!ability) return open;
    ImGui::SameLine(ImGui::GetContentRegionMax().x - measureButtonWidth("Copy") - measureButtonWidth("Remove") +
                    em(0.4F));
    if (ImGui::Button("Copy")) abilityIndexToDuplicate = ability;
    drawLastWidgetTooltip("Add a duplicate of this ability");
    ImGui::SameLine();
    if (ImGui::Button("Remove")) abilityIndexToRemove = ability;
    return open;
}

void PropertyGrid::drawRemovedListItems(const std::string& listPath) {
    if (!documentSync) return;
    for (const DataChange& change : documentSync->changes()) {
        if (change.kind != DataChange::Kind::Removed || !isDataPathWithin(change.path, listPath) ||
            !matchesSearch(change.path, query))
            continue;
        ImGui::PushID(change.path.c_str());
        drawRevertButtonFor(change, "Bring it back");
        ImGui::SameLine();
        drawUiText(fmt::format("{} was removed", change.path.substr(change.owner.size() + 1)), ui_colors::accent);
        ImGui::PopID();
    }
}

void PropertyGrid::drawSection(const FieldTable& table, const std::string& title, const std::string& path,
                               std::optional<std::size_t> ability) {
    std::vector<std::pair<const Field*, std::string>> shown;
    for (const Field& field : table.fields)
        if (std::string full = fmt::format("{}.{}", path, field.key); matchesSearch(full, query))
            shown.emplace_back(&field, std::move(full));
    searchMatchCount += static_cast<int>(shown.size());
    if (!shown.empty() && drawSectionHeader(title, path, ability) && ImGui::BeginTable("fields", 3)) {
        ImGui::TableSetupColumn("key", ImGuiTableColumnFlags_WidthFixed, em(8.6F));
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("unit", ImGuiTableColumnFlags_WidthFixed, em(2.8F));
        for (const auto& [field, full] : shown) drawFieldRow(*field, full);
        ImGui::EndTable();
    }

    for (const FieldTable& child : table.tables) {
        const std::string key{child.key};
        ImGui::PushID(key.c_str());
        drawSection(child, key, fmt::format("{}.{}", path, key));
        ImGui::PopID();
    }
    // The ImGui id is the index, because the name may be being edited.
    for (const FieldTableList& list : table.lists) {
        const std::string listPath = fmt::format("{}.{}", path, list.key);
        for (std::size_t index = 0; index < list.size(); ++index) {
            const std::string name = list.nameAt(index);
            ImGui::PushID(fmt::format("{}{}", list.key, index).c_str());
            drawSection(list.at(index), fmt::format("{}  {}", list.key, name), fmt::format("{}.{}", listPath, name),
                        list.key == "ability" ? std::optional{index} : std::nullopt);
            ImGui::PopID();
        }
        drawRemovedListItems(listPath);
    }
}

} // namespace ledgehound
