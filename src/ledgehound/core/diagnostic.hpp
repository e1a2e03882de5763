#pragma once

#include <ledgehound/core/enum_names.hpp>

#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace ledgehound {

/// A place in a file, or the command-line flag that stands for one. Lines and columns count from 1.
struct SourceLocation {
    std::string file;
    int line = 1;
    int column = 1;

    auto operator<=>(const SourceLocation&) const = default;
};

enum class Severity : std::uint8_t { Warning, Error };
constexpr auto enumValueNames(Severity) { return names("warning", "error"); }

struct Diagnostic {
    Severity severity = Severity::Error;
    SourceLocation source;
    std::string cause;

    /// FILE:LINE:COLUMN: error: cause
    std::string text() const;
};

/// Collects everything that is wrong with some input, so that one run reports it all.
class Diagnostics {
public:
    /// More diagnostics than this are of no use to a reader, so a slow check may stop here.
    static constexpr std::size_t maxUsefulDiagnosticCount = 200;

    /// One with the source and cause of an earlier one is not added again.
    void add(Diagnostic diagnostic);
    void addAll(const Diagnostics& others);
    void error(SourceLocation source, std::string cause) {
        add({Severity::Error, std::move(source), std::move(cause)});
    }
    void warn(SourceLocation source, std::string cause) {
        add({Severity::Warning, std::move(source), std::move(cause)});
    }

    std::span<const Diagnostic> all() const { return diagnostics_; }
    std::size_t errorCount() const;
    bool failed() const { return errorCount() > 0; }

private:
    std::vector<Diagnostic> diagnostics_;
    /// The line, column, file and cause of each, so that a repeat is found without reading them all.
    std::set<std::tuple<int, int, std::string, std::string>> seenKeys_;
    std::size_t errorCount_ = 0;
};

/// "; did you mean 'x'?" for the candidate nearest to `word`, or nothing if none is near.
std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates);

} // namespace ledgehound
