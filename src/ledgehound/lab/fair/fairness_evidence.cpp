#include <ledgehound/lab/fair/escape_names.hpp>
#include <ledgehound/lab/fair/fairness_evidence.hpp>
#include <ledgehound/lab/fair/punish_window.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

EvidenceReplay beginEvidenceReplay(const PlaceAnalysis& place, const std::string& name, const std::string& what) {
    return {name,
            fmt::format("At {:.1f} s, a player {} {}.", secondsIn(place.fight.start.state.tick - 1),
                        describeSamplePlace(place.toSample(), *place.setup.stage), what),
            place.setup.record(), std::max(0, place.fight.start.state.tick - AttackStart::leadTicks)};
}

/// The whole fight, for as long as that plan takes against the attack alone.
EvidenceReplay recordPlan(const PlaceAnalysis& place, const std::string& name, const std::string& what,
                          const InputPlan& plan) {
    FairnessTrialRun alone{place.alone};
    const bool escapes = alone.finish(plan);
    FairnessTrial fight = place.fight;
    fight.minEndTick = alone.now();
    EvidenceReplay replay = beginEvidenceReplay(place, name, what);
    // A later attack's hit is not part of it.
    if (FairnessTrialRun run{fight, &replay.recording}; !run.finish(plan) && escapes)
        replay.recording.truncateFrom(run.now() - 1);
    replay.showsHit = !escapes;
    return replay;
}

EvidenceReplay recordWholeFight(const PlaceAnalysis& place, const std::string& name, const std::string& what,
                                const InputPlan& plan) {
    EvidenceReplay replay = beginEvidenceReplay(place, name, what);
    replay.showsHit = !FairnessTrialRun{place.fight, &replay.recording}.finish(plan);
    return replay;
}

} // namespace

std::string describeSamplePlace(const FairnessSample& sample, const FairnessStage& stage) {
    if (!stage.isPlainRoom) return fmt::format("at {:.1f}, {:.1f}", sample.position.x, sample.position.y);
    const Vec2 offset = sample.offset;
    std::string words = fmt::format("{:.2f} tiles {}", std::abs(offset.x), offset.x < 0 ? "behind" : "ahead");
    if (std::abs(offset.y) >= 0.005)
        words += fmt::format(" and {:.2f} {}", std::abs(offset.y), offset.y > 0 ? "up" : "down");
    return sample.kind == PlaceKind::Corner ? words + " in a corner" : words;
}

std::vector<EvidenceReplay> recordWorstPlace(const PlaceAnalysis& place, const std::string& attackName) {
    const auto named = [&](std::string_view suffix) { return fmt::format("{}-{}", attackName, suffix); };
    std::vector<EvidenceReplay> replays;
    if (place.fightEscape)
        replays.push_back(recordWholeFight(place, named("escape"),
                                           "escapes: " + describeEscape(place.fight, *place.fightEscape).name,
                                           *place.fightEscape));
    if (const auto wait = place.latestWaitTicks(); wait && place.latestEscape) {
        replays.push_back(recordPlan(place, named("latest-dodge"),
                                     fmt::format("waits {:.2f} s and dodges", secondsIn(*wait)), *place.latestEscape));
        replays.push_back(recordPlan(place, named("too-late"),
                                     fmt::format("waits {:.2f} s, one tick too long, and is hit", secondsIn(*wait + 1)),
                                     place.latestEscape->delayedBy(1)));
    } else if (place.fightOutcome == FightOutcome::Trapped) {
        replays.push_back(recordWholeFight(place, named("trap"), "dodges it, and is hit by what comes with it",
                                           place.escapes.empty() ? place.latestEscape.value_or(InputPlan{})
                                                                 : place.escapes.front().plan));
    } else {
        replays.push_back(recordPlan(place, named("no-escape"), "is hit, and no escape was found", {}));
    }
    if (place.punishTicks > 0) {
        replays.push_back(beginEvidenceReplay(
            place, named("punish"),
            fmt::format("dodges, then strikes for {:.2f} s unharmed", secondsIn(place.punishTicks))));
        measurePunishWindowTicks(place.fight, place.planBeforePunish, &replays.back().recording);
    }
    return replays;
}

EvidenceReplay recordMissedPlace(const PlaceAnalysis& place, const std::string& attackName) {
    return recordPlan(place, attackName + "-falls-short", "does nothing and is missed", {});
}

} // namespace ledgehound
