#include <ledgehound/core/text/parse_double.hpp>

// libc++ has no std::from_chars for a double.
#include <fast_float/fast_float.h>

#include <cmath>

namespace ledgehound {

std::optional<double> takeLeadingDouble(std::string_view& text) {
    double number = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || !std::isfinite(number)) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

} // namespace ledgehound
