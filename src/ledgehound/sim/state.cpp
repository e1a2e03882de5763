#include <ledgehound/sim/state.hpp>
#include <ledgehound/sim/visit_members.hpp>

#include <fmt/format.h>

#include <bit>

namespace ledgehound {
namespace {

enum class ArchetypeIdHashing : std::uint8_t { Include, Ignore };

/// Folds in values, never bytes, so padding and unused capacity do not count. A type that it cannot take apart, such as
/// a pointer, does not compile.
template <ArchetypeIdHashing archetypeIds> struct StateHasher {
    std::uint64_t hash = 0;

    void addBits(std::uint64_t bits) { hash = Random{hash ^ bits}.next(); }

    template <class T> void add(const T& value) {
        if constexpr (std::is_empty_v<T> ||
                      (std::is_same_v<T, ArchetypeId> && archetypeIds == ArchetypeIdHashing::Ignore)) {
            addBits(0);
        } else if constexpr (std::is_same_v<T, MovesetList>) {
            add(value.size());
        } else if constexpr (std::is_base_of_v<Actor, T> && !std::is_same_v<T, Actor>) {
            visitBases(value, [this](const auto&... bases) { (this->add(bases), ...); });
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
            visitMembers(value, [this](const auto&... members) { (this->add(members), ...); });
        }
    }
};

template <class Items, class Item> auto* findByActorId(Items& items, ActorId Item::*key, ActorId id) {
    // Ids rise by at least one, so few places are left to search unless many actors have gone.
    const auto stepsBetween = [&](ActorId from, ActorId to) {
        return std::clamp<std::ptrdiff_t>(std::ptrdiff_t{to.value} - from.value + 1, 0, std::ssize(items));
    };
    const auto last = items.empty() ? items.end() : items.begin() + stepsBetween(items.front().*key, id);
    const auto first = items.empty() ? last : std::min(last, items.end() - stepsBetween(id, items.back().*key));
    const auto found = std::ranges::lower_bound(first, last, id, {}, key);
    return found != items.end() && (*found).*key == id ? &*found : nullptr;
}

template <class Result> Result* findAnyActor(auto& state, ActorId id) {
    if (id == playerId) return &state.player;
    if (id < firstExtraTargetId) return state.find(id);
    if (isPropId(id)) return state.findProp(id);
    return findByActorId(state.host.extraActors, &Actor::id, id);
}

} // namespace

const Enemy* State::possessedEnemy() const {
    const Enemy* const enemy = find(possession.actor);
    return enemy && enemy->alive() ? enemy : nullptr;
}

const Enemy* State::find(ActorId id) const { return findByActorId(enemies, &Enemy::id, id); }
Enemy* State::find(ActorId id) { return findByActorId(enemies, &Enemy::id, id); }
const Prop* State::findProp(ActorId id) const {
    return isPropId(id) ? findByActorId(props.all, &Prop::id, id) : nullptr;
}
Prop* State::findProp(ActorId id) { return isPropId(id) ? findByActorId(props.all, &Prop::id, id) : nullptr; }

const Actor* State::findActor(ActorId id) const { return findAnyActor<const Actor>(*this, id); }
Actor* State::findActor(ActorId id) { return findAnyActor<Actor>(*this, id); }

const TreeInstance* State::findTreeInstance(ActorId id) const { return findByActorId(trees, &TreeInstance::actor, id); }
TreeInstance* State::findTreeInstance(ActorId id) { return findByActorId(trees, &TreeInstance::actor, id); }
const BossFight* State::findBossFight(ActorId id) const { return findByActorId(bossFights, &BossFight::boss, id); }

std::string computeHash(const State& state) {
    StateHasher<ArchetypeIdHashing::Include> hasher;
    hasher.add(state);
    return fmt::format("{:016x}", hasher.hash);
}

std::uint64_t computeHash(std::span<const Event> events) {
    StateHasher<ArchetypeIdHashing::Ignore> hasher;
    for (const Event& event : events) {
        hasher.add(event.actor);
        hasher.add(event.payload.index());
        std::visit([&](const auto& what) { hasher.add(what); }, event.payload);
    }
    return hasher.hash;
}

AiStateId playerStateId(const Player& player, Tick now) {
    if (!player.alive()) return AiStateId::Dead;
    if (now < player.timers.hurtUntil) return AiStateId::Hurt;
    return player.abilityState.cast ? AiStateId::Attack : AiStateId::Idle;
}

} // namespace ledgehound
