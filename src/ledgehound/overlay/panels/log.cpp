#include <ledgehound/core/counted.hpp>
#include <ledgehound/overlay/panels/log.hpp>
#include <ledgehound/overlay/panels/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

Color inkOf(const Event& event) {
    if (const auto* const change = event.as<StateChanged>()) return colorOf(change->to);
    if (const auto* const attack = event.as<Attacked>())
        return attack->part <= AttackPart::Active ? ink::text : ink::dim;
    if (event.as<PathFailed>()) return ink::warning;
    if (topicOf(event) == Topic::Hits) return ink::error;
    return topicOf(event) == Topic::Moves ? ink::dim : ink::text;
}

void writeLine(const History::Entry& entry, const Roster& roster, double opacity) {
    const Event& event = entry.event;
    const std::string time = fmt::format("{:.2f} s", secondsIn(event.tick));
    ImGui::SameLine(std::max(1.0F, em(4.2F) - ImGui::CalcTextSize(time.c_str()).x));
    write(time, thinned(ink::dim, opacity));
    ImGui::SameLine(0, em(1));
    write(roster.nameOf(event.actor), thinned(event.actor == playerId ? ink::good : ink::accent, opacity));
    ImGui::SameLine(0, em(0.3F));
    write(deedOf(entry, roster), thinned(inkOf(event), opacity));
}

/// A hit on the player is explained by whoever dealt it.
void inspect(const Event& event, const State& state, Focus& focus) {
    const auto* const damage = event.as<Damaged>();
    if (const Enemy* const enemy = state.find(damage && event.actor == playerId ? damage->source : event.actor))
        focus.inspect(*enemy);
    else if (event.actor == playerId)
        focus.tune({Owner::Role::Player, {}});
}

} // namespace

void LogPanel::drawActorChoice(const Focus& focus) {
    const Roster& roster = index_.roster();
    const auto offer = [&](const std::string& name, bool follows, std::optional<ActorId> actor) {
        if (!ImGui::Selectable(name.c_str(), follows == followsInspected_ && actor == filter_.actor)) return;
        followsInspected_ = follows;
        filter_.actor = actor;
    };
    const std::string chosen = filter_.actor ? roster.nameOf(*filter_.actor) : "everybody";
    ImGui::SetNextItemWidth(em(10));
    if (ImGui::BeginCombo("##actor", followsInspected_ ? "the inspected one" : chosen.c_str())) {
        offer("everybody", false, std::nullopt);
        offer("the inspected one", true, focus.actor);
        offer(roster.nameOf(playerId), false, playerId);
        const std::vector<ActorId> actors = roster.actors();
        drawRowsInView(actors.size(), [&](std::size_t row) { offer(roster.nameOf(actors[row]), false, actors[row]); });
        ImGui::EndCombo();
    }
    if (followsInspected_) filter_.actor = focus.actor;
}

void LogPanel::drawFilter(const Focus& focus) {
    drawActorChoice(focus);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(11));
    if (ImGui::InputTextWithHint("##words", "Search", words_.data(), words_.size())) filter_.words = words_.data();
    for (std::size_t index = 0; index < enumNames<Topic>.size(); ++index) {
        const auto topic = static_cast<Topic>(index);
        bool shown = !filter_.hidden.has(topic);
        ImGui::SameLine(0, em(0.8F));
        if (ImGui::Checkbox(std::string{nameOf(topic)}.c_str(), &shown)) filter_.hidden.set(topic, !shown);
    }
}

/// It keeps still under the pointer while the game runs, so that a line can be read and clicked.
void LogPanel::follow(const History& history, float lineHeight) {
    const std::pair now{history.now(), index_.countBefore(history.now())};
    if (now != followed_ && !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) catchingUp_ = 2;
    if (now.first == followed_.first && now.second != followed_.second) catchingUp_ = 2;
    followed_ = now;
    if (catchingUp_ == 0) return;
    --catchingUp_;
    ImGui::SetScrollY(std::max(0.0F, static_cast<float>(now.second) * lineHeight - ImGui::GetWindowHeight() * 0.6F));
}

std::optional<Event> LogPanel::drawLines(const History& history) {
    const std::size_t past = history.now() < history.last() ? index_.countBefore(history.now()) : index_.size();
    const float lineHeight = ImGui::GetTextLineHeightWithSpacing();
    std::optional<Event> clicked;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(index_.size()), lineHeight);
    while (clipper.Step())
        for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
            const auto row = static_cast<std::size_t>(line);
            const History::Entry& entry = index_.at(row, history);
            ImGui::PushID(line);
            if (ImGui::Selectable("##line", entry.event.tick + 1 == history.now())) clicked = entry.event;
            ImGui::PopID();
            writeLine(entry, index_.roster(), row < past ? 1 : 0.4);
        }
    follow(history, lineHeight);
    return clicked;
}

void LogPanel::draw(Bench& bench, Focus& focus) {
    drawFilter(focus);
    index_.update(bench, filter_);
    ImGui::SameLine(0, em(1));
    write(index_.complete() ? counted(index_.size(), "line") : fmt::format("{}+ lines", index_.size()), ink::dim);

    ImGui::BeginChild("lines");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.5F), 2});
    if (index_.size() == 0 && index_.complete()) write("Nothing like that has happened.", ink::dim);
    const std::optional<Event> clicked = drawLines(bench.history());
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (!clicked) return;
    bench.seek(clicked->tick + 1);
    inspect(*clicked, bench.simulation().state(), focus);
}

} // namespace ledgehound
