#pragma once

#include <ledgehound/core/id.hpp>
#include <ledgehound/defs/ability/modifier.hpp>
#include <ledgehound/defs/ability/shot.hpp>

/// describe_blocks.cpp gives each value's unit, range and meaning.
namespace ledgehound {

inline constexpr std::size_t maxShotDefs = 16;
inline constexpr std::size_t maxModifierDefs = 8;
inline constexpr std::size_t maxParts = 8;
inline constexpr std::size_t maxReactions = 16;
inline constexpr std::size_t maxActorVariables = 8;
/// Of one reaction, or of one shot.
inline constexpr std::size_t maxEmitDefs = 8;
/// Of a shot, a modifier, a part or a variable, in bytes.
inline constexpr std::size_t maxBlockIdLength = 32;

/// Indices into the lists of a CombatBlocks.
using ShotId = Id<struct ShotTag>;
using ModifierId = Id<struct ModifierTag>;
using PartId = Id<struct PartTag>;
using ActorVariableId = Id<struct ActorVariableTag>;

/// A box that is fixed to a body: a shield, a plate of armour, a weak point or a spike.
struct PartDef {
    std::string id;
    Vec2 offset;
    Vec2 size{0.5, 0.5};
    double spinRate = 0;
    double damageTaken = 1;
    double hp = 0;
    std::string condition;
    DamageSpec contactDamageSpec{.damage = 0};

    bool operator==(const PartDef&) const = default;
};

enum class ReactionTrigger : std::uint8_t {
    Spawn,
    Timer,
    Hurt,
    Guard,
    Hit,
    Blocked,
    Miss,
    Kill,
    Wall,
    Land,
    Done,
    Escape,
    PartBroken,
    Death,
    AllyDeath,
    Touch,
    Stomped,
    Lethal
};
constexpr auto enumValueNames(ReactionTrigger) {
    return names("spawn", "timer", "hurt", "guard", "hit", "blocked", "miss", "kill", "wall", "land", "done", "escape",
                 "part_broken", "death", "ally_death", "touch", "stomped", "lethal");
}

struct ReactionDef {
    ReactionTrigger trigger = ReactionTrigger::Hurt;
    Number period;
    std::string duringAbilityId;
    std::string partId;
    std::string allyId;
    std::string condition;
    double chance = 1;
    double cooldown = 0;
    bool once = false;
    std::string usedAbilityId;
    std::string setVariableId;
    Number setTo = 1;
    std::string appliedModifierId;
    std::string removedModifierId;
    Number stunSeconds;
    Number heal;
    bool dies = false;
    std::vector<EmitDef> emits;

    bool operator==(const ReactionDef&) const = default;
};

struct ActorVariableDef {
    std::string id;
    double startValue = 0;

    bool operator==(const ActorVariableDef&) const = default;
};

/// What the player or an enemy fights with, beside its abilities.
struct CombatBlocks {
    std::vector<ShotDef> shots;
    std::vector<ModifierDef> modifiers;
    std::vector<PartDef> parts;
    std::vector<ReactionDef> reactions;
    std::vector<ActorVariableDef> variables;

    bool operator==(const CombatBlocks&) const = default;

    bool reactsTo(ReactionTrigger trigger) const {
        return std::ranges::count(reactions, trigger, &ReactionDef::trigger) > 0;
    }
    ShotId findShot(std::string_view id) const { return findById<ShotId>(shots, id); }
    ModifierId findModifier(std::string_view id) const { return findById<ModifierId>(modifiers, id); }
    PartId findPart(std::string_view id) const { return findById<PartId>(parts, id); }
    ActorVariableId findVariable(std::string_view id) const { return findById<ActorVariableId>(variables, id); }

private:
    /// Not valid if none has that id.
    template <class Index, class Def> static Index findById(const std::vector<Def>& defs, std::string_view id) {
        for (std::size_t index = 0; index < defs.size(); ++index)
            if (defs[index].id == id) return Index::at(index);
        return {};
    }
};

} // namespace ledgehound
