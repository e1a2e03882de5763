#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>
#include <map>
#include <memory>

struct Mix_Chunk;

namespace ledgehound {

/// Plays the WAV files of one folder by their stems. A sound belongs to nobody once begun, so it plays to its end.
/// With no audio device it is silent, and a file that is missing or damaged gets one warning.
class Speaker {
public:
    explicit Speaker(std::filesystem::path folder);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// `pan` runs from -1 on the left to 1 on the right, and `volume` from 0 to 1.
    void play(std::string_view name, double pan = 0, double volume = 1);
    /// Loops this until another is asked for. No name means silence.
    void loop(std::string_view name);

    /// How many sounds are playing, the loop aside.
    int playing() const;
    Diagnostics takeWarnings();

private:
    Mix_Chunk* chunk(std::string_view name);

    std::filesystem::path folder_;
    bool open_ = false;
    std::map<std::string, std::shared_ptr<Mix_Chunk>, std::less<>> chunks_;
    std::string looping_;
    Diagnostics warnings_;
};

} // namespace ledgehound
