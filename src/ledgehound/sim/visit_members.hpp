#pragma once

#include <cstddef>
#include <type_traits>

/// Walks a plain struct's members without naming them, so that a new member cannot be forgotten.
namespace ledgehound {

/// Stands for a value of any type, in expressions that are never run.
struct AnyMember {
    template <class T> operator T() const; // NOLINT(google-explicit-constructor)
};

/// The most initialisers that the struct takes.
template <class Struct, class... Members> consteval std::size_t memberCount() {
    if constexpr (requires { Struct{Members{}..., AnyMember{}}; })
        return memberCount<Struct, Members..., AnyMember>();
    else
        return sizeof...(Members);
}

/// Calls `visit` once, with all the members of `value` in order.
template <class Struct, class Visit>
void visitMembers(const Struct& value, Visit visit) { // NOLINT(readability-function-*)
    constexpr std::size_t count = memberCount<Struct>();
    static_assert(count <= 28, "add a line below");
    // C++20 can bind members only to a list of names that is written out.
    // NOLINTNEXTLINE(cppcoreguidelines-macro-usage)
#define LEDGEHOUND_MEMBERS(size, ...)                                                                                  \
    if constexpr (count == (size)) {                                                                                   \
        const auto& [__VA_ARGS__] = value;                                                                             \
        visit(__VA_ARGS__);                                                                                            \
    }
    LEDGEHOUND_MEMBERS(1, a)
    LEDGEHOUND_MEMBERS(2, a, b)
    LEDGEHOUND_MEMBERS(3, a, b, c)
    LEDGEHOUND_MEMBERS(4, a, b, c, d)
    LEDGEHOUND_MEMBERS(5, a, b, c, d, e)
    LEDGEHOUND_MEMBERS(6, a, b, c, d, e, f)
    LEDGEHOUND_MEMBERS(7, a, b, c, d, e, f, g)
    LEDGEHOUND_MEMBERS(8, a, b, c, d, e, f, g, h)
    LEDGEHOUND_MEMBERS(9, a, b, c, d, e, f, g, h, i)
    LEDGEHOUND_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
    LEDGEHOUND_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
    LEDGEHOUND_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    LEDGEHOUND_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    LEDGEHOUND_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    LEDGEHOUND_MEMBERS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    LEDGEHOUND_MEMBERS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    LEDGEHOUND_MEMBERS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    LEDGEHOUND_MEMBERS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    LEDGEHOUND_MEMBERS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    LEDGEHOUND_MEMBERS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    LEDGEHOUND_MEMBERS(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    LEDGEHOUND_MEMBERS(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    LEDGEHOUND_MEMBERS(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    LEDGEHOUND_MEMBERS(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
    LEDGEHOUND_MEMBERS(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
    LEDGEHOUND_MEMBERS(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
    LEDGEHOUND_MEMBERS(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa)
    LEDGEHOUND_MEMBERS(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, bb)
#undef LEDGEHOUND_MEMBERS
}

} // namespace ledgehound
