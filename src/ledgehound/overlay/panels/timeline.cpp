#include <ledgehound/overlay/gizmos/ghosts.hpp>
#include <ledgehound/overlay/glyphs.hpp>
#include <ledgehound/overlay/panels/timeline.hpp>
#include <ledgehound/overlay/theme.hpp>
#include <ledgehound/overlay/tracks.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

constexpr std::size_t mostTimelineTracks = 64;
constexpr Range spans{ticksPerSecond, History::window};
constexpr Color lane = Color::hex(0x1c222e);
constexpr Color onBand = Color::hex(0x10131a);

Color colorOf(AttackPart part) {
    if (part == AttackPart::Windup) return ink::warning;
    return part == AttackPart::Active ? Color::hex(0xffffff) : Color::hex(0x9a5560);
}

/// A strip of the panel, along which ticks lie.
struct Strip {
    Box area;
    double from = 0;
    double span = 1;

    double xOf(double tick) const { return std::round(area.xs().clamp(area.min.x + (tick - from) / span * width())); }
    Tick tickAt(double x) const { return static_cast<Tick>(std::lround(from + (x - area.min.x) / width() * span)); }
    double width() const { return std::max(area.size().x, 1.0); }
    bool shows(Tick tick) const { return tick >= from && tick <= from + span; }
    /// Between two shares of its height.
    Strip part(double top, double bottom) const {
        const auto yOf = [&](double share) { return std::round(area.min.y + area.size().y * share); };
        return {{{area.min.x, yOf(top)}, {area.max.x, yOf(bottom)}}, from, span};
    }

    void fill(double begin, double end, Color color) const {
        if (end < from || begin > from + span) return;
        ImGui::GetWindowDrawList()->AddRectFilled(toImGui({xOf(begin), area.min.y}),
                                                  toImGui({std::max(xOf(end), xOf(begin) + 1), area.max.y}),
                                                  packed(color));
    }
    /// Only if the words fit.
    void caption(Tick begin, Tick end, const std::string& words, Color color) const {
        const Vec2 size = fromImGui(ImGui::CalcTextSize(words.c_str()));
        if (xOf(begin) + size.x + em(0.3F) > xOf(end)) return;
        const Vec2 corner{xOf(begin) + em(0.2F), std::floor(area.centre().y - size.y / 2)};
        ImGui::GetWindowDrawList()->AddText(toImGui(corner), packed(color), words.c_str());
    }
    void diamond(Tick tick, Color color) const {
        if (!shows(tick)) return;
        const ImVec2 centre = toImGui({xOf(tick), area.centre().y});
        ImGui::GetWindowDrawList()->AddNgonFilled(centre, em(0.55F), packed(onBand), 4);
        ImGui::GetWindowDrawList()->AddNgonFilled(centre, em(0.4F), packed(color), 4);
    }
};

/// Takes up the rest of the line, and scrubs while it is dragged.
Strip scrubber(const char* id, float height, double from, double span, Bench& bench, std::optional<Tick>& wanted) {
    const float width = ImGui::GetWindowWidth() - ImGui::GetCursorPosX() - em(1.2F);
    ImGui::InvisibleButton(id, {std::max(width, 1.0F), height});
    const Strip strip{{fromImGui(ImGui::GetItemRectMin()), fromImGui(ImGui::GetItemRectMax())}, from, span};
    if (!ImGui::IsItemActive()) return strip;
    bench.setPaused(true);
    wanted = strip.tickAt(strip.area.xs().clamp(ImGui::GetMousePos().x));
    return strip;
}

void drawOverview(const Strip& whole, double from, double span, const History& history) {
    const Strip bar = whole.part(0.2, 0.8);
    bar.fill(history.first(), history.last(), Color::hex(0x2d3649));
    bar.fill(from, std::min<double>(from + span, history.last()), Color::hex(0x4a5d80));
    whole.fill(history.now(), history.now(), ink::text);
}

void drawRuler(const Strip& ruler, const History& history) {
    constexpr std::array<Tick, 8> steps{15, 30, 60, 120, 300, 900, 3600, 7200};
    const Tick step = *std::find_if(steps.begin(), steps.end() - 1,
                                    [&](Tick ticks) { return ticks / ruler.span * ruler.width() >= em(4); });
    for (auto tick = static_cast<Tick>(std::ceil(ruler.from / step)) * step; ruler.shows(tick); tick += step) {
        ruler.part(0.3, 1).fill(tick, tick, thinned(ink::dim, 0.6));
        ruler.caption(tick, tick + step, fmt::format("{:g} s", secondsIn(tick)), ink::dim);
    }
    for (const Order& order : history.recording().orders)
        if (std::holds_alternative<Edition>(order.what))
            ruler.part(0.75, 1).fill(order.tick - ruler.span / 400, order.tick + ruler.span / 400, ghostInk);
}

void drawTrack(const Strip& strip, const ActorTrack& track) {
    strip.fill(strip.from, strip.from + strip.span, lane);
    for (const ActorTrack::Band& band : track.bands) {
        const bool resting = band.state <= StateId::Wander;
        strip.fill(band.from, band.to, thinned(colorOf(band.state), resting ? 0.3 : 0.85));
        if (band.state != StateId::Attack || track.swings.empty())
            strip.caption(band.from, band.to, std::string{nameOf(band.state)}, resting ? ink::dim : onBand);
    }
    for (const ActorTrack::Swing& swing : track.swings) strip.fill(swing.from, swing.to, colorOf(swing.part));
    for (const ActorTrack::Swing& swing : track.swings)
        if (swing.part == AttackPart::Windup) strip.caption(swing.from, swing.to, std::string{swing.ability}, onBand);
    for (const ActorTrack::Wound& wound : track.wounds) strip.diamond(wound.tick, ink::error);
}

void drawGhost(const Strip& strip, const Playout& ghost, ActorId actor, Tick now) {
    strip.fill(now, ghost.end, thinned(ghostInk, 0.14));
    for (const Playout::Attack& attack : ghost.attacks) {
        if (attack.actor != actor) continue;
        strip.fill(attack.windup, attack.active, thinned(ghostInk, 0.8));
        strip.fill(attack.recovery, attack.end, thinned(ghostInk, 0.35));
        if (attack.active < attack.recovery) strip.fill(attack.active, attack.recovery, colorOf(AttackPart::Active));
        strip.caption(attack.windup, attack.active, attack.ability, onBand);
    }
    for (const Playout::Hit& hit : ghost.hits)
        if (hit.victim == actor) strip.diamond(hit.tick, ghostInk);
}

std::string wordsAt(const Strip& strip, const ActorTrack& track, double x) {
    const Tick tick = strip.tickAt(x);
    std::string words = fmt::format("{:.2f} s", secondsIn(tick));
    for (const ActorTrack::Band& band : track.bands)
        if (tick >= band.from && tick < band.to)
            words += fmt::format("\n{}{}{}", nameOf(band.state), band.reason ? ", because " : "",
                                 band.reason ? nameOf(*band.reason) : "");
    for (const ActorTrack::Swing& swing : track.swings)
        if (tick >= swing.from && tick < swing.to)
            words += fmt::format("\n{}: {} of {:.2f} s", swing.ability, nameOf(swing.part),
                                 secondsIn(swing.to - swing.from));
    for (const ActorTrack::Wound& wound : track.wounds)
        if (std::abs(strip.xOf(wound.tick) - x) < em(0.5F)) words += fmt::format("\ntakes {:g} damage", wound.amount);
    return words;
}

void drawName(const ActorTrack& track, const State& state, Focus& focus, float width) {
    const std::string name =
        track.actor == playerId ? std::string{track.kind} : fmt::format("{} {}", track.kind, track.actor.value);
    needGlyphs(name);
    if (!ImGui::Selectable(name.c_str(), track.actor == focus.actor, 0, {width, 0})) return;
    if (const Enemy* const enemy = state.find(track.actor)) focus.inspect(*enemy);
    if (track.actor == playerId) focus.tune({Owner::Role::Player});
}

bool takesPart(const Playout& ghost, ActorId actor) {
    return actor == playerId || std::ranges::count(ghost.attacks, actor, &Playout::Attack::actor) > 0 ||
           std::ranges::count(ghost.hits, actor, &Playout::Hit::victim) > 0;
}

} // namespace

void TimelinePanel::keepInView(const Bench& bench, const Playout* ghost) {
    const History& history = bench.history();
    const double now = history.now();
    // A drag near either end pushes the view along.
    const double margin = span_ / 40;
    const double ahead = ghost && !ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows)
                             ? std::min(ghost->end - now, span_ / 2)
                             : margin;
    from_ = std::max<double>(std::clamp(from_, now + ahead - span_, now - margin), history.first());
}

void TimelinePanel::draw(const Box& area, Bench& bench, Focus& focus, const Playout* ghost) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{ImGui::GetStyle().WindowPadding.x, 2});
    beginPanel("Time line", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, std::floor(em(0.14F))});
    keepInView(bench, ghost);
    const History& history = bench.history();
    const float names = em(6.5F);
    const float indent = ImGui::GetCursorPosX();
    std::optional<Tick> wanted;

    ImGui::SetCursorPosX(indent + names);
    const double recorded = std::max<double>(history.last() - history.first(), span_);
    drawOverview(scrubber("all", em(0.6F), history.first(), recorded, bench, wanted), from_, span_, history);
    explain("All that is recorded. Drag to scrub through it.");
    saveRequested_ |= ImGui::SmallButton("To scenario");
    explain("Saves the run, up to the tick that is shown, as a scenario test.");
    ImGui::SameLine(indent + names);
    const Strip ruler = scrubber("ruler", em(1), from_, span_, bench, wanted);
    explain("Drag to scrub. The wheel zooms.");
    drawRuler(ruler, history);
    ruler.fill(history.now(), history.now() + span_ / 500, ink::text);

    const bool overTracks = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) &&
                            ImGui::GetMousePos().x >= static_cast<float>(ruler.area.min.x);
    ImGui::BeginChild("tracks", {area.size().x > indent ? static_cast<float>(area.size().x) - indent : 1, 0}, false,
                      overTracks ? ImGuiWindowFlags_NoScrollWithMouse : 0);
    for (const ActorTrack& track : tracksOf(history, static_cast<Tick>(from_), static_cast<Tick>(from_ + span_) + 1,
                                            focus.actor, mostTimelineTracks)) {
        ImGui::PushID(track.actor.value);
        drawName(track, history.simulation().state(), focus, names - em(0.5F));
        ImGui::SameLine(names);
        const Strip strip = scrubber("track", em(1), from_, span_, bench, wanted);
        if (ImGui::IsItemVisible()) drawTrack(strip, track);
        if (ImGui::IsItemHovered()) explain(wordsAt(strip, track, ImGui::GetMousePos().x));
        strip.part(-0.2, 1).fill(history.now(), history.now() + span_ / 500, ink::text);
        if (ghost && takesPart(*ghost, track.actor)) {
            write("   what if", ghostInk);
            ImGui::SameLine(names);
            drawGhost(scrubber("ghost", em(1), from_, span_, bench, wanted), *ghost, track.actor, history.now());
        }
        ImGui::PopID();
    }
    ImGui::EndChild();

    if (const float wheel = ImGui::GetIO().MouseWheel; overTracks && wheel != 0) {
        const double span = spans.clamp(span_ * std::pow(0.8, wheel));
        from_ = history.now() - (history.now() - from_) * span / span_;
        span_ = span;
    }
    ImGui::PopStyleVar();
    ImGui::End();
    if (wanted && std::clamp(*wanted, history.first(), history.last()) != history.now()) bench.seek(*wanted);
}

} // namespace ledgehound
