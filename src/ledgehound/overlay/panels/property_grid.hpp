#pragma once

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/editor/documents/document_sync.hpp>

namespace ledgehound {

/// Draws a field table for one frame. Changes to the table's structure are only recorded, until `applyListEdit`.
struct PropertyGrid {
    std::string_view query;
    std::span<const ValidationProblem> problems;
    /// If null, nothing is marked as changed.
    const DocumentSync* documentSync = nullptr;
    /// The path of a section to scroll to.
    std::string scrollTargetSectionPath;

    int searchMatchCount = 0;
    bool changed = false;
    /// A text box was left, perhaps for the next one.
    bool textEditFinished = false;
    std::optional<DataChange> changeToRevert;

    /// A change of a list, which is made once the table has been drawn.
    struct ListEdit {
        enum class Kind : std::uint8_t { Add, Copy, Remove };
        Kind kind = Kind::Add;
        FieldTableList list;
        std::size_t index = 0;
        std::string listPath;
    };
    std::optional<ListEdit> listEdit;

    /// `item` is given for an item of a list.
    void drawSection(const FieldTable& table, const std::string& title, const std::string& path,
                     const std::optional<ListEdit>& item = {});
    /// A button that opens a menu of the table's lists.
    void drawAddMenu(const char* label, const FieldTable& table, const std::string& path);
    /// Makes `listEdit`, and returns the path of the item that it added, if any.
    std::string applyListEdit();

private:
    const DataChange* findChange(std::string_view path) const;
    void drawRevertButtonFor(const DataChange& change, std::string_view help);
    void drawFieldRow(const Field& field, const std::string& path);
    bool drawSectionHeader(const std::string& title, const std::string& path, const FieldTable& table,
                           const std::optional<ListEdit>& item);
    void drawRemovedListItems(const std::string& listPath);
};

} // namespace ledgehound
