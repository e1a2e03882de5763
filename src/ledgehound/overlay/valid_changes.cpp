#include <ledgehound/defs/changes.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/overlay/valid_changes.hpp>

namespace ledgehound {

bool isValid(const Data& data) { return std::ranges::count(validate(data), Severity::Error, &Problem::severity) == 0; }

Data withValidChanges(Data good, const Data& draft) {
    if (draft == good || isValid(draft)) return draft;
    std::vector<DataChange> waiting = changesBetween(good, draft);
    const auto accept = [&](const DataChange& change) {
        Data tried = good;
        if (!carry(change, draft, tried) || !isValid(tried)) return false;
        good = std::move(tried);
        return true;
    };
    // One change may clear the way for another.
    while (std::erase_if(waiting, accept) > 0) {
    }
    return good;
}

} // namespace ledgehound
