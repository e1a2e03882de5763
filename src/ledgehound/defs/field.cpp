#include <ledgehound/defs/field.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

using FieldVisitor = std::function<void(const std::string&, const Field&)>;

void visitFieldsRecursively(const FieldTable& table, const std::string& prefix, const FieldVisitor& visit) {
    for (const Field& field : table.fields) visit(prefix + std::string{field.key}, field);
    for (const FieldTable& child : table.tables)
        visitFieldsRecursively(child, fmt::format("{}{}.", prefix, child.key), visit);
    for (const FieldTableList& list : table.lists)
        for (std::size_t index = 0; index < list.size(); ++index)
            visitFieldsRecursively(list.at(index), fmt::format("{}{}.{}.", prefix, list.key, list.nameAt(index)),
                                   visit);
}

} // namespace

std::string FieldTableList::nameAt(std::size_t index) const {
    if (nameKey.empty()) return std::to_string(index + 1);
    const FieldTable item = at(index);
    for (const Field& field : item.fields)
        if (const auto* const name = std::get_if<std::string*>(&field.ref); name && field.key == nameKey) return **name;
    return std::to_string(index + 1);
}

void forEachField(const FieldTable& table, const FieldVisitor& visit) { visitFieldsRecursively(table, {}, visit); }

} // namespace ledgehound
