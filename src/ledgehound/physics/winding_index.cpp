#include <ledgehound/physics/winding_index.hpp>

#include <numbers>

namespace ledgehound {
namespace {

constexpr double lineSpacing = 8;
/// Off the lattice of the outlines, so that no line passes through a corner.
constexpr double lineOffset = std::numbers::inv_pi;

double lineNumberAbove(double y) { return std::max(0.0, std::ceil((y - lineOffset) / lineSpacing)); }
double heightOfLine(double number) { return number * lineSpacing + lineOffset; }

} // namespace

WindingIndex::WindingIndex(std::span<const Edge> edges, double roomHeight)
    : topScanlineY_(lineNumberAbove(roomHeight)) {
    for (const Edge& edge : edges) {
        if (!closedOutlineMaterials.has(edge.material)) continue;
        const double last = std::min(topScanlineY_, lineNumberAbove(edge.bounds.max.y) - 1);
        for (double line = lineNumberAbove(edge.bounds.min.y); line <= last; ++line) {
            const double y = heightOfLine(line);
            Crossing crossing{y, lerp(edge.a, edge.b, (y - edge.a.y) / (edge.b.y - edge.a.y)).x};
            crossing.windings[static_cast<std::size_t>(edge.material)] = edge.normal.x < 0 ? 1 : -1;
            crossings_.push_back(crossing);
        }
    }
    std::ranges::stable_sort(crossings_, {}, [](const Crossing& one) { return std::pair{one.y, one.x}; });
    // Every line ends outside everything, so one running sum serves them all.
    for (std::size_t index = 1; index < crossings_.size(); ++index) {
        WindingCounts& windings = crossings_[index].windings;
        std::ranges::transform(windings, crossings_[index - 1].windings, windings.begin(), std::plus{});
    }
}

double WindingIndex::scanlineYAbove(double y) const {
    return heightOfLine(std::min(topScanlineY_, lineNumberAbove(y)));
}

WindingCounts WindingIndex::at(Vec2 point) const {
    const auto next = std::ranges::upper_bound(crossings_, std::pair{point.y, point.x}, {}, [](const Crossing& one) {
        return std::pair{one.y, one.x};
    });
    return next == crossings_.begin() ? WindingCounts{} : std::prev(next)->windings;
}

} // namespace ledgehound
