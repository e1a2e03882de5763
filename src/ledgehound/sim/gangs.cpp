#include <ledgehound/core/parallel.hpp>
#include <ledgehound/sim/gangs.hpp>

#include <atomic>

namespace ledgehound {
namespace {

/// Few enough to stay in the cache from one pass over them to the next.
constexpr std::size_t gangSize = 64;
/// Waking a thread costs about as much as working on this many enemies.
constexpr std::size_t enemiesWorthAThread = 256;

/// Moves what the desks hold to the end of `merged`. Each desk's is in the order of its actors already.
template <class Item> void merge(std::span<Desk> desks, std::vector<Item> Desk::*items, std::vector<Item>& merged) {
    // They are taken from the back, and so are written from the back.
    std::size_t slot = merged.size();
    for (const Desk& desk : desks) slot += (desk.*items).size();
    const std::size_t first = merged.size();
    merged.resize(slot);
    const auto lastActor = [&](const Desk& desk) {
        return (desk.*items).empty() ? ActorId{} : (desk.*items).back().actor;
    };
    while (slot > first) {
        std::vector<Item>& source = *std::ranges::max_element(desks, {}, lastActor).*items;
        merged[--slot] = source.back();
        source.pop_back();
    }
}

} // namespace

void forEachGang(World& world, void (*work)(World&, Gang)) {
    const std::span enemies = world.state.enemies;
    std::atomic<std::size_t> taken = 0;
    const auto workAt = [&](Desk& desk) {
        for (std::size_t first = taken.fetch_add(gangSize, std::memory_order_relaxed); first < enemies.size();
             first = taken.fetch_add(gangSize, std::memory_order_relaxed))
            work(world, {enemies.subspan(first, std::min(gangSize, enemies.size() - first)), desk});
    };
    const std::size_t worthwhile = enemies.size() / enemiesWorthAThread;
    const std::size_t threads = worthwhile > 1 ? std::min(worthwhile, threadCount()) : 1;
    if (threads == 1) return workAt(world);

    const std::span desks = world.desksFor(threads);
    const auto workOnThread = [&](std::size_t index) { workAt(desks[index]); };
    shareOut(threads, std::cref(workOnThread));
    merge(desks, &Desk::events, world.events);
    merge(desks, &Desk::decisions, world.decisions);
}

} // namespace ledgehound
