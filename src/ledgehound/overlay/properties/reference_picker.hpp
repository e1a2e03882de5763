#pragma once

#include <ledgehound/editor/references.hpp>
#include <ledgehound/overlay/properties/sheet_previews.hpp>

namespace ledgehound {

/// The widget for a key that names something: a list of what it can name, with a search box.
class ReferencePicker {
public:
    static bool suits(const Field& field) { return field.info.meaning > TextMeaning::Formula; }

    /// As `drawFieldWidget`.
    bool draw(const Field& field, const ReferenceScope& scope, const DataOptions& files, float spare);
    /// Whether the owner's sprite sheet has clips of this name.
    bool hasClips(const std::string& name, const ReferenceScope& scope, const DataOptions& files);

private:
    std::vector<std::string> listChoices(TextMeaning meaning, const ReferenceScope& scope, const DataOptions& files);
    bool drawChoice(const std::string& choice, bool isChosen, TextMeaning meaning);

    /// These are read afresh each time that a list opens.
    std::vector<std::string> choices_;
    SheetPreviews sheetPreviews_;
    std::string query_;
};

} // namespace ledgehound
