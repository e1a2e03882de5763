#include <ledgehound/overlay/keeping/keeping.hpp>
#include <ledgehound/overlay/panels/form.hpp>
#include <ledgehound/overlay/panels/tuning.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <imgui_stdlib.h>
#include <spdlog/spdlog.h>

#include <utility>

namespace ledgehound {
namespace {

Color colorOf(Severity severity) { return severity == Severity::Error ? ink::error : ink::warning; }

/// Null for an owner that has none.
std::vector<AbilityDef>* abilitiesOf(Owner owner, Data& data) {
    if (owner.role == Owner::Role::Enemy) return &data.enemies[owner.kind.index()].abilities;
    return owner.role == Owner::Role::Player ? &data.player.abilities : nullptr;
}

void drawOwners(const Data& data, Focus& focus) {
    ImGui::AlignTextToFramePadding();
    write("Tune", ink::accent);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(7.5F));
    if (!ImGui::BeginCombo("##owner", nameOf(focus.owner, data).c_str(), ImGuiComboFlags_HeightLarge)) return;
    for (const Owner owner : ownersOf(data)) {
        ImGui::PushID(owner.kind.value);
        if (ImGui::Selectable(nameOf(owner, data).c_str(), owner == focus.owner)) focus.tune(owner);
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

std::string textOf(const Problem& problem) { return fmt::format("{}: {}", nameOf(problem.severity), problem.cause); }

void drawProblems(Bench& bench) {
    if (bench.problems().empty()) {
        writeWrapped("Drag or click a number. Point at a key for help.", ink::dim);
        return;
    }
    ImGui::BeginChild("problems");
    if (std::ranges::count(bench.problems(), Severity::Error, &Problem::severity) > 0) {
        if (ImGui::SmallButton("Discard")) {
            bench.discardRefused();
            bench.settle();
        }
        ImGui::SameLine();
        write("The last good value stays in force.", ink::dim);
    }
    for (const Severity severity : {Severity::Error, Severity::Warning})
        for (const Problem& problem : bench.problems())
            if (problem.severity == severity) writeWrapped(textOf(problem), colorOf(severity));
    ImGui::EndChild();
}

} // namespace

void TuningPanel::draw(const Box& area, Bench& bench, Focus& focus, Keeping* keeping) {
    Keeper* const keeper = keeping ? keeping->keeper() : nullptr;
    focus.follow(bench.draft(), bench.simulation().content().data());
    if (const auto id = keeping ? keeping->takeNewEnemy() : std::nullopt; id && bench.draft().findEnemy(*id).valid())
        focus.tune(Owner::enemy(bench.draft().findEnemy(*id)));

    beginPanel("Tuning", area, ImGuiWindowFlags_NoScrollbar);
    drawOwners(bench.draft(), focus);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##search", "Search keys", &query_, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::Separator();

    const std::string owner = nameOf(focus.owner, bench.draft());
    std::vector<AbilityDef>* const abilities = abilitiesOf(focus.owner, bench.draft());
    Form form{query_, bench.problems(), keeper, std::exchange(sought_, {})};
    const float buttons = abilities ? ImGui::GetFrameHeightWithSpacing() : 0;
    ImGui::BeginChild("form", {0, -em(bench.problems().empty() ? 1.6F : 7) - buttons});
    // Values of two owners must not share a widget, or text being typed would follow a click to another enemy.
    ImGui::PushID(owner.c_str());
    form.section(describe(focus.owner, bench.draft()), owner, owner);
    ImGui::PopID();
    if (form.matched == 0) writeWrapped(fmt::format("No key of {} matches.", owner), ink::dim);
    ImGui::EndChild();

    ImGui::Separator();
    if (abilities) reshape(*abilities, owner, form);
    if (keeper && focus.owner.role == Owner::Role::Enemy) {
        ImGui::SameLine();
        if (ImGui::Button("Save as new enemy...")) keeping->askToSaveAs(owner);
    }

    dirty_ |= form.changed;
    if (form.finished || !ImGui::IsAnyItemActive())
        settle(bench);
    else if (!ImGui::GetIO().WantTextInput)
        commit(bench);
    if (keeper && form.reverted) keeper->revert(*form.reverted);
    focus.follow(bench.draft(), bench.simulation().content().data());

    drawProblems(bench);
    ImGui::End();
}

void TuningPanel::reshape(std::vector<AbilityDef>& abilities, const std::string& owner, const Form& form) {
    const bool full = abilities.size() >= maxAbilities;
    ImGui::BeginDisabled(full);
    const bool added = ImGui::Button("Add ability");
    ImGui::EndDisabled();
    if (form.removed) {
        abilities.erase(abilities.begin() + static_cast<std::ptrdiff_t>(*form.removed));
        dirty_ = true;
    } else if ((added || form.duplicated) && !full) {
        AbilityDef ability = form.duplicated ? abilities[*form.duplicated] : AbilityDef{.id = "attack"};
        const std::string stem = ability.id;
        for (int number = 2; findAbility(abilities, ability.id).valid(); ++number)
            ability.id = fmt::format("{}_{}", stem, number);
        sought_ = fmt::format("{}.ability.{}", owner, ability.id);
        query_.clear();
        abilities.push_back(std::move(ability));
        dirty_ = true;
    }
}

void TuningPanel::commit(Bench& bench) {
    if (!std::exchange(dirty_, false)) return;
    unsettled_ = true;
    for (const Edit& edit : bench.commit()) unlogged_[edit.path] = edit.value;
}

void TuningPanel::settle(Bench& bench) {
    commit(bench);
    for (const auto& [path, value] : unlogged_) spdlog::info("edit {}={}", path, value);
    unlogged_.clear();
    // A gesture elsewhere, such as a stroke of paint, is not this panel's to end.
    if (std::exchange(unsettled_, false)) bench.settle();
}

} // namespace ledgehound
