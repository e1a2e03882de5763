#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/io/toml/toml_layout.hpp>

namespace ledgehound::editing {
namespace {

std::string unquoteKey(std::string_view written) {
    if (!written.starts_with('"') && !written.starts_with('\'')) return std::string{written};
    Diagnostics ignored;
    const auto document = parseToml(std::string{written} + " = 0", {}, ignored);
    return document ? document->as<TomlNode::Members>()->front().key : std::string{written};
}

class TomlLayoutScanner {
public:
    explicit TomlLayoutScanner(std::string_view text) : text_(text) {}

    std::vector<TomlElement> scan() && {
        KeyPath section;
        while (skipSeparators())
            if (text_[at_] == '[')
                section = scanHeader();
            else
                scanKeyValue(section, false);
        return std::move(elements_);
    }

private:
    bool nextIsOneOf(std::string_view characters) const {
        return at_ < text_.size() && characters.find(text_[at_]) != std::string_view::npos;
    }

    void skipToken() { at_ = at_ < text_.size() ? std::min(text_.size(), findTomlTokenEnd(text_, at_)) : at_; }

    /// False at the end of the text.
    bool skipSeparators() {
        while (nextIsOneOf(" \t\n,#")) skipToken();
        return at_ < text_.size();
    }

    /// Without the blanks around it.
    std::string_view readUntil(std::string_view stops) {
        const std::size_t begin = at_;
        while (at_ < text_.size() && !nextIsOneOf(stops)) skipToken();
        return trimBlanks(text_.substr(begin, at_ - begin));
    }

    std::size_t endOffset(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data()) + part.size();
    }

    std::size_t countListItemsSoFar(const KeyPath& list) const {
        for (auto element = elements_.rbegin(); element != elements_.rend(); ++element)
            if (element->kind == TomlElement::Kind::Header && element->path.size() > list.size() &&
                element->path.startsWith(list)) {
                const auto* const index = std::get_if<std::size_t>(&element->path.steps[list.size()]);
                return index ? *index + 1 : 0;
            }
        return 0;
    }

    KeyPath scanHeader() {
        TomlElement element{.kind = TomlElement::Kind::Header, .begin = at_};
        const bool ofList = text_.substr(at_).starts_with("[[");
        if (ofList) skipToken();
        do {
            skipToken();
            element.path = element.path / unquoteKey(readUntil(".]"));
            // On the way, a list stands for its latest item.
            if (const std::size_t items = countListItemsSoFar(element.path); items > 0 && nextIsOneOf("."))
                element.path = element.path / (items - 1);
        } while (nextIsOneOf("."));
        if (ofList) element.path = element.path / countListItemsSoFar(element.path);
        while (nextIsOneOf("]")) skipToken();
        element.keyEnd = element.valueBegin = element.end = at_;
        return elements_.emplace_back(std::move(element)).path;
    }

    void scanKeyValue(const KeyPath& containerPath, bool inBrackets) {
        TomlElement element{
            .path = containerPath, .containerPath = containerPath, .inBrackets = inBrackets, .begin = at_};
        for (bool more = true; more; skipToken()) {
            const std::string_view key = readUntil(".=");
            element.path = element.path / unquoteKey(key);
            element.keyEnd = endOffset(key);
            more = nextIsOneOf(".");
        }
        skipSeparators();
        scanValue(std::move(element));
    }

    void scanValue(TomlElement element) {
        const KeyPath path = element.path;
        const std::size_t index = elements_.size();
        element.valueBegin = at_;
        elements_.push_back(std::move(element));
        if (!nextIsOneOf("[{")) {
            elements_[index].end = endOffset(readUntil(",]}#\n"));
            return;
        }
        const bool isArray = nextIsOneOf("[");
        skipToken();
        for (std::size_t count = 0; skipSeparators() && !nextIsOneOf("]}"); ++count)
            if (isArray)
                scanValue({TomlElement::Kind::Item, path / count, path, true, at_, at_});
            else
                scanKeyValue(path, true);
        skipToken();
        elements_[index].end = at_;
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::vector<TomlElement> elements_;
};

} // namespace

std::vector<TomlElement> scanTomlLayout(std::string_view text) { return TomlLayoutScanner{text}.scan(); }

} // namespace ledgehound::editing
