#pragma once

#include <ledgehound/io/data/project_paths.hpp>
#include <ledgehound/io/save/save_file.hpp>
#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// A run that is ready to start in the next room. Its setup has passed `check`.
struct RoomTransition {
    Content content;
    Setup setup;
};

/// Carries progress from room to room, with no window. It holds only what was so when the present room was entered,
/// and reads the rest from the run, so that run may be reset or rewound freely.
class Journey {
public:
    /// Starts in the room of `file`, with `savedProgress` if it continues a save.
    Journey(std::filesystem::path file, RoomOptions options, std::optional<SaveGame> savedProgress = {});

    /// `setup` with the progress so far added. A `playerAt` that is already set is kept.
    Setup applySavedProgress(const Content& content, Setup setup) const;

    /// Moves on to the room behind an exit. Reports an error and returns nothing if that cannot be entered; the
    /// playthrough then stays.
    std::optional<RoomTransition> takeExit(const Simulation& simulation, ExitId exit, Diagnostics& diagnostics);

    /// Call after each tick. A reset or a rewind takes nothing off the totals.
    void countTick(std::span<const Event> events);
    const CampaignStats& stats() const { return stats_; }

    /// Everything up to now. `simulation` is the run in the present room.
    SaveGame save(const Simulation& simulation) const;

    const std::string& roomId() const { return roomId_; }
    ProjectPaths projectPaths() const { return {roomFile_, options_}; }

private:
    std::filesystem::path roomFile_;
    RoomOptions options_;
    std::string roomId_;
    std::optional<SaveGame> savedProgress_;
    CampaignStats stats_;
};

} // namespace ledgehound
