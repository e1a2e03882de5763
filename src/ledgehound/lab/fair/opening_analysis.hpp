#pragma once

#include <ledgehound/lab/fair/place_analysis.hpp>

namespace ledgehound {

/// One opening, judged at all its places. Its places refer into it, so it must stay where it is.
class OpeningAnalysis {
public:
    /// With `GridRows::All` it is the opening that an attack's map shows.
    OpeningAnalysis(const FairnessStage& stage, const AttackOpening& opening, GridRows rows,
                    const FairnessOptions& options);

    /// Searches every place quickly, and then the places on which the verdict depends more closely.
    void run(LabJob& job);

    const AttackOpening& opening() const { return *opening_; }
    Vec2 gridSpacing() const { return grid_.gridSpacing; }
    std::size_t progressSteps() const { return 2 * grid_.places.size(); }
    /// Those at which the brain attacked.
    std::span<const PlaceAnalysis> places() const { return places_; }

private:
    std::vector<PlaceAnalysis*> listPlacesByHitTime(FunctionRef<bool(const PlaceAnalysis&)> isWanted);
    void settlePlacesWithoutEscape();
    void settleFights();
    void refineWorstPlaces();

    const FairnessStage* stage_;
    const AttackOpening* opening_;
    const FairnessOptions* options_;
    FairnessSampleGrid grid_;
    std::vector<PlaceAnalysis> places_;
};

FairnessVerdict judgePlace(const PlaceAnalysis& place);

/// Whether `a` is harder for the player than `b`.
bool isWorsePlace(const PlaceAnalysis& a, const PlaceAnalysis& b);

} // namespace ledgehound
