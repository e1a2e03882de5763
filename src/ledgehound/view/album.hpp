#pragma once

#include <ledgehound/view/screen.hpp>

#include <map>

namespace ledgehound {

/// Pictures that are drawn once and then reused. It forgets them all when the camera's scale changes or it is full.
template <class Key, class Kept = Picture> class Album {
public:
    explicit Album(std::size_t capacity) : capacity_(capacity) {}

    /// Calls `make` only for a key that is new. The result is valid until the next call.
    template <class Make> const Kept& get(const Screen& screen, const Key& key, Make make) {
        if (scale_ != screen.scale()) clear();
        scale_ = screen.scale();
        if (const auto found = pictures_.find(key); found != pictures_.end()) return found->second;
        if (pictures_.size() >= capacity_) clear();
        return pictures_.emplace(key, make()).first->second;
    }
    void clear() { pictures_.clear(); }

private:
    std::size_t capacity_;
    double scale_ = 0;
    std::map<Key, Kept> pictures_;
};

} // namespace ledgehound
