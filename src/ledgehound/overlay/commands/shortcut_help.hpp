#pragma once

#include <ledgehound/overlay/commands/command_list.hpp>

namespace ledgehound {

/// A window that lists every key and mouse gesture, until it is closed.
void drawShortcutHelp(std::span<const UiCommand> commands, const Box& viewport, bool opens);

} // namespace ledgehound
