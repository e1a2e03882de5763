#pragma once

#include <ledgehound/defs/field.hpp>

namespace ledgehound {

/// The widget that suits a field's type, as wide as the space that is left, less `spare`. True if it changed the value.
/// A drag stays within the field's range. What is typed does not, so that validation can say what is wrong with it.
bool drawWidget(const Field& field, float spare = 0);

/// A square button with an arrow that turns back. True if it was clicked.
bool drawRevertButton();

} // namespace ledgehound
