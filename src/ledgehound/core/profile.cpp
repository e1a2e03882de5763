#include <ledgehound/core/profile.hpp>

#include <algorithm>

namespace ledgehound {

void Profiler::record(bool on) {
    if (on || recording == this) recording = on ? this : nullptr;
}

void Profiler::restart() {
    for (Entry& entry : entries_) entry = {entry.name, entry.parent};
}

void Profiler::enter(std::string_view name) {
    auto entry =
        std::ranges::find_if(entries_, [&](const Entry& known) { return known.parent == open_ && known.name == name; });
    if (entry == entries_.end()) entry = entries_.insert(entry, {name, open_});
    open_ = static_cast<int>(entry - entries_.begin());
}

void Profiler::leave(std::chrono::nanoseconds spent) {
    Entry& entry = entries_[static_cast<std::size_t>(open_)];
    entry.total += spent;
    ++entry.calls;
    open_ = entry.parent;
}

} // namespace ledgehound
