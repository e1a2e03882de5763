#pragma once

#include <ledgehound/sim/state.hpp>
#include <ledgehound/view/camera/camera.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ledgehound {

/// Level of detail: sorts the visible enemies into those drawn in full and those drawn as bodies in one batch.
class CrowdLod {
public:
    /// An archetype with more visible enemies than this is drawn in low detail.
    static constexpr std::size_t lowDetailCountPerArchetypeThreshold = 64;
    /// In a crowd, this many of the nearest attackers keep full detail.
    static constexpr std::size_t maxFullDetailAttackers = 16;

    /// The results below are valid until the state changes.
    void classifyVisibleEnemies(const State& state, const Camera& camera);

    /// From the back to the front.
    std::span<const Enemy* const> fullDetailEnemies() const { return fullDetailEnemies_; }
    /// From the front to the back, without those that stand behind several others.
    std::span<const Enemy* const> lowDetailEnemies() const { return lowDetailEnemies_; }
    /// Includes the enemies that are hidden behind others.
    std::size_t lowDetailAndHiddenEnemyCount() const { return lowDetailAndHiddenEnemyCount_; }

private:
    /// A compact copy, so that thousands of enemies are read from the state only once.
    struct VisibleEnemy {
        const Enemy* enemy = nullptr;
        Vec2 at;
        ArchetypeId kind;
        bool alive = false;
        bool attacking = false;
        bool fullDetail = false;
    };

    void selectFullDetail(const State& state);
    void selectLowDetail(const Camera& camera);

    std::vector<VisibleEnemy> visibleEnemies_;
    /// Indexed by ArchetypeId.
    std::vector<std::size_t> visibleCountByArchetype_;
    std::vector<VisibleEnemy*> attackers_;
    /// The number of low-detail enemies in each grid cell.
    std::vector<std::uint8_t> lowDetailCountByCell_;
    std::vector<const Enemy*> fullDetailEnemies_;
    std::vector<const Enemy*> lowDetailEnemies_;
    std::size_t lowDetailAndHiddenEnemyCount_ = 0;
};

} // namespace ledgehound
