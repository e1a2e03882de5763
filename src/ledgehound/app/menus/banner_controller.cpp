#include <ledgehound/app/menus/banner_controller.hpp>
#include <ledgehound/core/pluralize.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr double deathBannerSeconds = 2.4;
constexpr double victoryBannerSeconds = 3.5;
constexpr double bannerFadeSeconds = 0.35;

std::string formatLostCoinsMessage(const PlayerProgress& playerProgress) {
    const int coins = playerProgress.droppedCoins ? playerProgress.droppedCoins->coins : 0;
    if (coins == 0) return "You carried no coins. Rise, and try again.";
    return fmt::format("Your shade keeps your {}, near where you fell.", formatCount(coins, "coin"));
}

} // namespace

std::string_view BannerController::observe(const Simulation& simulation, std::span<const Event> events) {
    const State& state = simulation.state();
    std::string_view sound;
    for (const Event& event : events) {
        const auto* const ended = event.as<BossFightEnded>();
        const bool won = ended != nullptr && ended->won;
        const bool died = event.actor == playerId && event.as<ActorDied>() != nullptr;
        // The victory banner stays, even if the player dies a moment later.
        if (!won && (!died || (isVictoryBanner_ && state.tick <= endTick_))) continue;
        banner_ =
            won ? Banner{"Victory", "The way is open.", palette::warning} : Banner{"You fell", "", palette::danger};
        startTick_ = state.tick;
        endTick_ = startTick_ + secondsToTicks(won ? victoryBannerSeconds : deathBannerSeconds);
        isVictoryBanner_ = won;
        sound = won ? "victory" : "defeat";
    }
    // The coins may be dropped a tick after the death.
    if (!isVictoryBanner_ && !state.player.alive()) banner_.subtitle = formatLostCoinsMessage(state.playerProgress);
    return sound;
}

std::optional<Banner> BannerController::banner(Tick now) const {
    if (now <= startTick_ || now >= endTick_) return std::nullopt;
    Banner shown = banner_;
    shown.opacity = std::min(secondsIn(std::min(now - startTick_, endTick_ - now)) / bannerFadeSeconds, 1.0);
    return shown;
}

} // namespace ledgehound
