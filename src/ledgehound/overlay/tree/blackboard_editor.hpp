#pragma once

#include <ledgehound/overlay/editor_context.hpp>
#include <ledgehound/overlay/properties/name_field.hpp>

namespace ledgehound {

/// A tree's variables, with their first values, and what the inspected enemy's blackboard holds now.
class BlackboardEditor {
public:
    /// Inside a window. `tree` is the draft's.
    void draw(TreeDef& tree, const EditorContext& context);

private:
    void drawVariable(TreeDef& tree, std::size_t index);

    NameField nameField_;
    bool hasUnfinishedEdit_ = false;
};

} // namespace ledgehound
