#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/tools/room_items.hpp>
#include <ledgehound/editor/tree/node_help.hpp>
#include <ledgehound/editor/tree/tree_edits.hpp>
#include <ledgehound/overlay/overlay_settings.hpp>
#include <ledgehound/overlay/properties/property_grid.hpp>
#include <ledgehound/overlay/properties/tuning_panel.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace ledgehound {
namespace {

constexpr std::string_view roomOwnerName = "room";

std::string selectedOwnerName(const EditorContext& context) {
    return context.selection.isRoomSelected ? std::string{roomOwnerName}
                                            : nameOf(context.selection.tuningTarget, context.session.draft());
}

void drawOwnerCombo(const EditorContext& context) {
    const Data& data = context.session.draft();
    EditorSelection& selection = context.selection;
    ImGui::SetNextItemWidth(em(7));
    if (!ImGui::BeginCombo("##owner", selectedOwnerName(context).c_str(), ImGuiComboFlags_HeightLarge)) return;
    if (drawListRow("(this room)", selection.isRoomSelected)) selection.selectRoomItem({});
    for (const TunableOwner owner : listTunableOwners(data)) {
        if (!drawListRow(nameOf(owner, data), !selection.isRoomSelected && owner == selection.tuningTarget)) continue;
        owner.role == TunableOwner::Role::Enemy ? context.selectEnemy(nameOf(owner, data))
                                                : selection.selectForTuning(owner);
    }
    ImGui::EndCombo();
}

std::string findOuterItemPath(const ListItemRef& item) {
    const std::size_t dot = item.listPath.rfind('.');
    return item.listPath.substr(0, dot == std::string::npos ? 0 : dot);
}

void drawItemHeading(PropertyGrid& grid, const std::string& title, const std::string& outerPath) {
    if (ImGui::ArrowButton("##outer", ImGuiDir_Left)) grid.itemToSelect = outerPath;
    drawLastWidgetTooltip(fmt::format("Back to {}", outerPath.empty() ? grid.owner : outerPath));
    ImGui::SameLine();
    drawUiText(title, ui_colors::accent);
}

void drawFoldedTuningPanel(const Box& area, OverlaySettings& settings) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{em(0.2F), ImGui::GetStyle().WindowPadding.y});
    beginPanel("Folded tuning", area, ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
    if (ImGui::ArrowButton("##unfold", ImGuiDir_Left)) settings.toggleFolded(Panel::Tuning);
    drawLastWidgetTooltip("Unfold the Tune panel");
    ImGui::End();
}

} // namespace

void TuningPanel::draw(const Box& area, const EditorContext& context, OverlaySettings& settings) {
    if (settings.panels.folded.has(Panel::Tuning)) {
        endUndoStep(context.session);
        return drawFoldedTuningPanel(area, settings);
    }
    beginPanel("Tuning", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    drawOwnerCombo(context);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-measurePanelButtons() - ImGui::GetStyle().ItemSpacing.x);
    ImGui::InputTextWithHint("##search", "Search keys", &context.selection.keySearch,
                             ImGuiInputTextFlags_AutoSelectAll);
    drawPanelButtons(Panel::Tuning, settings);
    ImGui::Separator();
    drawKeys(context);
    drawProblems(context.session);
    ImGui::End();
}

void TuningPanel::drawKeys(const EditorContext& context) {
    EditorSession& session = context.session;
    EditorSelection& selection = context.selection;
    if (selection.isRoomSelected != editedRoom_.has_value()) endUndoStep(session);
    if (!selection.isRoomSelected || editedRoomRevision_ != session.revision()) {
        editedRoom_.reset();
        roomError_.reset();
    }
    if (selection.isRoomSelected && !editedRoom_) {
        editedRoom_ = session.committedContent().room();
        editedRoomRevision_ = session.revision();
    }

    Data& data = session.draft();
    const TunableOwner owner = editedRoom_ ? TunableOwner{} : selection.tuningTarget;
    const EnemyDef* const treeUser = owner.role == TunableOwner::Role::Tree
                                         ? findTreeUser(data.trees[owner.tree], data, context.selectedEnemyId())
                                         : nullptr;
    const Content content = session.committedContent();
    PropertyGrid grid{selectedOwnerName(context),
                      {data, content.room(), owner, treeUser},
                      picker_,
                      nameField_,
                      context.selection.keySearch,
                      session.problems(),
                      context.documentSync};
    ImGui::BeginChild("form", {0, session.problems().empty() && !roomError_ ? 0 : -em(7)});
    // Values of two owners must not share a widget, or text being typed would follow a click to another enemy.
    ImGui::PushID(grid.owner.c_str());
    drawSelectedPart(grid, editedRoom_ ? describe(*editedRoom_) : describe(owner, data), context);
    ImGui::PopID();
    if (grid.shownFieldCount == 0 && !context.selection.keySearch.empty())
        drawUiTextWrapped(fmt::format("No key of {} matches.", grid.owner), ui_colors::dim);
    ImGui::EndChild();

    applyListEdit(grid, context);
    if (grid.changed && owner.role == TunableOwner::Role::Tree) normalizeTree(data.trees[owner.tree]);
    if (grid.itemToSelect) selection.selectItem(*grid.itemToSelect);
    hasUncommittedEdit_ |= grid.changed;
    if (grid.textEditFinished || !ImGui::IsAnyItemActive())
        endUndoStep(session);
    else if (!ImGui::GetIO().WantTextInput)
        commit(session);
    if (context.documentSync && grid.changeToRevert) context.documentSync->revert(*grid.changeToRevert);
    context.remapSelection();
}

void TuningPanel::drawSelectedPart(PropertyGrid& grid, const FieldTable& table, const EditorContext& context) {
    const std::string& path = context.selection.selectedItem;
    if (const TunableOwner owner = grid.scope.owner;
        owner.role == TunableOwner::Role::Tree && context.selection.keySearch.empty())
        if (TreeDef& tree = context.session.draft().trees[owner.tree]; const auto node = findNodeByName(tree, path))
            return drawTreeNode(grid, tree, *node);

    const auto item = context.selection.keySearch.empty() || editedRoom_ ? findListItem(table, path) : std::nullopt;
    if (item) {
        const FieldTable own = item->list.at(item->index);
        ImGui::PushID(fmt::format("{}{}", item->listPath, item->index).c_str());
        drawItemHeading(grid, fmt::format("{}  {}", item->list.key, item->list.nameAt(item->index)),
                        findOuterItemPath(*item));
        grid.drawItemButtons(own, *item);
        grid.drawContents(own, item->path(), item);
        return ImGui::PopID();
    }
    if (editedRoom_) {
        grid.drawContents({.fields = table.fields}, "");
        return drawUiTextWrapped("The Room tab lists what is in it.", ui_colors::dim);
    }
    grid.drawOwner(table);
    if (!table.lists.empty() && context.selection.keySearch.empty()) grid.drawAddMenu("Add...", table, "");
}

void TuningPanel::drawTreeNode(PropertyGrid& grid, TreeDef& tree, std::size_t node) {
    TreeNodeDef& def = tree.nodes[node];
    ImGui::PushID(static_cast<int>(node));
    drawItemHeading(grid, std::string{nameOf(def.nodeKind)}, "");
    drawUiTextWrapped(describeNodeKind(def.nodeKind), ui_colors::dim);
    ImGui::SetNextItemWidth(-FLT_MIN);
    const auto name = nameField_.draw(hasGeneratedName(def) ? "" : def.name,
                                      [&](const std::string& typed) { return findNodeNameError(tree, typed); });
    grid.drawContents(describeTreeNode(def), def.name);
    ImGui::PopID();
    if (!name) return;
    def.name = *name;
    normalizeTree(tree);
    grid.changed = true;
    grid.itemToSelect = def.name;
}

void TuningPanel::applyListEdit(PropertyGrid& grid, const EditorContext& context) {
    using Kind = PropertyGrid::ListEdit::Kind;
    if (!grid.listEdit) return;
    auto& [kind, item, nameField, newName] = *grid.listEdit;
    grid.changed = true;
    if (kind == Kind::Remove) {
        grid.itemToSelect = findOuterItemPath(item);
        return editedRoom_ ? removeRoomItem(*editedRoom_, item.path()) : eraseListItem(item.list, item.index);
    }
    if (kind != Kind::Rename) {
        if (!appendListItem(item.list, kind == Kind::Copy ? std::optional{item.index} : std::nullopt)) return;
        item.index = item.list.size() - 1;
        grid.itemToSelect = item.path();
        return;
    }

    const bool isSelected = context.selection.selectedItem == item.path();
    const ItemRename rename{std::string{item.list.key}, std::exchange(*std::get<std::string*>(nameField->ref), newName),
                            newName};
    if (isSelected) grid.itemToSelect = item.path();
    if (editedRoom_) return renameReferences(rename, *editedRoom_);
    // An ability's clips are by default those of its id.
    const FieldTable renamed = item.list.at(item.index);
    if (const Field* const clip = findByKey(renamed.fields, "clip");
        clip && std::get<std::string*>(clip->ref)->empty() &&
        picker_.hasClips(rename.oldName, grid.scope, grid.files()))
        setFieldValue(*clip, rename.oldName);
    renameReferences(rename, grid.scope.owner, context.session.draft(), context.session.roomDraft(),
                     context.documentSync ? context.documentSync->data().inheritance() : EnemyInheritance{});
}

void TuningPanel::drawProblems(EditorSession& session) {
    if (session.problems().empty() && !roomError_) return;
    ImGui::Separator();
    ImGui::BeginChild("problems");
    if (session.hasInvalidEdits() || roomError_) {
        if (ImGui::SmallButton("Discard")) {
            editedRoomRevision_ = -1;
            session.discardInvalidEdits();
            session.endUndoStep();
        }
        ImGui::SameLine();
        drawUiText("The last good value stays.", ui_colors::dim);
    }
    if (roomError_) drawUiTextWrapped("error: " + *roomError_, ui_colors::error);
    for (const Severity severity : {Severity::Error, Severity::Warning})
        for (const ValidationProblem& problem : session.problems())
            if (problem.severity == severity)
                drawUiTextWrapped(fmt::format("{}: {}", nameOf(severity), problem.cause),
                                  severity == Severity::Error ? ui_colors::error : ui_colors::warning);
    ImGui::EndChild();
}

void TuningPanel::commit(EditorSession& session) {
    if (!std::exchange(hasUncommittedEdit_, false)) return;
    undoStepOpen_ = true;
    for (const CommittedValueEdit& edit : session.commit()) unloggedEdits_[edit.path] = edit.value;
    if (!editedRoom_ || editedRoomRevision_ != session.revision()) return;
    roomError_ = tryCommitRoom(session, *editedRoom_);
    editedRoomRevision_ = session.revision();
}

void TuningPanel::endUndoStep(EditorSession& session) {
    commit(session);
    for (const auto& [path, value] : unloggedEdits_) logInfo(fmt::format("edit {}={}", path, value));
    unloggedEdits_.clear();
    // Do not end an undo step that another tool has started, such as a paint stroke.
    if (std::exchange(undoStepOpen_, false)) session.endUndoStep();
}

} // namespace ledgehound
