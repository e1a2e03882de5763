#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>
#include <optional>
#include <variant>

/// A parsed TOML file, as plain values that know where they were written.
namespace ledgehound {

/// The version of the files that this program reads.
inline constexpr int fileFormatVersion = 1;

struct TomlMember;

struct TomlNode {
    struct Text {
        std::string text;
        /// Where its first character is, past the quotes.
        SourceLocation start;
    };
    /// No key accepts a date, so its value is not kept.
    struct Date {};
    using Array = std::vector<TomlNode>;
    /// In the order of the file.
    using Members = std::vector<TomlMember>;

    std::variant<bool, double, Text, Date, Array, Members> value;
    SourceLocation source;

    /// Null if it is another kind of value.
    template <class Kind> const Kind* as() const { return std::get_if<Kind>(&value); }
    /// Null if it is not a table, or has no such key.
    const TomlNode* find(std::string_view key) const;
    /// As an error quotes it: "2.5", "the text \"fast\"", "a table".
    std::string describeForError() const;
};

struct TomlMember {
    std::string key;
    SourceLocation keySource;
    TomlNode node;
};

/// `text` must be normalized. The result is a table.
std::optional<TomlNode> parseToml(std::string_view text, const std::string& file, Diagnostics& diagnostics);

/// Past the comment, the string or the single character of TOML that begins at `at`. It may be `npos` at the end.
std::size_t findTomlTokenEnd(std::string_view text, std::size_t at);

/// With `blank` for each no-break space that is in neither a string nor a comment.
std::string replaceNoBreakSpaces(std::string_view toml, std::string_view blank);

/// These also refuse a file whose `format` is newer than this program's.
std::optional<TomlNode> parseVersionedToml(std::string_view text, const std::string& file, Diagnostics& diagnostics);
std::optional<TomlNode> readVersionedTomlFile(const std::filesystem::path& file, Diagnostics& diagnostics);

} // namespace ledgehound
