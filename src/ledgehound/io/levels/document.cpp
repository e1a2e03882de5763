#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/levels/document.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound::levels {
namespace {

/// Wide enough for a tile id with its flip bits.
constexpr double largest = 5e9;

} // namespace

const Value& Value::operator[](std::string_view name) const {
    static const Value missing;
    const auto found = std::ranges::find(items, name, &Value::key);
    return found == items.end() ? missing : *found;
}

double Value::number(double otherwise) const {
    if (text.empty()) return otherwise;
    const auto parsed = parseNumber(text);
    if (!parsed || std::abs(*parsed) > largest) refuse(fmt::format("{} must be a number, not '{:.40}'", key, text));
    return *parsed;
}

Vec2 Value::pair() const {
    if (numbers.size() < 2) return {};
    if (std::max(std::abs(numbers[0]), std::abs(numbers[1])) > largest)
        refuse(fmt::format("{} is too far away: {},{}", key, numbers[0], numbers[1]));
    return {numbers[0], numbers[1]};
}

int Value::whole(int least, int most, int otherwise) const {
    if (text.empty()) return otherwise;
    const double value = number();
    if (value < least || value > most) refuse(fmt::format("{} must be from {} to {}, not {}", key, least, most, text));
    return static_cast<int>(value);
}

std::filesystem::path Value::path() const {
    std::u8string name{text.begin(), text.end()};
    std::ranges::replace(name, u8'\\', u8'/');
    return file ? (file->path.parent_path() / name).lexically_normal() : std::filesystem::path{};
}

Source Value::source() const {
    if (!file) return {};
    File::Bookmark& mark = file->counted;
    if (offset < mark.offset) mark = {};
    for (; mark.offset < std::min(offset, file->text.size()); ++mark.offset) {
        const auto byte = static_cast<unsigned char>(file->text[mark.offset]);
        const bool continuesCharacter = (byte & 0xC0U) == 0x80U;
        if (byte == '\n')
            mark = {mark.offset, mark.line + 1, 1};
        else if (!continuesCharacter)
            ++mark.column;
    }
    return {file->path.string(), mark.line, mark.column};
}

void Value::refuse(const std::string& cause) const { throw Refusal{source(), cause}; }

Value readDocument(const std::filesystem::path& path, const Value* from) {
    if (from && !isPresent(path)) from->refuse(fmt::format("it needs '{}', which is missing", path.string()));
    Diagnostics diagnostics;
    const bool endless = limits::refusesPipeOrDevice(path, from ? from->source() : Source{path.string()}, diagnostics);
    auto text = endless ? std::nullopt : readText(path, diagnostics);
    if (!text) throw Refusal{diagnostics.all().front().source, diagnostics.all().front().cause};
    const auto file = std::make_shared<const File>(File{path, std::move(*text)});
    const std::size_t first = file->text.find_first_not_of(" \t\n");
    if (first != std::string::npos && file->text[first] == '<') return parseXml(file);
    if (first != std::string::npos && file->text[first] == '{') return parseJson(file);
    throw Refusal{{path.string()}, "this is neither XML nor JSON, so it is not from Tiled or LDtk"};
}

} // namespace ledgehound::levels
