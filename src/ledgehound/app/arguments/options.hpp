#pragma once

#include <ledgehound/io/data_files.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include <charconv>

/// Helpers for declaring command-line options.
namespace ledgehound {

inline constexpr auto roomArgumentHelp =
    "A .txt grid, a .toml room, a Tiled map, an LDtk project, or the name of one of the data's rooms";

/// Every option comes through here as text, which keeps CLI11's templates to one instance.
CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& valueName,
                       const std::string& help, const std::function<void(const std::string&)>& take);

/// The same for an option that collects all its values. For other options, only the last value counts.
CLI::Option* addRepeatableOption(CLI::App& command, const std::string& name, const std::string& valueName,
                                 const std::string& help, const std::function<void(const std::string&)>& take);

template <class Text> auto makeStoreCallback(Text& target) {
    return [&target](const std::string& text) { target = text; };
}

template <class Text> auto makeAppendCallback(std::vector<Text>& list) {
    return [&list](const std::string& text) { list.emplace_back(text); };
}

/// Lets an input also be a file that came with the program.
CLI::Option* allowBundledPath(CLI::Option* option);

/// Always decimal: CLI11 would read 010 as eight.
template <class Whole, class Value>
void addIntegerOption(CLI::App& command, const std::string& name, Value& target, Whole least, Whole most,
                      const std::string& help) {
    addOption(command, name, "N", help, [=, &target](const std::string& text) {
        Whole number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most)
            throw CLI::ValidationError{
                fmt::format("{} must be a whole number from {} to {}, not '{}'", name, least, most, text)};
        target = number;
    });
}

/// Adds the options of every command that loads data.
void addDataOptions(CLI::App& command, DataOptions& data);

/// The same with a --seed that gets a warning, so that one set of options serves every command.
void addDataOptionsWithIgnoredSeed(CLI::App& command, DataOptions& data);
/// The same with --seed. `Seed` is a number, or an optional one.
template <class Seed> void addDataOptions(CLI::App& command, DataOptions& data, Seed& seed) {
    addDataOptions(command, data);
    addIntegerOption<std::uint64_t>(command, "--seed", seed, 0, UINT64_MAX,
                                    "The same seed, data and input give the same run (1)");
}

} // namespace ledgehound
