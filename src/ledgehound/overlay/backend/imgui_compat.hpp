#pragma once

#include <SDL.h>
#include <imgui.h>

#include <array>
#include <span>

/// All that differs between the versions of Dear ImGui that Debian ships: 1.86 and 1.90.
namespace ledgehound::imgui {

/// The SDL back ends, for input and for drawing.
void initBackends(SDL_Window* window, SDL_Renderer* renderer);
void shutDownBackends();
void processEvent(const SDL_Event& event);
void beginBackendFrame();
void render(ImDrawData& data);
/// The next frame recreates the texture.
void destroyFontTexture();

/// Overrides the back end's input for the next frame. Call after `beginBackendFrame`.
void overrideInput(ImVec2 mouse, std::array<bool, 3> buttons, Uint16 modifiers);

std::span<const ImDrawList* const> getDrawLists(const ImDrawData& data);

} // namespace ledgehound::imgui
