#pragma once

#include <ledgehound/physics/terrain.hpp>

namespace ledgehound {

struct Contact {
    /// How much of the motion is free, from 0 to 1.
    double share = 0;
    Vec2 normal;
    Material material = Material::Solid;
    PlatformId platform;
    /// The heights of the face that was met: those of a whole edge, or of one corner.
    Range face;
};

enum class OneWays : std::uint8_t { Carry, Pass };

/// The terrain and the moving platforms near one body at one tick. It remembers what it last fetched, so a caller
/// that stays in one neighbourhood seldom asks the terrain. Answers never depend on what it remembers.
class Surroundings {
public:
    /// `margin` is how far beyond each request it fetches.
    explicit Surroundings(const Terrain& terrain, double margin = 0) : terrain_(&terrain), margin_(margin) {}

    const Terrain& terrain() const { return *terrain_; }
    void setTerrain(const Terrain& terrain);
    /// Moving platforms are where they end this tick. With no tick there are none.
    std::optional<Tick> tick() const { return tick_; }
    void setTick(std::optional<Tick> tick) { tick_ = tick; }

    /// At least the fixed edges that meet `area`; valid until the next call of anything here.
    std::span<const Edge> near(const Box& area);
    /// What first stops a box that moves by `motion`.
    std::optional<Contact> sweep(const Box& box, Vec2 motion, OneWays oneWays = OneWays::Carry);
    /// Whether the outline of one of these materials passes through `box`.
    bool crosses(const Box& box, Materials materials);

private:
    const Terrain* terrain_;
    double margin_;
    std::optional<Tick> tick_;
    std::optional<Box> fetched_;
    std::vector<Edge> edges_;
};

} // namespace ledgehound
