#include <ledgehound/lab/findings.hpp>

#include <fmt/format.h>

namespace ledgehound {

std::vector<LabWarning> Findings::warnings() const {
    std::vector<LabWarning> all;
    const auto add = [&](const auto& part) {
        if (part) all.insert(all.end(), part->warnings.begin(), part->warnings.end());
    };
    add(fairness);
    add(cheese);
    add(balance);
    for (const Drift& drift : drifts.value_or(std::vector<Drift>{}))
        if (drift.worse)
            all.push_back(
                {Concern::Changed, enemy,
                 fmt::format("{} is {}, and was {} in the baseline.", drift.figure, drift.now, drift.before)});
    return all;
}

} // namespace ledgehound
