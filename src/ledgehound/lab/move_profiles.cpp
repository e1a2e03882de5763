#include <ledgehound/lab/move_profiles.hpp>
#include <ledgehound/lab/walled_terrain.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr Tick maxProfileTicks = 3 * ticksPerSecond;
constexpr Tick usualHoldTicks = 30;
/// A shot counts only as far as the player can see.
constexpr Box visibleReach{{-10, -7}, {10, 7}};

void addBinding(MoveProfile& profile, const AbilityDef& ability) {
    const AbilityBinding& binding = ability.binding;
    const Tick windup = secondsToTicks(ability.params.windup.typical());
    if (binding.press == PressMode::Hold) profile.holdTicks = std::max({profile.holdTicks, usualHoldTicks, windup + 3});
    profile.lastsWhileHeld |= binding.press == PressMode::Hold;
    if (binding.press == PressMode::Repeat) profile.holdTicks = std::max(profile.holdTicks, usualHoldTicks / 2);
    if (binding.press == PressMode::Charge && profile.holdTicks == 1)
        profile.holdTicks = secondsToTicks(binding.chargeSeconds) + 2;
    profile.cost = std::max(profile.cost, binding.cost);
    profile.needsAir &= binding.stance == Stance::Air;
    profile.heals |= std::ranges::any_of(ability.tracks.of<HitboxTrack>(),
                                         [](const HitboxTrack& hitbox) { return !hitbox.payload.heal.isAlwaysZero(); });
}

MoveProfile::Frame observeFrame(const Player& player, Tick tick) {
    const bool isDriven = player.body.velocity.x != 0 || player.modifiers.speed < 1;
    return {.forwardSpeed = isDriven ? std::optional{player.body.velocity.x} : std::nullopt,
            .bodyHeight = player.body.size.y,
            .isInvulnerable = player.dodging(tick) || player.modifiers.intangible,
            .passesEnemies = player.passesEnemies || player.modifiers.intangible || player.modifiers.passable,
            .guardsFront = player.modifiers.guardArc > 0};
}

void addReach(MoveProfile& profile, const Simulation& simulation) {
    const Player& player = simulation.state().player;
    const auto add = [&](const Box& box) {
        const Box relative = box.translated(-player.body.position);
        if (visibleReach.overlaps(relative))
            profile.reach = profile.reach.value_or(relative).expandedToInclude(relative);
    };
    for (const RecentHitbox& hitbox : simulation.getRecentHitboxes(player, 0))
        if (!profile.heals) add(hitbox.shape.bounds());
    for (const Projectile& shot : simulation.state().projectiles) add(shot.sweptBounds());
}

MoveProfile learnMoveProfile(const Content& content, const HeroAction& action) {
    const PlayerDef& hero = content.data().player;
    MoveProfile profile{.buttons = action.move.held, .needsAir = !action.abilities.empty()};
    for (const AbilityId ability : action.abilities)
        addBinding(profile, content.moveset({}).abilities[ability.index()]);
    const bool isPlainDash = action.abilities.empty() && action.move.held.has(Button::Dash);
    if (isPlainDash) profile.cost = hero.dash.cost;
    if (action.abilities.empty() && !isPlainDash) {
        profile.holdTicks = usualHoldTicks;
        profile.lastsWhileHeld = true;
    }

    Simulation simulation{content, Setup{.playerAt = Vec2{20, profile.needsAir ? 30.0 : 1.0}}};
    const State& state = simulation.state();
    bool isOver = false;
    while (state.tick < maxProfileTicks && (!isOver || !state.projectiles.empty())) {
        const Tick tick = state.tick;
        simulation.step(tick < profile.holdTicks ? profile.buttons : Buttons{});
        addReach(profile, simulation);
        isOver |= tick > profile.holdTicks && !state.player.abilityState.cast && !state.player.dashing(tick);
        if (isOver) continue;
        profile.frames.push_back(observeFrame(state.player, tick));
        profile.frames.back().ignoresGravity = state.player.dashing(tick) && hero.dash.ignoresGravity;
    }
    profile.repeatTicks = std::max({static_cast<Tick>(profile.frames.size()), state.player.timers.dashReadyTick,
                                    std::ranges::max(state.player.abilityState.cooldownEndTicks)});
    profile.isDefence = profile.travels() || std::ranges::any_of(profile.frames, [&](const MoveProfile::Frame& frame) {
                            return frame.isInvulnerable || frame.guardsFront || frame.bodyHeight < hero.size.y;
                        });
    return profile;
}

} // namespace

std::vector<MoveProfile> learnMoveProfiles(const Data& data, std::span<const std::string> grantedMoves) {
    Data alone{.game = data.game, .player = data.player};
    alone.player.meter.start = alone.player.meter.max;
    const Content content{
        std::move(alone),
        {.terrain = makeWalledTerrain(60, 40), .grantedMoves = {grantedMoves.begin(), grantedMoves.end()}}};
    std::vector<MoveProfile> profiles;
    for (const HeroAction& action : listHeroActions({content, Setup{}}))
        profiles.push_back(learnMoveProfile(content, action));
    std::ranges::stable_partition(profiles,
                                  [](const MoveProfile& each) { return each.buttons == Buttons{Button::Attack}; });
    return profiles;
}

} // namespace ledgehound
