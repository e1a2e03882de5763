#pragma once

#include <ledgehound/sim/buttons.hpp>

#include <array>
#include <string>

namespace ledgehound {

/// The labels of the buttons on the input device that was last used.
struct ButtonPrompts {
    /// Indexed by Button.
    std::array<std::string, enumNames<Button>.size()> buttons{"←", "→", "↑", "↓", "Shift", "Space", "C", "X", "E"};
    std::string pause = "Esc";
    bool controller = false;
    /// The player runs without holding a button.
    bool autoRunEnabled = false;

    bool operator==(const ButtonPrompts&) const = default;
    const std::string& labelFor(Button button) const { return buttons[static_cast<std::size_t>(button)]; }
};

} // namespace ledgehound
