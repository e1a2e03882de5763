#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/field_format.hpp>

#include <fmt/format.h>

#include <cmath>

namespace ledgehound {
namespace {

/// One `toToml` for each type that a field can have.
struct TomlValueWriter {
    std::string_view comma;

    static std::string toToml(bool value) { return value ? "true" : "false"; }
    static std::string toToml(int value) { return fmt::to_string(value); }
    /// The fewest digits that read back exactly. TOML's "-0" is a whole number, and would lose its sign.
    static std::string toToml(double value) {
        return value == 0 && std::signbit(value) ? "-0.0" : fmt::to_string(value);
    }
    static std::string toToml(Color value) {
        return fmt::format("\"#{:02x}{:02x}{:02x}\"", value.red, value.green, value.blue);
    }
    static std::string toToml(std::string_view value) { return quoteTomlString(value); }
    std::string toToml(Vec2 value) const { return fmt::format("[{}{}{}]", toToml(value.x), comma, toToml(value.y)); }

    std::string toToml(const Number& value) const {
        if (!value.formula.empty()) return toToml(value.formula);
        return value.isConstant() ? toToml(value.min) : toToml(Vec2{value.min, value.max});
    }

    template <class T> std::string toToml(const std::vector<T>& values) const {
        std::vector<std::string> items;
        items.reserve(values.size());
        for (const T& value : values) items.push_back(toToml(value));
        return fmt::format("[{}]", fmt::join(items, comma));
    }

    std::string toToml(const EnumSetFieldRef& choices) const {
        std::vector<std::string_view> chosen;
        for (std::size_t index = 0; index < choices.names.size(); ++index)
            if ((choices.get() >> index & 1U) != 0) chosen.push_back(choices.names[index]);
        return toToml(chosen);
    }

    std::string write(const Field& field) const {
        return std::visit(Overloaded{[&](const auto* value) { return toToml(*value); },
                                     [&](const EnumFieldRef& one) { return toToml(one.names[one.get()]); },
                                     [&](const EnumSetFieldRef& some) { return toToml(some); }},
                          field.ref);
    }
};

} // namespace

std::string formatFieldValue(const Field& field) { return TomlValueWriter{","}.write(field); }

std::string formatFieldValueSpaced(const Field& field) { return TomlValueWriter{", "}.write(field); }

std::string quoteTomlString(std::string_view text) {
    // Of the escapes that fmt writes, TOML lacks only \x.
    std::string quoted = fmt::format("{:?}", text);
    for (auto at = quoted.find('\\'); at != std::string::npos; at = quoted.find('\\', at + 2))
        if (quoted[at + 1] == 'x') quoted.replace(at + 1, 1, "u00");
    return quoted;
}

} // namespace ledgehound
