#pragma once

#include <ledgehound/core/function_ref.hpp>

#include <optional>
#include <string>

namespace ledgehound {

/// A text box for a name, which counts only once it is finished and accepted. A refused name stays in its box, with the
/// reason under it. One object serves any number of boxes.
class NameField {
public:
    using FindError = FunctionRef<std::optional<std::string>(const std::string&)>;

    /// Returns the new name, in the frame in which it is accepted.
    std::optional<std::string> draw(const std::string& name, FindError findError);

private:
    unsigned int editedWidget_ = 0;
    std::string text_;
    std::optional<std::string> error_;
    bool takesFocus_ = false;
};

} // namespace ledgehound
