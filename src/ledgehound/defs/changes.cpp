#include <ledgehound/defs/changes.hpp>
#include <ledgehound/defs/field_text.hpp>

#include <fmt/format.h>

#include <optional>

namespace ledgehound {
namespace {

using enum DataChange::Kind;

template <class Part> const Part* withKey(const std::vector<Part>& parts, std::string_view key) {
    const auto found = std::ranges::find(parts, key, &Part::key);
    return found == parts.end() ? nullptr : &*found;
}

std::optional<std::size_t> indexOf(const List& list, std::string_view name) {
    for (std::size_t index = 0; index < list.size(); ++index)
        if (list.nameAt(index) == name) return index;
    return std::nullopt;
}

void copy(const Table& from, const Table& into) {
    for (const Field& field : from.fields)
        if (const Field* target = withKey(into.fields, field.key); target && target->ref.index() == field.ref.index())
            assign(*target, valueOf(field));
    for (const Table& table : from.tables)
        if (const Table* target = withKey(into.tables, table.key)) copy(table, *target);
    for (const List& list : from.lists)
        if (const List* target = withKey(into.lists, list.key)) {
            target->resize(list.size());
            for (std::size_t index = 0; index < list.size(); ++index) copy(list.at(index), target->at(index));
        }
}

/// One owner's differences.
struct Comparison {
    std::string owner;
    std::vector<DataChange>& changes;

    void compare(const List& before, const List& after, const std::string& path) const {
        for (std::size_t index = 0; index < before.size(); ++index)
            if (const std::string name = before.nameAt(index); !indexOf(after, name))
                changes.push_back({Removed, owner, fmt::format("{}.{}", path, name)});
        for (std::size_t index = 0; index < after.size(); ++index) {
            const std::string name = after.nameAt(index);
            if (const auto old = indexOf(before, name))
                compare(before.at(*old), after.at(index), fmt::format("{}.{}", path, name));
            else
                changes.push_back({Added, owner, fmt::format("{}.{}", path, name)});
        }
    }

    void compare(const Table& before, const Table& after, const std::string& path) const {
        for (const Field& field : after.fields)
            if (const Field* old = withKey(before.fields, field.key); old && valueOf(*old) != valueOf(field))
                changes.push_back({Value, owner, fmt::format("{}.{}", path, field.key), textOf(field)});
        for (const Table& table : after.tables)
            if (const Table* old = withKey(before.tables, table.key))
                compare(*old, table, fmt::format("{}.{}", path, table.key));
        for (const List& list : after.lists)
            if (const List* old = withKey(before.lists, list.key))
                compare(*old, list, fmt::format("{}.{}", path, list.key));
    }

    template <class Def> void compare(const Def& before, const Def& after) const {
        if (before == after) return;
        Def old = before;
        Def fresh = after;
        if constexpr (std::is_same_v<Def, TreeDef>) {
            TreeDef retuned = before;
            copy(describe(fresh), describe(retuned));
            if (retuned != after) return changes.push_back({Replaced, owner, owner});
        }
        compare(describe(old), describe(fresh), owner);
    }
};

template <class Defs> auto findOwner(Defs& defs, std::string_view owner) {
    return std::ranges::find_if(defs, [&](const auto& def) { return ownerOf(def) == owner; });
}

template <class Def>
void compareAll(const std::vector<Def>& before, const std::vector<Def>& after, std::vector<DataChange>& changes) {
    for (const Def& def : before)
        if (findOwner(after, ownerOf(def)) == after.end()) changes.push_back({Removed, ownerOf(def), ownerOf(def)});
    for (const Def& def : after) {
        const std::string owner = ownerOf(def);
        if (const auto old = findOwner(before, owner); old != before.end())
            Comparison{owner, changes}.compare(*old, def);
        else
            changes.push_back({Added, owner, owner});
    }
}

/// Keeps them in the order of their ids, as they are loaded.
template <class Def> void carryWhole(std::string_view owner, const std::vector<Def>& from, std::vector<Def>& into) {
    if (const auto old = findOwner(into, owner); old != into.end()) into.erase(old);
    if (const auto fresh = findOwner(from, owner); fresh != from.end())
        into.insert(std::ranges::find_if(into, [&](const Def& def) { return def.id > fresh->id; }), *fresh);
}

bool carryItem(std::string_view name, const List& from, const List& into) {
    const auto source = indexOf(from, name);
    auto target = indexOf(into, name);
    if (!source) {
        if (!target) return true;
        for (std::size_t index = *target + 1; index < into.size(); ++index) copy(into.at(index), into.at(index - 1));
        into.resize(into.size() - 1);
        return true;
    }
    if (!target) {
        if (into.size() >= into.capacity) return false;
        target = std::min(*source, into.size());
        into.resize(into.size() + 1);
        for (std::size_t index = into.size() - 1; index > *target; --index) copy(into.at(index - 1), into.at(index));
    }
    copy(from.at(*source), into.at(*target));
    return true;
}

/// What follows `key` and a dot, if the path begins so. Names may have dots of their own, so a path cannot be split.
std::optional<std::string_view> under(std::string_view path, std::string_view key) {
    if (!path.starts_with(key) || !path.substr(key.size()).starts_with('.')) return std::nullopt;
    return path.substr(key.size() + 1);
}

bool carryAt(std::string_view path, bool whole, const Table& from, const Table& into);

bool carryAt(std::string_view path, bool whole, const List& from, const List& into) {
    for (std::size_t index = 0; index < from.size(); ++index) {
        const std::string name = from.nameAt(index);
        const auto rest = under(path, name);
        const auto target = rest ? indexOf(into, name) : std::nullopt;
        if (rest && target && carryAt(*rest, whole, from.at(index), into.at(*target))) return true;
    }
    return whole && carryItem(path, from, into);
}

bool carryAt(std::string_view path, bool whole, const Table& from, const Table& into) {
    const Field* const source = withKey(from.fields, path);
    const Field* const target = withKey(into.fields, path);
    if (source && target && source->ref.index() == target->ref.index()) {
        assign(*target, valueOf(*source));
        return true;
    }
    const auto carryInto = [&](const auto& sources, const auto& targets) {
        return std::ranges::any_of(sources, [&](const auto& part) {
            const auto rest = under(path, part.key);
            const auto* const twin = withKey(targets, part.key);
            return rest && twin && carryAt(*rest, whole, part, *twin);
        });
    };
    return carryInto(from.tables, into.tables) || carryInto(from.lists, into.lists);
}

} // namespace

std::vector<DataChange> changesBetween(const Data& before, const Data& after) {
    std::vector<DataChange> changes;
    Comparison{"game", changes}.compare(before.game, after.game);
    Comparison{"player", changes}.compare(before.player, after.player);
    compareAll(before.enemies, after.enemies, changes);
    compareAll(before.trees, after.trees, changes);
    return changes;
}

bool carry(const DataChange& change, const Data& from, Data& into) {
    const auto path = under(change.path, change.owner);
    if (!path) {
        carryWhole(change.owner, from.enemies, into.enemies);
        carryWhole(change.owner, from.trees, into.trees);
        return true;
    }
    const auto source = ownerNamed(change.owner, from);
    const auto target = ownerNamed(change.owner, into);
    Data readable = from;
    return source && target &&
           carryAt(*path, change.kind != Value, describe(*source, readable), describe(*target, into));
}

} // namespace ledgehound
