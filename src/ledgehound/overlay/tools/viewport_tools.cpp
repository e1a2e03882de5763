#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/tools/room_edits.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/tools/handle_drawing.hpp>
#include <ledgehound/overlay/tools/viewport_tools.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

using Part = EditHandle::Part;

bool isAnyPopupOpen() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

/// The same handle, where a drag has taken it.
const EditHandle* findDraggedHandle(std::span<const EditHandle> handles, const EditHandle& held, Vec2 pointer) {
    const Part part = held.part == Part::PatrolInsertPoint ? Part::PatrolPoint : held.part;
    const EditHandle* found = nullptr;
    for (const EditHandle& handle : handles)
        if (handle.part == part && handle.actor == held.actor && handle.ability == held.ability &&
            handle.index == held.index &&
            (!found || distance(handle.anchorPosition, pointer) < distance(found->anchorPosition, pointer)))
            found = &handle;
    return found;
}

/// "edit hunter.senses.chase_radius=8" is shown as "chase_radius=8".
std::string shortenLogLines(std::span<const std::string> logLines) {
    std::string words;
    for (const std::string& line : logLines) {
        const std::size_t value = line.rfind('=');
        const std::size_t from = line.starts_with("edit ") ? line.rfind('.', value) : line.find(' ');
        words += (words.empty() ? "" : "\n") + line.substr(from + 1);
    }
    return words;
}

/// A click places a prop, or removes the one that the room places there. Returns what was done.
std::string updatePropTool(const GizmoPainter& painter, EditorSession& session, const EnemyDef& def, Vec2 pointer) {
    const Content content = session.committedContent();
    const auto sizeOf = [&](const PropPlacement& prop) {
        const ArchetypeId kind = content.data().findEnemy(propKindId(prop.id));
        return kind.valid() ? content.data().enemy(kind).body.size : Vec2{};
    };
    const std::optional<std::size_t> placed = findPropPlacementAt(content, pointer);
    for (const PropPlacement& prop : content.room().props)
        painter.box(Box::fromFeet(prop.at, sizeOf(prop)), {ui_colors::dim, 1, 4});
    const Vec2 feet = pointer - Vec2{0, def.body.size.y / 2};
    const Box box = placed ? Box::fromFeet(content.room().props[*placed].at, sizeOf(content.room().props[*placed]))
                           : Box::fromFeet(findPropPlacementPosition(content, feet, def), def.body.size);
    painter.box(box, {placed ? ui_colors::text : def.look.color, 2, 0, 0.4});
    painter.label({box.centre().x, box.max.y + 0.1}, placed ? "remove" : def.id.substr(propIdPrefix.size()),
                  ui_colors::text);
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return {};
    return placed ? deleteProp(session, *placed) : addProp(session, def, feet);
}

} // namespace

bool ViewportTools::update(const GizmoPainter& painter, EditorSession& session, EditorSelection& selection,
                           GizmoSet shown) {
    lastFrameCamera_ = painter.camera();
    updateSelectedAbility(session.simulation(), selection);
    bool took = updateCamera(painter, session);
    if (activeDrag_) updateDrag(painter, session);
    if (tool_ == Tool::Paint) took = updatePaintTool(painter, session) || took;
    if (tool_ == Tool::Spawn) took = updateSpawnTool(painter, session, selection) || took;
    if (tool_ == Tool::Select) {
        const EditHandleFilter filter{selection.inspectedActor,
                                      selectedAbility_,
                                      shown.has(Gizmo::Senses),
                                      shown.has(Gizmo::Attacks),
                                      shown.has(Gizmo::HitBoxes),
                                      shown.has(Gizmo::Patrols),
                                      Box{}
                                          .translated(painter.mouseWorldPosition().value_or(Vec2{}))
                                          .expanded(em(1) * painter.tilesPerUiPoint())};
        const std::vector<EditHandle> handles = collectEditHandles(session.simulation(), filter);
        drawHandles(painter, session.simulation(), handles, selectedAbility_);
        took = updateSelectTool(painter, session, selection, handles) || took;
    }
    drawContextMenu(session, selection);
    drawPossessionBanner(painter, session);
    return took;
}

bool ViewportTools::updateCamera(const GizmoPainter& painter, const EditorSession& session) {
    const auto pointer = painter.mouseWorldPosition();
    const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Middle) || ImGui::IsMouseDown(ImGuiMouseButton_Right);
    if (wasShortcutPressed(SDL_SCANCODE_HOME)) editorCamera_.followGameCamera();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle) || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        panAnchor_ = pointer;
        hasPanMoved_ = false;
    }
    if (!held) panAnchor_.reset();
    if (panAnchor_ && pointer) {
        hasPanMoved_ = hasPanMoved_ || ImGui::IsMouseDragging(ImGuiMouseButton_Middle) ||
                       ImGui::IsMouseDragging(ImGuiMouseButton_Right);
        if (hasPanMoved_) editorCamera_.pan(lastFrameCamera_, *panAnchor_ - *pointer);
        if (hasPanMoved_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    // A touchpad sends fractions of a notch.
    wheelRemainder_ = pointer ? wheelRemainder_ + ImGui::GetIO().MouseWheel : 0;
    if (const int notches = static_cast<int>(wheelRemainder_); pointer && notches != 0) {
        editorCamera_.zoom(lastFrameCamera_, *pointer, notches);
        wheelRemainder_ -= notches;
    }
    editorCamera_.clampToRoom(session.simulation().atlas().terrain().size());
    return panAnchor_ && hasPanMoved_;
}

void ViewportTools::updateSelectedAbility(const Simulation& simulation, const EditorSelection& selection) {
    const Enemy* const enemy = simulation.state().find(selection.inspectedActor);
    if (!enemy) return;
    const std::vector<AbilityDef>& abilities = simulation.getEnemyDef(*enemy).abilities;
    if (enemy->kind == selectedAbilityOwner_ && selectedAbility_.index() < abilities.size()) return;
    selectedAbilityOwner_ = enemy->kind;
    const auto attack = std::ranges::find(abilities, AbilityCategory::Attack, &AbilityDef::category);
    selectedAbility_ =
        AbilityId::at(attack == abilities.end() ? 0 : static_cast<std::size_t>(attack - abilities.begin()));
}

bool ViewportTools::updateSelectTool(const GizmoPainter& painter, EditorSession& session, EditorSelection& selection,
                                     std::span<const EditHandle> handles) {
    const auto pointer = painter.mouseWorldPosition();
    if (activeDrag_) {
        const EditHandle& held = activeDrag_->drag.handle();
        if (const EditHandle* const now = findDraggedHandle(handles, held, pointer.value_or(held.anchorPosition)))
            highlightHandle(painter, *now);
        drawCursorTooltip(shortenLogLines(activeDrag_->drag.logLines()));
        return true;
    }
    if (isAnyPopupOpen() || (panAnchor_ && hasPanMoved_)) return true;

    const auto under = pointer ? pickHandleAt(handles, *pointer, em(0.45F) * painter.tilesPerUiPoint()) : std::nullopt;
    if (under) {
        highlightHandle(painter, *under);
        drawCursorTooltip(handleTooltipText(session.simulation(), *under));
    }
    const bool deletes = pointer && wasShortcutPressed(SDL_SCANCODE_DELETE);
    if (deletes)
        finishEdit(session, under && under->part == Part::PatrolPoint
                                ? removePatrolPoint(session, under->actor, under->index)
                                : deleteEnemy(session, selection.inspectedActor));
    if (!under || deletes) return false;

    const bool grabs = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    const bool asks = ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !hasPanMoved_ && under->actor != playerId;
    if (!grabs && !asks) return false;
    if (const Enemy* const enemy = session.simulation().state().find(under->actor);
        enemy && enemy->id != selection.inspectedActor)
        selection.inspect(*enemy);
    else if (under->part == Part::Actor)
        selection.selectActorAt(session.simulation().state(), under->box.centre());
    if (under->ability.valid()) selectedAbility_ = under->ability;
    if (grabs) {
        activeDrag_ = ActiveDrag{.drag = {session, *under, *pointer}, .resumeGameAfterDrag = !session.paused()};
        session.setPaused(true);
    } else {
        contextMenuTargetHandle_ = *under;
        ImGui::OpenPopup(contextMenuName);
    }
    return true;
}

void ViewportTools::updateDrag(const GizmoPainter& painter, EditorSession& session) {
    const auto pointer = painter.mouseWorldPosition();
    activeDrag_->hasPassedDragThreshold =
        activeDrag_->hasPassedDragThreshold || ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.25F));
    if (activeDrag_->hasPassedDragThreshold && pointer)
        activeDrag_->drag.moveTo(session, *pointer, ImGui::GetIO().KeyAlt);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    for (const std::string& done : activeDrag_->drag.logLines()) finishEdit(session, done);
    if (activeDrag_->resumeGameAfterDrag) session.setPaused(false);
    activeDrag_.reset();
}

bool ViewportTools::updatePaintTool(const GizmoPainter& painter, EditorSession& session) {
    const auto pointer = painter.mouseWorldPosition();
    const Tile tile = ImGui::GetIO().KeyShift ? Tile::Empty : paintTile_;
    if (pointer && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        brushStroke_ = BrushStroke{session.committedContent(), *pointer, tile};
    if (brushStroke_ && pointer) {
        // Nothing is painted under the panels, where it could not be seen.
        const Vec2 to = lastFrameCamera_.visibleArea().clamp(*pointer);
        brushStroke_->tilesChanged +=
            paintTiles(session, std::exchange(brushStroke_->lastPoint, to), to, brushStroke_->tile);
    }
    if (brushStroke_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (brushStroke_->tilesChanged > 0) {
            moveObjectsOutOfTerrain(session, brushStroke_->before);
            finishEdit(session,
                       fmt::format("paint {} tiles: {}", brushStroke_->tilesChanged, tileLabel(brushStroke_->tile)));
        }
        brushStroke_.reset();
    }
    drawPaintCursor(painter, session.committedContent().room(), pointer.value_or(Vec2{-1, -1}),
                    brushStroke_ ? brushStroke_->tile : tile);
    return pointer.has_value();
}

bool ViewportTools::updateSpawnTool(const GizmoPainter& painter, EditorSession& session, EditorSelection& selection) {
    const auto pointer = painter.mouseWorldPosition();
    const ArchetypeId kind = session.committedContent().data().findEnemy(spawnEnemyId_);
    if (!pointer || !kind.valid()) return false;
    const EnemyDef& def = session.committedContent().data().enemy(kind);
    if (def.isProp()) {
        finishEdit(session, updatePropTool(painter, session, def, *pointer));
        return true;
    }
    const Vec2 feet = *pointer - Vec2{0, def.body.size.y / 2};
    const Box ghost = Box::fromFeet(findPlacementPosition(session.committedContent(), feet, def), def.body.size);
    painter.box(ghost, {def.look.color, 2, 0, 0.4});
    painter.label({ghost.centre().x, ghost.max.y + 0.1}, def.id, ui_colors::text);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        finishEdit(session, addEnemy(session, spawnEnemyId_, feet));
        inspectNewestEnemy(session, selection);
    }
    return true;
}

void ViewportTools::finishEdit(EditorSession& session, const std::string& done) {
    if (done.empty()) return;
    logInfo(done);
    session.endUndoStep();
}

void ViewportTools::inspectNewestEnemy(const EditorSession& session, EditorSelection& selection) {
    const std::vector<Enemy>& enemies = session.simulation().state().enemies;
    if (!enemies.empty()) selection.inspect(enemies.back());
}

} // namespace ledgehound
