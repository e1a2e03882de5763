#pragma once

#include <ledgehound/app/arguments/options.hpp>
#include <ledgehound/app/cli/lab_command.hpp>

namespace ledgehound {

/// Adds the options of the tools that `lab` names.
void addLabOptions(CLI::App& command, LabCommandOptions& lab);
void addMergeOptions(CLI::App& command, MergeCommandOptions& merge);

} // namespace ledgehound
