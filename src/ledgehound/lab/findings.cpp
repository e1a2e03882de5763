#include <ledgehound/lab/findings.hpp>

#include <fmt/format.h>

namespace ledgehound {

std::vector<LabWarning> Findings::warnings() const {
    std::vector<LabWarning> all;
    const auto add = [&](const auto& part) {
        if (part) all.insert(all.end(), part->warnings.begin(), part->warnings.end());
    };
    add(fairnessResult);
    add(cheeseResult);
    add(balanceResult);
    add(difficultyCurve);
    for (const BaselineChange& change : baselineChanges.value_or(std::vector<BaselineChange>{}))
        if (change.worse)
            all.push_back(
                {LabWarningKind::Changed, enemy,
                 fmt::format("{} is {}, and was {} in the baseline.", change.metric, change.now, change.before)});
    return all;
}

} // namespace ledgehound
