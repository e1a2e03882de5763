#pragma once

#include <ledgehound/audio/sound_buffer.hpp>

#include <future>
#include <mutex>
#include <span>

namespace ledgehound {

/// Loops music, and fades each piece into the next. The game tells it what to play while the device's thread mixes.
class MusicPlayer {
public:
    /// Music that may still be being read. It begins once it has been.
    using TrackFuture = std::shared_future<SoundBuffer>;
    static constexpr double fadeSeconds = 1.2;

    static bool isLoaded(const TrackFuture& track);

    /// A piece that is not valid means silence.
    void play(const TrackFuture& track);
    /// It glides there, so that a change does not click.
    void setVolume(double volume);
    /// Adds the next stretch of music to `out`, which is laid out like a SoundBuffer's samples.
    void mixInto(std::span<std::int16_t> out);

private:
    struct PlayingTrack {
        TrackFuture track;
        std::size_t position = 0;
        /// From 0 to 1: how far it has faded in.
        double fade = 0;
        bool isCurrent = true;
    };

    std::mutex mutex_;
    std::vector<PlayingTrack> tracks_;
    double volume_ = 0;
    double targetVolume_ = 0;
};

} // namespace ledgehound
