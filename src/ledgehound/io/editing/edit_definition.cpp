#include <ledgehound/defs/field_format.hpp>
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

void editNamedList(const NamedListEditor& entries, const FieldTableList& from, const FieldTableList& to) {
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
        if (old && haveSameFields(*old, item)) continue;
        const auto entry = entries.find(name);
        if (old)
            editTomlFields(entries.file, entry ? *entry : entries.add(name), *old, item);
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
        editNamedList({file, path / list.key, list.nameKey}, from.lists[index], list);
    }
}

} // namespace ledgehound::editing
