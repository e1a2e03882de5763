#include <ledgehound/editor/text_search.hpp>
#include <ledgehound/overlay/properties/property_grid.hpp>
#include <ledgehound/overlay/properties/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr auto mainAbilityKeys = names("range_radius", "windup", "active", "recovery", "cooldown", "damage");
/// With more, each starts folded.
constexpr std::size_t maxOpenAbilities = 3;

std::string joinPath(std::string_view outer, std::string_view inner) {
    return outer.empty() ? std::string{inner} : fmt::format("{}.{}", outer, inner);
}

std::string fieldTooltipText(const Field& field, const std::string& path) {
    const FieldInfo& info = field.info;
    std::string help = fmt::format("{}\n\n{}", info.help, path);
    if (info.min < info.max) help += fmt::format("\n{} to {} {}", info.min, info.max, info.unit);
    if (std::holds_alternative<Number*>(field.ref)) help += "\nRight-click the value for a range or a formula.";
    return help;
}

float measureButtonWidth(const char* label) {
    return ImGui::CalcTextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x + ImGui::GetStyle().ItemSpacing.x;
}

/// The numbered items of a room have names too.
bool namesItem(const Field& field, const FieldTableList& list) {
    return field.key == (list.nameKey.empty() ? "name" : list.nameKey);
}

} // namespace

const DataOptions& PropertyGrid::files() const {
    static const DataOptions builtIn;
    return documentSync ? documentSync->data().options() : builtIn;
}

std::string PropertyGrid::wholePath(std::string_view path) const { return joinPath(owner, path); }

const DataChange* PropertyGrid::findChange(std::string_view path) const {
    if (!documentSync) return nullptr;
    const std::span<const DataChange> changes = documentSync->changes();
    const auto found = std::ranges::find(changes, wholePath(path), &DataChange::path);
    return found == changes.end() ? nullptr : &*found;
}

void PropertyGrid::drawRevertButtonFor(const DataChange& change, std::string_view help) {
    if (drawRevertButton()) changeToRevert = change;
    drawLastWidgetTooltip(help);
}

void PropertyGrid::drawFieldLabel(const Field& field, const std::string& path) {
    const std::string whole = wholePath(path);
    const bool isChanged = findChange(path) != nullptr;
    const auto parent = documentSync && !isChanged
                            ? documentSync->data().inheritance().findParentThatGives(owner, whole)
                            : std::nullopt;
    Color color = isChanged ? ui_colors::accent : parent ? ui_colors::dim : ui_colors::text;
    if (const auto problem = std::ranges::find(problems, whole, &ValidationProblem::path); problem != problems.end())
        color = problem->severity == Severity::Error ? ui_colors::error : ui_colors::warning;
    ImGui::AlignTextToFramePadding();
    drawUiText(fmt::format("{}{}", isChanged ? "• " : parent ? "↑ " : "", field.key), color);
    if (!ImGui::IsItemHovered()) return;
    const std::string origin = isChanged ? "\nSaved as " + documentSync->savedValue(whole)
                               : parent  ? fmt::format("\nInherited from {}", *parent)
                                         : "";
    drawLastWidgetTooltip(fieldTooltipText(field, whole) + origin);
}

void PropertyGrid::drawItemName(const Field& field, const ListItemRef& item) {
    const auto findError = [&](const std::string& name) -> std::optional<std::string> {
        if (!item.list.nameKey.empty() && (name.empty() || name.find_first_of(". =") != std::string::npos))
            return "a name is one word, with no dot";
        for (std::size_t index = 0; index < item.list.size() && !name.empty(); ++index)
            if (const FieldTable other = item.list.at(index);
                *std::get<std::string*>(findByKey(other.fields, field.key)->ref) == name)
                return fmt::format("another {} has that name", item.list.key);
        return findRenameError(scope, item.path(), name,
                               documentSync ? documentSync->data().inheritance() : EnemyInheritance{});
    };
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (auto name = nameField.draw(*std::get<std::string*>(field.ref), findError))
        listEdit = {ListEdit::Kind::Rename, item, field, std::move(*name)};
}

void PropertyGrid::drawFieldRow(const Field& field, const std::string& path, const std::optional<ListItemRef>& item) {
    const DataChange* const change = findChange(path);
    ImGui::PushID(std::string{field.key}.c_str());
    ImGui::TableNextColumn();
    drawFieldLabel(field, path);

    ImGui::TableNextColumn();
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float spare = change ? ImGui::GetFrameHeight() + gap : 0;
    ImGui::BeginGroup();
    if (item && namesItem(field, item->list))
        drawItemName(field, *item);
    else
        changed |=
            ReferencePicker::suits(field) ? picker.draw(field, scope, files(), spare) : drawFieldWidget(field, spare);
    ImGui::EndGroup();
    textEditFinished |= ImGui::IsItemDeactivated();
    if (change) {
        ImGui::SameLine(0, gap);
        drawRevertButtonFor(*change, "Revert to " + documentSync->savedValue(change->path));
    }

    ImGui::TableNextColumn();
    drawUiText(field.info.unit, ui_colors::dim);
    ImGui::PopID();
}

std::vector<const Field*> PropertyGrid::findShownFields(const FieldTable& table, const std::string& path) const {
    std::vector<const Field*> shown;
    for (const Field& field : table.fields)
        if (field.info.applies && (query.empty() || matchesSearch(wholePath(joinPath(path, field.key)), query)))
            shown.push_back(&field);
    return shown;
}

void PropertyGrid::drawFields(std::span<const Field* const> fields, const std::string& path,
                              const std::optional<ListItemRef>& item) {
    shownFieldCount += static_cast<int>(fields.size());
    if (fields.empty() || !ImGui::BeginTable("fields", 3)) return;
    ImGui::TableSetupColumn("key", ImGuiTableColumnFlags_WidthFixed, em(7.5F));
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("unit", ImGuiTableColumnFlags_WidthFixed, em(2.8F));
    for (const Field* const field : fields) drawFieldRow(*field, joinPath(path, field->key), item);
    ImGui::EndTable();
}

void PropertyGrid::drawItemButtons(const FieldTable& table, const ListItemRef& item) {
    const float addWidth = table.lists.empty() ? 0 : measureButtonWidth("Add");
    ImGui::SameLine(ImGui::GetContentRegionMax().x - addWidth - measureButtonWidth("Copy") - measureButtonWidth("×") +
                    em(0.4F));
    if (!table.lists.empty()) {
        drawAddMenu("Add", table, item.path());
        ImGui::SameLine();
    }
    if (ImGui::Button("Copy")) listEdit = {ListEdit::Kind::Copy, item};
    drawLastWidgetTooltip(fmt::format("Add a duplicate of this {}", item.list.key));
    ImGui::SameLine();
    if (ImGui::Button("×")) listEdit = {ListEdit::Kind::Remove, item};
    drawLastWidgetTooltip(fmt::format("Remove this {}", item.list.key));
}

void PropertyGrid::drawAddMenu(const char* label, const FieldTable& table, const std::string& path) {
    if (ImGui::Button(label)) ImGui::OpenPopup("##add");
    if (!ImGui::BeginPopup("##add")) return;
    for (const FieldTableList& list : table.lists)
        if (ImGui::MenuItem(std::string{list.key}.c_str(), nullptr, false, list.size() < list.capacity))
            listEdit = {ListEdit::Kind::Add, {list, 0, joinPath(path, list.key)}};
    ImGui::EndPopup();
}

void PropertyGrid::drawSection(const FieldTable& table, const std::string& path, Detail detail,
                               const std::optional<ListItemRef>& item) {
    const std::string name =
        item ? fmt::format("{}  {}", item->list.key, item->list.nameAt(item->index)) : std::string{table.key};
    const std::string title = findChange(path) ? fmt::format("• {} (new)", name) : name;
    std::vector<const Field*> fields = findShownFields(table, path);
    // A search opens every section that has a match.
    if (!query.empty() || fields.empty()) {
        if (!fields.empty()) drawUiText(title, ui_colors::dim);
        return drawContents(table, path, item);
    }

    const bool hasChange = documentSync && std::ranges::any_of(documentSync->changes(),
                                                               [whole = wholePath(path)](const DataChange& change) {
                                                                   return isDataPathWithin(change.path, whole);
                                                               });
    const float left = ImGui::GetCursorPosX();
    // The title is drawn separately, because ImGui would treat ## in a name as the end of the label.
    const bool open =
        ImGui::CollapsingHeader("###section", (detail == Detail::Folded ? 0 : ImGuiTreeNodeFlags_DefaultOpen) |
                                                  ImGuiTreeNodeFlags_AllowItemOverlap);
    ImGui::SameLine(left + em(1) + 3 * ImGui::GetStyle().FramePadding.x);
    drawUiText(title, hasChange ? ui_colors::accent : ui_colors::text);
    if (item) {
        ImGui::SameLine(ImGui::GetContentRegionMax().x - measureButtonWidth("Select") + em(0.4F));
        if (ImGui::Button("Select")) itemToSelect = path;
        drawLastWidgetTooltip("Shows all its keys, with buttons to copy and remove it.");
    }
    if (!open) return;
    if (detail != Detail::MainKeys) return drawContents(table, path, item);
    std::erase_if(fields, [](const Field* field) { return std::ranges::count(mainAbilityKeys, field->key) == 0; });
    drawFields(fields, path, item);
}

void PropertyGrid::drawRemovedListItems(const std::string& listPath) {
    if (!documentSync) return;
    for (const DataChange& change : documentSync->changes()) {
        if (change.kind != DataChange::Kind::Removed ||
            change.path.substr(0, change.path.rfind('.')) != wholePath(listPath) || !matchesSearch(change.path, query))
            continue;
        ImGui::PushID(change.path.c_str());
        drawRevertButtonFor(change, "Bring it back");
        ImGui::SameLine();
        drawUiText(fmt::format("{} was removed", change.path.substr(change.owner.size() + 1)), ui_colors::accent);
        ImGui::PopID();
    }
}

void PropertyGrid::drawList(const FieldTableList& list, const std::string& path, Detail detail) {
    for (ListItemRef item{list, 0, joinPath(path, list.key)}; item.index < list.size(); ++item.index) {
        // By its index, because its name may change.
        ImGui::PushID(fmt::format("{}{}", list.key, item.index).c_str());
        drawSection(list.at(item.index), item.path(), detail, item);
        ImGui::PopID();
    }
    drawRemovedListItems(joinPath(path, list.key));
}

void PropertyGrid::drawContents(const FieldTable& table, const std::string& path,
                                const std::optional<ListItemRef>& item) {
    drawFields(findShownFields(table, path), path, item);
    for (const FieldTable& child : table.tables) {
        ImGui::PushID(std::string{child.key}.c_str());
        drawSection(child, joinPath(path, child.key),
                    path.empty() && child.key == "move" ? Detail::AllKeys : Detail::Folded);
        ImGui::PopID();
    }
    for (const FieldTableList& list : table.lists) drawList(list, path, Detail::Folded);
}

void PropertyGrid::drawOwner(const FieldTable& table) {
    FieldTable rest = table;
    if (const FieldTableList* const abilities = findByKey(table.lists, "ability")) {
        drawList(*abilities, "", abilities->size() <= maxOpenAbilities ? Detail::MainKeys : Detail::Folded);
        rest.lists.erase(rest.lists.begin() + (abilities - table.lists.data()));
    }
    std::ranges::stable_partition(rest.tables, [](const FieldTable& child) { return child.key == "move"; });
    drawContents(rest, "");
}

} // namespace ledgehound
