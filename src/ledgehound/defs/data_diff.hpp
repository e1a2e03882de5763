#pragma once

#include <ledgehound/defs/tunables.hpp>

/// How two versions of the data differ. Undoing one edit, merging with an outside editor and saving all start here.
namespace ledgehound {

inline std::string tunableOwnerName(const EnemyDef& enemy) { return enemy.id; }
inline std::string tunableOwnerName(const TreeDef& tree) { return tree.owner(); }

struct DataChange {
    /// `Added` and `Removed` are for a whole enemy, tree or item of a list. A tree whose nodes differ is `Replaced`.
    enum class Kind : std::uint8_t { Value, Added, Removed, Replaced };

    Kind kind = Kind::Value;
    /// As `nameOf(TunableOwner)` gives it.
    std::string owner;
    /// As --set writes it: "hunter.move.run_speed", or for a whole "hunter.ability.bite" and "hunter".
    std::string path;
    /// For `Value`, the new one in TOML's syntax.
    std::string value;

    bool operator==(const DataChange&) const = default;
};

/// Enemies, trees and named items are paired by name, so one that is renamed is removed and added. Others are paired by
/// their place in the list. The order of named items is not compared.
std::vector<DataChange> diffData(const Data& before, const Data& after);

/// Makes `into` agree with `from` at the change's path: it takes the value, gains the whole or loses it.
/// False if what the path lies in is missing from either.
bool applyDataChange(const DataChange& change, const Data& from, Data& into);

} // namespace ledgehound
