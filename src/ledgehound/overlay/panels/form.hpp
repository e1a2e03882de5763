#pragma once

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/overlay/keeping/keeper.hpp>

namespace ledgehound {

/// One frame's walk over an owner's table. What would change the table's shape is only noted, for afterwards.
struct Form {
    std::string_view query;
    std::span<const Problem> problems;
    /// Without one, nothing is marked as changed.
    const Keeper* keeper = nullptr;
    /// The path of a section to scroll to.
    std::string sought;

    int matched = 0;
    bool changed = false;
    /// A text box was left, perhaps for the next one.
    bool finished = false;
    std::optional<DataChange> reverted;
    /// Indices of abilities.
    std::optional<std::size_t> duplicated;
    std::optional<std::size_t> removed;

    void section(const Table& table, const std::string& title, const std::string& path,
                 std::optional<std::size_t> ability = {});

private:
    const DataChange* changeAt(std::string_view path) const;
    void revertButton(const DataChange& change, std::string_view help);
    void row(const Field& field, const std::string& path);
    bool heading(const std::string& title, const std::string& path, std::optional<std::size_t> ability);
    void removedItems(const std::string& listPath);
};

} // namespace ledgehound
