#pragma once

#include <ledgehound/defs/field.hpp>

#include <functional>

namespace ledgehound {

/// The widget that suits a field's type, as wide as the space that is left, less `spare`. True if it changed the value.
/// A drag stays within the field's range. What is typed does not, so that validation can say what is wrong with it.
bool drawFieldWidget(const Field& field, float spare = 0);

/// A square button with an arrow that turns back. True if it was clicked.
bool drawRevertButton();

/// Calls `drawRow` for those of `count` rows, all of one height, that are scrolled into view.
void drawVisibleRows(std::size_t count, const std::function<void(std::size_t)>& drawRow);

} // namespace ledgehound
