#pragma once

#include <ledgehound/view/waveform.hpp>

#include <future>
#include <mutex>
#include <span>

namespace ledgehound {

/// Loops music, and fades each piece into the next. The game tells it what to play while the device's thread mixes.
class Jukebox {
public:
    /// Music that may still be being read. It begins once it has been.
    using Piece = std::shared_future<Waveform>;
    static constexpr double fadeSeconds = 1.2;

    static bool ready(const Piece& piece);

    /// A piece that is not valid means silence.
    void play(const Piece& piece);
    /// It glides there, so that a change does not click.
    void setVolume(double volume);
    /// Adds the next stretch of music to `out`, which is laid out like a Waveform's samples.
    void mixInto(std::span<std::int16_t> out);

private:
    struct Deck {
        Piece piece;
        std::size_t position = 0;
        /// From 0 to 1: how far it has faded in.
        double fade = 0;
        bool wanted = true;
    };

    std::mutex mutex_;
    std::vector<Deck> decks_;
    double volume_ = 0;
    double wantedVolume_ = 0;
};

} // namespace ledgehound
