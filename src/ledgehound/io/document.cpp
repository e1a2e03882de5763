#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/text.hpp>

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace ledgehound {
namespace {

/// A line and a column, which counts characters.
using Place = std::pair<int, int>;

/// One pass over the text before toml++ has it, which would follow a dotted key until the stack ran out, and takes
/// any number of values.
class Preview {
public:
    explicit Preview(std::string_view text) {
        for (std::size_t at = 0; at < text.size();) {
            note(text.substr(at));
            if (!excess.empty()) return;
            const std::size_t end = std::min(endOfToken(text, at), text.size());
            for (; at < end; ++at) pass(text[at]);
        }
    }

    /// Why it is too much to parse, if it is; `place` is then where.
    std::string excess;
    Place place{1, 1};
    /// What follows each opening of three quotes.
    std::map<Place, std::string_view> longTexts;

private:
    void pass(char byte) {
        if (byte == '\n')
            place = {place.first + 1, 1};
        else if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80U)
            ++place.second;
    }

    void note(std::string_view rest) {
        if (rest.starts_with("'''") || rest.starts_with(R"(""")")) longTexts.emplace(place, rest.substr(3));
        switch (rest.front()) {
        case '.':
            if (rest.starts_with("..")) break;
            if (++dots_ <= limits::keyDots) break;
            excess = "bad TOML: this key has too many dotted parts";
            place.second = 1;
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
        if (depths_.back() > limits::tomlNesting)
            excess = fmt::format("it nests more than {} deep", limits::tomlNesting);
        if (values_ > limits::tomlValues) excess = fmt::format("it has more than {} values", limits::tomlValues);
    }

    int dots_ = 0;
    /// Those of the key whose value is due.
    int keyDots_ = 0;
    std::vector<int> depths_{0};
    std::size_t values_ = 0;
};

/// Copies toml++'s tree, so that no other file needs its headers.
struct Converter {
    const std::string& file;
    const Preview& preview;

    Source sourceOf(const toml::source_region& region) const {
        return {file, std::max(1, static_cast<int>(region.begin.line)),
                std::max(1, static_cast<int>(region.begin.column))};
    }

    Node::Text textOf(const toml::value<std::string>& value) const {
        const Source quote = sourceOf(value.source());
        const auto written = preview.longTexts.find({quote.line, quote.column});
        if (written == preview.longTexts.end()) return {*value, {file, quote.line, quote.column + 1}};
        const std::size_t blanks = written->second.find_first_not_of(" \t");
        if (written->second.at(blanks) != '\n') return {*value, {file, quote.line, quote.column + 3}};
        // TOML drops a line end that follows the quotes. Blanks in between cannot be seen, so they go with it.
        return {value->substr(blanks == 0 ? 0 : value->find('\n') + 1), {file, quote.line + 1, 1}};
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

std::string withPlainBlanks(std::string_view toml, std::string_view blank) {
    std::string plain;
    std::size_t copied = 0;
    const std::size_t last = toml.rfind(noBreakSpace);
    for (std::size_t at = 0; last != std::string_view::npos && at <= last; at = endOfToken(toml, at)) {
        if (!toml.substr(at).starts_with(noBreakSpace)) continue;
        plain.append(toml.substr(copied, at - copied)).append(blank);
        copied = at + noBreakSpace.size();
    }
    return plain.append(toml.substr(copied));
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
    const std::string plain = withPlainBlanks(text, " ");
    const Preview preview{plain};
    if (!preview.excess.empty()) {
        diagnostics.error({file, preview.place.first, preview.place.second}, preview.excess);
        return std::nullopt;
    }
    const Converter converter{file, preview};
    try {
        return converter.convert(toml::parse(plain));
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
