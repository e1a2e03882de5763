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

template <class Part> const Part* findByKey(const std::vector<Part>& parts, std::string_view key) {
    const auto found = std::ranges::find(parts, key, &Part::key);
    return found == parts.end() ? nullptr : &*found;
}

std::size_t findItemIndexByName(const FieldTableList& list, std::string_view name) {
    std::size_t index = 0;
    while (index < list.size() && list.nameAt(index) != name) ++index;
    return index;
}

void eraseListItem(const FieldTableList& list, std::size_t index) {
    for (; index + 1 < list.size(); ++index) {
        const FieldTable item = list.at(index);
        const FieldTable next = list.at(index + 1);
        for (std::size_t field = 0; field < item.fields.size(); ++field)
            setFieldValue(item.fields[field], getFieldValue(next.fields[field]));
    }
    list.resize(index);
}

/// One document's walk. Its paths leave out the owner, as the file does.
struct TableReadPass : TomlTableReader {
    const FieldTable& root;

    void recordSource(std::string_view path, const SourceLocation& source) const {
        origins[joinKeyPath(owner, path)] = source;
    }

    /// A key under the wrong heading is likelier than a misspelling that is another table's key.
    std::string unknownKeyHint(const FieldTable& table, std::string_view key) const {
        if (findByKey(root.fields, key) || std::ranges::count(keysReadByCaller, key) > 0)
            return "; it belongs at the top of the file, before any [table]";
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

    void readList(const FieldTableList& list, const TomlNode& node, const std::string& path) const {
        const auto* const items = node.as<TomlNode::Array>();
        if (!items || !std::ranges::all_of(*items, &TomlNode::as<TomlNode::Members>))
            return diagnostics.error(node.source,
                                     fmt::format("{0} is a list of tables: begin each with [[{0}]]", path));
        const bool named = !list.nameKey.empty();
        std::set<std::string> seen;
        for (const TomlNode& item : *items) {
            if (limits::stopIfTooManyErrors(node.source, diagnostics)) return;
            const auto name = named ? readItemName(list, item, seen) : std::to_string(list.size() + 1);
            if (!name || (named && applyRemoveFlag(list, item, *name))) continue;
            const std::size_t index = named ? findItemIndexByName(list, *name) : list.size();
            if (index == list.capacity)
                return diagnostics.error(item.source,
                                         fmt::format("there can be at most {} of [[{}]]", index, list.key));
            if (index == list.size()) addItem(list, item);
            readTable(list.at(index), item, joinKeyPath(path, *name), named ? removeKey : "");
        }
    }
};

} // namespace

void TomlTableReader::read(const FieldTable& table, const TomlNode& document) const {
    origins[std::string{owner}] = document.source;
    TableReadPass{*this, table}.readTable(table, document, {});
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
