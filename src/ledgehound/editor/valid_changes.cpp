#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/editor/valid_changes.hpp>

namespace ledgehound {

bool isValidData(const Data& data) {
    return std::ranges::count(validate(data), Severity::Error, &ValidationProblem::severity) == 0;
}

std::optional<ValidationProblem> findAddedError(const Data& data, const Data& changed) {
    const auto listErrors = [](const Data& checked) {
        std::vector<ValidationProblem> errors = validate(checked);
        std::erase_if(errors, [](const ValidationProblem& each) { return each.severity != Severity::Error; });
        return errors;
    };
    const std::vector<ValidationProblem> before = listErrors(data);
    const std::vector<ValidationProblem> after = listErrors(changed);
    if (after.size() <= before.size()) return std::nullopt;
    const auto added = std::ranges::find_if(after, [&](const ValidationProblem& each) {
        return std::ranges::count(before, each.path, &ValidationProblem::path) == 0;
    });
    return added == after.end() ? after.back() : *added;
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
