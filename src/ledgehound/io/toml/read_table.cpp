#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/toml/read_field.hpp>
#include <ledgehound/io/toml/read_table.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ledgehound {
namespace {

std::string joinKeyPath(std::string_view path, std::string_view key) {
    return path.empty() ? std::string{key} : fmt::format("{}.{}", path, key);
}

std::size_t findItemIndexByName(const FieldTableList& list, std::string_view name) {
    std::size_t index = 0;
    while (index < list.size() && list.nameAt(index) != name) ++index;
    return index;
}

/// One document's walk. Its paths leave out the owner, as the file does.
struct TableReadPass : TomlTableReader {
    const FieldTable& root;
    /// The list items that are being read, each with its heading.
    std::vector<std::pair<std::string, const FieldTable*>>& enclosingItems;

    void recordSource(std::string_view path, const SourceLocation& source) const {
        origins[joinKeyPath(owner, path)] = source;
    }

    /// A key under the wrong heading is likelier than a misspelling that is another table's key.
    std::string unknownKeyHint(const FieldTable& table, std::string_view key) const {
        if (findByKey(root.fields, key) || std::ranges::count(keysReadByCaller, key) > 0)
            return "; it belongs at the top of the file, before any [table]";
        // In TOML, a key that follows [[ability.hitbox]] belongs to the hitbox.
        for (const auto& [heading, outer] : enclosingItems)
            if (outer != &table && findByKey(outer->fields, key))
                return fmt::format("; it belongs to the [[{}]], above its other [[{}.…]] tables", heading, heading);
        for (const FieldTable& home : root.tables)
            if (findByKey(home.fields, key)) return fmt::format("; it belongs under [{}]", home.key);

        std::vector<std::string_view> keys;
        if (&table == &root) keys.assign(keysReadByCaller.begin(), keysReadByCaller.end());
        for (const Field& field : table.fields) keys.push_back(field.key);
        for (const FieldTable& child : table.tables) keys.push_back(child.key);
        for (const FieldTableList& list : table.lists) keys.push_back(list.key);
        return didYouMean(key, keys);
    }

    void readMember(const FieldTable& table, const TomlMember& member, const std::string& path) const {
        if (const Field* const field = findByKey(table.fields, member.key)) {
            if (readField(*field, member.node, path, diagnostics)) recordSource(path, member.node.source);
        } else if (const FieldTable* const child = findByKey(table.tables, member.key)) {
            readTable(*child, member.node, path);
        } else if (const FieldTableList* const list = findByKey(table.lists, member.key)) {
            readList(*list, member.node, path);
        } else if (&table != &root || std::ranges::count(keysReadByCaller, member.key) == 0) {
            diagnostics.error(member.keySource,
                              fmt::format("unknown key '{}'{}", path, unknownKeyHint(table, member.key)));
        }
    }

    void readTable(const FieldTable& table, const TomlNode& node, const std::string& path,
                   std::string_view done = {}) const {
        const auto* const members = node.as<TomlNode::Members>();
        if (!members)
            return diagnostics.error(node.source,
                                     fmt::format("{} must be a table, not {}", path, node.describeForError()));
        if (!path.empty()) recordSource(path, node.source);
        for (const TomlMember& member : *members) {
            if (limits::stopIfTooManyErrors(node.source, diagnostics)) return;
            if (done.empty() || member.key != done) readMember(table, member, joinKeyPath(path, member.key));
        }
    }

    void reportMissing(const FieldTableList& list, std::string_view key, const TomlNode& item) const {
        diagnostics.error(item.source, fmt::format("this [[{}]] has no '{}'", list.key, key));
    }

    void addItem(const FieldTableList& list, const TomlNode& item) const {
        list.resize(list.size() + 1);
        const FieldTable added = list.at(list.size() - 1);
        for (const Field& field : added.fields)
            if (field.info.required && !item.find(field.key)) reportMissing(list, field.key, item);
    }

    /// Reports an error and returns nothing unless the item has a name that no earlier item of this file has.
    std::optional<std::string> readItemName(const FieldTableList& list, const TomlNode& item,
                                            std::set<std::string>& seen) const {
        const TomlNode* const node = item.find(list.nameKey);
        std::string name;
        if (!node) {
            reportMissing(list, list.nameKey, item);
        } else if (readField({list.nameKey, name, {}}, *node, list.nameKey, diagnostics)) {
            if (seen.insert(name).second) return name;
            diagnostics.error(node->source, fmt::format("this file already has an [[{}]] with {} '{}'", list.key,
                                                        list.nameKey, name));
        }
        return std::nullopt;
    }

    /// Whether the item removes the earlier item of the same name, and so adds nothing.
    bool applyRemoveFlag(const FieldTableList& list, const TomlNode& item, const std::string& name) const {
        bool asked = false;
        const TomlNode* const flag = item.find(removeKey);
        if (!flag || !readField({removeKey, asked, {}}, *flag, removeKey, diagnostics) || !asked) return false;
        if (const std::size_t index = findItemIndexByName(list, name); index < list.size())
            eraseListItem(list, index);
        else
            diagnostics.warn(flag->source, fmt::format("there is no [[{}]] '{}' to remove", list.key, name));
        return true;
    }

    /// The heading that a file gives a list here, such as "ability.hitbox".
    std::string headingOf(const FieldTableList& list, const std::string& path) const {
        return enclosingItems.empty() ? path : joinKeyPath(enclosingItems.back().first, list.key);
    }

    void readItem(const FieldTableList& list, std::size_t index, const TomlNode& item, const std::string& listPath,
                  const std::string& path) const {
        const FieldTable table = list.at(index);
        enclosingItems.emplace_back(headingOf(list, listPath), &table);
        readTable(table, item, path, !list.nameKey.empty() || list.mergesByPosition ? removeKey : "");
        enclosingItems.pop_back();
        if (!warnsOfUselessKeys) return;
        for (const Field& field : list.at(index).fields) {
            const TomlNode* const value = field.info.applies ? nullptr : item.find(field.key);
            // A zero, such as the `damage` of a teleport, says what happens anyway.
            if (value && !(value->as<double>() && *value->as<double>() == 0))
                diagnostics.warn(value->source, describeUselessKey(joinKeyPath(path, field.key)));
        }
    }

    /// Such a table is nearly always meant as a new one.
    void warnIfRequiredKeyChanges(const FieldTableList& list, std::size_t index, const TomlNode& item) const {
        for (const Field& field : list.at(index).fields) {
            const TomlNode* const value = field.info.required && warnsOfUselessKeys ? item.find(field.key) : nullptr;
            const auto* const text = value ? value->as<TomlNode::Text>() : nullptr;
            const auto* const choice = std::get_if<EnumFieldRef>(&field.ref);
            if (text && choice && text->text != choice->names[choice->get()])
                diagnostics.warn(value->source,
                                 fmt::format("this changes the inherited {0} {1}, whose `{2}` is \"{3}\"; to add a new "
                                             "one, first write an empty [[{0}]] for each inherited one",
                                             list.key, index + 1, field.key, choice->names[choice->get()]));
        }
    }

    void readList(const FieldTableList& list, const TomlNode& node, const std::string& path) const {
        const auto* const items = node.as<TomlNode::Array>();
        if (!items || !std::ranges::all_of(*items, &TomlNode::as<TomlNode::Members>))
            return diagnostics.error(node.source, fmt::format("{} is a list of tables: begin each with [[{}]]", path,
                                                              headingOf(list, path)));
        const bool named = !list.nameKey.empty();
        std::size_t position = list.mergesByPosition ? 0 : list.size();
        std::set<std::string> seen;
        for (const TomlNode& item : *items) {
            if (limits::stopIfTooManyErrors(node.source, diagnostics)) return;
            const auto name = named ? readItemName(list, item, seen) : std::to_string(position + 1);
            if (!name || ((named || list.mergesByPosition) && applyRemoveFlag(list, item, *name))) continue;
            const std::size_t index = named ? findItemIndexByName(list, *name) : position++;
            if (index == list.capacity)
                return diagnostics.error(item.source,
                                         fmt::format("there can be at most {} of [[{}]]", index, list.key));
            if (index == list.size())
                addItem(list, item);
            else if (list.mergesByPosition)
                warnIfRequiredKeyChanges(list, index, item);
            readItem(list, index, item, path, joinKeyPath(path, *name));
        }
    }
};

} // namespace

void TomlTableReader::read(const FieldTable& table, const TomlNode& document) const {
    origins[std::string{owner}] = document.source;
    std::vector<std::pair<std::string, const FieldTable*>> enclosingItems;
    TableReadPass{*this, table, enclosingItems}.readTable(table, document, {});
}

std::string describeUselessKey(std::string_view path) {
    const bool isOfAbility = path.find("ability.") != std::string_view::npos &&
                             std::ranges::count(path.substr(path.find("ability.")), '.') == 2;
    return fmt::format("{} has no effect, given {}", path,
                       isOfAbility ? "the ability's `effect` and other keys" : "the other keys of its table");
}

void checkRanges(const FieldTable& table, std::string_view owner, const SourceMap& origins, Diagnostics& diagnostics) {
    forEachField(table, [&](const std::string& path, const Field& field) {
        const auto fault = findRangeError(field);
        if (!fault) return;
        const SourceLocation source = findSourceLocation(origins, joinKeyPath(owner, path));
        if (!limits::stopIfTooManyErrors(source, diagnostics))
            diagnostics.error(source, fmt::format("{} {}", path, *fault));
    });
}

} // namespace ledgehound
