#include "support/test_world.hpp"

#include <ledgehound/defs/data_diff.hpp>

namespace ledgehound::data_diff_test {
namespace {

using enum DataChange::Kind;

TEST(DataDiff, NamesChangedValuesAndWholeDefinitions) {
    Data after = testData();
    after.game.gravity = 12;
    EnemyDef& hunter = enemyById(after, "hunter");
    abilityById(hunter, "spit").weight = 7;
    std::erase_if(hunter.abilities, [](const AbilityDef& ability) { return ability.id == "bite"; });
    hunter.abilities.push_back({.id = "a.b"});
    after.enemies.push_back({.id = "zebra"});
    EXPECT_THAT(diffData(testData(), after),
                testing::ElementsAre(DataChange{Value, "game", "game.gravity", "12"},
                                     DataChange{Removed, "hunter", "hunter.ability.bite"},
                                     DataChange{Value, "hunter", "hunter.ability.spit.weight", "7"},
                                     DataChange{Added, "hunter", "hunter.ability.a.b"},
                                     DataChange{Added, "zebra", "zebra"}));
}

TEST(DataDiff, ApplyingEachLeadsFromOneVersionToTheOtherAndBack) {
    Random random{3};
    for (int round = 0; round < 20; ++round) {
        Data after = testData();
        for (const Tunable& tunable : listTunables(after))
            if (const auto* const number = std::get_if<double*>(&tunable.field.ref); number && random.chance(0.005))
                **number += 1;
        auto& abilities = enemyById(after, "hunter").abilities;
        abilities.erase(abilities.begin() + random.intBetween(0, 2));
        abilities.insert(abilities.begin() + random.intBetween(0, 2), {.id = "new.one", .weight = 4});
        after.enemies.erase(after.enemies.begin());
        after.trees.front().nodes.pop_back();

        Data forth = testData();
        Data back = after;
        for (const DataChange& change : diffData(testData(), after)) {
            ASSERT_TRUE(applyDataChange(change, after, forth)) << change.path;
            ASSERT_TRUE(applyDataChange(change, testData(), back)) << change.path;
        }
        ASSERT_TRUE(forth == after) << round;
        ASSERT_THAT(diffData(back, testData()), testing::IsEmpty()) << round;
    }
}

} // namespace
} // namespace ledgehound::data_diff_test
