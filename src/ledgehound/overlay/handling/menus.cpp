#include <ledgehound/overlay/handling/handling.hpp>
#include <ledgehound/overlay/handling/room_edits.hpp>

#include <array>

namespace ledgehound {
namespace {

/// By Tile.
constexpr std::array tileLabels{"Erase", "Solid", "One-way", "Ladder", "Spikes", "Slope up", "Slope down"};

/// A list to choose from. A name is drawn apart from its widget, so that it is never read as an ImGui id.
template <class NameAt> bool choose(const char* id, std::size_t& chosen, std::size_t count, NameAt nameAt) {
    ImGui::SetNextItemWidth(em(7.5F));
    // It fills the height of the menu bar, so that its words line up with the menus'.
    const ImVec2 usual = ImGui::GetStyle().FramePadding;
    const float filling = (ImGui::GetWindowHeight() - em(1)) / 2;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {usual.x, filling < em(0.6F) ? filling : usual.y});
    const bool open =
        ImGui::BeginCombo(id, chosen < count ? std::string{nameAt(chosen)}.c_str() : "", ImGuiComboFlags_HeightLarge);
    ImGui::PopStyleVar();
    if (!open) return false;
    bool picked = false;
    for (std::size_t index = 0; index < count; ++index) {
        ImGui::PushID(static_cast<int>(index));
        const float left = ImGui::GetCursorPosX();
        if (ImGui::Selectable("", index == chosen)) {
            chosen = index;
            picked = true;
        }
        ImGui::SameLine(left);
        write(nameAt(index));
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return picked;
}

bool chooseAbility(AbilityId& ability, std::span<const AbilityDef> abilities) {
    std::size_t index = ability.index();
    if (!choose("##ability", index, abilities.size(), [&](std::size_t at) { return abilities[at].id; })) return false;
    ability = AbilityId::at(index);
    return true;
}

std::string_view keysOf(const MoveDef& move) {
    switch (move.kind) {
    case Locomotion::Air: return "Arrows fly, Shift hurries";
    case Locomotion::Crawl: return "Arrows crawl, Shift hurries, Space lets go";
    case Locomotion::Still: return "Arrows turn";
    default:
        return move.climbs ? "Arrows walk and climb, Shift runs, Space jumps" : "Arrows walk, Shift runs, Space jumps";
    }
}

} // namespace

const char* Handling::labelOf(Tile tile) { return tileLabels.at(static_cast<std::size_t>(tile)); }

void Handling::drawTools(Bench& bench, Focus& focus) {
    const auto offer = [&](Tool tool, const char* label, std::string_view help) {
        if (ImGui::MenuItem(label, nullptr, tool_ == tool)) tool_ = tool;
        explain(help);
    };
    offer(Tool::Select, "Select", "Drag actors, circles, hit boxes and patrol points; with Alt, in finer steps.");
    offer(Tool::Paint, "Paint", "Drag to paint tiles; with Shift, to erase.");
    offer(Tool::Spawn, "Spawn", "Click to add an enemy to the room.");
    drawToolChoice(bench, focus);
    if (ImGui::MenuItem("Fit")) viewpoint_.fit(camera_, bench.simulation().atlas().terrain().size());
    explain("Shows the whole room. The wheel zooms, and the right or middle button pans.");
    if (ImGui::MenuItem("Follow", nullptr, viewpoint_.following())) viewpoint_.follow();
    explain("Goes back to the game's own camera (Home).");
}

void Handling::drawToolChoice(Bench& bench, const Focus& focus) {
    if (tool_ == Tool::Paint) {
        auto index = static_cast<std::size_t>(tile_);
        if (choose("##tile", index, tileLabels.size(), [](std::size_t at) { return tileLabels.at(at); }))
            tile_ = static_cast<Tile>(index);
    } else if (tool_ == Tool::Spawn) {
        const std::vector<EnemyDef>& kinds = bench.latest().data().enemies;
        const KindId kind = bench.latest().data().findEnemy(kind_);
        std::size_t index = kind.valid() ? kind.index() : focus.kind.index() < kinds.size() ? focus.kind.index() : 0;
        choose("##kind", index, kinds.size(), [&](std::size_t at) { return kinds[at].id; });
        if (index < kinds.size()) kind_ = kinds[index].id;
    } else {
        const Enemy* const enemy = bench.simulation().state().find(focus.actor);
        std::span<const AbilityDef> abilities;
        if (enemy) abilities = bench.simulation().defOf(*enemy).abilities;
        ImGui::BeginDisabled(abilities.empty());
        if (chooseAbility(ability_, abilities) && focus.actor == bench.simulation().state().control.actor)
            bench.apply(TakeControl{focus.actor, ability_});
        ImGui::EndDisabled();
        explain("The ability whose circle and hit box are in hand.");
    }
}

void Handling::drawMenu(Bench& bench, Focus& focus) {
    if (!ImGui::BeginPopup(menuName)) return;
    const ActorId actor = menuFor_.actor;
    const Enemy* const enemy = bench.simulation().state().find(actor);
    if (!enemy || !enemy->alive()) {
        ImGui::CloseCurrentPopup();
        return ImGui::EndPopup();
    }
    const std::string name = titleOf(bench.simulation(), *enemy);
    const bool patrols = enemy->placement.valid() && !bench.simulation().patrolOf(*enemy).empty();
    write(name, ink::dim);
    ImGui::Separator();
    if (ImGui::MenuItem("Take control")) {
        bench.apply(TakeControl{actor, ability_});
        bench.setPaused(false);
        viewpoint_.follow();
        finish(bench, "take control of " + name);
    }
    if (ImGui::MenuItem("Clone")) {
        finish(bench, cloneEnemy(bench, actor));
        inspectNewest(bench, focus);
    }
    if (ImGui::MenuItem("Add a patrol point", nullptr, false, patrols)) finish(bench, addPatrolPoint(bench, actor));
    if (menuFor_.part == Handle::Part::PatrolPoint) {
        if (ImGui::MenuItem("Remove this point", "Delete"))
            finish(bench, removePatrolPoint(bench, actor, menuFor_.index));
    } else if (ImGui::MenuItem("Remove", "Delete")) {
        finish(bench, dismissEnemy(bench, actor));
    }
    ImGui::EndPopup();
}

void Handling::drawBanner(const Pen& pen, Bench& bench) {
    const State& state = bench.simulation().state();
    const Enemy* const enemy = state.controlled();
    if (!enemy) return;
    const ActorId actor = enemy->id;
    const EnemyDef& def = bench.simulation().defOf(*enemy);
    const Box stage = pen.stage();
    ImGui::SetNextWindowPos(toImGui({stage.centre().x, stage.min.y + em(2.6F)}), ImGuiCond_Always, {0.5F, 0});
    ImGui::PushStyleColor(ImGuiCol_Border, packed(ink::warning));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::Begin("Control", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::AlignTextToFramePadding();
    write("You are " + titleOf(bench.simulation(), *enemy), ink::warning);
    AbilityId ability = state.control.ability;
    bool picked = false;
    if (!def.abilities.empty()) {
        ImGui::SameLine();
        write("X uses");
        ImGui::SameLine();
        picked = chooseAbility(ability, def.abilities);
    }
    ImGui::SameLine();
    const bool letsGo = ImGui::Button("Let go");
    write(keysOf(def.move), ink::dim);
    ImGui::End();

    if (picked && enemy->kind == abilityOf_) ability_ = ability;
    if (picked) bench.apply(TakeControl{actor, ability});
    if (!letsGo) return;
    bench.apply(TakeControl{});
    finish(bench, "let go");
}

} // namespace ledgehound
