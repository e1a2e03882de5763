#include <ledgehound/host/host_session.hpp>
#include <ledgehound/host/host_terrain.hpp>
#include <ledgehound/io/replay/replay_file.hpp>

namespace ledgehound::host {
namespace {

/// A shared Box2D calls the host's trigonometry, and not that of core/c_library/.
constexpr bool usesSystemBox2d = LEDGEHOUND_USES_SYSTEM_BOX2D;

Setup makeHostedSetup(std::uint64_t seed, const HostFiles& files) {
    return {.seed = seed, .placed = files.placesEnemies(), .isHosted = true};
}

void requireRunnable(const Content& content, const HostFiles& files, Diagnostics& diagnostics) {
    check(content, makeHostedSetup(0, files), diagnostics);
    requireNoFileError(diagnostics);
}

} // namespace

HostSession HostSession::openLevel(const lh_options& options, const lh_level& level, NameTable& names,
                                   Diagnostics& diagnostics) {
    HostFiles files{options, &level};
    auto [data, room] = files.read(diagnostics);
    const HostUnits units{options, room->terrain.height, room->importedPixels};
    const Content content{std::move(data), *room};
    requireRunnable(content, files, diagnostics);
    HostSession session{options, std::move(files), content, units, names};
    session.levelInFile_ = std::make_shared<const RoomDef>(std::move(*room));
    return session;
}

HostSession HostSession::openTerrain(const lh_options& options, const lh_terrain& terrain, NameTable& names,
                                     Diagnostics& diagnostics) {
    const HostUnits units{options, terrain.height};
    RoomDef room = withHostTerrain(makeBlankRoom(terrain), terrain, units);
    HostFiles files{options, nullptr};
    const Content content{files.read(diagnostics).data, std::move(room)};
    return {options, std::move(files), content, units, names};
}

HostSession::HostSession(const lh_options& options, HostFiles files, const Content& content, const HostUnits& units,
                         NameTable& names)
    : files_(std::move(files)), units_(units), names_(&names),
      simulation_(content, makeHostedSetup(options.seed, files_)) {
    if (options.record != 0) recording_.emplace(content, makeHostedSetup(options.seed, files_));
}

void HostSession::update(std::span<const lh_target> targets, double seconds) {
    if (!(seconds >= 0) || std::isinf(seconds))
        fail(LH_ERROR_ARGUMENT, "seconds must be finite and not negative, not {}", seconds);
    TargetStates states = readTargets(targets, units_);
    events_.clear();
    hits_.clear();
    collectEvents();
    timestep_.advance(seconds, std::move(states), [this](const TargetStates& now) { runTick(now); });
}

void HostSession::runTick(const TargetStates& targets) {
    const TargetStates& known = simulation_.state().host.targets;
    for (std::size_t index = 0; index < targets.size(); ++index)
        if (targets[index] != (index < known.size() ? known[index] : TargetState{}))
            apply(SetTarget{TargetId::at(index), targets[index]});
    simulation_.step();
    if (recording_) recording_->addTick(simulation_.state());
    for (const TargetHit& hit : simulation_.targetHits()) hits_.push_back(describeHit(view(), hit));
    collectEvents();
}

void HostSession::collectEvents() {
    const HostView present = view();
    for (const Event& event : simulation_.takeEvents())
        if (const auto described = describeEvent(present, event)) events_.push_back(*described);
}

void HostSession::apply(const Command& command) {
    if (recording_) recording_->add(command);
    simulation_.apply(command);
}

void HostSession::setRoom(RoomDef room) {
    if (room != this->room()) apply(SwapContent{simulation_.content().withRoom(std::move(room))});
}

std::int32_t HostSession::takeSnapshot() {
    snapshots_.emplace(++lastSnapshotId_,
                       Snapshot{simulation_.content(), simulation_.state(), timestep_,
                                recording_ ? recording_->position() : BranchingRecording::Position{}, levelInFile_});
    return lastSnapshotId_;
}

const HostSession::Snapshot& HostSession::requireSnapshot(std::int32_t id) const {
    const auto found = snapshots_.find(id);
    if (found == snapshots_.end()) fail(LH_ERROR_NOT_FOUND, "there is no snapshot {}", id);
    return found->second;
}

void HostSession::restoreSnapshot(std::int32_t id) {
    const Snapshot& snapshot = requireSnapshot(id);
    const Content latest = simulation_.content();
    simulation_.restore(snapshot.content, snapshot.state);
    timestep_ = snapshot.timestep;
    if (recording_) recording_->goTo(snapshot.recordingPosition);
    events_.clear();
    hits_.clear();
    if (&latest.data() != &snapshot.content.data() && latest.data() != snapshot.content.data())
        apply(SwapContent{snapshot.content.withData(latest.data())});
    if (levelInFile_ != snapshot.levelInFile) setRoom(*levelInFile_);
}

void HostSession::dropSnapshot(std::int32_t id) {
    requireSnapshot(id);
    snapshots_.erase(id);
}

void HostSession::reload(Diagnostics& diagnostics) {
    auto [data, level] = files_.read(diagnostics);
    const bool hasLevelChanged = level && withoutSourceLocations(*level) != withoutSourceLocations(*levelInFile_);
    if (!hasLevelChanged && data == simulation_.content().data()) return;
    Content content = simulation_.content().withData(std::move(data));
    if (hasLevelChanged) {
        // With y downward, everything would move in the host.
        if (units_.isYDown() && level->pixels() != levelInFile_->pixels())
            fail(LH_ERROR_FILE, "the level's height or tile size has changed; open it again");
        content = content.withRoom(*level);
        requireRunnable(content, files_, diagnostics);
        levelInFile_ = std::make_shared<const RoomDef>(std::move(*level));
    }
    apply(SwapContent{content});
}

void HostSession::saveReplay(const std::filesystem::path& file, Diagnostics& diagnostics) const {
    if (!recording_) fail(LH_ERROR_STATE, "the world was opened without the option 'record'");
    Replay replay{{recording_->toRecording()}};
    Recording& run = replay.runs.front();
    // Only the reader knows all of its limits.
    while (true) {
        writeReplay(file, replay, diagnostics);
        requireNoFileError(diagnostics);
        Diagnostics refusal;
        if (loadReplay(file, refusal)) break;
        if (run.length() == 0) requireNoFileError(refusal);
        run.truncateFrom(run.length() / 4 * 3);
    }
    if (run.length() < simulation_.state().tick)
        diagnostics.warn({file.string()}, fmt::format("the run is too long for a replay, which has its first {:.0f} s",
                                                      secondsIn(run.length())));
    if (usesSystemBox2d &&
        (simulation_.state().props.nextId != firstPropId || simulation_.state().props.hasHadRigidShots))
        diagnostics.warn(
            {file.string()},
            "this library was built with the system's Box2D, so the workbench may move the props differently");
}

} // namespace ledgehound::host
