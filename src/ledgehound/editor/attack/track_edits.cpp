#include <ledgehound/defs/ability/moveset.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/editor/attack/track_edits.hpp>
#include <ledgehound/editor/references.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

FieldTableList findTrackList(AbilityDef& ability, std::string_view key) {
    const FieldTable table = describeAbility(ability);
    return *findByKey(table.lists, key);
}

/// By its number among all the tracks.
TrackTiming& findTrackTiming(Tracks& tracks, std::size_t number) {
    std::vector<TrackTiming*> timings;
    std::apply(
        [&](auto&... lists) {
            (std::ranges::transform(lists, std::back_inserter(timings), [](auto& track) { return &track.timing; }),
             ...);
        },
        tracks.lists);
    return *timings.at(number);
}

/// A Moveset gives a formula a value, which no file does.
void clearFormulaValues(const FieldTable& table) {
    forEachField(table, [](const std::string&, const Field& field) {
        if (const auto* const number = std::get_if<Number*>(&field.ref); number && !(*number)->formula.empty())
            **number = Number{(*number)->formula};
    });
}

std::string makeUnusedShotId(const EnemyDef& enemy) {
    return makeUnusedName("shot", [&](const std::string& name) { return enemy.blocks.findShot(name).valid(); });
}

/// Adding or removing a track can change what `effect = "auto"` means.
template <class Change> void keepingEffect(AbilityDef& ability, Change change) {
    const AbilityEffect before = ability.effectInUse();
    change();
    if (ability.effectInUse() != before) ability.params.effect = before;
}

AbilityPhase findPhaseAt(Tick frame, const AttackPreview& preview) {
    if (frame < preview.phaseStarts[static_cast<std::size_t>(AbilityPhase::Active)]) return AbilityPhase::Windup;
    return frame < preview.phaseStarts[static_cast<std::size_t>(AbilityPhase::Recovery)] ? AbilityPhase::Active
                                                                                         : AbilityPhase::Recovery;
}

/// A range keeps its width. A formula is left as it is.
void shiftSeconds(Number& seconds, Tick frames) {
    const auto shifted = [&](double value) {
        return framesToShortSeconds(std::max(0, secondsToTicks(value) + frames));
    };
    if (seconds.formula.empty() && frames != 0) seconds = {shifted(seconds.min), shifted(seconds.max)};
}

} // namespace

double framesToShortSeconds(Tick frames) {
    const double tenths = std::round(secondsIn(frames) * 10) / 10;
    return frames % (ticksPerSecond / 10) == 0 ? tenths : std::round(secondsIn(frames) * 100) / 100;
}

std::vector<TrackRow> AbilityEditor::listRows() const {
    AbilityDef expanded = makeMoveset(enemy).abilities[id.index()];
    const FieldTable own = describeAbility(ability());
    const FieldTable all = describeAbility(expanded);
    std::vector<TrackRow> rows;
    for (std::size_t kind = 0; kind < all.lists.size(); ++kind)
        for (std::size_t index = 0; index < all.lists[kind].size(); ++index)
            rows.push_back({all.lists[kind].key, index, index < own.lists[kind].size()});
    return rows;
}

std::string AbilityEditor::pathOf(const TrackRow& row) const {
    return row.isWrittenOut ? fmt::format("ability.{}.{}.{}", ability().id, row.key, row.index + 1)
                            : "ability." + ability().id;
}

void AbilityEditor::writeOutTracks() const {
    Moveset moveset = makeMoveset(enemy);
    AbilityDef& expanded = moveset.abilities[id.index()];
    for (EmitTrack& track : expanded.tracks.of<EmitTrack>()) {
        const ShotId shot = moveset.blocks.findShot(track.emit.shotId);
        if (!shot.valid() || enemy.blocks.findShot(track.emit.shotId).valid()) continue;
        track.emit.shotId = makeUnusedShotId(enemy);
        enemy.blocks.shots.emplace_back(moveset.blocks.shots[shot.index()]).id = track.emit.shotId;
    }
    // Only what a key can hold is copied.
    FieldTable tracks = describeAbility(expanded);
    tracks.fields.clear();
    copyTableValues(tracks, describeAbility(ability()));
    const AbilityParams& old = ability().params;
    ability().params = {.triggerRange = old.triggerRange,
                        .windup = old.windup,
                        .active = expanded.params.active,
                        .recovery = old.recovery,
                        .cooldown = old.cooldown,
                        .telegraph = old.telegraph};
    ability().summonedEnemyId.clear();
    if (ability().effectInUse() != AbilityEffect::None) ability().params.effect = AbilityEffect::None;
    clearFormulaValues(describe(enemy));
}

std::optional<TrackRow> AbilityEditor::addTrack(std::string_view key) const {
    if (listRows().size() >= maxTracks) return std::nullopt;
    // The effect's own track would otherwise come after the new one, and get its number.
    if (std::ranges::any_of(listRows(), [&](const TrackRow& row) { return row.key == key && !row.isWrittenOut; }))
        writeOutTracks();
    Tracks& tracks = ability().tracks;
    const FieldTableList list = findTrackList(ability(), key);
    keepingEffect(ability(), [&] { appendListItem(list); });
    if (key == "hitbox") {
        tracks.of<HitboxTrack>().back().size = {1.2, 1};
        tracks.of<HitboxTrack>().back().offset = {std::round(10 * (enemy.body.size.x / 2 + 0.6)) / 10, 0};
    } else if (key == "move") {
        tracks.of<MoveTrack>().back().distance = 1;
    } else if (key == "cue") {
        tracks.of<CueTrack>().back().look = CueLook::Glint;
    } else if (key == "emit") {
        if (enemy.blocks.shots.empty())
            enemy.blocks.shots.push_back({.id = makeUnusedShotId(enemy), .motion = {.speed = 6}});
        tracks.of<EmitTrack>().back().emit.shotId = enemy.blocks.shots.back().id;
    }
    return TrackRow{list.key, list.size() - 1};
}

std::optional<TrackRow> AbilityEditor::duplicateTrack(const TrackRow& row) const {
    if (listRows().size() >= maxTracks) return std::nullopt;
    if (!row.isWrittenOut) writeOutTracks();
    const FieldTableList list = findTrackList(ability(), row.key);
    appendListItem(list, row.index);
    return TrackRow{list.key, list.size() - 1};
}

void AbilityEditor::removeTrack(const TrackRow& row) const {
    if (!row.isWrittenOut) writeOutTracks();
    keepingEffect(ability(), [&] { eraseListItem(findTrackList(ability(), row.key), row.index); });
}

void AbilityEditor::setTrackFrames(std::size_t rowIndex, TickSpan frames, const AttackPreview& preview) const {
    const std::vector<TrackRow> rows = listRows();
    const TickSpan old = preview.tracks[rowIndex].frames;
    if (frames.from == old.from && frames.until == old.until) return;
    if (!rows[rowIndex].isWrittenOut) writeOutTracks();
    const auto before = std::span{rows}.first(rowIndex);
    const std::size_t number = rows[rowIndex].isWrittenOut
                                   ? static_cast<std::size_t>(std::ranges::count(before, true, &TrackRow::isWrittenOut))
                                   : rowIndex;
    TrackTiming& timing = findTrackTiming(ability().tracks, number);
    const Tick length = frames.until - frames.from;
    // A move and a single shot take as long as they need, unless they are stretched.
    const bool hasOwnLength = rows[rowIndex].key == "move" ||
                              (rows[rowIndex].key == "emit" && preview.tracks[rowIndex].repeatFrames.size() == 1);
    const bool setsLength = !hasOwnLength || length != old.until - old.from;
    if (setsLength && timing.duration.formula.empty()) timing.duration = framesToShortSeconds(length);
    if (timing.after != TrackEvent::None || !timing.start.formula.empty())
        return shiftSeconds(timing.start, frames.from - old.from);

    const AbilityPhase first = findPhaseAt(frames.from, preview);
    const AbilityPhase last =
        setsLength || !timing.duration.isAlwaysZero() ? findPhaseAt(frames.until - 1, preview) : first;
    timing.phases = {};
    for (const AbilityPhase phase : {AbilityPhase::Windup, AbilityPhase::Active, AbilityPhase::Recovery})
        timing.phases.set(phase, phase >= first && phase <= last);
    timing.start = framesToShortSeconds(frames.from - preview.phaseStarts[static_cast<std::size_t>(first)]);
}

void AbilityEditor::lengthenPhase(AbilityPhase phase, Tick frames, const AttackPreview& preview) const {
    AbilityParams& params = ability().params;
    const auto index = static_cast<std::size_t>(phase);
    Number& seconds = phase == AbilityPhase::Windup   ? params.windup
                      : phase == AbilityPhase::Active ? params.active
                                                      : params.recovery;
    // A track may have held the phase for longer than its key says. A leap's active time starts when it lands.
    const Tick shown = preview.phaseStarts[index + 1] - preview.phaseStarts[index];
    const bool isHeld = frames > 0 && seconds.isConstant() && !hasEffect(ability(), AbilityEffect::Leap);
    if (frames != 0 && phase == AbilityPhase::Active && ability().effectInUse() == AbilityEffect::Charge)
        writeOutTracks();
    shiftSeconds(seconds, isHeld ? frames + std::max(0, shown - secondsToTicks(seconds.min)) : frames);
}

} // namespace ledgehound
