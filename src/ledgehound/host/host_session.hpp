#pragma once

#include <ledgehound/host/branching_recording.hpp>
#include <ledgehound/host/fixed_timestep.hpp>
#include <ledgehound/host/host_files.hpp>
#include <ledgehound/host/host_view.hpp>

#include <map>

namespace ledgehound::host {

/// One run in a host: an open world. A member that refuses its arguments throws a HostError, and changes nothing.
class HostSession {
public:
    /// Warnings go to `diagnostics`. `names` must outlive the session.
    static HostSession openLevel(const lh_options& options, const lh_level& level, NameTable& names,
                                 Diagnostics& diagnostics);
    static HostSession openTerrain(const lh_options& options, const lh_terrain& terrain, NameTable& names,
                                   Diagnostics& diagnostics);

    HostView view() const { return {simulation_, units_, *names_, timestep_.blend()}; }
    const HostUnits& units() const { return units_; }
    const RoomDef& room() const { return simulation_.content().room(); }
    std::span<const lh_event> events() const { return events_; }
    std::span<const lh_hit> hits() const { return hits_; }

    void update(std::span<const lh_target> targets, double seconds);
    /// Applies it and records it.
    void apply(const Command& command);
    void setRoom(RoomDef room);

    std::int32_t takeSnapshot();
    void restoreSnapshot(std::int32_t id);
    void dropSnapshot(std::int32_t id);

    bool haveFilesChanged() { return files_.haveChanged(); }
    void reload(Diagnostics& diagnostics);
    void saveReplay(const std::filesystem::path& file, Diagnostics& diagnostics) const;

private:
    struct Snapshot {
        Content content;
        State state;
        FixedTimestep timestep;
        BranchingRecording::Position recordingPosition;
        std::shared_ptr<const RoomDef> levelInFile;
    };

    HostSession(const lh_options& options, HostFiles files, const Content& content, const HostUnits& units,
                NameTable& names);
    void runTick(const TargetStates& targets);
    void collectEvents();
    const Snapshot& requireSnapshot(std::int32_t id) const;

    HostFiles files_;
    /// The level as its file last had it, which the host may since have changed. Null if there is no file.
    std::shared_ptr<const RoomDef> levelInFile_;
    HostUnits units_;
    NameTable* names_;
    Simulation simulation_;
    FixedTimestep timestep_;
    std::optional<BranchingRecording> recording_;
    std::vector<lh_event> events_;
    std::vector<lh_hit> hits_;
    std::map<std::int32_t, Snapshot> snapshots_;
    std::int32_t lastSnapshotId_ = 0;
};

} // namespace ledgehound::host
