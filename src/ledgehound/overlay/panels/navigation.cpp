#include <ledgehound/overlay/panels/navigation.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::string stepsOf(const Route& route, const NavMesh& mesh) {
    std::vector<std::string_view> steps;
    for (const RouteStep& step : route.steps) {
        const bool climbs = mesh.surface(step.surface).kind == SurfaceKind::Ladder;
        if (!step.link.valid())
            steps.emplace_back(climbs ? "climb" : "walk");
        else if (const LinkKind kind = mesh.link(step.link).kind; kind != LinkKind::Ladder)
            steps.push_back(nameOf(kind));
    }
    return fmt::to_string(fmt::join(steps, " → "));
}

void drawDoors(Bench& bench) {
    const Simulation& simulation = bench.simulation();
    // A command may put newer edits in force.
    const Content content = simulation.content();
    const RoomDef& room = content.room();
    write("Doors", ink::accent);
    ImGui::SameLine();
    write(room.doors.empty() ? "none here" : "ticked is open", ink::dim);
    for (std::size_t index = 0; index < room.doors.size(); ++index) {
        const DoorId door = DoorId::at(index);
        bool open = !simulation.state().closedDoors.has(door);
        ImGui::PushID(door.value);
        if (ImGui::Checkbox("##open", &open)) bench.apply(SetDoor{door, open});
        ImGui::PopID();
        ImGui::SameLine();
        write(doorName(room, door));
    }
}

} // namespace

void NavigationPanel::probe(const Pen& pen, const Subject& subject) {
    if (const auto point = pinned_ ? pinned_ : pen.pointer()) goal_ = point;
    const auto mesh = subject.mesh();
    asked_ = mesh && goal_ && subject.focus.foothold;
    if (!asked_) return;
    inquiry_.ask(subject.simulation, subject.focus.kind, *subject.focus.foothold, *goal_);

    const auto& route = inquiry_.route();
    const auto& diagnosis = inquiry_.diagnosis();
    const Color color = route ? ink::good : diagnosis ? ink::error : ink::dim;
    pen.path(inquiry_.path(), {ink::good, 3});
    if (const auto floor = mesh->map().below(*goal_)) {
        pen.line(*goal_, floor->at, {color, 1.5F, 3});
        pen.dot(floor->at, color, 5);
    }
    pen.circle(*goal_, 0.15, {color, 2, 0, pinned_ ? 1.0 : 0.0});
    pen.label(*goal_ + Vec2{0, 0.3},
              route       ? fmt::format("{:.1f} s", route->seconds)
              : diagnosis ? sentenceFor(*diagnosis, subject.simulation.content().room())
                          : "no route",
              color);
}

bool NavigationPanel::drawAnswer(Bench& bench, const Subject& subject) {
    const auto mesh = subject.mesh();
    if (!mesh || !asked_) {
        writeWrapped(mesh ? "Point at a spot in the room." : "Click an enemy that walks.", ink::dim);
        return false;
    }
    const Content& content = subject.simulation.content();
    const EnemyDef& enemy = content.data().enemy(subject.focus.kind);
    if (const auto& route = inquiry_.route()) {
        writeWrapped(fmt::format("{} gets there in {:.1f} s", enemy.id, route->seconds), ink::good);
        writeWrapped(stepsOf(*route, *mesh), ink::dim);
        return false;
    }
    writeWrapped(fmt::format("{} cannot get there", enemy.id), ink::error);
    const auto& diagnosis = inquiry_.diagnosis();
    writeWrapped(diagnosis ? sentenceFor(*diagnosis, content.room()) : "Looking for the cause...");
    if (!diagnosis || !inquiry_.canApply()) return false;
    for (const std::string& setting : settingsFor(*diagnosis, enemy)) writeWrapped("--set " + setting, ink::dim);
    if (!ImGui::Button("Apply", {em(5), 0})) return false;
    inquiry_.apply(bench);
    return true;
}

bool NavigationPanel::draw(const Box& area, Bench& bench, const Subject& subject) {
    beginPanel("Navigation", area);
    ImGui::BeginChild("answer", {-em(11), 0});
    write("Why not?", ink::accent);
    ImGui::SameLine();
    write(pinned_ ? "Pinned. Right-click to follow the mouse again." : "Click a spot to pin it.", ink::dim);
    ImGui::Separator();
    const bool edited = drawAnswer(bench, subject);
    ImGui::EndChild();
    ImGui::SameLine(0, em(1));
    ImGui::BeginChild("doors");
    drawDoors(bench);
    ImGui::EndChild();
    ImGui::End();
    return edited;
}

} // namespace ledgehound
