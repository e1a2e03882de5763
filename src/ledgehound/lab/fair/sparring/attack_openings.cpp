#include <ledgehound/defs/describe.hpp>
#include <ledgehound/lab/fair/sparring/attack_openings.hpp>

namespace ledgehound {
namespace {

constexpr std::size_t maxStartsOfOpening = 24;
constexpr std::size_t maxOverlappedStarts = 8;
/// Times that differ by less count as the same.
constexpr Tick alikeGapTicks = 12;
constexpr Tick alikePauseTicks = 3;

auto openingKeyOf(const ObservedChain& each) {
    return std::tie(each.isOfBystander, each.chain.sources[0], each.phase, each.chain.hasTreeCue, each.modifiers,
                    each.conditionalTracks);
}

/// Lower is better.
auto disturbanceOf(const ObservedChain& each) {
    return std::tuple{each.isPlayerImpaired, each.hasEarlierThreat, each.isPlayerBusy};
}

bool hasFormulaNumber(EnemyDef def) {
    bool found = false;
    forEachField(describe(def), [&](const std::string&, const Field& field) {
        const auto* const number = std::get_if<Number*>(&field.ref);
        found |= number && !(*number)->formula.empty();
    });
    return found;
}

AttackOpening makeOpeningWithoutStarts(std::span<const ObservedChain> alike) {
    const ObservedChain& first = alike.front();
    AttackOpening opening{.first = first.chain.sources[0],
                          .hasTreeCue = first.chain.hasTreeCue,
                          .phase = first.phase,
                          .conditionalTracks = first.conditionalTracks,
                          .isOfBystander = first.isOfBystander};
    for (const ObservedChain& each : alike) {
        for (const HarmSource& source : each.chain.sources)
            if (std::ranges::count(opening.sources, source) == 0) opening.sources.push_back(source);
        opening.longestPauseTicks = std::max(opening.longestPauseTicks, each.chain.longestPauseTicks);
        opening.hasRandomPause |=
            each.ticksToCast && first.ticksToCast && std::abs(*each.ticksToCast - *first.ticksToCast) > alikePauseTicks;
    }
    return opening;
}

void addStarts(AttackOpening& opening, std::span<const ObservedChain> usable) {
    std::set<std::pair<HarmSource, Tick>> overlaps;
    for (const ObservedChain& each : usable) {
        const auto& other = each.overlappingAttack;
        const bool isOverlapped = other && each.start.isPlayerReady && !each.hasEarlierThreat &&
                                  overlaps.size() < maxOverlappedStarts &&
                                  overlaps.emplace(other->first, other->second / alikeGapTicks).second;
        if (!isOverlapped && (opening.isOfBystander || opening.starts.size() >= maxStartsOfOpening)) continue;
        opening.starts.push_back(each.start);
        opening.starts.back().isOverlapped = isOverlapped;
    }
}

/// The one with the shortest wind-up, and those with the least and the most of each input of a formula. One that does
/// not differ from the first is left out.
std::set<const ObservedChain*> findExtremeChains(std::span<const ObservedChain> usable, bool readsFormulas) {
    std::set<const ObservedChain*> extremes;
    const auto addLeast = [&](auto measure) {
        const ObservedChain& least = *std::ranges::min_element(usable, {}, measure);
        if (&least != usable.data()) extremes.insert(&least);
    };
    addLeast([](const ObservedChain& each) { return each.ticksToActive.value_or(neverTick); });
    for (std::size_t input = 0; readsFormulas && input < usable.front().formulaInputs.size(); ++input)
        for (const double way : {1, -1})
            addLeast([&](const ObservedChain& each) { return way * each.formulaInputs[input]; });
    return extremes;
}

} // namespace

void findOverlaps(std::vector<ObservedChain>& chains) {
    std::ranges::stable_sort(chains, {}, [](const ObservedChain& each) { return each.chain.cueTick; });
    for (auto each = chains.begin(); each != chains.end(); ++each) {
        const auto next = std::find_if(each + 1, chains.end(), [&](const ObservedChain& later) {
            return !each->isOfBystander || !later.isOfBystander;
        });
        if (next != chains.end() &&
            (next->chain.cueTick <= each->chain.lastBusyTick || (next == each + 1 && next->hasEarlierThreat)))
            each->overlappingAttack = {next->chain.sources[0], next->chain.cueTick - each->chain.cueTick};
    }
    std::erase_if(chains, [](const ObservedChain& each) { return each.isOfBystander && !each.overlappingAttack; });
}

std::vector<AttackOpening> groupIntoOpenings(const Content& content, std::vector<ObservedChain> chains) {
    std::ranges::stable_sort(chains, {}, [](const ObservedChain& each) {
        return std::tuple{openingKeyOf(each), disturbanceOf(each), each.chain.cueTick};
    });
    std::vector<AttackOpening> openings;
    for (auto first = chains.begin(); first != chains.end();) {
        const auto end = std::find_if(
            first, chains.end(), [&](const ObservedChain& each) { return openingKeyOf(each) != openingKeyOf(*first); });
        const std::span<const ObservedChain> usable{first, std::find_if(first, end, [&](const ObservedChain& each) {
                                                        return disturbanceOf(each) != disturbanceOf(*first);
                                                    })};
        const AttackOpening common = makeOpeningWithoutStarts({first, end});
        addStarts(openings.emplace_back(common), usable);
        if (!common.isOfBystander)
            for (const ObservedChain* const extreme :
                 findExtremeChains(usable, hasFormulaNumber(content.data().enemy(common.first.owner))))
                openings.emplace_back(common).starts = {extreme->start};
        first = end;
    }
    std::erase_if(openings, [](const AttackOpening& opening) { return opening.starts.empty(); });
    return openings;
}

} // namespace ledgehound
