#include <ledgehound/combat/ability_timing.hpp>
#include <ledgehound/overlay/panels/attack_table.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr std::array<std::pair<AttackPhase, Color>, 3> attackPhaseBarColors{
    {{AttackPhase::Windup, Color::fromHex(0x9a7420)},
     {AttackPhase::Active, Color::fromHex(0xe0524c)},
     {AttackPhase::Recovery, Color::fromHex(0x2f5d8f)}}};

Tick totalAttackTicks(const AbilityParams& params) {
    Tick ticks = 0;
    for (const auto& [part, color] : attackPhaseBarColors) ticks += computeAttackPhaseTicks(part, params);
    return ticks;
}

/// All of an enemy's bars use one scale, in which `longest` fills the width.
void drawAttackPhaseBar(const AbilityParams& params, Tick longest) {
    const Vec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
    std::vector<std::string> lengths;
    for (const auto& [part, color] : attackPhaseBarColors) {
        const Tick ticks = computeAttackPhaseTicks(part, params);
        const double width = size.x * ticks / longest;
        const std::string seconds = fmt::format("{:.2f}", secondsIn(ticks));
        const Vec2 text = fromImGui(ImGui::CalcTextSize(seconds.c_str()));
        ImGui::GetWindowDrawList()->AddRectFilled(toImGui(corner), toImGui(corner + Vec2{width, size.y}),
                                                  toImColor(color));
        if (text.x < width)
            ImGui::GetWindowDrawList()->AddText(toImGui(corner + (Vec2{width, size.y} - text) / 2),
                                                toImColor(ui_colors::text), seconds.c_str());
        lengths.push_back(fmt::format("{} {} s", nameOf(part), seconds));
        corner.x += width;
    }
    ImGui::Dummy(toImGui(size));
    drawLastWidgetTooltip(fmt::to_string(fmt::join(lengths, ", ")));
}

void drawAttackRow(const AbilityDef& attack, double weightFraction, Tick longest, const SourceLocation& source) {
    const AbilityParams& params = attack.params;
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    drawUiText(attack.id);
    if (computeAttackPhaseTicks(AttackPhase::Windup, params) == 0) {
        ImGui::SameLine();
        drawUiText("no wind-up!", ui_colors::error);
    }
    ImGui::TableNextColumn();
    ImGui::ProgressBar(static_cast<float>(weightFraction), {-1, 0},
                       fmt::format("{:.0f} %", 100 * weightFraction).c_str());
    ImGui::TableNextColumn();
    drawAttackPhaseBar(params, longest);
    ImGui::TableNextColumn();
    drawUiText(fmt::format("{:g} × {:g} {}", params.damageSpec.damage, params.damageSpec.multiplier,
                           nameOf(params.damageSpec.type)));
    ImGui::TableNextColumn();
    drawUiText(fmt::format("{}:{}", source.file.substr(source.file.find_last_of("/\\") + 1), source.line),
               ui_colors::dim);
    drawLastWidgetTooltip(source.file);
}

} // namespace

void drawAttackTable(const EnemyDef& enemy, const SourceMap& origins) {
    double weights = 0;
    Tick longest = 0;
    for (const AbilityDef& ability : enemy.abilities)
        if (ability.category == AbilityCategory::Attack) {
            weights += ability.weight;
            longest = std::max(longest, totalAttackTicks(ability.params));
        }
    if (longest == 0) return drawUiText(fmt::format("{} has no attacks.", enemy.id), ui_colors::dim);
    if (!ImGui::BeginTable("pattern", 5, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY)) return;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Attack");
    ImGui::TableSetupColumn("Weight", ImGuiTableColumnFlags_WidthFixed, em(4.5F));
    ImGui::TableSetupColumn("Wind-up, active, recovery", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("Damage");
    ImGui::TableSetupColumn("Defined at");
    ImGui::TableHeadersRow();
    for (const AbilityDef& ability : enemy.abilities)
        if (ability.category == AbilityCategory::Attack)
            drawAttackRow(ability, weights > 0 ? ability.weight / weights : 0, longest,
                          findSourceLocation(origins, fmt::format("{}.ability.{}.id", enemy.id, ability.id)));
    ImGui::EndTable();
}

} // namespace ledgehound
