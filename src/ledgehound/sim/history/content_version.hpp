#pragma once

#include <ledgehound/sim/content.hpp>

namespace ledgehound {

/// One version of all that a designer edits: the data and the room. It holds nothing baked, and shares each definition
/// that has not changed with the version before, so a drag of a slider can keep one for every tick.
class ContentVersion {
public:
    ContentVersion(const Data& data, const RoomDef& room, const ContentVersion* before = nullptr);
    explicit ContentVersion(const Content& content, const ContentVersion* before = nullptr)
        : ContentVersion(content.data(), content.room(), before) {}

    Data data() const;
    const RoomDef& room() const { return *room_; }
    Content content() const { return {data(), room()}; }
    /// Like `content`, but reuses the bakes of `other` that are still valid.
    Content toContentReusingBakes(const Content& other) const;

    bool operator==(const ContentVersion& other) const;

private:
    template <class Def> using SharedDef = std::shared_ptr<const Def>;

    SharedDef<GameDef> game_;
    SharedDef<PlayerDef> player_;
    std::vector<SharedDef<EnemyDef>> enemies_;
    std::vector<SharedDef<TreeDef>> trees_;
    SharedDef<RoomDef> room_;
};

} // namespace ledgehound
