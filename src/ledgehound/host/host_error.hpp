#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/core/enum_names.hpp>

#include <fmt/format.h>
#include <ledgehound.h>

#include <span>
#include <stdexcept>

/// Checks of what a host passes. They throw before anything has changed, and the C functions catch that.
namespace ledgehound::host {

struct HostError : std::runtime_error {
    HostError(lh_result code, const std::string& message) : std::runtime_error(message), result(code) {}

    lh_result result;
};

template <class... Values>
[[noreturn]] void fail(lh_result result, fmt::format_string<Values...> format, Values&&... values) {
    throw HostError{result, fmt::format(format, std::forward<Values>(values)...)};
}

template <class T> T& requirePointer(T* pointer, std::string_view name) {
    if (!pointer) fail(LH_ERROR_ARGUMENT, "{} is NULL", name);
    return *pointer;
}

/// NaN is in no range.
template <class T>
T requireInRange(T value, std::type_identity_t<T> least, std::type_identity_t<T> most, std::string_view name) {
    if (!(value >= least && value <= most))
        fail(LH_ERROR_ARGUMENT, "{} must be from {} to {}, not {}", name, least, most, value);
    return value;
}

template <NamedEnum Enum> Enum requireEnum(std::int32_t value, std::string_view name) {
    return static_cast<Enum>(requireInRange(value, 0, static_cast<std::int32_t>(enumNames<Enum>.size()) - 1, name));
}

template <class T> std::span<T> requireArray(T* items, std::int32_t count, std::size_t most, std::string_view name) {
    if (count < 0 || static_cast<std::size_t>(count) > most)
        fail(LH_ERROR_ARGUMENT, "the count of {} must be from 0 to {}, not {}", name, most, count);
    if (count > 0) requirePointer(items, name);
    return {items, static_cast<std::size_t>(count)};
}

inline std::string_view textOf(const char* text) { return text ? text : ""; }

/// One on each line.
inline std::string formatDiagnostics(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.all()) text += (text.empty() ? "" : "\n") + diagnostic.text();
    return text;
}

inline void requireNoFileError(const Diagnostics& diagnostics) {
    if (diagnostics.failed()) throw HostError{LH_ERROR_FILE, formatDiagnostics(diagnostics)};
}

} // namespace ledgehound::host
