#pragma once

#include <ledgehound/audio/sound_buffer.hpp>

#include <future>
#include <mutex>
#include <span>

namespace ledgehound {

/// Loops and crossfades music. Thread-safe: the game selects tracks while the audio thread mixes.
/// SDL_mixer cannot do this: it plays one music stream at a time, and its channel fades are linear.
class MusicPlayer {
public:
    /// A track that may still be loading. It starts when it has loaded.
    using TrackFuture = std::shared_future<SoundBuffer>;
    static constexpr double fadeSeconds = 1.2;

    static bool isLoaded(const TrackFuture& track);

    /// An invalid future means silence.
    void play(const TrackFuture& track);
    /// The volume changes gradually, to avoid a click.
    void setVolume(double volume);
    /// Adds the next samples to `out`, which has the layout of SoundBuffer::samples.
    void mixInto(std::span<std::int16_t> out);

private:
    struct PlayingTrack {
        TrackFuture track;
        std::size_t sampleIndex = 0;
        /// From 0 to 1: how far it has faded in.
        double fadeInFraction = 0;
        bool isCurrent = true;
    };

    std::mutex mutex_;
    std::vector<PlayingTrack> tracks_;
    double volume_ = 0;
    double targetVolume_ = 0;
};

} // namespace ledgehound
