#pragma once

#include <set>
#include <string>

namespace ledgehound::host {

/// Keeps each name that a host is given, so that no reload leaves the host with a dangling pointer.
class NameTable {
public:
    const char* keep(std::string_view name) {
        if (name.empty()) return "";
        auto found = names_.find(name);
        if (found == names_.end()) found = names_.emplace(name).first;
        return found->c_str();
    }

private:
    std::set<std::string, std::less<>> names_;
};

} // namespace ledgehound::host
