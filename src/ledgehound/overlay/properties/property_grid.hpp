#pragma once

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/editor/documents/document_sync.hpp>
#include <ledgehound/overlay/properties/name_field.hpp>
#include <ledgehound/overlay/properties/reference_picker.hpp>

namespace ledgehound {

/// Draws a field table for one frame. What else the user asks for is only recorded, since it may move the values that
/// the table refers to.
struct PropertyGrid {
    /// The first part of every path.
    std::string owner;
    ReferenceScope scope;
    ReferencePicker& picker;
    NameField& nameField;
    std::string_view query;
    std::span<const ValidationProblem> problems;
    /// If null, nothing is marked as changed or inherited.
    const DocumentSync* documentSync = nullptr;

    int shownFieldCount = 0;
    bool changed = false;
    /// A text box was left, perhaps for the next one.
    bool textEditFinished = false;
    std::optional<DataChange> changeToRevert;
    /// A path within the owner.
    std::optional<std::string> itemToSelect;

    struct ListEdit {
        enum class Kind : std::uint8_t { Add, Copy, Remove, Rename };
        Kind kind = Kind::Add;
        ListItemRef item;
        /// For a rename: the field, and what it is to be.
        std::optional<Field> nameField;
        std::string newName;
    };
    std::optional<ListEdit> listEdit;

    /// Its attacks and its movement come first, and the rest is folded.
    void drawOwner(const FieldTable& table);
    /// `path` is within the owner, as are those below.
    void drawContents(const FieldTable& table, const std::string& path, const std::optional<ListItemRef>& item = {});
    /// Add, Copy and ×, at the right end of the line.
    void drawItemButtons(const FieldTable& table, const ListItemRef& item);
    /// A button that opens a menu of the table's lists.
    void drawAddMenu(const char* label, const FieldTable& table, const std::string& path);
    const DataOptions& files() const;

private:
    enum class Detail : std::uint8_t { Folded, MainKeys, AllKeys };

    std::string wholePath(std::string_view path) const;
    const DataChange* findChange(std::string_view path) const;
    void drawRevertButtonFor(const DataChange& change, std::string_view help);
    void drawFieldLabel(const Field& field, const std::string& path);
    void drawItemName(const Field& field, const ListItemRef& item);
    void drawFieldRow(const Field& field, const std::string& path, const std::optional<ListItemRef>& item);
    void drawFields(std::span<const Field* const> fields, const std::string& path,
                    const std::optional<ListItemRef>& item);
    std::vector<const Field*> findShownFields(const FieldTable& table, const std::string& path) const;
    void drawSection(const FieldTable& table, const std::string& path, Detail detail,
                     const std::optional<ListItemRef>& item = {});
    void drawList(const FieldTableList& list, const std::string& path, Detail detail);
    void drawRemovedListItems(const std::string& listPath);
};

} // namespace ledgehound
