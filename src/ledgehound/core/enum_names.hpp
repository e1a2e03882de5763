#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace ledgehound {

/// An enum gets its names, in the order of its values, from a function beside it:
///     constexpr auto enumValueNames(Facing) { return names("left", "right"); }
template <class... Text> constexpr std::array<std::string_view, sizeof...(Text)> names(Text... text) {
    return {text...};
}

template <class Enum>
concept NamedEnum = requires(Enum value) { enumValueNames(value); };

template <NamedEnum Enum> inline constexpr auto enumNames = enumValueNames(Enum{});

template <NamedEnum Enum> constexpr std::string_view nameOf(Enum value) {
    return enumNames<Enum>[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum> constexpr std::optional<Enum> parseEnum(std::string_view name) {
    for (std::size_t index = 0; index < enumNames<Enum>.size(); ++index)
        if (enumNames<Enum>[index] == name) return static_cast<Enum>(index);
    return std::nullopt;
}

/// A set of up to 32 values of an enum, as plain data.
template <class Enum> class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values) {
        for (const Enum value : values) set(value);
    }
    static constexpr EnumSet fromBits(std::uint32_t bits) {
        EnumSet result;
        result.bits_ = bits;
        return result;
    }

    constexpr bool operator==(const EnumSet&) const = default;
    constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr std::uint32_t bits() const { return bits_; }
    constexpr void set(Enum value, bool present = true) { bits_ = present ? bits_ | bit(value) : bits_ & ~bit(value); }
    constexpr EnumSet operator|(EnumSet other) const { return fromBits(bits_ | other.bits_); }
    constexpr EnumSet without(EnumSet other) const { return fromBits(bits_ & ~other.bits_); }

private:
    static constexpr std::uint32_t bit(Enum value) { return 1U << static_cast<unsigned>(value); }

    std::uint32_t bits_ = 0;
};

} // namespace ledgehound
