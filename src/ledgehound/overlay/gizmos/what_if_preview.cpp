#include <ledgehound/core/log.hpp>
#include <ledgehound/overlay/gizmos/what_if_preview.hpp>

#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

constexpr Color recordedColor = Color::fromHex(0xffffff);
constexpr GizmoStroke recordedPathStroke{withScaledAlpha(recordedColor, 0.7), 1.5F, 4};
constexpr GizmoStroke whatIfPathStroke{whatIfColor, 2.5F};
constexpr GizmoStroke recordedBodyStroke{withScaledAlpha(recordedColor, 0.7), 1, 3};
constexpr GizmoStroke whatIfBodyStroke{whatIfColor, 1.5F, 0, 0.3};
constexpr std::size_t maxWhatIfTrails = 40;

void drawWhatIfTrail(const GizmoPainter& painter, const RunTrace::ActorTrail& trail, Tick moment,
                     const GizmoStroke& path, const GizmoStroke& body) {
    std::vector<Vec2> points;
    for (const Vec2 point : trail.points)
        if (points.empty() || distance(points.back(), point) > 0.1) points.push_back(point);
    painter.path(points, path);
    if (const Tick index = moment - trail.first; index >= 0 && index < std::ssize(trail.points))
        painter.box(Box::fromCentre(trail.points[static_cast<std::size_t>(index)], trail.size), body, 0.1);
}

void drawWhatIfHit(const GizmoPainter& painter, const RunTrace::Hit& hit, Tick now, std::string_view word,
                   Color color) {
    constexpr double arm = 0.22;
    painter.line(hit.at - Vec2{arm, arm}, hit.at + Vec2{arm, arm}, {color, 3});
    painter.line(hit.at - Vec2{arm, -arm}, hit.at + Vec2{arm, -arm}, {color, 3});
    painter.label(hit.at + Vec2{0, 1}, fmt::format("{} at +{:.2f} s", word, secondsIn(hit.tick - now)), color);
}

std::string formatPlayerDamage(const RunTrace& trace, Tick now) {
    double damage = 0;
    for (const RunTrace::Hit& hit : trace.hits) damage += hit.victim == playerId ? hit.amount : 0;
    const auto first = std::ranges::find(trace.hits, playerId, &RunTrace::Hit::victim);
    if (first == trace.hits.end()) return "is not hit";
    return fmt::format("takes {:g}, from +{:.2f} s", damage, secondsIn(first->tick - now));
}

/// A running attack keeps the values that it started with, so an edit of it would seem to do nothing.
bool editsARunningAttack(const EditorSession& session) {
    const Simulation& simulation = session.simulation();
    const Data& latestData = session.committedContent().data();
    const Data recorded = session.history().recording().contentVersionAt(simulation.state().tick).data();
    return std::ranges::any_of(simulation.state().enemies, [&](const Enemy& enemy) {
        const std::string& id = simulation.getEnemyDef(enemy).id;
        const ArchetypeId was = recorded.findEnemy(id);
        const ArchetypeId is = latestData.findEnemy(id);
        return enemy.abilityState.cast && was.valid() && is.valid() &&
               recorded.enemy(was).abilities != latestData.enemy(is).abilities;
    });
}

void drawWhatIfSummary(const Box& viewport, const WhatIfComparison& compared, Tick now, bool editedAttackRunning) {
    ImGui::SetNextWindowPos(toImGui({viewport.max.x - em(0.4F), viewport.min.y + em(0.4F)}), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowBgAlpha(0.9F);
    ImGui::Begin("What if", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    drawUiText("Before: the player " + formatPlayerDamage(compared.original, now));
    drawUiText("What if: the player " + formatPlayerDamage(compared.edited, now), whatIfColor);
    if (editedAttackRunning) drawUiText("An attack that has begun keeps its values: step back.", ui_colors::warning);
    ImGui::End();
}

} // namespace

void WhatIfPreview::update(const EditorSession& session) {
    if (!session.paused() || !session.editsDifferFromRecording()) return comparison_.reset();
    const Tick now = session.history().now();
    const std::array key{session.revision(), now, session.resetCount(), session.seekCount()};
    if (std::exchange(cacheKey_, key) == key && comparison_) return;
    comparison_ = simulateWhatIf(session.history(), session.committedContent(), previewDurationTicks);
    isEditedAttackRunning_ = editsARunningAttack(session);
    logDebug(fmt::format("what if at tick {}: the player {}; before, it {}", now,
                         formatPlayerDamage(comparison_->edited, now), formatPlayerDamage(comparison_->original, now)));
}

void WhatIfPreview::draw(const GizmoPainter& painter, const Box& viewport, const EditorSession& session) const {
    if (!comparison_) return;
    const auto& [was, would] = *comparison_;
    const Tick now = session.history().now();
    const Tick moment = now + secondsToTicks(ImGui::GetTime()) % previewDurationTicks;
    std::size_t drawn = 0;
    for (const RunTrace::ActorTrail& trail : would.trails) {
        const RunTrace::ActorTrail* const old = was.findTrail(trail.actor);
        if ((old && old->points == trail.points) || ++drawn > maxWhatIfTrails) continue;
        if (old) drawWhatIfTrail(painter, *old, moment, recordedPathStroke, recordedBodyStroke);
        drawWhatIfTrail(painter, trail, moment, whatIfPathStroke, whatIfBodyStroke);
    }
    for (const RunTrace::Hit& hit : was.hits)
        if (std::ranges::count(would.hits, hit) == 0) drawWhatIfHit(painter, hit, now, "was hit", recordedColor);
    for (const RunTrace::Hit& hit : would.hits)
        if (std::ranges::count(was.hits, hit) == 0) drawWhatIfHit(painter, hit, now, "would be hit", whatIfColor);
    drawWhatIfSummary(viewport, *comparison_, now, isEditedAttackRunning_);
}

} // namespace ledgehound
