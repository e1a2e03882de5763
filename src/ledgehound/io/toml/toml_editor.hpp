#pragma once

#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/toml/toml_layout.hpp>

namespace ledgehound::editing {

/// Edits a TOML file in place. What need not change keeps its bytes, and what is new is formatted
/// like its neighbours. Values are given in TOML's syntax.
class TomlEditor {
public:
    /// The text must be valid TOML.
    explicit TomlEditor(EditableText text) : text_(std::move(text)) { rescanLayout(); }

    const EditableText& text() const { return text_; }
    /// Null if nothing is written with exactly this path. Any edit invalidates the pointer.
    const TomlElement* find(const KeyPath& path) const;
    /// As it is written. Empty if it is missing, or is a table with a header or dotted keys.
    std::string_view valueAt(const KeyPath& path) const;
    /// The text that a string holds.
    std::optional<std::string> stringAt(const KeyPath& path) const;
    bool has(const KeyPath& path) const;
    std::size_t itemCount(const KeyPath& list) const;

    /// Adds the key, and its table, if they are missing. An array changes item by item, so its comments stay.
    void set(const KeyPath& path, std::string_view value);
    /// Adds an empty table to the end of a list, and gives its path.
    KeyPath appendTable(const KeyPath& list);
    /// A table with a header takes the comment above that with it.
    void remove(const KeyPath& path);
    /// For a change within a string.
    void replace(std::size_t begin, std::size_t end, std::string_view with);

private:
    void insert(std::size_t at, std::string_view text) { replace(at, at, text); }
    void rewriteValue(const TomlElement& element, std::string_view value);
    void add(const KeyPath& path, std::string_view value);
    void addInsideBrackets(const TomlElement& brackets, std::string_view entry);
    void addHeader(std::size_t after, std::string_view header);
    void removeFromBrackets(const TomlElement& element);
    void removeLines(const TomlElement& element);

    std::string formatKeyValue(const KeyPath& path, const KeyPath& containerPath, std::string_view value) const;
    /// The innermost inline table or array that the path leads into.
    const TomlElement* findEnclosingBrackets(const KeyPath& path) const;
    const TomlElement* findLastChild(const KeyPath& containerPath) const;
    /// The end of the line of the last thing that is written under this path, or of a comment that trails it.
    std::size_t findBlockEndOffset(const KeyPath& path) const;
    /// The end of the last line that belongs before this header, or before the end of the text if it is null.
    std::size_t findContentEndBeforeHeader(const TomlElement* header) const;

    void rescanLayout();

    EditableText text_;
    /// The normalized text, byte for byte, with spaces for the no-break spaces between its tokens.
    std::string scannedText_;
    std::vector<TomlElement> elements_;
};

} // namespace ledgehound::editing
