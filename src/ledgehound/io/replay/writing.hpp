#pragma once

#include <ledgehound/io/replay/editions.hpp>
#include <ledgehound/io/replay/run_filter.hpp>

#include <array>
#include <charconv>

/// The parts of a replay's text, in their order.
namespace ledgehound::replay {

std::string headingOf(std::string_view release);
std::string runHeadingOf(const Recording& run);

/// These two hand their text to `put` in pieces, and allocate nothing.
template <class Put> void putInput(std::span<const Press> presses, Put put) {
    put("input = '''\n");
    for (const Press& press : presses) {
        std::array<char, 16> digits{};
        put({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), press.tick).ptr});
        for (std::size_t index = 0; index < enumNames<Button>.size(); ++index) {
            if (!press.held.has(static_cast<Button>(index))) continue;
            put(" ");
            put(enumNames<Button>[index]);
        }
        put("\n");
    }
    put("'''\n");
}

template <class Put> void putChecks(std::size_t count, auto checkAt, Put put) {
    constexpr std::size_t onALine = 10;
    constexpr std::size_t digits = 8;
    put("checks = '''\n");
    for (std::size_t index = 0; index < count; ++index) {
        std::array<char, digits + 1> word{};
        std::uint32_t check = checkAt(index);
        for (std::size_t place = digits; place-- > 0; check >>= 4U) word[place] = "0123456789abcdef"[check & 0xfU];
        word.back() = (index + 1) % onALine == 0 || index + 1 == count ? '\n' : ' ';
        put({word.data(), word.size()});
    }
    put("'''\n");
}

/// The setup, and the first edition.
std::string startOf(const Recording& run, RunFilter& filter, EditionWriter& editions);
/// Empty for an order that does nothing.
std::string textOf(const Order& order, const Edition& inForce, RunFilter& filter, EditionWriter& editions);

/// Half a TOML file is often good TOML, so a copy that was cut short is known by the lack of this.
inline constexpr std::string_view ending = "\n[end]\n";

} // namespace ledgehound::replay
