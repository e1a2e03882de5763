#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/io/editing/edit_tree.hpp>
#include <ledgehound/io/tree_file.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound::editing {
namespace {

/// Whether the two are written with the same keys.
bool isSameNode(const TaskDef& one, const TaskDef& other) {
    return one.task == other.task && one.name == other.name && one.depth == other.depth &&
           one.value.type == other.value.type && one.source.empty() == other.source.empty();
}

std::vector<KeyPath> pathsOfNodes(const TomlEditor& file, std::span<const TaskDef> tasks) {
    struct Branch {
        KeyPath children;
        std::size_t count = 0;
    };
    std::vector<KeyPath> paths;
    std::vector<Branch> above;
    for (const TaskDef& def : tasks) {
        above.resize(static_cast<std::size_t>(def.depth));
        KeyPath path = above.empty() ? KeyPath{} / "root" : above.back().children;
        // An only child need not be in an array.
        if (!above.empty() && file.itemCount(path) > 0) path = path / above.back().count++;
        above.push_back({file.has(path / "do") ? path / "do" : path / nameOf(def.task)});
        paths.push_back(std::move(path));
    }
    return paths;
}

/// The field that the node's own word sets as it is written: the main one, or the next if the word names a variable.
const Field* fieldOfWord(const TomlEditor& file, const KeyPath& word, const Field* main) {
    if (!main || file.valueAt(word).empty()) return nullptr;
    return std::holds_alternative<double*>(main->ref) && file.stringAt(word) ? main + 1 : main;
}

void editNode(TomlEditor& file, const KeyPath& path, TaskDef& from, TaskDef& to) {
    const Table old = describeTask(from);
    const Table table = describeTask(to);
    const KeyPath word = path / nameOf(to.task);
    for (std::size_t index = 0; index < table.fields.size(); ++index) {
        const Field& field = table.fields[index];
        if (valueOf(field) == valueOf(old.fields[index])) continue;
        if (file.stringAt(path)) file.set(path, fmt::format("{{ {} = true }}", nameOf(to.task)));
        const bool underWord =
            !file.has(path / field.key) && &field == fieldOfWord(file, word, mainFieldOf(to.task, table));
        file.set(underWord ? word : path / field.key, spacedTextOf(field));
    }
}

void editBlackboard(TomlEditor& file, const TreeDef& from, TreeDef& to) {
    const KeyPath blackboard = KeyPath{} / "blackboard";
    for (VariableDef& variable : to.variables)
        if (std::ranges::count(from.variables, variable) == 0)
            file.set(blackboard / variable.name, spacedTextOf(describeVariable(variable)));
    for (const VariableDef& variable : from.variables)
        if (std::ranges::count(to.variables, variable.name, &VariableDef::name) == 0)
            file.remove(blackboard / variable.name);
}

} // namespace

void editTree(TomlEditor& file, TreeDef from, TreeDef to) {
    const KeyPath root = KeyPath{} / "root";
    if (file.has(root) && std::ranges::equal(from.tasks, to.tasks, isSameNode)) {
        const std::vector<KeyPath> paths = pathsOfNodes(file, from.tasks);
        for (std::size_t index = 0; index < paths.size(); ++index)
            editNode(file, paths[index], from.tasks[index], to.tasks[index]);
    } else if (from.tasks != to.tasks) {
        file.set(root, TomlEditor{EditedText::from(tomlOf(to)).value_or(EditedText{})}.valueAt(root));
    }
    editBlackboard(file, from, to);
}

} // namespace ledgehound::editing
