#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/io/editing/edit_definition.hpp>
#include <ledgehound/io/editing/edit_table.hpp>
#include <ledgehound/io/toml/read_table.hpp>

namespace ledgehound::editing {
namespace {

std::optional<FieldTable> findItemByName(const FieldTableList& list, std::string_view name) {
    for (std::size_t index = 0; index < list.size(); ++index)
        if (list.nameAt(index) == name) return list.at(index);
    return std::nullopt;
}

bool haveSameValues(const FieldTable& one, const FieldTable& other) {
    const auto haveSameItems = [](const FieldTableList& first, const FieldTableList& second) {
        bool same = first.size() == second.size();
        for (std::size_t index = 0; same && index < first.size(); ++index)
            same = haveSameValues(first.at(index), second.at(index));
        return same;
    };
    return haveSameFields(one, other) && std::ranges::equal(one.lists, other.lists, haveSameItems);
}

/// The table that gives the item at this position. A file may give fewer than load, and is then filled up with empty
/// ones. A table that says `remove` gives none.
KeyPath findOrAddPositionalEntry(TomlEditor& file, const KeyPath& list, std::size_t position) {
    for (std::size_t index = 0;; ++index) {
        if (index == file.itemCount(list)) file.appendTable(list);
        if (file.valueAt(list / index / removeKey) != "true" && position-- == 0) return list / index;
    }
}

std::size_t countPositionalEntries(const TomlEditor& file, const KeyPath& list) {
    std::size_t count = 0;
    for (std::size_t index = 0; index < file.itemCount(list); ++index)
        count += file.valueAt(list / index / removeKey) != "true" ? 1U : 0U;
    return count;
}

std::size_t countDifferences(const FieldTable& one, const FieldTable& other) {
    std::size_t count = haveSameValues(one, other) ? 0 : 1;
    for (std::size_t index = 0; index < one.fields.size(); ++index)
        count += getFieldValue(one.fields[index]) == getFieldValue(other.fields[index]) ? 0U : 1U;
    return count;
}

/// The item that has gone from `from`: the one that leaves the fewest differences, so that the others keep their tables
/// and comments.
std::size_t findRemovedPosition(const FieldTableList& from, const FieldTableList& to) {
    std::pair best{std::numeric_limits<std::size_t>::max(), std::size_t{0}};
    for (std::size_t removed = 0; removed <= to.size(); ++removed) {
        std::size_t differences = 0;
        for (std::size_t index = 0; index < to.size(); ++index)
            differences += countDifferences(from.at(index < removed ? index : index + 1), to.at(index));
        best = std::min(best, {differences, removed});
    }
    return best.second;
}

void editPositionalList(TomlEditor& file, const KeyPath& path, const FieldTableList& from, const FieldTableList& to) {
    if (from.size() > to.size()) {
        // A table that only changed an inherited item uncovers that, and the next pass removes it too.
        const std::size_t position = findRemovedPosition(from, to);
        if (position < countPositionalEntries(file, path))
            return file.remove(findOrAddPositionalEntry(file, path, position));
        return file.set(findOrAddPositionalEntry(file, path, position) / removeKey, "true");
    }
    for (std::size_t index = 0; index < from.size(); ++index)
        if (!haveSameValues(from.at(index), to.at(index)))
            editDefinitionToml(file, from.at(index), to.at(index), findOrAddPositionalEntry(file, path, index));
    for (std::size_t index = from.size(); index < to.size(); ++index) {
        const KeyPath entry = findOrAddPositionalEntry(file, path, index);
        for (const Field& field : to.at(index).fields)
            if (field.info.required) file.set(entry / field.key, formatFieldValueSpaced(field));
    }
}

/// The items of one list that a file writes, which need not be all that load.
struct NamedListEditor {
    TomlEditor& file;
    KeyPath path;
    std::string_view nameKey;

    std::optional<KeyPath> find(std::string_view name) const {
        for (std::size_t index = 0; index < file.itemCount(path); ++index)
            if (file.stringAt(path / index / nameKey) == name) return path / index;
        return std::nullopt;
    }

    KeyPath add(std::string_view name) const {
        KeyPath entry = file.appendTable(path);
        file.set(entry / nameKey, quoteTomlString(name));
        return entry;
    }
};

/// An item that has a new name at the same place, and mostly the same values, keeps its table and its comments.
bool renameAnItem(const NamedListEditor& entries, const FieldTableList& from, const FieldTableList& to) {
    constexpr std::size_t mostDifferences = 6;
    for (std::size_t index = 0; index < std::min(from.size(), to.size()); ++index) {
        if (findItemByName(to, from.nameAt(index)) || findItemByName(from, to.nameAt(index)) ||
            entries.find(to.nameAt(index)))
            continue;
        const auto entry = entries.find(from.nameAt(index));
        if (!entry || countDifferences(from.at(index), to.at(index)) > mostDifferences) continue;
        entries.file.set(*entry / entries.nameKey, quoteTomlString(to.nameAt(index)));
        return true;
    }
    return false;
}

void editNamedList(const NamedListEditor& entries, const FieldTableList& from, const FieldTableList& to) {
    if (renameAnItem(entries, from, to)) return;
    for (std::size_t index = 0; index < from.size(); ++index) {
        const std::string name = from.nameAt(index);
        if (findItemByName(to, name)) continue;
        if (const auto entry = entries.find(name))
            entries.file.remove(*entry);
        else
            entries.file.set(entries.add(name) / removeKey, "true");
    }
    for (std::size_t index = 0; index < to.size(); ++index) {
        const std::string name = to.nameAt(index);
        const FieldTable item = to.at(index);
        const auto old = findItemByName(from, name);
        if (old && haveSameValues(*old, item)) continue;
        const auto entry = entries.find(name);
        if (old)
            editDefinitionToml(entries.file, *old, item, entry ? *entry : entries.add(name));
        else if (entry) // It is written and does not load, so it says `remove`.
            entries.file.remove(*entry);
        else
            entries.add(name);
    }
}

} // namespace

void editDefinitionToml(TomlEditor& file, const FieldTable& from, const FieldTable& to, const KeyPath& path) {
    editTomlFields(file, path, from, to);
    for (std::size_t index = 0; index < to.tables.size(); ++index)
        editDefinitionToml(file, from.tables[index], to.tables[index], path / to.tables[index].key);
    for (std::size_t index = 0; index < to.lists.size(); ++index) {
        const FieldTableList& list = to.lists[index];
        if (list.mergesByPosition)
            editPositionalList(file, path / list.key, from.lists[index], list);
        else
            editNamedList({file, path / list.key, list.nameKey}, from.lists[index], list);
    }
}

} // namespace ledgehound::editing
