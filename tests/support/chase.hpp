#pragma once

#include "support/test_world.hpp"

namespace ledgehound {

/// Makes the hunter a plain chaser, which notices the player from anywhere, never gives up and only bites.
inline DataTweak simpleChaserTweak(std::function<void(EnemyDef&)> change = {}) {
    return tweakEnemy("hunter", [change = std::move(change)](EnemyDef& hunter) {
        hunter.senses = {.chaseRadius = 1000};
        hunter.brain = {.engagement = EngagementMode::ApproachAttack, .unreachablePatienceSeconds = 1000};
        hunter.move = {.runSpeed = 6, .acceleration = 100, .jumpHeight = 3.5};
        hunter.body.size = {0.7, 0.9};
        hunter.abilities = {{.id = "bite", .params = {.triggerRange = {.radius = 1.2, .maxHeightGap = 0.6}}}};
        if (change) change(hunter);
    });
}

/// Whether the first enemy gets to attack, with no link missed and no harm taken on the way.
inline testing::AssertionResult enemyReachesPlayer(TestWorld& world, Tick limit = TestWorld::defaultTimeoutTicks) {
    if (!world.runUntil(enteredState(AiStateId::Attack), limit))
        return testing::AssertionFailure() << "it ended at " << world.enemyPosition();
    if (world.count(linkEvent(LinkPhase::Missed)) > 0) return testing::AssertionFailure() << "it missed a link";
    if (!world.all<ActorDamaged>().empty()) return testing::AssertionFailure() << "it was hurt";
    return testing::AssertionSuccess();
}

} // namespace ledgehound
