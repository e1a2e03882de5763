#pragma once

#include <ledgehound/nav/ground/nav_graph.hpp>

namespace ledgehound {

class NavMesh;

/// The times from everywhere to a few places spread over a mesh. If a landmark is ten seconds farther from a spot than
/// from a node, the node is at least ten seconds from the spot: a far better guide to a search than their distance.
class RouteLandmarks {
public:
    /// The seconds from one place to each landmark.
    using LandmarkTimes = std::array<float, 16>;

    explicit RouteLandmarks(const NavMesh& mesh);

    /// By routes that begin with a link.
    LandmarkTimes computeLandmarkTimes(SurfacePoint spot, const NavMesh& mesh) const;
    /// No route from the spot with these landmark times to this node is quicker.
    double lowerBoundSeconds(const LandmarkTimes& from, NavNodeId to) const {
        LandmarkTimes gaps;
        std::ranges::transform(from, landmarkTimesOfNode_[to.index()], gaps.begin(), std::minus{});
        // Halving, which the compiler does four lanes at a time.
        for (std::size_t half = gaps.size() / 2; half > 0; half /= 2)
            for (std::size_t index = 0; index < half; ++index) gaps[index] = std::max(gaps[index], gaps[index + half]);
        return std::max(0.0F, gaps[0]);
    }

private:
    std::vector<LandmarkTimes> landmarkTimesOfNode_;
};

} // namespace ledgehound
