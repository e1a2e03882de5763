#include <ledgehound/audio/nearest_enemies.hpp>
#include <ledgehound/view/actors/crowd_lod.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ledgehound {
namespace {

/// A grid cell is this many tiles wide, or this many pixels when zoomed out.
constexpr double lodCellTiles = 0.5;
constexpr double minLodCellPixels = 16;
/// An enemy behind this many others in its cell is almost hidden, and is not drawn.
constexpr std::uint8_t maxEnemiesPerCell = 4;
constexpr std::size_t lowDetailBudget = 1200;

/// A beam or a part may be in view while its owner is not.
bool reachesFar(const Enemy& enemy) {
    return !enemy.blocks.presentParts.empty() || (enemy.abilityState.cast && enemy.abilityState.cast->activity.hits);
}

} // namespace

void CrowdLod::classifyVisibleEnemies(const State& state, const Camera& camera) {
    const Box visible = camera.visibleArea();
    visibleEnemies_.clear();
    std::ranges::fill(visibleCountByArchetype_, 0);
    for (const Enemy& enemy : state.enemies) {
        // Wings, weapons and icons extend beyond the body.
        if (!visible.overlaps(enemy.body.box().expanded(enemy.body.size * 1.5 + Vec2{1, 1})) && !reachesFar(enemy))
            continue;
        if (enemy.modifiers.hidden && enemy.alive()) continue;
        visibleEnemies_.push_back(
            {&enemy, enemy.body.position, enemy.kind, enemy.alive(), enemy.abilityState.cast.has_value()});
        visibleCountByArchetype_.resize(std::max(visibleCountByArchetype_.size(), enemy.kind.index() + 1));
        ++visibleCountByArchetype_[enemy.kind.index()];
    }
    selectFullDetail(state);
    lowDetailAndHiddenEnemyCount_ = visibleEnemies_.size() - fullDetailEnemies_.size();
    lowDetailEnemies_.clear();
    if (lowDetailAndHiddenEnemyCount_ > 0) selectLowDetail(camera);
}

void CrowdLod::selectFullDetail(const State& state) {
    const Enemy* const driven = state.possessedEnemy();
    attackers_.clear();
    for (VisibleEnemy& one : visibleEnemies_) {
        one.fullDetail =
            visibleCountByArchetype_[one.kind.index()] <= lowDetailCountPerArchetypeThreshold || one.enemy == driven;
        if (!one.fullDetail && one.alive && one.attacking) attackers_.push_back(&one);
    }
    const Vec2 centre = controlledActorPosition(state);
    const std::span nearest = std::span{attackers_}.first(std::min(attackers_.size(), maxFullDetailAttackers));
    std::ranges::nth_element(attackers_, attackers_.begin() + std::ssize(nearest), {}, [&](const VisibleEnemy* one) {
        return std::pair{distance(one->at, centre), one};
    });
    for (VisibleEnemy* const one : nearest) one->fullDetail = true;

    fullDetailEnemies_.clear();
    for (const bool living : {false, true})
        for (const VisibleEnemy& one : visibleEnemies_)
            if (one.fullDetail && one.alive == living) fullDetailEnemies_.push_back(one.enemy);
}

void CrowdLod::selectLowDetail(const Camera& camera) {
    // The grid is fixed to the room, so that camera movement does not change which enemies are skipped.
    const double cell = std::max(lodCellTiles, minLodCellPixels / camera.pixelsPerTile);
    const Box area = camera.visibleArea().expanded(2 * cell);
    const Vec2 origin{std::floor(area.min.x / cell), std::floor(area.min.y / cell)};
    const auto cellOf = [&](Vec2 point) { return area.clamp(point) / cell - origin; };
    const auto columns = static_cast<std::size_t>(cellOf(area.max).x) + 1;
    const auto rows = static_cast<std::size_t>(cellOf(area.max).y) + 1;
    const auto chooseUpTo = [&](std::uint8_t most) {
        lowDetailEnemies_.clear();
        lowDetailCountByCell_.assign(columns * rows, 0);
        for (const bool living : {true, false})
            for (std::size_t index = visibleEnemies_.size(); index-- > 0;) {
                const VisibleEnemy& one = visibleEnemies_[index];
                if (one.fullDetail || one.alive != living) continue;
                // An enemy that stands on a floor must not alternate between two rows.
                const Vec2 place = cellOf(one.at + Vec2{0, cell / 4});
                std::uint8_t& depth = lowDetailCountByCell_[static_cast<std::size_t>(place.y) * columns +
                                                            static_cast<std::size_t>(place.x)];
                if (depth == most) continue;
                ++depth;
                lowDetailEnemies_.push_back(one.enemy);
            }
    };
    chooseUpTo(maxEnemiesPerCell);
    // A crowd this large fills the view, so enemies in neighbouring cells also cover each other.
    if (lowDetailEnemies_.size() > lowDetailBudget)
        chooseUpTo(static_cast<std::uint8_t>(
            std::max<std::size_t>(1, maxEnemiesPerCell * lowDetailBudget / lowDetailEnemies_.size())));
}

} // namespace ledgehound
