#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/text.hpp>

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// Copies toml++'s tree, so that no other file needs its headers.
struct Converter {
    const std::string& file;
    std::vector<std::string_view> lines;

    Source sourceOf(const toml::source_region& region) const {
        return {file, std::max(1, static_cast<int>(region.begin.line)),
                std::max(1, static_cast<int>(region.begin.column))};
    }

    std::string_view restOfLine(const Source& from) const {
        const auto line = static_cast<std::size_t>(from.line - 1);
        std::string_view rest = line < lines.size() ? lines[line] : "";
        for (int column = 1; column < from.column; ++column) rest.remove_prefix(firstCharacter(rest).size());
        return rest;
    }

    Node::Text textOf(const toml::value<std::string>& value) const {
        const Source quote = sourceOf(value.source());
        const std::string_view written = restOfLine(quote);
        if (!written.starts_with("'''") && !written.starts_with(R"(""")"))
            return {*value, {file, quote.line, quote.column + 1}};
        const std::string_view firstLine = written.substr(3);
        if (!trimmed(firstLine).empty()) return {*value, {file, quote.line, quote.column + 3}};
        // TOML drops a line end that follows the quotes. Blanks in between cannot be seen, so they go with it.
        return {value->substr(firstLine.empty() ? 0 : value->find('\n') + 1), {file, quote.line + 1, 1}};
    }

    Node::Members membersOf(const toml::table& table) const {
        Node::Members members;
        for (const auto& [key, node] : table)
            members.push_back({std::string{key.str()}, sourceOf(key.source()), convert(node)});
        std::ranges::sort(members, {}, [](const Member& member) {
            return std::pair{member.keySource.line, member.keySource.column};
        });
        return members;
    }

    Node convert(const toml::node& node) const {
        const Source source = sourceOf(node.source());
        if (const auto* const flag = node.as_boolean()) return {flag->get(), source};
        if (const auto* const whole = node.as_integer()) return {static_cast<double>(whole->get()), source};
        if (const auto* const number = node.as_floating_point()) return {number->get(), source};
        if (const auto* const text = node.as_string()) return {textOf(*text), source};
        if (const auto* const table = node.as_table()) return {membersOf(*table), source};
        if (!node.is_array()) return {Node::Date{}, source};
        Node::Array items;
        for (const toml::node& item : *node.as_array()) items.push_back(convert(item));
        return {std::move(items), source};
    }
};

/// toml++ limits how deeply values nest, but follows a dotted key until the stack runs out.
std::optional<int> lineOfEndlessKey(std::string_view text) {
    constexpr int mostDots = 32;
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); at = endOfToken(text, at)) {
        if (text[at] == '\n' || text[at] == ',' || text[at] == '=') dots = 0;
        const bool joinsParts = text[at] == '.' && !text.substr(at).starts_with("..");
        if (joinsParts && ++dots > mostDots) return static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1;
    }
    return std::nullopt;
}

std::string causeOf(const toml::parse_error& error) {
    std::string cause{error.description()};
    if (cause.starts_with("Error")) cause.replace(0, 5, "bad TOML");
    if (cause.find("escape sequence") != std::string::npos) cause += "; text between ''' and ''' needs no escapes";
    return cause;
}

bool checkFormat(const Node& document, Diagnostics& diagnostics) {
    const Node* const format = document.find("format");
    if (!format) return true;
    const auto* const version = format->as<double>();
    if (version && *version == fileFormat) return true;
    diagnostics.error(format->source, version && *version > fileFormat
                                          ? fmt::format("format {} is newer than this program, which reads format {}",
                                                        *version, fileFormat)
                                          : fmt::format("format must be {}, not {}", fileFormat, format->summary()));
    return false;
}

} // namespace

std::size_t endOfToken(std::string_view text, std::size_t at) {
    const char first = text[at];
    if (first == '#') return text.find('\n', at);
    if (first != '"' && first != '\'') return at + 1;
    std::string quotes(3, first);
    if (!text.substr(at).starts_with(quotes)) quotes.resize(1);
    for (at += quotes.size(); at < text.size() && !text.substr(at).starts_with(quotes); ++at)
        if (first == '"' && text[at] == '\\') ++at;
    return text.find_first_not_of(first, at);
}

const Node* Node::find(std::string_view key) const {
    const auto* const members = as<Members>();
    if (!members) return nullptr;
    const auto found = std::ranges::find(*members, key, &Member::key);
    return found == members->end() ? nullptr : &found->node;
}

std::string Node::summary() const {
    return std::visit(Overloaded{[](bool flag) { return fmt::to_string(flag); },
                                 [](double number) { return fmt::to_string(number); },
                                 [](const Text& text) { return fmt::format("the text {:?}", text.text); },
                                 [](const Date&) { return std::string{"a date or a time"}; },
                                 [](const Array& items) { return fmt::format("a list of {}", items.size()); },
                                 [](const Members&) { return std::string{"a table"}; }},
                      value);
}

std::optional<Node> parseToml(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
    if (const auto line = lineOfEndlessKey(text)) {
        diagnostics.error({file, *line}, "bad TOML: this key has too many dotted parts");
        return std::nullopt;
    }
    const Converter converter{file, linesOf(text)};
    try {
        return converter.convert(toml::parse(text));
    } catch (const toml::parse_error& error) {
        diagnostics.error(converter.sourceOf(error.source()), causeOf(error));
        return std::nullopt;
    }
}

std::optional<Node> parseDocument(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
    auto document = parseToml(text, file, diagnostics);
    if (!document || !checkFormat(*document, diagnostics)) return std::nullopt;
    return document;
}

std::optional<Node> readDocument(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto text = readText(file, diagnostics);
    return text ? parseDocument(*text, file.string(), diagnostics) : std::nullopt;
}

} // namespace ledgehound
