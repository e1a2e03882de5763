#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/number.hpp>

#include <charconv>
#include <cmath>

namespace ledgehound {

std::optional<double> parseFramesAsSeconds(std::string_view text) {
    double frames = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), frames);
    if (error != std::errc{} || !std::isfinite(frames)) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    if (text.starts_with(' ')) text.remove_prefix(1);
    return text == "f" || text == "frame" || text == "frames" ? std::optional{frames / ticksPerSecond} : std::nullopt;
}

} // namespace ledgehound
