#include <ledgehound/sim/combat/moveset_migration.hpp>

namespace ledgehound {
namespace {

template <class Visit> void forEachActor(State& state, Visit visit) {
    visit(state.player);
    std::ranges::for_each(state.enemies, visit);
    std::ranges::for_each(state.props.all, visit);
}

/// Visits each MovesetId that an ability or a shot runs from.
template <class Visit> void forEachRunningMoveset(State& state, Visit visit) {
    forEachActor(state, [&](Actor& actor) {
        if (actor.abilityState.cast) visit(actor.abilityState.cast->moveset);
    });
    for (ParallelCast& parallel : state.interactions.parallelCasts) visit(parallel.cast.moveset);
    for (Projectile& shot : state.projectiles) {
        visit(shot.moveset);
        if (ModifierRef& applied = shot.payload.effects.appliedModifier; applied.modifier.valid())
            visit(applied.moveset);
    }
}

/// Not valid if its owner is gone.
MovesetId findSuccessor(const Moveset& old, const Content& content) {
    const ArchetypeId kind = content.data().findEnemy(old.owner);
    return kind.valid() || old.owner == playerTeamName ? currentMovesetId(kind) : MovesetId{};
}

void migrateBlockState(Actor& actor, const CombatBlocks& before, const CombatBlocks& after, Tick now) {
    const BlockState old = actor.blocks;
    BlockState& blocks = actor.blocks;
    for (std::size_t index = 0; index < after.variables.size(); ++index) {
        // A new starting value shows at once.
        const ActorVariableId was = before.findVariable(after.variables[index].id);
        const bool isUnchanged = was.valid() && before.variables[was.index()] == after.variables[index];
        blocks.variables[index] = isUnchanged ? old.variables[was.index()] : after.variables[index].startValue;
    }
    blocks.brokenParts = blocks.presentParts = {};
    for (PartId part{0}; part.index() < after.parts.size(); ++part.value) {
        const PartId was = before.findPart(after.parts[part.index()].id);
        blocks.partDamage[part.index()] = was.valid() ? old.partDamage[was.index()] : 0;
        blocks.brokenParts.set(part.value, was.valid() && old.brokenParts.has(was.value));
        blocks.presentParts.set(part.value, !was.valid() || old.presentParts.has(was.value));
    }
    blocks.pendingReactions = {};
    for (std::size_t index = 0; index < after.reactions.size(); ++index) {
        const auto was = static_cast<std::size_t>(std::ranges::find(before.reactions, after.reactions[index]) -
                                                  before.reactions.begin());
        const bool isKept = was < before.reactions.size();
        blocks.reactionReadyTicks[index] =
            isKept ? old.reactionReadyTicks[was] : now + secondsToTicks(after.reactions[index].period.typical());
        blocks.pendingReactions.set(static_cast<std::int32_t>(index),
                                    isKept && old.pendingReactions.has(static_cast<std::int32_t>(was)));
    }
}

void migrateAppliedModifiers(Actor& actor, const Movesets& before, const Content& content) {
    auto& applied = actor.blocks.appliedModifiers;
    for (AppliedModifier& each : applied) {
        const Moveset& old = before[each.ref.moveset];
        const MovesetId successor = findSuccessor(old, content);
        const std::string& id = old.blocks.modifiers[each.ref.modifier.index()].id;
        each.ref = {successor,
                    successor.valid() ? content.movesets()[successor.index()]->blocks.findModifier(id) : ModifierId{}};
    }
    applied.eraseIf([](const AppliedModifier& each) { return !each.ref.modifier.valid(); });
}

} // namespace

void migrateMovesets(World& world, const Content& before) {
    State& state = world.state;
    const Content& content = world.content;
    MovesetList all = before.movesets();
    all.insert(all.end(), state.retiredMovesets.begin(), state.retiredMovesets.end());
    state.retiredMovesets.clear();

    std::vector<MovesetId> newIds(all.size());
    forEachRunningMoveset(state, [&](MovesetId& id) {
        MovesetId& newId = newIds[id.index()];
        if (!newId.valid()) {
            newId = findSuccessor(*all[id.index()], content);
            if (!newId.valid() || *content.movesets()[newId.index()] != *all[id.index()]) {
                newId = MovesetId::at(content.movesets().size() + state.retiredMovesets.size());
                state.retiredMovesets.push_back(all[id.index()]);
            }
        }
        id = newId;
    });
    forEachActor(state, [&](Actor& actor) {
        migrateAppliedModifiers(actor, {all, all}, content);
        const Moveset& old = before.moveset(actor.kind);
        const MovesetId successor = findSuccessor(old, content);
        if (!successor.valid()) return;
        const Moveset& now = *content.movesets()[successor.index()];
        if (now.blocks != old.blocks) migrateBlockState(actor, old.blocks, now.blocks, world.now());
        if (now.bodyMotion != old.bodyMotion && !(actor.abilityState.cast && actor.abilityState.cast->isFlying()))
            actor.motion.reset();
    });
}

void dropUnusedMovesets(World& world) {
    State& state = world.state;
    if (state.retiredMovesets.empty()) return;
    bool isUsed = false;
    const auto note = [&](MovesetId id) { isUsed |= id.index() >= world.content.movesets().size(); };
    forEachRunningMoveset(state, note);
    forEachActor(state, [&](const Actor& actor) {
        for (const AppliedModifier& applied : actor.blocks.appliedModifiers) note(applied.ref.moveset);
    });
    if (!isUsed) state.retiredMovesets.clear();
}

} // namespace ledgehound
