#pragma once

#include <ledgehound/app/play/save_slot.hpp>
#include <ledgehound/io/journey.hpp>

namespace ledgehound {

/// What a journey has cost since it was begun or carried on.
struct JourneyTally {
    Tick ticks = 0;
    int deaths = 0;
};

/// A journey as it is played: it takes exits, saves at checkpoints, and has a word for the player about both.
class Travels {
public:
    Travels(Journey journey, SaveSlot slot) : journey_(std::move(journey)), slot_(std::move(slot)) {}

    /// Call after each tick. If the player has left, the caller starts the run that is returned, and then saves.
    std::optional<Arrival> observe(const Simulation& simulation, std::span<const Event> events);
    /// The same for a room that no exit leads to. If it cannot be opened, the notice says why.
    std::optional<Arrival> visit(const Simulation& simulation, const std::filesystem::path& file, RoomOptions options);
    /// The same for a fresh journey. The earlier one's save is kept aside when this one is first saved.
    std::optional<Arrival> begin(const Simulation& simulation, const std::filesystem::path& file, RoomOptions options);
    /// The same for the journey of `saved`.
    std::optional<Arrival> carryOn(const Simulation& simulation, RoomOptions options);
    /// Enters the present room again with the progress so far. `setup` is that of the present run.
    Arrival changeDifficulty(const Simulation& simulation, const Content& content, Setup setup, Difficulty difficulty);
    /// Another journey that is saved, if there is one.
    std::optional<Save> saved() const { return slot_.other(); }
    JourneyTally tally(const Simulation& simulation) const;

    /// These are false if a save was due and could not be written.
    bool save(const Simulation& simulation);
    bool quit(const Simulation& simulation) { return !slot_.savesAtQuit() || save(simulation); }
    Save progress(const Simulation& simulation) const { return journey_.save(simulation); }

    /// The files of the room that it has come to.
    Workplace workplace() const { return journey_.workplace(); }

    /// Empty once it has been shown for long enough.
    std::string notice(const Simulation& simulation) const;
    void forgetNotice() { noticeUntil_ = 0; }

private:
    std::optional<Arrival> arrive(const Simulation& simulation, const std::filesystem::path& file, RoomOptions options,
                                  std::optional<Save> past);
    void tell(const Simulation& simulation, std::string notice);

    Journey journey_;
    SaveSlot slot_;
    JourneyTally earlierRooms_;
    std::string notice_;
    Tick noticeUntil_ = 0;
};

} // namespace ledgehound
