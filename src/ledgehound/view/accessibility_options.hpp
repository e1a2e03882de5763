#pragma once

namespace ledgehound {

/// For players who are sensitive to motion or flashes. Turning either off hides no information.
struct AccessibilityOptions {
    bool screenShakeEnabled = true;
    bool flashesEnabled = true;

    bool operator==(const AccessibilityOptions&) const = default;
};

} // namespace ledgehound
