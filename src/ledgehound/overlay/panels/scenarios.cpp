#include <ledgehound/io/document.hpp>
#include <ledgehound/io/scenarios/scenario_file.hpp>
#include <ledgehound/overlay/panels/scenarios.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::string titleOf(const std::filesystem::path& file) {
    Diagnostics ignored;
    const Node document = readDocument(file, ignored).value_or(Node{});
    const Node* const name = document.find("name");
    return name && name->as<Node::Text>() ? name->as<Node::Text>()->text : file.stem().string();
}

/// A label would lose all that follows a "##" in it.
bool menuItem(std::string_view words) {
    const float left = ImGui::GetCursorPosX();
    const bool picked = ImGui::Selectable("##item");
    ImGui::SameLine();
    ImGui::SetCursorPosX(left);
    write(words);
    return picked;
}

/// Drawn, as the font may have no such signs.
void drawMark(Verdict::Kind kind) {
    const Vec2 corner = fromImGui(ImGui::GetCursorScreenPos());
    const auto at = [&](double x, double y) { return toImGui(corner + Vec2{x, y} * em(1)); };
    const auto stroke = [&](ImVec2 from, ImVec2 to, Color color) {
        ImGui::GetWindowDrawList()->AddLine(from, to, packed(color), em(0.13F));
    };
    if (kind == Verdict::Kind::Met) {
        stroke(at(0.1, 0.5), at(0.35, 0.78), ink::good);
        stroke(at(0.35, 0.78), at(0.85, 0.2), ink::good);
    } else if (kind == Verdict::Kind::Broken) {
        stroke(at(0.15, 0.2), at(0.75, 0.8), ink::error);
        stroke(at(0.15, 0.8), at(0.75, 0.2), ink::error);
    } else {
        ImGui::GetWindowDrawList()->AddCircle(at(0.45, 0.55), em(0.27F), packed(ink::dim), 0, em(0.09F));
    }
    ImGui::Dummy({em(0.9F), em(1)});
    ImGui::SameLine();
}

void drawStatus(std::span<const Verdict> verdicts, Tick now, Tick length) {
    const auto count = [&](Verdict::Kind kind) { return std::ranges::count(verdicts, kind, &Verdict::kind); };
    if (count(Verdict::Kind::Broken) > 0) return write("Failed", ink::error);
    if (count(Verdict::Kind::Open) == 0) return write("Passed", ink::good);
    write(fmt::format("{:.1f} of {:g} s", secondsIn(now), secondsIn(length)), ink::dim);
}

/// In the stage's upper right corner, where there is mostly sky.
void beginNote(const char* name, const Box& stage) {
    const float width = std::min(em(21), static_cast<float>(stage.size().x) - em(1));
    ImGui::SetNextWindowPos(toImGui({stage.max.x - em(0.5F), stage.min.y + em(0.5F)}), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, static_cast<float>(stage.size().y / 2)});
    ImGui::SetNextWindowBgAlpha(0.88F);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
}

bool closeButton() {
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ImGui::CalcTextSize("Close").x -
                    2 * ImGui::GetStyle().FramePadding.x);
    return ImGui::SmallButton("Close");
}

} // namespace

void ScenarioMenu::list() {
    entries_.emplace();
    Diagnostics ignored;
    for (const std::filesystem::path& folder : data_->allFolders())
        for (const std::filesystem::path& file : scenariosIn(folder / "scenarios", ignored))
            entries_->push_back({file, titleOf(file)});
}

void ScenarioMenu::open(const std::filesystem::path& file) {
    faults_ = {};
    opened_ = loadScenario(file, *data_, faults_);
    if (!opened_) return;
    watch_.emplace(*opened_);
    watchedRoom_ = opened_->content.room().name;
}

void ScenarioMenu::drawMenu(const Workplace& workplace) {
    // Later workplaces have the settings of whichever scenario is open.
    if (!data_) data_ = DataOptions{workplace.options.data.folders, workplace.options.data.settings};
    if (!ImGui::BeginMenu("Scenarios")) return entries_.reset();
    if (!entries_) list();
    if (menuItem("Save as scenario...")) requestSave();
    explain("Makes a test of the run up to the tick that is shown.");
    ImGui::Separator();
    for (const Entry& entry : *entries_) {
        ImGui::PushID(&entry);
        ImGui::BeginGroup();
        if (menuItem(entry.name)) open(entry.file);
        ImGui::EndGroup();
        explain(entry.file.string());
        ImGui::PopID();
    }
    ImGui::EndMenu();
}

void ScenarioMenu::drawChecklist(const Box& stage, const Bench& bench) {
    const Recording& recording = bench.history().recording();
    if (recording.start.room().name != watchedRoom_) return watch_.reset();
    watch_->follow(recording);
    const ScenarioDef& scenario = watch_->scenario();
    std::vector<Verdict> verdicts;
    for (std::size_t index = 0; index < scenario.expectations.size(); ++index)
        verdicts.push_back(watch_->verdictAt(index, bench.history().now()));

    beginNote("Scenario", stage);
    drawStatus(verdicts, bench.history().now(), scenario.length());
    const bool closed = closeButton();
    writeWrapped(scenario.name, ink::accent);
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        const Verdict& verdict = verdicts[index];
        drawMark(verdict.kind);
        ImGui::BeginGroup();
        writeWrapped(sentenceOf(scenario.expectations[index]),
                     verdict.kind == Verdict::Kind::Open ? ink::dim : ink::text);
        if (verdict.kind == Verdict::Kind::Broken) writeWrapped("But " + verdict.instead, ink::error);
        ImGui::EndGroup();
    }
    ImGui::End();
    if (closed) watch_.reset();
}

void ScenarioMenu::drawFaults(const Box& stage) {
    beginNote("Scenario's faults", stage);
    write("It cannot be opened", ink::error);
    const bool closed = closeButton();
    for (const Diagnostic& fault : faults_.all()) writeWrapped(fault.text());
    ImGui::End();
    if (closed) faults_ = {};
}

void ScenarioMenu::drawDialogs(const Box& stage, Bench& bench, const Workplace& workplace) {
    if (std::exchange(saveRequested_, false)) saver_.begin(bench, workplace);
    saver_.draw(stage);
    if (faults_.failed())
        drawFaults(stage);
    else if (watch_ && !opened_)
        drawChecklist(stage, bench);
}

} // namespace ledgehound
