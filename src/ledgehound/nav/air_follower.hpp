#pragma once

#include <ledgehound/nav/traveller.hpp>

namespace ledgehound {

/// Takes one flyer through one tick: straight at its goal, sliding along whatever is in the way.
Intent steerThroughAir(const Traveller& traveller, const Terrain& terrain);

} // namespace ledgehound
