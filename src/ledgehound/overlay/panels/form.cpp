#include <ledgehound/overlay/panels/form.hpp>
#include <ledgehound/overlay/panels/widgets.hpp>
#include <ledgehound/overlay/search.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

std::string helpOf(const Field& field, const std::string& path) {
    const About& about = field.about;
    std::string help = fmt::format("{}\n\n{}", about.help, path);
    if (about.min < about.max) help += fmt::format("\n{} to {} {}", about.min, about.max, about.unit);
    return help;
}

float widthOfButton(const char* label) {
    return ImGui::CalcTextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x + ImGui::GetStyle().ItemSpacing.x;
}

} // namespace

const DataChange* Form::changeAt(std::string_view path) const {
    if (!keeper) return nullptr;
    const std::span<const DataChange> changes = keeper->changes();
    const auto found = std::ranges::find(changes, path, &DataChange::path);
    return found == changes.end() ? nullptr : &*found;
}

void Form::revertButton(const DataChange& change, std::string_view help) {
    if (drawRevertButton()) reverted = change;
    explain(help);
}

void Form::row(const Field& field, const std::string& path) {
    const std::string key{field.key};
    const DataChange* const change = changeAt(path);
    const std::string saved = change ? keeper->savedValue(path) : "";
    Color color = change ? ink::accent : ink::text;
    if (const auto problem = std::ranges::find(problems, path, &Problem::path); problem != problems.end())
        color = problem->severity == Severity::Error ? ink::error : ink::warning;

    ImGui::PushID(key.c_str());
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    write(change ? "• " + key : key, color);
    if (ImGui::IsItemHovered()) explain(helpOf(field, path) + (change ? "\nSaved as " + saved : ""));
    ImGui::TableNextColumn();
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    ImGui::BeginGroup();
    changed |= drawWidget(field, change ? ImGui::GetFrameHeight() + gap : 0);
    ImGui::EndGroup();
    finished |= ImGui::IsItemDeactivated();
    if (change) {
        ImGui::SameLine(0, gap);
        revertButton(*change, "Revert to " + saved);
    }
    ImGui::TableNextColumn();
    write(field.about.unit, ink::dim);
    ImGui::PopID();
}

/// True if the section is open. A search opens every section that has a match.
bool Form::heading(const std::string& title, const std::string& path, std::optional<std::size_t> ability) {
    const std::string marked = changeAt(path) ? fmt::format("• {} (new)", title) : title;
    if (!query.empty()) {
        write(marked, ink::dim);
        return true;
    }
    if (path == sought) ImGui::SetNextItemOpen(true);
    const float left = ImGui::GetCursorPosX();
    // The title is written apart, as ImGui would take a ## in a name for the end of a label.
    const bool open =
        ImGui::CollapsingHeader("###section", ImGuiTreeNodeFlags_DefaultOpen | ImGuiTreeNodeFlags_AllowItemOverlap);
    if (path == sought) ImGui::SetScrollHereY(0);
    ImGui::SameLine(left + em(1) + 3 * ImGui::GetStyle().FramePadding.x);
    write(marked);
    if (!ability) return open;
    ImGui::SameLine(ImGui::GetContentRegionMax().x - widthOfButton("Copy") - widthOfButton("Remove") + em(0.4F));
    if (ImGui::Button("Copy")) duplicated = ability;
    explain("Add a duplicate of this ability");
    ImGui::SameLine();
    if (ImGui::Button("Remove")) removed = ability;
    return open;
}

void Form::removedItems(const std::string& listPath) {
    if (!keeper) return;
    for (const DataChange& change : keeper->changes()) {
        if (change.kind != DataChange::Kind::Removed || !isWithin(change.path, listPath) ||
            !matches(change.path, query))
            continue;
        ImGui::PushID(change.path.c_str());
        revertButton(change, "Bring it back");
        ImGui::SameLine();
        write(fmt::format("{} was removed", change.path.substr(change.owner.size() + 1)), ink::accent);
        ImGui::PopID();
    }
}

void Form::section(const Table& table, const std::string& title, const std::string& path,
                   std::optional<std::size_t> ability) {
    std::vector<std::pair<const Field*, std::string>> shown;
    for (const Field& field : table.fields)
        if (std::string full = fmt::format("{}.{}", path, field.key); matches(full, query))
            shown.emplace_back(&field, std::move(full));
    matched += static_cast<int>(shown.size());
    if (!shown.empty() && heading(title, path, ability) && ImGui::BeginTable("fields", 3)) {
        ImGui::TableSetupColumn("key", ImGuiTableColumnFlags_WidthFixed, em(8.6F));
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("unit", ImGuiTableColumnFlags_WidthFixed, em(2.8F));
        for (const auto& [field, full] : shown) row(*field, full);
        ImGui::EndTable();
    }

    for (const Table& child : table.tables) {
        const std::string key{child.key};
        ImGui::PushID(key.c_str());
        section(child, key, fmt::format("{}.{}", path, key));
        ImGui::PopID();
    }
    // An item goes by its index, as its name may be what is being typed.
    for (const List& list : table.lists) {
        const std::string listPath = fmt::format("{}.{}", path, list.key);
        for (std::size_t index = 0; index < list.size(); ++index) {
            const std::string name = list.nameAt(index);
            ImGui::PushID(fmt::format("{}{}", list.key, index).c_str());
            section(list.at(index), fmt::format("{}  {}", list.key, name), fmt::format("{}.{}", listPath, name),
                    list.key == "ability" ? std::optional{index} : std::nullopt);
            ImGui::PopID();
        }
        removedItems(listPath);
    }
}

} // namespace ledgehound
