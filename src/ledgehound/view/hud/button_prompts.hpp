#pragma once

#include <ledgehound/defs/actor/buttons.hpp>

#include <array>
#include <string>

namespace ledgehound {

/// The labels of the buttons on the input device that was last used.
struct ButtonPrompts {
    /// Indexed by Button.
    std::array<std::string, enumNames<Button>.size()> buttonLabels{"←", "→", "↑", "↓", "Shift", "Space",
                                                                   "C", "X", "E", "V", "F",     "Q"};
    std::string pauseButtonLabel = "Esc";
    bool usingGamepad = false;
    /// The player runs without holding a button.
    bool autoRunEnabled = false;

    bool operator==(const ButtonPrompts&) const = default;
    const std::string& labelFor(Button button) const { return buttonLabels[static_cast<std::size_t>(button)]; }
};

} // namespace ledgehound
