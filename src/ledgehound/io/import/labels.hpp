#pragma once

#include <ledgehound/defs/room/terrain.hpp>

#include <span>

/// What the names and properties in a level say. Case, spaces, hyphens and a plural never count.
namespace ledgehound::levels {

/// A name, a class, a tag, an IntGrid value or a property. Only a property can be switched off.
struct ImportLabel {
    std::string name;
    bool isEnabled = true;
    bool isProperty = false;
};
/// Of two labels with one name, the first counts.
using ImportLabels = std::vector<ImportLabel>;

/// Adds the property, and what its value says if its name is one such as `type`.
void addPropertyLabels(ImportLabels& labels, const std::string& name, const std::string& value);

/// The first label that is one of `names`, even if it is switched off.
const ImportLabel* findLabel(const ImportLabels& labels, std::span<const std::string> names);
/// Whether one of its labels is `name`, and is on.
bool hasLabel(const ImportLabels& labels, std::string_view name);

/// The first label such as `solid` or `collides`, even if it is switched off.
const ImportLabel* findCollisionLabel(const ImportLabels& labels);
bool isLabeledGround(const ImportLabels& labels);
/// Such as `sensor` and `nocollide`.
bool isLabeledNoCollision(const ImportLabels& labels);
/// Such as "Lava background" and "castle_deco".
bool isLabeledDecoration(const ImportLabels& labels);
bool isLabeledPlayerStart(const ImportLabels& labels);
/// A start that names the player, and so is surer than one such as `spawn`.
bool isLabeledPlayer(const ImportLabels& labels);
bool mentionsSpikes(std::string_view name);

/// What labels say about one material.
struct MaterialLabelMatch {
    /// The label that says yes, if one does.
    const ImportLabel* label = nullptr;
    /// They say no, as "non-lethal" and `hazard = false` do.
    bool explicitlyNegated = false;
};
/// For a hazard, a ladder or a one-way platform. Of any other material they say nothing.
MaterialLabelMatch matchMaterialLabels(const ImportLabels& labels, TerrainMaterial material);

} // namespace ledgehound::levels
