#include <ledgehound/core/pluralize.hpp>
#include <ledgehound/overlay/panels/log_panel.hpp>
#include <ledgehound/overlay/properties/widgets.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

Color logEventColor(const Event& event) {
    if (const auto* const change = event.as<AiStateChanged>()) return aiStateColor(change->to);
    if (const auto* const attack = event.as<AttackPhaseChanged>())
        return attack->part <= AttackPhase::Active ? ui_colors::text : ui_colors::dim;
    if (event.as<PathFailed>()) return ui_colors::warning;
    if (categorizeEvent(event) == LogCategory::Hits) return ui_colors::error;
    return categorizeEvent(event) == LogCategory::PlayerMovesAndTeleports ? ui_colors::dim : ui_colors::text;
}

void drawLogLine(const History::Entry& entry, const ActorNameRegistry& actorRegistry, double opacity) {
    const Event& event = entry.event;
    const std::string time = fmt::format("{:.2f} s", secondsIn(event.tick));
    ImGui::SameLine(std::max(1.0F, em(4.2F) - ImGui::CalcTextSize(time.c_str()).x));
    drawUiText(time, withScaledAlpha(ui_colors::dim, opacity));
    ImGui::SameLine(0, em(1));
    drawUiText(actorRegistry.nameOf(event.actor),
               withScaledAlpha(event.actor == playerId ? ui_colors::good : ui_colors::accent, opacity));
    ImGui::SameLine(0, em(0.3F));
    drawUiText(formatEventAction(entry, actorRegistry), withScaledAlpha(logEventColor(event), opacity));
}

/// For a hit on the player, selects the attacker.
void selectEventActor(const Event& event, const State& state, EditorSelection& selection) {
    const auto* const damage = event.as<ActorDamaged>();
    if (const Enemy* const enemy = state.find(damage && event.actor == playerId ? damage->source : event.actor))
        selection.inspect(*enemy);
    else if (event.actor == playerId)
        selection.selectForTuning({TunableOwner::Role::Player, {}});
}

} // namespace

void LogPanel::drawActorCombo(const EditorSelection& selection) {
    const ActorNameRegistry& actorRegistry = filteredEvents_.actorRegistry();
    const auto offer = [&](const std::string& name, bool follows, std::optional<ActorId> actor) {
        if (!ImGui::Selectable(name.c_str(), follows == filterByInspected_ && actor == filter_.actor)) return;
        filterByInspected_ = follows;
        filter_.actor = actor;
    };
    const std::string chosen = filter_.actor ? actorRegistry.nameOf(*filter_.actor) : "everybody";
    ImGui::SetNextItemWidth(em(10));
    if (ImGui::BeginCombo("##actor", filterByInspected_ ? "the inspected one" : chosen.c_str())) {
        offer("everybody", false, std::nullopt);
        offer("the inspected one", true, selection.inspectedActor);
        offer(actorRegistry.nameOf(playerId), false, playerId);
        const std::vector<ActorId> actors = actorRegistry.actors();
        drawVisibleRows(actors.size(),
                        [&](std::size_t row) { offer(actorRegistry.nameOf(actors[row]), false, actors[row]); });
        ImGui::EndCombo();
    }
    if (filterByInspected_) filter_.actor = selection.inspectedActor;
}

void LogPanel::drawFilter(const EditorSelection& selection) {
    drawActorCombo(selection);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(11));
    if (ImGui::InputTextWithHint("##words", "Search", searchBuffer_.data(), searchBuffer_.size()))
        filter_.searchText = searchBuffer_.data();
    for (std::size_t index = 0; index < enumNames<LogCategory>.size(); ++index) {
        const auto category = static_cast<LogCategory>(index);
        bool shown = !filter_.hiddenCategories.has(category);
        ImGui::SameLine(0, em(0.8F));
        if (ImGui::Checkbox(std::string{nameOf(category)}.c_str(), &shown))
            filter_.hiddenCategories.set(category, !shown);
    }
}

/// Does not scroll while hovered and the game runs, so that a line can be read and clicked.
void LogPanel::autoScroll(const History& history, float lineHeight) {
    const std::pair now{history.now(), filteredEvents_.countRowsBeforeTick(history.now())};
    if (now != lastScrollTarget_ && !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
        scrollFramesLeft_ = 2;
    if (now.first == lastScrollTarget_.first && now.second != lastScrollTarget_.second) scrollFramesLeft_ = 2;
    lastScrollTarget_ = now;
    if (scrollFramesLeft_ == 0) return;
    --scrollFramesLeft_;
    ImGui::SetScrollY(std::max(0.0F, static_cast<float>(now.second) * lineHeight - ImGui::GetWindowHeight() * 0.6F));
}

std::optional<Event> LogPanel::drawEventRows(const History& history) {
    const std::size_t past = history.now() < history.lastTick() ? filteredEvents_.countRowsBeforeTick(history.now())
                                                                : filteredEvents_.size();
    const float lineHeight = ImGui::GetTextLineHeightWithSpacing();
    std::optional<Event> clicked;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(filteredEvents_.size()), lineHeight);
    while (clipper.Step())
        for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
            const auto row = static_cast<std::size_t>(line);
            const History::Entry& entry = filteredEvents_.at(row, history);
            ImGui::PushID(line);
            if (ImGui::Selectable("##line", entry.event.tick + 1 == history.now())) clicked = entry.event;
            ImGui::PopID();
            drawLogLine(entry, filteredEvents_.actorRegistry(), row < past ? 1 : 0.4);
        }
    autoScroll(history, lineHeight);
    return clicked;
}

void LogPanel::draw(EditorSession& session, EditorSelection& selection) {
    drawFilter(selection);
    filteredEvents_.update(session, filter_);
    ImGui::SameLine(0, em(1));
    drawUiText(filteredEvents_.isComplete() ? formatCount(filteredEvents_.size(), "line")
                                            : fmt::format("{}+ lines", filteredEvents_.size()),
               ui_colors::dim);

    ImGui::BeginChild("lines");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.5F), 2});
    if (filteredEvents_.size() == 0 && filteredEvents_.isComplete())
        drawUiText("Nothing like that has happened.", ui_colors::dim);
    const std::optional<Event> clicked = drawEventRows(session.history());
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (!clicked) return;
    session.seek(clicked->tick + 1);
    selectEventActor(*clicked, session.simulation().state(), selection);
}

} // namespace ledgehound
