#include <ledgehound/defs/ability/moveset.hpp>
#include <ledgehound/defs/ability/validate_blocks.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/formula.hpp>
#include <ledgehound/defs/problem_collector.hpp>
#include <ledgehound/defs/suggest_id.hpp>

#include <map>
#include <set>

namespace ledgehound {
namespace {

/// Checks the blocks of the player or of one enemy.
class BlockValidator {
public:
    BlockValidator(ProblemCollector collector, Moveset moveset, const Data& data)
        : collector_(collector), moveset_(std::move(moveset)), data_(data) {}

    template <class Def> void validate(Def def) {
        checkIds("variable", def.blocks.variables, formulaNames_);
        checkIds("modifier", def.blocks.modifiers, formulaNames_);
        checkIds("part", def.blocks.parts, formulaNames_);
        for (const AbilityDef& ability : moveset_.abilities) formulaNames_.emplace_back(ability.id);
        std::vector<std::string_view> shotIds;
        checkIds("shot", def.blocks.shots, shotIds);
        forEachField(describe(def), [&](const std::string& path, const Field& field) { checkField(path, field); });
        for (const AbilityDef& ability : def.abilities) checkTracks(ability);
        if constexpr (std::is_same_v<Def, EnemyDef>)
            for (const AbilityDef& ability : def.abilities) checkMovesSuitBody(ability, def);
        for (const AbilityDef& ability : moveset_.abilities)
            if (ability.tracks.size() > maxTracks)
                error(fmt::format("ability.{}.id", ability.id),
                      fmt::format("has more than {} tracks, with those of its effect", maxTracks));
        for (const ShotDef& shot : def.blocks.shots) checkShot(shot);
        for (std::size_t index = 0; index < def.blocks.reactions.size(); ++index)
            checkReaction(fmt::format("reaction.{}", index + 1), def.blocks.reactions[index]);
        checkBodyTerrain("motion", moveset_.bodyMotion.motion);
    }

private:
    void error(const std::string& path, std::string_view cause) const {
        collector_.add(Severity::Error, path, fmt::format("{} {}", path, cause));
    }
    void warn(const std::string& path, std::string_view cause) const {
        collector_.add(Severity::Warning, path, fmt::format("{} {}", path, cause));
    }

    template <class Def>
    void checkIds(std::string_view key, const std::vector<Def>& defs, std::vector<std::string_view>& taken) const {
        for (const Def& def : defs) {
            const std::string path = fmt::format("{}.{}.id", key, def.id);
            if (!isFormulaName(def.id) || def.id.size() > maxBlockIdLength)
                error(path,
                      fmt::format("must be one word of letters, digits and _, at most {} bytes long, and no keyword",
                                  maxBlockIdLength));
            else if (std::ranges::count(taken, def.id) > 0)
                error(path, "is already the name of something else");
            taken.emplace_back(def.id);
        }
    }

    void checkFormula(const std::string& path, std::string_view formula) const {
        const FormulaResult result = evaluateFormula(formula, [&](std::string_view name) {
            return std::ranges::count(formulaNames_, name) > 0 ? std::optional{0.0} : std::nullopt;
        });
        const std::string place = result.word.empty() ? "at its end" : fmt::format("at '{}'", result.word);
        switch (result.error) {
        case FormulaError::None: return;
        case FormulaError::UnknownName:
            return error(path, fmt::format("names no variable, modifier, part or ability '{}'{}", result.word,
                                           didYouMean(result.word, formulaNames_)));
        case FormulaError::ExpectedValue: return error(path, "needs a number or a name " + place);
        case FormulaError::ExpectedClosingBracket: return error(path, "needs a ')' " + place);
        case FormulaError::UnexpectedText: return error(path, "needs an operator, such as 'and', '+' or '<', " + place);
        case FormulaError::TooLong: return error(path, fmt::format("is longer than {} bytes", maxFormulaLength));
        }
    }

    void checkText(const std::string& path, TextMeaning meaning, const std::string& text) const {
        const auto checkAmong = [&](std::string_view what, const auto& defs) {
            if (std::ranges::none_of(defs, [&](const auto& def) { return def.id == text; }))
                error(path, fmt::format("names no {} '{}'{}", what, text, suggestSimilarId(text, defs)));
        };
        const auto checkAmongNames = [&](std::string_view what, const std::vector<std::string_view>& known) {
            if (std::ranges::count(known, text) == 0)
                error(path, fmt::format("names no {} '{}'{}", what, text, didYouMean(text, known)));
        };
        switch (meaning) {

        case TextMeaning::Formula: return checkFormula(path, text);
        case TextMeaning::Ability: return checkAmong("ability", moveset_.abilities);
        case TextMeaning::Shot: return checkAmong("[[shot]]", moveset_.blocks.shots);
        case TextMeaning::Modifier: return checkAmong("[[modifier]]", moveset_.blocks.modifiers);
        case TextMeaning::Part: return checkAmong("[[part]]", moveset_.blocks.parts);
        case TextMeaning::Variable: return checkAmong("[[variable]]", moveset_.blocks.variables);
        case TextMeaning::Enemy: return checkAmongNames("enemy", data_.enemyIds());
        case TextMeaning::Prop: return checkAmongNames("prop", data_.propNames());
        default: return;
        }
    }

    void checkField(const std::string& path, const Field& field) const {
        if (const auto* const text = std::get_if<std::string*>(&field.ref); text && !(*text)->empty())
            checkText(path, field.info.meaning, **text);
        if (const auto* const number = std::get_if<Number*>(&field.ref); number && !(*number)->formula.empty())
            checkFormula(path, (*number)->formula);
        if (const auto* const choices = std::get_if<EnumSetFieldRef>(&field.ref);
            choices && choices->get() == 0 && (field.key == "during" || field.key == "reaches" || field.key == "on"))
            warn(path, "is empty, so nothing happens");
    }

    void checkEmit(const std::string& path, const EmitDef& emit) const {
        if (std::ranges::count(std::array{emit.shotId.empty(), emit.enemyId.empty(), emit.propName.empty()}, false) !=
            1)
            error(path, "needs either a shot, an enemy or a prop");
        const bool apart = emit.spacing != Vec2{} || emit.scatter != Vec2{} || !emit.spread.isAlwaysZero() ||
                           !emit.angleStep.isAlwaysZero() || !emit.angle.isConstant();
        const ShotId shot = moveset_.blocks.findShot(emit.shotId);
        if (shot.valid() && emit.count.max > 1 && !apart &&
            moveset_.blocks.shots[shot.index()].motion.speed.isConstant())
            warn(path + ".count",
                 "puts all its shots in one place; give a spread, an angle_step, a spacing or a scatter");
    }

    void checkBodyTerrain(const std::string& path, const MotionDef& motion) const {
        if (motion.terrain == TerrainResponse::FollowGround)
            error(path + ".terrain", "cannot be \"follow\" for a body; use a step or a charge");
        if (motion.isRigid()) error(path + ".terrain", "cannot be \"rigid\" for a body; only a shot or a prop can be");
    }

    void checkTracks(const AbilityDef& ability) const {
        const auto pathOf = [&](std::string_view key, std::size_t number) {
            return fmt::format("ability.{}.{}.{}", ability.id, key, number);
        };
        std::size_t number = 0;
        for (const EmitTrack& track : ability.tracks.of<EmitTrack>()) checkEmit(pathOf("emit", ++number), track.emit);
        number = 0;
        bool hasEndlessStep = false;
        for (const MoveTrack& track : ability.tracks.of<MoveTrack>()) {
            const std::string path = pathOf("move", ++number);
            checkBodyTerrain(path, track.motion);
            const bool stepsByDistance = track.kind == AbilityMoveKind::Step && !track.distance.isAlwaysZero();
            if (!track.hasDestination() && !track.motion.moves() && !stepsByDistance)
                warn(path, "has no speed, so it goes nowhere");
            hasEndlessStep |= track.kind == AbilityMoveKind::Step && track.timing.duration.isAlwaysZero() &&
                              track.timing.until == TrackEvent::None && track.timing.whileCondition.empty() &&
                              track.timing.phases == EnumSet{AbilityPhase::Active};
        }
        ability.tracks.forEach([&](const auto& track, std::size_t) {
            const std::string path = fmt::format("ability.{}.id", ability.id);
            if (track.timing.phases == EnumSet{AbilityPhase::Windup, AbilityPhase::Recovery})
                warn(path, "has a track during the wind-up and the recovery, which also runs in between");
            if (hasEndlessStep && track.timing.after == TrackEvent::Stopped &&
                track.timing.phases == EnumSet{AbilityPhase::Active})
                warn(path,
                     "has a track that waits for a step which runs until the phase ends; give the step a duration");
        });
    }

    void checkMovesSuitBody(const AbilityDef& ability, const EnemyDef& enemy) const {
        const bool isStill = enemy.move.kind == LocomotionKind::Still;
        std::size_t number = 0;
        for (const MoveTrack& track : ability.tracks.of<MoveTrack>()) {
            const std::string path = fmt::format("ability.{}.move.{}", ability.id, ++number);
            if (track.kind == AbilityMoveKind::Fly || track.kind == AbilityMoveKind::Teleport) continue;
            if (isStill)
                warn(path, "cannot move an enemy whose move.kind is \"still\"; use kind = \"fly\"");
            else if (track.kind == AbilityMoveKind::Step && enemy.bodyMotion.isUsed())
                warn(path, "cannot step, as the enemy has a [motion]; use kind = \"fly\"");
        }
    }

    /// The shots that come of one, or nothing if it leads back to itself.
    std::optional<double> countShotsFrom(const ShotDef& shot) {
        if (const auto [known, isNew] = shotCounts_.try_emplace(shot.id); !isNew) return known->second;
        double total = 1;
        for (const auto& [moments, interval, emit] : shot.emits) {
            const ShotId child = moveset_.blocks.findShot(emit.shotId);
            const auto each = child.valid() ? countShotsFrom(moveset_.blocks.shots[child.index()]) : 0;
            if (!each) return std::nullopt;
            const double seconds = shot.endsByDistance()
                                       ? shot.distance.max / std::max(std::abs(shot.motion.speed.min), 0.1)
                                       : shot.lifetime.max;
            const double times = 1 + (moments.has(ShotMoment::Flight) ? seconds / interval : 0);
            total += *each * times * std::max(emit.count.max, 1.0) * (emit.bothWays ? 2 : 1);
        }
        return shotCounts_[shot.id] = total;
    }

    void checkShot(const ShotDef& shot) {
        const std::string path = "shot." + shot.id;
        for (std::size_t index = 0; index < shot.emits.size(); ++index)
            checkEmit(fmt::format("{}.emit.{}", path, index + 1), shot.emits[index].emit);
        if (shot.returns && shot.distance.isAlwaysZero() && !shot.motion.isRigid())
            error(path + ".returns", "needs the distance at which the shot turns back");
        if (!shot.arcHeight.isAlwaysZero() && shot.motion.speed.isAlwaysZero())
            error(path + ".arc_height", "needs a speed");
        if (const auto count = countShotsFrom(shot); !count)
            error(path + ".id", "leads to a shot that emits itself, which would never end");
        else if (*count > maxShotsFromOneShot)
            error(path + ".id", fmt::format("can lead to {:.0f} shots; the limit is {}", *count, maxShotsFromOneShot));
    }

    /// Whether an enemy that spawns `id` as it appears would be spawned again by that alone.
    bool isSpawnedBy(std::string_view id, std::set<std::string>& seen) const {
        if (id == moveset_.owner) return true;
        const ArchetypeId kind = data_.findEnemy(id);
        if (!kind.valid() || !seen.emplace(id).second) return false;
        return std::ranges::any_of(data_.enemy(kind).blocks.reactions,
                                   [&](const ReactionDef& reaction) { return spawnsOwnerAgain(reaction, seen); });
    }

    bool spawnsOwnerAgain(const ReactionDef& reaction, std::set<std::string>& seen) const {
        return reaction.trigger == ReactionTrigger::Spawn &&
               std::ranges::any_of(reaction.emits,
                                   [&](const EmitDef& emit) { return isSpawnedBy(emit.spawnedKindId(), seen); });
    }

    /// A reaction has no wind-up, so an area that it makes would hit before it could be seen.
    void checkReactionEmit(const std::string& path, const EmitDef& emit) const {
        checkEmit(path, emit);
        const ShotId id = moveset_.blocks.findShot(emit.shotId);
        if (!id.valid() || !emit.markerSeconds.isAlwaysZero() || moveset_.owner == playerTeamName) return;
        if (const ShotDef& shot = moveset_.blocks.shots[id.index()];
            !shot.motion.moves() && shot.payload.isHarmful() && shot.payload.recipients.has(HitRecipient::Foes))
            warn(path, "hits with no warning; give it a marker");
    }

    void checkReaction(const std::string& path, const ReactionDef& reaction) const {
        for (std::size_t index = 0; index < reaction.emits.size(); ++index)
            checkReactionEmit(fmt::format("{}.emit.{}", path, index + 1), reaction.emits[index]);
        if (!reaction.usedAbilityId.empty() && (reaction.trigger == ReactionTrigger::Death || reaction.dies))
            error(path + ".use", "cannot run, as its owner is dead; use a [[reaction.emit]]");
        if (std::set<std::string> seen; spawnsOwnerAgain(reaction, seen))
            error(path + ".on", fmt::format("makes each new {} spawn another, which would never end", moveset_.owner));
        const bool acts = !reaction.usedAbilityId.empty() || !reaction.setVariableId.empty() ||
                          !reaction.appliedModifierId.empty() || !reaction.removedModifierId.empty() ||
                          !reaction.stunSeconds.isAlwaysZero() || !reaction.heal.isAlwaysZero() || reaction.dies ||
                          !reaction.emits.empty();
        if (!acts)
            warn(path, "does nothing; give it use, set, applies, removes, stun, heal, dies or a [[reaction.emit]]");
    }

    ProblemCollector collector_;
    Moveset moveset_;
    const Data& data_;
    std::vector<std::string_view> formulaNames_{enumNames<BuiltInValue>.begin(), enumNames<BuiltInValue>.end()};
    /// Nothing for a shot that is still being counted.
    std::map<std::string, std::optional<double>> shotCounts_;
};

void validateTeams(const EnemyDef& enemy, std::span<const std::string_view> teams, const ProblemCollector& collector) {
    if (enemy.brain.team.empty()) collector.add(Severity::Error, "brain.team", "brain.team needs a name");
    for (const std::string& team : enemy.brain.huntedTeams)
        if (std::ranges::count(teams, team) == 0)
            collector.add(
                Severity::Warning, "brain.hunts",
                fmt::format("brain.hunts names '{}', which is no one's team{}", team, didYouMean(team, teams)));
}

} // namespace

void validateCombatBlocks(const Data& data, std::vector<ValidationProblem>& problems) {
    PlayerDef player = data.player;
    player.blocks = player.blocksWithMeter();
    BlockValidator{{"player", problems}, makeMoveset(data.player), data}.validate(player);
    std::vector<std::string_view> teams{playerTeamName};
    for (const EnemyDef& enemy : data.enemies) teams.emplace_back(enemy.brain.team);
    for (const EnemyDef& enemy : data.enemies) {
        BlockValidator{{enemy.id, problems}, makeMoveset(enemy), data}.validate(enemy);
        validateTeams(enemy, teams, {enemy.id, problems});
    }
}

} // namespace ledgehound
