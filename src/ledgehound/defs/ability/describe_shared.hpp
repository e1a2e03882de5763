#pragma once

#include <ledgehound/defs/ability/blocks.hpp>
#include <ledgehound/defs/ability/tracks.hpp>
#include <ledgehound/defs/field.hpp>

/// Groups of keys that several tables have.
namespace ledgehound {

inline FieldInfo formulaInfo(std::string_view help) { return {.help = help, .meaning = TextMeaning::Formula}; }
inline FieldInfo countInfo(double most, std::string_view help) {
    return {.min = 1, .max = most, .help = help, .whole = true};
}

void addPayloadFields(FieldTable& table, PayloadDef& payload);
/// Only `speed` and `acceleration` apply, unless it is `free`.
void addMotionFields(FieldTable& table, MotionDef& motion, bool free = true);
void addEmitFields(FieldTable& table, EmitDef& emit, bool repeats);
void addModifierFields(FieldTable& table, Modifiers& modifiers);

void addTrackLists(FieldTable& table, Tracks& tracks);
void addBlockLists(FieldTable& table, CombatBlocks& blocks);
FieldTable describeBodyMotion(BodyMotionDef& bodyMotion);

} // namespace ledgehound
