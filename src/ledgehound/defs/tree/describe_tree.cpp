#include <ledgehound/defs/describe.hpp>

/// A node's first key is its main value: `{ wait = 2 }` gives `seconds`.
namespace ledgehound {
namespace {

constexpr double maxCoordinate = 1e5;

void addAmountFields(FieldTable& table, TreeNodeDef& def, std::string_view key, const FieldInfo& info) {
    table.add(key, def.amount, info);
    table.add("variable", def.variable,
              referenceInfo(TextMeaning::BlackboardVariable, "A number variable on the blackboard to use instead."));
}

void addSecondsFields(FieldTable& table, TreeNodeDef& def, std::string_view help) {
    addAmountFields(table, def, "seconds", {"s", 0, 3600, help});
}

void addPositionFields(FieldTable& table, TreeNodeDef& def, std::string_view key, std::string_view help) {
    table.add(key, def.pointVariable, referenceInfo(TextMeaning::BlackboardVariable, help));
    table.add("offset", def.offset,
              {"tiles", -maxCoordinate, maxCoordinate,
               "Offset from that point. For a destination, the offset stops at a wall."});
    table.add("away", def.distanceFromPlayer,
              {"tiles", -maxCoordinate, maxCoordinate,
               "Sideways offset away from the player; below 0 it goes toward and past the player."});
}

void addAbilityField(FieldTable& table, TreeNodeDef& def) {
    table.add("ability", def.abilityTreeOrPhaseId,
              referenceInfo(TextMeaning::Ability, "An ability with the matching effect; by default the first."));
}

void addPaceField(FieldTable& table, TreeNodeDef& def) {
    table.add("pace", def.pace, {.help = "Which movement speed it uses."});
}

void addCompositeFields(FieldTable& table, TreeNodeDef& def) {
    switch (def.nodeKind) {
    case TreeNodeKind::Parallel:
        return table.add("needs", def.parallelPolicy, {.help = "Which of its children must succeed."});
    case TreeNodeKind::Repeat:
        return table.add("times", def.count, {"", 0, 1e6, "Number of repeats; 0 means forever."});
    case TreeNodeKind::Cooldown: return addSecondsFields(table, def, "How long it fails after its children have run.");
    case TreeNodeKind::Timeout: return addSecondsFields(table, def, "How long its children may run.");
    case TreeNodeKind::Subtree:
        return table.add("tree", def.abilityTreeOrPhaseId,
                         referenceInfo(TextMeaning::Tree, "The id of the tree that it runs."));
    default: return;
    }
}

void addConditionFields(FieldTable& table, TreeNodeDef& def) {
    switch (def.nodeKind) {
    case TreeNodeKind::PlayerInRange:
        return addAmountFields(table, def, "radius",
                               {"tiles", 0, 1e6, "Maximum distance to the player, centre to centre."});
    case TreeNodeKind::CanAttack:
        return table.add("ability", def.abilityTreeOrPhaseId,
                         referenceInfo(TextMeaning::Ability, "The ability to check; by default any."));
    case TreeNodeKind::HpBelow:
        return addAmountFields(table, def, "share", {"", 0, 1, "The threshold, as a fraction of its full hp."});
    case TreeNodeKind::StateIs: return table.add("state", def.reportedState, {.help = "The state that it must be in."});
    case TreeNodeKind::CheckVariable:
        table.add("variable", def.variable,
                  referenceInfo(TextMeaning::BlackboardVariable, "A flag that must be true, or a number."));
        return table.add("at_least", def.amount, {"", -1e9, 1e9, "The minimum value, if the variable is a number."});
    default: return;
    }
}

Field makeLiteralField(std::string_view key, BlackboardValue& value, std::string_view help) {
    if (value.type == BlackboardValueType::Flag) return {key, value.flag, {.help = help}};
    if (value.type == BlackboardValueType::Number) return {key, value.number, {"", -1e9, 1e9, help}};
    return {key, value.point, {"tiles", -maxCoordinate, maxCoordinate, help}};
}

void addMovementFields(FieldTable& table, TreeNodeDef& def) {
    switch (def.nodeKind) {
    case TreeNodeKind::MoveTo:
        addPositionFields(table, def, "place", "The point variable to use as the destination.");
        return addPaceField(table, def);
    case TreeNodeKind::MoveToPlayer:
        addAmountFields(table, def, "within",
                        {"tiles", 0, 1e6, "Distance from the player at which it stops; 0 means when it can attack."});
        return addPaceField(table, def);
    case TreeNodeKind::Patrol:
        table.add("legs", def.count, {"", 0, 1e6, "How many patrol points it visits; 0 means no limit."});
        return addPaceField(table, def);
    case TreeNodeKind::FaceTarget:
        return table.add("place", def.pointVariable,
                         referenceInfo(TextMeaning::BlackboardVariable, "The point variable to face."));
    case TreeNodeKind::JumpTo:
    case TreeNodeKind::TeleportTo:
        addPositionFields(table, def, "place", "The point variable to use as the destination.");
        return addAbilityField(table, def);
    default: return;
    }
}

void addCombatFields(FieldTable& table, TreeNodeDef& def) {
    switch (def.nodeKind) {
    case TreeNodeKind::Attack:
        table.add("ability", def.abilityTreeOrPhaseId,
                  referenceInfo(TextMeaning::Ability, "The ability to use; by default the attack selector chooses."));
        return table.add("interruptible", def.interruptible,
                         {.help = "An abort interrupts the attack instead of waiting for it to end."});
    case TreeNodeKind::SpawnProjectile:
    case TreeNodeKind::Summon:
        addAbilityField(table, def);
        return addPositionFields(table, def, "at", "The point variable that it aims at.");
    case TreeNodeKind::Telegraph:
        addSecondsFields(table, def, "Wind-up time.");
        addPositionFields(table, def, "at", "A point variable to mark; `target` is then locked to that point.");
        table.add("radius", def.radius, {"tiles", 0.1, 100, "The marker's radius."});
        return table.add("sound", def.cue, {.help = "The sound played at the start."});
    case TreeNodeKind::EnterPhase:
        return table.add("phase", def.abilityTreeOrPhaseId,
                         referenceInfo(TextMeaning::Phase, "The phase's id; by default the next."));
    default: return;
    }
}

void addOtherFields(FieldTable& table, TreeNodeDef& def) {
    switch (def.nodeKind) {
    case TreeNodeKind::Wait: return addSecondsFields(table, def, "How long it waits.");
    case TreeNodeKind::WaitRandom:
        return table.add("seconds", def.interval, {"s", 0, 3600, "Minimum and maximum wait time."});
    case TreeNodeKind::SetAlert:
        return table.add("alerted", def.value.flag, {.help = "Whether it is fighting from now on."});
    case TreeNodeKind::PlayAnimation:
        table.add("animation", def.animation, {.help = "The animation to play."});
        return addSecondsFields(table, def, "How long the animation plays.");
    case TreeNodeKind::Set:
        table.add("variable", def.variable, referenceInfo(TextMeaning::BlackboardVariable, "The variable to set."));
        if (def.sourceVariable.empty())
            return table.fields.push_back(
                makeLiteralField("to", def.value, "A value, or the name of a variable to copy."));
        return table.add("to", def.sourceVariable,
                         referenceInfo(TextMeaning::BlackboardVariable, "The variable that it copies."));
    case TreeNodeKind::Add:
        table.add("variable", def.variable,
                  referenceInfo(TextMeaning::BlackboardVariable, "The number variable to change."));
        return table.add("by", def.amount, {"", -1e9, 1e9, "The amount to add."});
    default: return;
    }
}

} // namespace

TreeNodeDef makeDefaultTreeNode(TreeNodeKind nodeKind) {
    using enum TreeNodeKind;
    TreeNodeDef def{.nodeKind = nodeKind, .amount = 1, .interval = {0.5, 1.5}};
    if (nodeKind == MoveToPlayer) def.amount = 0;
    if (nodeKind == HpBelow) def.amount = 0.5;
    if (nodeKind == Patrol) def.pace = MovePace::Walk;
    for (const TreeNodeKind aimed : {MoveTo, FaceTarget, SpawnProjectile, JumpTo, TeleportTo})
        if (nodeKind == aimed) def.pointVariable = nameOf(BuiltInVariable::Target);
    if (nodeKind == Summon) def.pointVariable = nameOf(BuiltInVariable::OwnPosition);
    return def;
}

FieldTable describeTreeNode(TreeNodeDef& nodeDef) {
    FieldTable table{nodeDef.name};
    for (const auto add : {addCompositeFields, addConditionFields, addMovementFields, addCombatFields, addOtherFields})
        add(table, nodeDef);
    if (nodeDef.weight)
        table.add("weight", *nodeDef.weight,
                  {"", 0, 1000, "Its relative chance of being chosen by its random selector."});
    return table;
}

Field describeVariable(BlackboardVariableDef& variable) {
    return makeLiteralField(variable.name, variable.initial, "Its value when the tree starts.");
}

FieldTable describe(TreeDef& tree) {
    FieldTable blackboard{"blackboard"};
    for (BlackboardVariableDef& variable : tree.variables) blackboard.fields.push_back(describeVariable(variable));
    FieldTable table{.tables = {blackboard}};
    for (TreeNodeDef& nodeDef : tree.nodes) table.tables.push_back(describeTreeNode(nodeDef));
    return table;
}

} // namespace ledgehound
