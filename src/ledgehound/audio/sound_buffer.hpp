#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace ledgehound {

/// A whole sound in memory, in the one form that the speaker plays.
struct SoundBuffer {
    static constexpr int sampleRate = 44'100;
    static constexpr int channels = 2;

    /// Left and right by turns.
    std::vector<std::int16_t> samples;
    /// Why there are none.
    std::string error;
};

/// Reads a WAV or Ogg Vorbis file of any rate, on any thread. SDL_mixer's own loader would lock the device while it
/// decodes, and so stall both the sound and the frame.
SoundBuffer readSoundFile(const std::filesystem::path& file);

} // namespace ledgehound
