#include <ledgehound/app/play/menus/herald.hpp>
#include <ledgehound/core/counted.hpp>
#include <ledgehound/view/palette.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr double deathSeconds = 2.4;
constexpr double victorySeconds = 3.5;
constexpr double fadeSeconds = 0.35;

std::string whereCoinsAre(const Fortune& fortune) {
    const int coins = fortune.shade ? fortune.shade->coins : 0;
    if (coins == 0) return "You carried no coins. Rise, and try again.";
    return fmt::format("Your shade keeps your {}, near where you fell.", counted(coins, "coin"));
}

} // namespace

std::string_view Herald::observe(const Simulation& simulation, std::span<const Event> events) {
    const State& state = simulation.state();
    std::string_view sound;
    for (const Event& event : events) {
        const auto* const ended = event.as<FightEnded>();
        const bool won = ended != nullptr && ended->won;
        const bool died = event.actor == playerId && event.as<Died>() != nullptr;
        // A victory stands, even if the victor falls a moment later.
        if (!won && (!died || (won_ && state.tick <= until_))) continue;
        words_ = won ? Proclamation{"Victory", "The way is open.", palette::warning}
                     : Proclamation{"You fell", "", palette::danger};
        from_ = state.tick;
        until_ = from_ + ticksIn(won ? victorySeconds : deathSeconds);
        won_ = won;
        sound = won ? "victory" : "defeat";
    }
    // The shade may be left a tick after the death.
    if (!won_ && !state.player.alive()) words_.line = whereCoinsAre(state.fortune);
    return sound;
}

std::optional<Proclamation> Herald::proclamation(Tick now) const {
    if (now <= from_ || now >= until_) return std::nullopt;
    Proclamation shown = words_;
    shown.opacity = std::min(secondsIn(std::min(now - from_, until_ - now)) / fadeSeconds, 1.0);
    return shown;
}

} // namespace ledgehound
