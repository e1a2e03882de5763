#pragma once

#include <ledgehound/defs/data_diff.hpp>

/// Merges edits made in the overlay ("mine") with edits made to the files ("theirs").
namespace ledgehound {

/// Whether `path` is `whole`, or lies in it.
bool isDataPathWithin(std::string_view path, std::string_view whole);
/// Whether either lies in the other.
bool dataPathsOverlap(std::string_view a, std::string_view b);
bool dataPathsOverlap(const DataChange& a, const DataChange& b);
/// Whether any of them overlaps it.
bool anyChangeOverlaps(std::span<const DataChange> changes, const DataChange& change);

struct DataMergeResult {
    /// Both sides' changes, and mine where they conflict.
    Data data;
    /// The base for the next merge: theirs, but with the old value at each conflict. So a conflict stays until it is
    /// resolved or the file is changed back.
    Data base;
    /// Each is the wider of two changes that disagree: a removed ability, rather than a value in it.
    std::vector<DataChange> conflicts;
};

/// The result may break a rule between values that neither side breaks alone.
DataMergeResult threeWayMerge(const Data& base, const Data& mine, const Data& theirs);
/// The same, with only these of my changes.
DataMergeResult threeWayMerge(const Data& base, const Data& mine, const Data& theirs,
                              std::span<const DataChange> edits);

/// Whether they play the same. Scenery and source locations are ignored.
bool areRoomsEquivalent(RoomDef a, RoomDef b);

} // namespace ledgehound
