#include <ledgehound/view/hud/label_renderer.hpp>

#include <gmock/gmock.h>

namespace ledgehound::labels_test {
namespace {

using testing::ElementsAre;

TEST(LabelRenderer, AButtonsNameBecomesWhatToPress) {
    ButtonPrompts pad{.usingGamepad = true};
    pad.buttonLabels[static_cast<std::size_t>(Button::Jump)] = "A";
    EXPECT_THAT(parseLabel("Hold {jump}!", {}),
                ElementsAre(LabelPart{"Hold "}, LabelPart{"Space", true}, LabelPart{"!"}));
    EXPECT_THAT(parseLabel("{down}{jump}", pad), ElementsAre(LabelPart{"↓", true}, LabelPart{"A", true}));
}

TEST(LabelRenderer, OtherBracesStayText) {
    EXPECT_THAT(parseLabel("{} {fly} } {jump", {}), ElementsAre(LabelPart{"{} {fly} } {jump"}));
    EXPECT_THAT(parseLabel("{{dash}}", {}), ElementsAre(LabelPart{"{"}, LabelPart{"C", true}, LabelPart{"}"}));
}

} // namespace
} // namespace ledgehound::labels_test
