#pragma once

#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/sim/hosting/target_state.hpp>

#include <ledgehound.h>

namespace ledgehound::host {

/// To a ten-thousandth of a tile, like all that a host gives. That removes the noise of a float, and keeps a replay
/// short.
Vec2 roundToHostPrecision(Vec2 tiles);

/// Converts between a host's coordinates and tiles. It refuses what is not finite, or is too far out.
class HostUnits {
public:
    /// For a room of this height, or for an imported one.
    HostUnits(const lh_options& options, int height, const std::optional<LevelPixels>& pixels = std::nullopt);

    bool isYDown() const { return unitsPerTile_.y < 0; }

    Vec2 readPoint(lh_vec2 point, std::string_view name) const;
    Vec2 readVector(lh_vec2 vector, std::string_view name) const;
    Box readBox(const lh_box& box, std::string_view name) const;
    double readLength(float length, std::string_view name) const;

    lh_vec2 point(Vec2 tiles) const {
        return toFloats({corner_.x + tiles.x * unitsPerTile_.x, corner_.y + tiles.y * unitsPerTile_.y});
    }
    lh_vec2 vector(Vec2 tiles) const { return toFloats({tiles.x * unitsPerTile_.x, tiles.y * unitsPerTile_.y}); }
    lh_vec2 size(Vec2 tiles) const {
        return toFloats({tiles.x * unitsPerTile_.x, tiles.y * std::abs(unitsPerTile_.y)});
    }
    /// Its length does not change.
    lh_vec2 direction(Vec2 way) const { return toFloats({way.x, isYDown() ? -way.y : way.y}); }
    float length(double tiles) const { return static_cast<float>(tiles * unitsPerTile_.x); }
    float angle(double anticlockwise) const { return static_cast<float>(isYDown() ? -anticlockwise : anticlockwise); }
    lh_box box(const Box& tiles) const;
    lh_area area(const HitShape& shape) const;

private:
    static lh_vec2 toFloats(Vec2 value) { return {static_cast<float>(value.x), static_cast<float>(value.y)}; }

    Vec2 unitsPerTile_;
    /// The room's bottom left.
    Vec2 corner_;
};

constexpr lh_id toHostId(ActorId actor) {
    if (const TargetId target = toTargetId(actor); target.valid()) return LH_PLAYER - target.value;
    return actor.valid() ? actor.value : LH_NOBODY;
}

/// Not valid for LH_NOBODY, or for a number that is no id.
constexpr ActorId fromHostId(lh_id id) {
    if (id > 0) return isExtraTargetId(ActorId{id}) ? ActorId{} : ActorId{id};
    return id < 0 && id >= -LH_MAX_TARGETS ? toActorId(TargetId{LH_PLAYER - id}) : ActorId{};
}

constexpr Facing readFacing(std::int32_t facing) { return facing < 0 ? Facing::Left : Facing::Right; }

} // namespace ledgehound::host
