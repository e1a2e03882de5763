#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// The keys to write, after the main value if it has one.
std::vector<std::string> formatTreeNodeKeys(const TreeDef& tree, std::size_t node, TreeValues values,
                                            std::string& main) {
    TreeNodeDef def = tree.nodes[node];
    TreeNodeDef plain = makeDefaultTreeNode(def.nodeKind);
    if (def.weight) plain.weight = 1;
    const FieldTable table = describeTreeNode(def);
    const FieldTable defaults = describeTreeNode(plain);
    std::vector<std::string> keys;
    for (std::size_t index = 0; index < table.fields.size(); ++index) {
        const Field& field = table.fields[index];
        const bool isMain = &field == findTreeNodeMainField(def.nodeKind, table);
        // The type of what `set` writes is that of its value.
        const bool mustWrite = values == TreeValues::All || def.nodeKind == TreeNodeKind::Set ||
                               (isMain && std::holds_alternative<double*>(field.ref));
        if (!mustWrite && formatFieldValue(field) == formatFieldValue(defaults.fields[index])) continue;
        if (isMain)
            main = formatFieldValueSpaced(field);
        else
            keys.push_back(fmt::format("{} = {}", field.key, formatFieldValueSpaced(field)));
    }
    if (values == TreeValues::All || !hasDefaultNodeName(tree, node))
        keys.push_back("name = " + quoteTomlString(def.name));
    return keys;
}

/// As nested tables, a node on each line.
std::string formatTreeBranch(const TreeDef& tree, std::size_t node, TreeValues values) {
    const std::string indent(static_cast<std::size_t>(tree.nodes[node].depth) * 2, ' ');
    std::string children = "[\n";
    for (const std::size_t child : tree.childrenOf(node))
        children += fmt::format("{}  {},\n", indent, formatTreeBranch(tree, child, values));
    return formatTreeNode(tree, node, children + indent + ']', values);
}

std::string formatTree(TreeDef tree, TreeValues values, std::string_view prefix) {
    const std::string root = tree.nodes.empty() ? "" : fmt::format("root = {}\n", formatTreeBranch(tree, 0, values));
    return root + toToml({.tables = {describe(tree).tables.front()}}, nullptr, prefix);
}

} // namespace

std::string formatTreeNode(const TreeDef& tree, std::size_t node, const std::string& children, TreeValues values) {
    const TreeNodeKind nodeKind = tree.nodes[node].nodeKind;
    std::string main;
    std::vector<std::string> keys = formatTreeNodeKeys(tree, node, values, main);
    if (mainValueIsChildren(nodeKind))
        main = children;
    else if (hasChildrenUnderDoKey(nodeKind))
        keys.push_back("do = " + children);
    if (main.empty() && keys.empty()) return quoteTomlString(nameOf(nodeKind));
    keys.insert(keys.begin(), fmt::format("{} = {}", nameOf(nodeKind), main.empty() ? "true" : main));
    return fmt::format("{{ {} }}", fmt::join(keys, ", "));
}

std::string toToml(const TreeDef& tree) {
    return fmt::format("format = {}\n{}", fileFormatVersion, formatTree(tree, TreeValues::NonDefault, {}));
}

std::string toTomlWithAllValues(const TreeDef& tree, std::string_view prefix) {
    return formatTree(tree, TreeValues::All, prefix);
}

} // namespace ledgehound
