#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/field_text.hpp>

#include <fmt/format.h>

#include <cmath>

namespace ledgehound {
namespace {

/// One `toml` for each type that a field can have.
struct ValueWriter {
    std::string_view comma;

    static std::string toml(bool value) { return value ? "true" : "false"; }
    static std::string toml(int value) { return fmt::to_string(value); }
    /// The fewest digits that read back exactly. TOML's "-0" is a whole number, and would lose its sign.
    static std::string toml(double value) { return value == 0 && std::signbit(value) ? "-0.0" : fmt::to_string(value); }
    static std::string toml(Color value) {
        return fmt::format("\"#{:02x}{:02x}{:02x}\"", value.red, value.green, value.blue);
    }
    static std::string toml(std::string_view value) { return tomlString(value); }
    std::string toml(Vec2 value) const { return fmt::format("[{}{}{}]", toml(value.x), comma, toml(value.y)); }

    template <class T> std::string toml(const std::vector<T>& values) const {
        std::vector<std::string> items;
        items.reserve(values.size());
        for (const T& value : values) items.push_back(toml(value));
        return fmt::format("[{}]", fmt::join(items, comma));
    }

    std::string toml(const Choices& choices) const {
        std::vector<std::string_view> chosen;
        for (std::size_t index = 0; index < choices.names.size(); ++index)
            if ((choices.get() >> index & 1U) != 0) chosen.push_back(choices.names[index]);
        return toml(chosen);
    }

    std::string write(const Field& field) const {
        return std::visit(Overloaded{[&](const auto* value) { return toml(*value); },
                                     [&](const Choice& one) { return toml(one.names[one.get()]); },
                                     [&](const Choices& some) { return toml(some); }},
                          field.ref);
    }
};

} // namespace

std::string textOf(const Field& field) { return ValueWriter{","}.write(field); }

std::string spacedTextOf(const Field& field) { return ValueWriter{", "}.write(field); }

std::string tomlString(std::string_view text) {
    // Of the escapes that fmt writes, TOML lacks only \x.
    std::string quoted = fmt::format("{:?}", text);
    for (auto at = quoted.find('\\'); at != std::string::npos; at = quoted.find('\\', at + 2))
        if (quoted[at + 1] == 'x') quoted.replace(at + 1, 1, "u00");
    return quoted;
}

} // namespace ledgehound
