#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>

#include <SDL.h>
#include <imgui.h>

#include <utility>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// In seconds. A change is loaded at the second poll that finds it.
constexpr double filePollInterval = 0.125;

std::string suggestSaveFolder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder{SDL_GetPrefPath("", "ledgehound"), SDL_free};
    return folder ? (fs::path{folder.get()} / "data").string() : "";
}

bool isTextInputActive() { return ImGui::GetCurrentContext() != nullptr && ImGui::GetIO().WantTextInput; }

} // namespace

SaveUi::SaveUi(EditorSession& session, std::optional<fs::path> stateFolder)
    : session_(session), recoveryFolder_(std::move(stateFolder)), autosave_(session, toast_),
      saveFlow_(session, autosave_, toast_, suggestSaveFolder) {}

void SaveUi::attach(const ProjectPaths& paths) {
    if (documentSync_) return documentSync_->enterRoom(paths);
    saveFlow_.attach(documentSync_.emplace(paths, session_));
    if (recoveryFolder_) autosave_.start(*documentSync_, *recoveryFolder_, paths.options.data);
}

void SaveUi::beforeRoomChange() {
    if (documentSync_) documentSync_->syncFromSession();
}

void SaveUi::update(double wallSeconds) {
    toast_.update(wallSeconds);
    if (!documentSync_) return;
    documentSync_->syncFromSession();
    if (!recoveryFolder_) return;
    // A drag works from the values that it began with, so a reload waits for its end.
    if (wallSeconds >= nextFilePollTime_ && (SDL_GetMouseState(nullptr, nullptr) & SDL_BUTTON_LMASK) == 0) {
        nextFilePollTime_ = wallSeconds + filePollInterval;
        documentSync_->poll();
    }
    autosave_.update(wallSeconds);
}

bool SaveUi::handleEvent(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return false;
    const SDL_Keycode key = latinKeyOf(event.key.keysym);
    // A text box may still have queued characters. The key is then queued behind them, and handled while drawing.
    if (isTextInputActive() && key != SDLK_ESCAPE) return false;
    if (dialogIsOpen()) {
        if (key != SDLK_ESCAPE && key != SDLK_RETURN && key != SDLK_KP_ENTER) return false;
        if (event.key.repeat == 0) key == SDLK_ESCAPE ? saveFlow_.closeDialog() : saveFlow_.confirmDialog();
        return true;
    }
    if ((event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return false;
    if (key == SDLK_s) {
        if (event.key.repeat == 0) saveFlow_.save();
        return true;
    }
    if (key != SDLK_z && key != SDLK_y) return false;
    key == SDLK_y || (event.key.keysym.mod & KMOD_SHIFT) != 0 ? session_.redo() : session_.undo();
    return true;
}

} // namespace ledgehound
