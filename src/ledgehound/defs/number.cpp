#include <ledgehound/core/text/parse_double.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/number.hpp>

#include <cmath>

namespace ledgehound {

std::optional<double> parseFramesAsSeconds(std::string_view text) {
    const std::optional<double> frames = takeLeadingDouble(text);
    if (!frames) return std::nullopt;
    if (text.starts_with(' ')) text.remove_prefix(1);
    return text == "f" || text == "frame" || text == "frames" ? std::optional{*frames / ticksPerSecond} : std::nullopt;
}

} // namespace ledgehound
