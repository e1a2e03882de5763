#pragma once

#include <ledgehound/lab/findings.hpp>

/// Findings for people. Whatever a user has named stays text.
namespace ledgehound {

/// For a terminal.
std::string textOf(const Findings& findings);
/// One page that needs no other file.
std::string htmlOf(const Findings& findings);
/// One table, for a spreadsheet.
std::string csvOf(const Findings& findings);

} // namespace ledgehound
