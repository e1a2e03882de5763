#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/validate.hpp>

#include <gmock/gmock.h>

#include <limits>
#include <set>

namespace ledgehound::describe_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Data plainData() { return {.enemies = {{.id = "imp", .abilities = {{.id = "poke"}}}}}; }

std::vector<std::string> errorsOf(const Data& data) {
    std::vector<std::string> paths;
    for (const ValidationProblem& problem : validate(data))
        if (problem.severity == Severity::Error) paths.push_back(problem.path);
    return paths;
}

TEST(Describe, EveryKeyIsUniqueAndHasHelp) {
    Data data = plainData();
    for (const FieldTable& table : {describe(data.game), describe(data.player), describe(data.enemies[0])}) {
        std::set<std::string> paths;
        forEachField(table, [&](const std::string& path, const Field& field) {
            EXPECT_TRUE(paths.insert(path).second) << path;
            EXPECT_FALSE(field.info.help.empty()) << path;
        });
        EXPECT_FALSE(paths.empty());
    }
}

TEST(Validate, TheDefaultsAreClean) { EXPECT_THAT(validate(plainData()), IsEmpty()); }

TEST(Validate, EveryNumberIsRefusedOnceOutsideItsRange) {
    Data data = plainData();
    forEachField(describe(data.enemies[0]), [&](const std::string& path, const Field& field) {
        const auto* const number = std::get_if<double*>(&field.ref);
        if (!number) return;
        const double good = **number;
        for (const double bad : {field.info.min - 1, field.info.max + 1, std::numeric_limits<double>::quiet_NaN()}) {
            **number = bad;
            EXPECT_THAT(errorsOf(data), ElementsAre("imp." + path));
        }
        **number = good;
    });
}

TEST(Validate, OnlyAnAttackNeedsARange) {
    Data data = plainData();
    AbilityDef& poke = data.enemies[0].abilities[0];
    poke.params.triggerRange.radius = 0;
    EXPECT_THAT(errorsOf(data), ElementsAre("imp.ability.poke.range_radius"));
    poke.category = AbilityCategory::Movement;
    EXPECT_THAT(errorsOf(data), IsEmpty());
}

TEST(Validate, AReferenceMustNameAnAbility) {
    Data data = plainData();
    data.enemies[0].brain.chaseAbility = "pok";
    EXPECT_THAT(errorsOf(data), ElementsAre("imp.brain.chase_ability"));
}

} // namespace
} // namespace ledgehound::describe_test
