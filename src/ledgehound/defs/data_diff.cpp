#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/defs/field_format.hpp>

#include <fmt/format.h>

#include <optional>

namespace ledgehound {
namespace {

using enum DataChange::Kind;

std::optional<std::size_t> findListItemIndex(const FieldTableList& list, std::string_view name) {
    for (std::size_t index = 0; index < list.size(); ++index)
        if (list.nameAt(index) == name) return index;
    return std::nullopt;
}

/// One owner's differences.
struct DataDiffer {
    std::string owner;
    std::vector<DataChange>& changes;

    void compare(const FieldTableList& before, const FieldTableList& after, const std::string& path) const {
        // From the last, as removing an item that has no name changes the numbers of those after it.
        for (std::size_t index = before.size(); index-- > 0;)
            if (const std::string name = before.nameAt(index); !findListItemIndex(after, name))
                changes.push_back({Removed, owner, fmt::format("{}.{}", path, name)});
        for (std::size_t index = 0; index < after.size(); ++index) {
            const std::string name = after.nameAt(index);
            if (const auto old = findListItemIndex(before, name))
                compare(before.at(*old), after.at(index), fmt::format("{}.{}", path, name));
            else
                changes.push_back({Added, owner, fmt::format("{}.{}", path, name)});
        }
    }

    void compare(const FieldTable& before, const FieldTable& after, const std::string& path) const {
        for (const Field& field : after.fields)
            if (const Field* old = findByKey(before.fields, field.key);
                old && getFieldValue(*old) != getFieldValue(field))
                changes.push_back({Value, owner, fmt::format("{}.{}", path, field.key), formatFieldValue(field)});
        for (const FieldTable& table : after.tables)
            if (const FieldTable* old = findByKey(before.tables, table.key))
                compare(*old, table, fmt::format("{}.{}", path, table.key));
        for (const FieldTableList& list : after.lists)
            if (const FieldTableList* old = findByKey(before.lists, list.key))
                compare(*old, list, fmt::format("{}.{}", path, list.key));
    }

    template <class Def> void compare(const Def& before, const Def& after) const {
        if (before == after) return;
        Def old = before;
        Def fresh = after;
        if constexpr (std::is_same_v<Def, TreeDef>) {
            TreeDef retuned = before;
            copyTableValues(describe(fresh), describe(retuned));
            if (retuned != after) return changes.push_back({Replaced, owner, owner});
        }
        compare(describe(old), describe(fresh), owner);
    }
};

template <class Defs> auto findDefByOwnerName(Defs& defs, std::string_view owner) {
    return std::ranges::find_if(defs, [&](const auto& def) { return tunableOwnerName(def) == owner; });
}

template <class Def>
void diffDefLists(const std::vector<Def>& before, const std::vector<Def>& after, std::vector<DataChange>& changes) {
    for (const Def& def : before)
        if (findDefByOwnerName(after, tunableOwnerName(def)) == after.end())
            changes.push_back({Removed, tunableOwnerName(def), tunableOwnerName(def)});
    for (const Def& def : after) {
        const std::string owner = tunableOwnerName(def);
        if (const auto old = findDefByOwnerName(before, owner); old != before.end())
            DataDiffer{owner, changes}.compare(*old, def);
        else
            changes.push_back({Added, owner, owner});
    }
}

/// Keeps them in the order of their ids, as they are loaded.
template <class Def>
void applyWholeDefChange(std::string_view owner, const std::vector<Def>& from, std::vector<Def>& into) {
    if (const auto old = findDefByOwnerName(into, owner); old != into.end()) into.erase(old);
    if (const auto fresh = findDefByOwnerName(from, owner); fresh != from.end())
        into.insert(std::ranges::find_if(into, [&](const Def& def) { return def.id > fresh->id; }), *fresh);
}

bool applyListItemChange(std::string_view name, const FieldTableList& from, const FieldTableList& into) {
    const auto source = findListItemIndex(from, name);
    auto target = findListItemIndex(into, name);
    if (!source) {
        if (target) eraseListItem(into, *target);
        return true;
    }
    if (!target) {
        if (into.size() >= into.capacity) return false;
        target = std::min(*source, into.size());
        into.resize(into.size() + 1);
        for (std::size_t index = into.size() - 1; index > *target; --index)
            copyTableValues(into.at(index - 1), into.at(index));
    }
    copyTableValues(from.at(*source), into.at(*target));
    return true;
}

/// What follows `key` and a dot, if the path begins so. Names may have dots of their own, so a path cannot be split.
std::optional<std::string_view> stripPathPrefix(std::string_view path, std::string_view key) {
    if (!path.starts_with(key) || !path.substr(key.size()).starts_with('.')) return std::nullopt;
    return path.substr(key.size() + 1);
}

bool applyChangeAtPath(std::string_view path, bool whole, const FieldTable& from, const FieldTable& into);

bool applyChangeAtPath(std::string_view path, bool whole, const FieldTableList& from, const FieldTableList& into) {
    for (std::size_t index = 0; index < from.size(); ++index) {
        const std::string name = from.nameAt(index);
        const auto rest = stripPathPrefix(path, name);
        const auto target = rest ? findListItemIndex(into, name) : std::nullopt;
        if (rest && target && applyChangeAtPath(*rest, whole, from.at(index), into.at(*target))) return true;
    }
    return whole && applyListItemChange(path, from, into);
}

bool applyChangeAtPath(std::string_view path, bool whole, const FieldTable& from, const FieldTable& into) {
    const Field* const source = findByKey(from.fields, path);
    const Field* const target = findByKey(into.fields, path);
    if (source && target && source->ref.index() == target->ref.index()) {
        setFieldValue(*target, getFieldValue(*source));
        return true;
    }
    const auto applyToChildren = [&](const auto& sources, const auto& targets) {
        return std::ranges::any_of(sources, [&](const auto& part) {
            const auto rest = stripPathPrefix(path, part.key);
            const auto* const twin = findByKey(targets, part.key);
            return rest && twin && applyChangeAtPath(*rest, whole, part, *twin);
        });
    };
    return applyToChildren(from.tables, into.tables) || applyToChildren(from.lists, into.lists);
}

} // namespace

std::vector<DataChange> diffData(const Data& before, const Data& after) {
    std::vector<DataChange> changes;
    DataDiffer{"game", changes}.compare(before.game, after.game);
    DataDiffer{"player", changes}.compare(before.player, after.player);
    diffDefLists(before.enemies, after.enemies, changes);
    diffDefLists(before.trees, after.trees, changes);
    return changes;
}

bool applyDataChange(const DataChange& change, const Data& from, Data& into) {
    const auto path = stripPathPrefix(change.path, change.owner);
    if (!path) {
        applyWholeDefChange(change.owner, from.enemies, into.enemies);
        applyWholeDefChange(change.owner, from.trees, into.trees);
        return true;
    }
    const auto source = findTunableOwner(change.owner, from);
    const auto target = findTunableOwner(change.owner, into);
    Data readable = from;
    return source && target &&
           applyChangeAtPath(*path, change.kind != Value, describe(*source, readable), describe(*target, into));
}

} // namespace ledgehound
