#pragma once

#include <ledgehound/view/gfx/draw_context.hpp>

#include <map>

namespace ledgehound {

/// Caches images by key. It is cleared when it is full or the camera's scale changes.
template <class Key, class Cached = SpriteTexture> class TextureCache {
public:
    explicit TextureCache(std::size_t capacity) : capacity_(capacity) {}

    /// Calls `make` only for a key that is new. The result is valid until the next call.
    template <class Make> const Cached& get(const DrawContext& screen, const Key& key, Make make) {
        if (cachedPixelsPerTile_ != screen.pixelsPerTile()) clear();
        cachedPixelsPerTile_ = screen.pixelsPerTile();
        if (const auto found = entries_.find(key); found != entries_.end()) return found->second;
        if (entries_.size() >= capacity_) clear();
        return entries_.emplace(key, make()).first->second;
    }
    void clear() { entries_.clear(); }

private:
    std::size_t capacity_;
    double cachedPixelsPerTile_ = 0;
    std::map<Key, Cached> entries_;
};

} // namespace ledgehound
