#include <ledgehound/editor/debug/event_text.hpp>
#include <ledgehound/editor/debug/timeline_tracks.hpp>
#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/overlay/gizmos/what_if_preview.hpp>
#include <ledgehound/overlay/panels/timeline_panel.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr std::size_t maxTimelineTracks = 64;
constexpr Range timelineZoomRange{ticksPerSecond, History::maxRewindTicks};
constexpr Color trackBackgroundColor = Color::fromHex(0x1c222e);
constexpr Color trackLabelColor = Color::fromHex(0x10131a);

/// A horizontal strip of the panel that maps ticks to x.
struct TimelineStrip {
    Box area;
    double from = 0;
    double span = 1;

    double tickToX(double tick) const {
        return std::round(area.xs().clamp(area.min.x + (tick - from) / span * width()));
    }
    Tick xToTick(double x) const { return static_cast<Tick>(std::lround(from + (x - area.min.x) / width() * span)); }
    double width() const { return std::max(area.size().x, 1.0); }
    bool isTickVisible(Tick tick) const { return tick >= from && tick <= from + span; }
    /// The part between two fractions of its height.
    TimelineStrip verticalSlice(double top, double bottom) const {
        const auto yOf = [&](double share) { return std::round(area.min.y + area.size().y * share); };
        return {{{area.min.x, yOf(top)}, {area.max.x, yOf(bottom)}}, from, span};
    }

    void fill(double begin, double end, Color color) const {
        if (end < from || begin > from + span) return;
        ImGui::GetWindowDrawList()->AddRectFilled(toImGui({tickToX(begin), area.min.y}),
                                                  toImGui({std::max(tickToX(end), tickToX(begin) + 1), area.max.y}),
                                                  toImColor(color));
    }
    /// Only if the words fit.
    void drawCaption(Tick begin, Tick end, const std::string& words, Color color) const {
        const Vec2 size = fromImGui(ImGui::CalcTextSize(words.c_str()));
        if (tickToX(begin) + size.x + em(0.3F) > tickToX(end)) return;
        const Vec2 corner{tickToX(begin) + em(0.2F), std::floor(area.centre().y - size.y / 2)};
        ImGui::GetWindowDrawList()->AddText(toImGui(corner), toImColor(color), words.c_str());
    }
    void drawDiamond(Tick tick, Color color) const {
        if (!isTickVisible(tick)) return;
        const ImVec2 centre = toImGui({tickToX(tick), area.centre().y});
        ImGui::GetWindowDrawList()->AddNgonFilled(centre, em(0.55F), toImColor(trackLabelColor), 4);
        ImGui::GetWindowDrawList()->AddNgonFilled(centre, em(0.4F), toImColor(color), 4);
    }
};

/// Takes up the rest of the line, and scrubs while it is dragged.
TimelineStrip drawScrubber(const char* id, float height, double from, double span, EditorSession& session,
                           std::optional<Tick>& wanted) {
    const float width = ImGui::GetWindowWidth() - ImGui::GetCursorPosX() - em(1.2F);
    ImGui::InvisibleButton(id, {std::max(width, 1.0F), height});
    const TimelineStrip strip{{fromImGui(ImGui::GetItemRectMin()), fromImGui(ImGui::GetItemRectMax())}, from, span};
    if (!ImGui::IsItemActive()) return strip;
    session.setPaused(true);
    wanted = strip.xToTick(strip.area.xs().clamp(ImGui::GetMousePos().x));
    return strip;
}

void drawHistoryOverview(const TimelineStrip& whole, double from, double span, const History& history) {
    const TimelineStrip bar = whole.verticalSlice(0.2, 0.8);
    bar.fill(history.firstTick(), history.lastTick(), Color::fromHex(0x2d3649));
    bar.fill(from, std::min<double>(from + span, history.lastTick()), Color::fromHex(0x4a5d80));
    whole.fill(history.now(), history.now(), ui_colors::text);
}

void drawTimeRuler(const TimelineStrip& ruler, const History& history) {
    constexpr std::array<Tick, 8> steps{15, 30, 60, 120, 300, 900, 3600, 7200};
    const Tick step = *std::find_if(steps.begin(), steps.end() - 1,
                                    [&](Tick ticks) { return ticks / ruler.span * ruler.width() >= em(4); });
    for (auto tick = static_cast<Tick>(std::ceil(ruler.from / step)) * step; ruler.isTickVisible(tick); tick += step) {
        ruler.verticalSlice(0.3, 1).fill(tick, tick, withScaledAlpha(ui_colors::dim, 0.6));
        ruler.drawCaption(tick, tick + step, fmt::format("{:g} s", secondsIn(tick)), ui_colors::dim);
    }
    for (const RecordedCommand& command : history.recording().commands)
        if (std::holds_alternative<ContentVersion>(command.commandOrEdit))
            ruler.verticalSlice(0.75, 1).fill(command.tick - ruler.span / 400, command.tick + ruler.span / 400,
                                              whatIfColor);
}

void drawActorTrack(const TimelineStrip& strip, const ActorTimelineTrack& track) {
    strip.fill(strip.from, strip.from + strip.span, trackBackgroundColor);
    for (const ActorTimelineTrack::StateSpan& stateSpan : track.stateSpans) {
        const bool resting = stateSpan.state <= AiStateId::Wander;
        strip.fill(stateSpan.from, stateSpan.to, withScaledAlpha(aiStateColor(stateSpan.state), resting ? 0.3 : 0.85));
        if (stateSpan.state != AiStateId::Attack || track.attackSpans.empty())
            strip.drawCaption(stateSpan.from, stateSpan.to, std::string{nameOf(stateSpan.state)},
                              resting ? ui_colors::dim : trackLabelColor);
    }
    for (const ActorTimelineTrack::AttackSpan& attackSpan : track.attackSpans)
        strip.fill(attackSpan.from, attackSpan.to, attackPhaseColor(attackSpan.phase));
    for (const ActorTimelineTrack::AttackSpan& attackSpan : track.attackSpans)
        if (attackSpan.phase == AttackPhase::Windup)
            strip.drawCaption(attackSpan.from, attackSpan.to, std::string{attackSpan.ability}, trackLabelColor);
    for (const ActorTimelineTrack::DamageMarker& damageMarker : track.damageMarkers)
        strip.drawDiamond(damageMarker.tick, ui_colors::error);
}

void drawWhatIfTrack(const TimelineStrip& strip, const RunTrace& whatIfOutcome, ActorId actor, Tick now) {
    strip.fill(now, whatIfOutcome.end, withScaledAlpha(whatIfColor, 0.14));
    for (const RunTrace::Attack& attack : whatIfOutcome.attacks) {
        if (attack.actor != actor) continue;
        strip.fill(attack.windup, attack.active, withScaledAlpha(whatIfColor, 0.8));
        strip.fill(attack.recovery, attack.end, withScaledAlpha(whatIfColor, 0.35));
        if (attack.active < attack.recovery)
            strip.fill(attack.active, attack.recovery, attackPhaseColor(AttackPhase::Active));
        strip.drawCaption(attack.windup, attack.active, attack.ability, trackLabelColor);
    }
    for (const RunTrace::Hit& hit : whatIfOutcome.hits)
        if (hit.victim == actor) strip.drawDiamond(hit.tick, whatIfColor);
}

std::string trackTooltipText(const TimelineStrip& strip, const ActorTimelineTrack& track, double x) {
    const Tick tick = strip.xToTick(x);
    std::string words = fmt::format("{:.2f} s", secondsIn(tick));
    for (const ActorTimelineTrack::StateSpan& stateSpan : track.stateSpans)
        if (tick >= stateSpan.from && tick < stateSpan.to)
            words += fmt::format("\n{}{}{}", nameOf(stateSpan.state), stateSpan.reason ? ": " : "",
                                 stateSpan.reason ? describeTransitionReason(*stateSpan.reason) : "");
    for (const ActorTimelineTrack::AttackSpan& attackSpan : track.attackSpans)
        if (tick >= attackSpan.from && tick < attackSpan.to)
            words += fmt::format("\n{}: {} of {:.2f} s", attackSpan.ability, nameOf(attackSpan.phase),
                                 secondsIn(attackSpan.to - attackSpan.from));
    for (const ActorTimelineTrack::DamageMarker& damageMarker : track.damageMarkers)
        if (std::abs(strip.tickToX(damageMarker.tick) - x) < em(0.5F))
            words += fmt::format("\ntakes {:g} damage", damageMarker.amount);
    return words;
}

void drawTrackName(const ActorTimelineTrack& track, const State& state, EditorSelection& selection, float width) {
    const std::string name =
        track.actor == playerId ? std::string{track.kind} : fmt::format("{} {}", track.kind, track.actor.value);
    requestGlyphs(name);
    if (!ImGui::Selectable(name.c_str(), track.actor == selection.inspectedActor, 0, {width, 0})) return;
    if (const Enemy* const enemy = state.find(track.actor)) selection.inspect(*enemy);
    if (track.actor == playerId) selection.selectForTuning({TunableOwner::Role::Player});
}

void selectAttackAt(Tick tick, const ActorTimelineTrack& track, const State& state, EditorSelection& selection) {
    const Enemy* const enemy = state.find(track.actor);
    for (const ActorTimelineTrack::AttackSpan& span : track.attackSpans)
        if (enemy && tick >= span.from && tick < span.to) selection.inspectAbility(*enemy, span.ability);
}

bool isInvolvedInWhatIf(const RunTrace& whatIfOutcome, ActorId actor) {
    return actor == playerId || std::ranges::count(whatIfOutcome.attacks, actor, &RunTrace::Attack::actor) > 0 ||
           std::ranges::count(whatIfOutcome.hits, actor, &RunTrace::Hit::victim) > 0;
}

} // namespace

void TimelinePanel::scrollToPlayhead(const EditorSession& session, const RunTrace* whatIfOutcome) {
    const History& history = session.history();
    const double now = history.now();
    // A drag near either end pushes the view along.
    const double margin = viewTickCount_ / 40;
    const double ahead = whatIfOutcome && !ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows)
                             ? std::min(whatIfOutcome->end - now, viewTickCount_ / 2)
                             : margin;
    viewStartTick_ =
        std::max<double>(std::clamp(viewStartTick_, now + ahead - viewTickCount_, now - margin), history.firstTick());
}

void TimelinePanel::draw(const Box& area, EditorSession& session, EditorSelection& selection,
                         const RunTrace* whatIfOutcome) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{ImGui::GetStyle().WindowPadding.x, 2});
    beginPanel("Timeline", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, std::floor(em(0.14F))});
    scrollToPlayhead(session, whatIfOutcome);
    const History& history = session.history();
    const float names = em(6.5F);
    const float indent = ImGui::GetCursorPosX();
    std::optional<Tick> wanted;

    ImGui::SetCursorPosX(indent + names);
    const double recorded = std::max<double>(history.lastTick() - history.firstTick(), viewTickCount_);
    drawHistoryOverview(drawScrubber("all", em(0.6F), history.firstTick(), recorded, session, wanted), viewStartTick_,
                        viewTickCount_, history);
    drawLastWidgetTooltip("All that is recorded. Drag to scrub through it.");
    saveRequested_ |= ImGui::SmallButton("To scenario");
    drawLastWidgetTooltip("Saves the run, up to the tick that is shown, as a scenario test.");
    ImGui::SameLine(indent + names);
    const TimelineStrip ruler = drawScrubber("ruler", em(1), viewStartTick_, viewTickCount_, session, wanted);
    drawLastWidgetTooltip("Drag to scrub. The wheel zooms.");
    drawTimeRuler(ruler, history);
    ruler.fill(history.now(), history.now() + viewTickCount_ / 500, ui_colors::text);

    const bool overTracks = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) &&
                            ImGui::GetMousePos().x >= static_cast<float>(ruler.area.min.x);
    ImGui::BeginChild("tracks", {area.size().x > indent ? static_cast<float>(area.size().x) - indent : 1, 0}, false,
                      overTracks ? ImGuiWindowFlags_NoScrollWithMouse : 0);
    for (const ActorTimelineTrack& track : buildActorTracks(history, static_cast<Tick>(viewStartTick_),
                                                            static_cast<Tick>(viewStartTick_ + viewTickCount_) + 1,
                                                            selection.inspectedActor, maxTimelineTracks)) {
        ImGui::PushID(track.actor.value);
        drawTrackName(track, history.simulation().state(), selection, names - em(0.5F));
        ImGui::SameLine(names);
        const TimelineStrip strip = drawScrubber("track", em(1), viewStartTick_, viewTickCount_, session, wanted);
        if (ImGui::IsItemClicked())
            selectAttackAt(strip.xToTick(ImGui::GetMousePos().x), track, history.simulation().state(), selection);
        if (ImGui::IsItemVisible()) drawActorTrack(strip, track);
        if (ImGui::IsItemHovered()) drawLastWidgetTooltip(trackTooltipText(strip, track, ImGui::GetMousePos().x));
        strip.verticalSlice(-0.2, 1).fill(history.now(), history.now() + viewTickCount_ / 500, ui_colors::text);
        if (whatIfOutcome && isInvolvedInWhatIf(*whatIfOutcome, track.actor)) {
            drawUiText("   what if", whatIfColor);
            ImGui::SameLine(names);
            drawWhatIfTrack(drawScrubber("ghost", em(1), viewStartTick_, viewTickCount_, session, wanted),
                            *whatIfOutcome, track.actor, history.now());
        }
        ImGui::PopID();
    }
    ImGui::EndChild();

    if (const float wheel = ImGui::GetIO().MouseWheel; overTracks && wheel != 0) {
        const double span = timelineZoomRange.clamp(viewTickCount_ * std::pow(0.8, wheel));
        viewStartTick_ = history.now() - (history.now() - viewStartTick_) * span / viewTickCount_;
        viewTickCount_ = span;
    }
    ImGui::PopStyleVar();
    ImGui::End();
    if (wanted && std::clamp(*wanted, history.firstTick(), history.lastTick()) != history.now()) session.seek(*wanted);
}

} // namespace ledgehound
