#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/editor/valid_changes.hpp>

namespace ledgehound {

bool isValidData(const Data& data) {
    return std::ranges::count(validate(data), Severity::Error, &ValidationProblem::severity) == 0;
}

Data applyValidChanges(Data good, const Data& draft) {
    if (draft == good || isValidData(draft)) return draft;
    std::vector<DataChange> waiting = diffData(good, draft);
    const auto accept = [&](const DataChange& change) {
        Data tried = good;
        if (!applyDataChange(change, draft, tried) || !isValidData(tried)) return false;
        good = std::move(tried);
        return true;
    };
    // Accepting one change may make another valid.
    while (std::erase_if(waiting, accept) > 0) {
    }
    return good;
}

} // namespace ledgehound
