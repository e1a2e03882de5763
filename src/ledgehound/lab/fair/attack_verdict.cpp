#include <ledgehound/core/pluralize.hpp>
#include <ledgehound/lab/fair/attack_verdict.hpp>
#include <ledgehound/lab/fair/escape_names.hpp>
#include <ledgehound/lab/fair/fairness_evidence.hpp>
#include <ledgehound/lab/fair/threats.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

class AttackVerdictBuilder {
public:
    AttackVerdictBuilder(FairnessResult& result, const FairnessStage& stage, const HarmSource& source,
                         const FairnessOptions& options)
        : result_(result), stage_(stage), source_(source), options_(options) {
        const Data& data = stage.content.data();
        const AbilityTriggerRange range = triggerRangeOf(data, source);
        attack_ = {.ability = nameHarmSource(data, source, stage.enemy),
                   .windupSeconds = ability() ? ability()->params.windup.typical() : 0,
                   .rangeCentre = triggerRangeCentre(range, {0, owner().body.size.y / 2}, Facing::Right),
                   .rangeRadius = range.radius};
    }

    void addOpening(const OpeningAnalysis& analysis) {
        const bool isOwn = analysis.opening().first == source_;
        // The map shows the grid of an opening that begins with this attack, if there is one.
        if (places_.empty() || (isOwn && !hasOwnOpening_)) attack_.gridSpacing = analysis.gridSpacing();
        for (const PlaceAnalysis& place : analysis.places()) {
            places_.push_back(&place);
            attack_.samples.push_back(place.toSample());
            mergeMoveNames(attack_.moves, attack_.samples.back().moves);
        }
        hasOwnOpening_ |= isOwn;
        seenTracks_.insert(analysis.opening().conditionalTracks.begin(), analysis.opening().conditionalTracks.end());
    }

    /// The places of another attack at which this one completes a trap.
    void addTrapsOf(const OpeningAnalysis& analysis) {
        for (const PlaceAnalysis& place : analysis.places()) {
            if (place.fightOutcome != FightOutcome::Trapped || std::ranges::count(place.trapPartners, source_) == 0)
                continue;
            places_.push_back(&place);
            attack_.samples.push_back(place.toSample());
            attack_.samples.back().kind = PlaceKind::Fight;
        }
    }

    void finish() {
        for (std::size_t index = 0; index < places_.size(); ++index)
            if (FairnessSample& sample = attack_.samples[index];
                hasOwnOpening_ && sample.kind == PlaceKind::Grid && places_[index]->setup.opening->first != source_)
                sample.kind = PlaceKind::Fight;
        if (!places_.empty()) {
            judge(**std::ranges::min_element(
                places_, [](const PlaceAnalysis* a, const PlaceAnalysis* b) { return isWorsePlace(*a, *b); }));
            warnOfMisses();
            warnOfUnseenTracks();
        } else if (source_.kind == HarmSource::Kind::Touch ? !hasOwnOpening_
                                                           : !mayHarmPlayer(stage_.content, source_)) {
            attack_.verdict = FairnessVerdict::Harmless;
            attack_.dodgeable = true;
        } else {
            warn(LabWarningKind::NotTried, hasOwnOpening_
                                               ? "was not judged: it never came while the player was free to act"
                                               : "was not judged: the enemy never began it against the player");
        }
        // A touch may have been put down to an enemy that was only near.
        if (source_.kind == HarmSource::Kind::Touch && attack_.verdict == FairnessVerdict::Harmless &&
            !result_.attacks.empty() && !mayHarmPlayer(stage_.content, source_))
            return;
        result_.attacks.push_back(std::move(attack_));
    }

private:
    const EnemyDef& owner() const { return stage_.content.data().enemy(source_.owner); }
    const AbilityDef* ability() const {
        return source_.kind == HarmSource::Kind::Ability ? &owner().abilities[source_.index] : nullptr;
    }

    void warn(LabWarningKind kind, const std::string& text) const {
        result_.warnings.push_back({kind,
                                    ability() ? fmt::format("{}.ability.{}", owner().id, ability()->id) : owner().id,
                                    fmt::format("{}'s {} {}.", owner().id,
                                                nameHarmSource(stage_.content.data(), source_, source_.owner), text)});
    }

    void judge(const PlaceAnalysis& worst) {
        attack_.verdict = judgePlace(worst);
        attack_.worstSample = worst.toSample();
        attack_.punishWindowSeconds = attack_.worstSample.punishWindowSeconds;
        attack_.dodgeable = true;
        if (!worst.isThreat()) return;

        Tick leastWait = neverTick;
        for (const PlaceAnalysis* const place : places_) {
            if (!place->isThreat()) continue;
            leastWait = std::min(leastWait, place->latestWaitTicks().value_or(-1));
            if (place->isInescapable || place->fightOutcome == FightOutcome::Trapped ||
                place->fightOutcome == FightOutcome::NoEscape)
                attack_.dodgeable = false;
            else if (attack_.dodgeable == true &&
                     (!place->latestEscape || place->fightOutcome == FightOutcome::Unknown))
                attack_.dodgeable.reset();
        }
        if (leastWait >= 0) attack_.maxReactionSeconds = secondsIn(leastWait);
        if (attack_.verdict != FairnessVerdict::Unfair) attack_.escapes = worst.summarizeEscapes();
        if (options_.evidenceReplays) attack_.evidenceReplays = recordWorstPlace(worst, attack_.ability);
        warnOfVerdict(worst);
    }

    void warnOfVerdict(const PlaceAnalysis& worst) {
        std::string place = describeSamplePlace(attack_.worstSample, stage_);
        if (worst.fightOutcome == FightOutcome::Trapped) return addTrap(worst, place);
        if (const std::vector<std::string> others = nameOthers(worst.setup.opening->sources); !others.empty())
            place += fmt::format(" (it comes with {})", fmt::join(others, " and "));
        if (attack_.dodgeable == false)
            return warn(LabWarningKind::Undodgeable, "cannot be dodged by a player " + place);
        if (attack_.verdict == FairnessVerdict::Unknown)
            return warn(LabWarningKind::Unknown,
                        fmt::format("is not judged: the search for an escape of a player {} ran out", place));
        if (attack_.verdict == FairnessVerdict::Unfair)
            return warn(LabWarningKind::TooLittleReactionTime,
                        fmt::format("leaves a player {} {}, and a person needs {:.2f} s", place,
                                    attack_.worstSample.maxReactionSeconds
                                        ? fmt::format("only {:.2f} s to react", *attack_.worstSample.maxReactionSeconds)
                                        : "too little time to react",
                                    options_.humanReactionSeconds));
        if (attack_.verdict != FairnessVerdict::Tight) return;
        const EscapeSummary& best = attack_.escapes.front();
        warn(LabWarningKind::Tight,
             fmt::format(
                 "is tight for a player {}: the best escape, \"{}\", has a window of {} and works {:.0f} % of the time",
                 place, best.name, formatCount(static_cast<std::size_t>(best.windowTicks), "tick"),
                 100 * best.dodgeChance));
    }

    std::vector<std::string> nameOthers(std::span<const HarmSource> sources) const {
        std::vector<std::string> others;
        for (const HarmSource& other : sources)
            if (other != source_) others.push_back(nameHarmSource(stage_.content.data(), other, stage_.enemy));
        return others;
    }

    void addTrap(const PlaceAnalysis& worst, const std::string& place) {
        const Data& data = stage_.content.data();
        std::vector sources = worst.trapPartners;
        const auto own = std::ranges::find(sources, source_);
        if (const AttackOpening& opening = *worst.setup.opening;
            own != sources.end() && (opening.isOfBystander || std::ranges::count(opening.sources, source_) == 0))
            *own = opening.first;
        AttackTrap trap{{attack_.ability}, attack_.worstSample.position, worst.fight.start.state.tick - 1};
        std::vector<std::string> partners;
        for (const HarmSource& partner : sources) {
            trap.attacks.push_back(nameHarmSource(data, partner, stage_.enemy));
            partners.push_back(
                fmt::format("{}'s {}", data.enemy(partner.owner).id, nameHarmSource(data, partner, partner.owner)));
        }
        if (std::ranges::any_of(result_.traps, [&](const AttackTrap& known) {
                return std::ranges::is_permutation(known.attacks, trap.attacks);
            }))
            return;
        warn(LabWarningKind::Trap, fmt::format("and {} trap a player {}: each can be escaped, but not together",
                                               fmt::join(partners, " and "), place));
        result_.traps.push_back(std::move(trap));
    }

    void warnOfUnseenTracks() {
        if (!ability() || attack_.verdict == FairnessVerdict::Unfair) return;
        stage_.content.moveset(source_.owner)
            .abilities[source_.index]
            .tracks.forEach([&]<class Track>(const Track& track, std::size_t index) {
                if ((std::is_same_v<Track, HitboxTrack> ||
                     std::is_same_v<Track, EmitTrack>)&&!track.timing.condition.empty() &&
                    !seenTracks_.contains({source_, index}))
                    warn(LabWarningKind::NotTried,
                         fmt::format("has a track that was not judged: \"{}\" was never true", track.timing.condition));
            });
    }

    /// Only a plain attack that the brain aims is meant to hit wherever it starts.
    void warnOfMisses() {
        if (!ability() || !isPlainAbility(*ability()) || ability()->effectInUse() == AbilityEffect::Summon ||
            ability()->category != AbilityCategory::Attack || !mayHarmPlayer(stage_.content, source_))
            return;
        std::vector<const PlaceAnalysis*> grid = places_;
        std::erase_if(grid, [&](const PlaceAnalysis* place) {
            return place->setup.place->kind != PlaceKind::Grid || place->setup.opening->first != source_ ||
                   place->setup.opening->hasTreeCue;
        });
        const auto isMissed = [](const PlaceAnalysis* place) { return !place->hitsIdlePlayer(); };
        const auto missed = std::ranges::find_if(grid, isMissed);
        if (missed == grid.end()) return;
        warn(LabWarningKind::MissesIdlePlayer,
             fmt::format("misses a player who stands still at {} of the {} places tried in its circle, such as {}",
                         std::ranges::count_if(grid, isMissed), grid.size(),
                         describeSamplePlace((*missed)->toSample(), stage_)));
        if (options_.evidenceReplays) attack_.evidenceReplays.push_back(recordMissedPlace(**missed, attack_.ability));
    }

    FairnessResult& result_;
    const FairnessStage& stage_;
    HarmSource source_;
    const FairnessOptions& options_;
    AttackFairnessResult attack_;
    /// One for each of the attack's samples.
    std::vector<const PlaceAnalysis*> places_;
    bool hasOwnOpening_ = false;
    std::set<ConditionalTrack> seenTracks_;
};

} // namespace

void addAttackVerdict(FairnessResult& result, const FairnessStage& stage, const HarmSource& source,
                      std::span<const OpeningAnalysis> analyses, const FairnessOptions& options) {
    AttackVerdictBuilder builder{result, stage, source, options};
    for (const OpeningAnalysis& analysis : analyses)
        if (!analysis.opening().isOfBystander && std::ranges::count(analysis.opening().sources, source) > 0)
            builder.addOpening(analysis);
        else
            builder.addTrapsOf(analysis);
    builder.finish();
}

} // namespace ledgehound
