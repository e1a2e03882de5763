#include <ledgehound/audio/music_player.hpp>
#include <ledgehound/core/vec2.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>

namespace ledgehound {
namespace {

/// The time that the volume takes to go from 0 to 1.
constexpr double volumeRampSeconds = 0.3;

/// An equal-power curve: the total loudness stays constant during a crossfade.
double crossfadeGain(double fadeInFraction) { return std::sin(fadeInFraction * std::numbers::pi / 2); }

} // namespace

bool MusicPlayer::isLoaded(const TrackFuture& track) {
    return track.valid() && track.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

void MusicPlayer::play(const TrackFuture& track) {
    const std::scoped_lock lock{mutex_};
    for (PlayingTrack& entry : tracks_) entry.isCurrent = false;
    std::erase_if(tracks_, [](const PlayingTrack& entry) { return entry.fadeInFraction == 0; });
    if (track.valid()) tracks_.push_back({track});
}

void MusicPlayer::setVolume(double volume) {
    const std::scoped_lock lock{mutex_};
    targetVolume_ = volume;
}

void MusicPlayer::mixInto(std::span<std::int16_t> out) {
    const std::scoped_lock lock{mutex_};
    const auto count = static_cast<double>(out.size());
    const double seconds = count / (SoundBuffer::sampleRate * SoundBuffer::channels);
    const double volumeBefore = volume_;
    volume_ = moveToward(volume_, targetVolume_, seconds / volumeRampSeconds);
    // The old track continues until the new one has loaded.
    const bool waiting = !tracks_.empty() && tracks_.back().isCurrent && !isLoaded(tracks_.back().track);

    for (PlayingTrack& entry : tracks_) {
        if (!isLoaded(entry.track)) continue;
        double gain = volumeBefore * crossfadeGain(entry.fadeInFraction);
        if (!waiting)
            entry.fadeInFraction = moveToward(entry.fadeInFraction, entry.isCurrent ? 1 : 0, seconds / fadeSeconds);
        const double step = (volume_ * crossfadeGain(entry.fadeInFraction) - gain) / count;
        const std::vector<std::int16_t>& samples = entry.track.get().samples;
        if (samples.empty() || (gain == 0 && step == 0)) continue;
        for (std::int16_t& sample : out) {
            sample =
                static_cast<std::int16_t>(std::clamp(sample + gain * samples[entry.sampleIndex], -32'768.0, 32'767.0));
            gain += step;
            if (++entry.sampleIndex == samples.size()) entry.sampleIndex = 0;
        }
    }
}

} // namespace ledgehound
