#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace ledgehound {

/// A list of at most `Capacity` values that never allocates, so the state that holds it stays plain data.
template <class T, std::size_t Capacity> class InlineVector {
public:
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }
    constexpr void clear() { size_ = 0; }
    constexpr void push(const T& value) {
        assert(!full());
        items_[size_++] = value;
    }
    constexpr void pop() { --size_; }
    template <class Test> constexpr void eraseIf(Test test) {
        size_ = static_cast<std::uint32_t>(std::remove_if(begin(), end(), test) - begin());
    }

    constexpr T& operator[](std::size_t index) { return items_[index]; }
    constexpr const T& operator[](std::size_t index) const { return items_[index]; }
    constexpr T& back() { return items_[size_ - 1]; }
    constexpr const T& back() const { return items_[size_ - 1]; }
    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return items_.data() + size_; }
    constexpr const T* begin() const { return items_.data(); }
    constexpr const T* end() const { return items_.data() + size_; }

    constexpr bool contains(const T& value) const { return std::find(begin(), end(), value) != end(); }
    constexpr bool operator==(const InlineVector& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::array<T, Capacity> items_{};
    std::uint32_t size_ = 0;
};

} // namespace ledgehound
