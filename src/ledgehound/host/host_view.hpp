#pragma once

#include <ledgehound/host/host_error.hpp>
#include <ledgehound/host/host_units.hpp>
#include <ledgehound/host/name_table.hpp>
#include <ledgehound/sim/simulation.hpp>

/// What a host reads back, in the structs of the C interface.
namespace ledgehound::host {

struct HostView {
    const Simulation& simulation;
    const HostUnits& units;
    NameTable& names;
    /// How far the host's present is through the last tick.
    double blend = 1;

    const State& state() const { return simulation.state(); }
    const Data& data() const { return simulation.content().data(); }
    Vec2 feetOf(const Actor& actor) const { return lerp(actor.previousPosition, actor.body.position, blend); }
};

/// An array of the host's. It also counts what does not fit.
template <class Item> class OutputArray {
public:
    explicit OutputArray(std::span<Item> items) : items_(items) {}

    void add(const Item& item) {
        if (count_ < items_.size()) items_[count_] = item;
        ++count_;
    }
    std::size_t count() const { return count_; }

private:
    std::span<Item> items_;
    std::size_t count_ = 0;
};

/// An enum's names are literals, so they end in a zero.
template <NamedEnum Enum> const char* literalNameOf(Enum value) { return nameOf(value).data(); }

// list_actors.cpp
void listEnemies(const HostView& view, OutputArray<lh_actor>& enemies);
void listProps(const HostView& view, OutputArray<lh_actor>& props);
void listPlatforms(const HostView& view, OutputArray<lh_box>& platforms);

// list_threats.cpp
void listShots(const HostView& view, OutputArray<lh_shot>& shots);
void listTelegraphs(const HostView& view, OutputArray<lh_telegraph>& telegraphs);

// describe_events.cpp
lh_hit describeHit(const HostView& view, const TargetHit& targetHit);
/// Nothing for an event that is no concern of a host's.
std::optional<lh_event> describeEvent(const HostView& view, const Event& event);

// list_navigation.cpp
/// Throws a HostError if there is no route.
void listRouteSteps(const HostView& view, ArchetypeId kind, Vec2 from, Vec2 to, OutputArray<lh_route_step>& steps);
void listDebugLines(const HostView& view, std::uint32_t kinds, OutputArray<lh_line>& lines);

} // namespace ledgehound::host
