#pragma once

#include <ledgehound/core/color.hpp>
#include <ledgehound/core/enum_names.hpp>
#include <ledgehound/core/vec2.hpp>
#include <ledgehound/defs/number.hpp>

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

/// A tunable is declared once, in a `describe` function that returns a FieldTable of references into a definition.
/// Parsing, validation, --set and the overlay's widgets all walk that table, and know no key by name.
namespace ledgehound {

/// What a key's text must be.
enum class TextMeaning : std::uint8_t {
    Any,
    Formula,
    /// These name an item of the same owner.
    Ability,
    Shot,
    Modifier,
    Part,
    Variable,
    Phase,
    BlackboardVariable,
    /// These name something elsewhere in the data.
    Enemy,
    Prop,
    Tree,
    Item,
    Sheet,
    Clip,
    Room,
    /// These name an item of the same room.
    RoomActor,
    Door
};

/// A key's unit, range and help text. `min` and `max` bound a number, and each coordinate of a vector or a point.
struct FieldInfo {
    std::string_view unit;
    double min = 0;
    double max = 0;
    std::string_view help;
    /// A file must give this key, as no default would mean anything.
    bool required = false;
    TextMeaning meaning = TextMeaning::Any;
    /// A Number that counts something.
    bool whole = false;
    /// False while the table's other values make this one count for nothing. It is still read and stored.
    bool applies = true;
};

/// For a key that names something.
constexpr FieldInfo referenceInfo(TextMeaning meaning, std::string_view help, bool required = false) {
    return {.help = help, .required = required, .meaning = meaning};
}

/// An enum, by the index of its name.
struct EnumFieldRef {
    std::span<const std::string_view> names;
    std::function<std::size_t()> get;
    std::function<void(std::size_t)> set;
};

/// A set of an enum's values, a bit for each name.
struct EnumSetFieldRef {
    std::span<const std::string_view> names;
    std::function<std::uint32_t()> get;
    std::function<void(std::uint32_t)> set;
};

using FieldRef = std::variant<bool*, int*, double*, Vec2*, Color*, std::string*, std::vector<Vec2>*,
                              std::vector<std::string>*, EnumFieldRef, EnumSetFieldRef, Number*>;

struct Field {
    std::string_view key;
    FieldRef ref;
    FieldInfo info;

    template <class T>
    Field(std::string_view name, T& value, const FieldInfo& fieldInfo)
        : key(name), ref(makeFieldRef(value)), info(fieldInfo) {}

private:
    template <class T> static FieldRef makeFieldRef(T& value) { return &value; }
    template <NamedEnum Enum> static FieldRef makeFieldRef(Enum& value) {
        return EnumFieldRef{enumNames<Enum>, [&value] { return static_cast<std::size_t>(value); },
                            [&value](std::size_t index) { value = static_cast<Enum>(index); }};
    }
    template <NamedEnum Enum> static FieldRef makeFieldRef(EnumSet<Enum>& value) {
        return EnumSetFieldRef{enumNames<Enum>, [&value] { return value.bits(); },
                               [&value](std::uint32_t bits) { value = EnumSet<Enum>::fromBits(bits); }};
    }
};

struct FieldTableList;

/// A TOML table. It refers into the definition that it describes, and must not outlive it or a change of its lists.
struct FieldTable {
    std::string_view key;
    std::vector<Field> fields;
    std::vector<FieldTable> tables;
    std::vector<FieldTableList> lists;

    template <class T> void add(std::string_view name, T& value, const FieldInfo& info) {
        fields.emplace_back(name, value, info);
    }

    /// The fields that `addFields` adds apply only if `applies` is true.
    template <class AddFields> void addWhen(bool applies, AddFields addFields) {
        const std::size_t first = fields.size();
        addFields();
        for (Field& field : std::span{fields}.subspan(first)) field.info.applies &= applies;
    }

    template <class T> void addWhen(bool applies, std::string_view name, T& value, const FieldInfo& info) {
        addWhen(applies, [&] { add(name, value, info); });
    }
};

/// An array of tables, such as [[ability]].
struct FieldTableList {
    std::string_view key;
    /// The text field that names an item in paths and when files merge. Without one, items are numbered from 1.
    std::string_view nameKey;
    std::size_t capacity = 0;
    std::function<std::size_t()> size;
    std::function<FieldTable(std::size_t)> at;
    std::function<void(std::size_t)> resize;
    /// For items without names: a later file's items change the earlier items in order, instead of following them.
    bool mergesByPosition = false;

    /// The item's part of a path: "poke" in "ability.poke.weight".
    std::string nameAt(std::size_t index) const;
};

template <class T>
FieldTableList makeTableList(std::string_view key, std::string_view nameKey, std::size_t capacity,
                             std::vector<T>& items, FieldTable (*describeItem)(T&)) {
    return {key,
            nameKey,
            capacity,
            [&items] { return items.size(); },
            [&items, describeItem](std::size_t index) { return describeItem(items[index]); },
            [&items](std::size_t size) { items.resize(size); }};
}

/// A list whose items are numbered, and merge by their numbers.
template <class T>
FieldTableList makePositionalList(std::string_view key, std::size_t capacity, std::vector<T>& items,
                                  FieldTable (*describeItem)(T&)) {
    FieldTableList list = makeTableList(key, "", capacity, items, describeItem);
    list.mergesByPosition = true;
    return list;
}

/// The field, table or list with this key, or null.
template <class Part> const Part* findByKey(const std::vector<Part>& parts, std::string_view key) {
    const auto found = std::ranges::find(parts, key, &Part::key);
    return found == parts.end() ? nullptr : &*found;
}

/// Visits every field at any depth, with its dotted path: "move.run_speed", "ability.poke.weight".
void forEachField(const FieldTable& table, const std::function<void(const std::string& path, const Field&)>& visit);

} // namespace ledgehound
