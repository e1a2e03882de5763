#include <ledgehound/overlay/backend/shortcuts.hpp>

#include <gmock/gmock.h>

namespace ledgehound::shortcuts_test {
namespace {

TEST(KeyChords, WorkUnderARussianLayoutAndFollowALatinOne) {
    constexpr SDL_Keycode cyrillicYeru = 0x44b;
    EXPECT_TRUE(matchesKeyChord({SDL_SCANCODE_S, cyrillicYeru, KMOD_LCTRL}, "Ctrl+S"));
    // A French keyboard has Z where a US one has W, and & on the key of 1.
    EXPECT_TRUE(matchesKeyChord({SDL_SCANCODE_W, SDLK_z, KMOD_LCTRL}, "Ctrl+Z"));
    EXPECT_FALSE(matchesKeyChord({SDL_SCANCODE_Z, SDLK_w, KMOD_LCTRL}, "Ctrl+Z"));
    EXPECT_TRUE(matchesKeyChord({SDL_SCANCODE_1, SDLK_AMPERSAND, KMOD_LCTRL}, "Ctrl+1"));
    EXPECT_FALSE(matchesKeyChord({SDL_SCANCODE_S, SDLK_s, KMOD_NONE}, "Ctrl+S"));
}

} // namespace
} // namespace ledgehound::shortcuts_test
