#pragma once

#include <string>
#include <utility>

namespace ledgehound {

/// A message that is shown for a few seconds of wall-clock time.
class Toast {
public:
    void update(double wallSeconds) { now_ = wallSeconds; }
    void show(std::string text) {
        text_ = std::move(text);
        hideTimeSeconds_ = now_ + durationSeconds;
    }
    bool visible() const { return now_ < hideTimeSeconds_; }
    const std::string& text() const { return text_; }

private:
    static constexpr double durationSeconds = 3;

    std::string text_;
    double now_ = 0;
    double hideTimeSeconds_ = 0;
};

} // namespace ledgehound
