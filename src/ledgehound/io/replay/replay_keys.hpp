#pragma once

#include <ledgehound/defs/field.hpp>
#include <ledgehound/sim/command.hpp>
#include <ledgehound/sim/history/content_version.hpp>
#include <ledgehound/sim/setup.hpp>

/// The keys of a run's setup and commands, declared once for reading and for writing.
namespace ledgehound::replay {

/// Of its optional members it has only those that are there. The seed is too long for a TOML number, and is not here.
FieldTable describeSetup(Setup& setup);

enum class StoredCommandKind : std::uint8_t { Edit, Move, Spawn, Remove, God, Door, Control, Damage };
constexpr auto enumValueNames(StoredCommandKind) {
    return names("edit", "move", "spawn", "remove", "god", "door", "control", "damage");
}

/// A command as a file has it. Each verb uses a few of these members.
struct StoredCommand {
    Tick tick = 0;
    StoredCommandKind verb = StoredCommandKind::Edit;
    int actor = 0;
    std::string enemy;
    Vec2 at;
    Facing facing = Facing::Left;
    /// Of a door or an ability, from 1.
    int doorOrAbilityNumber = 1;
    bool isOnOrOpen = false;
    DealDamage damage;
};

/// The keys of its verb.
FieldTable describeStoredCommand(StoredCommand& stored);

/// Nothing for a command that is stored in another way, or that does nothing as it names what `contentVersion` lacks.
std::optional<StoredCommand> toStoredCommand(const Command& command, const ContentVersion& contentVersion);
/// For any verb but `Edit`. Nothing if what the words name is not in `contentVersion`.
std::optional<Command> toCommand(const StoredCommand& stored, const ContentVersion& contentVersion);

} // namespace ledgehound::replay
