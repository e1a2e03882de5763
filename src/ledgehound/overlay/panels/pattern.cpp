#include <ledgehound/combat/timing.hpp>
#include <ledgehound/overlay/panels/pattern.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr std::array<std::pair<AttackPart, Color>, 3> partColors{{{AttackPart::Windup, Color::hex(0x9a7420)},
                                                                  {AttackPart::Active, Color::hex(0xe0524c)},
                                                                  {AttackPart::Recovery, Color::hex(0x2f5d8f)}}};

Tick wholeLengthOf(const Technique& technique) {
    Tick ticks = 0;
    for (const auto& [part, color] : partColors) ticks += lengthOf(part, technique);
    return ticks;
}

/// All of an enemy's time lines are drawn to one scale, that of the `longest`.
void drawTimeLine(const Technique& technique, Tick longest) {
    const Vec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
    std::vector<std::string> lengths;
    for (const auto& [part, color] : partColors) {
        const Tick ticks = lengthOf(part, technique);
        const double width = size.x * ticks / longest;
        const std::string seconds = fmt::format("{:.2f}", secondsIn(ticks));
        const Vec2 text = fromImGui(ImGui::CalcTextSize(seconds.c_str()));
        ImGui::GetWindowDrawList()->AddRectFilled(toImGui(corner), toImGui(corner + Vec2{width, size.y}),
                                                  packed(color));
        if (text.x < width)
            ImGui::GetWindowDrawList()->AddText(toImGui(corner + (Vec2{width, size.y} - text) / 2), packed(ink::text),
                                                seconds.c_str());
        lengths.push_back(fmt::format("{} {} s", nameOf(part), seconds));
        corner.x += width;
    }
    ImGui::Dummy(toImGui(size));
    explain(fmt::to_string(fmt::join(lengths, ", ")));
}

void drawRow(const AbilityDef& attack, double share, Tick longest, const Source& source) {
    const Technique& technique = attack.technique;
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    write(attack.id);
    if (lengthOf(AttackPart::Windup, technique) == 0) {
        ImGui::SameLine();
        write("no wind-up!", ink::error);
    }
    ImGui::TableNextColumn();
    ImGui::ProgressBar(static_cast<float>(share), {-1, 0}, fmt::format("{:.0f} %", 100 * share).c_str());
    ImGui::TableNextColumn();
    drawTimeLine(technique, longest);
    ImGui::TableNextColumn();
    write(fmt::format("{:g} × {:g} {}", technique.blow.damage, technique.blow.multiplier, nameOf(technique.blow.type)));
    ImGui::TableNextColumn();
    write(fmt::format("{}:{}", source.file.substr(source.file.find_last_of("/\\") + 1), source.line), ink::dim);
    explain(source.file);
}

} // namespace

void drawPattern(const EnemyDef& enemy, const Origins& origins) {
    double weights = 0;
    Tick longest = 0;
    for (const AbilityDef& ability : enemy.abilities)
        if (ability.category == Category::Attack) {
            weights += ability.weight;
            longest = std::max(longest, wholeLengthOf(ability.technique));
        }
    if (longest == 0) return write(fmt::format("{} has no attacks.", enemy.id), ink::dim);
    if (!ImGui::BeginTable("pattern", 5, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Attack");
    ImGui::TableSetupColumn("Weight", ImGuiTableColumnFlags_WidthFixed, em(4.5F));
    ImGui::TableSetupColumn("Wind-up, active, recovery", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("Damage");
    ImGui::TableSetupColumn("Defined at");
    ImGui::TableHeadersRow();
    for (const AbilityDef& ability : enemy.abilities)
        if (ability.category == Category::Attack)
            drawRow(ability, weights > 0 ? ability.weight / weights : 0, longest,
                    originOf(origins, fmt::format("{}.ability.{}.id", enemy.id, ability.id)));
    ImGui::EndTable();
}

} // namespace ledgehound
