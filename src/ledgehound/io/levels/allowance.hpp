#pragma once

#include <ledgehound/io/levels/document.hpp>

#include <string_view>

namespace ledgehound::levels {

/// Counts one thing over a whole level, and refuses the level once there are too many.
class Allowance {
public:
    /// `things` ends the sentence "it has more than 1000 ...".
    Allowance(std::size_t most, std::string_view things) : most_(most), things_(things) {}

    /// Call before the work is done, or the memory taken.
    void spend(std::size_t count, const Value& where) {
        spent_ += count;
        if (spent_ > most_) where.refuse("it has more than " + std::to_string(most_) + " " + std::string{things_});
    }

private:
    std::size_t most_;
    std::string_view things_;
    std::size_t spent_ = 0;
};

} // namespace ledgehound::levels
