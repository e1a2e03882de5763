#include <ledgehound/core/profiler.hpp>

#include <algorithm>

namespace ledgehound {

void Profiler::record(bool on) {
    if (on || activeProfiler == this) activeProfiler = on ? this : nullptr;
}

void Profiler::resetTotals() {
    for (Entry& entry : entries_) entry = {entry.name, entry.parent};
}

void Profiler::enter(std::string_view name) {
    auto entry = std::ranges::find_if(
        entries_, [&](const Entry& known) { return known.parent == currentScope_ && known.name == name; });
    if (entry == entries_.end()) entry = entries_.insert(entry, {name, currentScope_});
    currentScope_ = static_cast<int>(entry - entries_.begin());
}

void Profiler::leave(std::chrono::nanoseconds elapsed) {
    Entry& entry = entries_[static_cast<std::size_t>(currentScope_)];
    entry.total += elapsed;
    ++entry.calls;
    currentScope_ = entry.parent;
}

} // namespace ledgehound
