#pragma once

#include <ledgehound/io/replay/content_versions.hpp>
#include <ledgehound/io/replay/run_filter.hpp>

#include <array>
#include <charconv>

/// The parts of a replay's text, in their order.
namespace ledgehound::replay {

std::string formatReplayHeader(std::string_view recordedByVersion);
std::string formatReplayRunHeader(const Recording& run);

/// These two hand their text to `put` in pieces, and allocate nothing.
template <class Put> void writeInputLines(std::span<const InputChange> inputChanges, Put put) {
    put("input = '''\n");
    for (const InputChange& press : inputChanges) {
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

template <class Put> void writeChecksums(std::size_t count, auto checkAt, Put put) {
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

/// The setup, and the first content version.
std::string formatRunStart(const Recording& run, UnusedContentFilter& filter, ContentVersionWriter& versionWriter);
/// Empty for a command that does nothing.
std::string formatCommand(const RecordedCommand& order, const ContentVersion& activeVersion,
                          UnusedContentFilter& filter, ContentVersionWriter& versionWriter);

/// A truncated TOML file is often valid TOML, so a missing marker is how truncation is detected.
inline constexpr std::string_view replayEndMarker = "\n[end]\n";

} // namespace ledgehound::replay
