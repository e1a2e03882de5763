#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/read_field.hpp>
#include <ledgehound/io/tree_file.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr auto fileKeys = names("format", "root", "blackboard");

std::optional<ValueType> typeOf(const Node& node) {
    if (node.as<bool>()) return ValueType::Flag;
    if (node.as<double>()) return ValueType::Number;
    return node.as<Node::Array>() ? std::optional{ValueType::Point} : std::nullopt;
}

struct TreeReader {
    TreeDef& tree;
    Origins& origins;
    Diagnostics& diagnostics;

    void note(std::string_view path, const Source& source) const {
        origins[fmt::format("{}.{}", tree.owner(), path)] = source;
    }

    void readVariable(const Member& member) const {
        const auto type = typeOf(member.node);
        if (!type)
            return diagnostics.error(
                member.node.source, fmt::format("a variable is true, false, a number or a point such as [1, 2], not {}",
                                                member.node.summary()));
        auto variable = std::ranges::find(tree.variables, member.key, &VariableDef::name);
        if (variable == tree.variables.end()) variable = tree.variables.insert(variable, {member.key});
        variable->initial = {.type = *type};
        readField(describeVariable(*variable), member.node, member.key, diagnostics);
        note("blackboard." + member.key, member.node.source);
    }

    void readBlackboard(const Node& node) const {
        const auto* const members = node.as<Node::Members>();
        if (!members) return diagnostics.error(node.source, "blackboard must be a table, not " + node.summary());
        note("blackboard", node.source);
        // One too many is enough for `validate` to report.
        for (const Member& member : *members)
            if (tree.variables.size() <= maxVariables && !limits::givesUp(node.source, diagnostics))
                readVariable(member);
    }

    bool taken(std::string_view name) const {
        return std::ranges::count(fileKeys, name) > 0 || std::ranges::count(tree.tasks, name, &TaskDef::name) > 0;
    }

    std::string nameFor(Task task, const Node& node) const {
        std::string name;
        if (const Node* const given = node.find("name");
            given && readField({"name", name, {}}, *given, "name", diagnostics)) {
            if (!name.empty() && !taken(name)) return name;
            diagnostics.error(given->source, fmt::format("a node cannot be called '{}': that is empty or taken", name));
        }
        return defaultNameOf(task, tree.tasks);
    }

    /// A node is a bare word, or a table one of whose keys says what it is.
    std::optional<Task> taskOf(const Node& node) const {
        const auto* const text = node.as<Node::Text>();
        const auto* const members = node.as<Node::Members>();
        if (!text && (!members || members->empty())) {
            diagnostics.error(node.source, fmt::format(R"(a node is written as "stop" or {{ wait = 1 }}, not {})",
                                                       members ? "{}" : node.summary()));
            return std::nullopt;
        }
        const std::string& word = text ? text->text : members->front().key;
        if (const auto task = enumNamed<Task>(word)) return task;
        if (members)
            for (const Member& member : *members)
                if (const auto task = enumNamed<Task>(member.key)) return task;
        diagnostics.error(text ? node.source : members->front().keySource,
                          fmt::format("unknown node '{}'{}", word, didYouMean(word, enumNames<Task>)));
        return std::nullopt;
    }

    void read(const TaskDef& def, const Field& field, const Member& member) const {
        if (readField(field, member.node, member.key, diagnostics))
            note(fmt::format("{}.{}", def.name, field.key), member.node.source);
    }

    /// A number may be given as the name of a variable.
    void readMainValue(const TaskDef& def, const Table& table, const Member& member) const {
        const auto* const flag = member.node.as<bool>();
        const Field* field = mainFieldOf(def.task, table);
        if (flag && *flag && (!field || !std::holds_alternative<bool*>(field->ref))) return;
        if (!field)
            return diagnostics.error(member.node.source,
                                     fmt::format(R"({0} takes no value; write "{0}" or {{ {0} = true }})", member.key));
        if (member.node.as<Node::Text>() && std::holds_alternative<double*>(field->ref)) ++field;
        read(def, *field, member);
    }

    void refuseKey(const TaskDef& def, const Table& table, const Member& member) const {
        std::vector<std::string_view> keys{"name"};
        if (takesDo(def.task)) keys.emplace_back("do");
        for (const Field& field : table.fields) keys.push_back(field.key);
        const std::string hint = enumNamed<Task>(member.key) ? "; each node needs a { } of its own"
                                 : member.key == "weight"    ? "; only a child of a random_selector has one"
                                                             : didYouMean(member.key, keys);
        diagnostics.error(member.keySource, fmt::format("{} has no key '{}'{}", nameOf(def.task), member.key, hint));
    }

    void readKeys(TaskDef& def, const Node& node) const {
        if (const Node* const to = def.task == Task::Set ? node.find("to") : nullptr) {
            if (const auto* const name = to->as<Node::Text>()) def.source = name->text;
            def.value.type = typeOf(*to).value_or(ValueType::Flag);
        }
        const Table table = describeTask(def);
        for (const Member& member : *node.as<Node::Members>()) {
            if (limits::givesUp(node.source, diagnostics)) return;
            const auto field = std::ranges::find(table.fields, member.key, &Field::key);
            if (member.key == nameOf(def.task)) {
                if (!holdsChildren(def.task)) readMainValue(def, table, member);
            } else if (field != table.fields.end()) {
                read(def, *field, member);
            } else if (member.key != "name" && (member.key != "do" || !takesDo(def.task))) {
                refuseKey(def, table, member);
            }
        }
    }

    void readChildren(Task task, const Node& node, int depth) const {
        const std::string_view key = takesDo(task) ? "do" : nameOf(task);
        const Node* const children = node.find(key);
        const auto* const list = children ? children->as<Node::Array>() : nullptr;
        if (!children || (list && list->empty()))
            return diagnostics.error(node.source,
                                     fmt::format("{} needs nodes to run, as in {} = [ ... ]", nameOf(task), key));
        for (const Node& child : list ? std::span{*list} : std::span{children, 1})
            readNode(child, depth, task == Task::RandomSelector);
    }

    void readNode(const Node& node, int depth, bool weighted) const {
        if (limits::givesUp(node.source, diagnostics)) return;
        const std::optional<Task> task = taskOf(node);
        // One too many is enough for `validate` to report.
        if (!task || tree.tasks.size() > maxTasks) return;
        TaskDef def = defaultTask(*task);
        def.name = nameFor(*task, node);
        def.depth = depth;
        if (weighted) def.weight = 1;
        note(def.name, node.source);
        if (node.as<Node::Members>()) readKeys(def, node);
        tree.tasks.push_back(std::move(def));
        if (holdsChildren(*task) || takesDo(*task)) readChildren(*task, node, depth + 1);
    }
};

} // namespace

const Field* mainFieldOf(Task task, const Table& table) {
    if (holdsChildren(task) || table.fields.empty() || table.fields.front().key == "weight") return nullptr;
    return &table.fields.front();
}

std::string defaultNameOf(Task task, std::span<const TaskDef> earlier) {
    std::string name{nameOf(task)};
    for (int number = 2; std::ranges::count(earlier, name, &TaskDef::name) > 0; ++number)
        name = fmt::format("{}_{}", nameOf(task), number);
    return name;
}

void readTree(TreeDef& tree, const Node& document, Origins& origins, Diagnostics& diagnostics) {
    const auto* const members = document.as<Node::Members>();
    if (!members) return diagnostics.error(document.source, "a tree must be a table, not " + document.summary());
    const TreeReader reader{tree, origins, diagnostics};
    origins[tree.owner()] = document.source;
    for (const Member& member : *members)
        if (std::ranges::count(fileKeys, member.key) == 0 && !limits::givesUp(document.source, diagnostics))
            diagnostics.error(member.keySource,
                              fmt::format("unknown key '{}'{}", member.key, didYouMean(member.key, fileKeys)));

    const Node* const blackboard = document.find("blackboard");
    if (const Node* const misplaced = blackboard ? blackboard->find("root") : nullptr)
        return diagnostics.error(misplaced->source, "root belongs at the top of the file, before [blackboard]");
    if (blackboard) reader.readBlackboard(*blackboard);
    if (const Node* const root = document.find("root")) {
        tree.tasks.clear();
        reader.note("root", root->source);
        reader.readNode(*root, 0, false);
    } else if (tree.tasks.empty()) {
        diagnostics.error(document.source, R"(a tree needs a root, such as root = { sequence = ["patrol"] })");
    }
}

} // namespace ledgehound
