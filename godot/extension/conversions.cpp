#include "conversions.hpp"

#include <cmath>

namespace ledgehound::godot {
namespace {

Variant toVariant(lh_vec2 vector) { return Variant::construct(GDEXTENSION_VARIANT_TYPE_VECTOR2, {vector.x, vector.y}); }

Variant toVariant(const lh_area& area) {
    return Variant::dictionary({{"centre", toVariant(area.centre)},
                                {"size", toVariant(area.size)},
                                {"radius", area.radius},
                                {"angle", area.angle},
                                {"bounds", godot::toVariant(area.bounds)}});
}

float toFloat(const Variant& number) { return static_cast<float>(number.toNumber()); }

} // namespace

Variant toVariant(const lh_box& box) {
    return Variant::construct(GDEXTENSION_VARIANT_TYPE_RECT2,
                              {box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y});
}

Variant toVariant(const lh_actor& actor) {
    return Variant::dictionary({{"kind", actor.kind},
                                {"animation", actor.animation},
                                {"animation_variant", actor.animation_variant},
                                {"id", actor.id},
                                {"target", actor.target},
                                {"position", toVariant(actor.position)},
                                {"angle", actor.angle},
                                {"size", toVariant(actor.size)},
                                {"velocity", toVariant(actor.velocity)},
                                {"facing", actor.facing},
                                {"hp", actor.hp},
                                {"max_hp", actor.max_hp},
                                {"state", actor.state},
                                {"flags", std::int64_t{actor.flags}},
                                {"animation_seconds", actor.animation_seconds},
                                {"animation_duration", actor.animation_duration}});
}

Variant toVariant(const lh_shot& shot) {
    return Variant::dictionary({{"name", shot.name},
                                {"look", shot.look},
                                {"serial", shot.serial},
                                {"owner", shot.owner},
                                {"area", toVariant(shot.area)},
                                {"velocity", toVariant(shot.velocity)},
                                {"color", std::int64_t{shot.color}}});
}

Variant toVariant(const lh_telegraph& telegraph) {
    return Variant::dictionary({{"kind", telegraph.kind},
                                {"owner", telegraph.owner},
                                {"area", toVariant(telegraph.area)},
                                {"velocity", toVariant(telegraph.velocity)},
                                {"seconds_left", telegraph.seconds_left},
                                {"progress", telegraph.progress}});
}

/// With the members of its damage among its own.
Variant toVariant(const lh_hit& hit) {
    const lh_damage& damage = hit.damage;
    return Variant::dictionary({{"target", hit.target},
                                {"source", damage.source},
                                {"amount", damage.amount},
                                {"direction", toVariant(damage.direction)},
                                {"knockback", damage.knockback},
                                {"poise_damage", damage.poise_damage},
                                {"type", damage.type},
                                {"status", damage.status},
                                {"status_seconds", damage.status_seconds},
                                {"status_strength", damage.status_strength},
                                {"at", toVariant(hit.at)},
                                {"heal", hit.heal},
                                {"launch_height", hit.launch_height},
                                {"pull_distance", hit.pull_distance},
                                {"hold_seconds", hit.hold_seconds}});
}

Variant toVariant(const lh_event& event) {
    return Variant::dictionary({{"name", event.name},
                                {"detail", event.detail},
                                {"kind", event.kind},
                                {"actor", event.actor},
                                {"source", event.source},
                                {"at", toVariant(event.at)},
                                {"value", event.value}});
}

Variant toVariant(const lh_route_step& step) {
    return Variant::dictionary(
        {{"move", step.move}, {"from", toVariant(step.from)}, {"to", toVariant(step.to)}, {"seconds", step.seconds}});
}

Variant toVariant(const lh_line& line) {
    return Variant::dictionary({{"from", toVariant(line.from)}, {"to", toVariant(line.to)}, {"kind", line.kind}});
}

std::int32_t toInteger(const Variant& number) {
    const double value = number.toNumber();
    return std::abs(value) <= INT32_MAX ? static_cast<std::int32_t>(value) : INT32_MIN;
}

lh_vec2 toVec2(const Variant& vector) { return {toFloat(vector["x"]), toFloat(vector["y"])}; }
lh_box toBox(const Variant& rectangle) { return {toVec2(rectangle["position"]), toVec2(rectangle["end"])}; }

lh_damage toDamage(const Variant& damage) {
    return {toInteger(damage["source"]),  toFloat(damage["amount"]),         toVec2(damage["direction"]),
            toFloat(damage["knockback"]), toFloat(damage["poise_damage"]),   toInteger(damage["type"]),
            toInteger(damage["status"]),  toFloat(damage["status_seconds"]), toFloat(damage["status_strength"])};
}

lh_options ArgumentStorage::toOptions(const Variant& options) {
    return {.data_folder = toText(options["data_folder"]),
            .hero = toText(options["hero"]),
            .seed = static_cast<std::uint32_t>(toInteger(options["seed"])),
            .units_per_tile = toFloat(options["units_per_tile"]),
            .y_down = 1,
            .origin = toVec2(options["origin"]),
            .record = options["record"].toBool()};
}

lh_terrain ArgumentStorage::toTerrain(const Variant& terrain) {
    const std::int32_t width = toInteger(terrain["width"]);
    const std::int32_t height = toInteger(terrain["height"]);
    for (const Variant& tile : terrain["tiles"].toItems()) tiles_.push_back(static_cast<std::uint8_t>(toInteger(tile)));
    for (const Variant& shape : terrain["shapes"].toItems()) {
        std::vector<lh_vec2>& points = pointLists_.emplace_back();
        for (const Variant& point : shape["points"].toItems()) points.push_back(toVec2(point));
        shapes_.push_back({points.data(), static_cast<std::int32_t>(points.size()), shape["is_polygon"].toBool(),
                           toInteger(shape["material"])});
    }
    for (const Variant& door : terrain["doors"].toItems())
        doors_.push_back({toText(door["name"]), toBox(door["box"]), door["is_open"].toBool()});
    // The library refuses a width of 0, and so never reads past the tiles.
    const bool hasEveryTile = std::ssize(tiles_) == std::int64_t{width} * height;
    return {hasEveryTile ? width : 0,
            height,
            tiles_.data(),
            shapes_.data(),
            static_cast<std::int32_t>(shapes_.size()),
            doors_.data(),
            static_cast<std::int32_t>(doors_.size())};
}

std::vector<lh_target> ArgumentStorage::toTargets(const Variant& targets) {
    std::vector<lh_target> all;
    for (const Variant& target : targets.toItems())
        all.push_back({toInteger(target["id"]), toBox(target["box"]), toVec2(target["velocity"]),
                       toInteger(target["facing"]), toText(target["team"]), toFloat(target["hp_lost_ratio"]),
                       static_cast<std::uint32_t>(toInteger(target["flags"]))});
    return all;
}

} // namespace ledgehound::godot
