#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/overlay/theme.hpp>

namespace ledgehound {
namespace {

void applyThemeColors(ImGuiStyle& style) {
    const auto set = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(toImColor(color));
    };
    set(ui_colors::text, {ImGuiCol_Text});
    set(ui_colors::dim, {ImGuiCol_TextDisabled});
    set(ui_colors::panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg});
    set(Color::fromHex(0x1e2430), {ImGuiCol_PopupBg});
    set(Color::fromHex(0x252c3b), {ImGuiCol_FrameBg});
    set(Color::fromHex(0x2d3649), {ImGuiCol_Button, ImGuiCol_Tab, ImGuiCol_Header, ImGuiCol_Separator});
    set(Color::fromHex(0x3a4862), {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_TabHovered,
                                   ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
    set(Color::fromHex(0x2f5d8f), {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_TabActive,
                                   ImGuiCol_HeaderActive, ImGuiCol_SliderGrab});
    set(ui_colors::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
    set(Color::fromHex(0x2d3649), {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(withScaledAlpha(ui_colors::panel, 0.25), {ImGuiCol_ModalWindowDimBg});
    set(Color::fromHex(0xb8433f), {ImGuiCol_PlotHistogram});
}

} // namespace

Color aiStateColor(AiStateId state) {
    switch (state) {
    case AiStateId::Idle:
    case AiStateId::Patrol:
    case AiStateId::Wander: return Color::fromHex(0xa9d8b8);
    case AiStateId::Alert: return ui_colors::warning;
    case AiStateId::Approach:
    case AiStateId::Chase: return Color::fromHex(0xffa35c);
    case AiStateId::Attack: return ui_colors::error;
    case AiStateId::Return: return ui_colors::accent;
    case AiStateId::Hurt:
    case AiStateId::Stagger: return Color::fromHex(0xd9a3ff);
    case AiStateId::Dead: break;
    }
    return ui_colors::dim;
}

ImGuiStyle makeImGuiStyle(float scale) {
    ImGuiStyle style;
    applyThemeColors(style);
    style.WindowPadding = {10, 7};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.CellPadding = {3, 2};
    style.ScrollbarSize = 10;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3;
    // Textured lines need linear filtering, which this back end does not ask for.
    style.AntiAliasedLinesUseTex = false;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1}; // After scaling, which would round it down to a 0 that ImGui asserts on.
    return style;
}

void beginPanel(const char* name, const Box& area, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(toImGui(area.min));
    ImGui::SetNextWindowSize(toImGui(area.size()));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

bool beginMenuBar(const Box& area) {
    const float padding = std::max(0.0F, (static_cast<float>(area.size().y) - em(1)) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{em(0.4F), padding});
    beginPanel("Menus", area, ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar);
    const bool open = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    return open;
}

void drawUiText(std::string_view words, Color color) {
    requestGlyphs(words);
    ImGui::PushStyleColor(ImGuiCol_Text, toImColor(color));
    ImGui::TextUnformatted(std::string{words}.c_str());
    ImGui::PopStyleColor();
}

void drawUiTextWrapped(std::string_view words, Color color) {
    ImGui::PushTextWrapPos();
    drawUiText(words, color);
    ImGui::PopTextWrapPos();
}

bool drawListRow(std::string_view words, bool selected, Color color, ImGuiSelectableFlags flags) {
    std::string label{words};
    // ImGui would take ## for the end of the label.
    for (std::size_t at = label.find("##"); at != std::string::npos; at = label.find("##")) label.insert(at + 1, " ");
    requestGlyphs(label);
    ImGui::PushStyleColor(ImGuiCol_Text, toImColor(color));
    const bool clicked = ImGui::Selectable(label.c_str(), selected, flags);
    ImGui::PopStyleColor();
    return clicked;
}

bool drawToggleButton(const char* label, bool selected, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(selected ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
    const bool clicked = ImGui::Button(label, {width, 0});
    ImGui::PopStyleColor();
    return clicked;
}

void continueLineIfRoom(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void drawLastWidgetTooltip(std::string_view help) {
    if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
    // Under the item, so that it hides none of its neighbours in a row.
    const ImVec2 corner{ImGui::GetMousePos().x, ImGui::GetItemRectMax().y + em(0.3F)};
    const ImVec2 room = ImGui::GetIO().DisplaySize;
    if (corner.x + em(24) < room.x && corner.y + em(10) < room.y) ImGui::SetNextWindowPos(corner);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(22));
    drawUiText(help);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

} // namespace ledgehound
