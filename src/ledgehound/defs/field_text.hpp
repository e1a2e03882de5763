#pragma once

#include <ledgehound/defs/field.hpp>

namespace ledgehound {

/// Its value in TOML's syntax.
std::string textOf(const Field& field);

} // namespace ledgehound
