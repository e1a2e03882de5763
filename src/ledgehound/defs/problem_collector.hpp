#pragma once

#include <ledgehound/defs/validate.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {

/// Collects the problems of one file's worth of values.
struct ProblemCollector {
    std::string_view owner;
    std::vector<ValidationProblem>& problems;

    /// A value's first error is enough.
    void add(Severity severity, std::string_view path, std::string_view cause) const {
        std::string fullPath = fmt::format("{}.{}", owner, path);
        const auto settled = [&](const ValidationProblem& old) {
            return old.severity == Severity::Error && old.path == fullPath;
        };
        if (std::ranges::none_of(problems, settled))
            problems.push_back({severity, std::move(fullPath), fmt::format("{}: {}", owner, cause)});
    }
};

} // namespace ledgehound
