#include <ledgehound/io/data/room_exits.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/import/import_level.hpp>
#include <ledgehound/io/journey.hpp>
#include <ledgehound/sim/actors/player_meter.hpp>

namespace ledgehound {

Journey::Journey(std::filesystem::path file, RoomOptions options, std::optional<SaveGame> savedProgress)
    : roomFile_(std::move(file)), options_(std::move(options)), roomId_(roomIdForFile(roomFile_, options_)),
      savedProgress_(std::move(savedProgress)), stats_(savedProgress_ ? savedProgress_->stats : CampaignStats{}) {}

Setup Journey::applySavedProgress(const Content& content, Setup setup) const {
    if (!savedProgress_) return setup;
    PlayerCarryOver carryOver{.wallet = savedProgress_->wallet,
                              .grantedMoves = savedProgress_->grantedMoves,
                              .meter = savedProgress_->meter,
                              .extraHp = savedProgress_->extraHp};
    if (savedProgress_->hp > 0) carryOver.hp = savedProgress_->hp;
    if (savedProgress_->shadeRoom == roomId_) carryOver.shade = savedProgress_->shade;
    if (const auto visit = std::ranges::find(savedProgress_->rooms, roomId_, &VisitedRoom::id);
        visit != savedProgress_->rooms.end())
        carryOver.room = visit->record;
    setup.carryOver = std::move(carryOver);
    setup.difficulty = savedProgress_->difficulty;

    if (setup.playerAt || savedProgress_->room != roomId_) return setup;
    // An edit of the room may have walled in the saved place.
    Diagnostics walledIn;
    check(content, {.placed = false, .playerAt = savedProgress_->at}, walledIn);
    if (!walledIn.failed()) setup.playerAt = savedProgress_->at;
    return setup;
}

std::optional<RoomTransition> Journey::takeExit(const Simulation& simulation, ExitId exit, Diagnostics& diagnostics) {
    const Content& here = simulation.content();
    // Enemies may have come and gone since the playthrough began.
    if (const auto ids = here.data().enemyIds(); !options_.enemyIds.empty())
        options_.enemyIds.assign(ids.begin(), ids.end());
    auto there = loadExitDestination(here.room().exits.at(exit.index()), roomFile_, options_, diagnostics);
    if (!there) return std::nullopt;

    const Content content{here.data(), std::move(there->room)};
    const State& state = simulation.state();
    const Setup setup{.seed = state.seed,
                      .playerAt = there->arrivalPosition ? *there->arrivalPosition : findPlayerStart(content),
                      .playerStartSourceLocation = {there->file.string()},
                      .god = state.player.god};
    Diagnostics found;
    check(content, setup, found);
    diagnostics.addAll(found);
    if (found.failed()) return std::nullopt;

    if (!options_.allowedWriteFolder) options_.allowedWriteFolder = canonicalPath(roomFile_).parent_path();
    *this = Journey{there->file, options_, save(simulation)};
    return RoomTransition{content, applySavedProgress(content, setup)};
}

void Journey::countTick(std::span<const Event> events) {
    stats_.ticks = std::min(stats_.ticks + 1, maxCoinsOrPoints);
    for (const Event& event : events) {
        if (event.actor != playerId) continue;
        stats_.deaths += event.as<ActorDied>() ? 1 : 0;
        const auto* const damage = event.as<ActorDamaged>();
        stats_.hitsTaken += damage && damage->amount > 0 && isDirectHit(*damage) ? 1 : 0;
    }
}

SaveGame Journey::save(const Simulation& simulation) const {
    const State& state = simulation.state();
    const PlayerProgress& playerProgress = state.playerProgress;
    SaveGame save = savedProgress_.value_or(SaveGame{});
    save.difficulty = playerProgress.difficulty;
    save.room = roomId_;
    save.stats = stats_;
    save.levelImportOptions = hasLevelExtension(roomFile_) ? options_.data.importOptions : LevelImportOptions{};
    save.at = state.player.respawnPosition;
    save.hp = state.player.healthState.hp;
    save.wallet = playerProgress.wallet;
    save.grantedMoves = playerProgress.grantedMoves;
    save.extraHp = playerProgress.extraHp;
    const bool keepsMeter = state.player.alive() && simulation.content().data().player.meter.max > 0;
    save.meter = keepsMeter ? readMeter(state, simulation.content()) : -1;
    // A shade in another room lasts until a death here replaces it.
    if (playerProgress.deaths > 0 || save.shadeRoom == roomId_) {
        save.shadeRoom = playerProgress.droppedCoins ? roomId_ : "";
        save.shade = playerProgress.droppedCoins.value_or(DroppedCoins{});
    }
    std::erase_if(save.rooms, [&](const VisitedRoom& room) { return room.id == roomId_; });
    save.rooms.push_back({roomId_, makeRoomRecord(state, simulation.content())});
    return save;
}

} // namespace ledgehound
