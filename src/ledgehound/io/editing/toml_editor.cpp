#include <ledgehound/io/document.hpp>
#include <ledgehound/io/editing/lines.hpp>
#include <ledgehound/io/editing/toml_editor.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

#include <span>

namespace ledgehound::editing {
namespace {

constexpr auto npos = std::string_view::npos;

bool isHeader(const Spot& spot) { return spot.kind == Spot::Kind::Header; }
bool isListHeader(const Spot& spot) {
    return isHeader(spot) && std::holds_alternative<std::size_t>(spot.path.steps.back());
}
bool isComment(std::string_view line) { return trimmed(line).starts_with('#'); }

template <class Test> const Spot* firstOf(const std::vector<Spot>& spots, Test test) {
    const auto found = std::ranges::find_if(spots, test);
    return found == spots.end() ? nullptr : &*found;
}

template <class Test> const Spot* lastOf(const std::vector<Spot>& spots, Test test) {
    const auto found = std::find_if(spots.rbegin(), spots.rend(), test);
    return found == spots.rend() ? nullptr : &*found;
}

/// The keys of a path from this step on, with dots between them.
std::string dotted(const KeyPath& path, std::size_t from = 0) {
    std::vector<std::string> keys;
    for (const Step& step : std::span{path.steps}.subspan(from))
        if (const auto* const key = std::get_if<std::string>(&step)) keys.push_back(tomlKey(*key));
    return fmt::to_string(fmt::join(keys, "."));
}

std::optional<std::string> stringIn(std::string_view value) {
    Diagnostics ignored;
    const auto document = parseToml(fmt::format("value = {}", value), {}, ignored);
    const auto* const text = document ? document->find("value")->as<Node::Text>() : nullptr;
    return text ? std::optional{text->text} : std::nullopt;
}

/// With the old value's decimal point or single quotes.
std::string styledLike(std::string_view old, std::string_view value) {
    if (const auto number = parseNumber(value)) {
        if (parseNumber(old) == number) return std::string{old};
        const bool needsPoint = parseNumber(old) && old.find('.') != npos && value.find_first_of(".e") == npos;
        return fmt::format("{}{}", value, needsPoint ? ".0" : "");
    }
    const auto text = stringIn(value);
    if (text && text == stringIn(old)) return std::string{old};
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '\''; };
    if (text && old.starts_with('\'') && std::ranges::all_of(*text, isPlain)) return fmt::format("'{}'", *text);
    return std::string{value};
}

std::vector<std::string> itemsOf(std::string_view array) {
    const std::string text = fmt::format("array = {}", array);
    std::vector<std::string> items;
    for (const Spot& spot : layoutOf(text))
        if (spot.path.size() == 2) items.push_back(text.substr(spot.begin, spot.end - spot.begin));
    return items;
}

/// Where a line begins, with the comment that is directly above it. One that trails other lines is theirs.
std::size_t beginWithComment(std::string_view text, std::size_t at) {
    std::size_t begin = lineBegin(text, at);
    while (begin > 0 && isComment(lineAt(text, begin - 1))) begin = lineBegin(text, begin - 1);
    return begin > 0 && trimmed(lineAt(text, begin - 1)).empty() ? begin : lineBegin(text, at);
}

} // namespace

const Spot* TomlEditor::find(const KeyPath& path) const {
    return firstOf(spots_, [&](const Spot& spot) { return spot.path == path; });
}

std::string_view TomlEditor::valueAt(const KeyPath& path) const {
    const Spot* const spot = find(path);
    return spot ? std::string_view{plain_}.substr(spot->valueBegin, spot->end - spot->valueBegin) : "";
}

std::optional<std::string> TomlEditor::stringAt(const KeyPath& path) const { return stringIn(valueAt(path)); }

bool TomlEditor::has(const KeyPath& path) const {
    return std::ranges::any_of(spots_, [&](const Spot& spot) { return spot.path.startsWith(path); });
}

std::size_t TomlEditor::itemCount(const KeyPath& list) const {
    return static_cast<std::size_t>(std::ranges::count_if(spots_, [&](const Spot& spot) {
        return spot.path.size() == list.size() + 1 && spot.path.startsWith(list) && spot.kind != Spot::Kind::Pair;
    }));
}

void TomlEditor::scan() {
    plain_ = withPlainBlanks(text_.clean(), std::string(noBreakSpace.size(), ' '));
    spots_ = layoutOf(plain_);
}

void TomlEditor::replace(std::size_t begin, std::size_t end, std::string_view with) {
    text_.replace(begin, end, with);
    scan();
}

void TomlEditor::set(const KeyPath& path, std::string_view value) {
    if (!valueAt(path).empty()) return rewrite(*find(path), value);
    remove(path);
    add(path, value);
}

void TomlEditor::rewrite(const Spot& spot, std::string_view value) {
    const KeyPath path = spot.path;
    const std::string_view old = valueAt(path);
    if (!old.starts_with('[') || !value.starts_with('['))
        return replace(spot.valueBegin, spot.end, styledLike(old, value));
    const std::vector<std::string> items = itemsOf(value);
    for (std::size_t count = itemCount(path); count > items.size(); --count) remove(path / (count - 1));
    for (std::size_t index = 0; index < items.size(); ++index)
        if (const Spot* const item = find(path / index))
            rewrite(*item, items[index]);
        else
            addInside(*find(path), items[index]);
}

std::string TomlEditor::pairText(const KeyPath& path, const KeyPath& home, std::string_view value) const {
    const Spot* const model = lastOf(spots_, [](const Spot& spot) { return spot.kind == Spot::Kind::Pair; });
    const bool tight = model && model->valueBegin == model->keyEnd + 1;
    return fmt::format("{}{}{}", dotted(path, home.size()), tight ? "=" : " = ", value);
}

const Spot* TomlEditor::bracketsAround(const KeyPath& path) const {
    return lastOf(spots_, [&](const Spot& spot) { return !isHeader(spot) && path.startsWith(spot.path); });
}

const Spot* TomlEditor::lastIn(const KeyPath& home) const {
    return lastOf(spots_, [&](const Spot& spot) { return !isHeader(spot) && spot.home == home; });
}

void TomlEditor::add(const KeyPath& path, std::string_view value) {
    if (const Spot* const table = bracketsAround(path)) return addInside(*table, pairText(path, table->path, value));
    const std::string& text = plain_;
    const KeyPath table = path.parent();
    // The last key of the table, be it under a header or dotted.
    const Spot* const sibling = lastOf(spots_, [&](const Spot& spot) {
        return !isHeader(spot) && !spot.enclosed && table.startsWith(spot.home) && spot.path.startsWith(table);
    });
    if (const Spot* const above = sibling ? sibling : find(table))
        return insert(lineEnd(text, above->end), fmt::format("\n{}{}", indentAt(text, above->begin),
                                                             pairText(path, sibling ? sibling->home : table, value)));
    if (table.size() == 0) {
        const std::size_t opening = endBefore(firstOf(spots_, isHeader));
        const std::string pair = pairText(path, table, value);
        return insert(opening, opening == 0 ? pair + '\n' : '\n' + pair);
    }
    addHeader(endBefore(firstOf(spots_, isListHeader)), fmt::format("[{}]", dotted(table)));
    if (find(table)) add(path, value);
}

void TomlEditor::addInside(const Spot& brackets, std::string_view entry) {
    const std::string& text = plain_;
    const Spot* const last = lastIn(brackets.path);
    if (!last && text[brackets.valueBegin] == '[') return insert(brackets.valueBegin + 1, entry);
    if (!last) return replace(brackets.valueBegin, brackets.end, fmt::format("{{ {} }}", entry));
    const std::size_t end = lineEnd(text, last->end);
    if (!beginsLine(text, last->begin) || brackets.end <= end) return insert(last->end, fmt::format(", {}", entry));
    const std::size_t lastEnd = last->end;
    const bool hasComma = trimmed(std::string_view{text}.substr(lastEnd)).starts_with(',');
    insert(end, fmt::format("\n{}{}{}", indentAt(text, last->begin), entry, hasComma ? "," : ""));
    if (!hasComma) insert(lastEnd, ",");
}

void TomlEditor::addHeader(std::size_t after, std::string_view header) {
    const std::string& text = plain_;
    const bool crowded = after + 1 < text.size() && text[after + 1] != '\n';
    if (after == 0)
        insert(0, fmt::format("{}\n{}", header, crowded ? "\n" : ""));
    else
        insert(after, fmt::format("\n\n{}{}", header, crowded ? "\n" : ""));
}

std::size_t TomlEditor::endBefore(const Spot* header) const {
    const std::string_view text = plain_;
    const std::size_t limit = header ? beginWithComment(text, header->begin) : text.size();
    const std::size_t last = text.substr(0, limit).find_last_not_of(" \t\n");
    return last == npos ? 0 : lineEnd(text, last);
}

std::size_t TomlEditor::endOfBlock(const KeyPath& path) const {
    const std::string& text = plain_;
    const Spot* const last =
        lastOf(spots_, [&](const Spot& spot) { return !spot.enclosed && spot.path.startsWith(path); });
    std::size_t end = lineEnd(text, last->end);
    while (end < text.size() && isComment(lineAt(text, end + 1))) end = lineEnd(text, end + 1);
    return end;
}

KeyPath TomlEditor::appendTable(const KeyPath& list) {
    const std::size_t count = itemCount(list);
    if (bracketsAround(list)) {
        if (!find(list)) add(list, "[]");
        addInside(*find(list), "{}");
    } else {
        addHeader(count > 0 ? endOfBlock(list) : endBefore(nullptr), fmt::format("[[{}]]", dotted(list)));
    }
    return list / count;
}

void TomlEditor::remove(const KeyPath& path) {
    std::vector<std::size_t> begins;
    for (const Spot& spot : spots_)
        if (spot.path.startsWith(path) && (isHeader(spot) || !spot.home.startsWith(path))) begins.push_back(spot.begin);
    // From the last, so that the others stay where they are and keep their paths.
    for (auto begin = begins.rbegin(); begin != begins.rend(); ++begin) {
        const Spot& spot = *std::ranges::find(spots_, *begin, &Spot::begin);
        spot.enclosed ? cutEnclosed(spot) : cutLines(spot);
    }
}

void TomlEditor::cutLines(const Spot& spot) {
    const std::string& text = plain_;
    const Spot* const last = isHeader(spot) ? lastIn(spot.path) : nullptr;
    const std::size_t end = lineEnd(text, last ? last->end : spot.end);
    std::size_t begin = isHeader(spot) ? beginWithComment(text, spot.begin) : lineBegin(text, spot.begin);
    if (isHeader(spot) && begin > 1 && text[begin - 2] == '\n') --begin;
    if (end == text.size() && begin > 0) return replace(begin - 1, end, "");
    replace(begin, std::min(text.size(), end + 1), "");
}

void TomlEditor::cutEnclosed(const Spot& spot) {
    const std::string& text = plain_;
    const auto pastBlanks = [&](std::size_t at) { return text.find_first_not_of(" \t", at); };
    std::size_t next = spot.end;
    while (std::string_view{" \t\n#"}.find(text[next]) != npos) next = endOfToken(text, next);
    const bool hasComma = text[next] == ',';
    const std::size_t end = pastBlanks(hasComma ? next + 1 : spot.end);
    if (beginsLine(text, spot.begin) && (text[end] == '\n' || text[end] == '#'))
        return replace(lineBegin(text, spot.begin), lineEnd(text, end) + 1, "");
    if (hasComma) return replace(spot.begin, end, "");
    // The last takes the comma before it, which an inline table may not end with.
    const std::size_t before = text.find_last_not_of(" \t", spot.begin - 1);
    replace(text[before] == ',' ? before : spot.begin, spot.end, "");
}

} // namespace ledgehound::editing
