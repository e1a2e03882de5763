#include <ledgehound/app/launch.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/input_script_playback.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::optional<EnemyPlacement> parseSpawnOption(std::string_view text, const SourceLocation& flag,
                                               Diagnostics& diagnostics) {
    const std::size_t sign = text.rfind('@');
    const auto at = sign == std::string_view::npos ? std::nullopt : parsePoint(text.substr(sign + 1));
    if (at) return EnemyPlacement{.id = std::string{trimBlanks(text.substr(0, sign))}, .at = *at, .source = flag};
    diagnostics.error(flag, fmt::format("expected ID@X,Y, such as hunter@12.5,2, not '{}'", text));
    return std::nullopt;
}

Setup makeLaunchSetup(const LaunchOptions& options, Diagnostics& diagnostics) {
    Setup setup{.seed = options.seed,
                .placed = !options.skipPlacedEnemies,
                .playerStartSourceLocation = {"--player-at"},
                .god = options.god};
    setup.difficulty = options.difficulty.value_or(Difficulty::Normal);
    int number = 0;
    for (const std::string& text : options.spawns)
        if (auto spawn = parseSpawnOption(text, {"--spawn", ++number}, diagnostics))
            setup.spawns.push_back(std::move(*spawn));
    if (options.playerAt)
        setup.playerAt = parsePointOption(*options.playerAt, setup.playerStartSourceLocation, diagnostics);
    return setup;
}

} // namespace

std::optional<PreparedLaunch> prepareLaunch(const LaunchOptions& options, Diagnostics& diagnostics) {
    const std::size_t earlierErrors = diagnostics.errorCount();
    SourceMap sourceMap;
    auto data = loadData(options.data, sourceMap, diagnostics);
    RoomOptions roomOptions{options.data};
    if (data && !options.skipPlacedEnemies) roomOptions.setKnownEnemies(*data);
    auto room = loadRoom(options.room, roomOptions, diagnostics);
    Setup setup = makeLaunchSetup(options, diagnostics);
    auto script = options.inputScriptFile ? loadInputScript(*options.inputScriptFile, diagnostics) : std::nullopt;
    if (!data || !room) return std::nullopt;

    PreparedLaunch launch{
        {std::move(*data), std::move(*room)}, std::move(setup), std::move(script), std::move(sourceMap)};
    launch.roomFile = findRoom(options.room, roomOptions, diagnostics).value_or(options.room);
    launch.roomOptions = roomOptions;
    check(launch.content, launch.setup, diagnostics);
    if (launch.script) warnAboutBlockedTeleports(*launch.script, launch.content, diagnostics);
    if (diagnostics.errorCount() > earlierErrors) return std::nullopt;
    return launch;
}

OutputPathChecker makeOutputPathChecker(const LaunchOptions& options, const PreparedLaunch& launch,
                                        Diagnostics& diagnostics) {
    OutputPathChecker paths{diagnostics, options.data};
    paths.addInput(launch.roomFile, launch.content.room());
    paths.addInput(options.inputScriptFile);
    return paths;
}

ArchetypeId resolveEnemyOption(const Data& data, const std::string& id, Diagnostics& diagnostics) {
    const ArchetypeId kind = id.starts_with(propIdPrefix) ? ArchetypeId{} : data.findEnemy(id);
    if (!kind.valid()) diagnostics.error({"--enemy"}, formatUnknownEnemyError(id, data.enemyIds()));
    return kind;
}

std::optional<Vec2> parsePointOption(std::string_view text, const SourceLocation& flag, Diagnostics& diagnostics) {
    const auto point = parsePoint(text);
    if (!point) diagnostics.error(flag, fmt::format("expected X,Y, such as 12.5,2, not '{}'", text));
    return point;
}

} // namespace ledgehound
