#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/defs/field_text.hpp>

#include <fmt/format.h>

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

} // namespace

std::string textOf(const Field& field) {
    return std::visit(Overloaded{[](const auto* value) { return toml(*value); },
                                 [](const Choice& one) { return toml(one.names[one.get()]); },
                                 [](const Choices& some) { return toml(some); }},
                      field.ref);
}

} // namespace ledgehound
