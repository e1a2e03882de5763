#include <ledgehound/lab/cheese/free_kills.hpp>
#include <ledgehound/lab/cheese/parallel_for_with_progress.hpp>
#include <ledgehound/lab/move_profiles.hpp>
#include <ledgehound/lab/player_harm.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace ledgehound {
namespace {

/// A way to play is given up when the enemies have lost no hp for this long.
constexpr Tick maxFruitlessTicks = 12 * ticksPerSecond;
constexpr Tick maxFreeKillTicks = 10 * 60 * ticksPerSecond;
/// It must work with so many seeds, so that it is no luck.
constexpr std::uint64_t freeKillSeeds = 3;
/// An enemy that dies before it can answer is only weak. So it must also work against one with the hp to last this
/// long.
constexpr double minSustainedSeconds = 10;
/// From this gap on, a strike counts as shooting.
constexpr double minShootingGap = 3;
/// Of the time for which the enemy is hurt or staggered.
constexpr double minStunLockShare = 0.15;

/// One thing that the player does over and over.
struct RepeatedPlay {
    enum class Footwork : std::uint8_t { Stand, KeepGap, StayAbove };

    Footwork footwork = Footwork::Stand;
    /// Null if it only lands on the enemy's head.
    const MoveProfile* strike = nullptr;
    /// Between the two bodies.
    double gap = 0;
    Facing side = Facing::Left;
    /// From one press to the next, if that is slower than the strike allows.
    Tick intervalTicks = 0;
};

std::vector<RepeatedPlay> listRepeatedPlays(std::span<const MoveProfile> moves, double playerWidth) {
    using enum RepeatedPlay::Footwork;
    std::vector<RepeatedPlay> plays;
    for (const Facing side : {Facing::Left, Facing::Right}) {
        plays.push_back({StayAbove, nullptr, 0.3, side});
        for (const MoveProfile& move : moves) {
            if (!move.reach) continue;
            if (move.needsAir) plays.push_back({StayAbove, &move, 0.3, side});
            const double reach = move.reach->max.x - playerWidth / 2;
            for (const double share : {0.1, 0.35, 0.6, 0.92})
                // Slow presses keep a combo from reaching a last hit that pushes the enemy away.
                for (const Tick interval : {0, 25, 40})
                    for (const auto footwork : {Stand, KeepGap})
                        if (!move.needsAir && reach > 0)
                            plays.push_back({footwork, &move, std::max(0.1, share * reach), side, interval});
        }
    }
    return plays;
}

class RepeatedPlayer {
public:
    explicit RepeatedPlayer(const RepeatedPlay& play) : play_(play) {}

    Buttons buttonsAgainst(const Enemy& enemy, const State& state) {
        const Player& player = state.player;
        const double ahead = enemy.body.position.x - player.body.position.x;
        const Facing toward = facingFromDirection(ahead, player.facing);
        Buttons held =
            play_.footwork == RepeatedPlay::Footwork::StayAbove ? steerOntoHead(enemy, player, toward) : Buttons{};
        const double gap = std::abs(ahead) - (enemy.body.size.x + player.body.size.x) / 2;
        if (play_.footwork == RepeatedPlay::Footwork::KeepGap && gap > play_.gap + 0.15)
            held = {buttonToward(toward), Button::Run};
        if (play_.footwork != RepeatedPlay::Footwork::StayAbove && toward != player.facing)
            held.set(buttonToward(toward));
        const MoveProfile* const strike = play_.strike;
        if (!strike || !strike->reach) return held;

        const Box reach =
            Box::fromCorners(mirrorByFacing(strike->reach->min, toward), mirrorByFacing(strike->reach->max, toward));
        const Tick sincePress = state.tick - pressTick_;
        if (sincePress > std::max(play_.intervalTicks, strike->holdTicks) &&
            !(strike->needsAir && player.body.velocity.y >= 0) &&
            reach.translated(player.body.position + player.body.velocity * 0.05).overlaps(enemy.body.box()))
            pressTick_ = state.tick;
        return state.tick - pressTick_ < strike->holdTicks ? held | strike->buttons : held;
    }

private:
    static Buttons steerOntoHead(const Enemy& enemy, const Player& player, Facing toward) {
        Buttons held;
        held.set(Button::Jump, player.body.grounded() ? !player.held.has(Button::Jump) : player.risingInHeldJump);
        if (player.body.position.y >= enemy.body.box().max.y &&
            std::abs(enemy.body.position.x - player.body.position.x) > 0.15)
            held = held | Buttons{buttonToward(toward), Button::Run};
        return held;
    }

    RepeatedPlay play_;
    Tick pressTick_ = distantPastTick;
};

class FreeKillSearch {
public:
    FreeKillSearch(const CheeseTrialRunner& runner, const PlayerReachability& reachability, const LabJob& job)
        : runner_(runner), reachability_(reachability), job_(job) {}

    /// On a floor that the player can reach, at the gap from where the enemy starts.
    std::optional<Vec2> findStart(const RepeatedPlay& play) const {
        const Content& content = runner_.alertEnemyContent();
        const double apart = (runner_.enemy().body.size.x + content.data().player.size.x) / 2 + play.gap;
        const Vec2 wanted = runner_.enemyStart() + mirrorByFacing({apart, 0}, play.side);
        std::optional<Vec2> start;
        for (const ReachabilityNode& node : reachability_.nodes)
            if (const Vec2 place{wanted.x, node.at.y};
                std::abs(node.at.x - wanted.x) < 1 &&
                (!start || std::abs(place.y - wanted.y) < std::abs(start->y - wanted.y)) &&
                content.atlas().terrain().fits(Box::fromFeet(place, content.data().player.size).expanded(-0.01)))
                start = place;
        return start && runner_.isEnemyVulnerableFrom(*start) ? start : std::nullopt;
    }

    /// Nothing unless the player is unharmed until the enemy and all that came of it die, or goes on hitting it until
    /// `enoughTick`.
    std::optional<FreeKill> play(RecordedSimulation& run, const RepeatedPlay& play, Tick enoughTick = neverTick) const {
        const State& state = run.state();
        FreeKill kill{.at = run.player().position};
        run.apply(SpawnEnemy{runner_.alertEnemyContent().data().findEnemy(runner_.enemy().id), runner_.enemyStart(),
                             play.side});
        RepeatedPlayer player{play};
        std::map<ActorId, double> lowestHp;
        Tick stunnedTicks = 0;
        for (Tick lastGainTick = 0;
             state.tick < std::min(maxFreeKillTicks, lastGainTick + maxFruitlessTicks) && !job_.cancelled();) {
            const auto enemy =
                std::ranges::find_if(state.enemies, [&](const Enemy& each) { return isHostile(each, state); });
            const auto isHostileShot = [&](const Projectile& shot) { return shot.team != state.player.team; };
            const bool isAlive = enemy != state.enemies.end();
            if (isAlive ? enemy->healthState.lastHitTick >= enoughTick
                        : std::ranges::none_of(state.projectiles, isHostileShot)) {
                kill.seconds = secondsIn(state.tick);
                kill.kind = play.footwork == RepeatedPlay::Footwork::StayAbove ? FreeKillKind::Bounce
                            : play.gap >= minShootingGap                       ? FreeKillKind::OutOfReach
                            : stunnedTicks > minStunLockShare * state.tick     ? FreeKillKind::StunLock
                                                                               : FreeKillKind::DeadZone;
                // A fall into a pit or spikes at the start is not the player's doing.
                return lastGainTick > 0 ? std::optional{kill} : std::nullopt;
            }
            stunnedTicks += isAlive && enemy->isHurtOrStaggered() ? 1 : 0;
            if (!run.step(isAlive ? player.buttonsAgainst(*enemy, state) : Buttons{})) return std::nullopt;
            for (const Enemy& each : state.enemies)
                if (double& lowest = lowestHp.try_emplace(each.id, each.fullHp).first->second;
                    each.healthState.hp < lowest && !each.body.inHazard && !hasFallenIntoPit(each.body.box())) {
                    lowest = each.healthState.hp;
                    lastGainTick = state.tick;
                }
        }
        return std::nullopt;
    }

    std::optional<FreeKill> confirm(const RepeatedPlay& repeatedPlay) const {
        const auto start = findStart(repeatedPlay);
        std::optional<FreeKill> kill;
        for (std::uint64_t seed = freeKillSeeds; start && seed-- > 0;) {
            Setup setup = runner_.setup(start);
            setup.seed += seed;
            RecordedSimulation run = RecordedSimulation::create(runner_.alertEnemyContent(), setup, false);
            kill = play(run, repeatedPlay);
            if (!kill) return std::nullopt;
        }
        if (!kill || kill->seconds >= minSustainedSeconds) return kill;
        Data tougher = runner_.alertEnemyContent().data();
        tougher.enemies[tougher.findEnemy(runner_.enemy().id).index()].health.hp *= minSustainedSeconds / kill->seconds;
        RecordedSimulation run = RecordedSimulation::create(runner_.alertEnemyContent().withData(std::move(tougher)),
                                                            runner_.setup(start), false);
        const auto sustained = play(run, repeatedPlay, secondsToTicks(minSustainedSeconds));
        if (!sustained) return std::nullopt;
        kill->kind = sustained->kind;
        return kill;
    }

private:
    const CheeseTrialRunner& runner_;
    const PlayerReachability& reachability_;
    const LabJob& job_;
};

std::string describeFreeKill(const FreeKill& kill, const std::string& enemy) {
    constexpr auto ways = names("striking it from a place where its attacks do not land",
                                "striking so that it is stunned again and again", "bouncing on its head",
                                "shooting it from out of its reach");
    return fmt::format("From ({:.1f}, {:.1f}) the player kills the {} unharmed in {:.1f} s, by {}.", kill.at.x,
                       kill.at.y, enemy, kill.seconds, ways[static_cast<std::size_t>(kill.kind)]);
}

} // namespace

void addFreeKills(CheeseResult& result, const CheeseTrialRunner& runner, const PlayerReachability& reachability,
                  const CheeseOptions& options, LabJob& job, std::size_t steps) {
    const Data& data = runner.originalContent().data();
    const std::vector<MoveProfile> moves = learnMoveProfiles(data, runner.originalContent().room().grantedMoves);
    const std::vector<RepeatedPlay> plays = listRepeatedPlays(moves, data.player.size.x);
    const FreeKillSearch search{runner, reachability, job};
    std::vector<std::optional<FreeKill>> kills(plays.size());
    parallelForWithProgress(plays.size(), job, steps,
                            [&](std::size_t index) { kills[index] = search.confirm(plays[index]); });

    for (std::size_t index = 0; index < plays.size(); ++index) {
        std::optional<FreeKill>& kill = kills[index];
        if (!kill || std::ranges::count(result.freeKills, kill->kind, &FreeKill::kind) > 0) continue;
        const std::string description = describeFreeKill(*kill, result.enemy);
        if (options.evidenceReplays) {
            RecordedSimulation run = RecordedSimulation::create(runner.alertEnemyContent(),
                                                                runner.setup(search.findStart(plays[index])), true);
            search.play(run, plays[index]);
            kill->evidenceReplayIndex = result.evidenceReplays.size();
            result.evidenceReplays.push_back(
                {std::string{nameOf(kill->kind)}, description, std::move(run.recording.value())});
        }
        result.warnings.push_back({LabWarningKind::Cheese, result.enemy, description});
        result.freeKills.push_back(*kill);
    }
}

} // namespace ledgehound
