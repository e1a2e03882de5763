#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/overlay/panels/scenario_menu.hpp>
#include <ledgehound/overlay/theme.hpp>
#include <ledgehound/scenario/scenario_file.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::string readScenarioTitle(const std::filesystem::path& file) {
    Diagnostics ignored;
    const TomlNode document = readVersionedTomlFile(file, ignored).value_or(TomlNode{});
    const TomlNode* const name = document.find("name");
    return name && name->as<TomlNode::Text>() ? name->as<TomlNode::Text>()->text : file.stem().string();
}

/// A label would lose all that follows a "##" in it.
bool drawLiteralMenuItem(std::string_view words) {
    const float left = ImGui::GetCursorPosX();
    const bool picked = ImGui::Selectable("##item");
    ImGui::SameLine();
    ImGui::SetCursorPosX(left);
    drawUiText(words);
    return picked;
}

/// Drawn with lines, because the font may lack these symbols.
void drawVerdictIcon(ExpectationVerdict::Kind kind) {
    const Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
    const auto at = [&](double x, double y) { return toImGui(corner + Vec2{x, y} * em(1)); };
    const auto stroke = [&](ImVec2 from, ImVec2 to, Color color) {
        ImGui::GetWindowDrawList()->AddLine(from, to, toImColor(color), em(0.13F));
    };
    if (kind == ExpectationVerdict::Kind::Passed) {
        stroke(at(0.1, 0.5), at(0.35, 0.78), ui_colors::good);
        stroke(at(0.35, 0.78), at(0.85, 0.2), ui_colors::good);
    } else if (kind == ExpectationVerdict::Kind::Failed) {
        stroke(at(0.15, 0.2), at(0.75, 0.8), ui_colors::error);
        stroke(at(0.15, 0.8), at(0.75, 0.2), ui_colors::error);
    } else {
        ImGui::GetWindowDrawList()->AddCircle(at(0.45, 0.55), em(0.27F), toImColor(ui_colors::dim), 0, em(0.09F));
    }
    ImGui::Dummy({em(0.9F), em(1)});
    ImGui::SameLine();
}

void drawScenarioStatus(std::span<const ExpectationVerdict> verdicts, Tick now, Tick length) {
    const auto count = [&](ExpectationVerdict::Kind kind) {
        return std::ranges::count(verdicts, kind, &ExpectationVerdict::kind);
    };
    if (count(ExpectationVerdict::Kind::Failed) > 0) return drawUiText("Failed", ui_colors::error);
    if (count(ExpectationVerdict::Kind::Pending) == 0) return drawUiText("Passed", ui_colors::good);
    drawUiText(fmt::format("{:.1f} of {:g} s", secondsIn(now), secondsIn(length)), ui_colors::dim);
}

/// In the viewport's upper right corner, which is usually empty.
void beginCornerWindow(const char* name, const Box& viewport) {
    const float width = std::min(em(21), static_cast<float>(viewport.size().x) - em(1));
    ImGui::SetNextWindowPos(toImGui({viewport.max.x - em(0.5F), viewport.min.y + em(0.5F)}), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, static_cast<float>(viewport.size().y / 2)});
    ImGui::SetNextWindowBgAlpha(0.88F);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
}

bool drawCloseButton() {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ImGui::CalcTextSize("Close").x -
                    2 * ImGui::GetStyle().FramePadding.x);
    return ImGui::SmallButton("Close");
}

} // namespace

void ScenarioMenu::scanScenarioFiles() {
    scenarioFiles_.emplace();
    Diagnostics ignored;
    for (const std::filesystem::path& folder : dataOptions_->allDataFolders())
        for (const std::filesystem::path& file : findScenarioFiles(folder / "scenarios", ignored))
            scenarioFiles_->push_back({file, readScenarioTitle(file)});
}

void ScenarioMenu::open(const std::filesystem::path& file) {
    openErrors_ = {};
    openedScenario_ = loadScenario(file, *dataOptions_, openErrors_);
    if (!openedScenario_) return;
    liveChecker_.emplace(*openedScenario_);
    scenarioHero_ = openedScenario_->projectPaths.options.data.hero;
    scenarioRoomName_ = openedScenario_->content.room().name;
}

void ScenarioMenu::drawMenu(const ProjectPaths& projectPaths) {
    // Keep the first options: later ones hold the settings of the open scenario.
    if (!dataOptions_)
        dataOptions_ = DataOptions{projectPaths.options.data.folders, projectPaths.options.data.settings};
    if (const std::string& hero = projectPaths.options.data.hero; hero != scenarioHero_) {
        dataOptions_->hero = hero;
        scenarioHero_.reset();
    }
    if (!ImGui::BeginMenu("Scenarios")) return scenarioFiles_.reset();
    if (!scenarioFiles_) scanScenarioFiles();
    if (drawLiteralMenuItem("Save as scenario...")) requestSave();
    drawLastWidgetTooltip("Makes a test of the run up to the tick that is shown.");
    ImGui::Separator();
    for (const Entry& entry : *scenarioFiles_) {
        ImGui::PushID(&entry);
        ImGui::BeginGroup();
        if (drawLiteralMenuItem(entry.name)) open(entry.file);
        ImGui::EndGroup();
        drawLastWidgetTooltip(entry.file.string());
        ImGui::PopID();
    }
    ImGui::EndMenu();
}

void ScenarioMenu::drawExpectationChecklist(const Box& viewport, const EditorSession& session) {
    const Recording& recording = session.history().recording();
    if (recording.start.room().name != scenarioRoomName_) return liveChecker_.reset();
    liveChecker_->catchUp(recording);
    const ScenarioDef& scenario = liveChecker_->scenario();
    std::vector<ExpectationVerdict> verdicts;
    for (std::size_t index = 0; index < scenario.expectations.size(); ++index)
        verdicts.push_back(liveChecker_->verdictAt(index, session.history().now()));

    beginCornerWindow("Scenario", viewport);
    drawScenarioStatus(verdicts, session.history().now(), scenario.length());
    const bool closed = drawCloseButton();
    drawUiTextWrapped(scenario.name, ui_colors::accent);
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        const ExpectationVerdict& verdict = verdicts[index];
        drawVerdictIcon(verdict.kind);
        ImGui::BeginGroup();
        drawUiTextWrapped(expectationToString(scenario.expectations[index]),
                          verdict.kind == ExpectationVerdict::Kind::Pending ? ui_colors::dim : ui_colors::text);
        if (verdict.kind == ExpectationVerdict::Kind::Failed)
            drawUiTextWrapped("But " + verdict.failureDetail, ui_colors::error);
        ImGui::EndGroup();
    }
    ImGui::End();
    if (closed) liveChecker_.reset();
}

void ScenarioMenu::drawErrors(const Box& viewport) {
    beginCornerWindow("Scenario errors", viewport);
    drawUiText("It cannot be opened", ui_colors::error);
    const bool closed = drawCloseButton();
    for (const Diagnostic& diagnostic : openErrors_.all()) drawUiTextWrapped(diagnostic.text());
    ImGui::End();
    if (closed) openErrors_ = {};
}

void ScenarioMenu::drawDialogs(const Box& viewport, EditorSession& session, const ProjectPaths& projectPaths) {
    if (std::exchange(saveRequested_, false)) saveDialog_.open(session, projectPaths);
    saveDialog_.draw(viewport);
    if (openErrors_.failed())
        drawErrors(viewport);
    else if (liveChecker_ && !openedScenario_)
        drawExpectationChecklist(viewport, session);
}

} // namespace ledgehound
