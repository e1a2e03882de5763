#pragma once

#include <ledgehound/defs/describe.hpp>

namespace ledgehound {

/// Whose values: the game's, the player's, or those of one kind of enemy or one tree.
struct TunableOwner {
    enum class Role : std::uint8_t { Game, Player, Enemy, Tree };
    Role role = Role::Game;
    ArchetypeId kind;
    /// An index into Data::trees.
    std::size_t tree = 0;

    static TunableOwner enemy(ArchetypeId kind) { return {Role::Enemy, kind}; }
    bool operator==(const TunableOwner&) const = default;
};

std::vector<TunableOwner> listTunableOwners(const Data& data);
/// The first part of its paths: "game", "player", an enemy's id, or "tree." and a tree's.
std::string nameOf(TunableOwner owner, const Data& data);
std::optional<TunableOwner> findTunableOwner(std::string_view name, const Data& data);
FieldTable describe(TunableOwner owner, Data& data);

/// One value of the data, with its whole path: "hunter.move.run_speed".
struct Tunable {
    std::string path;
    Field field;
};

/// Every value, in an order that depends only on the lengths of the data's lists.
std::vector<Tunable> listTunables(Data& data);

/// A copy of what a field refers to. A choice is its index, and a set of choices its bits.
using FieldValue = std::variant<bool, int, double, Vec2, Color, std::string, std::vector<Vec2>,
                                std::vector<std::string>, std::uint32_t, Number>;

FieldValue getFieldValue(const Field& field);
/// `value` must have come from a field of the same type.
void setFieldValue(const Field& field, const FieldValue& value);

/// For a field that holds one number, of any type.
void setNumericFieldValue(const Field& field, double value);

/// Copies every value that both tables have, at any depth.
void copyTableValues(const FieldTable& from, const FieldTable& into);

void eraseListItem(const FieldTableList& list, std::size_t index);

} // namespace ledgehound
