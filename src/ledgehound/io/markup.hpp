#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <type_traits>

namespace ledgehound {

/// UTF-8 on one line, with nothing that XML forbids or a terminal obeys.
std::string printable(std::string_view text);

/// For the content of an element or a quoted attribute, in XML or HTML.
std::string markupEscaped(std::string_view text);

/// HTML or SVG, into which a string can only go as text.
class Markup {
public:
    /// Each value is a number, other markup, or text, which is escaped.
    template <class... Values>
    using Format = fmt::format_string<std::conditional_t<std::is_arithmetic_v<Values>, Values, std::string>...>;

    template <class... Values> Markup& add(Format<Values...> format, const Values&... values) {
        source_ += fmt::format(format, written(values)...);
        return *this;
    }
    const std::string& source() const { return source_; }

private:
    template <class Value> static auto written(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value>)
            return value;
        else if constexpr (std::is_same_v<Value, Markup>)
            return value.source_;
        else
            return markupEscaped(value);
    }

    std::string source_;
};

} // namespace ledgehound
