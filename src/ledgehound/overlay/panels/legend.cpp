#include <ledgehound/overlay/panels/panels.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

struct Key {
    std::string_view name;
    Stroke stroke;
};

struct Row {
    Gizmo gizmo;
    const char* name;
    std::string_view help;
    std::vector<Key> keys;
};

std::vector<Row> rows() {
    using namespace strokes;
    const auto state = [](std::string_view name, StateId id) { return Key{name, {colorOf(id), 6}}; };
    return {
        {Gizmo::Senses,
         "Senses",
         "Where an enemy starts to fight, notices and gives up. The leash is around its home.",
         {{"chase", chase}, {"vision", vision}, {"lose", lose}, {"leash", leash}}},
        {Gizmo::Attacks,
         "Attacks",
         "An attack can start when the player's centre is in its circle.",
         {{"range", ineligible}, {"eligible", eligible}, {"runs", running}, {"min", minRange}}},
        {Gizmo::Sight,
         "Sight rays",
         "From the eye to the player, whenever an enemy looks.",
         {{"clear", sightClear}, {"blocked", sightBlocked}}},
        {Gizmo::Patrols, "Patrols", "The points that an enemy patrols between.", {{"route", patrol}}},
        {Gizmo::Surfaces,
         "Surfaces",
         "Where the middle of its feet can go.",
         {{"floor", strokes::floor}, {"ladder", ladder}, {"platform", deck}}},
        {Gizmo::Links,
         "Links",
         "Each arc has been flown by the real motor. Point at one to pick it out.",
         {{"jump", jump}, {"fall", fall}, {"drop", drop}, {"ladder", ladderLink}}},
        {Gizmo::Fixtures,
         "Fixtures",
         "Links that the room provides, and the areas that it keeps routes out of.",
         {{"ride", ride}, {"teleport", teleport}, {"forbidden", forbidden}}},
        {Gizmo::Reach,
         "Reach",
         "Where the inspected enemy can go and come back from, can only go, and cannot go.",
         {{"reachable", reachable}, {"one-way", oneWayTrip}, {"no way", unreachable}}},
        {Gizmo::Paths, "Paths", "The way that an enemy is going.", {{"current", path}, {"falls short", failedPath}}},
        {Gizmo::Boxes,
         "Boxes",
         "A hit lands when a hit box meets a hurt box.",
         {{"hurt", hurtBox}, {"winding up", comingHit}, {"hit", hitBox}}},
        {Gizmo::Shapes, "Box2D", "The shapes in Box2D's own world.", {{"terrain and debris", shape}}},
        {Gizmo::States,
         "States",
         "The state, and any running ability, above each head.",
         {state("rest", StateId::Idle), state("alert", StateId::Alert), state("pursue", StateId::Approach),
          state("attack", StateId::Attack)}},
    };
}

void drawKey(const Key& key) {
    const Vec2 start = fromImGui(ImGui::GetCursorScreenPos()) + Vec2{0, std::floor(em(0.5F)) + 0.5};
    const float width = em(2);
    strokeLine(*ImGui::GetWindowDrawList(), std::array{toImGui(start), toImGui(start + Vec2{width, 0})}, key.stroke);
    ImGui::Dummy({width, 0});
    ImGui::SameLine(0, em(0.4F));
    write(key.name, ink::dim);
}

void explainRow(const Row& row) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(18));
    write(row.help);
    ImGui::PopTextWrapPos();
    for (const Key& key : row.keys) drawKey(key);
    ImGui::EndTooltip();
}

std::string captionOf(const Subject& subject) {
    if (!subject.focus.kind.valid()) return {};
    const std::string& id = subject.simulation.content().data().enemy(subject.focus.kind).id;
    const auto mesh = subject.mesh();
    if (!mesh) return fmt::format("{} does not walk", id);
    return fmt::format("{}: {} surfaces, {} links", id, mesh->surfaces().size(), mesh->links().size());
}

} // namespace

void drawLegend(const Box& area, GizmoSet& shown, const Subject& subject) {
    beginPanel("Gizmos", area);
    write("Gizmos", ink::accent);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, 0});
    for (const Row& row : rows()) {
        bool on = shown.has(row.gizmo);
        ImGui::PushStyleColor(ImGuiCol_CheckMark, packed(row.keys.front().stroke.color));
        if (ImGui::Checkbox(row.name, &on)) shown.set(row.gizmo, on);
        ImGui::PopStyleColor();
        if (ImGui::IsItemHovered()) explainRow(row);
    }
    ImGui::PopStyleVar();
    ImGui::Separator();
    writeWrapped(captionOf(subject), ink::dim);
    ImGui::End();
}

} // namespace ledgehound
