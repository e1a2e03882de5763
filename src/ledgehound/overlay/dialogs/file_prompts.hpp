#pragma once

#include <ledgehound/overlay/editor_context.hpp>

#include <filesystem>

/// The questions of the File menu. The context must have files.
namespace ledgehound {

using OpenPathFunction = std::function<void(const std::filesystem::path&)>;

/// Lists the patterns, and plays the one that is picked on the stage.
Prompt makeNewEnemyPrompt(const EditorContext& context);
/// The selected phase, or else the selected enemy, runs the new tree, unless it has one.
Prompt makeNewTreePrompt(const EditorContext& context);
Prompt makeNewRoomPrompt(const EditorContext& context, OpenPathFunction openRoom);
Prompt makeOpenRoomPrompt(const EditorContext& context, OpenPathFunction openRoom);
/// A folder that is missing is made.
Prompt makeOpenFolderPrompt(const EditorContext& context, OpenPathFunction openFolder);
/// For an enemy or a tree.
Prompt makeRenamePrompt(const EditorContext& context, TextMeaning what, const std::string& oldId);

} // namespace ledgehound
