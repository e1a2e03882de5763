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

bool ViewportTools::update(const GizmoPainter& painter, const EditorContext& context, GizmoSet shown,
                           bool showsRoomPoints) {
    EditorSession& session = context.session;
    EditorSelection& selection = context.selection;
    cameraControl_.update(painter, session.simulation().atlas().terrain().size());
    bool took = cameraControl_.isPanning();
    if (activeDrag_) updateDrag(painter, session);
    if (choice.tool == Tool::Paint) took |= updatePaintTool(painter, session);
    if (choice.tool == Tool::Place)
        took |= choice.fixture ? updateFixtureTool(painter, context) : updateSpawnTool(painter, session, selection);
    if (choice.tool == Tool::Select && showsRoomPoints && !activeDrag_) took |= roomPointTool_.update(painter, context);
    if (choice.tool == Tool::Select) {
        const AbilityId ability = findSelectedAbility(session.simulation(), selection);
        const EditHandleFilter filter{selection.inspectedActor,
                                      ability,
                                      shown.has(Gizmo::Senses),
                                      shown.has(Gizmo::Attacks),
                                      shown.has(Gizmo::HitBoxes),
                                      shown.has(Gizmo::Patrols),
                                      Box{}
                                          .translated(painter.mouseWorldPosition().value_or(Vec2{}))
                                          .expanded(em(1) * painter.tilesPerUiPoint())};
        const std::vector<EditHandle> handles = collectEditHandles(session.simulation(), filter);
        drawHandles(painter, session.simulation(), handles, ability);
        took = took || updateSelectTool(painter, session, selection, handles);
    }
    drawContextMenu(session, selection);
    drawPossessionBanner(painter, session);
    return took;
}

AbilityId ViewportTools::findSelectedAbility(const Simulation& simulation, const EditorSelection& selection) {
    const Enemy* const enemy = simulation.state().find(selection.inspectedActor);
    return enemy ? selection.selectedAbilityOf(simulation.getEnemyDef(*enemy)) : AbilityId{};
}

bool ViewportTools::updateFixtureTool(const GizmoPainter& painter, const EditorContext& context) {
    const auto pointer = painter.mouseWorldPosition();
    if (!pointer) return false;
    if (ImGui::GetIO().MouseDelta.x != 0) fixtureError_.reset();
    painter.dot(*pointer, ui_colors::accent, 5);
    drawCursorTooltip(fixtureError_.value_or(fmt::format("Click to place the {}", nameOf(*choice.fixture))));
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return true;
    RoomDef room = context.session.committedContent().room();
    const std::string item =
        addFixture(room, *choice.fixture, *pointer, context.session.committedContent(), context.selectedEnemyId());
    fixtureError_ = tryCommitRoom(context.session, std::move(room));
    if (fixtureError_) return true;
    context.finishEdit("add " + item);
    context.selection.selectRoomItem(item);
    choice.tool = Tool::Select;
    return true;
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
    if (isAnyPopupOpen()) return true;

    const auto under = pointer ? pickHandleAt(handles, *pointer, em(0.45F) * painter.tilesPerUiPoint()) : std::nullopt;
    if (under) {
        highlightHandle(painter, *under);
        drawCursorTooltip(handleTooltipText(session.simulation(), *under));
    }
    const bool deletes = pointer && !selection.isRoomSelected &&
                         selection.tuningTarget.role != TunableOwner::Role::Tree &&
                         wasShortcutPressed(SDL_SCANCODE_DELETE);
    if (deletes)
        finishEdit(session, under && under->part == Part::PatrolPoint
                                ? removePatrolPoint(session, under->actor, under->index)
                                : deleteEnemy(session, selection.inspectedActor));
    if (deletes) blockShortcuts();
    if (!under || deletes) return false;

    const bool grabs = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    const bool asks =
        ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !cameraControl_.hasPanMoved() && under->actor != playerId;
    if (!grabs && !asks) return false;
    if (const Enemy* const enemy = session.simulation().state().find(under->actor);
        enemy && enemy->id != selection.inspectedActor)
        selection.inspect(*enemy);
    else if (under->part == Part::Actor)
        selection.selectActorAt(session.simulation().state(), under->box.centre());
    if (const Enemy* const enemy = session.simulation().state().find(under->actor); enemy && under->ability.valid())
        selection.inspectAbility(*enemy, session.simulation().getEnemyDef(*enemy).abilities[under->ability.index()].id);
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
    const Tile tile = ImGui::GetIO().KeyShift ? Tile::Empty : choice.tile;
    if (pointer && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        brushStroke_ = BrushStroke{session.committedContent(), *pointer, *pointer, tile};
    if (brushStroke_ && pointer) {
        // Nothing is painted under the panels, where it could not be seen.
        const Vec2 to = painter.camera().visibleArea().clamp(*pointer);
        const Vec2 from = std::exchange(brushStroke_->lastPoint, to);
        if (choice.shape == PaintShape::Line)
            brushStroke_->tilesChanged += paintTiles(session, from, to, brushStroke_->tile);
    }
    if (brushStroke_ && choice.shape == PaintShape::Rectangle) {
        const Box corners = Box::fromCorners(brushStroke_->firstPoint, brushStroke_->lastPoint);
        painter.box({{std::floor(corners.min.x), std::floor(corners.min.y)},
                     {std::floor(corners.max.x) + 1, std::floor(corners.max.y) + 1}},
                    {brushStroke_->tile == Tile::Empty ? ui_colors::error : ui_colors::text, 2, 0, 0.25});
    }
    if (brushStroke_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (choice.shape != PaintShape::Line)
            brushStroke_->tilesChanged = paintTiles(session, brushStroke_->firstPoint, brushStroke_->lastPoint,
                                                    brushStroke_->tile, choice.shape);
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
    const ArchetypeId kind = session.committedContent().data().findEnemy(choice.enemyId);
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
        finishEdit(session, addEnemy(session, choice.enemyId, feet));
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
