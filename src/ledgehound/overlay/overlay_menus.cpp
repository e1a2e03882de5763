#include <ledgehound/io/room_file.hpp>
#include <ledgehound/overlay/overlay_impl.hpp>
#include <ledgehound/overlay/properties/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

namespace ledgehound {
namespace {

/// The newest first. A click undoes or redoes up to a step.
void drawUndoHistory(EditorSession& session) {
    const UndoStack& stack = session.undoStack();
    const std::size_t count = stack.names().size();
    std::optional<std::size_t> wanted;
    drawUiText("History", ui_colors::dim);
    ImGui::BeginChild("steps", {em(26), ImGui::GetTextLineHeightWithSpacing() *
                                            static_cast<float>(std::min<std::size_t>(count, 16))});
    drawVisibleRows(count, [&](std::size_t row) {
        const std::size_t step = count - 1 - row;
        ImGui::PushID(static_cast<int>(step));
        if (drawListRow(stack.names()[step], step == stack.currentIndex(),
                        step > stack.currentIndex() ? ui_colors::dim : ui_colors::text))
            wanted = step;
        ImGui::PopID();
    });
    ImGui::EndChild();
    if (wanted) session.goToUndoStep(*wanted);
}

} // namespace

void Overlay::Impl::drawRoomMenu() {
    if (!projectPaths || !ImGui::BeginMenu("Open room")) return;
    for (const auto& [id, file] : findRoomFiles(projectPaths->options.data))
        if (drawListRow(id, file == projectPaths->roomFile)) requestedRoom = file;

    ImGui::EndMenu();
}

const UiCommand* Overlay::Impl::drawMenuBar(const Box& area, const CommandList& commands,
                                            const EditorContext& context) {
    const UiCommand* picked = nullptr;
    const auto drawItems = [&](CommandGroup group) {
        if (const UiCommand* const command = drawCommandMenuItems(commands, group)) picked = command;
    };
    const auto drawMenu = [&](CommandGroup group, auto drawRest) {
        if (!ImGui::BeginMenu(std::string{commandGroupName(group)}.c_str())) return;
        if (group == CommandGroup::File) {
            drawItems(CommandGroup::New);
            ImGui::Separator();
            drawRoomMenu();
            drawItems(CommandGroup::Open);
            ImGui::Separator();
        }
        drawItems(group);
        drawRest();
        context.remapSelection();
        ImGui::EndMenu();
    };
    if (beginMenuBar(area)) {
        if (context.documentSync)
            drawMenu(CommandGroup::File, [&] {
                ImGui::Separator();
                saveUi->drawUnsavedChanges();
            });
        drawMenu(CommandGroup::Edit, [&] {
            ImGui::Separator();
            drawUndoHistory(context.session);
        });
        drawMenu(CommandGroup::View, [] {});
        drawMenu(CommandGroup::Layout, [] {});
        if (ImGui::BeginMenu("Gizmos")) {
            drawGizmoMenu(settings.gizmos, settings.gizmosForAllEnemies, {context.session.simulation(), selection});
            ImGui::EndMenu();
        }
        if (saveUi) saveUi->drawHeroMenu();
        context.remapSelection();
        if (projectPaths && context.documentSync)
            projectPaths->options.data.hero = context.documentSync->data().options().hero;
        if (projectPaths) scenarios.drawMenu(*projectPaths);
        drawMenu(CommandGroup::Help, [] {});
        if (!preview) {
            ImGui::Separator();
            viewportTools.drawToolbar(context);
        }
        if (saveUi) saveUi->drawStatus();
        ImGui::EndMenuBar();
    }
    ImGui::End();
    return picked;
}

} // namespace ledgehound
