#pragma once

#include <ledgehound/core/box.hpp>

#include <functional>
#include <optional>
#include <string>

namespace ledgehound {

/// A question whose answer is a line of text.
struct Prompt {
    using Refusal = std::optional<std::string>;

    std::string title;
    /// The label of the button that accepts.
    std::string action;
    std::string text;
    /// Acts on the answer, or says why it cannot. The dialog then stays open.
    std::function<Refusal(const std::string&)> accept;
    /// Draws more widgets under the text box. It may change the text, and then returns true.
    std::function<bool(std::string&)> drawMore;
    /// It leaves the stage in view.
    bool isBesideStage = false;
};

/// Shows one prompt at a time. Nothing behind it takes the mouse or the keys.
class PromptDialog {
public:
    void open(Prompt prompt);
    bool isOpen() const { return prompt_.has_value(); }
    /// Outside any window.
    void draw(const Box& viewport);

private:
    std::optional<Prompt> prompt_;
    Prompt::Refusal refusal_;
    bool takesFocus_ = false;
};

} // namespace ledgehound
