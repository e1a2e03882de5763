#include <ledgehound/defs/describe.hpp>
#include <ledgehound/overlay/panels/room_panel.hpp>
#include <ledgehound/overlay/properties/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr int minRoomSide = 3;
constexpr int maxResizedRoomSide = 2048;

void drawChoiceHeading(const char* heading) {
    ImGui::AlignTextToFramePadding();
    drawUiText(heading, ui_colors::dim);
}

bool drawChoiceButton(std::string_view label, bool isChosen) {
    const std::string text{label};
    continueLineIfRoom(ImGui::CalcTextSize(text.c_str()).x + em(1));
    return drawToggleButton(text.c_str(), isChosen);
}

/// A second click on a choice goes back to selecting.
void drawToolChoices(const Data& data, ToolChoice& choice) {
    drawChoiceHeading("Paint");
    for (std::size_t index = 0; index < paintTileLabels.size(); ++index) {
        const bool isChosen = choice.tool == Tool::Paint && choice.tile == static_cast<Tile>(index);
        if (!drawChoiceButton(paintTileLabels[index], isChosen)) continue;
        choice.tool = isChosen ? Tool::Select : Tool::Paint;
        choice.tile = static_cast<Tile>(index);
    }
    drawChoiceHeading("With");
    for (std::size_t index = 0; index < paintShapeLabels.size(); ++index) {
        if (!drawChoiceButton(paintShapeLabels[index],
                              choice.tool == Tool::Paint && choice.shape == static_cast<PaintShape>(index)))
            continue;
        choice.tool = Tool::Paint;
        choice.shape = static_cast<PaintShape>(index);
    }
    const auto offer = [&](std::string_view label, std::optional<FixtureKind> fixture, const std::string& enemyId) {
        const bool isChosen =
            choice.tool == Tool::Place && choice.fixture == fixture && (fixture || choice.enemyId == enemyId);
        if (drawChoiceButton(label, isChosen))
            choice = {isChosen ? Tool::Select : Tool::Place, choice.tile, choice.shape, fixture, enemyId};
    };
    drawChoiceHeading("Fixtures");
    for (std::size_t index = 0; index < enumNames<FixtureKind>.size(); ++index)
        offer(enumNames<FixtureKind>[index], static_cast<FixtureKind>(index), "");
    for (const bool listsProps : {true, false}) {
        ImGui::PushID(listsProps ? "props" : "enemies");
        drawChoiceHeading(listsProps ? "Props" : "Enemies");
        for (const EnemyDef& def : data.enemies)
            if (def.isProp() == listsProps)
                offer(std::string_view{def.id}.substr(listsProps ? propIdPrefix.size() : 0), std::nullopt, def.id);
        ImGui::PopID();
    }
}

} // namespace

void RoomPanel::addCommands(CommandList& commands, const EditorContext& context) {
    if (!context.selection.isRoomSelected || context.selection.selectedItem.empty()) return;
    commands.push_back({CommandGroup::Room, "Delete the selected item",
                        [context] {
                            const std::string item = std::exchange(context.selection.selectedItem, {});
                            removeRoomItem(context.session.roomDraft(), item);
                            context.finishEdit("remove " + item);
                        },
                        "Delete"});
}

void RoomPanel::drawSize(const EditorContext& context) {
    const TerrainDef& terrain = context.session.committedContent().room().terrain;
    drawChoiceHeading("Size");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(7));
    ImGui::DragInt2("##size", size_.data(), 0.2F, minRoomSide, maxResizedRoomSide, "%d", ImGuiSliderFlags_AlwaysClamp);
    drawLastWidgetTooltip("Its width and height, in tiles. The bottom left corner stays.");
    ImGui::SameLine();
    ImGui::BeginDisabled(size_ == std::array{terrain.width, terrain.height});
    const bool resizes = ImGui::Button("Resize");
    ImGui::EndDisabled();
    if (sizeError_) drawUiTextWrapped(*sizeError_, ui_colors::error);
    if (!resizes) return;
    RoomDef room = context.session.committedContent().room();
    resizeTerrain(room.terrain, size_[0], size_[1]);
    sizeError_ = tryCommitRoom(context.session, std::move(room));
    if (!sizeError_) context.finishEdit(fmt::format("resize the room to {} × {}", size_[0], size_[1]));
}

void RoomPanel::drawContents(const EditorContext& context) {
    EditorSelection& selection = context.selection;
    ImGui::BeginChild("contents", {0, 0}, true);
    drawVisibleRows(items_.size(), [&](std::size_t row) {
        const auto& [path, label] = items_[row];
        if (drawListRow(label, selection.isRoomSelected && selection.selectedItem == path))
            selection.selectRoomItem(path);
    });
    ImGui::EndChild();
}

void RoomPanel::draw(const EditorContext& context, ToolChoice& choice) {
    if (std::exchange(revision_, context.session.revision()) != context.session.revision()) {
        RoomDef room = context.session.committedContent().room();
        size_ = {room.terrain.width, room.terrain.height};
        sizeError_.reset();
        items_ = {{"", "The room's own keys"}};
        for (const FieldTableList& list : describe(room).lists)
            for (std::size_t index = 0; index < list.size(); ++index)
                items_.push_back({fmt::format("{}.{}", list.key, index + 1), labelRoomItem(list, index)});
    }
    ImGui::BeginChild("tools", {-em(16), 0});
    drawToolChoices(context.session.committedContent().data(), choice);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("room");
    drawSize(context);
    drawContents(context);
    ImGui::EndChild();
}

} // namespace ledgehound
