#pragma once

#include <ledgehound/sim/content.hpp>

namespace ledgehound {

/// One version of all that a designer edits: the data and the room. It holds nothing baked, and shares each definition
/// that has not changed with the version before, so a drag of a slider can keep one for every tick.
class Edition {
public:
    Edition(const Data& data, const RoomDef& room, const Edition* before = nullptr);
    explicit Edition(const Content& content, const Edition* before = nullptr)
        : Edition(content.data(), content.room(), before) {}

    Data data() const;
    const RoomDef& room() const { return *room_; }
    Content content() const { return {data(), room()}; }
    /// The same, with whatever bakes of `other` still hold.
    Content over(const Content& other) const;

    bool operator==(const Edition& other) const;

private:
    template <class Def> using Shared = std::shared_ptr<const Def>;

    Shared<GameDef> game_;
    Shared<PlayerDef> player_;
    std::vector<Shared<EnemyDef>> enemies_;
    std::vector<Shared<TreeDef>> trees_;
    Shared<RoomDef> room_;
};

} // namespace ledgehound
