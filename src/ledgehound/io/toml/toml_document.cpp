#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/toml/toml_document.hpp>

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace ledgehound {
namespace {

/// A line and a column, which counts characters.
using TextPosition = std::pair<int, int>;

/// Checks limits before toml++ parses the text. toml++ overflows the stack on a long dotted key, and accepts
/// any number of values.
class TomlLimitScanner {
public:
    explicit TomlLimitScanner(std::string_view text) {
        for (std::size_t at = 0; at < text.size();) {
            scanToken(text.substr(at));
            if (!limitError.empty()) return;
            const std::size_t end = std::min(findTomlTokenEnd(text, at), text.size());
            advanceLineAndColumn(text.substr(at, end - at), position.first, position.second);
            at = end;
        }
    }

    /// Why it is too much to parse, if it is; `position` is then where.
    std::string limitError;
    TextPosition position{1, 1};
    /// What follows each opening of three quotes.
    std::map<TextPosition, std::string_view> multilineStrings;

private:
    void scanToken(std::string_view rest) {
        if (rest.starts_with("'''") || rest.starts_with(R"(""")")) multilineStrings.emplace(position, rest.substr(3));
        switch (rest.front()) {
        case '.':
            if (rest.starts_with("..")) break;
            if (++dots_ <= limits::maxDotsInTomlKey) break;
            limitError = "bad TOML: this key has too many dotted parts";
            position.second = 1;
            break;
        case '=':
            keyDots_ = std::exchange(dots_, 0);
            values_ += static_cast<std::size_t>(keyDots_) + 1;
            break;
        case ',': ++values_; [[fallthrough]];
        case '\n': dots_ = keyDots_ = 0; break;
        case '[':
        case '{':
            depths_.push_back(depths_.back() + std::exchange(keyDots_, 0) + 1);
            ++values_;
            break;
        case ']':
            // The dots of a heading make tables too. Those of a last number are counted with them.
            values_ += static_cast<std::size_t>(std::exchange(dots_, 0));
            [[fallthrough]];
        case '}':
            if (depths_.size() > 1) depths_.pop_back();
            break;
        default: return;
        }
        if (depths_.back() > limits::maxTomlNesting)
            limitError = fmt::format("it nests more than {} deep", limits::maxTomlNesting);
        if (values_ > limits::maxTomlValues)
            limitError = fmt::format("it has more than {} values", limits::maxTomlValues);
    }

    int dots_ = 0;
    /// Those of the key whose value is due.
    int keyDots_ = 0;
    std::vector<int> depths_{0};
    std::size_t values_ = 0;
};

/// Copies toml++'s tree, so that no other file needs its headers.
struct TomlConverter {
    const std::string& file;
    const TomlLimitScanner& prescan;

    SourceLocation toSource(const toml::source_region& region) const {
        return {file, std::max(1, static_cast<int>(region.begin.line)),
                std::max(1, static_cast<int>(region.begin.column))};
    }

    TomlNode::Text convertString(const toml::value<std::string>& value) const {
        const SourceLocation quote = toSource(value.source());
        const auto written = prescan.multilineStrings.find({quote.line, quote.column});
        if (written == prescan.multilineStrings.end()) return {*value, {file, quote.line, quote.column + 1}};
        const std::size_t blanks = written->second.find_first_not_of(" \t");
        if (written->second.at(blanks) != '\n') return {*value, {file, quote.line, quote.column + 3}};
        // TOML drops a line end that follows the quotes. Blanks in between cannot be seen, so they go with it.
        return {value->substr(blanks == 0 ? 0 : value->find('\n') + 1), {file, quote.line + 1, 1}};
    }

    TomlNode::Members convertTable(const toml::table& table) const {
        TomlNode::Members members;
        for (const auto& [key, node] : table)
            members.push_back({std::string{key.str()}, toSource(key.source()), convert(node)});
        std::ranges::sort(members, {}, [](const TomlMember& member) {
            return std::pair{member.keySource.line, member.keySource.column};
        });
        return members;
    }

    TomlNode convert(const toml::node& node) const {
        const SourceLocation source = toSource(node.source());
        if (const auto* const flag = node.as_boolean()) return {flag->get(), source};
        if (const auto* const whole = node.as_integer()) return {static_cast<double>(whole->get()), source};
        if (const auto* const number = node.as_floating_point()) return {number->get(), source};
        if (const auto* const text = node.as_string()) return {convertString(*text), source};
        if (const auto* const table = node.as_table()) return {convertTable(*table), source};
        if (!node.is_array()) return {TomlNode::Date{}, source};
        TomlNode::Array items;
        for (const toml::node& item : *node.as_array()) items.push_back(convert(item));
        return {std::move(items), source};
    }
};

std::string formatTomlParseError(const toml::parse_error& error) {
    std::string cause{error.description()};
    if (cause.starts_with("Error")) cause.replace(0, 5, "bad TOML");
    if (cause.find("escape sequence") != std::string::npos) cause += "; text between ''' and ''' needs no escapes";
    return cause;
}

bool checkFormatVersion(const TomlNode& document, Diagnostics& diagnostics) {
    const TomlNode* const format = document.find("format");
    if (!format) return true;
    const auto* const version = format->as<double>();
    if (version && *version == fileFormatVersion) return true;
    diagnostics.error(
        format->source,
        version && *version > fileFormatVersion
            ? fmt::format("format {} is newer than this program, which reads format {}", *version, fileFormatVersion)
            : fmt::format("format must be {}, not {}", fileFormatVersion, format->describeForError()));
    return false;
}

} // namespace

std::size_t findTomlTokenEnd(std::string_view text, std::size_t at) {
    const char first = text[at];
    if (first == '#') return text.find('\n', at);
    if (first != '"' && first != '\'') return at + 1;
    std::string quotes(3, first);
    if (!text.substr(at).starts_with(quotes)) quotes.resize(1);
    for (at += quotes.size(); at < text.size() && !text.substr(at).starts_with(quotes); ++at)
        if (first == '"' && text[at] == '\\') ++at;
    return text.find_first_not_of(first, at);
}

std::string replaceNoBreakSpaces(std::string_view toml, std::string_view blank) {
    std::string plain;
    std::size_t copied = 0;
    const std::size_t last = toml.rfind(noBreakSpace);
    for (std::size_t at = 0; last != std::string_view::npos && at <= last; at = findTomlTokenEnd(toml, at)) {
        if (!toml.substr(at).starts_with(noBreakSpace)) continue;
        plain.append(toml.substr(copied, at - copied)).append(blank);
        copied = at + noBreakSpace.size();
    }
    return plain.append(toml.substr(copied));
}

const TomlNode* TomlNode::find(std::string_view key) const {
    const auto* const members = as<Members>();
    if (!members) return nullptr;
    const auto found = std::ranges::find(*members, key, &TomlMember::key);
    return found == members->end() ? nullptr : &found->node;
}

std::string TomlNode::describeForError() const {
    return std::visit(Overloaded{[](bool flag) { return fmt::to_string(flag); },
                                 [](double number) { return fmt::to_string(number); },
                                 [](const Text& text) { return fmt::format("the text {:?}", text.text); },
                                 [](const Date&) { return std::string{"a date or a time"}; },
                                 [](const Array& items) { return fmt::format("a list of {}", items.size()); },
                                 [](const Members&) { return std::string{"a table"}; }},
                      value);
}

std::optional<TomlNode> parseToml(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
    const std::string plain = replaceNoBreakSpaces(text, " ");
    const TomlLimitScanner prescan{plain};
    if (!prescan.limitError.empty()) {
        diagnostics.error({file, prescan.position.first, prescan.position.second}, prescan.limitError);
        return std::nullopt;
    }
    const TomlConverter converter{file, prescan};
    try {
        return converter.convert(toml::parse(plain));
    } catch (const toml::parse_error& error) {
        diagnostics.error(converter.toSource(error.source()), formatTomlParseError(error));
        return std::nullopt;
    }
}

std::optional<TomlNode> parseVersionedToml(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
    auto document = parseToml(text, file, diagnostics);
    if (!document || !checkFormatVersion(*document, diagnostics)) return std::nullopt;
    return document;
}

std::optional<TomlNode> readVersionedTomlFile(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto text = readText(file, diagnostics);
    return text ? parseVersionedToml(*text, file.string(), diagnostics) : std::nullopt;
}

} // namespace ledgehound
