#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/tree_file.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// Writes the outline as nested tables, a node on each line.
struct TreeWriter {
    TreeDef tree;
    bool everyValue = false;
    std::size_t next = 0;

    /// The keys to write, after the main value if it has one.
    std::vector<std::string> keysOf(TaskDef& def, std::string& main) const {
        TaskDef plain = defaultTask(def.task);
        if (def.weight) plain.weight = 1;
        const Table table = describeTask(def);
        const Table defaults = describeTask(plain);
        std::vector<std::string> keys;
        for (std::size_t index = 0; index < table.fields.size(); ++index) {
            const Field& field = table.fields[index];
            const bool isMain = &field == mainFieldOf(def.task, table);
            // The type of what `set` writes is that of its value.
            const bool telling = def.task == Task::Set || (isMain && std::holds_alternative<double*>(field.ref));
            if (!everyValue && !telling && textOf(field) == textOf(defaults.fields[index])) continue;
            if (isMain)
                main = spacedTextOf(field);
            else
                keys.push_back(fmt::format("{} = {}", field.key, spacedTextOf(field)));
        }
        if (everyValue || def.name != defaultNameOf(def.task, std::span{tree.tasks}.first(next)))
            keys.push_back("name = " + tomlString(def.name));
        return keys;
    }

    std::string childrenOf(const TaskDef& parent) {
        const std::string indent(static_cast<std::size_t>(parent.depth) * 2, ' ');
        std::string text = "[\n";
        while (next < tree.tasks.size() && tree.tasks[next].depth > parent.depth)
            text += fmt::format("{}  {},\n", indent, node());
        return text + indent + ']';
    }

    std::string node() {
        TaskDef& def = tree.tasks[next];
        std::string main;
        std::vector<std::string> keys = keysOf(def, main);
        ++next;
        if (holdsChildren(def.task))
            main = childrenOf(def);
        else if (takesDo(def.task))
            keys.push_back("do = " + childrenOf(def));
        if (main.empty() && keys.empty()) return tomlString(nameOf(def.task));
        keys.insert(keys.begin(), fmt::format("{} = {}", nameOf(def.task), main.empty() ? "true" : main));
        return fmt::format("{{ {} }}", fmt::join(keys, ", "));
    }

    std::string write(std::string_view prefix) {
        const std::string root = tree.tasks.empty() ? "" : fmt::format("root = {}\n", node());
        return root + tomlOf({.tables = {describe(tree).tables.front()}}, nullptr, prefix);
    }
};

} // namespace

std::string tomlOf(const TreeDef& tree) {
    return fmt::format("format = {}\n{}", fileFormat, TreeWriter{tree}.write({}));
}

std::string explicitTomlOf(const TreeDef& tree, std::string_view prefix) {
    return TreeWriter{tree, true}.write(prefix);
}

} // namespace ledgehound
