#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/editor/text_search.hpp>
#include <ledgehound/overlay/panels/property_grid.hpp>
#include <ledgehound/overlay/panels/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ledgehound {
namespace {

std::string fieldTooltipText(const Field& field, const std::string& path) {
    const FieldInfo& info = field.info;
    std::string help = fmt::format("{}\n\n{}", info.help, path);
    if (info.min < info.max) help += fmt::format("\n{} to {} {}", info.min, info.max, info.unit);
    if (std::holds_alternative<Number*>(field.ref)) help += "\nRight-click the value for a range or a formula.";
    return help;
}

/// One that none of the first `count` items has.
std::string makeUnusedItemName(const FieldTableList& list, std::size_t count, const std::string& stem) {
    std::set<std::string> taken;
    for (std::size_t index = 0; index < count; ++index) taken.insert(list.nameAt(index));
    std::string name = stem;
    for (int number = 2; taken.contains(name); ++number) name = fmt::format("{}_{}", stem, number);
    return name;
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
bool PropertyGrid::drawSectionHeader(const std::string& title, const std::string& path, const FieldTable& table,
                                     const std::optional<ListEdit>& item) {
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
    if (!item) return open;
    const auto request = [&](ListEdit::Kind kind) { listEdit = {kind, item->list, item->index, item->listPath}; };
    const float addWidth = table.lists.empty() ? 0 : measureButtonWidth("Add");
    ImGui::SameLine(ImGui::GetContentRegionMax().x - addWidth - measureButtonWidth("Copy") - measureButtonWidth("×") +
                    em(0.4F));
    if (!table.lists.empty()) {
        drawAddMenu("Add", table, path);
        ImGui::SameLine();
    }
    if (ImGui::Button("Copy") && item->list.size() < item->list.capacity) request(ListEdit::Kind::Copy);
    drawLastWidgetTooltip(fmt::format("Add a duplicate of this {}", item->list.key));
    ImGui::SameLine();
    if (ImGui::Button("×")) request(ListEdit::Kind::Remove);
    drawLastWidgetTooltip(fmt::format("Remove this {}", item->list.key));
    return open;
}

void PropertyGrid::drawAddMenu(const char* label, const FieldTable& table, const std::string& path) {
    if (ImGui::Button(label)) ImGui::OpenPopup("##add");
    if (!ImGui::BeginPopup("##add")) return;
    for (const FieldTableList& list : table.lists)
        if (ImGui::MenuItem(std::string{list.key}.c_str(), nullptr, false, list.size() < list.capacity))
            listEdit = {ListEdit::Kind::Add, list, 0, fmt::format("{}.{}", path, list.key)};
    ImGui::EndPopup();
}

std::string PropertyGrid::applyListEdit() {
    if (!listEdit) return {};
    const auto [kind, list, index, listPath] = *std::exchange(listEdit, std::nullopt);
    changed = true;
    if (kind == ListEdit::Kind::Remove) {
        eraseListItem(list, index);
        return {};
    }
    const std::size_t added = list.size();
    list.resize(added + 1);
    const FieldTable item = list.at(added);
    if (kind == ListEdit::Kind::Copy) copyTableValues(list.at(index), item);
    if (const Field* const nameField = findByKey(item.fields, list.nameKey)) {
        const std::string stem = kind == ListEdit::Kind::Copy
                                     ? list.nameAt(index)
                                     : std::string{list.key == "ability" ? "attack" : list.key};
        setFieldValue(*nameField, makeUnusedItemName(list, added, stem));
    }
    return fmt::format("{}.{}", listPath, list.nameAt(added));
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
                               const std::optional<ListEdit>& item) {
    std::vector<std::pair<const Field*, std::string>> shown;
    for (const Field& field : table.fields)
        if (std::string full = fmt::format("{}.{}", path, field.key); field.info.applies && matchesSearch(full, query))
            shown.emplace_back(&field, std::move(full));
    searchMatchCount += static_cast<int>(shown.size());
    const bool open = shown.empty() || drawSectionHeader(title, path, table, item);
    if (!open && item) return;
    if (!shown.empty() && open && ImGui::BeginTable("fields", 3)) {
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
            if (item) ImGui::Indent(em(0.5F));
            drawSection(list.at(index), fmt::format("{}  {}", list.key, name), fmt::format("{}.{}", listPath, name),
                        ListEdit{{}, list, index, listPath});
            if (item) ImGui::Unindent(em(0.5F));
            ImGui::PopID();
        }
        drawRemovedListItems(listPath);
    }
}

} // namespace ledgehound
