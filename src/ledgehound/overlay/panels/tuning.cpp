#include <ledgehound/overlay/panels/tuning.hpp>
#include <ledgehound/overlay/panels/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <imgui_stdlib.h>
#include <spdlog/spdlog.h>

#include <utility>

namespace ledgehound {
namespace {

Color colorOf(Severity severity) { return severity == Severity::Error ? ink::error : ink::warning; }

std::string helpOf(const Field& field, const std::string& path) {
    const About& about = field.about;
    std::string help = fmt::format("{}\n\n{}", about.help, path);
    if (about.min < about.max) help += fmt::format("\n{} to {} {}", about.min, about.max, about.unit);
    return help;
}

/// One frame's walk over an owner's table.
struct Form {
    std::string_view query;
    std::span<const Problem> problems;
    int matched = 0;
    bool changed = false;
    /// A text box was left, perhaps for the next one.
    bool finished = false;

    Color colorAt(const std::string& path) const {
        const auto problem = std::ranges::find(problems, path, &Problem::path);
        return problem == problems.end() ? ink::text : colorOf(problem->severity);
    }

    void row(const Field& field, const std::string& path) {
        const std::string key{field.key};
        ImGui::PushID(key.c_str());
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        write(key, colorAt(path));
        if (ImGui::IsItemHovered()) explain(helpOf(field, path));
        ImGui::TableNextColumn();
        ImGui::BeginGroup();
        changed |= drawWidget(field);
        ImGui::EndGroup();
        finished |= ImGui::IsItemDeactivated();
        ImGui::TableNextColumn();
        write(field.about.unit, ink::dim);
        ImGui::PopID();
    }

    /// True if the section is open. A search opens every section that has a match.
    bool heading(const std::string& title) const {
        if (query.empty())
            return ImGui::CollapsingHeader((title + "###section").c_str(), ImGuiTreeNodeFlags_DefaultOpen);
        write(title, ink::dim);
        return true;
    }

    void fields(const Table& table, const std::string& title, const std::string& path) {
        std::vector<std::pair<const Field*, std::string>> shown;
        for (const Field& field : table.fields)
            if (std::string full = fmt::format("{}.{}", path, field.key); matches(full, query))
                shown.emplace_back(&field, std::move(full));
        matched += static_cast<int>(shown.size());
        if (shown.empty() || !heading(title) || !ImGui::BeginTable("fields", 3)) return;
        ImGui::TableSetupColumn("key", ImGuiTableColumnFlags_WidthFixed, em(8.6F));
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("unit", ImGuiTableColumnFlags_WidthFixed, em(2.8F));
        for (const auto& [field, full] : shown) row(*field, full);
        ImGui::EndTable();
    }

    void section(const Table& table, const std::string& title, const std::string& path) {
        fields(table, title, path);
        for (const Table& child : table.tables) {
            const std::string key{child.key};
            ImGui::PushID(key.c_str());
            section(child, key, fmt::format("{}.{}", path, key));
            ImGui::PopID();
        }
        // An item goes by its index, as its name may be what is being typed.
        for (const List& list : table.lists)
            for (std::size_t index = 0; index < list.size(); ++index) {
                const std::string name = list.nameAt(index);
                ImGui::PushID(fmt::format("{}{}", list.key, index).c_str());
                section(list.at(index), fmt::format("{}  {}", list.key, name),
                        fmt::format("{}.{}.{}", path, list.key, name));
                ImGui::PopID();
            }
    }
};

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
        if (ImGui::SmallButton("Discard")) bench.discardRefused();
        ImGui::SameLine();
        write("The last good value stays in force.", ink::dim);
    }
    for (const Severity severity : {Severity::Error, Severity::Warning})
        for (const Problem& problem : bench.problems())
            if (problem.severity == severity) writeWrapped(textOf(problem), colorOf(severity));
    ImGui::EndChild();
}

} // namespace

void TuningPanel::draw(const Box& area, Bench& bench, Focus& focus) {
    beginPanel("Tuning", area, ImGuiWindowFlags_NoScrollbar);
    drawOwners(bench.draft(), focus);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##search", "Search keys", &query_, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::Separator();

    const std::string owner = nameOf(focus.owner, bench.draft());
    Form form{query_, bench.problems()};
    ImGui::BeginChild("form", {0, -em(bench.problems().empty() ? 1.6F : 7)});
    // Values of two owners must not share a widget, or text being typed would follow a click to another enemy.
    ImGui::PushID(owner.c_str());
    form.section(describe(focus.owner, bench.draft()), owner, owner);
    ImGui::PopID();
    if (form.matched == 0) writeWrapped(fmt::format("No key of {} matches.", owner), ink::dim);
    ImGui::EndChild();

    dirty_ |= form.changed;
    if (form.finished || !ImGui::IsAnyItemActive())
        settle(bench);
    else if (!ImGui::GetIO().WantTextInput)
        commit(bench);

    ImGui::Separator();
    drawProblems(bench);
    ImGui::End();
}

void TuningPanel::commit(Bench& bench) {
    if (!std::exchange(dirty_, false)) return;
    for (const Edit& edit : bench.commit()) unlogged_[edit.path] = edit.value;
}

void TuningPanel::settle(Bench& bench) {
    commit(bench);
    for (const auto& [path, value] : unlogged_) spdlog::info("edit {}={}", path, value);
    unlogged_.clear();
}

} // namespace ledgehound
