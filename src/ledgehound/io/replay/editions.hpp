#pragma once

#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/origins.hpp>
#include <ledgehound/sim/edition.hpp>

/// A replay gives its first edition whole, and each later one as what differs from the one before.
/// A part (`game`, `player`, `room`, `enemy.ID` or `tree.ID`) in which only values differ gives them under `set`.
namespace ledgehound::replay {

class EditionWriter {
public:
    /// The keys and tables of the next edition, to go under the heading `prefix`.
    std::string write(const Edition& edition, std::string_view prefix);

private:
    std::optional<Data> data_;
    RoomDef room_;
};

class EditionReader {
public:
    /// `ownKeys` are those of `table` that the caller reads. Nothing, and reported, unless the edition is valid.
    std::optional<Edition> read(const Node& table, std::span<const std::string_view> ownKeys, Diagnostics& diagnostics);
    /// Of the last `read`, which must have succeeded.
    const Edition& last() const { return last_.value(); }

private:
    Data data_;
    RoomDef room_;
    Origins origins_;
    /// Painted since the terrain was last held to its limits.
    std::size_t unmeasuredCells_ = 0;
    std::optional<Edition> last_;
};

/// Every field of a part that `set` can name.
Table describeSettable(RoomDef& room);
template <class Def> Table describeSettable(Def& def) { return describe(def); }

} // namespace ledgehound::replay
