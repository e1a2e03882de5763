#include <ledgehound/app/game/frame_clock.hpp>
#include <ledgehound/app/input/keyboard.hpp>

#include <SDL_events.h>
#include <gmock/gmock.h>

namespace ledgehound::play_loop_test {
namespace {

TEST(FrameClock, RunsSixtyTicksASecondAtAnyRefreshRate) {
    for (const int rate : {24, 30, 59, 60, 75, 144, 240}) {
        FrameClock clock;
        int ticks = 0;
        for (int frame = 0; frame < 10 * rate; ++frame) ticks += clock.advance(1.0 / rate);
        EXPECT_EQ(ticks, 600) << rate << " Hz";
    }
}

TEST(FrameClock, TheMomentShownMovesEvenlyBetweenTicks) {
    FrameClock clock;
    int ticks = 0;
    double shown = clock.interpolationFraction();
    for (int frame = 0; frame < 500; ++frame) {
        ticks += clock.advance(1.0 / 144);
        EXPECT_NEAR(ticks + clock.interpolationFraction() - shown, 60.0 / 144, 1e-9);
        shown = ticks + clock.interpolationFraction();
    }
}

TEST(FrameClock, AStallIsDroppedNotCaughtUp) {
    FrameClock clock;
    EXPECT_EQ(clock.advance(30), 6);
    EXPECT_EQ(clock.advance(secondsPerTick), 1);
}

TEST(FrameClock, SlowsDownAndStops) {
    FrameClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 60; ++frame)
        ticks += clock.advance(secondsPerTick, 0.25) + clock.advance(secondsPerTick, 0);
    EXPECT_EQ(ticks, 15);
}

struct Keys : testing::Test {
    void send(SDL_EventType type, SDL_Scancode key) {
        SDL_Event event{};
        event.type = type;
        event.key.keysym.scancode = key;
        keyboard.handle(event);
    }
    Keyboard keyboard;
};

TEST_F(Keys, ATapShorterThanATickLastsOne) {
    send(SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    send(SDL_KEYUP, SDL_SCANCODE_SPACE);
    EXPECT_EQ(keyboard.takeTickButtons(), Buttons{Button::Jump});
    EXPECT_EQ(keyboard.takeTickButtons(), Buttons{});
}

TEST_F(Keys, AReleaseShorterThanATickStillMakesANewPress) {
    send(SDL_KEYDOWN, SDL_SCANCODE_X);
    EXPECT_EQ(keyboard.takeTickButtons(), Buttons{Button::Attack});
    send(SDL_KEYUP, SDL_SCANCODE_X);
    send(SDL_KEYDOWN, SDL_SCANCODE_X);
    EXPECT_EQ(keyboard.takeTickButtons(), Buttons{});
    EXPECT_EQ(keyboard.takeTickButtons(), Buttons{Button::Attack});
    EXPECT_EQ(keyboard.takeTickButtons(), Buttons{Button::Attack});
}

TEST_F(Keys, AButtonIsHeldWhileEitherOfItsKeysIs) {
    send(SDL_KEYDOWN, SDL_SCANCODE_LEFT);
    keyboard.takeTickButtons();
    send(SDL_KEYDOWN, SDL_SCANCODE_A);
    send(SDL_KEYUP, SDL_SCANCODE_LEFT);
    EXPECT_EQ(keyboard.takeTickButtons(), Buttons{Button::Left});
    send(SDL_KEYUP, SDL_SCANCODE_A);
    EXPECT_EQ(keyboard.takeTickButtons(), Buttons{});
}

TEST_F(Keys, LosingTheFocusReleasesThem) {
    send(SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
    SDL_Event event{};
    event.type = SDL_WINDOWEVENT;
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    keyboard.handle(event);
    EXPECT_EQ(keyboard.takeTickButtons(), Buttons{});
}

} // namespace
} // namespace ledgehound::play_loop_test
