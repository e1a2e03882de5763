#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/core/vec2.hpp>
#include <ledgehound/io/limits.hpp>

#include <filesystem>
#include <memory>
#include <stdexcept>

namespace ledgehound::levels {

/// Thrown to stop reading a level.
struct ImportError : std::runtime_error {
    ImportError(SourceLocation where, const std::string& cause) : runtime_error(cause), source(std::move(where)) {}
    SourceLocation source;
};

struct SourceFile {
    std::filesystem::path path;
    std::string text;

    /// How far its lines have been counted. Places are mostly asked for in order, and may be many.
    struct LineCountCache {
        std::size_t offset = 0;
        int line = 1;
        int column = 1;
    };
    mutable LineCountCache lineCountCache{};
};

/// A JSON value, or an XML element in the shape of Tiled's JSON. Whatever is missing reads as empty.
struct JsonNode {
    std::string key;
    /// A string, a boolean or a number, as it was written.
    std::string text;
    /// An object's members, or an array's items other than numbers.
    std::vector<JsonNode> items;
    std::vector<double> numbers;
    std::shared_ptr<const SourceFile> file;
    std::size_t offset = 0;

    /// False for a missing value, and for null.
    bool exists() const { return file != nullptr; }
    const JsonNode& operator[](std::string_view name) const;
    double asNumber(double fallback = 0) const;
    /// JSON writes true, and XML 1.
    bool asBool(bool fallback = false) const { return text.empty() ? fallback : text != "false" && text != "0"; }
    /// Refuses a number outside these limits.
    int asInt(int least, int most, int fallback = 0) const;
    /// Two members, or the first two numbers of an array.
    Vec2 asVec2(std::string_view x, std::string_view y) const { return {(*this)[x].asNumber(), (*this)[y].asNumber()}; }
    Vec2 asVec2() const;
    /// Its text as a path from the file that it is in.
    std::filesystem::path path() const;

    /// Its place in its file, without its content.
    JsonNode copyLocationOnly() const { return {.file = file, .offset = offset}; }
    SourceLocation source() const;
    [[noreturn]] void throwError(const std::string& cause) const;
};

inline constexpr std::size_t maxJsonNestingDepth = limits::maxLevelNesting;

/// Reads JSON or XML, whichever the file really holds. `from` is the value that named it, if one did.
JsonNode readJsonOrXml(const std::filesystem::path& path, const JsonNode* from = nullptr);

JsonNode parseJson(const std::shared_ptr<const SourceFile>& file);
JsonNode parseXml(const std::shared_ptr<const SourceFile>& file);

} // namespace ledgehound::levels
