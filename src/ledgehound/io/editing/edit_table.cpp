#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/io/editing/edit_table.hpp>

namespace ledgehound::editing {

bool haveSameFields(const Table& one, const Table& other) {
    return std::ranges::equal(one.fields, other.fields, {}, valueOf, valueOf);
}

void editFields(TomlEditor& file, const KeyPath& path, const Table& from, const Table& to) {
    for (std::size_t index = 0; index < to.fields.size(); ++index)
        if (const Field& field = to.fields[index]; valueOf(field) != valueOf(from.fields[index]))
            file.set(path / field.key, spacedTextOf(field));
}

} // namespace ledgehound::editing
