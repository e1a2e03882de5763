#pragma once

#include <ledgehound/lab/findings.hpp>

/// Formats findings for people. Names from the user's data are always escaped.
namespace ledgehound {

/// For a terminal.
std::string formatTextReport(const Findings& findings);
/// One page that needs no other file.
std::string formatHtmlReport(const Findings& findings);
/// One table, for a spreadsheet.
std::string formatCsvReport(const Findings& findings);

} // namespace ledgehound
