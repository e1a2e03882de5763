#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/toml/read_field.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr auto treeFileKeys = names("format", "root", "blackboard");

std::optional<BlackboardValueType> inferValueType(const TomlNode& node) {
    if (node.as<bool>()) return BlackboardValueType::Flag;
    if (node.as<double>()) return BlackboardValueType::Number;
    return node.as<TomlNode::Array>() ? std::optional{BlackboardValueType::Point} : std::nullopt;
}

struct TreeReader {
    TreeDef& tree;
    SourceMap& origins;
    Diagnostics& diagnostics;

    void recordSource(std::string_view path, const SourceLocation& source) const {
        origins[fmt::format("{}.{}", tree.owner(), path)] = source;
    }

    void readVariable(const TomlMember& member) const {
        const auto type = inferValueType(member.node);
        if (!type)
            return diagnostics.error(
                member.node.source, fmt::format("a variable is true, false, a number or a point such as [1, 2], not {}",
                                                member.node.describeForError()));
        auto variable = std::ranges::find(tree.variables, member.key, &BlackboardVariableDef::name);
        if (variable == tree.variables.end()) variable = tree.variables.insert(variable, {member.key});
        variable->initial = {.type = *type};
        readField(describeVariable(*variable), member.node, member.key, diagnostics);
        recordSource("blackboard." + member.key, member.node.source);
    }

    void readBlackboard(const TomlNode& node) const {
        const auto* const members = node.as<TomlNode::Members>();
        if (!members)
            return diagnostics.error(node.source, "blackboard must be a table, not " + node.describeForError());
        recordSource("blackboard", node.source);
        // One too many is enough for `validate` to report.
        for (const TomlMember& member : *members)
            if (tree.variables.size() <= maxBlackboardVariables &&
                !limits::stopIfTooManyErrors(node.source, diagnostics))
                readVariable(member);
    }

    bool isNameTaken(std::string_view name) const {
        return std::ranges::count(treeFileKeys, name) > 0 ||
               std::ranges::count(tree.nodes, name, &TreeNodeDef::name) > 0;
    }

    std::string readNodeName(TreeNodeKind nodeKind, const TomlNode& node) const {
        std::string name;
        if (const TomlNode* const given = node.find("name");
            given && readField({"name", name, {}}, *given, "name", diagnostics)) {
            if (!name.empty() && !isNameTaken(name)) return name;
            diagnostics.error(given->source, fmt::format("a node cannot be called '{}': that is empty or taken", name));
        }
        return defaultTreeNodeName(nodeKind, tree.nodes);
    }

    /// A node is a bare word, or a table one of whose keys says what it is.
    std::optional<TreeNodeKind> readNodeType(const TomlNode& node) const {
        const auto* const text = node.as<TomlNode::Text>();
        const auto* const members = node.as<TomlNode::Members>();
        if (!text && (!members || members->empty())) {
            diagnostics.error(node.source, fmt::format(R"(a node is written as "stop" or {{ wait = 1 }}, not {})",
                                                       members ? "{}" : node.describeForError()));
            return std::nullopt;
        }
        const std::string& word = text ? text->text : members->front().key;
        if (const auto nodeKind = parseEnum<TreeNodeKind>(word)) return nodeKind;
        if (members)
            for (const TomlMember& member : *members)
                if (const auto nodeKind = parseEnum<TreeNodeKind>(member.key)) return nodeKind;
        diagnostics.error(text ? node.source : members->front().keySource,
                          fmt::format("unknown node '{}'{}", word, didYouMean(word, enumNames<TreeNodeKind>)));
        return std::nullopt;
    }

    void read(const TreeNodeDef& def, const Field& field, const TomlMember& member) const {
        if (readField(field, member.node, member.key, diagnostics))
            recordSource(fmt::format("{}.{}", def.name, field.key), member.node.source);
    }

    /// A number may be given as the name of a variable.
    void readMainValue(const TreeNodeDef& def, const FieldTable& table, const TomlMember& member) const {
        const auto* const flag = member.node.as<bool>();
        const Field* field = findTreeNodeMainField(def.nodeKind, table);
        if (flag && *flag && (!field || !std::holds_alternative<bool*>(field->ref))) return;
        if (!field)
            return diagnostics.error(member.node.source,
                                     fmt::format(R"({0} takes no value; write "{0}" or {{ {0} = true }})", member.key));
        if (member.node.as<TomlNode::Text>() && std::holds_alternative<double*>(field->ref)) ++field;
        read(def, *field, member);
    }

    void reportUnknownKey(const TreeNodeDef& def, const FieldTable& table, const TomlMember& member) const {
        std::vector<std::string_view> keys{"name"};
        if (hasChildrenUnderDoKey(def.nodeKind)) keys.emplace_back("do");
        for (const Field& field : table.fields) keys.push_back(field.key);
        const std::string hint = parseEnum<TreeNodeKind>(member.key) ? "; each node needs a { } of its own"
                                 : member.key == "weight"            ? "; only a child of a random_selector has one"
                                                                     : didYouMean(member.key, keys);
        diagnostics.error(member.keySource,
                          fmt::format("{} has no key '{}'{}", nameOf(def.nodeKind), member.key, hint));
    }

    void readKeys(TreeNodeDef& def, const TomlNode& node) const {
        if (const TomlNode* const to = def.nodeKind == TreeNodeKind::Set ? node.find("to") : nullptr) {
            if (const auto* const name = to->as<TomlNode::Text>()) def.sourceVariable = name->text;
            def.value.type = inferValueType(*to).value_or(BlackboardValueType::Flag);
        }
        const FieldTable table = describeTreeNode(def);
        for (const TomlMember& member : *node.as<TomlNode::Members>()) {
            if (limits::stopIfTooManyErrors(node.source, diagnostics)) return;
            const auto field = std::ranges::find(table.fields, member.key, &Field::key);
            if (member.key == nameOf(def.nodeKind)) {
                if (!mainValueIsChildren(def.nodeKind)) readMainValue(def, table, member);
            } else if (field != table.fields.end()) {
                read(def, *field, member);
            } else if (member.key != "name" && (member.key != "do" || !hasChildrenUnderDoKey(def.nodeKind))) {
                reportUnknownKey(def, table, member);
            }
        }
    }

    void readChildren(TreeNodeKind nodeKind, const TomlNode& node, int depth) const {
        const std::string_view key = hasChildrenUnderDoKey(nodeKind) ? "do" : nameOf(nodeKind);
        const TomlNode* const children = node.find(key);
        const auto* const list = children ? children->as<TomlNode::Array>() : nullptr;
        if (!children)
            return diagnostics.error(node.source,
                                     fmt::format("{} needs nodes to run, as in {} = [ ... ]", nameOf(nodeKind), key));
        for (const TomlNode& child : list ? std::span{*list} : std::span{children, 1})
            readNode(child, depth, nodeKind == TreeNodeKind::RandomSelector);
    }

    void readNode(const TomlNode& node, int depth, bool weighted) const {
        if (limits::stopIfTooManyErrors(node.source, diagnostics)) return;
        const std::optional<TreeNodeKind> nodeKind = readNodeType(node);
        // One too many is enough for `validate` to report.
        if (!nodeKind || tree.nodes.size() > maxTreeNodes) return;
        TreeNodeDef def = makeDefaultTreeNode(*nodeKind);
        def.name = readNodeName(*nodeKind, node);
        def.depth = depth;
        if (weighted) def.weight = 1;
        recordSource(def.name, node.source);
        if (node.as<TomlNode::Members>()) readKeys(def, node);
        tree.nodes.push_back(std::move(def));
        if (canHaveChildren(*nodeKind)) readChildren(*nodeKind, node, depth + 1);
    }
};

} // namespace

const Field* findTreeNodeMainField(TreeNodeKind nodeKind, const FieldTable& table) {
    if (mainValueIsChildren(nodeKind) || table.fields.empty() || table.fields.front().key == "weight") return nullptr;
    return &table.fields.front();
}

std::string defaultTreeNodeName(TreeNodeKind nodeKind, std::span<const TreeNodeDef> earlier) {
    std::string name{nameOf(nodeKind)};
    for (int number = 2; std::ranges::count(earlier, name, &TreeNodeDef::name) > 0; ++number)
        name = fmt::format("{}_{}", nameOf(nodeKind), number);
    return name;
}

void readTree(TreeDef& tree, const TomlNode& document, SourceMap& origins, Diagnostics& diagnostics) {
    const auto* const members = document.as<TomlNode::Members>();
    if (!members)
        return diagnostics.error(document.source, "a tree must be a table, not " + document.describeForError());
    const TreeReader reader{tree, origins, diagnostics};
    origins[tree.owner()] = document.source;
    for (const TomlMember& member : *members)
        if (std::ranges::count(treeFileKeys, member.key) == 0 &&
            !limits::stopIfTooManyErrors(document.source, diagnostics))
            diagnostics.error(member.keySource,
                              fmt::format("unknown key '{}'{}", member.key, didYouMean(member.key, treeFileKeys)));

    const TomlNode* const blackboard = document.find("blackboard");
    if (const TomlNode* const misplaced = blackboard ? blackboard->find("root") : nullptr)
        return diagnostics.error(misplaced->source, "root belongs at the top of the file, before [blackboard]");
    if (blackboard) reader.readBlackboard(*blackboard);
    if (const TomlNode* const root = document.find("root")) {
        tree.nodes.clear();
        reader.recordSource("root", root->source);
        reader.readNode(*root, 0, false);
    } else if (tree.nodes.empty()) {
        diagnostics.error(document.source, R"(a tree needs a root, such as root = { sequence = ["patrol"] })");
    }
}

} // namespace ledgehound
