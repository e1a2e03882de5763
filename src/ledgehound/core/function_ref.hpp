#pragma once

#include <type_traits>
#include <utility>

namespace ledgehound {

template <class Signature> class FunctionRef;

/// A reference to a callable. Unlike std::function it never allocates, and it must not outlive the callable.
template <class Result, class... Arguments> class FunctionRef<Result(Arguments...)> {
public:
    template <class Callable>
        requires std::is_invocable_r_v<Result, const Callable&, Arguments...>
    FunctionRef(const Callable& callable) // NOLINT(google-explicit-constructor)
        : callable_(&callable), call_([](const void* erased, Arguments... arguments) -> Result {
              return (*static_cast<const Callable*>(erased))(std::forward<Arguments>(arguments)...);
          }) {}

    Result operator()(Arguments... arguments) const { return call_(callable_, std::forward<Arguments>(arguments)...); }

private:
    const void* callable_;
    Result (*call_)(const void*, Arguments...);
};

} // namespace ledgehound
