#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>
#include <optional>
#include <variant>

/// A parsed TOML file, as plain values that know where they were written.
namespace ledgehound {

/// The version of the files that this program reads.
inline constexpr int fileFormat = 1;

struct Member;

struct Node {
    struct Text {
        std::string text;
        /// Where its first character is, past the quotes.
        Source start;
    };
    /// No key takes one.
    struct Date {};
    using Array = std::vector<Node>;
    /// In the order of the file.
    using Members = std::vector<Member>;

    std::variant<bool, double, Text, Date, Array, Members> value;
    Source source;

    /// Null if it is another kind of value.
    template <class Kind> const Kind* as() const { return std::get_if<Kind>(&value); }
    /// Null if it is not a table, or has no such key.
    const Node* find(std::string_view key) const;
    /// As an error quotes it: "2.5", "the text \"fast\"", "a table".
    std::string summary() const;
};

struct Member {
    std::string key;
    Source keySource;
    Node node;
};

/// `text` must be clean. The result is a table.
std::optional<Node> parseToml(std::string_view text, const std::string& file, Diagnostics& diagnostics);

/// Past the comment, the string or the single character of TOML that begins at `at`. It may be `npos` at the end.
std::size_t endOfToken(std::string_view text, std::size_t at);

/// With `blank` for each no-break space that is in neither a string nor a comment.
std::string withPlainBlanks(std::string_view toml, std::string_view blank);

/// These also refuse a file whose `format` is newer than this program's.
std::optional<Node> parseDocument(std::string_view text, const std::string& file, Diagnostics& diagnostics);
std::optional<Node> readDocument(const std::filesystem::path& file, Diagnostics& diagnostics);

} // namespace ledgehound
