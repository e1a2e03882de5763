#include <ledgehound/combat/hitboxes.hpp>
#include <ledgehound/combat/parts.hpp>
#include <ledgehound/core/rotation.hpp>
#include <ledgehound/editor/attack/attack_handles.hpp>
#include <ledgehound/editor/tools/room_edits.hpp>

namespace ledgehound {
namespace {

constexpr double attackSnapStepsPerTile = 20;
constexpr double minDraggedSize = 1 / attackSnapStepsPerTile;

double snapDragged(double value) { return snapToGrid(value, attackSnapStepsPerTile); }

void moveOffset(Vec2& offset, Vec2 by) { offset = snapToGrid(offset + by, attackSnapStepsPerTile); }

/// The opposite corner stays.
void moveCorner(Vec2& offset, Vec2& size, Vec2 corner, Vec2 by) {
    const Vec2 old = std::exchange(size, {std::max(minDraggedSize, snapDragged(size.x + corner.x * by.x)),
                                          std::max(minDraggedSize, snapDragged(size.y + corner.y * by.y))});
    offset = snapToGrid(offset + Vec2{corner.x * (size.x - old.x), corner.y * (size.y - old.y)} / 2,
                        2 * attackSnapStepsPerTile);
}

/// A formula is left as it is.
void growNumber(Number& number, double by, double least) {
    if (number.formula.empty())
        number = {std::max(least, snapDragged(number.min + by)), std::max(least, snapDragged(number.max + by))};
}

template <class Track> Track& writtenTrack(const AbilityEditor& editor, const TrackRow& row) {
    if (!row.isWrittenOut) editor.writeOutTracks();
    return editor.ability().tracks.of<Track>()[row.index];
}

struct AttackHandleCollector {
    using BoxKeys = std::pair<Vec2&, Vec2&>;

    const AbilityEditor& editor;
    const AttackPreview& preview;
    const State& state;
    const Enemy& enemy;
    std::vector<AttackHandle>& handles;

    /// `drag` gets the distance as the keys have it: for an enemy that faces right, and before any turn.
    template <class Drag> void add(AttackHandle handle, Drag drag, Vec2 rotation = {1, 0}) const {
        handle.drag = [drag, rotation, facing = enemy.facing](const AbilityEditor& changed, Vec2 by) {
            drag(changed, mirrorByFacing(rotate(by, {rotation.x, -rotation.y}), facing));
        };
        handles.push_back(std::move(handle));
    }

    /// `keysOf` gives its offset and its size.
    template <class KeysOf>
    void addBox(AttackHandle::Kind kind, const std::string& item, const HitShape& shape, KeysOf keysOf) const {
        const Vec2 centre = shape.coreBox.centre();
        for (const Vec2 corner : Box::fromCentre({}, {2, 2}).corners()) {
            const Vec2 half = mirrorByFacing(
                {corner.x * shape.coreBox.size().x / 2, corner.y * shape.coreBox.size().y / 2}, enemy.facing);
            add(
                {kind, centre + rotate(half, shape.rotation), {}, item, "size"},
                [=](const AbilityEditor& changed, Vec2 by) {
                    const auto [offset, size] = keysOf(changed);
                    moveCorner(offset, size, corner, by);
                },
                shape.rotation);
        }
        add(
            {kind, centre, shape.bounds(), item, "offset"},
            [=](const AbilityEditor& changed, Vec2 by) { moveOffset(keysOf(changed).first, by); }, shape.rotation);
    }

    Body anchorBody(Anchor anchor) const {
        if (anchor == Anchor::Aim && enemy.abilityState.cast) return {.position = enemy.abilityState.cast->aim.point};
        return anchor == Anchor::Self ? enemy.body : state.player.body;
    }

    void addTrack(const HitboxTrack& track, const TrackRow& row, double progress) const {
        constexpr auto kind = AttackHandle::Kind::Hitbox;
        const HitboxPlacement placement{anchorBody(track.anchor), enemy.facing,
                                        enemy.abilityState.cast ? enemy.abilityState.cast->aim.direction : Vec2{}};
        const HitShape shape = computeHitShape(track, placement, progress, {}, nullptr);
        const std::string item = editor.pathOf(row);
        if (track.shape() == HitboxShape::Box)
            return addBox(kind, item, shape, [row](const AbilityEditor& changed) {
                AbilityDef& ability = changed.ability();
                if (!row.isWrittenOut) return BoxKeys{ability.params.hitOffset, ability.params.hitSize};
                HitboxTrack& own = ability.tracks.of<HitboxTrack>()[row.index];
                return BoxKeys{own.offset, own.size};
            });
        const Vec2 centre = shape.coreBox.centre();
        const auto written = [row](const AbilityEditor& changed) -> HitboxTrack& {
            return writtenTrack<HitboxTrack>(changed, row);
        };
        if (track.shape() == HitboxShape::Circle)
            add({kind, centre + mirrorByFacing({shape.radius, 0}, enemy.facing), {}, item, "radius"},
                [=](const AbilityEditor& changed, Vec2 by) {
                    growNumber(written(changed).radius, by.x, minDraggedSize);
                });
        if (track.shape() == HitboxShape::Beam)
            add(
                {kind, centre + shape.rotation * (shape.coreBox.size().x / 2), {}, item, "length"},
                [=](const AbilityEditor& changed, Vec2 by) {
                    growNumber(written(changed).beamLength, by.x, minDraggedSize);
                },
                shape.rotation * sign(enemy.facing));
        add({kind, centre, shape.isTurned() ? std::nullopt : std::optional{shape.bounds()}, item, "offset"},
            [=](const AbilityEditor& changed, Vec2 by) { moveOffset(written(changed).offset, by); });
    }

    void addTrack(const EmitTrack& track, const TrackRow& row, double /*progress*/) const {
        const bool hasShortKey = !row.isWrittenOut && editor.ability().effectInUse() == AbilityEffect::Projectile;
        add({AttackHandle::Kind::Emitter,
             anchorBody(track.emit.anchor).centre() + mirrorByFacing(track.emit.offset, enemy.facing),
             {},
             editor.pathOf(row),
             "offset"},
            [=](const AbilityEditor& changed, Vec2 by) {
                moveOffset(hasShortKey ? changed.ability().params.hitOffset
                                       : writtenTrack<EmitTrack>(changed, row).emit.offset,
                           by);
            });
    }

    /// At the end of its path, or for a leap at the top.
    void addMove(const MoveTrack& track, const TrackRow& row, TickSpan frames) const {
        std::vector<Vec2> path;
        for (Tick frame = frames.from; frame < frames.until; ++frame)
            if (const Enemy* const then = preview.stateAt(frame).find(enemy.id)) path.push_back(then->body.centre());
        if (path.empty()) return;
        const AbilityEffect effect = row.isWrittenOut ? AbilityEffect::None : editor.ability().effectInUse();
        if (track.kind == AbilityMoveKind::Leap)
            add({AttackHandle::Kind::Move, std::ranges::max(path, {}, &Vec2::y), {}, editor.pathOf(row), "leap_height"},
                [=](const AbilityEditor& changed, Vec2 by) {
                    growNumber(effect == AbilityEffect::Leap ? changed.ability().params.motion.leapHeight
                                                             : writtenTrack<MoveTrack>(changed, row).leapHeight,
                               by.y, 2 * minDraggedSize);
                });
        else if (!track.hasDestination() && !track.distance.isAlwaysZero())
            add({AttackHandle::Kind::Move, path.back(), {}, editor.pathOf(row), "distance"},
                [=](const AbilityEditor& changed, Vec2 by) {
                    const bool isCharge = effect == AbilityEffect::Charge && track.kind == AbilityMoveKind::Charge;
                    growNumber(
                        isCharge ? changed.ability().params.distance : writtenTrack<MoveTrack>(changed, row).distance,
                        by.x,
                        track.kind == AbilityMoveKind::Step ? std::numeric_limits<double>::lowest() : minDraggedSize);
                });
    }

    void addPart(std::size_t index) const {
        const PartDef& part = editor.enemy.blocks.parts[index];
        addBox(AttackHandle::Kind::Part, "part." + part.id,
               {computePartBox(part, enemy.body, enemy.facing, state.tick - 1)}, [index](const AbilityEditor& changed) {
                   PartDef& own = changed.enemy.blocks.parts[index];
                   return BoxKeys{own.offset, own.size};
               });
    }
};

} // namespace

std::vector<AttackHandle> collectAttackHandles(const AbilityEditor& editor, const AttackPreview& preview, Tick frame,
                                               std::string_view selectedItem) {
    std::vector<AttackHandle> handles;
    const State& state = preview.stateAt(frame);
    const Enemy* const enemy = state.find(preview.attacker);
    if (!enemy) return handles;
    const AttackHandleCollector collector{editor, preview, state, *enemy, handles};
    for (std::size_t index = 0; index < editor.enemy.blocks.parts.size(); ++index)
        if (selectedItem == "part." + editor.enemy.blocks.parts[index].id) collector.addPart(index);
    if (!handles.empty()) return handles;
    const std::vector<TrackRow> rows = editor.listRows();
    preview.content.moveset(enemy->kind)
        .abilities[editor.id.index()]
        .tracks.forEach([&]<class Track>(const Track& track, std::size_t index) {
            const TickSpan frames = preview.tracks[index].frames;
            if (selectedItem != editor.pathOf(rows[index]) && (frame < frames.from || frame >= frames.until)) return;
            if constexpr (std::is_same_v<Track, MoveTrack>)
                collector.addMove(track, rows[index], frames);
            else if constexpr (std::is_same_v<Track, HitboxTrack> || std::is_same_v<Track, EmitTrack>)
                collector.addTrack(track, rows[index], std::max(0.0, frames.progress(frame + 1)));
        });
    return handles;
}

} // namespace ledgehound
