#include <ledgehound/defs/describe.hpp>

/// A node's first key is its main value: `{ wait = 2 }` gives `seconds`.
namespace ledgehound {
namespace {

constexpr double farthest = 1e5;

void addAmount(Table& table, TaskDef& def, std::string_view key, const About& about) {
    table.add(key, def.amount, about);
    table.add("variable", def.variable, {.help = "A number on the blackboard to use instead."});
}

void addSeconds(Table& table, TaskDef& def, std::string_view help) {
    addAmount(table, def, "seconds", {"s", 0, 3600, help});
}

void addPlace(Table& table, TaskDef& def, std::string_view key, std::string_view help) {
    table.add(key, def.place, {.help = help});
    table.add("offset", def.offset,
              {"tiles", -farthest, farthest, "How far from that point. A place to go to stops at a wall."});
    table.add("away", def.away,
              {"tiles", -farthest, farthest, "How much farther from the player, sideways; less than 0 goes past."});
}

void addAbility(Table& table, TaskDef& def) {
    table.add("ability", def.subject, {.help = "An ability with the matching effect; by default the first."});
}

void addPace(Table& table, TaskDef& def) { table.add("pace", def.pace, {.help = "Which of its speeds it goes at."}); }

void addBranch(Table& table, TaskDef& def) {
    switch (def.task) {
    case Task::Parallel: return table.add("needs", def.quorum, {.help = "Which of its children must succeed."});
    case Task::Repeat: return table.add("times", def.count, {"", 0, 1e6, "How often; 0 means for ever."});
    case Task::Cooldown: return addSeconds(table, def, "How long it fails after its children have run.");
    case Task::Timeout: return addSeconds(table, def, "How long its children may run.");
    case Task::Subtree: return table.add("tree", def.subject, {.help = "The id of the tree that it runs."});
    default: return;
    }
}

void addCondition(Table& table, TaskDef& def) {
    switch (def.task) {
    case Task::PlayerInRange: return addAmount(table, def, "radius", {"tiles", 0, 1e6, "From centre to centre."});
    case Task::CanAttack: return table.add("ability", def.subject, {.help = "The one asked about; by default any."});
    case Task::HpBelow: return addAmount(table, def, "share", {"", 0, 1, "Of its full hp."});
    case Task::StateIs: return table.add("state", def.bearing, {.help = "The state that it must be in."});
    case Task::Is:
        table.add("variable", def.variable, {.help = "A flag that must be true, or a number."});
        return table.add("at_least", def.amount, {"", -1e9, 1e9, "The least that a number may be."});
    default: return;
    }
}

Field fieldOf(std::string_view key, Literal& value, std::string_view help) {
    if (value.type == ValueType::Flag) return {key, value.flag, {.help = help}};
    if (value.type == ValueType::Number) return {key, value.number, {"", -1e9, 1e9, help}};
    return {key, value.point, {"tiles", -farthest, farthest, help}};
}

void addMovement(Table& table, TaskDef& def) {
    switch (def.task) {
    case Task::MoveTo: addPlace(table, def, "place", "The point variable that it goes to."); return addPace(table, def);
    case Task::MoveToPlayer:
        addAmount(table, def, "within", {"tiles", 0, 1e6, "How near it goes; 0 means until it can attack."});
        return addPace(table, def);
    case Task::Patrol:
        table.add("legs", def.count, {"", 0, 1e6, "How many points it visits; 0 means for ever."});
        return addPace(table, def);
    case Task::FaceTarget: return table.add("place", def.place, {.help = "The point variable that it turns to."});
    case Task::JumpTo:
    case Task::TeleportTo:
        addPlace(table, def, "place", "The point variable that it goes to.");
        return addAbility(table, def);
    default: return;
    }
}

void addCombat(Table& table, TaskDef& def) {
    switch (def.task) {
    case Task::Attack:
        table.add("ability", def.subject, {.help = "The one that it runs; by default the selector's choice."});
        return table.add("interruptible", def.interruptible, {.help = "An abort cuts it off, instead of waiting."});
    case Task::SpawnProjectile:
    case Task::Summon: addAbility(table, def); return addPlace(table, def, "at", "The point variable that it aims at.");
    case Task::Telegraph:
        addSeconds(table, def, "How long it winds up.");
        addPlace(table, def, "at", "A point variable to mark; `target` then stays there.");
        table.add("radius", def.radius, {"tiles", 0.1, 100, "The mark's size."});
        return table.add("sound", def.cue, {.help = "What is heard as it begins."});
    case Task::EnterPhase: return table.add("phase", def.subject, {.help = "The phase's id; by default the next."});
    default: return;
    }
}

void addOther(Table& table, TaskDef& def) {
    switch (def.task) {
    case Task::Wait: return addSeconds(table, def, "How long it waits.");
    case Task::WaitRandom: return table.add("seconds", def.interval, {"s", 0, 3600, "The least and the most time."});
    case Task::SetAlert: return table.add("alerted", def.value.flag, {.help = "Whether it is fighting from now on."});
    case Task::PlayAnimation:
        table.add("animation", def.animation, {.help = "What it is seen to do."});
        return addSeconds(table, def, "How long that takes.");
    case Task::Set:
        table.add("variable", def.variable, {.help = "The variable that it writes."});
        if (def.source.empty())
            return table.fields.push_back(fieldOf("to", def.value, "A value, or the name of a variable to copy."));
        return table.add("to", def.source, {.help = "The variable that it copies."});
    case Task::Add:
        table.add("variable", def.variable, {.help = "The number that it changes."});
        return table.add("by", def.amount, {"", -1e9, 1e9, "How much it adds."});
    default: return;
    }
}

} // namespace

TaskDef defaultTask(Task task) {
    using enum Task;
    TaskDef def{.task = task, .amount = 1, .interval = {0.5, 1.5}};
    if (task == MoveToPlayer) def.amount = 0;
    if (task == HpBelow) def.amount = 0.5;
    if (task == Patrol) def.pace = Pace::Walk;
    for (const Task aimed : {MoveTo, FaceTarget, SpawnProjectile, JumpTo, TeleportTo})
        if (task == aimed) def.place = nameOf(BuiltIn::Target);
    if (task == Summon) def.place = nameOf(BuiltIn::OwnPosition);
    return def;
}

Table describeTask(TaskDef& task) {
    Table table{task.name};
    for (const auto add : {addBranch, addCondition, addMovement, addCombat, addOther}) add(table, task);
    if (task.weight) table.add("weight", *task.weight, {"", 0, 1000, "Its share of its random selector's draw."});
    return table;
}

Field describeVariable(VariableDef& variable) {
    return fieldOf(variable.name, variable.initial, "Its value when the tree starts.");
}

Table describe(TreeDef& tree) {
    Table blackboard{"blackboard"};
    for (VariableDef& variable : tree.variables) blackboard.fields.push_back(describeVariable(variable));
    Table table{.tables = {blackboard}};
    for (TaskDef& task : tree.tasks) table.tables.push_back(describeTask(task));
    return table;
}

} // namespace ledgehound
