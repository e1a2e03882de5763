#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/toml/text_lines.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/io/toml/toml_editor.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <fmt/format.h>

#include <span>

namespace ledgehound::editing {
namespace {

constexpr auto npos = std::string_view::npos;

bool isHeader(const TomlElement& element) { return element.kind == TomlElement::Kind::Header; }
bool isListHeader(const TomlElement& element) {
    return isHeader(element) && std::holds_alternative<std::size_t>(element.path.steps.back());
}
bool isComment(std::string_view line) { return trimBlanks(line).starts_with('#'); }

template <class Test> const TomlElement* findFirstElement(const std::vector<TomlElement>& elements, Test test) {
    const auto found = std::ranges::find_if(elements, test);
    return found == elements.end() ? nullptr : &*found;
}

template <class Test> const TomlElement* findLastElement(const std::vector<TomlElement>& elements, Test test) {
    const auto found = std::find_if(elements.rbegin(), elements.rend(), test);
    return found == elements.rend() ? nullptr : &*found;
}

/// The keys of a path from this step on, with dots between them.
std::string formatDottedKey(const KeyPath& path, std::size_t from = 0) {
    std::vector<std::string> keys;
    for (const KeyPathStep& step : std::span{path.steps}.subspan(from))
        if (const auto* const key = std::get_if<std::string>(&step)) keys.push_back(formatTomlKey(*key));
    return fmt::to_string(fmt::join(keys, "."));
}

std::optional<std::string> parseTomlString(std::string_view value) {
    Diagnostics ignored;
    const auto document = parseToml(fmt::format("value = {}", value), {}, ignored);
    const auto* const text = document ? document->find("value")->as<TomlNode::Text>() : nullptr;
    return text ? std::optional{text->text} : std::nullopt;
}

/// With the old value's decimal point or single quotes.
std::string matchValueStyle(std::string_view old, std::string_view value) {
    if (const auto number = parseNumber(value)) {
        if (parseNumber(old) == number) return std::string{old};
        const bool needsPoint = parseNumber(old) && old.find('.') != npos && value.find_first_of(".e") == npos;
        return fmt::format("{}{}", value, needsPoint ? ".0" : "");
    }
    const auto text = parseTomlString(value);
    if (text && text == parseTomlString(old)) return std::string{old};
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '\''; };
    if (text && old.starts_with('\'') && std::ranges::all_of(*text, isPlain)) return fmt::format("'{}'", *text);
    return std::string{value};
}

std::vector<std::string> splitArrayItems(std::string_view array) {
    const std::string text = fmt::format("array = {}", array);
    std::vector<std::string> items;
    for (const TomlElement& element : scanTomlLayout(text))
        if (element.path.size() == 2) items.push_back(text.substr(element.begin, element.end - element.begin));
    return items;
}

/// Where a line begins, with the comment that is directly above it. One that trails other lines is theirs.
std::size_t lineBeginIncludingComment(std::string_view text, std::size_t at) {
    std::size_t begin = lineBegin(text, at);
    while (begin > 0 && isComment(lineAt(text, begin - 1))) begin = lineBegin(text, begin - 1);
    return begin > 0 && trimBlanks(lineAt(text, begin - 1)).empty() ? begin : lineBegin(text, at);
}

} // namespace

const TomlElement* TomlEditor::find(const KeyPath& path) const {
    return findFirstElement(elements_, [&](const TomlElement& element) { return element.path == path; });
}

std::string_view TomlEditor::valueAt(const KeyPath& path) const {
    const TomlElement* const element = find(path);
    return element ? std::string_view{scannedText_}.substr(element->valueBegin, element->end - element->valueBegin)
                   : "";
}

std::optional<std::string> TomlEditor::stringAt(const KeyPath& path) const { return parseTomlString(valueAt(path)); }

bool TomlEditor::has(const KeyPath& path) const {
    return std::ranges::any_of(elements_, [&](const TomlElement& element) { return element.path.startsWith(path); });
}

std::size_t TomlEditor::itemCount(const KeyPath& list) const {
    return static_cast<std::size_t>(std::ranges::count_if(elements_, [&](const TomlElement& element) {
        return element.path.size() == list.size() + 1 && element.path.startsWith(list) &&
               element.kind != TomlElement::Kind::Pair;
    }));
}

void TomlEditor::rescanLayout() {
    scannedText_ = replaceNoBreakSpaces(text_.normalizedText(), std::string(noBreakSpace.size(), ' '));
    elements_ = scanTomlLayout(scannedText_);
}

void TomlEditor::replace(std::size_t begin, std::size_t end, std::string_view with) {
    text_.replace(begin, end, with);
    rescanLayout();
}

void TomlEditor::set(const KeyPath& path, std::string_view value) {
    if (!valueAt(path).empty()) return rewriteValue(*find(path), value);
    remove(path);
    add(path, value);
}

void TomlEditor::rewriteValue(const TomlElement& element, std::string_view value) {
    const KeyPath path = element.path;
    const std::string_view old = valueAt(path);
    if (!old.starts_with('[') || !value.starts_with('['))
        return replace(element.valueBegin, element.end, matchValueStyle(old, value));
    const std::vector<std::string> items = splitArrayItems(value);
    for (std::size_t count = itemCount(path); count > items.size(); --count) remove(path / (count - 1));
    for (std::size_t index = 0; index < items.size(); ++index)
        if (const TomlElement* const item = find(path / index))
            rewriteValue(*item, items[index]);
        else
            addInsideBrackets(*find(path), items[index]);
}

std::string TomlEditor::formatKeyValue(const KeyPath& path, const KeyPath& containerPath,
                                       std::string_view value) const {
    const TomlElement* const model =
        findLastElement(elements_, [](const TomlElement& element) { return element.kind == TomlElement::Kind::Pair; });
    const bool tight = model && model->valueBegin == model->keyEnd + 1;
    return fmt::format("{}{}{}", formatDottedKey(path, containerPath.size()), tight ? "=" : " = ", value);
}

const TomlElement* TomlEditor::findEnclosingBrackets(const KeyPath& path) const {
    return findLastElement(
        elements_, [&](const TomlElement& element) { return !isHeader(element) && path.startsWith(element.path); });
}

const TomlElement* TomlEditor::findLastChild(const KeyPath& containerPath) const {
    return findLastElement(elements_, [&](const TomlElement& element) {
        return !isHeader(element) && element.containerPath == containerPath;
    });
}

void TomlEditor::add(const KeyPath& path, std::string_view value) {
    if (const TomlElement* const table = findEnclosingBrackets(path))
        return addInsideBrackets(*table, formatKeyValue(path, table->path, value));
    const std::string& text = scannedText_;
    const KeyPath table = path.parent();
    // The last key of the table, be it under a header or dotted.
    const TomlElement* const sibling = findLastElement(elements_, [&](const TomlElement& element) {
        return !isHeader(element) && !element.inBrackets && table.startsWith(element.containerPath) &&
               element.path.startsWith(table);
    });
    if (const TomlElement* const above = sibling ? sibling : find(table))
        return insert(lineEnd(text, above->end),
                      fmt::format("\n{}{}", indentAt(text, above->begin),
                                  formatKeyValue(path, sibling ? sibling->containerPath : table, value)));
    if (table.size() == 0) {
        const std::size_t opening = findContentEndBeforeHeader(findFirstElement(elements_, isHeader));
        const std::string pair = formatKeyValue(path, table, value);
        return insert(opening, opening == 0 ? pair + '\n' : '\n' + pair);
    }
    addHeader(findContentEndBeforeHeader(findFirstElement(elements_, isListHeader)),
              fmt::format("[{}]", formatDottedKey(table)));
    if (find(table)) add(path, value);
}

void TomlEditor::addInsideBrackets(const TomlElement& brackets, std::string_view entry) {
    const std::string& text = scannedText_;
    const TomlElement* const last = findLastChild(brackets.path);
    if (!last && text[brackets.valueBegin] == '[') return insert(brackets.valueBegin + 1, entry);
    if (!last) return replace(brackets.valueBegin, brackets.end, fmt::format("{{ {} }}", entry));
    const std::size_t end = lineEnd(text, last->end);
    if (!beginsLine(text, last->begin) || brackets.end <= end) return insert(last->end, fmt::format(", {}", entry));
    const std::size_t lastEnd = last->end;
    const bool hasComma = trimBlanks(std::string_view{text}.substr(lastEnd)).starts_with(',');
    insert(end, fmt::format("\n{}{}{}", indentAt(text, last->begin), entry, hasComma ? "," : ""));
    if (!hasComma) insert(lastEnd, ",");
}

void TomlEditor::addHeader(std::size_t after, std::string_view header) {
    const std::string& text = scannedText_;
    const bool crowded = after + 1 < text.size() && text[after + 1] != '\n';
    if (after == 0)
        insert(0, fmt::format("{}\n{}", header, crowded ? "\n" : ""));
    else
        insert(after, fmt::format("\n\n{}{}", header, crowded ? "\n" : ""));
}

std::size_t TomlEditor::findContentEndBeforeHeader(const TomlElement* header) const {
    const std::string_view text = scannedText_;
    const std::size_t limit = header ? lineBeginIncludingComment(text, header->begin) : text.size();
    const std::size_t last = text.substr(0, limit).find_last_not_of(" \t\n");
    return last == npos ? 0 : lineEnd(text, last);
}

std::size_t TomlEditor::findBlockEndOffset(const KeyPath& path) const {
    const std::string& text = scannedText_;
    const TomlElement* const last = findLastElement(
        elements_, [&](const TomlElement& element) { return !element.inBrackets && element.path.startsWith(path); });
    std::size_t end = lineEnd(text, last->end);
    while (end < text.size() && isComment(lineAt(text, end + 1))) end = lineEnd(text, end + 1);
    return end;
}

KeyPath TomlEditor::appendTable(const KeyPath& list) {
    const std::size_t count = itemCount(list);
    if (findEnclosingBrackets(list)) {
        if (!find(list)) add(list, "[]");
        addInsideBrackets(*find(list), "{}");
    } else {
        // The first table of a list within a list's item must come before the next item.
        const bool isWithinItem = list.size() > 1 && std::holds_alternative<std::size_t>(list.parent().steps.back());
        addHeader(count > 0      ? findBlockEndOffset(list)
                  : isWithinItem ? findBlockEndOffset(list.parent())
                                 : findContentEndBeforeHeader(nullptr),
                  fmt::format("[[{}]]", formatDottedKey(list)));
    }
    return list / count;
}

void TomlEditor::remove(const KeyPath& path) {
    std::vector<std::size_t> begins;
    for (const TomlElement& element : elements_)
        if (element.path.startsWith(path) && (isHeader(element) || !element.containerPath.startsWith(path)))
            begins.push_back(element.begin);
    // From the last, so that the others stay where they are and keep their paths.
    for (auto begin = begins.rbegin(); begin != begins.rend(); ++begin) {
        const TomlElement& element = *std::ranges::find(elements_, *begin, &TomlElement::begin);
        element.inBrackets ? removeFromBrackets(element) : removeLines(element);
    }
}

void TomlEditor::removeLines(const TomlElement& element) {
    const std::string& text = scannedText_;
    const TomlElement* const last = isHeader(element) ? findLastChild(element.path) : nullptr;
    const std::size_t end = lineEnd(text, last ? last->end : element.end);
    std::size_t begin =
        isHeader(element) ? lineBeginIncludingComment(text, element.begin) : lineBegin(text, element.begin);
    if (isHeader(element) && begin > 1 && text[begin - 2] == '\n') --begin;
    if (end == text.size() && begin > 0) return replace(begin - 1, end, "");
    replace(begin, std::min(text.size(), end + 1), "");
}

void TomlEditor::removeFromBrackets(const TomlElement& element) {
    const std::string& text = scannedText_;
    const auto pastBlanks = [&](std::size_t at) { return text.find_first_not_of(" \t", at); };
    std::size_t next = element.end;
    while (std::string_view{" \t\n#"}.find(text[next]) != npos) next = findTomlTokenEnd(text, next);
    const bool hasComma = text[next] == ',';
    const std::size_t end = pastBlanks(hasComma ? next + 1 : element.end);
    if (beginsLine(text, element.begin) && (text[end] == '\n' || text[end] == '#'))
        return replace(lineBegin(text, element.begin), lineEnd(text, end) + 1, "");
    if (hasComma) return replace(element.begin, end, "");
    // The last takes the comma before it, which an inline table may not end with.
    const std::size_t before = text.find_last_not_of(" \t", element.begin - 1);
    replace(text[before] == ',' ? before : element.begin, element.end, "");
}

} // namespace ledgehound::editing
