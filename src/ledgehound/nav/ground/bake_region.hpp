#pragma once

#include <ledgehound/nav/ground/link.hpp>
#include <ledgehound/nav/ground/surface_map.hpp>

#include <tuple>

namespace ledgehound {

/// A level part of a surface from which bodies take off; on a slope or a ladder, a single point.
struct TakeOffSpan {
    SurfaceId surface;
    SurfaceKind kind{};
    Range xs;
    double y = 0;
    /// At each end: whether a body can walk off there, and whether more level floor carries on from there.
    std::array<bool, 2> endIsLedge{};
    std::array<bool, 2> floorContinuesAtEnd{};

    /// Equal for the same span in another bake, whatever id its surface has there.
    auto key() const { return std::tuple{y, xs.min, xs.max, kind, endIsLedge, floorContinuesAtEnd}; }
};

/// The unit of baking: the links that leave one take-off span, and the area that they depend on.
struct BakeRegion {
    TakeOffSpan takeOffSpan;
    std::vector<NavLink> links;
    Box dependencyBounds;
    /// Its links depend on timing as well as on position, so another bake cannot reuse them.
    bool dependsOnMovingPlatform = false;
};

std::vector<TakeOffSpan> findTakeOffSpans(const SurfaceMap& map);

} // namespace ledgehound
