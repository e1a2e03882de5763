#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/formula.hpp>
#include <ledgehound/editor/references.hpp>
#include <ledgehound/editor/tree/tree_edits.hpp>
#include <ledgehound/editor/valid_changes.hpp>
#include <ledgehound/io/data/tree_file.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

auto nodeAt(TreeDef& tree, std::size_t node) { return tree.nodes.begin() + static_cast<std::ptrdiff_t>(node); }

TreeNodeDef makeNodeAtDepth(TreeNodeKind kind, int depth) {
    TreeNodeDef node = makeDefaultTreeNode(kind);
    node.depth = depth;
    return node;
}

bool declaresVariable(const TreeDef& tree, std::string_view name) {
    return std::ranges::count(tree.variables, name, &BlackboardVariableDef::name) > 0;
}

void shiftDepths(std::span<TreeNodeDef> nodes, int by) {
    for (TreeNodeDef& node : nodes) node.depth += by;
}

/// As `insertBranch`, but the tree is not normalized.
std::size_t spliceBranch(TreeDef& tree, TreePlace place, TreeBranch branch) {
    if (place.node == 0 && !canHaveChildren(tree.nodes[0].nodeKind))
        place.node = wrapBranch(tree, 0, TreeNodeKind::Sequence) + 1;
    const bool goesInside = place.node == 0 || (place.relation == TreePlace::Relation::LastChild &&
                                                canHaveChildren(tree.nodes[place.node].nodeKind));
    const std::size_t at = place.relation == TreePlace::Relation::Before ? std::max<std::size_t>(place.node, 1)
                                                                         : tree.branchEnd(place.node);
    shiftDepths(branch.nodes, tree.nodes[place.node].depth + (goesInside ? 1 : 0));
    tree.nodes.insert(nodeAt(tree, at), branch.nodes.begin(), branch.nodes.end());
    for (const BlackboardVariableDef& variable : branch.variables)
        if (!declaresVariable(tree, variable.name)) tree.variables.push_back(variable);
    return at;
}

void setTypeOfWrittenValue(TreeNodeDef& node, const TreeDef& tree) {
    if (node.nodeKind != TreeNodeKind::Set || !node.sourceVariable.empty()) return;
    const auto declared = std::ranges::find(tree.variables, node.variable, &BlackboardVariableDef::name);
    const BlackboardValueType builtIn =
        node.variable == nameOf(BuiltInVariable::Target) ? BlackboardValueType::Point : BlackboardValueType::Flag;
    if (const BlackboardValueType type = declared == tree.variables.end() ? builtIn : declared->initial.type;
        type != node.value.type)
        node.value = {.type = type};
}

/// The first tree that this one can run with no error. Empty if there is none.
std::string findUsableSubtree(const TreeDef& tree, const Data& data) {
    for (const TreeDef& other : data.trees) {
        Data tried = data;
        TreeDef& user = *std::ranges::find(tried.trees, tree.id, &TreeDef::id);
        user.nodes = {makeDefaultTreeNode(TreeNodeKind::Subtree)};
        user.nodes.front().abilityTreeOrPhaseId = other.id;
        normalizeTree(user);
        if (!findAddedError(data, tried)) return other.id;
    }
    return {};
}

} // namespace

TreePlace defaultPlaceAt(const TreeDef& tree, std::size_t node) {
    return {node,
            canHaveChildren(tree.nodes[node].nodeKind) ? TreePlace::Relation::LastChild : TreePlace::Relation::After};
}

TreeDef makeStarterTree(std::string id) {
    using enum TreeNodeKind;
    constexpr double noticeRadius = 12;
    TreeDef tree{std::move(id),
                 {},
                 {makeNodeAtDepth(ReactiveSelector, 0), makeNodeAtDepth(Attack, 1),
                  makeNodeAtDepth(ReactiveSequence, 1), makeNodeAtDepth(PlayerInRange, 2),
                  makeNodeAtDepth(MoveToPlayer, 2), makeNodeAtDepth(Patrol, 1)}};
    std::ranges::find(tree.nodes, PlayerInRange, &TreeNodeDef::nodeKind)->amount = noticeRadius;
    normalizeTree(tree);
    return tree;
}

TreeBranch makeNewNode(TreeNodeKind kind, const TreeDef& tree, const Data& data) {
    TreeBranch branch{.nodes = {makeDefaultTreeNode(kind)}};
    TreeNodeDef& node = branch.nodes.front();
    if (kind == TreeNodeKind::Subtree) node.abilityTreeOrPhaseId = findUsableSubtree(tree, data);
    if (kind == TreeNodeKind::CheckVariable || kind == TreeNodeKind::Set || kind == TreeNodeKind::Add) {
        const auto number = std::ranges::find(tree.variables, BlackboardValueType::Number,
                                              [](const BlackboardVariableDef& each) { return each.initial.type; });
        node.variable =
            number != tree.variables.end()
                ? number->name
                : makeUnusedName("count", [&](const std::string& name) { return declaresVariable(tree, name); });
        branch.variables.push_back({node.variable, {.type = BlackboardValueType::Number}});
    }
    return branch;
}

TreeBranch copyBranch(const TreeDef& tree, std::size_t node) {
    const auto nodes = std::span{tree.nodes}.subspan(node, tree.branchEnd(node) - node);
    TreeBranch branch{.nodes = {nodes.begin(), nodes.end()}};
    shiftDepths(branch.nodes, -tree.nodes[node].depth);
    std::ranges::copy_if(tree.variables, std::back_inserter(branch.variables),
                         [&](const BlackboardVariableDef& variable) {
                             return std::ranges::any_of(nodes, [&](const TreeNodeDef& each) {
                                 return each.variable == variable.name || each.pointVariable == variable.name ||
                                        each.sourceVariable == variable.name;
                             });
                         });
    return branch;
}

std::size_t insertBranch(TreeDef& tree, TreePlace place, TreeBranch branch) {
    for (TreeNodeDef& node : branch.nodes)
        if (!hasGeneratedName(node))
            node.name = makeUnusedName(node.name, [&](const std::string& name) {
                return findNodeByName(tree, name) || (name != node.name && findNodeByName(branch, name));
            });
    const std::size_t at = spliceBranch(tree, place, std::move(branch));
    normalizeTree(tree);
    return at;
}

std::size_t removeBranch(TreeDef& tree, std::size_t node) {
    if (node > 0)
        tree.nodes.erase(nodeAt(tree, node), nodeAt(tree, tree.branchEnd(node)));
    else
        tree.nodes = tree.childrenOf(0).size() == 1 ? copyBranch(tree, 1).nodes
                                                    : std::vector{makeDefaultTreeNode(TreeNodeKind::Selector)};
    normalizeTree(tree);
    return std::max<std::size_t>(node, 1) - 1;
}

std::size_t moveBranch(TreeDef& tree, std::size_t node, TreePlace place) {
    const std::size_t end = tree.branchEnd(node);
    if (place.node >= node && place.node < end) return node;
    TreeBranch branch = copyBranch(tree, node);
    tree.nodes.erase(nodeAt(tree, node), nodeAt(tree, end));
    if (place.node >= end) place.node -= end - node;
    const std::size_t at = spliceBranch(tree, place, std::move(branch));
    normalizeTree(tree);
    return at;
}

std::size_t wrapBranch(TreeDef& tree, std::size_t node, TreeNodeKind parentKind) {
    TreeNodeDef parent = makeNodeAtDepth(parentKind, tree.nodes[node].depth);
    parent.weight = tree.nodes[node].weight;
    shiftDepths({nodeAt(tree, node), nodeAt(tree, tree.branchEnd(node))}, 1);
    tree.nodes.insert(nodeAt(tree, node), parent);
    normalizeTree(tree);
    return node;
}

std::size_t changeNodeKind(TreeDef& tree, std::size_t node, TreeNodeKind kind) {
    const TreeNodeDef old = std::exchange(tree.nodes[node], makeNodeAtDepth(kind, tree.nodes[node].depth));
    tree.nodes[node].weight = old.weight;
    if (!hasGeneratedName(old)) tree.nodes[node].name = old.name;
    normalizeTree(tree);
    return node;
}

TreeDef extractSubtree(TreeDef& tree, std::size_t node, std::string id) {
    TreeDef subtree = copyBranch(tree, node);
    subtree.id = std::move(id);
    normalizeTree(subtree);
    wrapBranch(tree, node, TreeNodeKind::Subtree);
    tree.nodes[node].abilityTreeOrPhaseId = subtree.id;
    removeBranch(tree, node + 1);
    return subtree;
}

void normalizeTree(TreeDef& tree) {
    for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
        TreeNodeDef& node = tree.nodes[index];
        if (hasGeneratedName(node)) node.name = defaultTreeNodeName(node.nodeKind, std::span{tree.nodes}.first(index));
        const auto parent = findParentNode(tree, index);
        node.weight = parent && tree.nodes[*parent].nodeKind == TreeNodeKind::RandomSelector
                          ? std::optional{node.weight.value_or(1)}
                          : std::nullopt;
        setTypeOfWrittenValue(node, tree);
    }
}

bool hasGeneratedName(const TreeNodeDef& node) {
    const std::string_view kind = nameOf(node.nodeKind);
    return node.name.empty() || node.name == kind ||
           (node.name.starts_with(fmt::format("{}_", kind)) &&
            node.name.find_first_not_of("0123456789", kind.size() + 1) == std::string::npos);
}

std::optional<std::size_t> findParentNode(const TreeDef& tree, std::size_t node) {
    for (std::size_t above = node; above-- > 0;)
        if (tree.nodes[above].depth < tree.nodes[node].depth) return above;
    return std::nullopt;
}

std::optional<std::size_t> findNodeByName(const TreeDef& tree, std::string_view name) {
    const auto found = std::ranges::find(tree.nodes, name, &TreeNodeDef::name);
    return found == tree.nodes.end() ? std::nullopt
                                     : std::optional{static_cast<std::size_t>(found - tree.nodes.begin())};
}

std::optional<std::string> findNodeNameError(const TreeDef& tree, std::string_view name) {
    const auto isGeneratedName = [&](std::string_view kind) {
        return hasGeneratedName({.nodeKind = parseEnum<TreeNodeKind>(kind).value(), .name = std::string{name}});
    };
    if (name.empty()) return std::nullopt;
    if (findNodeByName(tree, name) || std::ranges::count(names("format", "root", "blackboard"), name) > 0 ||
        std::ranges::any_of(enumNames<TreeNodeKind>, isGeneratedName))
        return fmt::format("the name '{}' is taken", name);
    return std::nullopt;
}

std::optional<std::string> findVariableNameError(const TreeDef& tree, std::string_view name) {
    if (!isFormulaName(name)) return "a name is one word of letters, digits and _";
    if (declaresVariable(tree, name) || parseEnum<BuiltInVariable>(name))
        return fmt::format("the name '{}' is taken", name);
    return std::nullopt;
}

void renameVariable(TreeDef& tree, std::size_t variable, const std::string& name) {
    const std::string old = std::exchange(tree.variables[variable].name, name);
    replaceReferences(describe(tree), TextMeaning::BlackboardVariable, old, name);
}

} // namespace ledgehound
