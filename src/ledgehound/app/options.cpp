#include <ledgehound/app/options.hpp>
#include <ledgehound/app/report.hpp>

namespace ledgehound {

CLI::Option* addOption(CLI::App& command, const std::string& name, const std::string& valueName,
                       const std::string& help, const std::function<void(const std::string&)>& take) {
    const auto takeEach = [take](const CLI::results_t& values) {
        std::ranges::for_each(values, take);
        return true;
    };
    return command.add_option(name, takeEach, help)->type_name(valueName)->take_all();
}

void addDataOptions(CLI::App& command, DataOptions& data) {
    addOption(command, "--data", "DIR", "Lay a folder, arranged like data/, over the built-in data",
              onto(data.folders));
    addOption(command, "--set", "KEY=VALUE", "Change one value, such as hunter.move.run_speed=6; repeatable",
              onto(data.settings));
    LevelOptions& level = data.level;
    level.tell = logInfo;
    addOption(command, "--level", "NAME", "One level of an LDtk project; by default the first", into(level.level));
    addOption(command, "--solid", "N", "A layer, class, property, tag or IntGrid value that is solid; repeatable",
              onto(level.solid));
    addOption(command, "--one-way", "N", "One that is a one-way platform", onto(level.oneWay));
    addOption(command, "--ladder", "N", "One that is a ladder", onto(level.ladder));
    addOption(command, "--hazard", "N", "One that hurts", onto(level.hazard));
}

} // namespace ledgehound
