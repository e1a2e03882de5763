#pragma once

#include <string_view>

/// ImGui draws only the letters that its atlas was built with. Others, such as Chinese, are taken from the system's
/// fonts once they are needed, and show from the next frame.
namespace ledgehound {

/// `drawUiText` calls this. Users' text that goes straight into a widget's label must be passed here too.
void requestGlyphs(std::string_view text);
/// Whether `rebuildFontAtlas` would add any.
bool hasPendingGlyphs();
/// Rebuilds ImGui's font atlas. Call it between frames.
void rebuildFontAtlas(float pixels);

} // namespace ledgehound
