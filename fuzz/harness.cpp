#include "harness.hpp"

#include "support/temp_dir.hpp"

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/sim/simulation.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>

namespace ledgehound::fuzz {

void require(bool kept, std::string_view promise) {
    if (kept) return;
    std::cerr << "Broken promise: " << promise << '\n';
    std::abort();
}

void requireConsistentDiagnostics(bool accepted, const Diagnostics& diagnostics) {
    require(accepted != diagnostics.failed(), "a file is refused exactly when it has an error");
    for (const auto& [severity, source, cause] : diagnostics.all())
        require(!source.file.empty() && source.line > 0 && source.column > 0 && !cause.empty(),
                "a report has a place and a cause");
}

std::filesystem::path writeTempFile(const std::string& name, std::string_view bytes) {
    static const TempFolder tempFolder;
    // A file that is new is never flushed to the disk, as one that is overwritten may be.
    std::filesystem::remove(tempFolder.path() / name);
    return tempFolder.write(name, bytes);
}

const Data& shippedData() {
    static Diagnostics ignored;
    static const Data data = loadData({}, ignored).value();
    return data;
}

Data dataWithOnlyEnemy(const EnemyDef& enemy) {
    return {.game = shippedData().game, .player = shippedData().player, .enemies = {enemy}};
}

bool isValid(const Data& data) {
    return std::ranges::count(validate(data), Severity::Error, &ValidationProblem::severity) == 0;
}

void loadAndPlayRoom(const std::filesystem::path& file) {
    RoomOptions options;
    options.setKnownEnemies(shippedData());
    Diagnostics diagnostics;
    const auto room = loadRoom(file, options, diagnostics);
    requireConsistentDiagnostics(room.has_value(), diagnostics);
    if (!room || !isSmallRoom(*room)) return;

    const auto printed = parseGrid(formatGrid(room->terrain), {"printed"}, diagnostics);
    require(printed && (!room->terrain.shapes.empty() || printed->terrain.tiles == room->terrain.tiles),
            "a printed grid reads back");
    simulateBriefly(smallTestContent().withRoom(*room));
}

const Content& smallTestContent() {
    constexpr std::string_view grid = "#.........#\n"
                                      "#...==H...#\n"
                                      "#.P...H./##\n"
                                      "####^##.###\n";
    static Diagnostics ignored;
    static const Content content{shippedData(), parseGrid(grid, {"yard"}, ignored).value()};
    return content;
}

bool isSmallRoom(const RoomDef& room) { return room.terrain.tiles.size() <= 500 && room.actors.size() <= 8; }

void simulateBriefly(const Content& content, const Setup& setup, Tick ticks) {
    Diagnostics diagnostics;
    check(content, setup, diagnostics);
    if (diagnostics.failed()) return;

    constexpr std::array moves{Buttons{Button::Right, Button::Attack},
                               Buttons{Button::Right, Button::Run, Button::Jump}, Buttons{Button::Up, Button::Interact},
                               Buttons{Button::Left, Button::Dash},
                               Buttons{Button::Down, Button::Jump, Button::Attack}};
    Simulation simulation{content, setup};
    for (Tick tick = 0; tick < ticks; ++tick) {
        simulation.step(moves[static_cast<std::size_t>(tick / 8) % moves.size()]);
        simulation.takeEvents();
    }
    require(std::isfinite(length(simulation.state().player.body.position)), "the player is somewhere");
}

void simulateFight(const Data& data) {
    simulateBriefly(smallTestContent().withData(data), {.spawns = {{.id = data.enemies.front().id, .at = {5.5, 1}}}},
                    2 * ticksPerSecond);
}

} // namespace ledgehound::fuzz
