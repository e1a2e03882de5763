#pragma once

#include <string>
#include <vector>

namespace ledgehound {

/// Runs the command that the arguments name, which is `play` if they name none. Returns the exit status.
int runCommandLine(std::vector<std::string> arguments);

} // namespace ledgehound
