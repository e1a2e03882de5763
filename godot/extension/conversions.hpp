#pragma once

#include "variant.hpp"

#include <ledgehound.h>

#include <deque>

/// The structs of ledgehound.h as Godot's values. A struct is a dictionary with the same names.
namespace ledgehound::godot {

Variant toVariant(const lh_box& box);
Variant toVariant(const lh_actor& actor);
Variant toVariant(const lh_shot& shot);
Variant toVariant(const lh_telegraph& telegraph);
Variant toVariant(const lh_hit& hit);
Variant toVariant(const lh_event& event);
Variant toVariant(const lh_route_step& step);
Variant toVariant(const lh_line& line);

/// One that is too large for the interface becomes one that it refuses.
std::int32_t toInteger(const Variant& number);
lh_vec2 toVec2(const Variant& vector);
lh_box toBox(const Variant& rectangle);
lh_damage toDamage(const Variant& damage);

/// Owns the text and the arrays that the structs it makes point to.
class ArgumentStorage {
public:
    const char* toText(const Variant& text) { return texts_.emplace_back(text.toText()).c_str(); }
    lh_options toOptions(const Variant& options);
    lh_terrain toTerrain(const Variant& terrain);
    std::vector<lh_target> toTargets(const Variant& targets);

private:
    std::deque<std::string> texts_;
    std::deque<std::vector<lh_vec2>> pointLists_;
    std::vector<std::uint8_t> tiles_;
    std::vector<lh_shape> shapes_;
    std::vector<lh_door> doors_;
};

} // namespace ledgehound::godot
