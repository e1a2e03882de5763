#include <ledgehound/sim/members.hpp>
#include <ledgehound/sim/state.hpp>

#include <fmt/format.h>

#include <bit>

namespace ledgehound {
namespace {

enum class KindIds : std::uint8_t { Count, Ignore };

/// Folds in values, never bytes, so padding and unused capacity do not count. A type that it cannot take apart, such as
/// a pointer, does not compile.
template <KindIds kindIds> struct Hasher {
    std::uint64_t hash = 0;

    void addBits(std::uint64_t bits) { hash = Random{hash ^ bits}.next(); }

    template <class T> void add(const T& value) {
        if constexpr (std::is_empty_v<T> || (std::is_same_v<T, KindId> && kindIds == KindIds::Ignore)) {
            addBits(0);
        } else if constexpr (std::is_same_v<T, double>) {
            addBits(std::bit_cast<std::uint64_t>(value));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            addBits(static_cast<std::uint64_t>(value));
        } else if constexpr (requires { value.bits(); }) {
            addBits(value.bits());
        } else if constexpr (requires { value.has_value(); }) {
            add(value.has_value());
            if (value) add(*value);
        } else if constexpr (requires { value.begin(); }) {
            add(value.size());
            for (const auto& item : value) add(item);
        } else {
            static_assert(std::is_aggregate_v<T>, "the state holds only plain data");
            withMembers(value, [this](const auto&... members) { (this->add(members), ...); });
        }
    }
};

template <class Items, class Item> auto* findIn(Items& items, ActorId Item::*key, ActorId id) {
    const auto found = std::ranges::lower_bound(items, id, {}, key);
    return found != items.end() && (*found).*key == id ? &*found : nullptr;
}

} // namespace

const Enemy* State::controlled() const {
    const Enemy* const enemy = find(control.actor);
    return enemy && enemy->alive() ? enemy : nullptr;
}

const Enemy* State::find(ActorId id) const { return findIn(enemies, &Enemy::id, id); }
Enemy* State::find(ActorId id) { return findIn(enemies, &Enemy::id, id); }
const TreeRun* State::treeOf(ActorId id) const { return findIn(trees, &TreeRun::actor, id); }
TreeRun* State::treeOf(ActorId id) { return findIn(trees, &TreeRun::actor, id); }
const Fight* State::fightOf(ActorId id) const { return findIn(fights, &Fight::boss, id); }

std::string hashOf(const State& state) {
    Hasher<KindIds::Count> hasher;
    hasher.add(state);
    return fmt::format("{:016x}", hasher.hash);
}

std::uint64_t hashOf(std::span<const Event> events) {
    Hasher<KindIds::Ignore> hasher;
    for (const Event& event : events) {
        hasher.add(event.actor);
        hasher.add(event.what.index());
        std::visit([&](const auto& what) { hasher.add(what); }, event.what);
    }
    return hasher.hash;
}

StateId stateOf(const Player& player, Tick now) {
    if (!player.alive()) return StateId::Dead;
    if (now < player.timers.hurtUntil) return StateId::Hurt;
    return player.arsenal.cast ? StateId::Attack : StateId::Idle;
}

} // namespace ledgehound
