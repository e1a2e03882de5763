#include <ledgehound/app/game/menu_dispatcher.hpp>
#include <ledgehound/overlay/overlay.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>

#include <SDL_events.h>

namespace ledgehound {

void MenuDispatcher::handleEvent(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
        frontend_.menus().close();
        saveUi_.requestQuit();
    }
    if (event.type == SDL_DROPFILE) {
        const std::unique_ptr<char, decltype(&SDL_free)> file{event.drop.file, SDL_free};
        frontend_.menus().close();
        handleRequest(std::filesystem::path{std::u8string{file.get(), file.get() + SDL_strlen(file.get())}});
    }
    if (overlay_.handleEvent(event)) return;
    if (frontend_.handle(event)) openMenu(MenuPageId::Pause);
    if (const auto request = frontend_.menus().takeRequest())
        std::visit([this](const auto& what) { handleRequest(what); }, *request);
    const SDL_Keycode key = event.type == SDL_KEYDOWN && event.key.repeat == 0 ? event.key.keysym.sym : SDLK_UNKNOWN;
    if (key != SDLK_F1 && key != SDLK_F5) return;
    frontend_.menus().close();
    handleRequest(key == SDLK_F1 ? MenuCommand::ToggleOverlay : MenuCommand::RestartRoom);
}

void MenuDispatcher::openMenu(MenuPageId page) {
    MenuContext context = campaignController_.makeMenuContext();
    if (overlay_.visible()) overlay_.toggle();
    frontend_.menus().open(page, std::move(context));
}

void MenuDispatcher::handleRequest(MenuCommand command) {
    switch (command) {
    case MenuCommand::NewCampaign: campaignController_.startNewCampaign(); break;
    case MenuCommand::ContinueCampaign: campaignController_.continueSavedCampaign(); break;
    case MenuCommand::LeavePractice: campaignController_.leavePractice(); break;
    case MenuCommand::RestartRoom: session_.reset(); break;
    case MenuCommand::ToggleOverlay: overlay_.toggle(); break;
    case MenuCommand::Quit: saveUi_.requestQuit(); break;
    }
}

} // namespace ledgehound
