#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace ledgehound {

/// A decoded sound, in the format that AudioMixer plays.
struct SoundBuffer {
    static constexpr int sampleRate = 44'100;
    static constexpr int channels = 2;

    /// Interleaved: left, then right.
    std::vector<std::int16_t> samples;
    /// The reason, if `samples` is empty.
    std::string error;
};

/// Reads a WAV or Ogg Vorbis file of any rate, on any thread. SDL_mixer's own loader would lock the device while it
/// decodes, and so stall both the sound and the frame.
SoundBuffer readSoundFile(const std::filesystem::path& file);

} // namespace ledgehound
