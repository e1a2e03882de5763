#include <ledgehound/core/vec2.hpp>
#include <ledgehound/view/jukebox.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>

namespace ledgehound {
namespace {

/// How long the volume takes over its whole range.
constexpr double glideSeconds = 0.3;

/// Two pieces that cross on this curve are together as loud as one.
double gainAt(double fade) { return std::sin(fade * std::numbers::pi / 2); }

} // namespace

bool Jukebox::ready(const Piece& piece) {
    return piece.valid() && piece.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

void Jukebox::play(const Piece& piece) {
    const std::scoped_lock lock{mutex_};
    for (Deck& deck : decks_) deck.wanted = false;
    std::erase_if(decks_, [](const Deck& deck) { return deck.fade == 0; });
    if (piece.valid()) decks_.push_back({piece});
}

void Jukebox::setVolume(double volume) {
    const std::scoped_lock lock{mutex_};
    wantedVolume_ = volume;
}

void Jukebox::mixInto(std::span<std::int16_t> out) {
    const std::scoped_lock lock{mutex_};
    const auto count = static_cast<double>(out.size());
    const double seconds = count / (Waveform::rate * Waveform::channels);
    const double volumeBefore = volume_;
    volume_ = approach(volume_, wantedVolume_, seconds / glideSeconds);
    // The old piece plays on until the new one can take over.
    const bool waiting = !decks_.empty() && decks_.back().wanted && !ready(decks_.back().piece);

    for (Deck& deck : decks_) {
        if (!ready(deck.piece)) continue;
        double gain = volumeBefore * gainAt(deck.fade);
        if (!waiting) deck.fade = approach(deck.fade, deck.wanted ? 1 : 0, seconds / fadeSeconds);
        const double step = (volume_ * gainAt(deck.fade) - gain) / count;
        const std::vector<std::int16_t>& samples = deck.piece.get().samples;
        if (samples.empty() || (gain == 0 && step == 0)) continue;
        for (std::int16_t& sample : out) {
            sample = static_cast<std::int16_t>(std::clamp(sample + gain * samples[deck.position], -32'768.0, 32'767.0));
            gain += step;
            if (++deck.position == samples.size()) deck.position = 0;
        }
    }
}

} // namespace ledgehound
