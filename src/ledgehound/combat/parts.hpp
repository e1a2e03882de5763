#pragma once

#include <ledgehound/combat/actor.hpp>

namespace ledgehound {

Box computePartBox(const PartDef& part, const Body& body, Facing facing, Tick now);

/// Its body and the parts that it has now.
Box computeHurtBounds(const Actor& actor, std::span<const PartDef> parts, Tick now);

/// Where a hit lands on an actor.
struct HurtBox {
    /// Not valid for its body.
    PartId part;
    Box box;
};

/// The first part that a hit from `attackerX` touches, or else the body. The body covers the parts on its far side.
std::optional<HurtBox> findStruckHurtBox(const Actor& actor, std::span<const PartDef> parts, Tick now, double attackerX,
                                         FunctionRef<bool(const Box&)> touches);

} // namespace ledgehound
