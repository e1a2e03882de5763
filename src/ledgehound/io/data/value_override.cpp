#include <ledgehound/io/data/value_override.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/toml/read_field.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// A shell strips the quotes from ["solid"], so the words of a list may be bare too.
TomlNode parseUnquotedValue(std::string_view text) {
    if (!text.starts_with('[') || !text.ends_with(']')) return {TomlNode::Text{std::string{text}}};
    TomlNode::Array items;
    for (text = text.substr(1, text.size() - 2); !text.empty();) {
        const std::string_view item = text.substr(0, text.find(','));
        const auto number = parseNumber(item);
        items.push_back(number ? TomlNode{*number} : TomlNode{TomlNode::Text{std::string{trimBlanks(item)}}});
        text.remove_prefix(std::min(text.size(), item.size() + 1));
    }
    return {std::move(items)};
}

TomlNode parseValueForField(const Field& field, const std::string& text) {
    Diagnostics notToml;
    const auto document = parseToml("value = " + text, {}, notToml);
    const TomlNode* const value = document ? document->find("value") : nullptr;
    const bool wantsText = std::holds_alternative<std::string*>(field.ref);
    if (value && (!wantsText || value->as<TomlNode::Text>())) return *value;
    if (const auto number = parseNumber(text); number && !wantsText) return {*number};
    return parseUnquotedValue(text);
}

} // namespace

bool ValueOverride::appliesToOwner(std::string_view owner) const { return path.starts_with(fmt::format("{}.", owner)); }

void ValueOverride::apply(std::string_view owner, const FieldTable& table, SourceMap& origins,
                          Diagnostics& diagnostics) const {
    std::vector<std::string> paths;
    bool found = false;
    forEachField(table, [&](const std::string& key, const Field& field) {
        if (paths.emplace_back(fmt::format("{}.{}", owner, key)) != path) return;
        found = true;
        Diagnostics faults;
        if (readField(field, parseValueForField(field, value), path, faults)) origins[path] = source;
        for (const Diagnostic& fault : faults.all()) diagnostics.error(source, fault.cause);
    });
    if (found) return;
    const std::vector<std::string_view> known{paths.begin(), paths.end()};
    diagnostics.error(source, fmt::format("unknown key '{}'{}", path, didYouMean(path, known)));
}

std::optional<ValueOverride> parseValueOverride(std::string_view text, const SourceLocation& source,
                                                Diagnostics& diagnostics) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos || text.find('.') > equals) {
        diagnostics.error(source, fmt::format("expected KEY=VALUE, such as game.gravity=40, not '{}'", text));
        return std::nullopt;
    }
    return ValueOverride{std::string{trimBlanks(text.substr(0, equals))},
                         std::string{trimBlanks(text.substr(equals + 1))}, source};
}

} // namespace ledgehound
