#include <ledgehound/io/follow_script.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/sim/content.hpp>

#include <fmt/format.h>

namespace ledgehound {

void warnOfBlockedTeleports(const InputScript& script, const Content& content, Diagnostics& diagnostics) {
    const Terrain& terrain = content.atlas().terrain();
    const Vec2 middle{0, content.data().player.size.y / 2};
    for (const auto& [tick, teleport] : script.teleports) {
        const bool inWall = terrain.contains(Material::Solid, teleport.to + middle);
        if ((inWall || !Range{0, terrain.size().x}.contains(teleport.to.x)) &&
            diagnostics.all().size() < limits::reports)
            diagnostics.warn(teleport.source, fmt::format("({}, {}) is in a wall, so the nearest free place is used",
                                                          teleport.to.x, teleport.to.y));
    }
}

} // namespace ledgehound
