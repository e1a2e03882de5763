#include <ledgehound/app/launch.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/follow_script.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/text.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::optional<Placement> spawnOption(std::string_view text, const Source& flag, Diagnostics& diagnostics) {
    const std::size_t sign = text.rfind('@');
    const auto at = sign == std::string_view::npos ? std::nullopt : parsePoint(text.substr(sign + 1));
    if (at) return Placement{.id = std::string{trimmed(text.substr(0, sign))}, .at = *at, .source = flag};
    diagnostics.error(flag, fmt::format("expected ID@X,Y, such as hunter@12.5,2, not '{}'", text));
    return std::nullopt;
}

Setup setupOf(const LaunchOptions& options, Diagnostics& diagnostics) {
    Setup setup{.seed = options.seed, .placed = !options.noPlaced, .playerSource = {"--player-at"}, .god = options.god};
    setup.difficulty = options.difficulty.value_or(Difficulty::Normal);
    int number = 0;
    for (const std::string& text : options.spawns)
        if (auto spawn = spawnOption(text, {"--spawn", ++number}, diagnostics))
            setup.spawns.push_back(std::move(*spawn));
    if (options.playerAt) setup.playerAt = pointOption(*options.playerAt, setup.playerSource, diagnostics);
    return setup;
}

} // namespace

std::optional<Launch> prepareLaunch(const LaunchOptions& options, Diagnostics& diagnostics) {
    const std::size_t earlierErrors = diagnostics.errorCount();
    Origins origins;
    auto data = loadData(options.data, origins, diagnostics);
    RoomOptions roomOptions{options.data};
    if (data && !options.noPlaced) roomOptions.expectEnemiesOf(*data);
    auto room = loadRoom(options.room, roomOptions, diagnostics);
    Setup setup = setupOf(options, diagnostics);
    auto script = options.input ? loadInputScript(*options.input, diagnostics) : std::nullopt;
    if (!data || !room) return std::nullopt;

    Launch launch{{std::move(*data), std::move(*room)}, std::move(setup), std::move(script), std::move(origins)};
    launch.roomFile = findRoom(options.room, roomOptions, diagnostics).value_or(options.room);
    launch.roomOptions = roomOptions;
    check(launch.content, launch.setup, diagnostics);
    if (launch.script) warnOfBlockedTeleports(*launch.script, launch.content, diagnostics);
    if (diagnostics.errorCount() > earlierErrors) return std::nullopt;
    return launch;
}

OutputPaths outputPathsOf(const LaunchOptions& options, const Launch& launch, Diagnostics& diagnostics) {
    OutputPaths paths{diagnostics, options.data};
    paths.addInput(launch.roomFile, launch.content.room());
    paths.addInput(options.input);
    return paths;
}

KindId enemyOption(const Data& data, const std::string& id, Diagnostics& diagnostics) {
    const KindId kind = data.findEnemy(id);
    if (!kind.valid()) diagnostics.error({"--enemy"}, unknownEnemy(id, data.enemyIds()));
    return kind;
}

std::optional<Vec2> pointOption(std::string_view text, const Source& flag, Diagnostics& diagnostics) {
    const auto point = parsePoint(text);
    if (!point) diagnostics.error(flag, fmt::format("expected X,Y, such as 12.5,2, not '{}'", text));
    return point;
}

} // namespace ledgehound
