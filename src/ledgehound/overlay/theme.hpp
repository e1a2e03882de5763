#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/color.hpp>
#include <ledgehound/defs/ability/tracks.hpp>
#include <ledgehound/events/event.hpp>

#include <imgui.h>

#include <string>

/// The overlay's colours and style, and the text and window helpers that every panel uses.
namespace ledgehound {

namespace ui_colors {
inline constexpr Color text = Color::fromHex(0xdde3ee);
inline constexpr Color dim = Color::fromHex(0x8b96ab);
inline constexpr Color panel = Color::fromHex(0x151922);
inline constexpr Color accent = Color::fromHex(0x62b0ff);
inline constexpr Color good = Color::fromHex(0x6fdc8c);
inline constexpr Color warning = Color::fromHex(0xffc857);
inline constexpr Color error = Color::fromHex(0xff7070);
} // namespace ui_colors

Color aiStateColor(AiStateId state);

inline constexpr std::array abilityPhases{AbilityPhase::Windup, AbilityPhase::Active, AbilityPhase::Recovery};
constexpr Color attackPhaseColor(AbilityPhase phase) {
    if (phase == AbilityPhase::Windup) return Color::fromHex(0xffc857);
    return phase == AbilityPhase::Active ? Color::fromHex(0xff5f6d) : Color::fromHex(0x6aa8f0);
}
constexpr Color attackPhaseColor(AttackPhase phase) {
    return attackPhaseColor(static_cast<AbilityPhase>(std::min(phase, AttackPhase::Recovery)));
}

constexpr Color withScaledAlpha(Color color, double opacity) {
    color.alpha = static_cast<std::uint8_t>(color.alpha * opacity);
    return color;
}
constexpr ImU32 toImColor(Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }
inline ImVec2 toImGui(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
inline Vec2 fromImGui(ImVec2 point) { return {point.x, point.y}; }
/// A length that grows with the font.
inline float em(float count) { return count * ImGui::GetFontSize(); }

ImGuiStyle makeImGuiStyle(float scale);

/// Opens a window that fills `area`. Close it with ImGui::End.
void beginPanel(const char* name, const Box& area, ImGuiWindowFlags flags = 0);
/// The same for a menu bar. If it is true, close that too.
bool beginMenuBar(const Box& area);
/// Draws the text literally, not as a format string.
void drawUiText(std::string_view words, Color color = ui_colors::text);
void drawUiTextWrapped(std::string_view words, Color color = ui_colors::text);
/// A tooltip for the last item.
void drawLastWidgetTooltip(std::string_view help);
/// A row of a list, which may hold a user's text. True if it was clicked.
bool drawListRow(std::string_view words, bool selected, Color color = ui_colors::text, ImGuiSelectableFlags flags = 0);
/// A button that stays lit while `selected`. True if it was clicked.
bool drawToggleButton(const char* label, bool selected, float width = 0);
/// Puts the next item beside the last, if one of this width fits there.
void continueLineIfRoom(float width);

} // namespace ledgehound
