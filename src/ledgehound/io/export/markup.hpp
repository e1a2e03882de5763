#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <type_traits>

namespace ledgehound {

/// UTF-8 on one line, without characters that XML forbids or that control a terminal.
std::string toPrintableLine(std::string_view text);

/// For the content of an element or a quoted attribute, in XML or HTML.
std::string escapeMarkup(std::string_view text);

/// HTML or SVG, into which a string can only go as text.
class MarkupBuilder {
public:
    /// Each value is a number, other markup, or text, which is escaped.
    template <class... Values>
    using Format = fmt::format_string<std::conditional_t<std::is_arithmetic_v<Values>, Values, std::string>...>;

    template <class... Values> MarkupBuilder& add(Format<Values...> format, const Values&... values) {
        markupText_ += fmt::format(format, toFormatArgument(values)...);
        return *this;
    }
    const std::string& source() const { return markupText_; }

private:
    template <class Value> static auto toFormatArgument(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value>)
            return value;
        else if constexpr (std::is_same_v<Value, MarkupBuilder>)
            return value.markupText_;
        else
            return escapeMarkup(value);
    }

    std::string markupText_;
};

} // namespace ledgehound
