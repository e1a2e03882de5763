#include <ledgehound/io/exits.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/journey.hpp>
#include <ledgehound/io/levels/import.hpp>

namespace ledgehound {

Journey::Journey(std::filesystem::path file, RoomOptions options, std::optional<Save> past)
    : file_(std::move(file)), options_(std::move(options)), id_(roomIdOf(file_, options_)), past_(std::move(past)) {}

Setup Journey::resumed(const Content& content, Setup setup) const {
    if (!past_) return setup;
    Baggage baggage{.purse = past_->purse};
    if (past_->hp > 0) baggage.hp = past_->hp;
    if (past_->shadeRoom == id_) baggage.shade = past_->shade;
    if (const auto visit = std::ranges::find(past_->rooms, id_, &VisitedRoom::id); visit != past_->rooms.end())
        baggage.room = visit->record;
    setup.baggage = std::move(baggage);
    setup.difficulty = past_->difficulty;

    if (setup.playerAt || past_->room != id_) return setup;
    // An edit of the room may have walled in the saved place.
    Diagnostics walledIn;
    check(content, {.placed = false, .playerAt = past_->at}, walledIn);
    if (!walledIn.failed()) setup.playerAt = past_->at;
    return setup;
}

std::optional<Arrival> Journey::leave(const Simulation& simulation, ExitId exit, Diagnostics& diagnostics) {
    const Content& here = simulation.content();
    // Enemies may have come and gone since the journey began.
    if (const auto ids = here.data().enemyIds(); !options_.enemyIds.empty())
        options_.enemyIds.assign(ids.begin(), ids.end());
    auto there = roomBehind(here.room().exits.at(exit.index()), file_, options_, diagnostics);
    if (!there) return std::nullopt;

    const Content content{here.data(), std::move(there->room)};
    const State& state = simulation.state();
    const Setup setup{.seed = state.seed,
                      .playerAt = there->arrival ? *there->arrival : playerStartOf(content),
                      .playerSource = {there->file.string()},
                      .god = state.player.god};
    Diagnostics found;
    check(content, setup, found);
    diagnostics.addAll(found);
    if (found.failed()) return std::nullopt;

    if (!options_.confinedTo) options_.confinedTo = resolved(file_).parent_path();
    *this = Journey{there->file, options_, save(simulation)};
    return Arrival{content, resumed(content, setup)};
}

Save Journey::save(const Simulation& simulation) const {
    const State& state = simulation.state();
    const Fortune& fortune = state.fortune;
    Save save = past_.value_or(Save{});
    save.difficulty = fortune.difficulty;
    save.room = id_;
    save.levelOptions = hasLevelExtension(file_) ? options_.data.level : LevelOptions{};
    save.at = state.player.respawn;
    save.hp = state.player.vitals.hp;
    save.purse = fortune.purse;
    // A shade in another room lasts until a death here replaces it.
    if (fortune.deaths > 0 || save.shadeRoom == id_) {
        save.shadeRoom = fortune.shade ? id_ : "";
        save.shade = fortune.shade.value_or(Shade{});
    }
    std::erase_if(save.rooms, [&](const VisitedRoom& room) { return room.id == id_; });
    save.rooms.push_back({id_, recordOf(state, simulation.content())});
    return save;
}

} // namespace ledgehound
