#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/overlay/tunables.hpp>

#include <fmt/format.h>

#include <cctype>

namespace ledgehound {
namespace {

std::string toml(bool value) { return value ? "true" : "false"; }
std::string toml(int value) { return fmt::to_string(value); }
std::string toml(double value) { return fmt::to_string(value); }
std::string toml(Vec2 value) { return fmt::format("[{},{}]", value.x, value.y); }
std::string toml(Color value) { return fmt::format("\"#{:02x}{:02x}{:02x}\"", value.red, value.green, value.blue); }
std::string toml(std::string_view value) { return fmt::format("{:?}", value); }

template <class T> std::string toml(const std::vector<T>& values) {
    std::vector<std::string> items;
    items.reserve(values.size());
    for (const T& value : values) items.push_back(toml(value));
    return fmt::format("[{}]", fmt::join(items, ","));
}

std::string toml(const Choices& choices) {
    std::vector<std::string_view> chosen;
    for (std::size_t index = 0; index < choices.names.size(); ++index)
        if ((choices.get() >> index & 1U) != 0) chosen.push_back(choices.names[index]);
    return toml(chosen);
}

bool sameLetter(unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); }

} // namespace

std::vector<Owner> ownersOf(const Data& data) {
    std::vector<Owner> owners{{Owner::Role::Game}, {Owner::Role::Player}};
    for (std::size_t index = 0; index < data.enemies.size(); ++index) owners.push_back(Owner::enemy(KindId::at(index)));
    return owners;
}

std::string nameOf(Owner owner, const Data& data) {
    if (owner.role == Owner::Role::Enemy) return data.enemy(owner.kind).id;
    return owner.role == Owner::Role::Game ? "game" : "player";
}

Table describe(Owner owner, Data& data) {
    if (owner.role == Owner::Role::Enemy) return describe(data.enemies[owner.kind.index()]);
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

std::string textOf(const Field& field) {
    return std::visit(Overloaded{[](const auto* value) { return toml(*value); },
                                 [](const Choice& one) { return toml(one.names[one.get()]); },
                                 [](const Choices& some) { return toml(some); }},
                      field.ref);
}

bool matches(std::string_view text, std::string_view query) {
    while (!query.empty()) {
        const std::string_view word = query.substr(0, query.find(' '));
        if (!word.empty() && std::ranges::search(text, word, sameLetter).empty()) return false;
        query.remove_prefix(std::min(word.size() + 1, query.size()));
    }
    return true;
}

} // namespace ledgehound
