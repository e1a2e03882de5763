#include <ledgehound/view/captions.hpp>

#include <gmock/gmock.h>

namespace ledgehound::captions_test {
namespace {

using testing::ElementsAre;

TEST(Captions, AButtonsNameBecomesWhatToPress) {
    Prompts pad{.controller = true};
    pad.buttons[static_cast<std::size_t>(Button::Jump)] = "A";
    EXPECT_THAT(captionOf("Hold {jump}!", {}),
                ElementsAre(CaptionPart{"Hold "}, CaptionPart{"Space", true}, CaptionPart{"!"}));
    EXPECT_THAT(captionOf("{down}{jump}", pad), ElementsAre(CaptionPart{"↓", true}, CaptionPart{"A", true}));
}

TEST(Captions, OtherBracesStayText) {
    EXPECT_THAT(captionOf("{} {fly} } {jump", {}), ElementsAre(CaptionPart{"{} {fly} } {jump"}));
    EXPECT_THAT(captionOf("{{dash}}", {}), ElementsAre(CaptionPart{"{"}, CaptionPart{"C", true}, CaptionPart{"}"}));
}

} // namespace
} // namespace ledgehound::captions_test
