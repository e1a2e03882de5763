#pragma once

#include <ledgehound/core/function_ref.hpp>
#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/editor/enemy_inheritance.hpp>

#include <set>

namespace ledgehound {

/// One item of a list, at any depth of a table.
struct ListItemRef {
    FieldTableList list;
    std::size_t index = 0;
    /// "ability.bite.hitbox".
    std::string listPath;

    std::string path() const { return listPath + '.' + list.nameAt(index); }
};
/// By a path within the table, such as "ability.bite.hitbox.1".
std::optional<ListItemRef> findListItem(const FieldTable& table, std::string_view path);

/// The stem, or with a number after it the first name for which `isTaken` is false.
std::string makeUnusedName(std::string_view stem, FunctionRef<bool(const std::string&)> isTaken);
/// Adds an item with an unused name to the end of the list: a copy of one, or a new one. False if the list is full.
bool appendListItem(const FieldTableList& list, std::optional<std::size_t> original = std::nullopt);

/// Where a key that names something is.
struct ReferenceScope {
    const Data& data;
    const RoomDef& room;
    TunableOwner owner;
    /// For a key of a tree: the enemy whose abilities and phases it names.
    const EnemyDef* treeUser = nullptr;
};
/// What such a key can name. Sheets, clips and rooms are files, and are not listed.
std::vector<std::string> listReferenceChoices(TextMeaning meaning, const ReferenceScope& scope);

/// The trees of its brain and phases, and their subtrees.
std::set<std::string> listTreesOf(const EnemyDef& enemy, const Data& data);
/// `preferred` if it runs the tree, or else any enemy that does. Null if none.
const EnemyDef* findTreeUser(const TreeDef& tree, const Data& data, std::string_view preferred);

/// In every key of the table that has this meaning, and in its formulas if they can read such a name.
void replaceReferences(const FieldTable& table, TextMeaning meaning, const std::string& oldName,
                       const std::string& newName);

/// An item has been given another name.
struct ItemRename {
    /// "ability", "shot", "door".
    std::string listKey;
    std::string oldName;
    std::string newName;
};
/// Rewrites all that named it: in its owner, in the trees that its owner runs, and for loot in every enemy and the
/// room. Enemies that extend its owner have their item renamed too.
void renameReferences(const ItemRename& rename, TunableOwner owner, Data& data, RoomDef& room,
                      const EnemyInheritance& inheritance);
void renameReferences(const ItemRename& rename, RoomDef& room);
/// The error that the data would gain if the item at this path of the scope's owner had that name.
std::optional<std::string> findRenameError(const ReferenceScope& scope, std::string_view itemPath,
                                           const std::string& newName, const EnemyInheritance& inheritance);

} // namespace ledgehound
