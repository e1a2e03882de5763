#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/io/editing/edit_table.hpp>

namespace ledgehound::editing {

bool haveSameFields(const FieldTable& one, const FieldTable& other) {
    return std::ranges::equal(one.fields, other.fields, {}, getFieldValue, getFieldValue);
}

void editTomlFields(TomlEditor& file, const KeyPath& path, const FieldTable& from, const FieldTable& to) {
    for (std::size_t index = 0; index < to.fields.size(); ++index) {
        const Field& field = to.fields[index];
        if (getFieldValue(field) == getFieldValue(from.fields[index])) continue;
        // A key that no longer counts would give a warning. If its value still differs, the next pass sets it.
        if (!field.info.applies && file.has(path / field.key))
            file.remove(path / field.key);
        else
            file.set(path / field.key, formatFieldValueSpaced(field));
    }
}

} // namespace ledgehound::editing
