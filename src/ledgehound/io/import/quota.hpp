#pragma once

#include <ledgehound/io/import/json_node.hpp>

#include <string_view>

namespace ledgehound::levels {

/// Counts one thing over a whole level, and refuses the level once there are too many.
class ImportLimitCounter {
public:
    /// `description` ends the sentence "it has more than 1000 ...".
    ImportLimitCounter(std::size_t limit, std::string_view description) : limit_(limit), description_(description) {}

    /// Call before the work is done, or the memory taken.
    void consume(std::size_t count, const JsonNode& where) {
        used_ += count;
        if (used_ > limit_)
            where.throwError("it has more than " + std::to_string(limit_) + " " + std::string{description_});
    }

private:
    std::size_t limit_;
    std::string_view description_;
    std::size_t used_ = 0;
};

} // namespace ledgehound::levels
