#include <ledgehound/app/arguments/options.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/string_utils.hpp>

namespace ledgehound {

CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& valueName,
                       const std::string& help, const std::function<void(const std::string&)>& take) {
    const auto takeLast = [name, take, count = 0](const std::string& value) mutable {
        if (count > 0) logWarning({name, count}, name + " is given again, and only the last counts");
        ++count;
        take(value);
    };
    return addRepeatableOption(command, name, valueName, help, takeLast);
}

CLI::Option* allowBundledPath(CLI::Option* option) {
    return option->transform([](const std::string& text) { return resolveBundledPath(text).string(); });
}

CLI::Option* addRepeatableOption(CLI::App& command, const std::string& name, const std::string& valueName,
                                 const std::string& help, const std::function<void(const std::string&)>& take) {
    const auto takeEach = [take](const CLI::results_t& values) {
        std::ranges::for_each(values, take);
        return true;
    };
    return command.add_option(name, takeEach, help)->type_name(valueName)->take_all();
}

void addDataOptionsWithIgnoredSeed(CLI::App& command, DataOptions& data) {
    addDataOptions(command, data);
    addOption(command, "--seed", "N", "Has no effect on this command", [](const std::string& /*text*/) {
        logWarning({"--seed"}, "--seed has no effect, as this command draws no random numbers");
    });
}

void addDataOptions(CLI::App& command, DataOptions& data) {
    allowBundledPath(addRepeatableOption(command, "--data", "DIR",
                                         "Lay a folder, arranged like data/, over the built-in data",
                                         makeAppendCallback(data.folders)));
    addRepeatableOption(command, "--set", "KEY=VALUE", "Change one value, such as hunter.move.run_speed=6; repeatable",
                        makeAppendCallback(data.settings));
    addOption(command, "--hero", "NAME", "Lay heroes/NAME.toml of the data over player.toml",
              makeStoreCallback(data.hero));
    LevelImportOptions& level = data.importOptions;
    level.logImportDecision = logInfo;
    addOption(command, "--level", "NAME", "One level of an LDtk project; by default the first",
              makeStoreCallback(level.levelName));
    addRepeatableOption(command, "--solid", "N",
                        "A layer, class, property, tag or IntGrid value that is solid; repeatable",
                        makeAppendCallback(level.solidLabels));
    addRepeatableOption(command, "--one-way", "N", "One that is a one-way platform",
                        makeAppendCallback(level.oneWayLabels));
    addRepeatableOption(command, "--ladder", "N", "One that is a ladder", makeAppendCallback(level.ladderLabels));
    addRepeatableOption(command, "--hazard", "N", "One that hurts", makeAppendCallback(level.hazardLabels));
    addOption(command, "--scale", "X", "How many cells of a Tiled or LDtk level make one tile (1)",
              [&level](const std::string& text) {
                  const auto scale = parseNumber(text);
                  if (!scale || *scale < LevelImportOptions::minCellsPerTile ||
                      *scale > LevelImportOptions::maxCellsPerTile)
                      throw CLI::ValidationError{fmt::format("--scale must be a number from {} to {}, not '{}'",
                                                             LevelImportOptions::minCellsPerTile,
                                                             LevelImportOptions::maxCellsPerTile, text)};
                  level.cellsPerTile = *scale;
              });
}

} // namespace ledgehound
