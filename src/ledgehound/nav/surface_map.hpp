#pragma once

#include <ledgehound/nav/surface.hpp>

namespace ledgehound {

/// A profile's surfaces, found from the terrain and indexed by place.
class SurfaceMap {
public:
    SurfaceMap(const Terrain& terrain, const Profile& profile);

    std::span<const Surface> all() const { return surfaces_; }
    const Surface& operator[](SurfaceId id) const { return surfaces_[id.index()]; }

    /// The surface of this kind that passes through `feet`. A ladder counts across its whole width.
    std::optional<Spot> at(Vec2 feet, SurfaceKind kind) const;
    /// Where a body is. One on a moving platform counts as on the deck of the platform's present or next call.
    std::optional<Spot> of(const Body& body, Tick tick) const;
    /// Not valid if there is no room to stand on the platform at that call.
    SurfaceId deck(PlatformId platform, std::size_t call) const;
    /// The first floor at or under `point`.
    std::optional<Spot> below(Vec2 point) const;
    /// The nearest spot of any floor, if there is one within `radius`.
    std::optional<Spot> nearest(Vec2 point, double radius) const;

    /// Visits, once each, the surfaces whose bounds meet `area`.
    template <class Visit> void forEachIn(const Box& area, Visit visit) const {
        const Cells cells = cellsOf(area);
        for (int y = cells.bottom; y <= cells.top; ++y)
            for (int x = cells.left; x <= cells.right; ++x)
                for (const Entry& entry : entriesAt(x, y))
                    if (x == std::max(entry.left, cells.left) && y == std::max(entry.bottom, cells.bottom) &&
                        entry.bounds.overlaps(area))
                        visit(entry.id);
    }

private:
    struct Cells {
        int left = 0;
        int right = 0;
        int bottom = 0;
        int top = 0;
    };
    /// A surface in one cell of the index, with the first cell that it is in.
    struct Entry {
        SurfaceId id;
        int left = 0;
        int bottom = 0;
        Box bounds;
    };

    Cells cellsOf(const Box& area) const;
    std::size_t cellIndex(int x, int y) const;
    std::span<const Entry> entriesAt(int x, int y) const;

    const Terrain* terrain_;
    Profile profile_;
    std::vector<Surface> surfaces_;
    int columns_;
    int rows_;
    std::vector<std::size_t> firstEntry_;
    std::vector<Entry> entries_;
};

} // namespace ledgehound
