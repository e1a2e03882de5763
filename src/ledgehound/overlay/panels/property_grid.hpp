#pragma once

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/editor/documents/document_sync.hpp>

namespace ledgehound {

/// Draws a field table for one frame. Changes to the table's structure are only recorded, for the caller to apply.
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
    /// Indices of abilities.
    std::optional<std::size_t> abilityIndexToDuplicate;
    std::optional<std::size_t> abilityIndexToRemove;

    void drawSection(const FieldTable& table, const std::string& title, const std::string& path,
                     std::optional<std::size_t> ability = {});

private:
    const DataChange* findChange(std::string_view path) const;
    void drawRevertButtonFor(const DataChange& change, std::string_view help);
    void drawFieldRow(const Field& field, const std::string& path);
    bool drawSectionHeader(const std::string& title, const std::string& path, std::optional<std::size_t> ability);
    void drawRemovedListItems(const std::string& listPath);
};

} // namespace ledgehound
