#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/editing/edit_tree.hpp>
#include <ledgehound/io/editing/rewrite_tree.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound::editing {
namespace {

/// Whether the two are written with the same keys.
bool isSameNode(const TreeNodeDef& one, const TreeNodeDef& other) {
    return one.nodeKind == other.nodeKind && one.name == other.name && one.depth == other.depth &&
           one.value.type == other.value.type && one.sourceVariable.empty() == other.sourceVariable.empty() &&
           one.weight.has_value() == other.weight.has_value();
}

/// Whether a node now has the values that another one has lost, as when two of a kind change places.
bool hasMovedNode(const TreeDef& from, const TreeDef& to) {
    for (std::size_t node = 0; node < to.nodes.size(); ++node)
        for (std::size_t old = 0; old < from.nodes.size() && to.nodes[node] != from.nodes[node]; ++old) {
            TreeNodeDef moved = to.nodes[node];
            moved.name = from.nodes[old].name;
            if (moved == from.nodes[old] && to.nodes[old] != from.nodes[old]) return true;
        }
    return false;
}

std::vector<KeyPath> computeNodeKeyPaths(const TomlEditor& file, std::span<const TreeNodeDef> tasks) {
    struct ParentNode {
        KeyPath children;
        std::size_t count = 0;
    };
    std::vector<KeyPath> paths;
    std::vector<ParentNode> above;
    for (const TreeNodeDef& def : tasks) {
        above.resize(static_cast<std::size_t>(def.depth));
        KeyPath path = above.empty() ? KeyPath{} / "root" : above.back().children;
        // An only child need not be in an array.
        if (!above.empty() && file.itemCount(path) > 0) path = path / above.back().count++;
        above.push_back({file.has(path / "do") ? path / "do" : path / nameOf(def.nodeKind)});
        paths.push_back(std::move(path));
    }
    return paths;
}

/// The field that the node's own word sets as it is written: the main one, or the next if the word names a variable.
const Field* findShorthandField(const TomlEditor& file, const KeyPath& word, const Field* main) {
    if (!main || file.valueAt(word).empty()) return nullptr;
    return std::holds_alternative<double*>(main->ref) && file.stringAt(word) ? main + 1 : main;
}

void editNode(TomlEditor& file, const KeyPath& path, TreeNodeDef& from, TreeNodeDef& to) {
    const FieldTable old = describeTreeNode(from);
    const FieldTable table = describeTreeNode(to);
    const KeyPath word = path / nameOf(to.nodeKind);
    for (std::size_t index = 0; index < table.fields.size(); ++index) {
        const Field& field = table.fields[index];
        if (getFieldValue(field) == getFieldValue(old.fields[index])) continue;
        if (file.stringAt(path)) file.set(path, fmt::format("{{ {} = true }}", nameOf(to.nodeKind)));
        const bool underWord = !file.has(path / field.key) &&
                               &field == findShorthandField(file, word, findTreeNodeMainField(to.nodeKind, table));
        file.set(underWord ? word : path / field.key, formatFieldValueSpaced(field));
    }
}

void editBlackboard(TomlEditor& file, const TreeDef& from, TreeDef& to) {
    const KeyPath blackboard = KeyPath{} / "blackboard";
    for (BlackboardVariableDef& variable : to.variables)
        if (std::ranges::count(from.variables, variable) == 0)
            file.set(blackboard / variable.name, formatFieldValueSpaced(describeVariable(variable)));
    for (const BlackboardVariableDef& variable : from.variables)
        if (std::ranges::count(to.variables, variable.name, &BlackboardVariableDef::name) == 0)
            file.remove(blackboard / variable.name);
}

} // namespace

void editTreeToml(TomlEditor& file, TreeDef from, TreeDef to) {
    const KeyPath root = KeyPath{} / "root";
    if (file.has(root) && std::ranges::equal(from.nodes, to.nodes, isSameNode) && !hasMovedNode(from, to)) {
        const std::vector<KeyPath> paths = computeNodeKeyPaths(file, from.nodes);
        for (std::size_t index = 0; index < paths.size(); ++index)
            editNode(file, paths[index], from.nodes[index], to.nodes[index]);
    } else if (file.has(root)) {
        file.set(root, rewriteTreeRoot(file, from, computeNodeKeyPaths(file, from.nodes), to));
    } else if (from.nodes != to.nodes) {
        file.set(root, TomlEditor{EditableText::from(toToml(to)).value_or(EditableText{})}.valueAt(root));
    }
    editBlackboard(file, from, to);
}

} // namespace ledgehound::editing
