#include "lab/fair/lab_fixtures.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/io/replay/replay_file.hpp>

#include <tbb/task_arena.h>

#include <future>
#include <thread>
#include <tuple>

namespace ledgehound::fair_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

const FairnessOptions coarse{.samplesAcrossAttackRange = 5, .evidenceReplays = false};

FairnessResult fairnessOf(std::string_view id, const std::function<void(EnemyDef&)>& change = {},
                          const FairnessOptions& options = coarse) {
    Data data = testData();
    if (change) change(enemyById(data, id));
    return judgeEnemy(data, id, options);
}

/// The walker, with its one attack changed.
FairnessResult swipeWith(const std::function<void(AbilityParams&)>& change) {
    return fairnessOf("walker", [&](EnemyDef& def) { change(def.abilities.front().params); });
}

TEST(Fair, ARoomFillingAttackWithNoWindUpCannotBeDodged) {
    for (const bool byCircle : {false, true}) {
        const FairnessResult fairness = swipeWith([&](AbilityParams& swipe) {
            swipe.windup = 0;
            if (byCircle)
                swipe.triggerRange.radius = 100;
            else
                swipe.hitSize = {100, 100};
        });
        const AttackFairnessResult& swipe = fairness.attacks.at(0);
        EXPECT_EQ(swipe.dodgeable, false);
        EXPECT_FALSE(swipe.maxReactionSeconds);
        EXPECT_EQ(swipe.verdict, FairnessVerdict::Unfair);
        EXPECT_THAT(swipe.moves, IsEmpty());
        EXPECT_THAT(warningKindsOf(fairness), ElementsAre(LabWarningKind::Undodgeable));
        EXPECT_EQ(fairness.warnings.at(0).subject, "walker.ability.swipe");
    }
}

TEST(Fair, MoreWindUpIsAsMuchMoreTimeToReact) {
    for (const auto& [enemy, ability] : {std::pair{"walker", "swipe"},
                                         {"guard", "charge"},
                                         {"shooter", "shot"},
                                         {"bomber", "bomb"},
                                         {"shield_bearer", "slam"}}) {
        const FairnessResult before = fairnessOf(enemy);
        const FairnessResult after = fairnessOf(enemy, [id = ability](EnemyDef& def) {
            abilityById(def, id).params.windup = abilityById(def, id).params.windup.typical() + 0.2;
        });
        EXPECT_NEAR(attackIn(after, ability).maxReactionSeconds.value() -
                        attackIn(before, ability).maxReactionSeconds.value(),
                    0.2, 2 * secondsPerTick)
            << ability;
    }
}

TEST(Fair, MoreRecoveryIsAsMuchMoreTimeToPunish) {
    const double before = fairnessOf("walker").attacks.at(0).punishWindowSeconds;
    const double after = swipeWith([](AbilityParams& swipe) { swipe.recovery = swipe.recovery.typical() + 0.5; })
                             .attacks.at(0)
                             .punishWindowSeconds;
    EXPECT_GT(before, 0);
    EXPECT_NEAR(after - before, 0.5, 2 * secondsPerTick);
}

TEST(Fair, AShieldIsPunishedFromBehind) {
    EXPECT_GT(attackIn(fairnessOf("shield_bearer"), "bash").punishWindowSeconds, 0.5);
}

TEST(Fair, WarnsOfWhatIsTooQuickFallsShortOrCannotStart) {
    EXPECT_THAT(warningKindsOf(swipeWith([](AbilityParams& swipe) { swipe.windup = 0.2; })),
                ElementsAre(LabWarningKind::TooLittleReactionTime));
    EXPECT_THAT(warningKindsOf(swipeWith([](AbilityParams& swipe) {
                    swipe.triggerRange.radius = 4;
                    swipe.hitSize = {2, 1};
                })),
                ElementsAre(LabWarningKind::MissesIdlePlayer));
    EXPECT_THAT(
        warningKindsOf(fairnessOf("walker", [](EnemyDef& def) { def.abilities.front().condition = "hp_ratio > 2"; })),
        ElementsAre(LabWarningKind::NotTried));
}

TEST(Fair, AnAttackThatDoesNoHarmIsDodgeableWithNoWarning) {
    const FairnessResult fairness = swipeWith([](AbilityParams& swipe) { swipe.effect = AbilityEffect::Teleport; });
    EXPECT_EQ(fairness.attacks.at(0).dodgeable, true);
    EXPECT_EQ(fairness.attacks.at(0).verdict, FairnessVerdict::Harmless);
    EXPECT_FALSE(fairness.attacks.at(0).maxReactionSeconds);
    EXPECT_THAT(fairness.warnings, IsEmpty());
}

TEST(Fair, PlacesRespectTheRangeAndRiseAboveTheFloor) {
    const FairnessResult fairness = fairnessOf("bomber");
    const AttackFairnessResult& bomb = attackIn(fairness, "bomb");
    const std::vector<FairnessSample> cells = bomb.listMapSamples();
    for (const FairnessSample& place : cells) {
        const double apart = distance(place.offset + Vec2{0, fairness.playerSize.y / 2}, bomb.rangeCentre);
        EXPECT_TRUE((Range{2.5, bomb.rangeRadius}.contains(apart))) << place.offset;
    }
    EXPECT_EQ(cells.front().offset.y, 0);
    EXPECT_GT(cells.back().offset.y, 3);
}

TEST(Fair, TriesEveryKindOfMover) {
    for (const LocomotionKind kind : {LocomotionKind::Air, LocomotionKind::Still, LocomotionKind::Crawl}) {
        const FairnessResult fairness = fairnessOf("shooter", [&](EnemyDef& def) { def.move.kind = kind; });
        const AttackFairnessResult& shot = fairness.attacks.at(0);
        EXPECT_GT(shot.maxReactionSeconds.value_or(0), 0.4) << kind;
        EXPECT_EQ(shot.samples.front().offset.y < 0, kind == LocomotionKind::Air);
        EXPECT_THAT(fairness.warnings, IsEmpty()) << kind;
    }
}

void expectShown(const AttackFairnessResult& attack) {
    SCOPED_TRACE(attack.ability);
    EXPECT_FALSE(firstHarmOnTrial(replayIn(attack, "escape")));
    const Recording& latest = replayIn(attack, "latest-dodge");
    const Recording& late = replayIn(attack, "too-late");
    EXPECT_FALSE(firstHarmOnTrial(latest));
    EXPECT_TRUE(firstHarmOnTrial(late));
    for (Tick tick = trialStartOf(late) + 10; tick < std::min(late.length(), latest.length()); ++tick)
        EXPECT_EQ(late.heldAt(tick), latest.heldAt(tick - 1));
    if (attack.punishWindowSeconds == 0) return;
    const Recording& punish = replayIn(attack, "punish");
    EXPECT_EQ(firstHarmOnTrial(punish).value_or(punish.length() - 1), punish.length() - 1);
    EXPECT_GT(punish.length() - trialStartOf(punish), secondsToTicks(attack.punishWindowSeconds));
}

TEST(Fair, ReplaysShowWhatTheyClaimAndSurviveAFile) {
    const TempFolder tempFolder;
    for (const char* const enemy : {"hunter", "guard", "warden"}) {
        const FairnessResult fairness = fairnessOf(enemy, {}, {.samplesAcrossAttackRange = 3});
        Replay replay;
        for (const AttackFairnessResult& attack : fairness.attacks) {
            expectShown(attack);
            for (const EvidenceReplay& evidence : attack.evidenceReplays) replay.runs.push_back(evidence.recording);
        }
        Diagnostics diagnostics;
        ASSERT_TRUE(writeReplay(tempFolder.path() / enemy, replay, diagnostics));
        const std::optional<Replay> loaded = loadReplay(tempFolder.path() / enemy, diagnostics);
        ASSERT_TRUE(loaded) << diagnostics.all().front().text();
        ASSERT_EQ(loaded->runs.size(), replay.runs.size());
        for (const Recording& run : loaded->runs) EXPECT_EQ(findFirstDesyncTick(run), std::nullopt);
    }
}

TEST(Fair, ResultsDoNotDependOnTheNumberOfThreads) {
    const auto figuresOn = [](int threads) {
        std::vector<std::tuple<Vec2, bool, std::optional<double>, std::vector<std::string>, double>> figures;
        const FairnessResult fairness = tbb::task_arena{threads}.execute([] { return fairnessOf("hunter"); });
        for (const AttackFairnessResult& attack : fairness.attacks)
            for (const FairnessSample& at : attack.samples)
                figures.emplace_back(at.offset, at.hitsIdlePlayer, at.maxReactionSeconds, at.moves,
                                     at.punishWindowSeconds);
        return figures;
    };
    EXPECT_EQ(figuresOn(1), figuresOn(tbb::task_arena::automatic));
}

TEST(Fair, ACancelledStudyStopsAndGivesNothing) {
    LabJob job;
    const auto canceller = std::async(std::launch::async, [&] {
        while (job.progress() == 0) std::this_thread::yield();
        job.cancel();
    });
    EXPECT_FALSE(analyzeFairness(testData(), {}, testData().findEnemy("warden"), {}, job));
    EXPECT_LT(job.progress(), 1);
}

} // namespace
} // namespace ledgehound::fair_test
