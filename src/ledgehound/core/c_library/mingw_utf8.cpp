// GCC 12 makes a std::filesystem::path from narrow text with mbrtowc, and MinGW's cannot read UTF-8. The linker sends
// those calls here.
#ifdef __MINGW32__
#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

/// A character that needs two UTF-16 units takes two calls, and `state` holds the second unit between them.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size, std::mbstate_t* state) {
    if (*state != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*state, 0));
        return 1;
    }
    const auto announced = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(*bytes)));
    const std::size_t length = std::clamp<std::size_t>(announced, 1, size);
    std::array<wchar_t, 2> units{};
    const int count =
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, static_cast<int>(length), units.data(), 2);
    *unit = count > 0 ? units[0] : L'\uFFFD';
    if (count == 2) *state = units[1];
    return count == 0 ? 1 : count == 2 ? length - 1 : length;
}
#endif
