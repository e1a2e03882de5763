#pragma once

#include <ledgehound/campaign/save_slot.hpp>
#include <ledgehound/io/journey.hpp>

namespace ledgehound {

/// A playthrough in progress. It takes exits, saves at checkpoints, and gives a status message for both.
class CampaignSession {
public:
    CampaignSession(Journey journey, SaveSlot slot) : journey_(std::move(journey)), slot_(std::move(slot)) {}

    /// Call after each tick. If the player has left, the caller starts the run that is returned, and then saves.
    std::optional<RoomTransition> observe(const Simulation& simulation, std::span<const Event> events);
    /// The same for a room that no exit leads to. If it cannot be opened, the notice says why.
    std::optional<RoomTransition> goToRoom(const Simulation& simulation, const std::filesystem::path& file,
                                           RoomOptions options);
    /// The same for a fresh playthrough. The earlier one's save is kept aside when this one is first saved.
    std::optional<RoomTransition> startNewCampaign(const Simulation& simulation, const std::filesystem::path& file,
                                                   RoomOptions options);
    /// The same for the playthrough of `otherSave`.
    std::optional<RoomTransition> continueSavedCampaign(const Simulation& simulation, RoomOptions options);
    /// Enters the present room again with the progress so far. `setup` is that of the present run.
    RoomTransition changeDifficulty(const Simulation& simulation, const Content& content, Setup setup,
                                    Difficulty difficulty);
    /// Another playthrough that is saved, if there is one.
    std::optional<SaveGame> otherSave() const { return slot_.readOtherSave(); }
    const CampaignStats& stats() const { return journey_.stats(); }

    /// These are false if a save was due and could not be written.
    bool save(const Simulation& simulation);
    bool quit(const Simulation& simulation) { return !slot_.shouldSaveOnQuit() || save(simulation); }
    SaveGame makeSave(const Simulation& simulation) const { return journey_.save(simulation); }

    /// The files of the room that it has come to.
    ProjectPaths projectPaths() const { return journey_.projectPaths(); }

    /// Empty once it has been shown for long enough.
    std::string statusMessage(const Simulation& simulation) const;
    void clearStatusMessage() { statusMessageEndTick_ = 0; }

private:
    std::optional<RoomTransition> loadRoomTransition(const Simulation& simulation, const std::filesystem::path& file,
                                                     RoomOptions options, std::optional<SaveGame> past);
    void showStatusMessage(const Simulation& simulation, std::string statusMessage);

    Journey journey_;
    SaveSlot slot_;
    std::string statusMessage_;
    Tick statusMessageEndTick_ = 0;
};

} // namespace ledgehound
