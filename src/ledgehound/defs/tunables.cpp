#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/tunables.hpp>

namespace ledgehound {

std::vector<Owner> ownersOf(const Data& data) {
    std::vector<Owner> owners{{Owner::Role::Game}, {Owner::Role::Player}};
    for (std::size_t index = 0; index < data.enemies.size(); ++index) owners.push_back(Owner::enemy(KindId::at(index)));
    for (std::size_t index = 0; index < data.trees.size(); ++index) owners.push_back({Owner::Role::Tree, {}, index});
    return owners;
}

std::string nameOf(Owner owner, const Data& data) {
    if (owner.role == Owner::Role::Enemy) return data.enemy(owner.kind).id;
    if (owner.role == Owner::Role::Tree) return data.trees[owner.tree].owner();
    return owner.role == Owner::Role::Game ? "game" : "player";
}

std::optional<Owner> ownerNamed(std::string_view name, const Data& data) {
    for (const Owner owner : ownersOf(data))
        if (nameOf(owner, data) == name) return owner;
    return std::nullopt;
}

Table describe(Owner owner, Data& data) {
    if (owner.role == Owner::Role::Enemy) return describe(data.enemies[owner.kind.index()]);
    if (owner.role == Owner::Role::Tree) return describe(data.trees[owner.tree]);
    return owner.role == Owner::Role::Game ? describe(data.game) : describe(data.player);
}

std::vector<Tunable> tunablesOf(Data& data) {
    std::vector<Tunable> tunables;
    for (const Owner owner : ownersOf(data)) {
        const std::string prefix = nameOf(owner, data) + '.';
        forEachField(describe(owner, data), [&](const std::string& path, const Field& field) {
            tunables.push_back({prefix + path, field});
        });
    }
    return tunables;
}

FieldValue valueOf(const Field& field) {
    return std::visit(Overloaded{[](const auto* value) -> FieldValue { return *value; },
                                 [](const Choice& one) -> FieldValue { return static_cast<std::uint32_t>(one.get()); },
                                 [](const Choices& some) -> FieldValue { return some.get(); }},
                      field.ref);
}

void assign(const Field& field, const FieldValue& value) {
    std::visit(Overloaded{[&]<class T>(T* target) { *target = std::get<T>(value); },
                          [&](const Choice& one) { one.set(std::get<std::uint32_t>(value)); },
                          [&](const Choices& some) { some.set(std::get<std::uint32_t>(value)); }},
               field.ref);
}

} // namespace ledgehound
