#include <ledgehound/sim/history/content_version.hpp>

namespace ledgehound {
namespace {

template <class Def> using SharedDef = std::shared_ptr<const Def>;

template <class Def> SharedDef<Def> shareIfUnchanged(const Def& def, const SharedDef<Def>& before) {
    return before && *before == def ? before : std::make_shared<const Def>(def);
}

template <class Def>
std::vector<SharedDef<Def>> shareIfUnchanged(const std::vector<Def>& defs, const std::vector<SharedDef<Def>>& before) {
    std::vector<SharedDef<Def>> all;
    all.reserve(defs.size());
    for (const Def& def : defs) {
        const auto old = std::ranges::find(before, def.id, &Def::id);
        all.push_back(shareIfUnchanged(def, old == before.end() ? nullptr : *old));
    }
    return all;
}

constexpr auto pointeesEqual = [](const auto& a, const auto& b) { return a == b || *a == *b; };

} // namespace

ContentVersion::ContentVersion(const Data& data, const RoomDef& room, const ContentVersion* before) {
    if (before) *this = *before;
    game_ = shareIfUnchanged(data.game, game_);
    player_ = shareIfUnchanged(data.player, player_);
    enemies_ = shareIfUnchanged(data.enemies, enemies_);
    trees_ = shareIfUnchanged(data.trees, trees_);
    room_ = shareIfUnchanged(room, room_);
}

Data ContentVersion::data() const {
    Data data{*game_, *player_};
    data.enemies.reserve(enemies_.size());
    for (const auto& enemy : enemies_) data.enemies.push_back(*enemy);
    for (const auto& tree : trees_) data.trees.push_back(*tree);
    return data;
}

Content ContentVersion::toContentReusingBakes(const Content& other) const {
    const Content content = other.room() == room() ? other : other.withRoom(room());
    const Data& known = other.data();
    constexpr auto holds = [](const auto& def, const auto& value) { return *def == value; };
    const bool sameData = *game_ == known.game && *player_ == known.player &&
                          std::ranges::equal(enemies_, known.enemies, holds) &&
                          std::ranges::equal(trees_, known.trees, holds);
    return sameData ? content : content.withData(data());
}

bool ContentVersion::operator==(const ContentVersion& other) const {
    return pointeesEqual(game_, other.game_) && pointeesEqual(player_, other.player_) &&
           pointeesEqual(room_, other.room_) && std::ranges::equal(enemies_, other.enemies_, pointeesEqual) &&
           std::ranges::equal(trees_, other.trees_, pointeesEqual);
}

} // namespace ledgehound
