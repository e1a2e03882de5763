#include <ledgehound/io/data/input_script_playback.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/sim/content.hpp>

#include <fmt/format.h>

namespace ledgehound {

void warnAboutBlockedTeleports(const InputScript& script, const Content& content, Diagnostics& diagnostics) {
    const Terrain& terrain = content.atlas().terrain();
    const Vec2 middle{0, content.data().player.size.y / 2};
    for (const auto& [tick, teleport] : script.teleports) {
        const bool inWall = terrain.contains(TerrainMaterial::Solid, teleport.to + middle);
        if ((inWall || !Range{0, terrain.size().x}.contains(teleport.to.x)) &&
            diagnostics.all().size() < limits::maxDiagnostics)
            diagnostics.warn(teleport.source, fmt::format("({}, {}) is in a wall, so the nearest free place is used",
                                                          teleport.to.x, teleport.to.y));
    }
}

} // namespace ledgehound
