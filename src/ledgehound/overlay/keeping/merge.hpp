#pragma once

#include <ledgehound/defs/changes.hpp>

/// How edits made in the overlay meet edits made to the files.
namespace ledgehound {

/// Whether `path` is `whole`, or lies in it.
bool isWithin(std::string_view path, std::string_view whole);
/// Whether either lies in the other.
bool overlap(std::string_view a, std::string_view b);
bool overlap(const DataChange& a, const DataChange& b);
/// Whether any of them overlaps it.
bool touches(std::span<const DataChange> changes, const DataChange& change);

struct Merge {
    /// Both sides' changes, and mine where they conflict.
    Data data;
    /// What to merge against next time: theirs, but as it was where there is a conflict, so that one stays until it is
    /// settled or the file is put back.
    Data base;
    /// Each is the wider of two changes that disagree: a removed ability, rather than a value in it.
    std::vector<DataChange> conflicts;
};

/// The result may break a rule between values that neither side breaks alone.
Merge merge(const Data& base, const Data& mine, const Data& theirs);
/// The same, with only these of my changes.
Merge merge(const Data& base, const Data& mine, const Data& theirs, std::span<const DataChange> edits);

/// Whether they would play alike: their pictures, and the lines that things were written on, may differ.
bool sameRoom(RoomDef a, RoomDef b);

} // namespace ledgehound
