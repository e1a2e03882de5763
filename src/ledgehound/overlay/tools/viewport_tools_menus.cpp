#include <ledgehound/editor/tools/room_edits.hpp>
#include <ledgehound/overlay/tools/viewport_tools.hpp>

#include <array>

namespace ledgehound {
namespace {

/// A combo box. Names are drawn separately from their widgets, so that ImGui never parses them as ids.
template <class NameAt> bool drawToolbarCombo(const char* id, std::size_t& chosen, std::size_t count, NameAt nameAt) {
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
        drawUiText(nameAt(index));
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return picked;
}

bool drawAbilityCombo(AbilityId& ability, std::span<const AbilityDef> abilities) {
    std::size_t index = ability.index();
    if (!drawToolbarCombo("##ability", index, abilities.size(), [&](std::size_t at) { return abilities[at].id; }))
        return false;
    ability = AbilityId::at(index);
    return true;
}

std::string_view possessionKeyHelp(const MoveDef& move) {
    switch (move.kind) {
    case LocomotionKind::Air: return "Arrows fly, Shift hurries";
    case LocomotionKind::Crawl: return "Arrows crawl, Shift hurries, Space lets go";
    case LocomotionKind::Still: return "Arrows turn";
    default:
        return move.climbs ? "Arrows walk and climb, Shift runs, Space jumps" : "Arrows walk, Shift runs, Space jumps";
    }
}

} // namespace

const char* ViewportTools::tileLabel(Tile tile) { return paintTileLabels.at(static_cast<std::size_t>(tile)); }

void ViewportTools::addCommands(CommandList& commands, const EditorContext& context) {
    const auto addTool = [&](const char* name, Tool tool) {
        commands.push_back(
            {CommandGroup::Tool, name, [this, tool] { choice.tool = tool; }, "", true, choice.tool == tool});
    };
    addTool("Select", Tool::Select);
    addTool("Paint", Tool::Paint);
    addTool("Place", Tool::Place);
    commands.push_back({CommandGroup::View, "Fit the room", [this, context] {
                            cameraControl_.fitRoom(context.session.simulation().atlas().terrain().size());
                        }});
    commands.push_back({CommandGroup::View, "Follow the player", [this] { camera().followGameCamera(); }, "Home"});
}

void ViewportTools::drawToolbar(const EditorContext& context) {
    const auto offer = [&](Tool tool, const char* label, std::string_view help) {
        if (ImGui::MenuItem(label, nullptr, choice.tool == tool)) choice.tool = tool;
        drawLastWidgetTooltip(help);
    };
    offer(Tool::Select, "Select", "Drag actors, circles, hit boxes and patrol points; with Alt, in finer steps.");
    offer(Tool::Paint, "Paint", "Drag to paint tiles; with Shift, to erase.");
    offer(Tool::Place, "Place", "Click to add an enemy, a prop or a fixture to the room.");
    drawToolOptions(context);
    if (ImGui::MenuItem("Fit")) cameraControl_.fitRoom(context.session.simulation().atlas().terrain().size());
    drawLastWidgetTooltip("Shows the whole room. The wheel zooms, and the right or middle button pans.");
    if (ImGui::MenuItem("Follow", nullptr, camera().isFollowingGame())) camera().followGameCamera();
    drawLastWidgetTooltip("Goes back to the game's own camera (Home).");
}

void ViewportTools::drawToolOptions(const EditorContext& context) {
    EditorSession& session = context.session;
    if (choice.tool == Tool::Paint) {
        auto tile = static_cast<std::size_t>(choice.tile);
        drawToolbarCombo("##tile", tile, paintTileLabels.size(), [](std::size_t at) { return paintTileLabels.at(at); });
        choice.tile = static_cast<Tile>(tile);
        auto shape = static_cast<std::size_t>(choice.shape);
        drawToolbarCombo("##shape", shape, paintShapeLabels.size(),
                         [](std::size_t at) { return paintShapeLabels.at(at); });
        choice.shape = static_cast<PaintShape>(shape);
    } else if (choice.tool == Tool::Place) {
        // The fixtures follow the enemies and the props.
        const Data& data = session.committedContent().data();
        const std::size_t kinds = data.enemies.size();
        if (!data.findEnemy(choice.enemyId).valid()) choice.enemyId = context.selectedEnemyId();
        const ArchetypeId kind = data.findEnemy(choice.enemyId);
        std::size_t index = choice.fixture ? kinds + static_cast<std::size_t>(*choice.fixture)
                            : kind.valid() ? kind.index()
                                           : 0;
        drawToolbarCombo("##kind", index, kinds + enumNames<FixtureKind>.size(), [&](std::size_t at) {
            return at < kinds ? std::string_view{data.enemies[at].id} : enumNames<FixtureKind>[at - kinds];
        });
        choice.fixture = index < kinds ? std::nullopt : std::optional{static_cast<FixtureKind>(index - kinds)};
        if (index < kinds) choice.enemyId = data.enemies[index].id;
    } else if (const Enemy* const enemy = session.simulation().state().find(context.selection.inspectedActor)) {
        const std::vector<AbilityDef>& abilities = session.simulation().getEnemyDef(*enemy).abilities;
        AbilityId ability = findSelectedAbility(session.simulation(), context.selection);
        const bool picked = ability.valid() && drawAbilityCombo(ability, abilities);
        if (ability.valid()) drawLastWidgetTooltip("The ability whose circle and hit box can be dragged.");
        if (picked) context.selection.inspectAbility(*enemy, abilities[ability.index()].id);
        if (picked && enemy->id == session.simulation().state().possession.actor)
            session.apply(PossessEnemy{enemy->id, ability});
    }
}

void ViewportTools::drawContextMenu(EditorSession& session, EditorSelection& selection) {
    if (!ImGui::BeginPopup(contextMenuName)) return;
    const ActorId actor = contextMenuTargetHandle_.actor;
    const Enemy* const enemy = session.simulation().state().find(actor);
    if (!enemy || !enemy->alive()) {
        ImGui::CloseCurrentPopup();
        return ImGui::EndPopup();
    }
    const std::string name = enemyLabel(session.simulation(), *enemy);
    const bool isPlaced = findDraftPlacement(session, *enemy).valid();
    const bool patrols = enemy->placement.valid() && !session.simulation().getPatrolPoints(*enemy).empty();
    drawUiText(name, ui_colors::dim);
    ImGui::Separator();
    if (ImGui::MenuItem("Take control")) {
        session.apply(PossessEnemy{actor, findSelectedAbility(session.simulation(), selection)});
        session.setPaused(false);
        camera().followGameCamera();
        finishEdit(session, "take control of " + name);
    }
    if (!isPlaced && ImGui::MenuItem("Keep in the room")) finishEdit(session, keepEnemyInRoom(session, actor));
    if (ImGui::MenuItem("Clone")) {
        finishEdit(session, cloneEnemy(session, actor));
        inspectNewestEnemy(session, selection);
    }
    if (ImGui::MenuItem("Add a patrol point", nullptr, false, patrols))
        finishEdit(session, addPatrolPoint(session, actor));
    if (contextMenuTargetHandle_.part == EditHandle::Part::PatrolPoint) {
        if (ImGui::MenuItem("Remove this point", "Delete"))
            finishEdit(session, removePatrolPoint(session, actor, contextMenuTargetHandle_.index));
    } else if (ImGui::MenuItem("Remove", "Delete")) {
        finishEdit(session, deleteEnemy(session, actor));
    }
    ImGui::EndPopup();
}

void ViewportTools::drawPossessionBanner(const GizmoPainter& painter, EditorSession& session) {
    const State& state = session.simulation().state();
    const Enemy* const enemy = state.possessedEnemy();
    if (!enemy) return;
    const ActorId actor = enemy->id;
    const EnemyDef& def = session.simulation().getEnemyDef(*enemy);
    const Box viewport = painter.viewport();
    ImGui::SetNextWindowPos(toImGui({viewport.centre().x, viewport.min.y + em(2.6F)}), ImGuiCond_Always, {0.5F, 0});
    ImGui::PushStyleColor(ImGuiCol_Border, toImColor(ui_colors::warning));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::Begin("Control", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::AlignTextToFramePadding();
    drawUiText("You are " + enemyLabel(session.simulation(), *enemy), ui_colors::warning);
    AbilityId ability = state.possession.ability;
    bool picked = false;
    if (!def.abilities.empty()) {
        ImGui::SameLine();
        drawUiText("X uses");
        ImGui::SameLine();
        picked = drawAbilityCombo(ability, def.abilities);
    }
    ImGui::SameLine();
    const bool letsGo = ImGui::Button("Let go");
    drawUiText(possessionKeyHelp(def.move), ui_colors::dim);
    ImGui::End();

    if (picked) session.apply(PossessEnemy{actor, ability});
    if (!letsGo) return;
    session.apply(PossessEnemy{});
    finishEdit(session, "let go");
}

} // namespace ledgehound
