#pragma once

#include <ledgehound/lab/fair/fairness.hpp>
#include <ledgehound/lab/fair/sparring/sparring.hpp>

/// The places from which an attack is tried.
namespace ledgehound {

/// Where the attacker and the player are put, just before an attack would begin.
struct FairnessPlace {
    PlaceKind kind = PlaceKind::Grid;
    /// In the plain room these are for an attacker that faces right, and are mirrored for one that does not.
    Vec2 attackerAt;
    Vec2 playerAt;
    /// The plain room with a ledge under the player, if it needs one.
    std::optional<Content> content;
    /// An index into the opening's starts. That start is judged as it was, and nobody is moved.
    std::optional<std::size_t> start;
};

struct FairnessSampleGrid {
    Vec2 gridSpacing;
    std::vector<FairnessPlace> places;
};

/// The circle in which an ability can start. A reaction gets one too.
AbilityTriggerRange triggerRangeOf(const Data& data, const HarmSource& source);

enum class GridRows : std::uint8_t { All, FloorOnly };

/// About `across` places wide. The brain may refuse to attack some of them.
FairnessSampleGrid makeFairnessSampleGrid(const FairnessStage& stage, const AttackOpening& opening, int across,
                                          GridRows rows);

} // namespace ledgehound
