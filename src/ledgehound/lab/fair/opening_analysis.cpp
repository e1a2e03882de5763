#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/fair/opening_analysis.hpp>
#include <ledgehound/lab/fair/threats.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// So many places are searched side by side. It is fixed, so that results do not depend on the number of cores.
constexpr std::size_t thoroughSearchBatch = 2;
/// A quick search's estimate below this is checked.
constexpr double doubtfulDodgeChance = 0.8;

bool isUnfair(const PlaceAnalysis& place) { return judgePlace(place) == FairnessVerdict::Unfair; }

auto rankPlace(const PlaceAnalysis& place) {
    return std::tuple{-static_cast<int>(judgePlace(place)), !place.isInescapable,
                      std::llround(100 * place.dodgeChance()), place.latestWaitTicks().value_or(-1)};
}

} // namespace

FairnessVerdict judgePlace(const PlaceAnalysis& place) {
    if (!place.isThreat()) return FairnessVerdict::Harmless;
    if (place.isTooQuick || place.fightOutcome == FightOutcome::Trapped || place.fightOutcome == FightOutcome::NoEscape)
        return FairnessVerdict::Unfair;
    if (place.escapes.empty() || place.fightOutcome != FightOutcome::Escaped) return FairnessVerdict::Unknown;
    return place.dodgeChance() < minFairDodgeChance ? FairnessVerdict::Tight : FairnessVerdict::Fair;
}

/// A place that was only searched quickly may be easier than it seems, so it counts only by its verdict.
bool isWorsePlace(const PlaceAnalysis& a, const PlaceAnalysis& b) {
    const auto rank = [](const PlaceAnalysis& place) {
        return std::tuple{-static_cast<int>(judgePlace(place)), !place.isInescapable, !place.isSearchedThoroughly,
                          rankPlace(place)};
    };
    return rank(a) < rank(b);
}

OpeningAnalysis::OpeningAnalysis(const FairnessStage& stage, const AttackOpening& opening, GridRows rows,
                                 const FairnessOptions& options)
    : stage_(&stage), opening_(&opening), options_(&options),
      grid_(makeFairnessSampleGrid(stage, opening, options.samplesAcrossAttackRange, rows)) {}

void OpeningAnalysis::run(LabJob& job) {
    std::vector<std::optional<PlaceAnalysis>> found(grid_.places.size());
    parallelFor(found.size(), [&](std::size_t index) {
        if (const auto setup = job.cancelled() ? std::nullopt : findTrialSetup(*stage_, *opening_, grid_.places[index]))
            found[index].emplace(*setup, *options_, job).searchQuickly();
        if (!job.cancelled()) job.advance();
    });
    for (std::optional<PlaceAnalysis>& place : found)
        if (place) places_.push_back(std::move(*place));
    if (opening_->isOfBystander)
        std::erase_if(places_,
                      [](const PlaceAnalysis& place) { return place.hitsIdlePlayer() && place.escapes.empty(); });
    settlePlacesWithoutEscape();
    settleFights();
    if (options_->refinesWorstPlaces && !opening_->isOfBystander) refineWorstPlaces();
    job.advance(found.size());
}

/// The sooner a hit comes, the sooner a search is exhausted.
std::vector<PlaceAnalysis*> OpeningAnalysis::listPlacesByHitTime(FunctionRef<bool(const PlaceAnalysis&)> isWanted) {
    std::vector<PlaceAnalysis*> wanted;
    for (PlaceAnalysis& place : places_)
        if (place.isThreat() && isWanted(place)) wanted.push_back(&place);
    std::ranges::stable_sort(wanted, {}, [](const PlaceAnalysis* place) {
        return place->alone.idleHitTick.value_or(0) - place->alone.firstAnswerTick;
    });
    return wanted;
}

/// One place with no escape settles the verdict, and one at which the search runs out leaves it unknown.
void OpeningAnalysis::settlePlacesWithoutEscape() {
    const std::vector<PlaceAnalysis*> open =
        listPlacesByHitTime([](const PlaceAnalysis& place) { return place.hitsIdlePlayer() && place.escapes.empty(); });
    for (std::size_t index = 0; index < open.size(); ++index) {
        if (index % thoroughSearchBatch == 0 && options_->refinesWorstPlaces)
            parallelFor(std::min(thoroughSearchBatch, open.size() - index),
                        [&](std::size_t step) { open[index + step]->searchThoroughly(); });
        if (open[index]->escapes.empty() && (!open[index]->settleTimelyEscape() || open[index]->isTooQuick)) break;
    }
    if (options_->maxSearchTicks == 0 || std::ranges::none_of(places_, &PlaceAnalysis::isTooQuick)) return;
    for (PlaceAnalysis* const place :
         listPlacesByHitTime([](const PlaceAnalysis& each) { return each.hitsIdlePlayer() && !each.latestEscape; }))
        if (!place->settleAnyEscape() || place->isInescapable) break;
}

void OpeningAnalysis::settleFights() {
    // The player was put there. If something else was already under way, it might never have got there.
    std::erase_if(places_, [](const PlaceAnalysis& place) {
        return place.fightOutcome == FightOutcome::Unsettled &&
               !isOnlyThreat(place.fight.start.state, place.fight.content, place.fight.attacker,
                             place.fight.start.state.tick - 1);
    });
    if (std::ranges::any_of(places_, isUnfair)) return;
    for (PlaceAnalysis* const place :
         listPlacesByHitTime([](const PlaceAnalysis& each) { return each.fightOutcome == FightOutcome::Unsettled; })) {
        place->settleFight();
        if (place->fightOutcome != FightOutcome::Escaped) return;
    }
}

/// The quick search's figures are lower bounds, so the worst place is searched again until it stays the worst.
void OpeningAnalysis::refineWorstPlaces() {
    for (bool isFirst = true;; isFirst = false) {
        std::vector<PlaceAnalysis*> hit =
            listPlacesByHitTime([](const PlaceAnalysis& each) { return each.hitsIdlePlayer(); });
        std::ranges::stable_sort(hit, {}, [](const PlaceAnalysis* place) { return rankPlace(*place); });
        if (hit.empty() || hit.front()->isSearchedThoroughly || judgePlace(*hit.front()) > FairnessVerdict::Tight)
            return;
        const bool isTight = std::ranges::any_of(hit, [](const PlaceAnalysis* place) {
            return place->isSearchedThoroughly && judgePlace(*place) == FairnessVerdict::Tight;
        });
        if (!isFirst && (isTight || hit.front()->dodgeChance() >= doubtfulDodgeChance)) return;
        parallelFor(std::min(thoroughSearchBatch, hit.size()),
                    [&](std::size_t index) { hit[index]->searchThoroughly(); });
    }
}

} // namespace ledgehound
