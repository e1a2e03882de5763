#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/output_file.hpp>
#include <ledgehound/lab/report/report.hpp>
#include <ledgehound/lab/results/witness_files.hpp>
#include <ledgehound/overlay/lab/lab_panel.hpp>
#include <ledgehound/overlay/lab/lab_views.hpp>

#include <fmt/format.h>
#include <imgui_stdlib.h>
#include <spdlog/spdlog.h>

namespace ledgehound {
namespace {

/// A bar and Cancel while it runs, and otherwise a button to run it. True if that was pressed.
template <class Result> bool drawRunner(Background<Result>& work, bool outdated) {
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

bool drawNumber(const char* id, double& value, Range allowed, const char* format, float width) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(width));
    return ImGui::DragScalar(id, ImGuiDataType_Double, &value, allowed.size() > 10 ? 0.1F : 0.005F, &allowed.min,
                             &allowed.max, format, ImGuiSliderFlags_AlwaysClamp);
}

} // namespace

void LabPanel::follow(const Bench& bench, const std::string& enemy) {
    if (enemy != enemy_) {
        fair_.forget();
        duel_.forget();
        fairRevision_.reset();
        attack_ = 0;
    }
    if (enemy != enemy_ || bench.latest().room().name != roomName_) {
        cheese_.forget();
        saved_.clear();
    }
    enemy_ = enemy;
    roomName_ = bench.latest().room().name;
    fair_.poll();
    cheese_.poll();
    duel_.poll();
}

void LabPanel::draw(const Bench& bench, const Focus& focus) {
    const Data& running = bench.simulation().content().data();
    follow(bench, focus.kind.valid() ? running.enemy(focus.kind).id : "");
    const KindId kind = bench.latest().data().findEnemy(enemy_);
    if (!kind.valid()) return write("Click an enemy, or choose one to tune.", ink::dim);

    ImGui::BeginChild("tools", {em(6.5F), 0});
    write(enemy_, ink::accent);
    for (const auto& [tool, name] : {std::pair{Tool::Fair, "Fair?"}, {Tool::Cheese, "Cheese"}, {Tool::Duel, "Duels"}})
        if (ImGui::Selectable(name, tool_ == tool)) tool_ = tool;
    ImGui::Spacing();
    if (ImGui::Button("Save report")) saveReport(bench);
    explain("Writes what the three tools have found as a web page, with a replay for each answer.");
    ImGui::EndChild();

    ImGui::SameLine();
    ImGui::BeginChild("tool");
    if (!saved_.empty()) writeWrapped(saved_, ink::accent);
    switch (tool_) {
    case Tool::Fair: drawFair(bench, kind); break;
    case Tool::Cheese: drawCheese(bench, kind); break;
    case Tool::Duel: drawDuel(bench, kind); break;
    }
    ImGui::EndChild();
}

void LabPanel::drawFair(const Bench& bench, KindId kind) {
    const bool outdated = fairRevision_ != bench.revision();
    // A search that is under way is let finish, so that the map moves while a slider is held.
    if (drawRunner(fair_, outdated) || (outdated && !fair_.running())) {
        fairRevision_ = bench.revision();
        fair_.start([content = bench.latest(), kind, options = fairOptions_](LabJob& job) {
            return studyFairness(content.data(), kind, options, job);
        });
    }
    if (drawNumber("##reaction", fairOptions_.humanReaction, {0, 2}, "reaction %.2f s", 7.5F)) fairRevision_.reset();
    explain("Less time to react than this is a warning.");
    if (!fair_.result()) return;
    ImGui::SameLine(0, em(1));
    drawHeatLegend(*fair_.result());
    drawFairness(*fair_.result(), attack_);
}

void LabPanel::drawCheese(const Bench& bench, KindId kind) {
    if (drawRunner(cheese_, cheeseRevision_ != bench.revision())) {
        cheeseRevision_ = bench.revision();
        cheese_.start([content = bench.latest(), kind](LabJob& job) { return studyCheese(content, kind, {}, job); });
    }
    ImGui::SameLine();
    write("Where is the player safe from it in this room, and who gets stuck?", ink::dim);
    if (cheese_.result()) drawCheeseList(*cheese_.result());
}

void LabPanel::drawDuelOptions() {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(5.5F));
    ImGui::DragInt("##runs", &runs_, 5, 1, 100'000, "%d runs", ImGuiSliderFlags_AlwaysClamp);
    ImGui::SameLine();
    ImGui::Checkbox("Here", &inThisRoom_);
    explain("In this room, rather than on a plain floor.");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(9.5F));
    ImGui::InputTextWithHint("##sweep", "sweep: health.hp", &sweep_.path);
    explain("One of this enemy's numbers, to try a range of.");
    if (sweep_.path.empty()) return;
    constexpr Range any{-1e6, 1e6};
    drawNumber("##from", sweep_.from, any, "from %g", 4.2F);
    drawNumber("##to", sweep_.to, any, "to %g", 3.6F);
    drawNumber("##step", sweep_.step, any, "by %g", 3.6F);
    ImGui::SameLine();
    ImGui::Checkbox("Seek", &targets_);
    explain("Searches the range for the value at which the average bot wins this often.");
    if (targets_) drawNumber("##target", target_, {0, 1}, "%.2f", 3);
}

void LabPanel::drawDuel(const Bench& bench, KindId kind) {
    if (drawRunner(duel_, duelRevision_ != bench.revision())) {
        BalanceOptions options{.duel = {.runs = runs_}};
        if (sweep_.path.empty()) {
            options.skills = {Skill::Novice, Skill::Average, Skill::Expert};
        } else {
            options.sweeps = {{fmt::format("{}.{}", enemy_, sweep_.path), sweep_.from, sweep_.to, sweep_.step}};
            if (targets_) options.targetWinRate = target_;
        }
        fault_ = faultOf(options, bench.latest().data(), enemy_).value_or("");
        if (fault_.empty()) {
            duelRevision_ = bench.revision();
            duel_.start([content = bench.latest(), kind, options, here = inThisRoom_](LabJob& job) {
                const Content place = here ? content : Content{content.data(), duellingGround(content.data(), kind)};
                return studyBalance(place, kind, options, job);
            });
        }
    }
    drawDuelOptions();
    if (!fault_.empty()) writeWrapped(fault_, ink::error);
    if (duel_.result()) drawBalance(*duel_.result());
}

void LabPanel::saveReport(const Bench& bench) {
    Findings findings{.enemy = enemy_,
                      .room = bench.latest().room(),
                      .fairness = fair_.result(),
                      .cheese = cheese_.result(),
                      .balance = duel_.result()};
    const std::filesystem::path folder = userStateFolder().value_or(".") / "lab";
    const std::filesystem::path page = folder / "report.html";
    Diagnostics diagnostics;
    saveWitnesses(findings, folder, diagnostics);
    writeOutput(page, OutputKind::Html, htmlOf(linkedFrom(folder, std::move(findings))), diagnostics);
    saved_ = diagnostics.failed() ? diagnostics.all().front().text() : "saved " + page.string();
    spdlog::info("{}", saved_);
}

void LabPanel::drawOnStage(const Pen& pen, const Subject& subject) const {
    if (const auto& cheese = cheese_.result(); cheese && tool_ == Tool::Cheese) drawCheeseMap(pen, *cheese);
    const auto& fairness = fair_.result();
    if (tool_ != Tool::Fair || !fairness || attack_ >= fairness->attacks.size()) return;
    const std::vector<Enemy>& enemies = subject.state().enemies;
    const Enemy* enemy = subject.state().find(subject.focus.actor);
    if (!enemy || enemy->kind != subject.focus.kind) {
        const auto first = std::ranges::find(enemies, subject.focus.kind, &Enemy::kind);
        enemy = first == enemies.end() ? nullptr : &*first;
    }
    if (enemy) drawHeatMap(pen, *fairness, fairness->attacks[attack_], subject.bodyOf(*enemy).position, enemy->facing);
}

} // namespace ledgehound
