#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/tunables.hpp>

namespace ledgehound {

std::vector<TunableOwner> listTunableOwners(const Data& data) {
    std::vector<TunableOwner> owners{{TunableOwner::Role::Game}, {TunableOwner::Role::Player}};
    for (std::size_t index = 0; index < data.enemies.size(); ++index)
        owners.push_back(TunableOwner::enemy(ArchetypeId::at(index)));
    for (std::size_t index = 0; index < data.trees.size(); ++index)
        owners.push_back({TunableOwner::Role::Tree, {}, index});
    return owners;
}

std::string nameOf(TunableOwner owner, const Data& data) {
    if (owner.role == TunableOwner::Role::Enemy) return data.enemy(owner.kind).id;
    if (owner.role == TunableOwner::Role::Tree) return data.trees[owner.tree].owner();
    return owner.role == TunableOwner::Role::Game ? "game" : "player";
}

std::optional<TunableOwner> findTunableOwner(std::string_view name, const Data& data) {
    for (const TunableOwner owner : listTunableOwners(data))
        if (nameOf(owner, data) == name) return owner;
    return std::nullopt;
}

FieldTable describe(TunableOwner owner, Data& data) {
    if (owner.role == TunableOwner::Role::Enemy) return describe(data.enemies[owner.kind.index()]);
    if (owner.role == TunableOwner::Role::Tree) return describe(data.trees[owner.tree]);
    return owner.role == TunableOwner::Role::Game ? describe(data.game) : describe(data.player);
}

std::vector<Tunable> listTunables(Data& data) {
    std::vector<Tunable> tunables;
    for (const TunableOwner owner : listTunableOwners(data)) {
        const std::string prefix = nameOf(owner, data) + '.';
        forEachField(describe(owner, data), [&](const std::string& path, const Field& field) {
            tunables.push_back({prefix + path, field});
        });
    }
    return tunables;
}

FieldValue getFieldValue(const Field& field) {
    return std::visit(
        Overloaded{[](const auto* value) -> FieldValue { return *value; },
                   [](const EnumFieldRef& one) -> FieldValue { return static_cast<std::uint32_t>(one.get()); },
                   [](const EnumSetFieldRef& some) -> FieldValue { return some.get(); }},
        field.ref);
}

void setFieldValue(const Field& field, const FieldValue& value) {
    std::visit(Overloaded{[&]<class T>(T* target) { *target = std::get<T>(value); },
                          [&](const EnumFieldRef& one) { one.set(std::get<std::uint32_t>(value)); },
                          [&](const EnumSetFieldRef& some) { some.set(std::get<std::uint32_t>(value)); }},
               field.ref);
}

void setNumericFieldValue(const Field& field, double value) {
    if (std::holds_alternative<int*>(field.ref))
        setFieldValue(field, static_cast<int>(value));
    else
        setFieldValue(field,
                      std::holds_alternative<Number*>(field.ref) ? FieldValue{Number{value}} : FieldValue{value});
}

void copyTableValues(const FieldTable& from, const FieldTable& into) {
    for (const Field& field : from.fields)
        if (const Field* target = findByKey(into.fields, field.key); target && target->ref.index() == field.ref.index())
            setFieldValue(*target, getFieldValue(field));
    for (const FieldTable& table : from.tables)
        if (const FieldTable* target = findByKey(into.tables, table.key)) copyTableValues(table, *target);
    for (const FieldTableList& list : from.lists)
        if (const FieldTableList* target = findByKey(into.lists, list.key)) {
            target->resize(list.size());
            for (std::size_t index = 0; index < list.size(); ++index)
                copyTableValues(list.at(index), target->at(index));
        }
}

void eraseListItem(const FieldTableList& list, std::size_t index) {
    for (; index + 1 < list.size(); ++index) copyTableValues(list.at(index + 1), list.at(index));
    list.resize(index);
}

} // namespace ledgehound
