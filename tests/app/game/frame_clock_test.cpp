#include <ledgehound/app/game/frame_clock.hpp>

#include <gmock/gmock.h>

namespace ledgehound::frame_clock_test {
namespace {

TEST(FrameClock, APressIsRunAndShownInItsOwnFrameAndTimeNeverGoesBack) {
    for (const int rate : {30, 60, 75, 144, 360}) {
        FrameClock clock;
        int ticks = 0;
        double shown = 0;
        for (int frame = 0; frame < 10 * rate; ++frame) {
            const bool pressed = frame < 9 * rate && frame % (rate / 7) == 0;
            const int ran = clock.advance(1.0 / rate, 1, pressed ? 1 : 0);
            ticks += ran;
            if (pressed) {
                EXPECT_GE(ran - 1 + clock.interpolationFraction(), FrameClock::minInterpolationAfterPress - 1e-9)
                    << rate << " Hz";
            }
            EXPECT_GT(ticks + clock.interpolationFraction(), shown);
            shown = ticks + clock.interpolationFraction();
        }
        EXPECT_EQ(ticks, 600) << rate << " Hz";
    }
}

TEST(FrameClock, MashingButtonsDoesNotSpeedTheGameUp) {
    FrameClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 2400; ++frame) ticks += clock.advance(1.0 / 240, 1, 2);
    EXPECT_NEAR(ticks, 600, 7);
}

TEST(FrameClock, APressDoesNotStepAPausedGame) { EXPECT_EQ(FrameClock{}.advance(secondsPerTick, 0, 1), 0); }

TEST(FrameClock, HitStopFreezesThePictureAndThenAnswersAPressAtOnce) {
    FrameClock clock;
    clock.startHitStop(0.05);
    clock.startHitStop(0.03);
    for (int frame = 0; frame < 7; ++frame) {
        EXPECT_EQ(clock.advance(1.0 / 144, 1, 1), 0);
        EXPECT_EQ(clock.interpolationFraction(), 1);
    }
    EXPECT_EQ(clock.advance(1.0 / 144, 1, 1), 1);
    EXPECT_NEAR(clock.interpolationFraction(), FrameClock::minInterpolationAfterPress, 1e-9);
}

} // namespace
} // namespace ledgehound::frame_clock_test
