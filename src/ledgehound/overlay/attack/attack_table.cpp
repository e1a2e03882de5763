#include <ledgehound/combat/ability_runner.hpp>
#include <ledgehound/overlay/attack/attack_table.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

Tick totalAttackTicks(const AbilityDef& attack) {
    Tick ticks = 0;
    for (const AbilityPhase part : abilityPhases) ticks += estimatePhaseTicks(part, attack);
    return ticks;
}

/// All of an enemy's bars use one scale, in which `longest` fills the width.
void drawAttackPhaseBar(const AbilityDef& attack, Tick longest) {
    const Vec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
    std::vector<std::string> lengths;
    for (const AbilityPhase part : abilityPhases) {
        const Tick ticks = estimatePhaseTicks(part, attack);
        const double width = size.x * ticks / longest;
        const std::string seconds = fmt::format("{:.2f}", secondsIn(ticks));
        const Vec2 text = fromImGui(ImGui::CalcTextSize(seconds.c_str()));
        ImGui::GetWindowDrawList()->AddRectFilled(toImGui(corner), toImGui(corner + Vec2{width, size.y}),
                                                  toImColor(attackPhaseColor(part)));
        if (text.x < width)
            ImGui::GetWindowDrawList()->AddText(toImGui(corner + (Vec2{width, size.y} - text) / 2),
                                                toImColor(ui_colors::panel), seconds.c_str());
        lengths.push_back(fmt::format("{} {} s", nameOf(part), seconds));
        corner.x += width;
    }
    ImGui::Dummy(toImGui(size));
    drawLastWidgetTooltip(fmt::to_string(fmt::join(lengths, ", ")));
}

/// Of its first hitbox or shot.
std::string describeDamage(const AbilityDef& attack, const CombatBlocks& blocks) {
    const std::vector<HitboxTrack>& hitboxes = attack.tracks.of<HitboxTrack>();
    const PayloadDef* payload = hitboxes.empty() ? nullptr : &hitboxes.front().payload;
    for (const EmitTrack& track : attack.tracks.of<EmitTrack>())
        if (const ShotId shot = blocks.findShot(track.emit.shotId); shot.valid() && !payload)
            payload = &blocks.shots[shot.index()].payload;
    if (!payload || payload->isSupportive()) return "none";
    return fmt::format("{:g} × {:g} {}", payload->damage.typical(), payload->multiplier, nameOf(payload->type));
}

/// True if it was clicked.
bool drawAttackRow(const AbilityDef& attack, double weightFraction, Tick longest, const CombatBlocks& blocks,
                   const SourceLocation& source) {
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    const bool clicked = drawListRow(attack.id, false, ui_colors::text,
                                     ImGuiSelectableFlags_SpanAllColumns | ImGuiSelectableFlags_AllowItemOverlap);
    if (estimatePhaseTicks(AbilityPhase::Windup, attack) == 0) {
        ImGui::SameLine();
        drawUiText("no wind-up!", ui_colors::error);
    }
    ImGui::TableNextColumn();
    ImGui::ProgressBar(static_cast<float>(weightFraction), {-1, 0},
                       fmt::format("{:.0f} %", 100 * weightFraction).c_str());
    ImGui::TableNextColumn();
    drawAttackPhaseBar(attack, longest);
    ImGui::TableNextColumn();
    drawUiText(describeDamage(attack, blocks));
    ImGui::TableNextColumn();
    drawUiText(fmt::format("{}:{}", source.file.substr(source.file.find_last_of("/\\") + 1), source.line),
               ui_colors::dim);
    drawLastWidgetTooltip(source.file);
    return clicked;
}

} // namespace

std::optional<std::string> drawAttackTable(const EnemyDef& enemy, const SourceMap& origins) {
    const Moveset moveset = makeMoveset(enemy);
    double weights = 0;
    Tick longest = 0;
    for (const AbilityDef& ability : moveset.abilities)
        if (ability.category == AbilityCategory::Attack) {
            weights += ability.weight;
            longest = std::max(longest, totalAttackTicks(ability));
        }
    if (longest == 0) drawUiText(fmt::format("{} has no attacks.", enemy.id), ui_colors::dim);
    if (longest == 0 || !ImGui::BeginTable("pattern", 5, ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_ScrollY))
        return std::nullopt;
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableSetupColumn("Attack");
    ImGui::TableSetupColumn("Weight", ImGuiTableColumnFlags_WidthFixed, em(4.5F));
    ImGui::TableSetupColumn("Wind-up, active, recovery", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn("Damage");
    ImGui::TableSetupColumn("Defined at");
    ImGui::TableHeadersRow();
    std::optional<std::string> clicked;
    for (const AbilityDef& ability : moveset.abilities)
        if (ability.category == AbilityCategory::Attack &&
            drawAttackRow(ability, weights > 0 ? ability.weight / weights : 0, longest, moveset.blocks,
                          findSourceLocation(origins, fmt::format("{}.ability.{}.id", enemy.id, ability.id))))
            clicked = ability.id;
    ImGui::EndTable();
    return clicked;
}

} // namespace ledgehound
