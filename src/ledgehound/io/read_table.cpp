#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/read_field.hpp>
#include <ledgehound/io/read_table.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ledgehound {
namespace {

std::string joined(std::string_view path, std::string_view key) {
    return path.empty() ? std::string{key} : fmt::format("{}.{}", path, key);
}

template <class Part> const Part* withKey(const std::vector<Part>& parts, std::string_view key) {
    const auto found = std::ranges::find(parts, key, &Part::key);
    return found == parts.end() ? nullptr : &*found;
}

std::size_t indexNamed(const List& list, std::string_view name) {
    std::size_t index = 0;
    while (index < list.size() && list.nameAt(index) != name) ++index;
    return index;
}

void eraseItem(const List& list, std::size_t index) {
    for (; index + 1 < list.size(); ++index) {
        const Table item = list.at(index);
        const Table next = list.at(index + 1);
        for (std::size_t field = 0; field < item.fields.size(); ++field)
            assign(item.fields[field], valueOf(next.fields[field]));
    }
    list.resize(index);
}

/// One document's walk. Its paths leave out the owner, as the file does.
struct Walk : TableReader {
    const Table& root;

    void note(std::string_view path, const Source& source) const { origins[joined(owner, path)] = source; }

    /// A key under the wrong heading is likelier than a misspelling that is another table's key.
    std::string hintFor(const Table& table, std::string_view key) const {
        if (withKey(root.fields, key) || std::ranges::count(ownKeys, key) > 0)
            return "; it belongs at the top of the file, before any [table]";
        for (const Table& home : root.tables)
            if (withKey(home.fields, key)) return fmt::format("; it belongs under [{}]", home.key);

        std::vector<std::string_view> keys;
        if (&table == &root) keys.assign(ownKeys.begin(), ownKeys.end());
        for (const Field& field : table.fields) keys.push_back(field.key);
        for (const Table& child : table.tables) keys.push_back(child.key);
        for (const List& list : table.lists) keys.push_back(list.key);
        return didYouMean(key, keys);
    }

    void readMember(const Table& table, const Member& member, const std::string& path) const {
        if (const Field* const field = withKey(table.fields, member.key)) {
            if (readField(*field, member.node, path, diagnostics)) note(path, member.node.source);
        } else if (const Table* const child = withKey(table.tables, member.key)) {
            readTable(*child, member.node, path);
        } else if (const List* const list = withKey(table.lists, member.key)) {
            readList(*list, member.node, path);
        } else if (&table != &root || std::ranges::count(ownKeys, member.key) == 0) {
            diagnostics.error(member.keySource, fmt::format("unknown key '{}'{}", path, hintFor(table, member.key)));
        }
    }

    void readTable(const Table& table, const Node& node, const std::string& path, std::string_view done = {}) const {
        const auto* const members = node.as<Node::Members>();
        if (!members)
            return diagnostics.error(node.source, fmt::format("{} must be a table, not {}", path, node.summary()));
        if (!path.empty()) note(path, node.source);
        for (const Member& member : *members) {
            if (limits::givesUp(node.source, diagnostics)) return;
            if (done.empty() || member.key != done) readMember(table, member, joined(path, member.key));
        }
    }

    void reportMissing(const List& list, std::string_view key, const Node& item) const {
        diagnostics.error(item.source, fmt::format("this [[{}]] has no '{}'", list.key, key));
    }

    void addItem(const List& list, const Node& item) const {
        list.resize(list.size() + 1);
        const Table added = list.at(list.size() - 1);
        for (const Field& field : added.fields)
            if (field.about.required && !item.find(field.key)) reportMissing(list, field.key, item);
    }

    /// Nothing, and reported, unless the item has a name that no earlier item of this file has.
    std::optional<std::string> nameOfItem(const List& list, const Node& item, std::set<std::string>& seen) const {
        const Node* const node = item.find(list.nameKey);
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

    /// Whether the item asks for its namesake to go, and so has nothing to add.
    bool removes(const List& list, const Node& item, const std::string& name) const {
        bool asked = false;
        const Node* const flag = item.find(removeKey);
        if (!flag || !readField({removeKey, asked, {}}, *flag, removeKey, diagnostics) || !asked) return false;
        if (const std::size_t index = indexNamed(list, name); index < list.size())
            eraseItem(list, index);
        else
            diagnostics.warn(flag->source, fmt::format("there is no [[{}]] '{}' to remove", list.key, name));
        return true;
    }

    void readList(const List& list, const Node& node, const std::string& path) const {
        const auto* const items = node.as<Node::Array>();
        if (!items || !std::ranges::all_of(*items, &Node::as<Node::Members>))
            return diagnostics.error(node.source,
                                     fmt::format("{0} is a list of tables: begin each with [[{0}]]", path));
        const bool named = !list.nameKey.empty();
        std::set<std::string> seen;
        for (const Node& item : *items) {
            if (limits::givesUp(node.source, diagnostics)) return;
            const auto name = named ? nameOfItem(list, item, seen) : std::to_string(list.size() + 1);
            if (!name || (named && removes(list, item, *name))) continue;
            const std::size_t index = named ? indexNamed(list, *name) : list.size();
            if (index == list.capacity)
                return diagnostics.error(item.source,
                                         fmt::format("there can be at most {} of [[{}]]", index, list.key));
            if (index == list.size()) addItem(list, item);
            readTable(list.at(index), item, joined(path, *name), named ? removeKey : "");
        }
    }
};

} // namespace

void TableReader::read(const Table& table, const Node& document) const {
    origins[std::string{owner}] = document.source;
    Walk{*this, table}.readTable(table, document, {});
}

void checkRanges(const Table& table, std::string_view owner, const Origins& origins, Diagnostics& diagnostics) {
    forEachField(table, [&](const std::string& path, const Field& field) {
        const auto fault = rangeFault(field);
        if (!fault) return;
        const Source source = originOf(origins, joined(owner, path));
        if (!limits::givesUp(source, diagnostics)) diagnostics.error(source, fmt::format("{} {}", path, *fault));
    });
}

} // namespace ledgehound
