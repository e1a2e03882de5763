#include <ledgehound/overlay/glyphs.hpp>
#include <ledgehound/overlay/theme.hpp>

namespace ledgehound {
namespace {

void paint(ImGuiStyle& style) {
    const auto set = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
    };
    set(ink::text, {ImGuiCol_Text});
    set(ink::dim, {ImGuiCol_TextDisabled});
    set(ink::panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg});
    set(Color::hex(0x1e2430), {ImGuiCol_PopupBg});
    set(Color::hex(0x252c3b), {ImGuiCol_FrameBg});
    set(Color::hex(0x2d3649), {ImGuiCol_Button, ImGuiCol_Tab, ImGuiCol_Header, ImGuiCol_Border, ImGuiCol_Separator});
    set(Color::hex(0x3a4862), {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_TabHovered,
                               ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    set(Color::hex(0x2f5d8f), {ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_TabActive, ImGuiCol_HeaderActive,
                               ImGuiCol_SliderGrab});
    set(ink::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
    set(Color::hex(0x2d3649), {ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(thinned(ink::panel, 0.5), {ImGuiCol_ModalWindowDimBg});
    set(Color::hex(0xb8433f), {ImGuiCol_PlotHistogram});
}

} // namespace

Color colorOf(StateId state) {
    switch (state) {
    case StateId::Idle:
    case StateId::Patrol:
    case StateId::Wander: return Color::hex(0xa9d8b8);
    case StateId::Alert: return ink::warning;
    case StateId::Approach:
    case StateId::Chase: return Color::hex(0xffa35c);
    case StateId::Attack: return ink::error;
    case StateId::Return: return ink::accent;
    case StateId::Hurt:
    case StateId::Stagger: return Color::hex(0xd9a3ff);
    case StateId::Dead: break;
    }
    return ink::dim;
}

ImGuiStyle styleAt(float scale) {
    ImGuiStyle style;
    paint(style);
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

void write(std::string_view words, Color color) {
    needGlyphs(words);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::TextUnformatted(std::string{words}.c_str());
    ImGui::PopStyleColor();
}

void writeWrapped(std::string_view words, Color color) {
    ImGui::PushTextWrapPos();
    write(words, color);
    ImGui::PopTextWrapPos();
}

void explain(std::string_view help) {
    if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
    // Under the item, so that it hides none of its neighbours in a row.
    const ImVec2 corner{ImGui::GetMousePos().x, ImGui::GetItemRectMax().y + em(0.3F)};
    const ImVec2 room = ImGui::GetIO().DisplaySize;
    if (corner.x + em(24) < room.x && corner.y + em(10) < room.y) ImGui::SetNextWindowPos(corner);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(22));
    write(help);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

} // namespace ledgehound
