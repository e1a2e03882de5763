#pragma once

#include <ledgehound/core/enum_names.hpp>

#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace ledgehound {

/// A place in a file, or the command-line flag that stands for one. Lines and columns count from 1.
struct Source {
    std::string file;
    int line = 1;
    int column = 1;

    auto operator<=>(const Source&) const = default;
};

enum class Severity : std::uint8_t { Warning, Error };
constexpr auto namesOf(Severity) { return names("warning", "error"); }

struct Diagnostic {
    Severity severity = Severity::Error;
    Source source;
    std::string cause;

    /// FILE:LINE:COLUMN: error: cause
    std::string text() const;
};

/// Collects everything that is wrong with some input, so that one run reports it all.
class Diagnostics {
public:
    /// Nobody reads further than this, so a check that could go on for long may stop here.
    static constexpr std::size_t plenty = 200;

    /// One with the source and cause of an earlier one is not added again.
    void add(Diagnostic diagnostic);
    void addAll(const Diagnostics& others);
    void error(Source source, std::string cause) { add({Severity::Error, std::move(source), std::move(cause)}); }
    void warn(Source source, std::string cause) { add({Severity::Warning, std::move(source), std::move(cause)}); }

    std::span<const Diagnostic> all() const { return all_; }
    std::size_t errorCount() const;
    bool failed() const { return errorCount() > 0; }

private:
    std::vector<Diagnostic> all_;
    /// The line, column, file and cause of each, so that a repeat is found without reading them all.
    std::set<std::tuple<int, int, std::string, std::string>> known_;
    std::size_t errors_ = 0;
};

/// "; did you mean 'x'?" for the candidate nearest to `word`, or nothing if none is near.
std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates);

} // namespace ledgehound
