#include "support/blocks.hpp"

#include <ledgehound/editor/debug/event_text.hpp>
#include <ledgehound/editor/debug/reachability_query.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/selection.hpp>

#include <gmock/gmock.h>

namespace ledgehound::selection_test {
namespace {

Content makeHallWithTwoEnemies() {
    Data data = testData();
    withFileTexts({{"a", ""}, {"b", "[[ability]]\nid = 'first'\n[[ability]]\nid = 'second'"}})(data);
    RoomDef room = makeWalledHall();
    room.actors = {{.id = "a", .at = {20, 1}}, {.id = "b", .at = {30, 1}}};
    return {data, room};
}

TEST(EditorSelection, StaysOnItsEnemyWhenANewRunNumbersThemAnew) {
    EditorSession session{makeHallWithTwoEnemies(), {}};
    EditorSelection selection;
    selection.inspect(session.simulation().state().enemies[1]);
    selection.followEnemyIntoNewRun(session.simulation(), session.resetCount());
    std::ranges::reverse(session.roomDraft().actors);
    session.commit();
    session.reset();
    selection.followEnemyIntoNewRun(session.simulation(), session.resetCount());
    EXPECT_EQ(session.simulation().getEnemyDef(*session.simulation().state().find(selection.inspectedActor)).id, "b");
}

TEST(EditorSelection, ATrackSelectsItsAbility) {
    const Content content = makeHallWithTwoEnemies();
    const EnemyDef& def = content.data().enemy(content.data().findEnemy("b"));
    EXPECT_EQ(EditorSelection{}.selectedAbilityOf(def), AbilityId::at(0));
    EXPECT_EQ(EditorSelection{.selectedItem = "ability.second.hitbox.1"}.selectedAbilityOf(def), AbilityId::at(1));
}

TEST(EditorSelection, AKeySearchLastsUntilAnItemIsSelected) {
    EditorSelection selection{.keySearch = "hp"};
    selection.selectForTuning({});
    EXPECT_EQ(selection.keySearch, "hp");
    selection.selectForTuning({}, "ability.second");
    EXPECT_EQ(selection.keySearch, "");
}

TEST(Reasons, ReadAsWordsAndGiveBothNumbers) {
    EXPECT_EQ(describeTransitionReason(TransitionReason::InChaseZone), "player in chase range");
    EXPECT_EQ(describeAttackRating({.eligibility = AttackEligibility::OutOfRange, .distance = 5.2F, .limit = 2}),
              "out of range: 5.2 > 2");
}

TEST(WhyNot, APointOnTheGrassIsOnTheFloor) {
    const Content content = makeHallWithTwoEnemies();
    EXPECT_NEAR(liftOutOfGround({5, 0.8}, content.atlas().terrain()).y, 1, 0.05);
    EXPECT_EQ(liftOutOfGround({5, 3}, content.atlas().terrain()), (Vec2{5, 3}));
}

} // namespace
} // namespace ledgehound::selection_test
