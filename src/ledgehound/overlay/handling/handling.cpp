#include <ledgehound/overlay/handling/handling.hpp>
#include <ledgehound/overlay/handling/marks.hpp>
#include <ledgehound/overlay/handling/room_edits.hpp>
#include <ledgehound/overlay/shortcuts.hpp>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

using Part = Handle::Part;

bool menuIsOpen() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

/// The same handle, where a drag has taken it.
const Handle* findAgain(std::span<const Handle> handles, const Handle& held, Vec2 pointer) {
    const Part part = held.part == Part::PatrolGap ? Part::PatrolPoint : held.part;
    const Handle* found = nullptr;
    for (const Handle& handle : handles)
        if (handle.part == part && handle.actor == held.actor && handle.ability == held.ability &&
            handle.index == held.index && (!found || distance(handle.at, pointer) < distance(found->at, pointer)))
            found = &handle;
    return found;
}

/// "edit hunter.senses.chase_radius=8" is shown as "chase_radius=8".
std::string briefly(std::span<const std::string> outcome) {
    std::string words;
    for (const std::string& line : outcome) {
        const std::size_t value = line.rfind('=');
        const std::size_t from = line.starts_with("edit ") ? line.rfind('.', value) : line.find(' ');
        words += (words.empty() ? "" : "\n") + line.substr(from + 1);
    }
    return words;
}

} // namespace

bool Handling::work(const Pen& pen, Bench& bench, Focus& focus, GizmoSet shown) {
    camera_ = pen.camera();
    keepAbility(bench.simulation(), focus);
    bool took = look(pen, bench);
    if (grasp_) pull(pen, bench);
    if (tool_ == Tool::Paint) took = brush(pen, bench) || took;
    if (tool_ == Tool::Spawn) took = spawn(pen, bench, focus) || took;
    if (tool_ == Tool::Select) {
        const InHand hand{focus.actor,
                          ability_,
                          shown.has(Gizmo::Senses),
                          shown.has(Gizmo::Attacks),
                          shown.has(Gizmo::Boxes),
                          shown.has(Gizmo::Patrols),
                          Box{}.moved(pen.pointer().value_or(Vec2{})).grown(em(1) * pen.tilesPerPoint())};
        const std::vector<Handle> handles = handlesOf(bench.simulation(), hand);
        drawHandles(pen, bench.simulation(), handles, ability_);
        took = select(pen, bench, focus, handles) || took;
    }
    drawMenu(bench, focus);
    drawBanner(pen, bench);
    return took;
}

bool Handling::look(const Pen& pen, const Bench& bench) {
    const auto pointer = pen.pointer();
    const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Middle) || ImGui::IsMouseDown(ImGuiMouseButton_Right);
    if (shortcutPressed(SDL_SCANCODE_HOME)) viewpoint_.follow();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle) || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        panFrom_ = pointer;
        panned_ = false;
    }
    if (!held) panFrom_.reset();
    if (panFrom_ && pointer) {
        panned_ = panned_ || ImGui::IsMouseDragging(ImGuiMouseButton_Middle) ||
                  ImGui::IsMouseDragging(ImGuiMouseButton_Right);
        if (panned_) viewpoint_.pan(camera_, *panFrom_ - *pointer);
        if (panned_) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    // A touchpad sends fractions of a notch.
    wheel_ = pointer ? wheel_ + ImGui::GetIO().MouseWheel : 0;
    if (const int notches = static_cast<int>(wheel_); pointer && notches != 0) {
        viewpoint_.zoom(camera_, *pointer, notches);
        wheel_ -= notches;
    }
    viewpoint_.keepNear(bench.simulation().atlas().terrain().size());
    return panFrom_ && panned_;
}

void Handling::keepAbility(const Simulation& simulation, const Focus& focus) {
    const Enemy* const enemy = simulation.state().find(focus.actor);
    if (!enemy) return;
    const std::vector<AbilityDef>& abilities = simulation.defOf(*enemy).abilities;
    if (enemy->kind == abilityOf_ && ability_.index() < abilities.size()) return;
    abilityOf_ = enemy->kind;
    const auto attack = std::ranges::find(abilities, Category::Attack, &AbilityDef::category);
    ability_ = AbilityId::at(attack == abilities.end() ? 0 : static_cast<std::size_t>(attack - abilities.begin()));
}

bool Handling::select(const Pen& pen, Bench& bench, Focus& focus, std::span<const Handle> handles) {
    const auto pointer = pen.pointer();
    if (grasp_) {
        const Handle& held = grasp_->drag.handle();
        if (const Handle* const now = findAgain(handles, held, pointer.value_or(held.at))) highlight(pen, *now);
        caption(briefly(grasp_->drag.outcome()));
        return true;
    }
    if (menuIsOpen() || (panFrom_ && panned_)) return true;

    const auto under = pointer ? handleAt(handles, *pointer, em(0.45F) * pen.tilesPerPoint()) : std::nullopt;
    if (under) {
        highlight(pen, *under);
        caption(captionOf(bench.simulation(), *under));
    }
    const bool deletes = pointer && shortcutPressed(SDL_SCANCODE_DELETE);
    if (deletes)
        finish(bench, under && under->part == Part::PatrolPoint ? removePatrolPoint(bench, under->actor, under->index)
                                                                : dismissEnemy(bench, focus.actor));
    if (!under || deletes) return false;

    const bool grabs = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    const bool asks = ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !panned_ && under->actor != playerId;
    if (!grabs && !asks) return false;
    if (const Enemy* const enemy = bench.simulation().state().find(under->actor); enemy && enemy->id != focus.actor)
        focus.inspect(*enemy);
    else if (under->part == Part::Actor)
        focus.pick(bench.simulation().state(), under->box.centre());
    if (under->ability.valid()) ability_ = under->ability;
    if (grabs) {
        grasp_ = Grasp{.drag = {bench, *under, *pointer}, .resumes = !bench.paused()};
        bench.setPaused(true);
    } else {
        menuFor_ = *under;
        ImGui::OpenPopup(menuName);
    }
    return true;
}

void Handling::pull(const Pen& pen, Bench& bench) {
    const auto pointer = pen.pointer();
    grasp_->moving = grasp_->moving || ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.25F));
    if (grasp_->moving && pointer) grasp_->drag.moveTo(bench, *pointer, ImGui::GetIO().KeyAlt);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    for (const std::string& done : grasp_->drag.outcome()) finish(bench, done);
    if (grasp_->resumes) bench.setPaused(false);
    grasp_.reset();
}

bool Handling::brush(const Pen& pen, Bench& bench) {
    const auto pointer = pen.pointer();
    const Tile tile = ImGui::GetIO().KeyShift ? Tile::Empty : tile_;
    if (pointer && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) stroke_ = BrushStroke{bench.latest(), *pointer, tile};
    if (stroke_ && pointer) {
        // Nothing is painted under the panels, where it could not be seen.
        const Vec2 to = camera_.visible().clamp(*pointer);
        stroke_->changed += paint(bench, std::exchange(stroke_->last, to), to, stroke_->tile);
    }
    if (stroke_ && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (stroke_->changed > 0) {
            digOut(bench, stroke_->before);
            finish(bench, fmt::format("paint {} tiles: {}", stroke_->changed, labelOf(stroke_->tile)));
        }
        stroke_.reset();
    }
    drawBrush(pen, bench.latest().room(), pointer.value_or(Vec2{-1, -1}), stroke_ ? stroke_->tile : tile);
    return pointer.has_value();
}

bool Handling::spawn(const Pen& pen, Bench& bench, Focus& focus) {
    const auto pointer = pen.pointer();
    const KindId kind = bench.latest().data().findEnemy(kind_);
    if (!pointer || !kind.valid()) return false;
    const EnemyDef& def = bench.latest().data().enemy(kind);
    const Vec2 feet = *pointer - Vec2{0, def.body.size.y / 2};
    const Box ghost = Box::standingAt(placeFor(bench.latest(), feet, def), def.body.size);
    pen.box(ghost, {def.look.color, 2, 0, 0.4});
    pen.label({ghost.centre().x, ghost.max.y + 0.1}, def.id, ink::text);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        finish(bench, addEnemy(bench, kind_, feet));
        inspectNewest(bench, focus);
    }
    return true;
}

void Handling::finish(Bench& bench, const std::string& done) {
    if (done.empty()) return;
    spdlog::info("{}", done);
    bench.settle();
}

void Handling::inspectNewest(const Bench& bench, Focus& focus) {
    const std::vector<Enemy>& enemies = bench.simulation().state().enemies;
    if (!enemies.empty()) focus.inspect(enemies.back());
}

} // namespace ledgehound
