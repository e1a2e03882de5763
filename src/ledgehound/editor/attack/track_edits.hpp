#pragma once

#include <ledgehound/editor/attack/attack_preview.hpp>

namespace ledgehound {

/// One track of an ability, as the attack editor lists it.
struct TrackRow {
    /// The key of its list, and its place there.
    std::string_view key;
    std::size_t index = 0;
    /// Otherwise it is one that the ability's `effect` or another short key stands for.
    bool isWrittenOut = true;

    bool operator==(const TrackRow&) const = default;
};

/// Changes the tracks and phases of one ability. Whatever changes a track that is not written out first writes them
/// all out, which leaves what the ability does as it was.
struct AbilityEditor {
    EnemyDef& enemy;
    AbilityId id;

    AbilityDef& ability() const { return enemy.abilities[id.index()]; }
    /// In the order of an AttackPreview's tracks.
    std::vector<TrackRow> listRows() const;
    /// Within the enemy: "ability.bite.hitbox.1". For a track that is not written out, that of the ability.
    std::string pathOf(const TrackRow& row) const;

    void writeOutTracks() const;
    /// A track that does something at once. An emitter gets a shot. Nothing if there is no room for it.
    std::optional<TrackRow> addTrack(std::string_view key) const;
    std::optional<TrackRow> duplicateTrack(const TrackRow& row) const;
    void removeTrack(const TrackRow& row) const;

    /// Makes a track run in other frames than it did in `preview`, which must show the ability as it is.
    void setTrackFrames(std::size_t rowIndex, TickSpan frames, const AttackPreview& preview) const;
    /// Makes a phase so many frames longer than it was there.
    void lengthenPhase(AbilityPhase phase, Tick frames, const AttackPreview& preview) const;
};

/// Seconds that read back as so many frames, with as few digits as will do.
double framesToShortSeconds(Tick frames);

} // namespace ledgehound
