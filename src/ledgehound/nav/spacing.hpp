#pragma once

#include <ledgehound/nav/agent.hpp>

namespace ledgehound {

struct Stander {
    Agent* agent = nullptr;
    const Body* body = nullptr;
    /// It is attacking, hurt or fixed, and gives way to nobody.
    bool rooted = false;
    /// The stretch of x that it will not leave to give way.
    std::optional<Range> bounds{};
};

/// Who has the better claim to a place, best first.
enum class Standing : std::uint8_t { Rooted, InPlace, Coming, Travelling };

/// Keeps enemies apart where they stop. Each claims the ground that it stands on or is about to reach, and one that
/// finds its place taken is sent to the nearest free one. Those on their way claim nothing, and so pass through.
class Spacing {
public:
    void keepApart(std::span<const Stander> standers, Vec2 roomSize);

private:
    /// The ranges of x that are claimed at one height, in order and never touching.
    using Row = std::vector<Range>;

    std::size_t rowAt(double y) const;
    void place(const Stander& stander, Standing standing);

    std::vector<Row> rows_;
    /// The indices of the rows that are not empty.
    std::vector<std::size_t> claimed_;
    std::vector<Standing> standings_;
};

} // namespace ledgehound
