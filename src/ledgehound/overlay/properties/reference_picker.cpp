#include <ledgehound/editor/text_search.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/properties/reference_picker.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace ledgehound {

std::vector<std::string> ReferencePicker::listChoices(TextMeaning meaning, const ReferenceScope& scope,
                                                      const DataOptions& files) {
    std::vector<std::string> choices = listReferenceChoices(meaning, scope);
    if (meaning == TextMeaning::Room)
        for (const auto& [id, file] : findRoomFiles(files)) choices.push_back(id);
    if (meaning != TextMeaning::Sheet && meaning != TextMeaning::Clip) return choices;

    choices = sheetPreviews_.listSheets(files);
    if (meaning == TextMeaning::Sheet) return choices;
    const bool isEnemy = scope.owner.role == TunableOwner::Role::Enemy;
    const std::set<std::string>& clips =
        sheetPreviews_.getClipNames(isEnemy ? scope.data.enemy(scope.owner.kind).look.sheet : scope.data.player.sheet);
    return {clips.begin(), clips.end()};
}

bool ReferencePicker::hasClips(const std::string& name, const ReferenceScope& scope, const DataOptions& files) {
    return std::ranges::count(listChoices(TextMeaning::Clip, scope, files), name) > 0;
}

bool ReferencePicker::drawChoice(const std::string& choice, bool isChosen, TextMeaning meaning) {
    if (meaning != TextMeaning::Sheet)
        return drawListRow(choice, isChosen, ui_colors::text, ImGuiSelectableFlags_DontClosePopups);
    const float side = std::round(em(2.6F));
    const float left = ImGui::GetCursorPosX();
    ImGui::PushID(choice.c_str());
    const bool clicked = ImGui::Selectable("", isChosen, 0, {0, side});
    ImGui::PopID();
    ImGui::SameLine(left);
    sheetPreviews_.drawThumbnail(choice, side);
    ImGui::SameLine();
    drawUiText(choice);
    return clicked;
}

bool ReferencePicker::draw(const Field& field, const ReferenceScope& scope, const DataOptions& files, float spare) {
    auto* const* const one = std::get_if<std::string*>(&field.ref);
    std::vector<std::string> chosen = one ? std::vector{**one} : *std::get<std::vector<std::string>*>(field.ref);
    std::erase(chosen, "");
    const std::string preview = chosen.empty() ? "not set" : fmt::to_string(fmt::join(chosen, ", "));
    requestGlyphs(preview);
    ImGui::SetNextItemWidth(-FLT_MIN - spare);
    ImGui::SetNextWindowSizeConstraints({em(13), 0}, {FLT_MAX, em(24)});
    if (!ImGui::BeginCombo("##reference", preview.c_str())) return false;
    if (ImGui::IsWindowAppearing()) {
        choices_ = listChoices(field.info.meaning, scope, files);
        query_.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##query", "Search, or type a name", &query_);

    std::optional<std::string> picked;
    if (query_.empty() && !field.info.required && drawListRow("not set", chosen.empty(), ui_colors::dim)) picked = "";
    std::optional<std::string> best;
    for (const std::string& choice : choices_) {
        if (!matchesSearch(choice, query_)) continue;
        if (!best || choice == query_) best = choice;
        if (drawChoice(choice, std::ranges::count(chosen, choice) > 0, field.info.meaning)) picked = choice;
    }
    if (wasEnterPressed() && !query_.empty()) picked = best.value_or(query_);
    if (picked && one) ImGui::CloseCurrentPopup();
    ImGui::EndCombo();

    if (!picked) return false;
    if (one) return std::exchange(**one, *picked) != *picked;
    if (picked->empty())
        chosen.clear();
    else if (std::erase(chosen, *picked) == 0)
        chosen.push_back(*picked);
    *std::get<std::vector<std::string>*>(field.ref) = chosen;
    return true;
}

} // namespace ledgehound
