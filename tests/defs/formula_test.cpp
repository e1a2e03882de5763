#include "support/blocks.hpp"

#include <ledgehound/defs/formula.hpp>

namespace ledgehound::formula_test {
namespace {

using testing::HasSubstr;

FormulaResult evaluate(std::string_view formula) {
    return evaluateFormula(formula, [](std::string_view name) {
        return name == "rage" || name == "怒り" ? std::optional{3.0} : std::nullopt;
    });
}

TEST(Formula, FollowsTheUsualOrderOfOperators) {
    for (const auto& [formula, value] :
         std::initializer_list<std::pair<std::string_view, double>>{{"1 + 2 * rage", 7},
                                                                    {"(1+2)*rage", 9},
                                                                    {"10 - 2 - 3", 5},
                                                                    {"-rage * -2", 6},
                                                                    {"7 % rage", 1},
                                                                    {"怒り / 2", 1.5},
                                                                    {"1 / 0", 0},
                                                                    {"1e308 * 1e308", 0},
                                                                    {"rage >= 3 and not rage > 3", 1},
                                                                    {"true or true and false", 1},
                                                                    {"not 1 == 2", 1},
                                                                    {"rage != 3", 0},
                                                                    {"min(rage, 2, 5) + max(0, abs(-4))", 6},
                                                                    {".5", 0.5}}) {
        EXPECT_EQ(evaluate(formula).error, FormulaError::None) << formula;
        EXPECT_EQ(evaluate(formula).value, value) << formula;
    }
}

TEST(Formula, NamesWhereItIsWrong) {
    EXPECT_EQ(evaluate("false and rgae").word, "rgae") << "even where the result does not depend on it";
    EXPECT_EQ(evaluate("1 +").error, FormulaError::ExpectedValue);
    EXPECT_EQ(evaluate("2x").error, FormulaError::ExpectedValue);
    EXPECT_EQ(evaluate("(1").error, FormulaError::ExpectedClosingBracket);
    EXPECT_EQ(evaluate("rage && rage").error, FormulaError::UnexpectedText);
    EXPECT_EQ(evaluate(std::string(100'000, '(')).error, FormulaError::TooLong);
}

TEST(Numbers, AreConstantsFramesRangesOrFormulas) {
    Data data = testData();
    withFileTexts({{"imp", R"(health.hurt_time = "6 frames"
        ability = [{ id = "a", windup = "30f", active = ["6f", 0.5], recovery = "hp / 2" }])"}})(data);
    const EnemyDef& imp = enemyById(data, "imp");
    EXPECT_EQ(imp.health.hurtTime, 0.1);
    EXPECT_EQ(imp.abilities[0].params.windup, 0.5);
    EXPECT_EQ(imp.abilities[0].params.active, (Number{0.1, 0.5}));
    EXPECT_EQ(imp.abilities[0].params.recovery.formula, "hp / 2");
}

TEST(BlockErrors, NameTheKeyAndTheCause) {
    for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {"ability = [{ id = 'a', windup = [2, 1] }]", "ability.a.windup must give its least value first"},
             {"ability = [{ id = 'a', hits = 1.5 }]", "must be a whole number"},
             {"ability = [{ id = 'a', when = 'hp_raito < 1' }]", "did you mean 'hp_ratio'"},
             {"ability = [{ id = 'a', emit = [{ shot = 'x' }] }]", "ability.a.emit.1.shot names no [[shot]] 'x'"},
             {"ability = [{ id = 'a', emit = [{}] }]", "needs either a shot, an enemy or a prop"},
             {"variable = [{ id = 'hp' }]", "is already the name of something else"},
             {"part = [{ id = 'left arm' }]", "must be one word"},
             {"shot = [{ id = 'a', emit = [{ shot = 'b' }] }, { id = 'b', emit = [{ shot = 'a' }] }]", "emits itself"},
             {"shot = [{ id = 'a', emit = [{ shot = 'b', count = 64, on = 'flight', interval = 0.02 }], lifetime = 9 "
              "}, { id = 'b' }]",
              "the limit is 10000"},
             {"reaction = [{ on = 'spawn', emit = [{ enemy = 'imp' }] }]", "makes each new imp spawn another"},
             {"ability = [{ id = 'a' }]\nreaction = [{ on = 'death', use = 'a' }]", "use a [[reaction.emit]]"}})
        EXPECT_THAT(validationErrorsOf({{"imp", text}}), HasSubstr(cause)) << text;
}

TEST(BlockErrors, AKeyBelowATrackIsSentBackToItsAbility) {
    EXPECT_THAT(
        [] {
            validationErrorsOf({{"imp", "[[ability]]\nid = 'a'\n[[ability.hitbox]]\nwindup = 1"}});
        },
        testing::ThrowsMessage<std::invalid_argument>(HasSubstr("it belongs to the [[ability]]")));
}

} // namespace
} // namespace ledgehound::formula_test
