#include <ledgehound/io/read_field.hpp>
#include <ledgehound/io/read_table.hpp>

#include <fmt/format.h>

#include <algorithm>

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

    void readTable(const Table& table, const Node& node, const std::string& path) const {
        const auto* const members = node.as<Node::Members>();
        if (!members)
            return diagnostics.error(node.source, fmt::format("{} must be a table, not {}", path, node.summary()));
        if (!path.empty()) note(path, node.source);
        for (const Member& member : *members) readMember(table, member, joined(path, member.key));
    }

    void requireKeys(const List& list, const Table& item, const Node& node) const {
        if (!node.as<Node::Members>()) return;
        for (const Field& field : item.fields)
            if (field.about.required && !node.find(field.key))
                diagnostics.error(node.source, fmt::format("this [[{}]] has no '{}'", list.key, field.key));
    }

    void readList(const List& list, const Node& node, const std::string& path) const {
        const auto* const items = node.as<Node::Array>();
        if (!items)
            return diagnostics.error(node.source,
                                     fmt::format("{0} is a list of tables: begin each with [[{0}]]", path));
        std::vector<std::string> seen;
        for (const Node& item : *items) {
            const Node* const nameNode = list.nameKey.empty() ? nullptr : item.find(list.nameKey);
            const auto* const name = nameNode ? nameNode->as<Node::Text>() : nullptr;
            if (name && std::ranges::count(seen, name->text) > 0) {
                diagnostics.error(nameNode->source, fmt::format("this file already has an [[{}]] with {} '{}'",
                                                                list.key, list.nameKey, name->text));
                continue;
            }
            if (name) seen.push_back(name->text);

            const std::size_t index = name ? indexNamed(list, name->text) : list.size();
            if (index == list.capacity)
                return diagnostics.error(item.source,
                                         fmt::format("there can be at most {} of [[{}]]", index, list.key));
            if (index == list.size()) {
                list.resize(index + 1);
                requireKeys(list, list.at(index), item);
            }
            readTable(list.at(index), item, joined(path, name ? name->text : std::to_string(index + 1)));
        }
    }
};

} // namespace

void TableReader::read(const Table& table, const Node& document) const {
    origins[std::string{owner}] = document.source;
    Walk{*this, table}.readTable(table, document, {});
}

} // namespace ledgehound
