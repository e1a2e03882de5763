#pragma once

#include <ledgehound/sim/state.hpp>
#include <ledgehound/view/camera/camera.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ledgehound {

/// Sorts the enemies in view into leads, which are drawn in full, and extras, which are only bodies in a crowd.
class CrowdLod {
public:
    /// With more than this in view, a kind is a crowd.
    static constexpr std::size_t crowdThreshold = 64;
    /// Of a crowd, the nearest that are attacking stay leads.
    static constexpr std::size_t maxFullDetailAttackers = 16;

    /// What follows is valid until the state changes.
    void classify(const State& state, const Camera& camera);

    /// From the back to the front.
    std::span<const Enemy* const> fullDetail() const { return fullDetail_; }
    /// From the front to the back, without those that stand behind several others.
    std::span<const Enemy* const> lowDetail() const { return lowDetail_; }
    /// With those that are left out.
    std::size_t crowdSize() const { return crowdSize_; }

private:
    /// All that is needed of one, so that thousands are read from the state only once.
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
    /// By ArchetypeId.
    std::vector<std::size_t> countByKind_;
    std::vector<VisibleEnemy*> attackers_;
    /// How many extras stand in each cell of the view.
    std::vector<std::uint8_t> countByCell_;
    std::vector<const Enemy*> fullDetail_;
    std::vector<const Enemy*> lowDetail_;
    std::size_t crowdSize_ = 0;
};

} // namespace ledgehound
