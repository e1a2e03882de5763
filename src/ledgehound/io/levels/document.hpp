#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/core/vec2.hpp>
#include <ledgehound/io/limits.hpp>

#include <filesystem>
#include <memory>
#include <stdexcept>

namespace ledgehound::levels {

/// Ends the reading of a level.
struct Refusal : std::runtime_error {
    Refusal(Source where, const std::string& cause) : runtime_error(cause), source(std::move(where)) {}
    Source source;
};

struct File {
    std::filesystem::path path;
    std::string text;

    /// How far its lines have been counted. Places are mostly asked for in order, and may be many.
    struct Bookmark {
        std::size_t offset = 0;
        int line = 1;
        int column = 1;
    };
    mutable Bookmark counted{};
};

/// A JSON value, or an XML element in the shape of Tiled's JSON. Whatever is missing reads as empty.
struct Value {
    std::string key;
    /// A string, a boolean or a number, as it was written.
    std::string text;
    /// An object's members, or an array's items other than numbers.
    std::vector<Value> items;
    std::vector<double> numbers;
    std::shared_ptr<const File> file;
    std::size_t offset = 0;

    /// False for a missing value, and for null.
    bool exists() const { return file != nullptr; }
    const Value& operator[](std::string_view name) const;
    double number(double otherwise = 0) const;
    /// JSON writes true, and XML 1.
    bool flag(bool otherwise = false) const { return text.empty() ? otherwise : text != "false" && text != "0"; }
    /// Refuses a number outside these limits.
    int whole(int least, int most, int otherwise = 0) const;
    /// Two members, or the first two numbers of an array.
    Vec2 pair(std::string_view x, std::string_view y) const { return {(*this)[x].number(), (*this)[y].number()}; }
    Vec2 pair() const;
    /// Its text as a path from the file that it is in.
    std::filesystem::path path() const;

    /// Its place in its file, without its content.
    Value place() const { return {.file = file, .offset = offset}; }
    Source source() const;
    [[noreturn]] void refuse(const std::string& cause) const;
};

inline constexpr std::size_t deepestNesting = limits::levelNesting;

/// Reads JSON or XML, whichever the file really holds. `from` is the value that named it, if one did.
Value readDocument(const std::filesystem::path& path, const Value* from = nullptr);

Value parseJson(const std::shared_ptr<const File>& file);
Value parseXml(const std::shared_ptr<const File>& file);

} // namespace ledgehound::levels
