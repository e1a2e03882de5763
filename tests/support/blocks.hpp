#pragma once

#include "support/test_world.hpp"

namespace ledgehound {

/// An enemy's id or "player", and the text of a file that is applied over it. A new id makes a new enemy.
using FileText = std::pair<std::string, std::string>;

/// Throws if a text cannot be read.
DataTweak withFileTexts(std::vector<FileText> files);

/// The frozen data with examples/patterns over it.
const Data& patternData();
/// The ids of the enemies in that folder.
std::vector<std::string> patternIds();

/// Adds the frozen kinds of prop to the data.
void addTestProps(Data& data);

/// A floor at y = 1 from x = 1 to 39 between walls, under a ceiling at y = 11. The player starts at x = 10.5.
RoomDef makeWalledHall();

/// That hall, with the first file's enemy spawned at `feet` and facing left.
TestWorld makeBlockWorld(const std::vector<FileText>& files, Vec2 feet = {14.5, 1});

/// The errors of the data with these files over it, one on each line.
std::string validationErrorsOf(const std::vector<FileText>& files);

} // namespace ledgehound
