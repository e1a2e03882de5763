#include <ledgehound/app/menus/banner_controller.hpp>
#include <ledgehound/core/pluralize.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/hud/control_hints.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr double deathBannerSeconds = 2.4;
constexpr double victoryBannerSeconds = 3.5;
constexpr double itemBannerSeconds = 2;
constexpr double bannerFadeSeconds = 0.35;

std::string formatLostCoinsMessage(const PlayerProgress& playerProgress) {
    const int coins = playerProgress.droppedCoins ? playerProgress.droppedCoins->coins : 0;
    if (coins == 0) return "You carried no coins. Rise, and try again.";
    return fmt::format("Your shade keeps your {}, near where you fell.", formatCount(coins, "coin"));
}

/// For an item that the player keeps for good.
std::optional<Banner> findLastingItemBanner(const Event& event, const LootRulesDef& lootRules) {
    const auto* const picked = event.as<LootPickedUp>();
    if (!picked || !picked->lootDrop.item.valid()) return std::nullopt;
    const ItemDef& item = lootRules.items[picked->lootDrop.item.index()];
    if (item.grantedMove.empty() && item.extraHp == 0) return std::nullopt;
    return Banner{formatIdAsTitle(item.id),
                  item.grantedMove.empty() ? "Your health is greater, for good."
                                           : "A new move: " + formatIdAsTitle(item.grantedMove),
                  item.color};
}

} // namespace

std::string_view BannerController::observe(const Simulation& simulation, std::span<const Event> events) {
    const State& state = simulation.state();
    std::string_view sound;
    for (const Event& event : events) {
        if (const auto banner = findLastingItemBanner(event, simulation.content().data().game.lootRules)) {
            show(*banner, state.tick, itemBannerSeconds);
            sound = "checkpoint";
        }
        const auto* const ended = event.as<BossFightEnded>();
        const bool won = ended != nullptr && ended->won;
        const bool died = event.actor == playerId && event.as<ActorDied>() != nullptr;
        // The victory banner stays, even if the player dies a moment later.
        if (!won && (!died || (isVictoryBanner_ && state.tick <= endTick_))) continue;
        show(won ? Banner{"Victory", "The way is open.", palette::warning} : Banner{"You fell", "", palette::danger},
             state.tick, won ? victoryBannerSeconds : deathBannerSeconds);
        isVictoryBanner_ = won;
        sound = won ? "victory" : "defeat";
    }
    // The coins may be dropped a tick after the death.
    if (!isVictoryBanner_ && !state.player.alive()) banner_.subtitle = formatLostCoinsMessage(state.playerProgress);
    return sound;
}

void BannerController::show(Banner banner, Tick now, double seconds) {
    banner_ = std::move(banner);
    startTick_ = now;
    endTick_ = now + secondsToTicks(seconds);
    isVictoryBanner_ = false;
}

std::optional<Banner> BannerController::banner(Tick now) const {
    if (now <= startTick_ || now >= endTick_) return std::nullopt;
    Banner shown = banner_;
    shown.opacity = std::min(secondsIn(std::min(now - startTick_, endTick_ - now)) / bannerFadeSeconds, 1.0);
    return shown;
}

} // namespace ledgehound
