#include <ledgehound/core/log.hpp>
#include <ledgehound/io/fs/output_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/lab/report/report.hpp>
#include <ledgehound/lab/results/evidence_files.hpp>
#include <ledgehound/overlay/panels/lab/lab_panel.hpp>
#include <ledgehound/overlay/panels/lab/lab_views.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace ledgehound {
namespace {

/// A bar and Cancel while it runs, and otherwise a button to run it. True if that was pressed.
template <class Result> bool drawJobControls(BackgroundJob<Result>& work, bool outdated) {
    bool pressed = false;
    if (!work.running()) pressed = ImGui::Button("Run", {em(4), 0});
    if (work.running() && ImGui::Button("Cancel", {em(4), 0})) work.cancel();
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, ImGui::GetColorU32(ImGuiCol_ButtonActive));
    const char* const words = !work.result() ? "not run" : (outdated ? "edited since" : "up to date");
    ImGui::ProgressBar(work.running() ? static_cast<float>(work.progress()) : 0, {em(6), 0},
                       work.running() ? nullptr : words);
    ImGui::PopStyleColor();
    return pressed;
}

bool drawLabNumberInput(const char* id, double& value, Range allowed, const char* format, float width) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(width));
    return ImGui::DragScalar(id, ImGuiDataType_Double, &value, allowed.size() > 10 ? 0.1F : 0.005F, &allowed.min,
                             &allowed.max, format, ImGuiSliderFlags_AlwaysClamp);
}

} // namespace

void LabPanel::pollJobs(const EditorSession& session, const std::string& enemy) {
    if (enemy != enemyId_) {
        duelJob_.clearResult();
        fairness_.job().clearResult();
    }
    if (enemy != enemyId_ || session.committedContent().room().name != roomName_) {
        cheeseJob_.clearResult();
        reportSaveMessage_.clear();
    }
    enemyId_ = enemy;
    roomName_ = session.committedContent().room().name;

    duelQuestion_.sessionRevision = session.revision();
    if (cheeseJob_.poll()) cheeseRevision_.answered = cheeseRevision_.asked;
    if (duelJob_.poll()) duelQuestions_.answered = duelQuestions_.asked;
}

void LabPanel::draw(const EditorContext& context) {
    const EditorSession& session = context.session;
    pollJobs(session, context.selectedEnemyId());
    const ArchetypeId kind = session.committedContent().data().findEnemy(enemyId_);
    if (!kind.valid()) return drawUiText("Click an enemy, or choose one to tune.", ui_colors::dim);

    ImGui::BeginChild("tools", {em(6.5F), 0});
    drawUiText(enemyId_, ui_colors::accent);
    for (const auto& [tool, name] :
         {std::pair{Tool::Fairness, "Fair?"}, {Tool::Cheese, "Cheese"}, {Tool::Duel, "Duels"}})
        if (ImGui::Selectable(name, tool_ == tool)) tool_ = tool;
    ImGui::Spacing();
    if (ImGui::Button("Save report")) saveReport(session);
    drawLastWidgetTooltip("Writes the results that are up to date as a web page, with a replay for each answer.");
    ImGui::EndChild();

    ImGui::SameLine();
    ImGui::BeginChild("tool");
    if (!reportSaveMessage_.empty()) drawUiTextWrapped(reportSaveMessage_, ui_colors::accent);
    switch (tool_) {
    case Tool::Fairness: drawFairnessTab(context); break;
    case Tool::Cheese: drawCheeseTab(context, kind); break;
    case Tool::Duel: drawDuelTab(context, kind); break;
    }
    ImGui::EndChild();
}

const AttackFairnessResult* LabPanel::findShownAttack(const EditorSelection& selection) const {
    if (!fairness_.result() || fairness_.result()->attacks.empty()) return nullptr;
    for (const AttackFairnessResult& attack : fairness_.result()->attacks)
        if (isDataPathWithin(selection.selectedItem, "ability." + attack.ability)) return &attack;
    return &fairness_.result()->attacks.front();
}

void LabPanel::drawFairnessTab(const EditorContext& context) {
    fairnessQuestion_.enemy = enemyId_;
    fairness_.update(context.session, fairnessQuestion_);
    if (drawJobControls(fairness_.job(), !fairness_.isFinal()))
        fairness_.start(context.session, LiveFairness::Pass::Full);
    drawLabNumberInput("##reaction", fairnessQuestion_.humanReactionSeconds, {0, 2}, "reaction %.2f s", 7.5F);
    drawLastWidgetTooltip("How long a person takes to answer a cue.");
    ImGui::SameLine();
    ImGui::Checkbox("Here", &fairnessQuestion_.inRoom);
    drawLastWidgetTooltip("In this room with its other enemies, rather than on a plain floor.");
    if (!fairness_.result()) return;
    ImGui::SameLine(0, em(1));
    drawFairnessHeatMapLegend(*fairness_.result());
    // A first guess, or the result for earlier values, is faint.
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, fairness_.isFinal() ? 1 : 0.5F);
    if (drawFairnessTable(*fairness_.result(), findShownAttack(context.selection), context) &&
        !fairness_.job().running())
        fairness_.start(context.session, LiveFairness::Pass::Fixes);
    ImGui::PopStyleVar();
}

void LabPanel::drawCheeseTab(const EditorContext& context, ArchetypeId kind) {
    const EditorSession& session = context.session;
    if (drawJobControls(cheeseJob_, cheeseRevision_.answered != session.revision())) {
        cheeseRevision_.asked = session.revision();
        cheeseJob_.start([content = session.committedContent(), kind](LabJob& job) {
            return findCheeseSpots(content, kind, {}, job);
        });
    }
    ImGui::SameLine();
    drawUiText("Where is the player safe from it in this room, and who gets stuck?", ui_colors::dim);
    if (cheeseJob_.result()) drawCheeseSpotList(*cheeseJob_.result(), context);
}

void LabPanel::drawDuelOptions() {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(5.5F));
    ImGui::DragInt("##runs", &duelQuestion_.runCount, 5, 1, 100'000, "%d runs", ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine();
    ImGui::Checkbox("Here", &duelQuestion_.isInRoom);
    drawLastWidgetTooltip("Against everybody in this room, rather than this enemy on a plain floor.");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(9.5F));
    ImGui::InputTextWithHint("##sweep", "sweep: health.hp", &duelQuestion_.sweep.path);
    drawLastWidgetTooltip("One of this enemy's numbers, to try a range of.");
    if (duelQuestion_.sweep.path.empty()) return;
    constexpr Range any{-1e6, 1e6};
    drawLabNumberInput("##from", duelQuestion_.sweep.from, any, "from %g", 4.2F);
    drawLabNumberInput("##to", duelQuestion_.sweep.to, any, "to %g", 3.6F);
    drawLabNumberInput("##step", duelQuestion_.sweep.step, any, "by %g", 3.6F);
    ImGui::SameLine();
    ImGui::Checkbox("Seek", &duelQuestion_.seeksWinRate);
    drawLastWidgetTooltip("Searches the range for the value at which the average bot wins this often.");
    if (duelQuestion_.seeksWinRate) drawLabNumberInput("##target", duelQuestion_.targetWinRate, {0, 1}, "%.2f", 3);
}

void LabPanel::drawDuelTab(const EditorContext& context, ArchetypeId kind) {
    const EditorSession& session = context.session;
    if (drawJobControls(duelJob_, duelQuestions_.answered != duelQuestion_)) {
        BalanceOptions options{.duel = {.runs = duelQuestion_.runCount}};
        if (duelQuestion_.sweep.path.empty()) {
            options.skills = {BotSkill::Novice, BotSkill::Average, BotSkill::Expert};
        } else {
            options.sweeps = {{fmt::format("{}.{}", enemyId_, duelQuestion_.sweep.path), duelQuestion_.sweep.from,
                               duelQuestion_.sweep.to, duelQuestion_.sweep.step}};
            if (duelQuestion_.seeksWinRate) options.targetWinRate = duelQuestion_.targetWinRate;
        }
        optionsError_ = findBalanceOptionsError(options, session.committedContent().data(), enemyId_).value_or("");
        if (optionsError_.empty()) {
            duelQuestions_.asked = duelQuestion_;
            duelJob_.start([content = session.committedContent(), kind, options,
                            here = duelQuestion_.isInRoom](LabJob& job) {
                const Content place = here ? content : Content{content.data(), makeDuelArena(content.data(), {kind})};
                DuelEnemies kinds = listHostileKinds(place);
                if (std::ranges::count(kinds, kind) == 0) kinds.push_back(kind);
                return analyzeBalance(place, kinds, options, job);
            });
        }
    }
    drawDuelOptions();
    if (!optionsError_.empty()) drawUiTextWrapped(optionsError_, ui_colors::error);
    if (duelJob_.result()) drawBalanceTable(*duelJob_.result(), context);
}

void LabPanel::saveReport(const EditorSession& session) {
    Findings findings{.enemy = enemyId_,
                      .room = session.committedContent().room(),
                      .fairnessResult = fairness_.isFinal() ? fairness_.result() : std::nullopt,
                      .cheeseResult =
                          cheeseRevision_.answered == session.revision() ? cheeseJob_.result() : std::nullopt,
                      .balanceResult = duelQuestions_.answered == duelQuestion_ ? duelJob_.result() : std::nullopt};
    const std::filesystem::path folder = userStateFolder().value_or(".") / "lab";
    const std::filesystem::path page = folder / "report.html";
    Diagnostics diagnostics;
    saveEvidenceReplays(findings, folder, diagnostics);
    writeOutputFile(page, OutputFileKind::Html, formatHtmlReport(withRelativeReplayPaths(folder, std::move(findings))),
                    diagnostics);
    reportSaveMessage_ = diagnostics.failed() ? diagnostics.all().front().text() : "saved " + page.string();
    logInfo(reportSaveMessage_);
}

void LabPanel::drawInViewport(const GizmoPainter& painter, const GizmoContext& context) const {
    if (const auto& cheese = cheeseJob_.result(); cheese && tool_ == Tool::Cheese)
        drawCheeseSpotsInViewport(painter, *cheese);
    const AttackFairnessResult* const attack = findShownAttack(context.selection);
    if (tool_ != Tool::Fairness || !attack) return;
    const std::vector<Enemy>& enemies = context.state().enemies;
    const Enemy* enemy = context.state().find(context.selection.inspectedActor);
    if (!enemy || enemy->kind != context.selection.navMeshArchetype) {
        const auto first = std::ranges::find(enemies, context.selection.navMeshArchetype, &Enemy::kind);
        enemy = first == enemies.end() ? nullptr : &*first;
    }
    if (enemy)
        drawFairnessHeatMap(painter, *fairness_.result(), *attack, context.interpolatedBody(*enemy).position,
                            enemy->facing);
}

} // namespace ledgehound
