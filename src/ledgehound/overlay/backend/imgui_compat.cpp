#include <ledgehound/overlay/backend/imgui_compat.hpp>

#if IMGUI_VERSION_NUM >= 19000
#include <imgui_impl_sdl2.h>
#include <imgui_impl_sdlrenderer2.h>
#else
#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>
#endif

#include <algorithm>

namespace ledgehound::imgui {

void processEvent(const SDL_Event& event) { ImGui_ImplSDL2_ProcessEvent(&event); }

#if IMGUI_VERSION_NUM >= 19000

void initBackends(SDL_Window* window, SDL_Renderer* renderer) {
    // The caller spreads events over frames itself.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
    ImGui_ImplSDL2_InitForSDLRenderer(window, renderer);
    ImGui_ImplSDLRenderer2_Init(renderer);
}

void shutDownBackends() {
    ImGui_ImplSDLRenderer2_Shutdown();
    ImGui_ImplSDL2_Shutdown();
}

void beginBackendFrame() {
    ImGui_ImplSDLRenderer2_NewFrame();
    ImGui_ImplSDL2_NewFrame();
}

void render(ImDrawData& data) { ImGui_ImplSDLRenderer2_RenderDrawData(&data); }
void destroyFontTexture() { ImGui_ImplSDLRenderer2_DestroyFontsTexture(); }

void overrideInput(ImVec2 mouse, std::array<bool, 3> buttons, Uint16 modifiers) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMousePosEvent(mouse.x, mouse.y);
    for (std::size_t index = 0; index < buttons.size(); ++index)
        io.AddMouseButtonEvent(static_cast<int>(index), buttons[index]);
    io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers & KMOD_CTRL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (modifiers & KMOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (modifiers & KMOD_ALT) != 0);
}

std::span<const ImDrawList* const> getDrawLists(const ImDrawData& data) {
    return {data.CmdLists.begin(), data.CmdLists.end()};
}

#else

void initBackends(SDL_Window* window, SDL_Renderer* renderer) {
    ImGui_ImplSDL2_InitForSDLRenderer(window);
    ImGui_ImplSDLRenderer_Init(renderer);
}

void shutDownBackends() {
    ImGui_ImplSDLRenderer_Shutdown();
    ImGui_ImplSDL2_Shutdown();
}

void beginBackendFrame() {
    ImGui_ImplSDLRenderer_NewFrame();
    ImGui_ImplSDL2_NewFrame();
}

void render(ImDrawData& data) { ImGui_ImplSDLRenderer_RenderDrawData(&data); }
void destroyFontTexture() { ImGui_ImplSDLRenderer_DestroyFontsTexture(); }

void overrideInput(ImVec2 mouse, std::array<bool, 3> buttons, Uint16 modifiers) {
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = mouse;
    std::ranges::copy(buttons, std::begin(io.MouseDown));
    io.KeyCtrl = (modifiers & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers & KMOD_SHIFT) != 0;
    io.KeyAlt = (modifiers & KMOD_ALT) != 0;
}

std::span<const ImDrawList* const> getDrawLists(const ImDrawData& data) {
    return {data.CmdLists, static_cast<std::size_t>(data.CmdListsCount)};
}

#endif

} // namespace ledgehound::imgui
