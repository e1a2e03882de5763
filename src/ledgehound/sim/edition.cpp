#include <ledgehound/sim/edition.hpp>

namespace ledgehound {
namespace {

template <class Def> using Shared = std::shared_ptr<const Def>;

template <class Def> Shared<Def> shared(const Def& def, const Shared<Def>& before) {
    return before && *before == def ? before : std::make_shared<const Def>(def);
}

template <class Def>
std::vector<Shared<Def>> shared(const std::vector<Def>& defs, const std::vector<Shared<Def>>& before) {
    std::vector<Shared<Def>> all;
    all.reserve(defs.size());
    for (const Def& def : defs) {
        const auto old = std::ranges::find(before, def.id, &Def::id);
        all.push_back(shared(def, old == before.end() ? nullptr : *old));
    }
    return all;
}

constexpr auto same = [](const auto& a, const auto& b) { return a == b || *a == *b; };

} // namespace

Edition::Edition(const Data& data, const RoomDef& room, const Edition* before) {
    if (before) *this = *before;
    game_ = shared(data.game, game_);
    player_ = shared(data.player, player_);
    enemies_ = shared(data.enemies, enemies_);
    trees_ = shared(data.trees, trees_);
    room_ = shared(room, room_);
}

Data Edition::data() const {
    Data data{*game_, *player_};
    data.enemies.reserve(enemies_.size());
    for (const auto& enemy : enemies_) data.enemies.push_back(*enemy);
    for (const auto& tree : trees_) data.trees.push_back(*tree);
    return data;
}

Content Edition::over(const Content& other) const {
    const Content content = other.room() == room() ? other : other.withRoom(room());
    const Data& known = other.data();
    constexpr auto holds = [](const auto& def, const auto& value) { return *def == value; };
    const bool sameData = *game_ == known.game && *player_ == known.player &&
                          std::ranges::equal(enemies_, known.enemies, holds) &&
                          std::ranges::equal(trees_, known.trees, holds);
    return sameData ? content : content.withData(data());
}

bool Edition::operator==(const Edition& other) const {
    return same(game_, other.game_) && same(player_, other.player_) && same(room_, other.room_) &&
           std::ranges::equal(enemies_, other.enemies_, same) && std::ranges::equal(trees_, other.trees_, same);
}

} // namespace ledgehound
