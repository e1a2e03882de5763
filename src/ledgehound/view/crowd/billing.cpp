#include <ledgehound/view/crowd/billing.hpp>
#include <ledgehound/view/crowd/nearest.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ledgehound {
namespace {

/// A cell of the view is this many tiles across, or from afar this many pixels.
constexpr double cellTiles = 0.5;
constexpr double leastCellPixels = 16;
/// Behind this many in its cell, little of a body would show.
constexpr std::uint8_t deepest = 4;
constexpr std::size_t roomy = 1200;

} // namespace

void Billing::sort(const State& state, const Camera& camera) {
    const Box visible = camera.visible();
    seen_.clear();
    std::ranges::fill(counts_, 0);
    for (const Enemy& enemy : state.enemies) {
        // Wings, weapons and badges reach beyond the body.
        if (!visible.overlaps(enemy.body.box().grown(enemy.body.size * 1.5 + Vec2{1, 1}))) continue;
        seen_.push_back({&enemy, enemy.body.position, enemy.kind, enemy.alive(), enemy.arsenal.cast.has_value()});
        counts_.resize(std::max(counts_.size(), enemy.kind.index() + 1));
        ++counts_[enemy.kind.index()];
    }
    chooseLeads(state);
    crowdSize_ = seen_.size() - leads_.size();
    extras_.clear();
    if (crowdSize_ > 0) chooseExtras(camera);
}

void Billing::chooseLeads(const State& state) {
    const Enemy* const driven = state.controlled();
    attackers_.clear();
    for (Seen& one : seen_) {
        one.leads = counts_[one.kind.index()] <= mostOfAKind || one.enemy == driven;
        if (!one.leads && one.alive && one.attacks) attackers_.push_back(&one);
    }
    const Vec2 centre = centreOfAttention(state);
    const std::span nearest = std::span{attackers_}.first(std::min(attackers_.size(), mostAttackers));
    std::ranges::nth_element(attackers_, attackers_.begin() + std::ssize(nearest), {}, [&](const Seen* one) {
        return std::pair{distance(one->at, centre), one};
    });
    for (Seen* const one : nearest) one->leads = true;

    leads_.clear();
    for (const bool living : {false, true})
        for (const Seen& one : seen_)
            if (one.leads && one.alive == living) leads_.push_back(one.enemy);
}

void Billing::chooseExtras(const Camera& camera) {
    // The cells keep to the room, so that a camera that moves does not change who is left out.
    const double cell = std::max(cellTiles, leastCellPixels / camera.pixelsPerTile);
    const Box area = camera.visible().grown(2 * cell);
    const Vec2 origin{std::floor(area.min.x / cell), std::floor(area.min.y / cell)};
    const auto cellOf = [&](Vec2 point) { return area.clamp(point) / cell - origin; };
    const auto columns = static_cast<std::size_t>(cellOf(area.max).x) + 1;
    const auto rows = static_cast<std::size_t>(cellOf(area.max).y) + 1;
    const auto chooseUpTo = [&](std::uint8_t most) {
        extras_.clear();
        depths_.assign(columns * rows, 0);
        for (const bool living : {true, false})
            for (std::size_t index = seen_.size(); index-- > 0;) {
                const Seen& one = seen_[index];
                if (one.leads || one.alive != living) continue;
                // Feet on a floor must not flit between two rows.
                const Vec2 place = cellOf(one.at + Vec2{0, cell / 4});
                std::uint8_t& depth =
                    depths_[static_cast<std::size_t>(place.y) * columns + static_cast<std::size_t>(place.x)];
                if (depth == most) continue;
                ++depth;
                extras_.push_back(one.enemy);
            }
    };
    chooseUpTo(deepest);
    // So many fill the view, and are covered by those in the cells around them too.
    if (extras_.size() > roomy)
        chooseUpTo(static_cast<std::uint8_t>(std::max<std::size_t>(1, deepest * roomy / extras_.size())));
}

} // namespace ledgehound
