#include <ledgehound/editor/references.hpp>
#include <ledgehound/editor/text_search.hpp>
#include <ledgehound/editor/tree/node_help.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/dialogs/file_prompts.hpp>
#include <ledgehound/overlay/panels/graphs/behavior_tree_outline.hpp>
#include <ledgehound/overlay/theme.hpp>
#include <ledgehound/overlay/tree/tree_panel.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace ledgehound {
namespace {

/// The draft's tree that is selected, or else one that the selected enemy runs. Null if there is none.
TreeDef* findEditedTree(const EditorContext& context) {
    Data& draft = context.session.draft();
    if (const TunableOwner owner = context.selection.tuningTarget; owner.role == TunableOwner::Role::Tree)
        return &draft.trees[owner.tree];
    const ArchetypeId kind = draft.findEnemy(context.selectedEnemyId());
    if (!kind.valid()) return nullptr;
    const EnemyDef& def = draft.enemy(kind);
    const Simulation& simulation = context.session.simulation();
    std::vector<std::string_view> candidates{def.brain.treeName};
    if (const Enemy* const enemy = simulation.state().find(context.selection.inspectedActor);
        enemy && simulation.getEnemyDef(*enemy).id == def.id)
        if (const CompiledTree* const running = findRunningTree(simulation, *enemy))
            candidates.emplace(candidates.begin(), running->id);
    for (const PhaseDef& phase : def.boss.phases)
        candidates.emplace(context.selection.selectedItem == "phase." + phase.id ? candidates.begin()
                                                                                 : candidates.end(),
                           phase.treeName);
    for (const std::string_view id : candidates)
        if (const auto tree = std::ranges::find(draft.trees, id, &TreeDef::id); tree != draft.trees.end())
            return &*tree;
    return nullptr;
}

std::optional<std::size_t> findSelectedNode(const TreeDef& tree, const EditorSelection& selection) {
    return selection.tuningTarget.role == TunableOwner::Role::Tree ? findNodeByName(tree, selection.selectedItem)
                                                                   : std::nullopt;
}

/// `change` gets the tree and its selected node, or else its root, and returns the node to select.
template <class Change> void editTree(const EditorContext& context, std::string_view action, Change change) {
    TreeDef* const tree = findEditedTree(context);
    if (!tree) return;
    const std::size_t node = change(*tree, findSelectedNode(*tree, context.selection).value_or(0));
    const std::string id = tree->id;
    const std::string name = tree->nodes[node].name;
    context.finishEdit(fmt::format("{} in tree {}", action, id));
    context.selectTree(id, name);
}

void addTreeNode(const EditorContext& context, TreeNodeKind kind, std::optional<TreePlace> place = std::nullopt) {
    editTree(context, fmt::format("add {}", nameOf(kind)), [&](TreeDef& tree, std::size_t node) {
        return insertBranch(tree, place.value_or(defaultPlaceAt(tree, node)),
                            makeNewNode(kind, tree, context.session.draft()));
    });
}

std::size_t moveAmongSiblings(TreeDef& tree, std::size_t node, TreePlace::Relation direction) {
    const std::vector<std::size_t> siblings = tree.childrenOf(findParentNode(tree, node).value_or(0));
    const bool goesUp = direction == TreePlace::Relation::Before;
    if (node == 0 || node == (goesUp ? siblings.front() : siblings.back())) return node;
    return moveBranch(tree, node, {*(std::ranges::find(siblings, node) + (goesUp ? -1 : 1)), direction});
}

Prompt makeExtractSubtreePrompt(const EditorContext& context, const std::string& treeId) {
    return {.title = "Move this branch into a tree called",
            .action = "Move",
            .text = treeId + "_part",
            .accept = [=](const std::string& id) -> Prompt::Refusal {
                if (auto error = context.documentSync->validateTreeId(id)) return error;
                TreeDef* const tree = findEditedTree(context);
                const auto node = tree ? findSelectedNode(*tree, context.selection) : std::nullopt;
                if (!node) return "The branch is no longer there.";
                TreeDef subtree = extractSubtree(*tree, *node, id);
                std::vector<TreeDef>& trees = context.session.draft().trees;
                trees.insert(std::ranges::upper_bound(trees, id, {}, &TreeDef::id), std::move(subtree));
                context.finishEdit("new tree " + id);
                return std::nullopt;
            }};
}

/// Ticks each of the selected enemy's keys that names the tree.
void drawTreeUserMenu(const EditorContext& context, const std::string& treeId) {
    const ArchetypeId kind = context.session.draft().findEnemy(context.selectedEnemyId());
    if (!kind.valid()) return;
    EnemyDef& enemy = context.session.draft().enemies[kind.index()];
    const bool isUsed = listTreesOf(enemy, context.session.draft()).contains(treeId);
    continueLineIfRoom(em(10));
    ImGui::PushStyleColor(ImGuiCol_Text, toImColor(isUsed ? ui_colors::text : ui_colors::warning));
    if (ImGui::Button(fmt::format("{} {}...###user", enemy.id, isUsed ? "runs it" : "does not run it").c_str()))
        ImGui::OpenPopup("user");
    ImGui::PopStyleColor();
    if (!ImGui::BeginPopup("user")) return;
    const auto offer = [&](const std::string& label, std::string& key) {
        if (!ImGui::MenuItem(label.c_str(), nullptr, key == treeId)) return;
        key = key == treeId ? "" : treeId;
        context.finishEdit(fmt::format("edit the trees of {}", enemy.id));
        context.selectTree(treeId);
    };
    offer("As its brain", enemy.brain.treeName);
    for (PhaseDef& phase : enemy.boss.phases) offer("In the phase " + phase.id, phase.treeName);
    ImGui::EndPopup();
}

} // namespace

void TreePanel::addCommands(CommandList& commands, const EditorContext& context) {
    using enum TreePlace::Relation;
    const TreeDef* const edited = findEditedTree(context);
    if (!edited) return;
    const bool hasNode = findSelectedNode(*edited, context.selection).has_value();
    const auto add = [&](const std::string& name, std::string_view keys, bool isEnabled, auto change) {
        commands.push_back({CommandGroup::Tree, name, [=] { editTree(context, name, change); }, keys, isEnabled});
    };
    add("Cut", "Ctrl+X", hasNode, [this](TreeDef& tree, std::size_t node) {
        clipboard_ = copyBranch(tree, node);
        return removeBranch(tree, node);
    });
    commands.push_back({CommandGroup::Tree, "Copy",
                        [=, this] {
                            if (const TreeDef* const tree = findEditedTree(context))
                                clipboard_ = copyBranch(*tree, findSelectedNode(*tree, context.selection).value_or(0));
                        },
                        "Ctrl+C", hasNode});
    add("Paste", "Ctrl+V", clipboard_.has_value(), [this](TreeDef& tree, std::size_t node) {
        return insertBranch(tree, defaultPlaceAt(tree, node), *clipboard_);
    });
    add("Duplicate", "Ctrl+D", hasNode, [](TreeDef& tree, std::size_t node) {
        return insertBranch(tree, {node, After}, copyBranch(tree, node));
    });
    add("Delete", "Delete", hasNode, removeBranch);
    add("Move up", "Ctrl+Up", hasNode,
        [](TreeDef& tree, std::size_t node) { return moveAmongSiblings(tree, node, Before); });
    add("Move down", "Ctrl+Down", hasNode,
        [](TreeDef& tree, std::size_t node) { return moveAmongSiblings(tree, node, After); });
    commands.push_back({CommandGroup::Tree, "Move into a tree of its own...",
                        [context, id = edited->id] { context.prompt.open(makeExtractSubtreePrompt(context, id)); }, "",
                        hasNode && context.documentSync});
}

void TreePanel::drawNodeMenu(const EditorContext& context) {
    if (!ImGui::BeginPopup("node")) return;
    CommandList commands;
    addCommands(commands, context);
    if (const UiCommand* const picked = drawCommandMenuItems(commands, CommandGroup::Tree)) picked->run();
    const TreeDef* const edited = findEditedTree(context);
    const auto selected = edited ? findSelectedNode(*edited, context.selection) : std::nullopt;
    const auto drawKindMenu = [&](const char* label, bool isEnabled, auto change) {
        if (!ImGui::BeginMenu(label, isEnabled)) return;
        for (TreeNodeKind kind{}; canHaveChildren(kind); kind = static_cast<TreeNodeKind>(static_cast<int>(kind) + 1))
            if (ImGui::MenuItem(std::string{nameOf(kind)}.c_str()))
                editTree(context, fmt::format("{} {}", label, nameOf(kind)),
                         [&](TreeDef& tree, std::size_t node) { return change(tree, node, kind); });
        ImGui::EndMenu();
    };
    const bool hasChildren = selected && canHaveChildren(edited->nodes[*selected].nodeKind);
    drawKindMenu("Wrap in", selected.has_value(), wrapBranch);
    drawKindMenu("Change to", hasChildren, changeNodeKind);
    ImGui::EndPopup();
}

void TreePanel::drawPalette(const EditorContext& context) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##query", "Search nodes", &paletteQuery_, ImGuiInputTextFlags_AutoSelectAll);
    bool addsFirst = ImGui::IsItemDeactivated() && wasEnterPressed() && !paletteQuery_.empty();
    std::vector<TreeNodeKind> kinds;
    for (std::size_t index = 0; index < enumNames<TreeNodeKind>.size(); ++index)
        if (const auto kind = static_cast<TreeNodeKind>(index);
            matchesSearch(fmt::format("{} {}", nameOf(kind), describeNodeKind(kind)), paletteQuery_))
            kinds.push_back(kind);
    // A match in the name comes before one in the help.
    std::ranges::stable_sort(kinds, {}, [&](TreeNodeKind kind) {
        return std::pair{nameOf(kind) != paletteQuery_, !matchesSearch(nameOf(kind), paletteQuery_)};
    });

    ImGui::BeginChild("kinds");
    std::string_view group;
    for (const TreeNodeKind kind : kinds) {
        if (paletteQuery_.empty() && std::exchange(group, nodeKindGroup(kind)) != nodeKindGroup(kind))
            drawUiText(group, ui_colors::dim);
        const bool clicked = drawListRow(fmt::format("  {}", nameOf(kind)), false) && !ImGui::GetDragDropPayload();
        drawLastWidgetTooltip(fmt::format("{}\n\nClick to add it at the selected node, or drag it into the tree.",
                                          describeNodeKind(kind)));
        offerTreeNodeDrag(kind, nameOf(kind));
        if (clicked || std::exchange(addsFirst, false)) addTreeNode(context, kind);
    }
    ImGui::EndChild();
}

void TreePanel::drawToolbar(const EditorContext& context, const TreeDef* tree) {
    const std::string treeId = tree ? tree->id : "";
    ImGui::SetNextItemWidth(em(9));
    if (ImGui::BeginCombo("##tree", tree ? treeId.c_str() : "Open a tree", ImGuiComboFlags_HeightLarge)) {
        for (const TreeDef& each : context.session.draft().trees)
            if (drawListRow(each.id, each.id == treeId)) context.selectTree(each.id);
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(!context.documentSync);
    if (ImGui::Button("New tree...")) context.prompt.open(makeNewTreePrompt(context));
    ImGui::EndDisabled();
    if (!tree) return;
    ImGui::SameLine();
    if (ImGui::Button("Node...")) ImGui::OpenPopup("node");
    drawLastWidgetTooltip("Copy, paste, move or wrap the selected node. A right click on it does the same.");
    drawTreeUserMenu(context, treeId);
}

void TreePanel::draw(const EditorContext& context) {
    if (!findEditedTree(context)) {
        drawToolbar(context, nullptr);
        const std::string enemyId = context.selectedEnemyId();
        if (!enemyId.empty())
            drawUiTextWrapped(fmt::format("{} runs the state machine. A new tree takes its place.", enemyId),
                              ui_colors::dim);
        return;
    }
    ImGui::BeginChild("palette", {em(10), 0});
    drawPalette(context);
    ImGui::EndChild();

    ImGui::SameLine();
    ImGui::BeginChild("tree", {-em(14), 0});
    drawToolbar(context, findEditedTree(context));
    ImGui::BeginChild("outline", {0, 0}, true);
    const TreeDef* const shown = findEditedTree(context);
    const auto [drop, opensMenu] = shown ? outline_.draw(*shown, context) : TreeOutlineEditor::Requests{};
    ImGui::EndChild();
    if (const auto* const kind = drop ? std::get_if<TreeNodeKind>(&drop->node) : nullptr)
        addTreeNode(context, *kind, drop->place);
    else if (drop)
        editTree(context, "move a node", [moved = *drop](TreeDef& tree, std::size_t) {
            return moveBranch(tree, std::get<std::size_t>(moved.node), moved.place);
        });
    if (opensMenu) ImGui::OpenPopup("node");
    drawNodeMenu(context);
    ImGui::EndChild();

    ImGui::SameLine();
    ImGui::BeginChild("blackboard");
    if (TreeDef* const tree = findEditedTree(context)) blackboard_.draw(*tree, context);
    ImGui::EndChild();
}

} // namespace ledgehound
