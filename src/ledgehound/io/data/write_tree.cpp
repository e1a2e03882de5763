#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// Writes the outline as nested tables, a node on each line.
struct TreeWriter {
    TreeDef tree;
    bool writeAllValues = false;
    std::size_t next = 0;

    /// The keys to write, after the main value if it has one.
    std::vector<std::string> formatKeys(TreeNodeDef& def, std::string& main) const {
        TreeNodeDef plain = makeDefaultTreeNode(def.nodeKind);
        if (def.weight) plain.weight = 1;
        const FieldTable table = describeTreeNode(def);
        const FieldTable defaults = describeTreeNode(plain);
        std::vector<std::string> keys;
        for (std::size_t index = 0; index < table.fields.size(); ++index) {
            const Field& field = table.fields[index];
            const bool isMain = &field == findTreeNodeMainField(def.nodeKind, table);
            // The type of what `set` writes is that of its value.
            const bool mustWrite =
                def.nodeKind == TreeNodeKind::Set || (isMain && std::holds_alternative<double*>(field.ref));
            if (!writeAllValues && !mustWrite && formatFieldValue(field) == formatFieldValue(defaults.fields[index]))
                continue;
            if (isMain)
                main = formatFieldValueSpaced(field);
            else
                keys.push_back(fmt::format("{} = {}", field.key, formatFieldValueSpaced(field)));
        }
        if (writeAllValues || def.name != defaultTreeNodeName(def.nodeKind, std::span{tree.nodes}.first(next)))
            keys.push_back("name = " + quoteTomlString(def.name));
        return keys;
    }

    std::string formatChildren(const TreeNodeDef& parent) {
        const std::string indent(static_cast<std::size_t>(parent.depth) * 2, ' ');
        std::string text = "[\n";
        while (next < tree.nodes.size() && tree.nodes[next].depth > parent.depth)
            text += fmt::format("{}  {},\n", indent, formatNextNode());
        return text + indent + ']';
    }

    std::string formatNextNode() {
        TreeNodeDef& def = tree.nodes[next];
        std::string main;
        std::vector<std::string> keys = formatKeys(def, main);
        ++next;
        if (mainValueIsChildren(def.nodeKind))
            main = formatChildren(def);
        else if (hasChildrenUnderDoKey(def.nodeKind))
            keys.push_back("do = " + formatChildren(def));
        if (main.empty() && keys.empty()) return quoteTomlString(nameOf(def.nodeKind));
        keys.insert(keys.begin(), fmt::format("{} = {}", nameOf(def.nodeKind), main.empty() ? "true" : main));
        return fmt::format("{{ {} }}", fmt::join(keys, ", "));
    }

    std::string write(std::string_view prefix) {
        const std::string root = tree.nodes.empty() ? "" : fmt::format("root = {}\n", formatNextNode());
        return root + toToml({.tables = {describe(tree).tables.front()}}, nullptr, prefix);
    }
};

} // namespace

std::string toToml(const TreeDef& tree) {
    return fmt::format("format = {}\n{}", fileFormatVersion, TreeWriter{tree}.write({}));
}

std::string toTomlWithAllValues(const TreeDef& tree, std::string_view prefix) {
    return TreeWriter{tree, true}.write(prefix);
}

} // namespace ledgehound
