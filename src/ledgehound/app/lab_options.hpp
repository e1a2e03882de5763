#pragma once

#include <ledgehound/app/commands/lab.hpp>
#include <ledgehound/app/options.hpp>

namespace ledgehound {

/// Those of the tools that `lab` names.
void addLabOptions(CLI::App& command, LabOptions& lab);
void addMergeOptions(CLI::App& command, MergeOptions& merge);

} // namespace ledgehound
