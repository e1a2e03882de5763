#include <ledgehound/defs/field.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

using Visit = std::function<void(const std::string&, const Field&)>;

void walk(const Table& table, const std::string& prefix, const Visit& visit) {
    for (const Field& field : table.fields) visit(prefix + std::string{field.key}, field);
    for (const Table& child : table.tables) walk(child, fmt::format("{}{}.", prefix, child.key), visit);
    for (const List& list : table.lists)
        for (std::size_t index = 0; index < list.size(); ++index)
            walk(list.at(index), fmt::format("{}{}.{}.", prefix, list.key, list.nameAt(index)), visit);
}

} // namespace

std::string List::nameAt(std::size_t index) const {
    const Table item = at(index);
    for (const Field& field : item.fields)
        if (const auto* const name = std::get_if<std::string*>(&field.ref); name && field.key == nameKey) return **name;
    return std::to_string(index + 1);
}

void forEachField(const Table& table, const Visit& visit) { walk(table, {}, visit); }

} // namespace ledgehound
