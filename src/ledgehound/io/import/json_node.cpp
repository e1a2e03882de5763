#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/import/json_node.hpp>
#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound::levels {
namespace {

/// Wide enough for a tile id with its flip bits.
constexpr double maxAbsoluteNumber = 5e9;

} // namespace

const JsonNode& JsonNode::operator[](std::string_view name) const {
    static const JsonNode missing;
    const auto found = std::ranges::find(items, name, &JsonNode::key);
    return found == items.end() ? missing : *found;
}

double JsonNode::asNumber(double fallback) const {
    if (text.empty()) return fallback;
    const auto parsed = parseNumber(text);
    if (!parsed || std::abs(*parsed) > maxAbsoluteNumber)
        throwError(fmt::format("{} must be a number, not '{:.40}'", key, text));
    return *parsed;
}

Vec2 JsonNode::asVec2() const {
    if (numbers.size() < 2) return {};
    if (std::max(std::abs(numbers[0]), std::abs(numbers[1])) > maxAbsoluteNumber)
        throwError(fmt::format("{} is too far away: {},{}", key, numbers[0], numbers[1]));
    return {numbers[0], numbers[1]};
}

int JsonNode::asInt(int least, int most, int fallback) const {
    if (text.empty()) return fallback;
    const double value = asNumber();
    if (value < least || value > most)
        throwError(fmt::format("{} must be from {} to {}, not {}", key, least, most, text));
    return static_cast<int>(value);
}

std::filesystem::path JsonNode::path() const {
    std::u8string name{text.begin(), text.end()};
    std::ranges::replace(name, u8'\\', u8'/');
    return file ? (file->path.parent_path() / name).lexically_normal() : std::filesystem::path{};
}

SourceLocation JsonNode::source() const {
    if (!file) return {};
    SourceFile::LineCountCache& mark = file->lineCountCache;
    if (offset < mark.offset) mark = {};
    const std::size_t end = std::min(offset, file->text.size());
    advanceLineAndColumn(std::string_view{file->text}.substr(mark.offset, end - mark.offset), mark.line, mark.column);
    mark.offset = end;
    return {file->path.string(), mark.line, mark.column};
}

void JsonNode::throwError(const std::string& cause) const { throw ImportError{source(), cause}; }

JsonNode readJsonOrXml(const std::filesystem::path& path, const JsonNode* from) {
    if (from && !pathExists(path)) from->throwError(fmt::format("it needs '{}', which is missing", path.string()));
    Diagnostics diagnostics;
    const bool endless =
        limits::reportIfPipeOrDevice(path, from ? from->source() : SourceLocation{path.string()}, diagnostics);
    auto text = endless ? std::nullopt : readText(path, diagnostics);
    if (!text) throw ImportError{diagnostics.all().front().source, diagnostics.all().front().cause};
    const auto file = std::make_shared<const SourceFile>(SourceFile{path, std::move(*text)});
    const std::size_t first = file->text.find_first_not_of(" \t\n");
    if (first != std::string::npos && file->text[first] == '<') return parseXml(file);
    if (first != std::string::npos && file->text[first] == '{') return parseJson(file);
    throw ImportError{{path.string()}, "this is neither XML nor JSON, so it is not from Tiled or LDtk"};
}

} // namespace ledgehound::levels
