#pragma once

#include <ledgehound/sim/state.hpp>
#include <ledgehound/view/camera.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ledgehound {

/// Sorts the enemies in view into leads, which are drawn in full, and extras, which are only bodies in a crowd.
class Billing {
public:
    /// With more than this in view, a kind is a crowd.
    static constexpr std::size_t mostOfAKind = 64;
    /// Of a crowd, the nearest that are attacking stay leads.
    static constexpr std::size_t mostAttackers = 16;

    /// What follows is valid until the state changes.
    void sort(const State& state, const Camera& camera);

    /// From the back to the front.
    std::span<const Enemy* const> leads() const { return leads_; }
    /// From the front to the back, without those that stand behind several others.
    std::span<const Enemy* const> extras() const { return extras_; }
    /// With those that are left out.
    std::size_t crowdSize() const { return crowdSize_; }

private:
    /// All that is needed of one, so that thousands are read from the state only once.
    struct Seen {
        const Enemy* enemy = nullptr;
        Vec2 at;
        KindId kind;
        bool alive = false;
        bool attacks = false;
        bool leads = false;
    };

    void chooseLeads(const State& state);
    void chooseExtras(const Camera& camera);

    std::vector<Seen> seen_;
    /// By KindId.
    std::vector<std::size_t> counts_;
    std::vector<Seen*> attackers_;
    /// How many extras stand in each cell of the view.
    std::vector<std::uint8_t> depths_;
    std::vector<const Enemy*> leads_;
    std::vector<const Enemy*> extras_;
    std::size_t crowdSize_ = 0;
};

} // namespace ledgehound
